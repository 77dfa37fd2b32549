"""Read a Sinhala opening: `mentions` finds its people and things, and this gives what an ending may repeat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import regex

from engine.languages.finding import Found, Sketch, Span
from engine.languages.language import Noun
from engine.languages.si import LANGUAGE
from engine.languages.si.clauses import Clause, ClauseReader, meets
from engine.languages.si.declension import HAL
from engine.languages.si.mentions import OWNER, MentionFinder

_LISTED = regex.compile(r"\d( ?ක්| දෙනෙක්)( ?ද(?= ))?")  # how the first of two amounts ends
_SECOND = regex.compile(r"ක් (?:සහ|හා) (\S+)$")
_Reading = tuple[Clause, str]  # with the one thing or place that its first number describes


def _is_goods(found: Found) -> bool:
    return isinstance(found.what, Noun) and found.what.kind in ("thing", "stuff", "animal")


class SinhalaFinder(MentionFinder):
    def echoes(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Iterator[Noun]:
        clause, one = self._read(text, found, numbers)
        yield Noun("", "verb", clause.verb, {"lead": "", **clause.forms})
        if one:
            yield self._several(one)

    def scene(self, text: str, found: Sequence[Found]) -> Iterator[Noun]:
        return self.echoes(text, found, ())

    def sketch(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Sketch:
        clause, one = self._read(text, found, numbers)
        things = [each for each in found if isinstance(each.what, Noun) and each.what.kind == "thing"]
        shown = {
            "named": one,
            "at_number": len(things) == 1 and text[things[0].end :].strip() in self._lists["between"],
        }
        return Sketch(clause.outline, clause.signs | {sign for sign, holds in shown.items() if holds})

    def _read(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> _Reading:
        clause = ClauseReader(self.words, text, found, numbers).read()
        if supposed := self._awaited(text, found, numbers, clause):
            return supposed
        if not numbers:
            if "whole" in clause.signs and (supposed := self._uncounted(text, found)):
                return supposed
            clause = self._staged(text, found, clause)
        return clause, self._one(text, found, numbers)

    def _supposed(self, before: str, after: str, numbers: Sequence[Span]) -> _Reading:
        """How the text would read with one more number between these parts."""
        text, spans = f"{before} 9{after}", [*numbers, (len(before) + 1, len(before) + 2)]
        found = self.find(text, spans)
        return ClauseReader(self.words, text, found, spans).read(), self._one(text, found, spans)

    def _awaited(
        self, text: str, found: Sequence[Found], numbers: Sequence[Span], clause: Clause
    ) -> _Reading | None:
        """A text that stops at a noun, or where the form `lead` can supply one, has the sign `awaits`."""
        leads = (
            match.expand(words).strip() + " "
            for needs, pattern, words in self.words["leads"]
            if meets(clause.signs, needs) and (match := regex.search(pattern, text))
        )
        lead, second = next(leads, ""), _SECOND.search(text)
        last = found[-1].what if found and found[-1].end == len(text) else None
        named = isinstance(last, Noun) and last.kind != "stuff"
        if "cut" in clause.signs or not (lead or named or (second and self._plain(second[1]))):
            return None
        listed = _LISTED.search(text)
        suffix = "".join(listed.groups("")) if listed else "ක්"
        longer, one = self._supposed(f"{text} {lead}".strip(), suffix, numbers)
        if "cut" not in longer.signs or "<number>" in longer.outline:
            return None
        forms = {**longer.forms, "lead": lead, "tail": f"{suffix} {longer.forms['rest']}"}
        return replace(longer, signs=longer.signs - {"cut"} | {"awaits"}, forms=forms), one

    def _uncounted(self, text: str, found: Sequence[Found]) -> _Reading | None:
        """A sentence such as "mother made sweets" is read as if it said how many."""
        last = found[-1] if found else None
        if not last or not isinstance(last.what, Noun) or last.what.kind != "thing":
            return None
        if text[last.start : last.end] not in (last.what.word, self.language.noun(last.what, "items")):
            return None
        clause, one = self._supposed(text[: last.end], f"ක්{text[last.end :]}", ())
        if not regex.search(self.words["countable_deed"], clause.outline) or "whole" not in clause.signs:
            return None
        return replace(clause, signs=clause.signs - {"whole"} | {"uncounted"}), one

    def _staged(self, text: str, found: Sequence[Found], clause: Clause) -> Clause:
        """A place or an event, named with nothing in it, suggests two things to count there."""
        whole = "whole" in clause.signs
        for pattern, kind, one, other, both in self.words["topics"]:
            stage = self.words["stages"][kind]
            ending = r"(?:ක්?|ක?ට|ේදී|ේ|යි)?(?=[ .]|$)" if whole else f"(?:{stage['stop']})$"
            if not (match := regex.search(rf"(?<!\S)(?:{pattern}){ending}", text)):
                continue
            before = "".join(text[: match.start()].split()[-1:])
            compound = before in self._lists["place_compounds"] or before.startswith(self._lists["animals"])
            narrower = compound or (
                before and self._plain(before) and not before.endswith(self._lists["living"])
            )
            if narrower or any(_is_goods(e) and not match.start() <= e.start < match.end() for e in found):
                break
            verb = stage["past" if "past" in clause.signs else "present"]
            forms = {"lead": stage["lead"] * whole, "many": stage["many"], "rest": verb}
            forms |= {"one": one, "other": other, "both": both}
            return replace(clause, signs=clause.signs | {"staged"}, forms={**clause.forms, **forms})
        return clause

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
