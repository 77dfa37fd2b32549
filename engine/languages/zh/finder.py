"""Who and what a Chinese opening speaks of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import regex

from engine.languages.finding import Finder, Found, Span, gendered
from engine.languages.language import Noun, Person
from engine.languages.zh import LANGUAGE

_LONGEST = 5  # characters of a noun


class ChineseFinder(Finder):
    @cached_property
    def _person(self) -> regex.Pattern[str]:
        surname, kin = f"[{self.words['surnames']}]", self.either("boy", "girl", "roles")
        return regex.compile(
            rf"(?:{self.either('not_names')})(*SKIP)(*FAIL)|(?P<role>(?:{surname}|农民|工人)?(?![他她])(?P<kin>{kin}))"
            rf"|(?<![\p{{Han}}--[和比给天]])(?:小\p{{Han}}|(?P<twice>\p{{Han}})(?P=twice)|{surname}\p{{Han}}{{1,2}}?)"
            rf"(?={self.either('acts')}|\P{{Han}}|$)",
            regex.V1,
        )

    def people(self, text: str) -> Iterator[Found]:
        found = {each.start: each for each in self.listed(text) if isinstance(each.what, Person)}
        for match in self._person.finditer(text):
            known = self.look_up(match[0])
            if match["role"] or not isinstance(known, Noun):
                person = (
                    known if isinstance(known, Person) else Person(match[0], self.gender(match["kin"] or ""))
                )
                found.setdefault(match.start(), Found(*match.span(), person, bool(match["role"])))
        pronouns = regex.findall("(?<!其)[他她](?!们)", text)
        yield from gendered([found[start] for start in sorted(found)], set(map(self.gender, pronouns)))

    def counted(self, text: str, number: Span) -> Iterator[Found]:
        start = number[1] + text.startswith(" ", number[1])
        for word, concept in self.words["money"].items():
            if text.startswith(word, start):
                yield Found(start, start + len(word), self.language.nouns[concept], number=number)
                return
        for end in range(min(start + 4, len(text)), start, -1):
            typed = text[start:end]
            own = Noun("", "unit", typed) if typed in self.words["units"].split() else None
            noun = own or self._holders.get(typed) or self.look_up(typed.removeprefix("个"))
            if isinstance(noun, Noun) and (noun.kind == "unit" or typed in self._holders):
                if noun.kind == "unit" and "mw" not in noun.traits:
                    noun = replace(noun, traits={"written": typed})
                yield Found(start, end, noun, number=number)
                weighed = noun.kind == "unit"
                contents = self._beside(text, number, end, "stuff" if weighed else "thing", "")
                listed = contents and isinstance(contents.what, Noun) and contents.what.concept
                if contents and (listed or not weighed or typed in self.words["weights"].split()):
                    yield contents
                return
        measure = text[start : start + 1]
        for kind, measures in self.words["measures"].items():
            if measure and measure in measures.split():
                found = self._beside(text, number, start + 1, kind, measure)
                if not found and measure == "人":
                    found = Found(start, start + 1, self.language.nouns["person"])
                found = found or Found(start, start + 1, Noun("", "unit", measure))  # the 层 of 有18层
                yield from [replace(found, number=number)] if found else []

    def echoes(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Iterator[Noun]:
        clause = regex.split(r"\p{P}", text[: numbers[0][0]])[-1]
        nouns = (each for each in found if each.number == numbers[0] and each.end == numbers[0][0])
        clause = clause.removesuffix(next((text[each.start : each.end] for each in nouns), ""))
        verb = regex.search(rf"({self.either('verbs', 'states')})(了?)$", clause)
        if verb:
            tags = (
                "state" if verb[1] in self.words["states"].split() else "event",
                "done" if verb[2] else "plain",
            )
            yield Noun("", "verb", verb[1], {"tags": tags})
        measures = "|".join([*" ".join(self.words["measures"].values()).split(), *self._holders])
        if one := regex.fullmatch(
            rf"[一每]({measures})(\p{{Han}}{{1,4}})", clause[: verb.start() if verb else None]
        ):
            yield Noun("", "agent", one[2], {"mw": one[1]})

    @cached_property
    def _holders(self) -> dict[str, Noun]:
        """Containers as measure words: the 盒 of 3盒铅笔."""
        nouns = reversed(list(self.language.nouns.values()))
        return {
            n.traits["short"]: n
            for n in nouns
            if n.kind == "container" and n.traits.get("mw") == "个" and "short" in n.traits
        }

    def _beside(self, text: str, number: Span, after: int, kind: str, measure: str) -> Found | None:
        """The noun after the measure word, or else the one before the number."""
        following = regex.compile(
            rf"(?:\p{{Han}}{{1,4}}的)?(\p{{Han}}*?)(?={self.either('ends')}|\P{{Han}}|$)"
        )
        found = following.match(text, after) if measure != "人" else None
        if not found or not found[1] or found[1] in ("长", "重", "的"):
            before = rf"(?:{self.either('starts')})((?:(?!{self.either('starts')})\p{{Han}})+)$"
            found = regex.search(before, text[: number[0]])
        if not found or len(found[1]) > _LONGEST or found[1][-1] in "长重是约了":
            return None
        start, end = found.span(1)
        if (
            not self.look_up(found[1])
            and found[1][0] in self.words["adjectives"]
            and self.look_up(found[1][1:])
        ):
            start += 1
        typed, known = text[start:end], self.look_up(text[start:end])
        fits = (
            isinstance(known, Noun) and known.kind != "unit" and (known.kind == "stuff") == (kind == "stuff")
        )
        noun = known if fits and isinstance(known, Noun) else self.language.guess(typed, kind)
        traits = {**noun.traits, "written": typed} | ({"mw": measure} if measure not in ("", "人") else {})
        return Found(start, end, replace(noun, traits=traits))

    def _priced(self, text: str) -> Iterator[Found]:
        """What a price is for, with the measure word typed: the 魔方 of 一个魔方12元 and of 魔方每个12元."""
        measure = f"(?P<mw>{'|'.join(self.words['measures']['thing'].split())}|只)"
        name = rf"(?P<name>(?:(?![的了有用花])\p{{Han}}){{1,{_LONGEST}}}?)"
        price = rf"(?=的?(?:{self.either('prices')})|(?:卖|要|是)?[\d.]+(?:{'|'.join(self.words['money'])}))"
        for match in regex.finditer(
            rf"(?:[一每]{measure}{name}|(?<![^\p{{P}}的]){name}每{measure}){price}", text
        ):
            known = self.look_up(match["name"])
            noun = known if isinstance(known, Noun) else self.language.guess(match["name"], "thing")
            traits = {**noun.traits, "written": match["name"], "mw": match["mw"]}
            yield Found(*match.span("name"), replace(noun, traits=traits))

    def listed(self, text: str) -> Iterator[Found]:
        """The segmenter joins a name to its neighbours, so names are sought by themselves."""
        yield from self._priced(text)
        for start in range(len(text)):
            if text.startswith(tuple(self.words["not_names"].split()), start):
                continue
            known = (self.look_up(text[start : start + length]) for length in (3, 2))
            if person := next((each for each in known if isinstance(each, Person)), None):
                yield Found(start, start + len(person.name), person)
        for holder in regex.finditer(rf"(?<=[每一])(?:{'|'.join(self._holders)})", text):
            yield Found(*holder.span(), self._holders[holder[0]])
        for each in super().listed(text):
            if isinstance(each.what, Noun) and (
                each.end - each.start > 1 or each.what.kind not in ("unit", "crowd")
            ):
                typed = {"written": text[each.start : each.end]}
                yield replace(each, what=replace(each.what, traits={**each.what.traits, **typed}))


FINDER = ChineseFinder(LANGUAGE)
