"""Fill a script's slots, and join it to its opening."""

import math
import re
from collections.abc import Iterable

from engine.finishing.cast import QUOTES
from engine.finishing.fitting import Fitting
from engine.finishing.scripts import GUARD
from engine.languages.language import Person
from engine.realising import GROUPED_FROM, digits
from engine.slots import SLOT, Slot, slot

_GENDERS = ("boy", "girl", "elder")  # the order of a slot's options
_GROUPED, _UNGROUPED = re.compile(r"\d,\d{3}"), re.compile(r"\d{5}")


def filled(fitting: Fitting, text: str, after: str = "") -> tuple[str, str]:
    """The finished text that follows `after`, and its pattern. Raises `KeyError` for a form that a word lacks."""
    met = {member.what for member in fitting.opening.cast.values() if isinstance(member.what, Person)}
    pieces = ["", after, ""]
    for place, part in enumerate(SLOT.split(GUARD.sub("", text))):
        if place % 2 == 0:
            pieces[-1] += part
        elif (each := slot(part)).options:
            pieces[-1] += _chosen(fitting, each)
        else:
            pieces += [_word(fitting, each, met), ""]
    # The tutor's own words stay as typed, but may gain a letter that joins them to the next.
    finish = fitting.language.finish
    _, joined, *rest = finish(pieces) if after else ["", "", *finish(pieces[2:])]
    link = joined[len(after) :]
    return link + "".join(rest), link + "".join(_blanked(rest))


def _blanked(pieces: list[str]) -> Iterable[str]:
    return ("_" if index % 2 else piece for index, piece in enumerate(pieces))


def _chosen(fitting: Fitting, each: Slot) -> str:
    if each.number:
        return each.options[fitting.numbers[each.number].value != 1]
    person = fitting.cast[each.subject].what
    return dict(zip(_GENDERS, each.options, strict=False))[
        person.gender if isinstance(person, Person) else ""
    ]


def _grouped_from(opening: str) -> float:
    """New numbers have commas where the tutor's own do."""
    return 1000 if _GROUPED.search(opening) else math.inf if _UNGROUPED.search(opening) else GROUPED_FROM


def _word(fitting: Fitting, each: Slot, met: set[Person]) -> str:
    spoken, grouped = fitting.language, _grouped_from(fitting.opening.text)
    if not each.subject:
        return digits(fitting.numbers[each.number], spoken, fitting.region, grouped_from=grouped)
    what = fitting.cast[each.subject].what
    if isinstance(what, Person):
        alone = each.pronoun and what.gender and met == {what}
        met.add(what)
        return (spoken.pronoun if alone else spoken.person)(what, each.form)
    if what.kind == "verb" or each.subject in set(QUOTES):
        return str(what.traits[each.form]) if each.form else what.word
    if not each.number:
        return spoken.noun(what, each.form)
    amount = digits(fitting.numbers[each.number], spoken, fitting.region, what.kind == "currency", grouped)
    return spoken.count(amount, what, each.form)
