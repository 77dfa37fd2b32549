"""Who and what an English opening speaks of."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import dropwhile, takewhile

from engine.languages.en import LANGUAGE
from engine.languages.en.clauses import Grammar
from engine.languages.en.echoing import Echoes
from engine.languages.finding import Finder, Found, Sketch, Span, gendered
from engine.languages.language import Noun, Person
from engine.languages.tagging import tag

_NAME = r"[A-Z][a-z]+"
_NUMBER_NEXT = re.compile(r" \d")
_SOME = re.compile(r"\b(?:some|an? (?:jar|box|bag|basket|collection) of)(?= [a-z ]*s\b)")


class EnglishFinder(Finder):
    @cached_property
    def _lists(self) -> Mapping[str, list[str]]:
        return {name: words.split() for name, words in self.words.items() if isinstance(words, str)}

    @cached_property
    def _person(self) -> re.Pattern[str]:
        lists = self._lists
        roles = [
            word for word in lists["roles"] + lists["boy"] + lists["girl"] if len(word) > 2 and word.isalpha()
        ]
        role = "|".join(word for word in roles if word not in ("him", "his", "she", "her", "mrs"))
        titles = "|".join(re.escape(title.capitalize()) for title in lists["titles"])
        stops = "|".join(lists["stops"])
        return re.compile(
            rf"\b(?:(?P<title>{titles}) {_NAME}"
            rf"|(?:(?P<lead>(?i:an?|the|my|our|his|her)|{_NAME}'s) (?:(?!(?:{stops})\b)[a-z]+ )??)?"
            rf"(?P<role>(?i:{role}))"
            rf"|(?P<name>{_NAME}))\b(?:'s\b)?"
        )

    @cached_property
    def _grammar(self) -> Grammar:
        return Grammar(self.language, self.words, self._lists)

    def people(self, text: str) -> Iterator[Found]:
        found: list[Found] = []
        for match in self._person.finditer(text):
            each = self._mention(match, text)
            if each and found and found[-1].end + 1 == each.start:  # Wei Ling, or Mr Lee the postman
                if match["name"] and isinstance(first := found[-1].what, Person):
                    found[-1] = replace(found[-1], what=replace(first, name=f"{first.name} {match['name']}"))
                if match["name"] or match["lead"] == "the":
                    found[-1] = replace(found[-1], end=each.end)
                    continue
            found += filter(None, [each])
        if (careless := re.match(r"[a-z]+", text)) and (gender := self._name_gender(careless[0])):
            found.insert(0, Found(*careless.span(), Person(careless[0].title(), gender)))
        pronouns = list(re.finditer(r"\b(?:he|him|his|she|her)\b", text, re.IGNORECASE))
        found = gendered(found, {self.gender(each[0]) for each in pronouns})
        yield from found
        for pronoun in (each for each in pronouns if each[0].lower() in ("he", "she")):
            meant = (each for each in found if getattr(each.what, "gender", "") == self.gender(pronoun[0]))
            if person := next(meant, None):
                yield replace(person, start=pronoun.start(), end=pronoun.end())

    def _name_gender(self, name: str) -> str:
        return next((each for each in ("boy", "girl") if name.title() in self._lists[f"{each}_names"]), "")

    def _is_name(self, match: re.Match[str], text: str) -> bool:
        """For a capitalised word that no list has."""
        word, before, after = match["name"], text[: match.start()].split(), text[match.end() :].split()
        following = after[0] if after else ""
        acts = (
            following in self._grammar.finite
            or following == "and"
            or (following and tag(following, "en") == "VERB")
        )
        doubled = following.istitle() and after[1:] and after[1] in self._grammar.finite
        placed = before and tag(before[-1].lower(), "en") in ("ADP", "DET") and before[-1] != "than"
        common = self.look_up(word) or tag(word, "en") != "NAME" or word.endswith("day")
        if common or placed or {word.lower(), following.lower()} & set(self._lists["institutions"]):
            return False
        return bool(acts or doubled or word != match[0] or before[-1:] in (["than"], ["and"], ["gave"]))

    def _mention(self, match: re.Match[str], text: str) -> Found | None:
        phrase, lead = match[0].removesuffix("'s"), match["lead"] or ""
        if match["name"]:
            known = self.look_up(phrase)
            if isinstance(known, Person):
                return Found(*match.span(), known)
            gender = self._name_gender(phrase)
            return (
                Found(*match.span(), Person(phrase, gender)) if gender or self._is_name(match, text) else None
            )
        gender = self.gender(match["title"] or match["role"])
        if not (match["title"] or lead or phrase.istitle()):
            return None
        if lead.lower() in ("a", "an", "the"):
            phrase = "the " + match["role"].lower()
        elif lead and not lead.endswith("'s"):
            phrase = phrase[0].lower() + phrase[1:]
        return Found(*match.span(), Person(phrase, gender), role=True)

    def find(self, text: str, numbers: Sequence[Span]) -> list[Found]:
        """What the opening is about may come before any number: "some buttons", "is collecting bottle tops"."""
        found = super().find(text, numbers)
        if len(numbers) > 1 or any(
            each.number and each.what.kind != "currency" for each in found if isinstance(each.what, Noun)
        ):
            return found
        cue = _SOME.search(text) or (None if numbers else re.search(self.words["activity"], text))
        about = cue and self._phrase(text, cue.end(), "thing")
        if not about or any(
            each.start < about.end and about.start < each.end
            for each in found
            if isinstance(each.what, Person)
        ):
            return found
        others = (each for each in found if each.number or isinstance(each.what, Person))
        return sorted([about, *others], key=lambda each: each.start)

    def counted(self, text: str, number: Span) -> Iterator[Found]:
        if money := self._money(text, number):
            yield money
            return
        found = self._phrase(text, number[1], "thing")
        if not found:
            return
        yield replace(found, number=number)
        assert isinstance(found.what, Noun)
        measured = found.what.kind == "unit"
        if (measured or found.what.kind == "container") and text.startswith(" of ", found.end):
            yield from filter(None, [self._phrase(text, found.end + 3, "stuff" if measured else "thing")])

    def echoes(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Iterator[Noun]:
        return Echoes(self._grammar, self.words, text, found, numbers).nouns()

    def scene(self, text: str, found: Sequence[Found]) -> Iterator[Noun]:
        return self.echoes(text, found, ())

    def sketch(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Sketch:
        return Echoes(self._grammar, self.words, text, found, numbers).sketch()

    def _money(self, text: str, number: Span) -> Found | None:
        nouns = self.language.nouns
        for sign, (concept, *own) in self.words["before"].items():
            if found := re.search(rf"(?<!\w){re.escape(sign)} ?$", text[: number[0]]):
                word = own[0] if own else nouns[concept].word
                traits = {**nouns[concept].traits, "written": found[0] + "{}"} | (
                    {"plural": word + "s"} if own else {}
                )
                return Found(
                    found.start(),
                    found.start() + len(sign),
                    Noun(concept, "currency", word, traits),
                    number=number,
                )
        after = re.compile(r" ?(\w+|¢)").match(text, number[1])
        if after and (coin := self.words["coins"].get(after[1])):
            traits = {"plural": coin, "written": "{}" + after[0]}
            return Found(*after.span(1), Noun("", "currency", coin, traits), number=number)
        if after and (concept := self.words["after"].get(after[1].lower())):
            traits = {**nouns[concept].traits, "written": "{} " + nouns[concept].traits["plural"]}
            return Found(*after.span(1), replace(nouns[concept], traits=traits), number=number)
        return None

    def _phrase(self, text: str, start: int, kind: str) -> Found | None:
        """The noun that comes next, less the adjectives before it."""
        lists, run = self._lists, re.compile(r"(?:[ -]?[A-Za-z]+){1,5}").match(text, start)
        spans = [span for span in self.spans(text) if run and start <= span[0] < run.end()]
        spans = list(takewhile(lambda span: text[slice(*span)].lower() not in lists["stops"], spans))
        spans = [*spans[:1], *takewhile(lambda span: not self._acts(text[slice(*span)]), spans[1:])]
        if spans and kind == "thing" and (unit := self._unit(text, spans)):
            return unit
        bare = list(dropwhile(lambda span: text[slice(*span)] in lists["modifiers"], spans))
        words = [text[slice(*span)] for span in bare]
        if kind == "stuff":
            count = len(
                list(takewhile(lambda word: tag(word, "en") == "NOUN" or self.look_up(word), words[:2]))
            )
        else:
            plurals = (
                at
                for at, word in enumerate(words, 1)
                if (re.search("[^su]s$", word) and word.lower() not in lists["singulars"])
                or word in lists["irregular"]
            )
            count = next(plurals, 0)
        if not count:
            return None
        end = bare[count - 1][1]
        for first, _ in spans[: len(spans) - len(bare) + 1]:  # "green grams" is a noun whole
            known = self.look_up(text[first:end])
            if isinstance(known, Noun) and (kind == "stuff") == (known.kind == "stuff"):
                return Found(first, end, self._as_typed(known, text[first:end]))
        head = self.look_up(words[count - 1])
        noun = self.language.guess(text[bare[0][0] : end], kind)
        word = noun.word.split()[-1]
        if kind == "stuff":
            return Found(bare[0][0], end, noun)
        if isinstance(head, Noun) and head.kind in ("animal", "crowd", "container"):
            noun = replace(noun, kind=head.kind)
        elif word in self.words["holders"]:
            noun = replace(noun, kind="container", concept=self.words["holders"][word])
        elif word in lists["animals"]:
            noun = replace(noun, kind="animal")
        elif word in (*lists["roles"], *lists["boy"], *lists["girl"]):
            noun = replace(noun, kind="crowd")
        return Found(bare[0][0], end, noun)

    def _acts(self, word: str) -> bool:
        """Whether it is a verb, and so no part of the noun before it."""
        return self._grammar.finite.get(word, ("", ""))[1] == "past"

    def _unit(self, text: str, spans: list[Span]) -> Found | None:
        for _, end in reversed(spans[:2]):
            typed = text[spans[0][0] : end]
            unit = self.look_up(typed)
            if isinstance(unit, Noun) and unit.kind == "unit":
                short = typed.lower() in self._lists["short"]
                unit = (
                    replace(unit, traits={**unit.traits, "short": typed})
                    if short
                    else self._as_typed(unit, typed)
                )
                return Found(spans[0][0], end, unit)
        return None

    def _as_typed(self, noun: Noun, typed: str) -> Noun:
        """A tutor who types "candies" is not answered with "sweets"."""
        if typed.lower() in (noun.word.lower(), self.language.noun(noun, "").lower(), *self._lists["short"]):
            return noun
        return replace(self.language.guess(typed, noun.kind), concept=noun.concept)

    def listed(self, text: str) -> Iterator[Found]:
        for each in super().listed(text):
            if not isinstance(each.what, Noun):
                yield each
            elif text[each.start : each.end] in self._grammar.finite and _NUMBER_NEXT.match(text, each.end):
                continue  # the verb of "packs 6 rolls"
            elif len(typed := text[each.start : each.end]) > 1 and typed.lower() not in self._lists["stops"]:
                yield replace(each, what=self._as_typed(each.what, typed))


FINDER = EnglishFinder(LANGUAGE)
