import math
import random
from dataclasses import replace

import pytest
import sacrebleu
import torch
import yaml

from engine.training.loop import Recipe
from engine.training.papers.liyanage import problems
from engine.training.papers.liyanage.__main__ import main
from engine.training.papers.liyanage.scoring import bleu, paired_bleu, self_bleu, trade_off
from engine.training.papers.liyanage.variants import CONFIGS, VARIANTS, trained
from resources import read_yaml

ENGLISH = problems.SETS[0]
TINY = {
    "characters": {"embedding": 8, "width": 32, "dropout": 0},
    "words": {"embedding": 8, "spelling": 16, "width": 16, "backward": 4, "speller": 32, "dropout": 0},
}


def tiny(name):
    config = read_yaml(CONFIGS / f"{name}.yaml")
    return config | {"steps": 4, "batch": 2, "model": config["model"] | TINY[config["task"]]}


def made_up(count):
    rng = random.Random(0)
    return [" ".join("".join(rng.choices("abcdefghijklmnop", k=4)) for _ in range(4)) for _ in range(count)]


def test_bleu_is_sacrebleus():
    texts = ["a b c d e f", "a b c x e f g h"]
    references = ["a b c d e g h", "x e f g h i j k l"]
    theirs = sacrebleu.corpus_bleu(texts, [[each] * 2 for each in references], tokenize="none")
    assert bleu(texts, references)[2] == pytest.approx(theirs.score)
    assert bleu(["A b c d."], ["a b c e."]) == pytest.approx(
        (100 * math.sqrt(4 / 5 * 2 / 4), 100 * (4 / 5 * 2 / 4 / 3) ** (1 / 3), 0, 0)
    )


def test_paired_bleu_uses_only_a_texts_own_reference():
    assert paired_bleu([(["a b c d e"], "f g h i j"), (["f g h i j"], "a b c d e")]) == (0, 0, 0, 0)


def test_self_bleu_runs_from_all_alike_to_all_different():
    assert self_bleu(["小明有5个苹果"] * 12) == pytest.approx([100] * 4)
    assert self_bleu(made_up(12)) == (0, 0, 0, 0)


def test_the_trade_off_is_like_the_references_and_unlike_itself():
    references = ["a b c d e", "f g h i j"]
    found = trade_off(references, {2.0: ["k l m n o", "p q r s t"], 1.0: references, 0.5: references[:1] * 2})
    assert [(p.temperature, round(p.test_bleu), round(p.self_bleu)) for p in found.curve] == [
        *((0.5, 100, 100), (1.0, 100, 0), (2.0, 0, 0))
    ]
    assert found.best.temperature == 1.0


def test_keep_stops_gibberish_from_winning():
    generated = {1.0: ["a b c d e x"] * 2, 2.0: ["k l m n o", "p q r s t"]}
    assert trade_off(["a b c d e f"], generated).best.temperature == 2.0
    assert trade_off(["a b c d e f"], generated, keep=0.9).best.temperature == 1.0


def test_reading_merges_the_two_files(tmp_path):
    (tmp_path / ENGLISH.files[0]).write_text("?Ann has 5  figs.\u200b How many?\n\n", encoding="utf-16")
    (tmp_path / ENGLISH.files[1]).write_text("Ann has 5 figs, how many?\nAnn has 6 figs, how many?")
    assert problems.read(ENGLISH, tmp_path) == ["Ann has 5 figs. How many?", "Ann has 6 figs, how many?"]


def test_near_copies_stay_on_one_side():
    texts = made_up(150)
    sides = problems.split([*(f"{text} 12" for text in texts), *(f"{text}s 7?" for text in texts)])
    stems = [{text[:19] for text in side} for side in (sides.train, sides.validation, sides.test)]
    assert [len(side) for side in stems] == [120, 15, 15]


@pytest.mark.parametrize("name", ["baseline", "wpc-attention"])
def test_a_variant_learns_to_finish_a_text(name, tmp_path):
    recipe = replace(Recipe(**tiny(name)), steps=80, rate=0.03)
    variant = trained(recipe, ["a 2 kg", "b 3 m"], "en", tmp_path, torch.device("cpu"))
    rng = torch.Generator().manual_seed(0)
    assert [variant.endings(opening, 1, rng, 0.1) for opening in "ab"] == [[" 2 kg"], [" 3 m"]]
    assert variant.bits(["a 2 kg", "b 3 m"]) == pytest.approx(2 / 11, abs=0.1)  # a bit a text, for a or b


def test_the_command_prints_a_table(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("engine.training.papers.liyanage.measuring.TEMPERATURES", (1.0,))
    arguments = [f"--{name}={tmp_path}" for name in ("corpora", "runs", "configs")]
    arguments += ["--set=English", "--seeds=1", "--count=2", "--device=cpu"]
    assert main(arguments) == 2
    assert "is missing" in capsys.readouterr().err
    (tmp_path / "liyanage").mkdir()
    for name in ENGLISH.files:
        (tmp_path / "liyanage" / name).write_text("\n".join(made_up(10)))
    for name in VARIANTS:
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(tiny(name)))
    assert main(arguments) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "English: 8 training, 1 validation, 1 test" in lines
    assert [line.split(" | ")[0] for line in lines[-4:]] == ["| Baseline", "| WP", "| WPC", "| WPC A"]
