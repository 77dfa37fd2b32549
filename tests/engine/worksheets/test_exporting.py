from dataclasses import replace

import pytest

from engine.errors import GanithaError
from engine.request import Request
from engine.worksheets import Status, export, worksheet_of
from engine.worksheets.exporting import copies_of
from engine.worksheets.versions import in_language


def no_models():
    raise AssertionError("One version needs no models.")


def test_the_region_sets_the_paper_and_the_grade_the_size():
    layout = worksheet_of((), Request("en", grade=1, region="US")).layout
    assert (layout.paper, layout.text_size) == ("Letter", 16)


@pytest.mark.parametrize(("name", "start"), [("a.PDF", b"%PDF"), ("a.docx", b"PK"), ("a.ganitha", b"{")])
def test_the_name_picks_the_kind_of_file(sheet, tmp_path, name, start):
    assert export(sheet, tmp_path / name, no_models) == []
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_key_has_steps_and_the_sentence(sheet):
    [copy], _ = copies_of(sheet, no_models)
    assert (copy.items[0].steps, copy.items[0].answer) == (("12 − 5 = 7",), "Nimal has 7 mangoes left.")


@pytest.mark.parametrize("status", [Status.MISMATCH, Status.FLAWED, Status.UNSURE, Status.UNCHECKED])
def test_a_doubtful_key_is_refused_by_number(sheet, mangoes, tmp_path, status):
    with pytest.raises(GanithaError, match=rf"3 \({status}\)"):
        export(sheet.adding([replace(mangoes, status=status)]), tmp_path / "a.pdf", no_models)
    assert not list(tmp_path.iterdir())


def test_versions_change_the_numbers_and_name_those_that_cannot(generated, mangoes, models):
    sheet = generated.adding([mangoes])
    copies, notes = copies_of(sheet, models, 3)
    assert [copy.label for copy in copies] == ["A", "B", "C"]
    assert [item.text for item in copies[0].items] == [entry.text for entry in sheet.entries]
    assert [a.answer != b.answer for a, b in zip(copies[0].items, copies[1].items, strict=True)] == [
        True
    ] * 5 + [False]
    assert notes[0] == "These problems keep their numbers, which cannot safely change: 6."
    assert copies_of(sheet, models, 3)[0] == copies


def test_pupils_have_their_own_numbers_or_take_versions_in_turn(generated, models):
    pupils = ["Amal", "Mala", "Ravi"]
    own, _ = copies_of(generated, models, pupils=pupils)
    assert [copy.pupil for copy in own] == pupils
    assert len({copy.items for copy in own}) == 3
    shared, _ = copies_of(generated, models, 2, pupils)
    assert [copy.label for copy in shared] == ["A", "B", "A"]
    assert shared[0].items == shared[2].items


def test_another_language_has_the_same_keys(generated, mangoes, models):
    sheet = generated.adding([mangoes])
    carried = in_language(sheet, "ta", models)
    assert [entry.key for entry in carried.entries] == [entry.key for entry in sheet.entries]
    assert [entry.lang for entry in carried.entries] == ["ta"] * 5 + ["en"]
    assert carried.layout.lang == "ta"
