"""Who and what a Sinhala opening speaks of. A noun stands before its number, so the finder reads leftwards."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

import regex

from engine.languages.finding import Finder, Found, Span, gendered
from engine.languages.language import Noun, Person
from engine.languages.si import ANIMATE_KINDS, LANGUAGE
from engine.languages.si.declension import HAL
from engine.languages.si.numerals import LETTER
from engine.languages.tagging import tag

_CASE = regex.compile(r"(?:ට|ගේ|ගෙන්|ත්|යි)$")
_SOME_MAN = regex.compile(r"ෙක(?:්|ු|ුට|ුගේ|ුගෙන්)$")  # ගොවියෙක් is later ගොවියා
_SOME_WOMAN = regex.compile(r"ක(?:්|ට|ගේ|ගෙන්)?$")
OWNER = ("ගේ", "ගෙන්")


class MentionFinder(Finder):
    @cached_property
    def _lists(self) -> Mapping[str, tuple[str, ...]]:
        return {name: tuple(words.split()) for name, words in self.words.items() if isinstance(words, str)}

    @cached_property
    def _names(self) -> Mapping[str, Person]:
        listed = self.words["names"].items()
        return {name: Person(name, gender) for gender, names in listed for name in names.split()}

    def people(self, text: str) -> Iterator[Found]:
        spans, lists = self.spans(text), self._lists
        words = [text[slice(*span)] for span in spans]
        found: list[Found] = []
        for at, (span, word) in enumerate(zip(spans, words, strict=True)):
            before = words[at - 1] if at and text[spans[at - 1][1] : span[0]] == " " else ""
            if role := self._role(word):
                joined = bool(found) and found[-1].end == span[0] - 1
                if joined and before.endswith("ගේ"):
                    span, role = (found.pop().start, span[1]), replace(role, name=f"{before} {role.name}")
                elif role.name in lists["titles"] and (joined or self._may_be_name(before)):
                    found = found[:-1] if joined else found
                    span, role = (spans[at - 1][0], span[1]), replace(role, name=f"{before} {role.name}")
                found.append(Found(*span, role, role=True))
            elif name := self._name(word, "".join(words[at + 1 : at + 2]), found):
                found.append(Found(*span, name))
        signs = self._signs(text, words)
        if subject := self._subject(text, spans, found, bool(signs)):
            again = [
                Found(*s, subject) for s, w in zip(spans, words, strict=True) if subject.name in _stems(w)
            ]
            found = again + [each for each in found if each.what != subject]
        yield from map(self._by_ending, gendered(_subject_first(text, found), signs))

    def _by_ending(self, someone: Found) -> Found:
        """Where nothing else tells a name's gender, its last syllable may."""
        if isinstance(person := someone.what, Person) and not person.gender:
            for gender, endings in self.words["name_endings"].items():
                if person.name.endswith(tuple(endings)):
                    return replace(someone, what=replace(person, gender=gender))
        return someone

    def _role(self, word: str) -> Person | None:
        if word in self._lists["pronouns"] or word.startswith(self._lists["people_counter"]):
            return None
        for stem in (*_stems(word), _SOME_WOMAN.sub("", word), _SOME_MAN.sub("ා", word)):
            if gender := self.gender(stem):
                return Person(stem, gender)
        known = self.look_up(word)
        animal = word.startswith(self._lists["animals"]) or (
            isinstance(known, Noun) and known.kind != "crowd"
        )
        some = _SOME_MAN.search(word) and not animal and "දෙනෙක" not in word
        return Person(_SOME_MAN.sub("ා", word), "boy") if some else None

    def _name(self, word: str, following: str, found: list[Found]) -> Person | None:
        met = {each.what.name: each.what for each in found if isinstance(each.what, Person)}
        if word in self._lists["nouns"] or word.startswith(self._lists["people_counter"][0] + "ා"):
            return None
        for stem in _stems(word):
            if isinstance(known := met.get(stem) or self._names.get(stem) or self.look_up(stem), Person):
                return known
        if following in self._lists["holding"] and self._may_be_name(word, cased=True):
            return Person(word, "")
        stem = _CASE.sub("", word)
        told = word.endswith(OWNER) or (word.endswith("ට") and stem.endswith(("ා", "ි", "ී", "ු", HAL)))
        free = told and not stem.endswith(("න්", "කු")) and word not in self._lists["stops"]
        return Person(stem, "") if free and not self.gender(word) and self._may_be_name(stem) else None

    def _may_be_name(self, word: str, cased: bool = False) -> bool:
        if len(word) < 3 or self.look_up(word) or self.gender(word) or word in self._lists["compounds"]:
            return False
        return self._free(word) and (not word.endswith(("ය", "ව")) if cased else self._plain(word))

    def _subject(self, text: str, spans: list[Span], found: list[Found], acts: bool) -> Person | None:
        """An unknown first word names someone if a verb agrees with it, or if its object comes next."""
        ahead = [span for span in spans if not regex.search(r"\d", text[: span[0]])][:-1]
        words = [text[slice(*span)] for span in ahead]
        at = next((at for at, word in enumerate(words) if self._free(word)), len(words))
        if at + 1 > len(words) or any(each.start <= ahead[-1][0] for each in found):
            return None
        after = self.look_up(following := text[slice(*spans[at + 1])])
        takes = (
            isinstance(after, Noun) and after.word == following and after.kind not in ("unit", "container")
        )
        like = words[at].endswith(tuple(self.words["name_endings"]["girl"])) and following.endswith(
            ("ට", "ෙන්")
        )
        told = acts or takes or like or following in (*self._lists["modifiers"], *self._lists["reflexives"])
        return Person(words[at], "") if told and self._may_be_name(words[at]) else None

    def _signs(self, text: str, words: list[str]) -> set[str]:
        signs = {self.gender(word) for word in words if word in self._lists["pronouns"]}
        text = regex.sub(self.either("impersonal"), "", text)
        verbs = self.words["verbs"].items()
        return signs | {g for g, ends in verbs if regex.search(rf"(?:{'|'.join(ends)}) ?(?:[.,]|$)", text)}

    def _free(self, word: str) -> bool:
        return not any(word in self._lists[name] for name in ("stops", "modifiers", "holding", "pronouns"))

    def _plain(self, word: str) -> bool:
        """Whether it can be a noun with no case ending."""
        known = self.look_up(word)
        if word in self._lists["nouns"] or (isinstance(known, Noun) and known.word == word):
            return self._free(word)
        nobody = not isinstance(known, Person) and word not in self._names and not self._role(word)
        return nobody and self._free(word) and not word.endswith(self._lists["cases"])

    def counted(self, text: str, number: Span) -> Iterator[Found]:
        nouns, lists = self.language.nouns, self._lists
        for sign, concept in self.words["money"].items():
            if found := regex.search(rf"(?<!{LETTER}|\w)({regex.escape(sign)}) ?$", text[: number[0]]):
                yield Found(*found.span(1), _written(nouns[concept], "sign", found[0]), number=number)
                return
        run = self._run(text, number[0])
        short = regex.compile(r" ?([A-Za-z]+)").match(text, number[1])
        if short and (concept := self.words["short"].get(short[1].lower())):
            head: Found | None = Found(*short.span(1), _written(nouns[concept], "short", short[1]))
        else:
            living = text[number[1] :].lstrip().removeprefix("ක් ").startswith(lists["people_counter"])
            head = self._phrase(text, run, "crowd" if living else "thing")
        if not head or not isinstance(head.what, Noun) or text[number[1] - 1 : number[1]] == "%":
            return
        kind = "thing" if head.what.concept in lists["unmeasured"] else head.what.kind
        yield replace(head, what=_with_counter(replace(head.what, kind=kind)), number=number)
        rest = [span for span in run if span[1] < head.start]
        if head.what.concept in lists["measures"]:
            yield from filter(None, [self._phrase(text, rest, "stuff", sure=False)])
        elif head.what.kind == "container":
            yield from filter(None, [self._phrase(text, rest, "thing", sure=False)])

    def _run(self, text: str, end: int) -> list[Span]:
        """The words that stand before `end`, back to the last mark or number."""
        start = len(regex.sub(rf"(?:{LETTER}| )*$", "", text[:end]))
        spans = [span for span in self.spans(text[:end]) if span[0] > start or not span[0]]
        return [s for s in spans if s[0] >= start and text[slice(*s)] not in self._lists["between"]]

    def _phrase(self, text: str, run: list[Span], kind: str, sure: bool = True) -> Found | None:
        """The noun that ends the run, whole. Unless it is `sure` to be there, a first word may be a name."""
        lists, words = self._lists, [text[slice(*span)] for span in run]
        if not run or words[-1] in lists["no_noun"]:
            return None
        end = run[-1][1]
        known, at = self._longest(text, run)
        counter = words[-1] in self.language.lexicon["counters"]
        if counter and (not known or at == len(run) - 1):
            if len(run) < 2 or not (inner := self._phrase(text, run[:-1], kind)):
                alone = sure and words[-1] in lists["lone_counters"]
                return Found(*run[-1], self.language.guess(words[-1], kind)) if alone else None
            return Found(inner.start, end, self.language.guess(text[inner.start : end], kind))
        if known and known.kind in ("unit", "currency", "container"):
            return Found(run[at][0], end, self._as_typed(known, text[run[at][0] : end])) if sure else None
        if not known:
            unlikely = tag(words[-1], "si") != "NOUN" or not run[-1][0]
            if not self._plain(words[-1]) or (unlikely and not sure):
                return None
            if kind == "crowd" and not self._may_live(words[-1]):
                return None
            if kind == "crowd" or words[-1].endswith(lists["living"]):
                kind = "animal" if words[-1].startswith(lists["animals"]) else "crowd"
        elif known.kind in ANIMATE_KINDS and kind != "stuff":
            kind = known.kind
        measure = 0 < at == len(run) - 1 and words[-1] in lists["sets"] and self._plain(words[at - 1])
        measure = measure and not words[at - 1].endswith(lists["living"])
        joined = measure or (at and self._joins(*reversed(words[:at][-2:])))
        first = run[at - 1][0] if joined else run[at][0]
        if known and first == run[at][0] and (known.kind == kind or (kind == "thing" and not sure)):
            return Found(first, end, self._as_typed(known, text[first:end]))
        typed = text[first:end]
        if kind in ANIMATE_KINDS:
            typed = typed.removesuffix(words[-1]) + self.words["obliques"].get(words[-1], words[-1])
        return Found(first, end, self.language.guess(typed, kind))

    def _may_live(self, word: str) -> bool:
        """Whether it can be a plural of living beings. පැමිණි, "who came", cannot."""
        lists = self._lists
        listed = word in self.words["obliques"] or word.startswith(lists["animals"])
        return listed or word.endswith((*lists["living"], "න්", "ෝ", "ු"))

    def _longest(self, text: str, run: list[Span]) -> tuple[Noun | None, int]:
        """The lexicon's noun that ends the run in a plural form, and the place of its first word."""
        for at in range(max(len(run) - 4, 0), len(run)):
            typed = text[run[at][0] : run[-1][1]]
            if isinstance(known := self.look_up(typed), Noun) and self._free(typed):
                plural = {known.word, *known.traits.get("also", ())}
                plural |= {self.language.noun(known, form) for form in ("items", "subj")}
                if typed.replace("\u200d", "") in {word.replace("\u200d", "") for word in plural}:
                    return known, at
        return None, len(run) - 1

    def _joins(self, word: str, before: str = "") -> bool:
        """Whether it begins a compound. An unknown word does so only where no name would stand."""
        known = self.look_up(word)
        listed = isinstance(known, Noun) and known.kind in ("thing", "stuff") and known.word == word
        placed = before in self._lists["holding"] or (self._free(before) and before.endswith(("ක", "ේ")))
        new = placed and not known and self._plain(word) and tag(word, "si") == "NOUN"
        return word in self._lists["compounds"] or (listed and self._free(word)) or new

    def _as_typed(self, noun: Noun, typed: str) -> Noun:
        """A tutor who types විනාඩි is not answered with මිනිත්තු."""
        if typed not in noun.traits.get("also", ()):
            return noun
        if noun.kind in ("unit", "currency"):
            return replace(noun, word=typed, traits={**noun.traits, "one": self.language.noun(noun, "the")})
        if noun.kind in ANIMATE_KINDS:
            typed = self.words["obliques"].get(typed, typed)
        guessed = self.language.guess(typed, noun.kind)
        amount = {"one": self.words["amounts"][typed]} if typed in self.words["amounts"] else {}
        return replace(guessed, concept=noun.concept, traits={**guessed.traits, **amount})

    def listed(self, text: str) -> Iterator[Found]:
        for concept, pattern in self.words["periods"].items():
            for period in regex.finditer(rf"(?<!{LETTER})(?:{pattern})(?!{LETTER})", text):
                yield Found(*period.span(), self.language.nouns[concept])
        for unit in regex.finditer(self.words["a_kilo"], text):
            yield Found(*unit.span(), self.language.nouns["kilogram"])
            yield from filter(None, [self._phrase(text, self._run(text, unit.start()), "stuff")])
        for priced in regex.finditer(rf"({LETTER}+)ක(?= {self.words['price']})", text):
            run = self._run(text, priced.end())
            if run and not any(self.look_up(text[start : priced.end()]) for start, _ in run[-3:]):
                alone = len(run) < 2 or not self._plain(text[slice(*run[-2])])
                start = priced.start() if alone else run[-2][0]
                noun = self.language.guess(text[start : priced.end(1)], "thing")
                one = {} if "counter" in noun.traits else {"one": text[start : priced.end(1)]}
                bare = noun.word + HAL if noun.word.endswith(("ල", "න", "ත", "ස")) else noun.word
                yield Found(start, priced.end(), Noun("", "thing", bare, {**noun.traits, **one}))
        for each in super().listed(text):
            if self._free(typed := text[each.start : each.end]):
                yield (
                    replace(each, what=self._as_typed(each.what, typed))
                    if isinstance(each.what, Noun)
                    else each
                )


def _subject_first(text: str, people: list[Found]) -> list[Found]:
    """In "for sister's birthday, mother made", only mother is kept."""
    early = [text[each.start : each.end] for each in people if not regex.search(r"[\d.]", text[: each.start])]
    if len(early) > 1 and early[0].endswith(OWNER) and not _CASE.search(early[1]):
        return people[1:]
    return people


def _with_counter(noun: Noun) -> Noun:
    """Its counter becomes part of its name, so that an answer can be "අඹ ගෙඩි ගණන 5කි" and a unit's "මීටර් 5කි"."""
    if "counter" not in noun.traits:
        return noun
    traits = {name: trait for name, trait in noun.traits.items() if name != "counter"}
    return replace(
        noun, word=LANGUAGE.noun(noun, "items"), traits=traits | {"one": LANGUAGE.noun(noun, "the")}
    )


def _stems(word: str) -> tuple[str, ...]:
    """The word, and what is left without a case ending. නිමලුත් is නිමල් and ත්."""
    stem = _CASE.sub("", word)
    return word, stem, regex.sub("ු$", HAL, stem)


def _written(noun: Noun, trait: str, typed: str) -> Noun:
    return replace(noun, traits={**noun.traits, trait: typed})
