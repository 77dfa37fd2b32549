"""The engine writes its errors and notes in English. Those that teachers meet are translated here."""

import re
from functools import cache

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from desktop.interface import spoken
from engine.stories.skills import skills

# The first that fits is used. A test holds each to the engine's source.
TEMPLATES = (
    QT_TRANSLATE_NOOP("Engine", "“{word}” was not used: {cause}."),
    QT_TRANSLATE_NOOP("Engine", "there was no room for it, so ask for more problems"),
    QT_TRANSLATE_NOOP("Engine", "no story for this request can hold it"),
    QT_TRANSLATE_NOOP("Engine", "it is not in the lexicon; type it in {language}"),
    QT_TRANSLATE_NOOP("Engine", "it may be a name; type {girl}, {boy} or {thing}"),
    QT_TRANSLATE_NOOP(
        "Engine",
        "Only {made} of {count} different problems passed the check. "
        "Ask for fewer, or with more skills, other topics or other numbers.",
    ),
    QT_TRANSLATE_NOOP(
        "Engine", "No story fits “{titles}”. Try other numbers, fewer steps or looser controls."
    ),
    QT_TRANSLATE_NOOP("Engine", "No story of this grade fits these controls. Try looser ones."),
    QT_TRANSLATE_NOOP("Engine", "No topic word fits {titles}, so those problems have none."),
    QT_TRANSLATE_NOOP("Engine", "Give at most {most} topic words."),
    QT_TRANSLATE_NOOP("Engine", "A topic word can have at most {most} characters."),
    QT_TRANSLATE_NOOP(
        "Engine", "A topic is one word or name, in letters; “{word}” is not. Give each topic separately."
    ),
    QT_TRANSLATE_NOOP("Engine", "The largest number must be from 5 to {most}."),
    QT_TRANSLATE_NOOP("Engine", "A times table must be from 2 to {most}."),
    QT_TRANSLATE_NOOP("Engine", "Cannot read the expression “{expression}”: {cause}."),
    QT_TRANSLATE_NOOP("Engine", "a number is missing"),
    QT_TRANSLATE_NOOP("Engine", "“{sign}” is missing"),
    QT_TRANSLATE_NOOP("Engine", "“{sign}” is out of place"),
    QT_TRANSLATE_NOOP("Engine", "“{sign}” stands where a number or a single letter should"),
    QT_TRANSLATE_NOOP("Engine", "The expression divides by zero."),
    QT_TRANSLATE_NOOP("Engine", "The expression needs a number in place of {letter}."),
    QT_TRANSLATE_NOOP(
        "Engine", "The expression has nothing to work out. Give it an operation, such as a + b."
    ),
    QT_TRANSLATE_NOOP(
        "Engine", "An equation needs the unknown x or y. For a sum, leave out = and the answer."
    ),
    QT_TRANSLATE_NOOP("Engine", "The equation does not have exactly one solution."),
    QT_TRANSLATE_NOOP("Engine", "A story can have at most {most} operations."),
    QT_TRANSLATE_NOOP("Engine", "No story can have this expression, because {cause}."),
    QT_TRANSLATE_NOOP("Engine", "it has a 0"),
    QT_TRANSLATE_NOOP("Engine", "Write the problem before its key."),
    QT_TRANSLATE_NOOP("Engine", "These problems keep their numbers, which cannot safely change: {numbers}."),
    QT_TRANSLATE_NOOP("Engine", "These problems have the same numbers in some versions: {numbers}."),
    QT_TRANSLATE_NOOP("Engine", "A class set can have at most {most} pupils."),
    QT_TRANSLATE_NOOP("Engine", "{place} has a character that no bundled font can print: {character}."),
    QT_TRANSLATE_NOOP(
        "Engine", "The school's name, title and instructions fill over half a page. Shorten them."
    ),
    QT_TRANSLATE_NOOP("Engine", "The school's name"),
    QT_TRANSLATE_NOOP("Engine", "The title"),
    QT_TRANSLATE_NOOP("Engine", "The text of the instructions"),
    QT_TRANSLATE_NOOP("Engine", "The pupil's name on copy {number}"),
    QT_TRANSLATE_NOOP("Engine", "The text of {place} is too long for one page."),
    QT_TRANSLATE_NOOP("Engine", "Problem {number}"),
    QT_TRANSLATE_NOOP("Engine", "problem {number}"),
    QT_TRANSLATE_NOOP("Engine", "Cannot save {path}: {cause}."),
    QT_TRANSLATE_NOOP("Engine", "Cannot open {path}: {cause}."),
    QT_TRANSLATE_NOOP("Engine", "Cannot read {path}: {cause}."),
    QT_TRANSLATE_NOOP("Engine", "it is read-only"),
    QT_TRANSLATE_NOOP("Engine", "{path} is damaged, or is not a Ganitha worksheet."),
    QT_TRANSLATE_NOOP(
        "Engine", "{path} is from a newer Ganitha (format {number}). Update Ganitha to open it."
    ),
    QT_TRANSLATE_NOOP("Engine", "{path} has no problems in it."),
    QT_TRANSLATE_NOOP(
        "Engine",
        "{path} has several columns and no headings. Head the problems “text”, and any keys “expression”.",
    ),
    QT_TRANSLATE_NOOP("Engine", "Line {number}: {cause}"),
    QT_TRANSLATE_NOOP("Engine", "There is no text."),
    QT_TRANSLATE_NOOP("Engine", "Unsaved work could not be brought back. Its file is now {path}."),
    QT_TRANSLATE_NOOP("Engine", "The bank was damaged, so a new one was started. The old one is now {path}."),
    QT_TRANSLATE_NOOP("Engine", "Cannot use the bank {path}: {cause}."),
    QT_TRANSLATE_NOOP("Engine", "Your class, words, presets and bank will not be kept this time."),
    QT_TRANSLATE_NOOP("Engine", "The model file {path} is missing or damaged. Install Ganitha again."),
)
# These parts are put together at run time, or come from the system.
_CAUSES = (
    QT_TRANSLATE_NOOP("Engine", "{step} is below zero"),
    QT_TRANSLATE_NOOP("Engine", "{step} is zero"),
    QT_TRANSLATE_NOOP("Engine", "No space left on device"),
    QT_TRANSLATE_NOOP("Engine", "No such file or directory"),
    QT_TRANSLATE_NOOP("Engine", "Permission denied"),
    QT_TRANSLATE_NOOP("Engine", "Read-only file system"),
    QT_TRANSLATE_NOOP("Engine", "Input/output error"),
)


def translated(message: str) -> str:
    """The message in the window's language, or as it is if no template fits."""
    for template, pattern in _patterns():
        if match := pattern.fullmatch(message):
            parts = {name: _part(name, text) for name, text in match.groupdict().items()}
            return QCoreApplication.translate("Engine", template).format_map(parts)
    return message


def _part(name: str, text: str) -> str:
    if name == "titles":
        titles = {skill.title("en"): skill.title(spoken()) for skill in skills().values()}
        return re.sub("[^“”]+", lambda title: titles.get(title[0], title[0]), text)
    return translated(text) if name in ("cause", "place") else text


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    def pattern(template: str) -> re.Pattern[str]:
        # A number is digits alone, so that "Problem {number}" does not swallow a whole sentence.
        escaped = re.escape(template).replace(r"\{number\}", "(?P<number>[0-9]+)")
        return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", escaped))

    return [(template, pattern(template)) for template in map(str, (*TEMPLATES, *_CAUSES))]
