"""Who and what a Chinese opening speaks of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from engine.languages.finding import Finder, Found, Sketch, Span, gendered
from engine.languages.language import Noun, Person
from engine.languages.zh import LANGUAGE, echoes
from engine.languages.zh.clauses import BREAK, LONGEST, NOUN_AFTER, read_clause, read_fact, read_lead
from engine.languages.zh.wordlists import listed, pattern, table

_SURNAME, _GIVEN = (f"[{table(name)}]" for name in ("surnames", "given"))
_PERSON = (
    rf"<<not_names>>(*SKIP)(*FAIL)|(?P<role>(?:{_SURNAME}|农民|工人)?(?![他她])(?P<kin><<boy girl roles>>))"
    r"|(?<![\p{Han}--[和比给天]])(?:小\p{Han}|(?P<twice>\p{Han})(?P=twice)"
    rf"|(?:<<long_surnames>>|{_SURNAME})\p{{Han}}{{1,2}}?|{_GIVEN}{{2}})"
    r"(?<!<<places>>|[团社站街湖河地])(?=<<acts makes works gets>>|\P{Han}|$)"
)
_GOODS = r"(?P<name>[\p{Han}--[的了有用花比是要卖]]{1,5}?)"
_PRICED = (
    rf"(?:[一每](?P<mw><<measures>>){_GOODS}|(?<![^\p{{P}}的]){_GOODS}每(?P<mw><<measures>>))"
    rf"(?=的?<<prices>>|[卖要是]?[\d.]+(?:{'|'.join(table('money'))})|(?<=元,.*)(?:$|比))"
)
_NOUN_BEFORE = r"<<starts>>((?:(?!<<starts>>)\p{Han})+)$"


def _with_lead(nouns: list[Noun], text: str) -> Iterator[Noun]:
    """Where the verb says nothing of what may follow, the table of leads may."""
    if any(noun.traits.get("tags") for noun in nouns) or not (traits := read_lead(text)):
        yield from nouns
        return
    yield from (noun for noun in nouns if noun.kind != "verb")
    tags = tuple(sorted(key[3:] for key in traits if key.startswith(("to_", "is_"))))
    words = {key: each.replace(",", "，") for key, each in traits.items()}
    yield Noun("", "verb", traits.get("verb", "有"), {**words, "tags": tags})


class ChineseFinder(Finder):
    def people(self, text: str) -> Iterator[Found]:
        found = {each.start: each for each in self._listed_people(text)}
        for match in pattern(_PERSON).finditer(text):
            known = self.look_up(match[0])
            if match["role"] or not isinstance(known, Noun):
                person = (
                    known if isinstance(known, Person) else Person(match[0], self.gender(match["kin"] or ""))
                )
                found.setdefault(match.start(), Found(*match.span(), person, bool(match["role"])))
        pronouns = pattern("(?<!其)[他她](?!们)").findall(text)
        yield from gendered([found[start] for start in sorted(found)], set(map(self.gender, pronouns)))

    def _listed_people(self, text: str) -> Iterator[Found]:
        """The segmenter joins a name to its neighbours, so names are sought by themselves."""
        for start in range(len(text)):
            known = (self.look_up(text[start : start + length]) for length in (3, 2))
            person = next((each for each in known if isinstance(each, Person)), None)
            if person and not pattern("<<not_names>>").match(text, start):
                yield Found(start, start + len(person.name), person)

    def counted(self, text: str, number: Span) -> Iterator[Found]:
        start = number[1] + text.startswith(" ", number[1])
        for word, concept in table("money").items():
            if text.startswith(word, start):
                yield Found(start, start + len(word), self.language.nouns[concept], number=number)
                return
        for end in range(min(start + 4, len(text)), start, -1):
            typed = text[start:end]
            if pattern("<<not_months>>").match(text, end - 1):
                continue
            own = Noun("", "unit", typed) if typed in listed("units") else None
            noun = own or self._holders.get(typed) or self.look_up(typed.removeprefix("个"))
            if isinstance(noun, Noun) and (noun.kind == "unit" or typed in self._holders):
                if noun.kind == "unit" and "mw" not in noun.traits:
                    noun = replace(noun, traits={"written": typed})
                yield Found(start, end, noun, number=number)
                weighed = noun.kind == "unit"
                contents = self._beside(text, number, end, "stuff" if weighed else "thing", "")
                known = contents and isinstance(contents.what, Noun) and contents.what.concept
                if contents and (known or not weighed or typed in listed("weights")):
                    yield contents
                return
        measure = text[start : start + 1]
        for kind, measures in table("measures").items():
            if measure and measure in measures.split():
                found = self._beside(text, number, start + 1, kind, measure)
                if not found and measure == "人":
                    found = Found(start, start + 1, self.language.nouns["person"])
                found = found or Found(start, start + 1, Noun("", "unit", measure))  # the 层 of 有18层
                yield replace(found, number=number)

    @cached_property
    def _holders(self) -> dict[str, Noun]:
        """Containers as measure words: the 盒 of 3盒铅笔."""
        nouns = reversed(list(self.language.nouns.values()))
        return {
            n.traits["short"]: n
            for n in nouns
            if n.kind == "container" and n.traits.get("mw") == "个" and "short" in n.traits
        }

    def _noun_span(self, text: str, number: Span, after: int, measure: str) -> Span:
        """Of the noun after the measure word, or else of the one before the number. It may be empty."""
        found = pattern(NOUN_AFTER).match(text, after) if measure != "人" else None
        if found and found[1] not in ("", "长", "重", "的"):
            return found.span(1)
        fact = read_clause(BREAK.split(text[: number[0]])[-1], self)
        if fact.verb:
            return number[0] - len(fact.noun), number[0]
        found = pattern(_NOUN_BEFORE).search(text[: number[0]])
        return found.span(1) if found else (0, 0)

    def _beside(self, text: str, number: Span, after: int, kind: str, measure: str) -> Found | None:
        start, end = self._noun_span(text, number, after, measure)
        if not 0 < end - start <= LONGEST or text[end - 1] in "长重是约了":
            return None
        described = text[start] in listed("adjectives") and self.look_up(text[start + 1 : end])
        if described and not self.look_up(text[start:end]):
            start += 1
        typed, known = text[start:end], self.look_up(text[start:end])
        fits = (
            isinstance(known, Noun) and known.kind != "unit" and (known.kind == "stuff") == (kind == "stuff")
        )
        if kind == "thing" and pattern("<<people>>$").search(typed) and "机器" not in typed:
            kind = "crowd"
        noun = known if fits and isinstance(known, Noun) else self.language.guess(typed, kind)
        traits = {**noun.traits, "written": typed} | ({"mw": measure} if measure not in ("", "人") else {})
        return Found(start, end, replace(noun, traits=traits))

    def _priced(self, text: str) -> Iterator[Found]:
        """What a price is for, with the measure word typed: the 魔方 of 一个魔方12元 and of 魔方每个12元."""
        for match in pattern(_PRICED).finditer(text):
            known = self.look_up(match["name"])
            noun = known if isinstance(known, Noun) else self.language.guess(match["name"], "thing")
            traits = {**noun.traits, "written": match["name"], "mw": match["mw"]}
            yield Found(*match.span("name"), replace(noun, traits=traits))

    def listed(self, text: str) -> Iterator[Found]:
        yield from self._priced(text)
        yield from self._listed_people(text)
        for holder in pattern("(?<=[每一])<<holders>>").finditer(text):
            if holder[0] in self._holders:
                yield Found(*holder.span(), self._holders[holder[0]])
        for each in super().listed(text):
            if pattern(r"花[了去掉费\d]").match(text, each.start):  # to spend
                continue
            if isinstance(each.what, Noun) and (
                each.end - each.start > 1 or each.what.kind not in ("unit", "crowd")
            ):
                typed = {"written": text[each.start : each.end]}
                yield replace(each, what=replace(each.what, traits={**each.what.traits, **typed}))

    def echoes(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Iterator[Noun]:
        return _with_lead(list(echoes.echoes(text, found, numbers, self)), text)

    def scene(self, text: str, found: Sequence[Found]) -> Iterator[Noun]:
        return _with_lead(list(echoes.scene(text, self)), text)

    def sketch(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Sketch:
        """The signs are the verb's tags, the kind of what the first number counts, and the state of its clause."""
        nouns = self.echoes(text, found, numbers) if numbers else self.scene(text, found)
        signs = {tag for noun in nouns for tag in noun.traits.get("tags", ())}
        if numbers:
            fact = read_fact(text, 0, numbers[0], self)
            nounless = echoes.is_nounless(fact, found)
            shown = {
                "held": fact.holds and not fact.agent,
                "event": fact.is_event and fact.verb not in listed("unrepeated"),
                "owned": fact.marked.count("@") == 1,
                "closed": not numbers[1:] and not nounless and echoes.is_closed(fact, text),
                "several": bool(numbers[1:]),
            }
            signs |= {name for name, holds in shown.items() if holds}
            counted = (each.what for each in found if each.number == numbers[0])
            signs |= {noun.kind for noun in counted if isinstance(noun, Noun)}
        return Sketch(self._outline(text, numbers), frozenset(signs))

    def _outline(self, text: str, numbers: Sequence[Span]) -> str:
        """The text with its whole numbers in digits, and without the digits of labels."""
        parts, done = [], 0
        for start, end in [*numbers, (len(text), len(text))]:
            typed = text[start:end]
            spelled = (
                pattern("[零一二两三四五六七八九十百千]+").fullmatch(typed) and text[end : end + 1] != "折"
            )
            words = list(self.language.number_words(text[start : end + 2])) if spelled else []
            parts += [
                pattern(r"\(?\d[\d./]*\)?").sub("", text[done:start]),
                str(words[0].value) if words else typed,
            ]
            done = end
        return "".join(parts)


FINDER = ChineseFinder(LANGUAGE)
