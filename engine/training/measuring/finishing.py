"""Measure "Finish this problem", and choose its temperatures."""

import random
import re
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import yaml

from engine.core import Engine
from engine.files import write_atomically
from engine.finishing.finisher import fitted
from engine.finishing.opening import read_opening
from engine.finishing.requests import OpeningRequest
from engine.finishing.scripts import ANSWER
from engine.languages import CODES, language
from engine.training.measuring.checking import share
from engine.training.prose import prose

_TEMPERATURES = (0.5, 0.75, 1.0, 1.25, 1.5, 2.0)
_FIRST_FACT = re.compile(r"\D*\d+[^\d.,。，]*[.。，]")


def openings(lang: str) -> list[str]:
    """Written apart from the model's corpus, for measuring only."""
    return (Path(__file__).parent / f"openings/{lang}.txt").read_text(encoding="utf-8").splitlines()


def finishing_figures(engine: Engine, seed: int) -> Iterator[str]:
    yield "| Language | Three or more | And within a second | Median | Slowest |"
    yield "|---|---|---|---|---|"
    for lang in CODES:
        engine.finish(OpeningRequest(lang, openings(lang)[0], 1))  # loads the language
        enough, times = [], []
        for opening in openings(lang):
            began = time.perf_counter()
            enough.append(len(engine.finish(OpeningRequest(lang, opening, seed=seed))) >= 3)
            times.append(time.perf_counter() - began)
        prompt = [found and taken <= 1 for found, taken in zip(enough, times, strict=True)]
        yield f"| {lang} | {share(enough)} | {share(prompt)} | {statistics.median(times):.2f} s | {max(times):.2f} s |"


def fit_temperatures(engine: Engine, path: Path, seed: int) -> Iterator[str]:
    """By the paper's trade-off, on what the model adds to the calibration prose's first facts, before any vetting."""
    from engine.training.papers.liyanage.scoring import trade_off  # needs sacrebleu

    chosen, rng = {}, random.Random(seed)
    for lang in CODES:
        references = [
            example.text for example in prose("calibration") if example.lang == lang and example.expression
        ]
        facts = dict.fromkeys(fact[0] for text in references if (fact := _FIRST_FACT.match(text)))
        read = (read_opening(text, language(lang)) for text in facts)
        framed = [(each, frame) for each in read for frame in engine.finisher.frames(each, lang)[:1]][:24]
        written: dict[float, list[str]] = {temperature: [] for temperature in _TEMPERATURES}
        for opening, frame in framed:
            request = OpeningRequest(lang, opening.text)
            for temperature, texts in written.items():
                drafts = engine.finisher.drafts(opening, frame, lang, temperature, rng, 8)
                for words in drafts:  # one that cannot be filled in is scored as it stands
                    done = next(fitted(opening, [words], request, rng), None)
                    texts.append(
                        done.text[len(opening.text) :] if done else "".join(words).partition(ANSWER)[0]
                    )
        count = min(map(len, written.values()))
        found = trade_off(references, {t: rng.sample(texts, count) for t, texts in written.items()}, keep=0.9)
        chosen[lang] = found.best.temperature
        yield f"{lang}: {', '.join(f'{p.temperature}: {p.test_bleu:.1f} / {p.self_bleu:.1f}' for p in found.curve)}"
    heading = "# Written by `python -m engine.training temperatures`.\n"
    write_atomically(path, (heading + yaml.safe_dump(chosen, sort_keys=False)).encode())
    yield f"test BLEU / self-BLEU at each temperature; chosen: {chosen}"
