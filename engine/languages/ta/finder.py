"""Who and what a Tamil opening speaks of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.languages.finding import Found, Sketch, Span
from engine.languages.language import Noun, Person
from engine.languages.ta import LANGUAGE
from engine.languages.ta.clauses import clauses, outline
from engine.languages.ta.counting import NEUTER, OBLIQUE, PERSONAL, NounFinder, readings
from engine.languages.ta.echoing import Echo
from engine.languages.ta.endings import plain_forms

_GENDERS = {"ன": "boy", "ள": "girl", "ர": "elder"}
_BARE_END = re.compile("(?<!ி)(?<!ுட)[னல]்$|(?<!ு)ம்$|[ரஷஸஜயவதக]்$")
_BOUGHT = re.compile(r"(?<![கசதப]் )(?<!\S)(\S+)கள[்ை](?= வாங்க)")
_NAME_LIKE = re.compile("(?:(?<![ிீே])ன்|ா|[ஷஜஸ]்)$")


class TamilFinder(NounFinder):
    def _echo(self, found: Sequence[Found]) -> Echo:
        people = (each.what for each in found if isinstance(each.what, Person))
        return Echo(self.words["echoes"], next(people, None))

    def echoes(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Iterator[Noun]:
        return self._echo(found).read(clauses(text, found, numbers))

    def scene(self, text: str, found: Sequence[Found]) -> Iterator[Noun]:
        several = (each for each in found if "கள" in text[each.start : each.end])
        for each in several:
            if isinstance(each.what, Noun) and each.what.kind in ("thing", "animal"):
                return self._echo(found).scene(f"{text[: each.start]}&{text[each.end :]}", each.what)
        if (bought := _BOUGHT.search(text)) and not self.look_up(bought[0]):
            named = LANGUAGE.guess(f"{bought[1]}கள்", "thing")
            return self._echo(found).scene(text.replace(bought[0], "&", 1), named)
        return self._echo(found).scene(text, None)

    def sketch(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Sketch:
        echoes = self.echoes(text, found, numbers) if numbers else self.scene(text, found)
        tags = (tag for noun in echoes for tag in noun.traits.get("tags", ()))
        nouns = {each.what.word: each.what.kind for each in found if isinstance(each.what, Noun)}
        kinds = list(nouns.values())
        alone = (f"one_{kind}" for kind in ("thing", "stuff") if kinds.count(kind) == 1)
        return Sketch(outline(text, found, numbers), frozenset([*tags, *alone]))

    def people(self, text: str) -> Iterator[Found]:
        found: list[Found] = []
        told: dict[str, str] = {}
        spans = self.spans(text)
        subject = ""
        for at, (start, end) in enumerate(spans):
            word, before = text[start:end], text[slice(*spans[at - 1])] if at else ""
            if (verb := PERSONAL.search(word)) and subject and not self._mention(word):
                told.setdefault(subject, _GENDERS[verb[1]])
                continue
            mention = (
                self._mention(word)
                or self._paired(text, spans, at)
                or self._stranger(text, spans, at, bool(subject))
            )
            if word in self._lists["pronouns"] or (mention and mention[0].name in self._lists["pronouns"]):
                if found and isinstance(first := found[0].what, Person) and len({f.what for f in found}) == 1:
                    subject = first.name
                    told.setdefault(subject, _GENDERS[word[2]])
                continue
            if not mention or re.search(r"\d ?$", text[:start]) or before.startswith("ஒவ்வ"):
                continue
            person, case, role = mention
            each = Found(start, end, person, role)
            if found and (whole := self._extended(text, found[-1], each)):
                found.pop()
                each = whole
            elif before in self._lists["titles"]:
                start = spans[at - 1][0]
                each = Found(start, end, Person(text[start : each.start] + person.name, "elder"), True)
            assert isinstance(each.what, Person)
            found.append(each)
            subject = subject if case else each.what.name
        for each in found:
            assert isinstance(each.what, Person)
            yield replace(each, what=Person(each.what.name, told.get(each.what.name, each.what.gender)))

    def _extended(self, text: str, last: Found, new: Found) -> Found | None:
        """One person in two words: ரவியின் அம்மா, ரவி மாமா, விவசாயி ஒருவர், ராமு என்ற விவசாயி."""
        assert isinstance(last.what, Person) and isinstance(new.what, Person)
        typed, between = text[last.start : last.end], text[last.end : new.start].strip()
        if between in self._lists["naming"] or (not between and new.what.name.startswith("ஒருவ")):
            return replace(last, end=new.end, what=Person(last.what.name, new.what.gender))
        cases = {case for plain, case in readings(typed) if plain == last.what.name}
        plain = text[new.start : new.end] == new.what.name or new.what.name in self._lists["kin"]
        bare = "" in cases and last.role != new.role and plain
        if between or not (bare or ("gen" in cases and new.role)):
            return None
        gender = new.what.gender if new.role else last.what.gender
        return Found(last.start, new.end, Person(f"{typed} {new.what.name}", gender), True)

    def _paired(self, text: str, spans: list[Span], at: int) -> tuple[Person, str, bool] | None:
        """One of two names that open the text, as in மாலாவும் கலாவும்."""
        joined = (
            [p for p, case in plain_forms(text[slice(*span)], True) if case == "um"] for span in spans[:2]
        )
        names = [each[0] for each in joined if each and not self.look_up(each[0])]
        if at > 1 or len(names) < 2 or re.search("(?:க்|ற்)கும்|ிலும்|ிடமும்|களும்", text[: spans[1][1]]):
            return None
        return Person(names[at], "elder"), "um", False

    def _stranger(
        self, text: str, spans: list[Span], at: int, acted: bool
    ) -> tuple[Person, str, bool] | None:
        """A name that no list has: someone who has something, or the subject of a personal verb."""
        words = [text[slice(*span)] for span in spans]
        word, (start, end) = words[at], spans[at]
        if self._stops(word) or word in self._lists["titles"] + self._lists["pronouns"] or "கள" in word:
            return None
        if NEUTER.search(word) and word.endswith(("ன", "து")) and len(word) > 6:
            return None
        if owner := next((plain for plain, case in plain_forms(word, True) if case == "has"), None):
            return Person(owner, "elder"), "has", at > 0 and words[at - 1] in ("ஒரு", "ஓர்")
        following = words[at + 1] if at + 1 < len(words) else ""
        if following.startswith(("வயது", "வயத")) or (following == "உயரம்" and not at):
            owners = [plain for plain, case in plain_forms(word, True) if case in ("gen", "dat")]
            if owners and not self.look_up(word):
                return Person(owners[0], "elder"), "gen", False
        leading = re.split(r"\.\s", text[:start])[-1]
        rest = re.split(r"(?<=[ஂ-ௗ]{3})\.", text[end:])[0]
        verb = rest.split()[-1] if rest.split() else ""
        if not at and (word.endswith("ி") or _NAME_LIKE.search(word)) and not self.look_up(word):
            kin = self._mention(following)
            if kin and kin[0].name in self._lists["kin"]:
                return Person(word, "elder"), "", False
        named = _NAME_LIKE.search(word) and (not verb or verb.endswith(("ி", "ு", "ை")))
        unfinished = not at and not NEUTER.search(verb) and (named or re.match(r" (?:\d|தன)", rest))
        if (
            acted
            or not (PERSONAL.search(verb) or unfinished)
            or re.search(r"\d|(?:ஒரு|ஓர்|ஒவ்வொரு|தன்|தனது|கடந்த) $", leading)
            or (OBLIQUE.search(word) and not _BARE_END.search(word))
            or word in self.words["before"]
            or self.look_up(word)
            or any((each := self._mention(other)) and not each[1] for other in rest.split())
        ):
            return None
        return Person(word, "elder"), "", False


FINDER = TamilFinder(LANGUAGE)
