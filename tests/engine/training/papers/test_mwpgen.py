import json
import random
from fractions import Fraction

import pytest
import torch
import yaml

from engine.expressions.parser import parse
from engine.models.generator import END, Generator, GeneratorConfig, Prompt
from engine.models.search import beam_search
from engine.models.solver import SolverConfig
from engine.models.vocabulary import padded
from engine.training.loop import Recipe
from engine.training.papers.mwpgen.__main__ import main
from engine.training.papers.mwpgen.copying import Copier
from engine.training.papers.mwpgen.math23k import Cutter, Problem, fixed_prompts, slotted, template
from engine.training.papers.mwpgen.recalling import Neighbour, Recall
from engine.training.papers.mwpgen.reranking import Candidate, Weights, consensus, familiarity
from engine.training.papers.mwpgen.scoring import bleu
from engine.training.papers.mwpgen.solving import SlotSolver, SolvingTask, mark_reading, marked, meant
from engine.training.papers.mwpgen.topics import domain, domain_rules, nouns
from engine.training.papers.mwpgen.writing import likeliest


def problem(text, expression, *values):
    words = tuple(text.split())
    slots = {f"N{place}": Fraction(value) for place, value in enumerate(values)}
    return Problem(words, slots, parse(expression), "other", nouns(words))


def test_numbers_become_slots():
    assert slotted("长 2.5m ， 用 了 (1/4) 和 30%") == (
        ["长", "N0", "m", "，", "用", "了", "N1", "和", "N2"],
        ["2.5", "(1/4)", "30%"],
    )


@pytest.mark.parametrize(
    ("equation", "stated", "wanted"),
    [
        ("x=[8-1]*(1/4)", ["(1/4)", "8"], "(N1 - 1) * N0"),
        ("x=6+6*6", ["6", "6"], "N0 + N1 * N0"),
        ("x=3.14*2^2", ["2"], "3.14 * (N0 * N0)"),
        ("x=9*(6/3)", ["3", "6", "9"], "N2 * (N1 / N0)"),
    ],
)
def test_equations_become_templates(equation, stated, wanted):
    assert template(equation, stated) == parse(wanted)


def test_rare_words_fall_into_known_pieces():
    cut = Cutter([("红", "气球", "风筝"), ("红", "气球")], 2)
    assert cut(["红气球", "风筝", "N7"]) == ("红", "气球", "UNK", "N7")


def test_domain_rules_keep_their_order():
    labelled = (
        [(("利息", "元"), "Interest")] * 30 + [(("买", "元"), "Purchase")] * 9 + [(("元",), "other")] * 30
    )
    rules = domain_rules(labelled)
    assert rules == {"利息": "Interest", "买": "Purchase"}
    assert [domain(words, rules) for words in [("买", "利息"), ("买",), ("元",)]] == [
        "Interest",
        "Purchase",
        "other",
    ]


def test_fewer_topic_words_are_the_first_of_the_five():
    problems = [problem("学校 买 苹果 香蕉 铅笔 和 足球 N0", "N0", 3)]
    five = fixed_prompts(problems)[0].topics
    assert len(five) == 5 and five[0] == ["<other>"]
    assert all(fixed_prompts(problems, count)[0].topics == five[:count] for count in range(5))


@pytest.mark.parametrize(
    ("read", "wanted"),
    [
        ("N1 + N0", (True, True)),
        ("N0 * N1", (False, True)),
        ("N0 - N1", (False, False)),
        ("N0 + N2", (False, False)),
    ],
)
def test_a_reading_is_marked_by_tree_and_by_value(read, wanted):
    asked = problem("N0 和 N1", "N0 + N1", 2, 2)
    assert mark_reading(meant(parse(read)), marked(["N0", "N1", "N2"]), asked) == wanted


