"""The clauses of an English opening: who does what, in which tense, and whether its last sentence is whole."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile
from typing import Any

from engine.languages.finding import Found, Span
from engine.languages.language import Language, Noun, Person

_SENTENCE_END = re.compile(r"(?<!\b[MD]r)(?<!\bMrs)(?<!\b[MR]s)(?<!\bSt)[.?!] +(?=\S)")
_WORD = re.compile(r"[A-Za-z]+(?:'s)?")
_VERB = r"(?P<subject>.+?) (?:also )?(?P<modal>can |could )?(?P<verb>[a-z]+)(?P<particle> up| off| out| down)?"
_CLAUSE = re.compile(_VERB + r"(?: only| exactly| a total of)? ?")
_PLACE_FIRST = re.compile(r"(?i)^(?:in|at|on|for|during|after|before)(?: \S+){1,4}? (?=(?:an?|the|our|my|i|we) )")
_NOUN_PHRASE = re.compile(
    r"(?:(?P<lead>(?i:an?|the|one|each|every|our|my|this)|[A-Z]\w+'s) )?"
    r"(?P<words>(?:[\w-]+ ){0,2}?[\w-]+)(?: (?:of|in|at|from|on) .+)?"
)
_CLASSES = ("states", "gets", "aims", "loses", "places", "feats")


@dataclass(frozen=True)
class Subject:
    kind: str  # person, body (any other single one), plural (with I and we) or there
    name: str  # as a later sentence calls it
    pronoun: str
    noun: Noun | None = None  # what there could be another of
    indefinite: bool = False


@dataclass(frozen=True)
class Clause:
    subject: Subject
    forms: Mapping[str, str]  # base; one and they, its finite forms; does and do, their auxiliaries
    tense: str
    classes: frozenset[str] = frozenset()  # the lists in resources/finders that hold its verb

    @property
    def finite(self) -> str:
        return self.forms["they" if self.subject.kind in ("plural", "there") else "one"]

    @property
    def phrases(self) -> dict[str, str]:
        """With its subject: "did she buy", "Mala bought" and "she bought"."""
        who, finite = self.subject, self.finite
        helper = self.forms["do" if who.kind == "plural" else "does"]
        ask = f"{finite} there" if who.kind == "there" else f"{helper} {who.pronoun} {self.forms['base']}"
        first = f"the first {who.noun.word}" if who.noun and who.indefinite else who.name
        return {
            **self.forms,
            "ask": ask,
            "say": f"{who.name} {finite}",
            "on": f"{who.pronoun} {finite}",
            "name": who.name,
            "first": first,
        }


def sentences(text: str) -> list[Span]:
    starts = [0, *(found.end() for found in _SENTENCE_END.finditer(text))]
    return list(zip(starts, [*starts[1:], len(text)], strict=True))


class Grammar:
    def __init__(self, language: Language, words: Mapping[str, Any], lists: Mapping[str, list[str]]) -> None:
        self.language, self.lists = language, lists
        self.time = re.compile(rf"(?i)\b(?:{words['time']})\b")

    @cached_property
    def verbs(self) -> dict[str, tuple[str, str]]:
        """Each base, with its present singular and its past."""
        found = {}
        for base, _, past in (entry.partition(":") for entry in self.lists["verbs"]):
            stem = re.sub(r"(?<=[^aeiou])y$", "ie", base)
            present = "has" if base == "have" else stem + ("es" if re.search("(s|sh|ch|x|o)$", stem) else "s")
            found[base] = present, past or stem.removesuffix("e") + "ed"
        return found

    @cached_property
    def finite(self) -> dict[str, tuple[str, str]]:
        """Each form that is surely finite, with its base and tense."""
        found = {word: ("be", tense) for tense in ("past", "present") for word in self.lists[tense]}
        for base, (present, past) in self.verbs.items():
            found[present], found[past] = (base, "present"), (base, "past")
        return found

    def base_of(self, word: str) -> str:
        """Of any form, with -ing too."""
        stem = word.removesuffix("ing")
        guesses = (self.finite.get(word, ("",))[0], stem + "e" * (stem != word), stem, stem[:-1] * (stem != word))
        return next((guess for guess in guesses if guess in self.verbs), "")

    def clause(self, text: str, end: int, found: Sequence[Found]) -> Clause | None:
        """The clause whose verb stands just before `end`."""
        start = max(start for start, _ in sentences(text) if start <= end)
        if there := re.search(r"(?i)\bthere (are|were) (?:only )?$", text[start:end]):
            return self.existence(there[1].lower())
        parts = _CLAUSE.fullmatch(text, start, end)
        subject = parts and self.subject(text, parts.span("subject"), found)
        if not parts or not subject:
            return None
        verb, particle, modal = parts["verb"], parts["particle"] or "", parts["modal"]
        plain = verb in self.verbs and (modal or (subject.kind == "plural" and verb not in self.finite))
        base, tense = (verb, "present") if plain or verb == "cost" * (subject.kind == "plural") else self.finite.get(verb, ("", ""))
        if base not in self.verbs:
            return None
        clause = self.told(subject, base, "past" if modal == "could " else tense, particle, verb * (tense == "past"))
        if modal:
            forms = dict.fromkeys(("one", "they"), modal + base) | dict.fromkeys(("does", "do"), modal.strip())
            return replace(clause, forms={"base": base, **forms}, classes=frozenset({"states"}))
        return clause

    def existence(self, verb: str) -> Clause:
        forms = dict.fromkeys(("base", "one", "they", "does", "do"), verb)
        return Clause(Subject("there", "there", "there"), forms, self.finite[verb][1])

    def told(self, subject: Subject, base: str, tense: str, particle: str = "", past: str = "") -> Clause:
        present, past = self.verbs[base][0], past or self.verbs[base][1]
        one, they, does, do = (past, past, "did", "did") if tense == "past" else (present, base, "does", "do")
        forms = {"base": base + particle, "one": one + particle, "they": they + particle, "does": does, "do": do}
        return Clause(subject, forms, tense, frozenset(name for name in _CLASSES if base in self.lists[name]))

    def subject(self, text: str, span: Span, found: Sequence[Found]) -> Subject | None:
        people = [each for each in found if isinstance(each.what, Person)]
        within = [each for each in people if span[0] <= each.start and each.end <= span[1]]
        phrase = text[slice(*span)].rpartition(", ")[2]
        if lead := self.time.match(phrase) or re.match(r"(?i)if|then", phrase):
            phrase = phrase[lead.end() :].lstrip() if phrase[lead.end() :][:1] == " " else phrase
        phrase = _PLACE_FIRST.sub("", phrase)
        if within and within[-1].end == span[1]:
            return self._person(text, within, people)
        if phrase.lower() in ("i", "we", "they", "you"):
            word = "I" if phrase.lower() == "i" else phrase.lower()
            return Subject("plural", word, word)
        return self._thing(phrase)

    def _person(self, text: str, within: Sequence[Found], people: Sequence[Found]) -> Subject | None:
        before = text[: within[-1].start]
        if len(within) > 1 and before.endswith(" and "):
            return Subject("plural", "they", "they")
        if re.search(r"\b(of|with|and) $|\w (at|in|from) ([A-Z]\w+ )?$", before):
            return None
        who = within[-1].what
        assert isinstance(who, Person)
        alone = who.gender and all(each.what == who for each in people)
        indefinite = bool(re.match(r"(?i)an? ", text[within[-1].start :]))
        noun = self._noun(who.name.removeprefix("the ")) if indefinite else None
        return Subject("person", who.name, self.language.pronoun(who, "") if alone else who.name, noun, indefinite)

    def _thing(self, phrase: str) -> Subject | None:
        parts = _NOUN_PHRASE.fullmatch(phrase)
        if not parts:
            return None
        lead, words = parts["lead"] or "", parts["words"].split()
        if {word.lower() for word in words} & {*self.lists["stops"], *self.lists["unfinished"], *self.lists["counts"]}:
            return None
        words = list(dropwhile(self.lists["modifiers"].__contains__, words[:-1])) + words[-1:]
        plural = bool(re.search("[^su']s$", words[-1])) or words[-1].lower() in self.lists["plurals"]
        kind, named = "plural" if plural else "body", " ".join(words)
        if not lead:  # Class 3B, Oak School
            if plural or words[0][0].isdigit():
                return Subject(kind, "they", "they") if plural and not words[0][0].isdigit() else None
            return Subject(kind, phrase, phrase) if phrase[0].isupper() and len(words) > 1 else None
        kept = lead if lead.endswith("'s") else lead.lower() if lead.lower() in ("our", "my") else "the"
        indefinite = lead.lower() in ("a", "an", "one", "each", "every")
        name = f"{kept} {named}"
        noun = None if plural or not named.islower() else self._noun(named)
        return Subject(kind, name, "they" if plural else name, noun, indefinite)

    def _noun(self, word: str) -> Noun:
        return replace(self.language.guess(word, "thing"), kind="agent")

    def tense(self, text: str, span: Span, found: Sequence[Found]) -> str:
        """Of a sentence's first finite verb, or "" if it has none."""
        before = ""
        for word in _WORD.finditer(text, *span):
            taken = any(each.number and each.start <= word.start() < each.end for each in found)
            lower = word[0].lower()
            if not taken and before and before not in (*self.lists["determiners"], "of", "to", "for"):
                if lower in self.finite:
                    return self.finite[lower][1]
                if re.search("..[^e]ed$", lower):
                    return "past"
                if lower in self.verbs and (before in ("i", "we", "they", *self.lists["plurals"]) or before[-1] == "s"):
                    return "present"
            before = lower
        return ""

    def dangles(self, text: str, found: Sequence[Found]) -> bool:
        """Whether the last sentence needs more words before it can end."""
        text = text.rstrip()
        if not text or text[-1] in ".?!,":
            return False
        if not self.tense(text, sentences(text)[-1], found):
            return True
        *_, before, last = ["", *text.lower().split()]
        if ending := next((each for each in found if each.end == len(text)), None):
            opens = text[: ending.start].rstrip().lower().endswith((" and", " but", ",", " then", " while"))
            return isinstance(ending.what, Person) and opens
        if last == "each":
            return before not in ("in", "on", "at") and not any(getattr(each.what, "kind", "") == "currency" for each in found)
        if last in ("on", "in") and before in ("got", "get", "gets", "came", "come"):
            return False
        if before in ("were", "are") and self.finite.get(last, ("", ""))[1] == "past":  # "5 were sold"
            return False
        if last in self.lists["whole_verbs"] and before == "them":
            return False
        after_noun = any(each.number and each.end == len(text) - len(last) - 1 for each in found)
        return (
            last in (*self.lists["unfinished"], *self.lists["determiners"])
            or (last in self.lists["modifiers"] and last not in ("long", "tall", "old", "more", "full"))
            or (last in self.finite and last != "left" and before not in (*self.lists["determiners"], "of", "for"))
            or (after_noun and last.endswith("ing"))
        )
