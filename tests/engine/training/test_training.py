import json
import random
from collections import Counter

import pytest
import torch

from engine.languages import CODES
from engine.models import checkpoints
from engine.models.generator import Generator, GeneratorConfig
from engine.models.prompts import draft_tokens
from engine.stories.rules import rules
from engine.training import loop
from engine.training.cleaning import clean, split
from engine.training.corpora import _chained, json_objects
from engine.training.examples import Example, write_examples
from engine.training.flawing import flawed_twin
from engine.training.inventing import Inventor
from engine.training.prose import old_keys, prose
from engine.training.reading_tasks import ReadingTask
from engine.training.slips import slips
from engine.training.wordings import compose
from engine.training.writing_task import WritingTask

TINY = {"embedding": 8, "width": 8, "decoder": 8, "dropout": 0.1}


def test_objects_that_run_together(tmp_path):
    (tmp_path / "a").write_text(json.dumps({"id": 1}, indent=2) + "\n" + json.dumps({"id": 2}))
    assert [row["id"] for row in json_objects(tmp_path / "a")] == [1, 2]


def test_marked_calculations_become_one_expression():
    assert _chained("It has 40 hens and 5 ducks.", "<<40/2=20>>20 <<20+5=25>>25\n#### 25") == "(40/2)+5"


def test_cleaning_drops_wrong_and_unstated_keys():
    def cleaned(expression, answer=""):
        return clean(
            Example("en", "Mala had 19 pens and lost 13 of them. How many are left?", expression), answer
        )

    assert cleaned("X=(19.0-13.0)", "6.0").expression == "19 - 13"
    assert cleaned("19 - 13", "7") is cleaned("19 - 14") is cleaned("13 - 19") is None


def test_near_copies_and_translations_stay_on_one_side():
    rng = random.Random(0)
    examples = []
    for story in range(200):
        words = "".join(rng.choices("abcdefghij ", k=50))
        examples += [
            Example("en", f"{words} {story} 7", group=str(story), source=str(story)),
            Example("si", f"{words[::-1]} {story}", group=str(story), source=str(story)),
            Example("en", f"{words} {story + 900} 8", source=str(story)),
            Example("en", f"{words} so {story} 7", source=str(story)),
        ]
    training, held_out = ({each.source for each in side} for side in split(examples, [examples[0].text]))
    assert held_out and not training & held_out
    assert len(training | held_out) == 199 and "0" not in training | held_out


def test_the_free_prose_is_large_and_its_splits_are_apart():
    training = list(prose("train"))
    assert min(Counter(each.lang for each in training if each.expression).values()) >= 1000
    for name in ("calibration", "test"):
        apart = list(prose(name))
        assert not {each.text for each in apart} & {each.text for each in training}
        assert len(old_keys(apart)) > 400


@pytest.mark.parametrize("lang", CODES)
def test_stories_have_twins_with_every_fault(lang):
    rng = random.Random(1)
    inventor = Inventor(lang, rng)
    twins = filter(None, (flawed_twin(inventor.numbered(), lang, rng) for _ in range(800)))
    assert {fault for _, fault in twins} == {"uncounted", "missing", "units", "self", "answered", "nonsense"}


def test_a_killed_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_SAVE_EVERY", 0)
    torch.manual_seed(1)
    task = WritingTask(loop.Recipe("generator", 12, 2, 0.01, model=TINY), tmp_path)
    start = {name: weight.clone() for name, weight in task.model.state_dict().items()}
    whole = loop.train(task, tmp_path / "whole", torch.device("cpu")).read_bytes()

    task.model.load_state_dict(start)
    losses = [task.loss] * 6
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(task, "loss", lambda batch: losses.pop()(batch))
        loop.train(task, tmp_path / "killed", torch.device("cpu"))
    assert loop.train(task, tmp_path / "killed", torch.device("cpu")).read_bytes() == whole


def test_training_starts_from_a_checkpoint_whose_vocabulary_differs():
    earlier = Generator(GeneratorConfig(["a"], {"en": ["old", "kept"]}, **TINY))
    model = Generator(GeneratorConfig(["a"], {"en": ["kept", "new", "newer"]}, **TINY))
    loop.adopt(model, earlier)
    rows = [each.target_embedding.weight[each.targets.index["kept"]] for each in (model, earlier)]
    assert torch.equal(*rows) and torch.equal(model.gates.weight, earlier.gates.weight)


def test_the_solvers_loss_falls(tmp_path):
    write_examples(tmp_path / "train.jsonl.xz", [])
    data = {"words": 300, "sources": {"en": {"composed": 1}}}
    torch.manual_seed(1)
    task = ReadingTask(
        loop.Recipe("solver", 24, 16, 0.02, model={"embedding": 8, "width": 16}, data=data), tmp_path
    )
    batch = task.round(random.Random(9))[0]
    before = task.loss(batch).item()
    task.model = checkpoints.load(type(task.model), loop.train(task, tmp_path / "run", torch.device("cpu")))
    assert task.loss(batch).item() < 0.8 * before


def test_a_hot_generator_gives_flawed_examples():
    found = list(slips(checkpoints.load(Generator, checkpoints.BUNDLED / "generator.safetensors"), 150))
    assert found and {(each.fault, each.expression) for each in found} == {("nonsense", "")}


def test_reinforcement_rewards_only_a_text_that_the_solver_reads_rightly(tmp_path):
    data = {"beta": 0.5, "solver": checkpoints.BUNDLED / "solver.safetensors"}
    task = WritingTask(loop.Recipe("generator", 1, 2, 0.01, model=TINY, data=data), tmp_path)
    rng = random.Random(1)
    stories = [Inventor("en", rng).numbered([rules()["total"]]) for _ in range(8)]
    told = [draft_tokens(compose(story, "en", rng)) for story in stories]
    assert task._rewards(told, stories, "en").max() == 2
    assert not task._rewards([tokens[:5] for tokens in told], stories, "en").any()
