import ast
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

import engine
from desktop import interface
from desktop.dialogs.frame import Dialog
from desktop.notices import TEMPLATES, translated
from desktop.panels.topics import kind_titles
from engine.languages import CODES
from engine.stories.skills import skill
from engine.stories.topics import topic_kinds
from resources.translations.update import FOLDER, LANGUAGES, gather


def catalogue(path):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    gather(path := tmp_path_factory.mktemp("sources") / "sources.ts")
    return set(catalogue(path))


@pytest.fixture
def chinese(qapp):
    interface.speak("zh")
    yield
    interface.speak("en")


def test_every_language_but_english_has_a_catalogue():
    assert {"en", *LANGUAGES} == set(CODES)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_translations_are_current_complete_and_compiled(qapp, sources, lang):
    """If this fails, run `python -m resources.translations.update`."""
    messages, compiled = catalogue(FOLDER / f"ganitha_{lang}.ts"), QTranslator()
    assert compiled.load(str(FOLDER / f"ganitha_{lang}.qm"))
    assert set(messages) == sources
    for (context, source), translation in messages.items():
        assert translation.text and not translation.get("type"), source
        assert set(re.findall(r"\{\w+}", translation.text)) == set(re.findall(r"\{\w+}", source))
        assert compiled.translate(context, source) == translation.text


def test_each_template_is_still_something_that_the_engine_says():
    def shape(node):
        if isinstance(node, ast.JoinedStr):
            return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
        return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""

    files = Path(engine.__file__).parent.rglob("*.py")
    said = "\n".join(shape(node) for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    patterns = {each: ".+".join(map(re.escape, re.split(r"\{\w+}", each))).strip(".+") for each in TEMPLATES}
    assert [
        each for each, pattern in patterns.items() if not re.search(pattern.rstrip("\\"), said, re.I)
    ] == []


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Cannot save E:\\a.pdf: No space left on device.", "无法保存 E:\\a.pdf：磁盘空间已满。"),
        ("“ox” was not used: no story for this request can hold it.", "没有用上“ox”：没有适合它的题目情境。"),
        (
            "Line 3: Cannot read the expression “2 +”: a number is missing.",
            "第 3 行：无法识别算式“2 +”：少了一个数。",
        ),
        ("Something {new}.", "Something {new}."),
    ],
)
def test_the_engine_s_messages_are_translated(chinese, message, expected):
    assert translated(message) == expected


def test_skill_titles_in_notes_are_translated(chinese):
    assert skill("area").title("zh") in translated(
        "No topic word fits “Speed”, “Area of rectangles”, so those problems have none."
    )


def test_inherited_words_are_translated(chinese):
    class Own(Dialog):
        pass

    assert Own(None, "").cancel_button().text() == "取消"


def test_every_kind_of_word_has_a_title():
    assert tuple(kind_titles()) == topic_kinds()
