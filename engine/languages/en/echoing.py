"""The words of an English opening that an ending may repeat, and what they show. docs/finishing.md lists them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from engine.languages.en.clauses import Clause, Grammar, sentences
from engine.languages.finding import Found, Sketch, Span
from engine.languages.language import Noun, Person

_KINDS = {"thing": "t", "animal": "m", "crowd": "p", "container": "c", "unit": "k", "currency": "r"}
_PART = re.compile(r"/|%|half|third|quarter|fourth|fifth|sixth|eighth|tenth")
_PERIOD = re.compile(
    r"(?i)\b(?:(?:an?|per|each|every|in one) ([a-z]+)|(daily))\b|(?<! (?:in|on|at) )\b(?:every|each|per)$"
)
_PLACE = re.compile(
    r"(?i)\b(in|on|at) (an?|the|our|one) ((?:[a-z]+ )??[a-z]+)(?=[.,]|$| (?:and|but|there)\b)"
)
_ITEM = re.compile(r"\b(?:for|to (?:make|bake|sew|build)) (?:an?|one|each|every) ((?:[a-z]+ )?[a-z]+)\.?$")


class Echoes:
    """One opening. Its first number's clause gives the subject and the verb."""

    def __init__(
        self,
        grammar: Grammar,
        words: Mapping[str, Any],
        text: str,
        found: Sequence[Found],
        numbers: Sequence[Span],
    ) -> None:
        self.grammar, self.words, self.text, self.found, self.numbers = grammar, words, text, found, numbers
        self.counted = [next((each for each in found if each.number == span), None) for span in numbers]

    @cached_property
    def clause(self) -> Clause | None:
        text, first = self.text, next(iter(self.counted), None)
        if not self.numbers:
            return self.grammar.clause(text, len(text), self.found) or self._activity()
        start = min(self.numbers[0][0], first.start if first else len(text))
        if start == 0 and first and (verb := re.match(r" (are|were)\b", text[first.end :])):
            return self.grammar.existence(verb[1])
        return self.grammar.clause(text, start, self.found)

    def _activity(self) -> Clause | None:
        """After "Mala is picking plums", an ending says how many she picks."""
        subject = self.grammar.doer(self.text, sentences(self.text)[0], self.found)
        if self.text.startswith(("It ", "Today ")):  # It is Mala's birthday.
            named = next((each for each in self.found if isinstance(each.what, Person)), None)
            subject = self.grammar.subject(self.text, (named.start, named.end), self.found) if named else None
        tense = self.grammar.tense(self.text, sentences(self.text)[0], self.found)
        if not subject or not tense:
            return None
        return self.grammar.told(subject, self._topic[0] if self._topic else "have", tense)

    @cached_property
    def _topic(self) -> tuple[str, Noun] | None:
        """What may be done and counted in a scene: the tutor's own things, or else those of its setting."""
        if doing := re.search(self.words["activity"], self.text):
            verb = self.grammar.base_of(doing[1])
            for each in self.found:
                own = 0 < each.start - doing.end() <= 12 and self.text[each.end - 1] == "s"
                if verb and own and isinstance(each.what, Noun):
                    return self.words["ends_in"].get(verb, verb), each.what
        for pattern, (verb, things) in self.words["topics"].items():
            if re.search(rf"(?i)\b(?:{pattern})\b", self.text):
                return verb, self.grammar.language.guess(things, "thing")
        return None

    @cached_property
    def _implied(self) -> tuple[str, Noun] | None:
        """Its sign, and what an ending may count where the opening counts nothing."""
        if not self.clause or any(self.counted):
            return None
        if not self.numbers and not self.grammar.clause(self.text, len(self.text), self.found):
            return self._topic and ("topical", self._topic[1])
        usual = self.words["objects"].get(self.clause.forms["base"])
        if usual and self.clause.forms["base"] in ("sell", "make", "order"):
            wares = self.words["wares"].items()
            usual = next((things for who, things in wares if re.search(rf"\b(?:{who})\b", self.text)), usual)
        return ("supplied", self.grammar.language.guess(usual, "thing")) if usual else None

    def nouns(self) -> Iterator[Noun]:
        if clause := self.clause:
            traits = clause.phrases | {"of": self._contents()}
            yield Noun("", "first quote", clause.subject.pronoun, traits)
            if clause.subject.kind != "there":
                yield Noun("", "verb", clause.finite, clause.forms)
        if noun := self._item or (clause and clause.subject.noun):
            yield noun
        if self._implied:
            yield replace(self._implied[1], kind="first")
        if stuff := self._stuff():
            yield Noun("", "third quote", stuff)
        if self._period:
            yield Noun("", "period", self._period, {"plural": self._period + "s"})
        if place := self._place():
            yield place
        if self._contrast:
            _, first, second, both = self._contrast
            yield Noun("", "second quote", first, {"all": both})
            yield Noun("", "third quote", second)

    def _stuff(self) -> str:
        """What may follow "5 kg of"."""
        first = next(iter(self.counted), None)
        if (
            not self.clause
            or not first
            or not isinstance(first.what, Noun)
            or self.text[first.end :] != " of"
        ):
            return ""
        held, usual = self.words["stuffs"].get(first.what.concept, ("", ""))
        return str(held if self.clause.forms["base"] in ("hold", "contain") else usual)

    def _contents(self) -> str:
        """The " of rice" of "5 kg of rice"."""
        first = next(iter(self.counted), None)
        after = next((each for each in self.found if first and 0 < each.start - first.end <= 12), None)
        if not first or not after or not self.text.startswith(" of ", first.end):
            return ""
        between = self.text[first.end + 4 : after.start].split()
        plain = (
            isinstance(after.what, Noun)
            and not after.number
            and {*between} <= {*self.grammar.lists["modifiers"]}
        )
        return " of " + self.text[after.start : after.end] if plain else ""

    @cached_property
    def _period(self) -> str:
        periods = self.words["periods"]
        named = ((each[1] or each[2] or "day").lower() for each in _PERIOD.finditer(self.text))
        return next((periods[word] for word in named if word in periods), "") if self.numbers else ""

    @cached_property
    def _item(self) -> Noun | None:
        """The cake of "3 eggs for one cake"."""
        if not self.clause or self.clause.forms["base"] not in ("use", "need", "take"):
            return None
        typed = _ITEM.search(self.text)
        baking = re.search(self.words["baking"], self.text.rstrip())
        word = typed[1] if typed else "cake" if baking else ""
        return replace(self.grammar.language.guess(word, "thing"), kind="agent") if word else None

    def _place(self) -> Noun | None:
        for found in _PLACE.finditer(self.text):
            at, lead, word = found[1].lower(), found[2].lower(), found[3]
            if not {*word.split()} & {*self.grammar.lists["unique"], *self.grammar.lists["stops"]}:
                first = f"{at} our {word}" if lead == "our" else f"{at} the first {word}"
                second = "other" if lead == "our" else "second"
                others = {"other": f"{at} another {word}", "second": f"{at} the {second} {word}"}
                return Noun("", "place", first, others)
        return None

    @cached_property
    def _contrast(self) -> tuple[str, str, str, str] | None:
        """Its sign, the two things or times that an ending may compare, and a word for both things."""
        return self._two_sorts() or self._two_times()

    def _phrase(self, index: int) -> str:
        found = self.counted[index]
        if found and getattr(found.what, "kind", "") in ("thing", "animal", "crowd", "container"):
            return self.text[self.numbers[index][1] : found.end].strip()
        return ""

    def _two_sorts(self) -> tuple[str, str, str, str] | None:
        first = self._phrase(0) if len(self.numbers) in (1, 2) else ""
        if not first:
            return None
        sort, _, head = first.partition(" ")
        opposite, both = self.words["opposites"].get(sort, ("", ""))
        if len(self.numbers) == 1:
            if both and not head:
                return "sorted", first, opposite, both
            return ("sorted", first, f"{opposite} {head}", head) if opposite and head and not both else None
        second = re.sub(r"\bones$", head, self._phrase(1))
        joined = re.fullmatch(r",? and ", self.text[self.numbers[0][1] + 1 + len(first) : self.numbers[1][0]])
        if not second or not joined or second in (first, head) or second.split()[0] in ("more", "fewer"):
            return None
        kinds = {getattr(each.what, "kind", "") for each in self.counted if each}
        if (noun := first.split()[-1]) == second.split()[-1]:
            return "sorted", first, second, head if second.endswith(" " + head) else noun
        names = {"animal": "animals", "crowd": both if opposite == second else "people"}
        return (
            "sorted",
            first,
            second,
            names.get(kinds.pop() if len(kinds) == 1 else "", f"{first} and {second}"),
        )

    def _two_times(self) -> tuple[str, str, str, str] | None:
        typed = [each[0][0].lower() + each[0][1:] for each in self.grammar.time.finditer(self.text)]
        if len(typed) != len(self.numbers) or len({*typed}) != len(typed) or self._period:
            return None
        if len(typed) == 2:
            return "timed", typed[0], typed[1], ""
        for pattern, following in self.words["next"].items() if len(typed) == 1 else ():
            if found := re.fullmatch(pattern, typed[0]):
                return "timed", typed[0], found.expand(following), ""
        return None

    def sketch(self) -> Sketch:
        tenses = (self.grammar.tense(self.text, span, self.found) for span in reversed(sentences(self.text)))
        clause, outline = self.clause, self._outline()
        signs = {clause.tense if clause and len(self.numbers) < 2 else next(filter(None, tenses), "")}
        if clause:
            signs |= {clause.subject.kind, *clause.classes, "indefinite" * clause.subject.indefinite}
        modifiers = "|".join(self.grammar.lists["modifiers"])
        bare = bool(re.fullmatch(rf"[^#]*#n(?: (?:{modifiers}))?", outline))
        signs |= {
            "bare" * bare,
            "cut" * (bare or self._dangles()),
            "rate" * bool(self._period),
            "item" * bool(self._item),
            self._contrast[0] if self._contrast else "",
            self._implied[0] if self._implied else "",
        }
        return Sketch(outline, frozenset(signs - {""}))

    def _dangles(self) -> bool:
        """Whether the last sentence needs more words before it can end."""
        text, found, grammar = self.text.rstrip(), self.found, self.grammar
        if not text or text[-1] in ".?!,":
            return False
        if not grammar.tense(text, sentences(text)[-1], found):
            return True
        *_, before, last = ["", *text.lower().split()]
        if ending := next((each for each in found if each.end == len(text)), None):
            opens = text[: ending.start].rstrip().lower().endswith((" and", " but", ",", " then", " while"))
            return isinstance(ending.what, Person) and opens
        if last == "each":
            return before not in ("in", "on", "at") and not any(
                getattr(each.what, "kind", "") == "currency" for each in found
            )
        if last in ("on", "in") and before in ("got", "get", "gets", "came", "come"):
            return False
        if before in ("were", "are") and grammar.finite.get(last, ("", ""))[1] == "past":  # "5 were sold"
            return False
        if last in grammar.lists["whole_verbs"] and before == "them":
            return False
        after_noun = any(each.number and each.end == len(text) - len(last) - 1 for each in found)
        return (
            last in (*grammar.lists["unfinished"], *grammar.lists["determiners"])
            or (last in grammar.lists["modifiers"] and last not in ("long", "tall", "old", "more", "full"))
            or (
                last in grammar.finite
                and last != "left"
                and before not in (*grammar.lists["determiners"], "of", "for")
            )
            or (after_noun and last.endswith("ing"))
            or (before == "to" and last in grammar.lists["purposes"])
        )

    def _outline(self) -> str:
        """The text with @ before each person, and for each number # and a letter for what it counts."""
        marks = [
            (each.start, each.end, "@" + self.text[each.start : each.end].split()[-1])
            for each in self.found
            if isinstance(each.what, Person)
        ]
        for (start, end), each in zip(self.numbers, self.counted, strict=True):
            kind = _KINDS.get(getattr(each.what, "kind", ""), "n") if each else "n"
            if each and kind == "r":
                start, end = min(start, each.start), max(end, each.end)
            elif kind != "k" and _PART.search(self.text[start:end].lower()):
                kind = "f"
            marks.append((start, end, "#" + kind))
        outline = self.text
        for start, end, mark in sorted(marks, reverse=True):
            outline = outline[:start] + mark + outline[end:]
        return outline.strip()
