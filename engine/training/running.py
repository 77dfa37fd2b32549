"""One command from a config file to an int8 checkpoint."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
import yaml

from engine.errors import GanithaError
from engine.languages import CODES, language
from engine.models import checkpoints
from engine.models.devices import choose_device
from engine.models.generator import Generator
from engine.training.cleaning import clean, split
from engine.training.corpora import measuring_corpora, training_corpora
from engine.training.examples import Example, read_examples, write_examples
from engine.training.finishing.task import FinishingTask
from engine.training.loop import Recipe, Task, adopt, train
from engine.training.proofing import samples
from engine.training.prose import prose
from engine.training.reading_tasks import ReadingTask
from engine.training.slips import slips
from engine.training.writing_task import WritingTask
from resources import read_yaml

_TASKS: dict[str, Callable[[Recipe, Path], Task]] = {
    "generator": WritingTask,
    "solver": ReadingTask,
    "reader": ReadingTask,
    "continuer": FinishingTask,
}


def run(config: Path, overrides: Sequence[str], corpora: Path | None, runs: Path, device: str) -> Path:
    """`overrides` are `field=value`. What `runs/data` lacks is prepared first."""
    changes = {name: yaml.safe_load(value) for name, _, value in (each.partition("=") for each in overrides)}
    recipe = Recipe(**(read_yaml(config.resolve()) | changes))
    data = runs / "data"
    data.mkdir(parents=True, exist_ok=True)
    if "sources" in recipe.data and not (data / "train.jsonl.xz").exists():
        prepare_corpora(corpora_folder(corpora), data)
    if recipe.task == "reader" and not recipe.start and not (data / "encoder.safetensors").exists():
        prepare_encoder(data)
    generator = checkpoints.BUNDLED / "generator.safetensors"
    if recipe.task == "reader" and generator.exists() and not (data / "mistakes.jsonl.xz").exists():
        write_examples(data / "mistakes.jsonl.xz", slips(checkpoints.load(Generator, generator), 2000))
    torch.manual_seed(recipe.seed)
    task = _TASKS[recipe.task](recipe, data)
    if recipe.start and recipe.task != "reader":  # a reader is built from its start, vocabulary and all
        adopt(task.model, checkpoints.load(type(task.model), Path(recipe.start)))
    return train(task, runs / config.stem, choose_device(device))


def corpora_folder(corpora: Path | None) -> Path:
    if not corpora or not corpora.is_dir():
        raise GanithaError(
            "Name the folder of the public corpora with --corpora. docs/training.md says where to get them."
        )
    return corpora


def held_out(corpora: Path | None, runs: Path) -> list[Example]:
    """The part of the public corpora that no model trains on."""
    if not (runs / "data/held_out.jsonl.xz").exists():
        prepare_corpora(corpora_folder(corpora), runs / "data")
    return read_examples(runs / "data/held_out.jsonl.xz")


def prepare_corpora(corpora: Path, data: Path) -> None:
    data.mkdir(parents=True, exist_ok=True)
    published = list(training_corpora(corpora))
    kept = [cleaned for example, answer in published if (cleaned := clean(example, answer))]
    training, held = split(kept, (question.text for question in measuring_corpora(corpora)))
    counts = [
        Counter((e.source, e.lang) for e in each)
        for each in ([e for e, _ in published], kept, training, held)
    ]
    for key in counts[0]:
        print(
            "{:17}{}  published {:6}  clean {:6}  training {:6}  held out {:5}".format(
                *key, *(c[key] for c in counts)
            )
        )
    write_examples(data / "held_out.jsonl.xz", held)
    write_examples(data / "train.jsonl.xz", training)


def prepare_encoder(data: Path) -> None:
    from engine.training.pretrained import pretrained_reader  # needs the model hub's client

    texts = [example.text for example in [*read_examples(data / "train.jsonl.xz"), *prose("train")]]
    texts += [text for lang in CODES for text in samples(lang, 3000, 0)]
    texts += [
        word
        for lang in CODES
        for noun in language(lang).nouns.values()
        for word in language(lang).spellings(noun)
    ]
    torch.manual_seed(0)
    checkpoints.save(pretrained_reader(texts), data / "encoder.safetensors")