def test_padding_does_not_change_a_belief():
    torch.manual_seed(1)
    solver = SlotSolver(SolverConfig(["和", "差"], 8, 8)).eval()
    short, wanted = marked(["N0", "和", "N1"]), [meant(parse("N0 + N1"))]
    beside = solver.beliefs([short, marked(["差"] * 9)], [wanted, wanted])
    assert beside == pytest.approx([*solver.beliefs([short], [wanted]), 0], rel=1e-4)
    assert beside[0] > 0


def test_an_epoch_holds_each_problem_once():
    problems = [problem("和 " * length + "N0", "N0", 1) for length in range(8)]
    task = SolvingTask(Recipe("", 4, 2, 0.1), SlotSolver(SolverConfig(["和"], 8, 8)), problems)
    lengths = [int(n) for texts, _, _ in task.round(random.Random(1)) for n in (texts.tokens != 0).sum(1)]
    assert sorted(lengths) == list(range(2, 10))


def test_the_copier_draws_texts_as_often_as_it_scores_them():
    torch.manual_seed(1)
    model = Copier(GeneratorConfig(["猫", "N0", "+"], {"zh": ["猫", "N0", "有"]}, 8, 8, 8)).eval()
    prompt = Prompt([["猫"]], ["+", "N0", "N0"])
    drawn = model.draw([prompt], [[]], 4000, 1, torch.Generator().manual_seed(1))[0]
    texts = [(), ("猫",), ("N0",), ("有",), ("猫", "N0")]
    targets = padded([model.targets.encode([*text, END]) for text in texts])
    chances = model(model.source([prompt] * len(texts)), targets, ["zh"]).exp().tolist()
    assert [drawn.count(text) / 4000 for text in texts] == pytest.approx(chances, abs=0.02)


def test_recall_prefers_the_same_nouns_and_expression():
    texts = [
        ("苹果 N0 N1", "N0 + N1"),
        ("气球 N0 N1", "N0 + N1"),
        ("气球 N0 N1 个", "N0 - N1"),
        ("学校 N0", "N0"),
    ]
    recall = Recall([problem(*each, 1, 1) for each in texts], 2)
    near = recall(Prompt([["<other>"], ["气球"]], ["-", "N0", "N1"]), problem("", "N0 - N1", 1, 1).meaning, 2)
    assert [" ".join(each.words) for each in near] == ["气球 N0 N1 个", "气球 N0 N1"]
    assert [each.share for each in near] == pytest.approx([0.845, 0.155], abs=1e-3)
    assert familiarity([("个",), ("学校",)], near) == pytest.approx(
        {("个",): near[0].share / 2.4, ("学校",): 0}
    )


def test_an_expression_is_recalled_in_its_other_forms():
    known = ["N0 / N2 * N1", "N0 * N1 / N2", "N0 * N1 / N2", "N0 * N2 / N1"]
    recall = Recall([problem("学校", each, 4, 2, 2) for each in known], 2)
    forms = recall.forms(problem("", "N1 / N2 * N0", 7, 7, 7))
    assert forms == [parse(each) for each in ("N0 * N1 / N2", "N0 / N2 * N1", "N1 / N2 * N0")]


def test_the_copier_follows_a_neighbour():
    torch.manual_seed(1)
    model = Copier(GeneratorConfig(["N0"], {"zh": list("abcdef")}, 8, 8, 8)).eval()
    prompt, text = Prompt([], ["N0"]), tuple("fcadb")
    led, free = model.draw([prompt] * 2, [[Neighbour(text, 100)], []], 3, 0, torch.Generator())
    assert led == [text] * 3 and text not in free


def test_consensus_counts_clipped_matches_with_the_other_samples():
    samples = [("a", "a"), ("a", "b"), ("c",)]
    agreed = consensus(samples, samples)
    assert agreed == pytest.approx({("a", "a"): 1 / 2.4 / 2, ("a", "b"): 1 / 2.4 / 2, ("c",): 0})


def test_the_solver_can_outweigh_consensus():
    found = [Candidate("a", 1, 3, 3, 0.1, 0), Candidate("b", 1, 2, 2, 0.9, 0)]
    assert (Weights(1, 0.5, 0).best(found), Weights(1, 0.5, 4).best(found)) == (("a",), ("b",))


