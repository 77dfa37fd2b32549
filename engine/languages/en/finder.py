"""Who and what an English opening speaks of."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import dropwhile, takewhile

from engine.languages.en import LANGUAGE
from engine.languages.finding import Finder, Found, Span, gendered
from engine.languages.language import Noun, Person
from engine.languages.tagging import tag

_NAME = r"[A-Z][a-z]+"
_CLAUSE = re.compile(r"(?P<subject>(?:[^.,\s]|(?<![.,]) )+?) (?P<verb>[a-z]+)(?P<particle> up| off| out)? $")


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

    def people(self, text: str) -> Iterator[Found]:
        found = [each for match in self._person.finditer(text) if (each := self._mention(match, text))]
        pronouns = re.findall(r"\b(?:he|him|his|she|her)\b", text, re.IGNORECASE)
        yield from gendered(found, set(map(self.gender, pronouns)))

    def _mention(self, match: re.Match[str], text: str) -> Found | None:
        phrase, lead = match[0].removesuffix("'s"), match["lead"] or ""
        if match["name"]:
            known = self.look_up(phrase)
            if isinstance(known, Person):
                return Found(*match.span(), known)
            before, after = text[: match.start()].split(), text[match.end() :].split()
            acts = phrase != match[0] or (after and (after[0] == "and" or tag(after[0], "en") == "VERB"))
            placed = before and tag(before[-1].lower(), "en") in ("ADP", "DET") and before[-1] != "than"
            named = not known and tag(phrase, "en") == "NAME" and not phrase.endswith("day")
            is_name = named and not placed and (acts or before[-1:] in (["than"], ["and"], ["gave"]))
            return Found(*match.span(), Person(phrase, "")) if is_name else None
        gender = self.gender(match["title"] or match["role"])
        if not (match["title"] or lead or phrase.istitle()):
            return None
        if lead.lower() in ("a", "an", "the"):
            phrase = "the " + match["role"].lower()
        elif lead and not lead.endswith("'s"):
            phrase = phrase[0].lower() + phrase[1:]
        return Found(*match.span(), Person(phrase, gender), role=True)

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
        money = (each.start for each in found if each.number == numbers[0])
        clause = _CLAUSE.search(text[: min(numbers[0][0], *money, len(text))])
        if not clause or clause["verb"] not in self._verbs:
            return
        base, tense = self._verbs[clause["verb"]]
        particle = clause["particle"] or ""
        tags = (tense, "state" if base in self._lists["states"] else "event")
        yield Noun("", "verb", clause["verb"] + particle, {"base": base + particle, "tags": tags})
        subject = re.fullmatch(
            r"(?i:an?|the|one|our) ((?:[a-z]+ )?[a-z]*[^s\W]|[a-z]+[su]s)", clause["subject"].strip()
        )
        if subject and not set(subject[1].split()) & set(self._lists["stops"]):
            words = dropwhile(self._lists["modifiers"].__contains__, subject[1].split())
            yield Noun("", "agent", " ".join(words))

    @cached_property
    def _verbs(self) -> dict[str, tuple[str, str]]:
        """Each finite form, with its base and tense."""
        found = {}
        for base, _, past in (entry.partition(":") for entry in self._lists["verbs"]):
            stem = re.sub(r"(?<=[^aeiou])y$", "ie", base)
            present = "has" if base == "have" else stem + ("es" if re.search("(s|sh|ch|x|o)$", stem) else "s")
            found[present], found[past or stem.removesuffix("e") + "ed"] = (base, "present"), (base, "past")
        return found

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
        after = re.compile(r" (\w+)").match(text, number[1])
        if after and (concept := self.words["after"].get(after[1].lower())):
            traits = {**nouns[concept].traits, "written": "{} " + nouns[concept].traits["plural"]}
            return Found(*after.span(1), replace(nouns[concept], traits=traits), number=number)
        return None

    def _phrase(self, text: str, start: int, kind: str) -> Found | None:
        """The noun that comes next, less the adjectives before it."""
        lists, run = self._lists, re.compile(r"(?:[ -]?[A-Za-z]+){1,5}").match(text, start)
        spans = [span for span in self.spans(text) if run and start <= span[0] < run.end()]
        spans = list(takewhile(lambda span: text[slice(*span)].lower() not in lists["stops"], spans))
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
                if re.search("[^su]s$", word) or word in lists["irregular"]
            )
            count = next(plurals, 0)
        if not count:
            return None
        end = bare[count - 1][1]
        for first, _ in spans[: len(spans) - len(bare) + 1]:  # "green grams" is a noun whole
            known = self.look_up(text[first:end])
            if isinstance(known, Noun) and (kind == "thing" or known.kind == kind):
                return Found(first, end, self._as_typed(known, text[first:end]))
        head = self.look_up(words[count - 1])
        if isinstance(head, Noun) and head.kind in ("animal", "crowd") and kind == "thing":
            kind = head.kind
        elif kind == "thing" and words[count - 1].removesuffix("s") in lists["roles"]:
            kind = "crowd"
        return Found(bare[0][0], end, self.language.guess(text[bare[0][0] : end], kind))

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
            elif len(typed := text[each.start : each.end]) > 1 and typed.lower() not in self._lists["stops"]:
                yield replace(each, what=self._as_typed(each.what, typed))


FINDER = EnglishFinder(LANGUAGE)
