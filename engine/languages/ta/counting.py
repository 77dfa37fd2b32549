"""Find the nouns of a Tamil opening, and what each number counts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from engine.languages.finding import Finder, Found, Span
from engine.languages.language import Noun, Person
from engine.languages.ta import LANGUAGE
from engine.languages.ta.clauses import undoubled
from engine.languages.ta.endings import plain_forms, plural, singular

_JOINT = re.compile(r"([கசதப])்\s*(?=\1)|\s")
PERSONAL = re.compile("(?:[தடறன]|க்க)ா([னளர])்$")
NEUTER = re.compile("(?:[தளறடனய]து|[தளறட]ன|க்கும்|ல்லும்|னர்|ார்கள்|ேன்|ோம்)$")
OBLIQUE = re.compile("(?:ில்|ிலும்|க்கு|ற்கு|ன்று|ருந்து|ாக|ுடன்|ின்|ும்|ுள்ள|கள்|களை|யை|த்தை|கிழமை|ந்த|ான|்)$")
_PLACES = {"loc", "locum", "out", "dat"}
_PRICED = re.compile("(?:ஒரு|ஓர்) (?!.*(?:ஒரு|ஓர்) )((?:[ஂ-ௗ]+ ){0,2}?[ஂ-ௗ]+)(?: விலை|(?<=ை)(?:[கசதப]்)?) $")
_PRICED_MEASURE = re.compile("ஒரு ((?:கிலோ|லிட்டர்|லீற்றர்|மீட்டர்)(?: [ஂ-ௗ]+){1,2}) $")
_CALLING = re.compile("(?:ஞர்|ாளர்|காரர்|ியர்|பவர்|வாசி)கள")
_PEOPLE_DO = re.compile("கள்(?: [ஂ-ௗ]+){1,2}னர்")
_COUNTABLE = ("thing", "animal", "crowd", "container", "unit", "currency")


def _squashed(phrase: str) -> str:
    """The same whether a compound is typed apart, joined or with its doubled consonant."""
    return _JOINT.sub("", phrase)


def readings(form: str) -> list[tuple[str, str]]:
    return [each for word in dict.fromkeys((form, undoubled(form))) for each in plain_forms(word)]


class NounFinder(Finder):
    @cached_property
    def _lists(self) -> Mapping[str, list[str]]:
        return {name: words.split() for name, words in self.words.items() if isinstance(words, str)}

    @cached_property
    def _names(self) -> Mapping[str, Person]:
        listed = (p for region in LANGUAGE.lexicon["names"] for p in LANGUAGE.people(region))
        others = (
            Person(name, gender) for gender in ("boy", "girl") for name in self._lists[f"{gender}_names"]
        )
        return {p.name: p for p in (*others, *listed)}

    @cached_property
    def _nouns(self) -> Mapping[str, list[Noun]]:
        index: dict[str, list[Noun]] = {}
        for noun in (noun for noun in LANGUAGE.nouns.values() if noun.kind != "setting"):
            for word in sorted(LANGUAGE.spellings(noun)):
                index.setdefault(_squashed(word), []).append(noun)
        for kind in ("crowd", "animal", "stuff", "thing"):
            for word in self._lists[kind]:
                index.setdefault(_squashed(word), []).append(Noun("", kind, word))
        for concept, words in self.words["meaning"].items():
            index |= {
                form: [LANGUAGE.nouns[concept]] for word in words.split() for form in (word, plural(word))
            }
        return index

    def look_up(self, form: str) -> Noun | None:
        return self._known(form, (*_COUNTABLE, "stuff"))

    def _known(self, form: str, kinds: tuple[str, ...]) -> Noun | None:
        """A listed noun in any case, with the tutor's own spelling."""
        for plain, _ in readings(form):
            word = singular(plain)
            listed = self._nouns.get(_squashed(plain)) or self._nouns.get(_squashed(word), [])
            for noun in (noun for noun in listed if noun.kind in kinds):
                if word == "பேர்":
                    return replace(noun, word=word, traits={"plural": word})
                if plain in (noun.word, LANGUAGE.noun(noun, "")):
                    return noun
                return replace(LANGUAGE.guess(plain, noun.kind), concept=noun.concept)
        return None

    def listed(self, text: str) -> Iterator[Found]:
        """A thing that is only the place or time of the story is left out."""
        for each in super().listed(text):
            plains = {case for _, case in readings(text[each.start : each.end])}
            placed = isinstance(each.what, Noun) and each.what.kind == "thing" and plains & _PLACES
            if not placed or (
                isinstance(each.what, Noun) and text.startswith(each.what.word + " ", each.start)
            ):
                yield each

    def _stops(self, word: str) -> bool:
        closed = self._lists["stops"] + self._lists["articles"]
        return word in closed or undoubled(word) in closed

    def _run(self, text: str, start: int) -> list[Span]:
        """The words that may belong to the noun after a number."""
        run = re.compile("(?: *[ஂ-ௗ]+){0,5}").match(text, start)
        spans = [span for span in self.spans(text) if run and start <= span[0] < run.end()]
        kept = list(takewhile(lambda span: not self._ends_phrase(text[slice(*span)]), spans))
        return kept or spans[:2] * bool(spans and self._known(text[slice(*spans[0])], ("unit",)))

    def _ends_phrase(self, word: str) -> bool:
        verb = PERSONAL.search(word) or NEUTER.search(word)
        return self._stops(word) or bool(verb and not self.look_up(word))

    def counted(self, text: str, number: Span) -> Iterator[Found]:
        found = self._signed(text, number) or self._noun(text, self._run(text, number[1]))
        if not found:
            return
        if (
            isinstance(box := found.what, Noun)
            and box.kind == "container"
            and "கள" not in text[found.start : found.end]
        ):
            found = replace(
                found, what=replace(box, traits={**box.traits, "plural": box.word})
            )  # 5 மூட்டை நெல்
        yield replace(found, number=number)
        if isinstance(found.what, Noun) and found.what.kind == "unit" and found.what.concept:
            yield from filter(None, [self._stuff(text, found)])
        elif isinstance(found.what, Noun) and found.what.kind == "currency":
            yield from filter(None, [self._priced(text[: min(found.start, number[0])])])

    def _priced(self, text: str) -> Found | None:
        """What has the price that comes next, as in ஒரு மடிக்கணினியின் விலை."""
        if not (match := _PRICED.search(text) or _PRICED_MEASURE.search(text)):
            return None
        phrase, (start, end) = match[1], match.span(1)
        first, _, rest = phrase.partition(" ")
        measure = self._known(first, ("unit", "container")) if rest else None
        if measure and measure.kind == "unit":
            phrase, start = rest, end - len(rest)
        elif self._known(phrase, ("thing",)) or self._mention(phrase):
            return None
        plain = next((plain for plain, case in readings(phrase) if case in ("gen", "acc")), phrase)
        if measure and measure.kind == "unit":
            noun = self._known(phrase, ("stuff",)) or self._known(phrase, _COUNTABLE)
            stuff = (
                noun
                if noun and noun.kind == "stuff"
                else LANGUAGE.guess(noun.word if noun else plain, "stuff")
            )
            return Found(start, end, stuff)
        if measure:  # ஒரு மூட்டை அரிசி has no plural
            return Found(start, end, Noun("", "thing", plain, {"plural": plain}))
        if rest and (self.look_up(phrase.split()[-1]) or OBLIQUE.search(first)):
            return None
        known = self.look_up(phrase)
        return Found(start, end, LANGUAGE.guess(known.word if known else plain, "thing"))

    def _signed(self, text: str, number: Span) -> Found | None:
        """Money or a unit that is written with a sign."""
        for sign, concept in self.words["before"].items():
            if found := re.search(rf"(?<![\wஂ-ௗ])(?<!\d ){re.escape(sign)} ?$", text[: number[0]]):
                return Found(
                    found.start(), found.start() + len(sign), self._written(concept, found[0] + "{}")
                )
        for sign in sorted(self.words["after"], key=len, reverse=True):
            # A dot that no new sentence follows belongs to the sign.
            after = rf"( ?)({re.escape(sign)})(?![\wஂ-ௗ])(\.(?= (?!அத|அவ|இத|ஒரு)))?"
            if found := re.compile(after, re.IGNORECASE).match(text, number[1]):
                noun = self._written(self.words["after"][sign], "{}" + found[1] + found[2])
                return Found(found.start(2), found.end(2 if sign.isascii() else 0), noun)
        apart = re.compile(" (?:மணி நேர|(?:கிலோ|மில்லி|சென்டி|சதுர) [மலக][ீி])[ஂ-ௗ]+").match(text, number[1])
        unit = apart and self._known(apart[0].strip(), ("unit",))
        return Found(apart.start() + 1, apart.end(), unit) if apart and unit else None

    def _written(self, concept: str, style: str) -> Noun:
        noun = LANGUAGE.nouns[concept]
        return replace(noun, traits={**noun.traits, "written": style})

    def _noun(self, text: str, spans: list[Span]) -> Found | None:
        words = [text[slice(*span)] for span in spans]
        if words and (unit := self._known(words[0], ("unit", "currency"))):
            return Found(*spans[0], unit)
        skipped = len(list(takewhile(self._lists["modifiers"].__contains__, words)))
        head = next((at for at, word in enumerate(words[: skipped + 3]) if "கள" in word[1:]), None)
        if head is not None and head > skipped and self._ends_noun(words[skipped], words[skipped + 1]):
            head = None
        for last in reversed(range(skipped, len(spans))) if head is None else [head]:
            for start, _ in spans[: skipped + 1]:
                if noun := self._known(text[start : spans[last][1]], _COUNTABLE):
                    return Found(start, spans[last][1], noun)
        if head is None:
            return None
        start, end = spans[skipped][0], spans[head][1]
        known = self._known(words[head], ("animal", "crowd"))
        phrase = text[start:end].rpartition("கள")[0] + "கள்"
        kind = known.kind if known else "crowd" if self._are_people(text, (start, end)) else "thing"
        return Found(start, end, LANGUAGE.guess(phrase, kind))

    def _are_people(self, text: str, span: Span) -> bool:
        """Whether an unlisted plural names people, by its suffix or as the subject of a verb for people."""
        before = text[: span[0]].split()[:-1]
        alone = not any(re.search("(கள்|ும்)$", word) or self._mention(word) for word in before)
        return bool(_CALLING.search(text[slice(*span)]) or (alone and _PEOPLE_DO.match(text, span[1] - 3)))

    def _ends_noun(self, word: str, following: str) -> bool:
        """Whether a word is whole before a plural, as in 5 பெட்டி பென்சில்கள் and 5 பேர் பழங்களை."""
        return bool(self._known(word, ("container", "crowd"))) and not self._known(following, ("crowd",))

    def _stuff(self, text: str, unit: Found) -> Found | None:
        assert isinstance(unit.what, Noun)
        spans, measures = self._run(text, unit.end)[:2], tuple(self._lists["measures"])
        if not spans or not re.search("gram|litre|metre", unit.what.concept):
            return None
        if text[: unit.end].endswith("ும்") or text[slice(*spans[0])] == "ஓடும்":
            return None
        for _, end in reversed(spans):
            form = text[spans[0][0] : end]
            if known := self._known(form, ("stuff",)):
                return Found(spans[0][0], end, known)
            first, _, head = form.partition(" ")
            if (known := self._known(head, ("stuff",))) and not first.startswith(measures):
                return Found(spans[0][0], end, LANGUAGE.guess(f"{first} {known.word}", "stuff"))
            if known := self._known(form, ("thing", "animal")):
                return Found(spans[0][0], end, LANGUAGE.guess(known.word, "stuff"))
        word = undoubled(text[slice(*spans[0])])
        if word.startswith(measures) or "metre" in unit.what.concept:
            return None
        if word.endswith(("யை", "த்தை", "களை")):
            word = next(plain for plain, case in plain_forms(word) if case == "acc")
        elif re.search("(?:ில்|ின்|க்கு|ாக)$", word) or self.look_up(word):
            return None
        return Found(*spans[0], LANGUAGE.guess(singular(word), "stuff"))

    def _mention(self, word: str) -> tuple[Person, str, bool] | None:
        """A listed name or a role, its case, and whether it is a role."""
        for plain, case in readings(word):
            if plain in self._names:
                return self._names[plain], case, False
            if plain in self._lists["elder"] or plain.endswith(tuple(self._lists["role_ends"])):
                return Person(plain, "elder"), case, True
            if gender := self.gender(plain):
                return Person(plain, gender), case, True
        for plain, case in plain_forms(word, True):
            if plain in self._lists["names"] or plain[2:].endswith(tuple(self._lists["name_ends"])):
                return Person(plain, "elder"), case, False
        return None