def test_bleu_has_the_brevity_penalty():
    assert bleu([tuple("abcd")], [tuple("abcdefgh")]) == pytest.approx([0.3679] * 4, abs=1e-4)


def test_the_command_prints_the_table_and_keeps_its_work(tmp_path, capsys):
    stories = [("有 {} 个 苹果 ， 吃 了 {} 个", "x={}-{}"), ("有 {} 个 气球 ， 买 了 {} 个", "x={}+{}")] * 8
    records = [{"segmented_text": text.format(9, 4), "equation": sum_.format(9, 4)} for text, sum_ in stories]
    lines = [text.format("N0", "N1") for text, _ in stories]
    sizes = {"embedding": 16, "width": 16, "dropout": 0}
    phase = {"epochs": 20, "batch": 10, "rate": 0.03}
    config = {
        "tuning": 2,
        "fewest": 1,
        "beam": 2,
        "seeds": {"judge": 1, "reward": 2, "second": 3},
        "solver": phase | {"model": sizes},
        "likelihood": phase | {"epochs": 40, "model": sizes | {"decoder": 32}},
        "finishing": phase | {"epochs": 1, "rate": 0.001, "data": {"beta": 0.5, "reinforced": 2}},
        "neighbours": 2,
        "sampling": {"texts": 3, "temperature": 0.7, "bonuses": [2, 30], "enough": 0.9},
        "reranking": {"word": [0.5], "familiarity": [0.5], "belief": [4], "solved": 0.25},
    }
    files = {
        "config.yaml": yaml.dump(config),
        "math23k/Math_23K.json": "\n".join(map(json.dumps, records)),
        "mwpgen-release/category/other.txt": "\n".join(lines[4:]),
        "mwpgen-release/ground_0": "".join(f"{line} EOS\n" for line in lines[:4]),
        "mwpgen-release/generate_0": f"{lines[0]} EOS\n" * 4,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    options = [f"--corpora={tmp_path}", f"--config={tmp_path / 'config.yaml'}", f"--runs={tmp_path}"]
    rows = ["authors", "full", "topics-0", "reranked"]
    assert main([*rows, *options]) == 0
    table = capsys.readouterr().out
    cells = {line.split(" | ")[0][2:]: line.strip(" |").split(" | ") for line in table.splitlines()[2:]}
    assert cells["authors"][-2:] == ["50.0%", "100.0%"]
    assert [(cells[row][4], cells[row][-2]) for row in ("full", "reranked")] == [("1.0000", "100.0%")] * 2

    models = {path: path.stat().st_mtime_ns for path in tmp_path.glob("mwpgen/*/model.safetensors")}
    (tmp_path / "mwpgen/full.texts.json").unlink()
    (tmp_path / "mwpgen/full.scores.json").unlink()
    assert main([*rows, *options]) == 0
    assert capsys.readouterr().out == table
    assert len(models) == 7 and all(path.stat().st_mtime_ns == time for path, time in models.items())
    assert main(["ful", *options]) == 2
    assert "There is no row ful" in capsys.readouterr().err


def test_missing_corpora_are_named(tmp_path, capsys):
    assert main([f"--corpora={tmp_path}"]) == 2
    assert "Math_23K.json is missing" in capsys.readouterr().err


def test_decoding_stops_early_with_the_same_best_texts():
    torch.manual_seed(1)
    model = Generator(GeneratorConfig(list("abc"), {"zh": list("pqrstuv")}, 8, 8, 8)).eval()
    for weight in model.parameters():
        weight.data *= 2
    model.target_bias.data[model.targets.index[END]] = 1.5
    prompts = [Prompt([[topic]], [leaf]) for topic in "abc" for leaf in "abc"]
    alone = [tuple(beam_search(model, [prompt], "zh")[0][0]) for prompt in prompts]
    assert likeliest(model, prompts, 5) == alone
    assert len(set(map(len, alone))) > 1
