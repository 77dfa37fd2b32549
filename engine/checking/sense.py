"""Faults of sense that the lexicon shows, and that the readers are apt to pass."""

import re

from engine.checking.numbers import Marked
from engine.languages.finding import finder
from engine.languages.language import Noun
from engine.stories.world import concepts


def plain_fault(marked: Marked) -> str:
    """The fault's name, or ""."""
    if marked.language.takes_thing_for_person(marked.text):
        return "nonsense"
    return "units" if _part_of_another_thing(marked) else ""


def _part_of_another_thing(marked: Marked) -> bool:
    """24 pencils, of which 6 exercise books."""
    found = finder(marked.language)
    if not (among := re.search(found.words["among"], marked.text, re.IGNORECASE)):
        return False
    spans = [(each.start, each.end) for each in marked.stated]
    following = next((span for span in spans if span[0] >= among.end()), None)
    nouns = [(each, each.what) for each in found.find(marked.text, spans) if isinstance(each.what, Noun)]
    wholes = [noun for each, noun in nouns if each.end <= among.start()]
    part = next((noun for each, noun in nouns if following and each.number == following), None)
    particular = (
        noun.kind == "thing" and noun.concept and concepts()[noun.concept].meets("-general")
        for noun in (*wholes, *filter(None, [part]))
    )
    return bool(part and wholes and all(particular) and all(part.concept != noun.concept for noun in wholes))
