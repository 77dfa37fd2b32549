"""Read a Sinhala opening: `mentions` finds its people and things, and this gives what an ending may repeat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import regex

from engine.languages.finding import Found, Sketch, Span
from engine.languages.language import Noun
from engine.languages.si import LANGUAGE
from engine.languages.si.clauses import Clause, ClauseReader
from engine.languages.si.declension import HAL
from engine.languages.si.mentions import OWNER, MentionFinder

_LISTED = regex.compile(r"\d( ?ක්| දෙනෙක්)( ?ද(?= ))?")  # how the first of two amounts ends
_SECOND = regex.compile(r"ක් (?:සහ|හා) (\S+)$")


class SinhalaFinder(MentionFinder):
    def echoes(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Iterator[Noun]:
        clause = self._clause(text, found, numbers)
        yield Noun("", "verb", clause.verb, clause.forms)
        if one := self._one(text, found, numbers):
            yield self._several(one)

    def scene(self, text: str, found: Sequence[Found]) -> Iterator[Noun]:
        return self.echoes(text, found, ())

    def sketch(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Sketch:
        clause = self._clause(text, found, numbers)
        things = [each for each in found if isinstance(each.what, Noun) and each.what.kind == "thing"]
        shown = {
            "named": self._one(text, found, numbers),
            "at_number": len(things) == 1 and text[things[0].end :].strip() in self._lists["between"],
        }
        return Sketch(clause.outline, clause.signs | {sign for sign, holds in shown.items() if holds})

    def _clause(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Clause:
        """A text that stops at a noun is read as if a number followed, and then has the sign `awaits`."""
        named = found and found[-1].end == len(text) and isinstance(found[-1].what, Noun)
        if named or ((second := _SECOND.search(text)) and self._plain(second[1])):
            listed = _LISTED.search(text)
            suffix = "".join(listed.groups("")) if listed else "ක්"
            longer, spans = f"{text} 9{suffix}", [*numbers, (len(text) + 1, len(text) + 2)]
            clause = ClauseReader(self.words, longer, self.find(longer, spans), spans).read()
            if "cut" in clause.signs and "<number>" not in clause.outline:
                forms = {**clause.forms, "tail": f"{suffix} {clause.forms['rest']}"}
                return replace(clause, signs=clause.signs - {"cut"} | {"awaits"}, forms=forms)
        return ClauseReader(self.words, text, found, numbers).read()

    def _one(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> str:
        """The thing or place that the first number describes."""
        if not numbers:
            return self._item(text + " ")
        head = next((each.start for each in found if each.number == numbers[0]), len(text))
        before = text[: min(head, numbers[0][0])]
        return self._item(before) or self._place(before)

    def _item(self, before: str) -> str:
        """The one thing whose price, size or needs the number gives: පොතක මිල gives පොත."""
        found = regex.search(self.words["item"], before)
        if not found:
            return ""
        word, run = found["word"], self._run(before, found.start("word"))
        if word == "එක" or word in self._lists["wholes"] or self._is_measure(word):
            inner = self._phrase(before, run, "stuff") if run else None
            if inner:
                return f"{before[inner.start : inner.end]} {word}"
            return "" if word == "එක" else str(word)
        return self._compound(before[slice(*run[-1])] if run else "", word)

    def _is_measure(self, word: str) -> bool:
        known = self.look_up(word)
        counter = word in self.language.lexicon["counters"].values()
        return counter or (isinstance(known, Noun) and known.kind in ("unit", "container"))

    def _place(self, before: str) -> str:
        """Where the counted things are: කාමරයේ and කාමරයක give කාමරය."""
        words = [before[slice(*span)].removesuffix("ම") for span in self._run(before, len(before))]
        for at in reversed(range(len(words))):
            word = words[at]
            if (
                words[at + 1 : at + 2]
                and words[at + 1] in self._lists["upon"]
                and word.endswith(("ය", "ව", "ක්"))
            ):
                return self._compound(words[at - 1] if at else "", word.removesuffix("ක්"))
            if word in ("එකක", "එකේ") and at:
                return f"{words[at - 1]} එක"
            if (
                word.endswith(("ක", "ේ"))
                and len(word) > 2
                and self._free(word)
                and not self._name(word, "", [])
            ):
                if word.endswith(OWNER) or word in self._lists["no_place"] or self._role(word):
                    return ""
                return self._compound(words[at - 1] if at else "", self.words["places"].get(word, word[:-1]))
        return ""

    def _compound(self, first: str, word: str) -> str:
        whole = first in self._lists["place_compounds"] or first in self._lists["compounds"]
        return f"{first} {word}" if whole or (first and self.look_up(f"{first} {word}")) else word

    def _several(self, one: str) -> Noun:
        """A definite singular, as a noun that can be counted."""
        first, space, last = one.rpartition(" ")
        many = self.language.noun(self.language.guess(one, "thing"), "items")
        if last in self.words["plurals"]:
            many = first + space + self.words["plurals"][last]
        elif many == one and one.endswith(("ල", "න", "ත", "ස", "ම", "ව")):
            many += HAL
        return Noun("", "agent", many, {"one": one})


FINDER = SinhalaFinder(LANGUAGE)
