"""The encoder's states: unpadded, and kept."""

from unittest.mock import patch

import pytest
import torch

from engine.checking.encodings import Encodings
from engine.checking.numbers import mark
from engine.core import Engine
from engine.expressions.parser import parse
from engine.languages import language
from engine.models import checkpoints
from engine.models.reader import Reader
from engine.training.prose import prose

GAVE = "Mala had {} pencils. She gave {} pencils to Ravi. How many pencils does Mala have now?"


@pytest.fixture(scope="module")
def engine():
    return Engine("cpu")


@pytest.fixture(scope="module")
def batch():
    return [mark(each.text, language(each.lang)) for each in list(prose("calibration"))[::200][:6]]


def tokens(reader, batch):
    return [tuple(reader.tokenize(marked)[0]) for marked in batch]


@torch.no_grad()
def test_unpadded_texts_are_read_as_in_training(engine, batch):
    reader = checkpoints.load(Reader, engine.checkpoint(Reader))
    texts = reader.texts(batch)
    assert len(set(map(len, tokens(reader, batch)))) > 1
    unpadded = reader.memory(texts, Encodings(reader)(tokens(reader, batch)))
    torch.testing.assert_close(unpadded[0], reader.encode(texts)[0], atol=1e-3, rtol=0)


def test_a_text_has_the_same_states_in_any_batch(engine, batch):
    reader = engine.checker.reader
    for own, states in zip(tokens(reader, batch), Encodings(reader)(tokens(reader, batch)), strict=True):
        torch.testing.assert_close(states[: len(own)], Encodings(reader)([own])[0])


def test_new_numbers_are_judged_anew_without_encoding_again(engine):
    def check(had, gave, key):
        return engine.check([("en", GAVE.format(had, gave), parse(key))])[0]

    assert check(24, 6, "24 - 6").verdict == "checked"
    reader = engine.checker.reader
    with patch.object(reader, "unpadded", wraps=reader.unpadded) as encoded:
        assert check(51, 17, "51 - 17").answer == "34"
        assert check(51, 17, "24 - 6").verdict == "mismatch"
        assert not encoded.called
        assert check(17, 51, "51 - 17").verdict != "checked"
        encoded.reset_mock()
        engine.checker.forget()
        assert check(51, 17, "51 - 17").verdict == "checked" and encoded.called
