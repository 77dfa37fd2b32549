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
_HELPERS = {"can": "can", "could": "could", "is": "are", "was": "were", "has": "have"}  # each with its plural
_VERB = (
    r"(?P<subject>.+?) (?:also )?(?:(?P<helper>can|could|is|was|has) (?:already )?"
    r"|(?P<plans>wants|wanted|needs|needed|has|had|plans|planned) to )?"
    r"(?P<verb>[a-z]+)(?P<particle> up| off| out| down| away)?"
)
_CLAUSE = re.compile(_VERB + r"(?: only| exactly| a (?:total|collection|set|flock|herd|pack|box|bag) of)? ?")
_PLACE_FIRST = re.compile(
    r"(?i)^(?:in|at|on|for|during|after|before)(?: \S+){1,4}? (?=(?:an?|the|our|my|i|we) )"
)
_NOUN_PHRASE = re.compile(
    r"(?:(?P<lead>(?i:an?|the|one|each|every|our|my|this)|[A-Z]\w+'s) )?"
    r"(?P<words>(?:[\w-]+ ){0,2}?[\w-]+)(?: (?:of|in|at|from|on|to|for) .+)?"
)
# How a regular past is spelt, each with what its base ends in. The first that matches decides.
_PASTS = (
    (r"(?<=[^aeiou])ied$", "y"),
    (r"([bdgmnpt])\1ed$", r"\1"),
    (
        r"([cs]h|[cnrls]k|ss|x|[aeo][wy]|[nrlpcf]t|[nlr]d|mp|r[nm]|(?:e[ea]|o[oa]|ai)[dklmnprt]|..e[rn])ed$",
        r"\1",
    ),
    (r"([^eo]at|i[sz]|[vcu]|[^n]g|[bcdgkpt]l)ed$", r"\1e"),
)
_NO_PLACE = re.compile(r"(?:took|takes?) \S+ (?:photo|picture|wicket)|(?:gave|gives?) \S+ \w+ of milk")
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

    def _inflected(self, word: str) -> bool:
        return word in self.finite or bool(re.search("..[^e]ed$", word))

    def base_of(self, word: str) -> str:
        """Of any form, with -ing too."""
        stem = word.removesuffix("ing")
        guesses = (
            self.finite.get(word, ("",))[0],
            stem + "e" * (stem != word),
            stem,
            stem[:-1] * (stem != word),
        )
        return next((guess for guess in guesses if guess in self.verbs), "")

    def clause(self, text: str, end: int, found: Sequence[Found]) -> Clause | None:
        """The clause whose verb stands just before `end`."""
        start = max(start for start, _ in sentences(text) if start <= end)
        if there := re.search(r"(?i)\bthere (are|were) (?:only )?$", text[start:end]):
            return self.existence(there[1].lower())
        parts = _CLAUSE.fullmatch(text, start, end)
        if not parts:
            return None
        span = parts.span("subject")
        subject = (
            self.doer(text, span, found)
            if parts["subject"].endswith(" and")
            else self.subject(text, span, found)
        )
        if not subject:
            return None
        verb, particle = parts["verb"], parts["particle"] or ""
        if parts["helper"]:
            return self._helped(subject, parts["helper"], verb, particle)
        if parts["plans"]:
            if verb not in self.verbs or verb in (*self.lists["places"], *self.lists["states"]):
                return None
            tense = "past" if parts["plans"].endswith("d") else "present"
            return replace(self.told(subject, verb, tense, particle), classes=frozenset({"plans", "places"}))
        if subject.kind == "plural" and verb in self.verbs and (verb == "cost" or verb not in self.finite):
            return self.told(subject, verb, "present", particle)
        base, tense = self.finite.get(verb) or (self._regular_base(verb), "past")
        if base in ("", "be"):
            return None
        clause = self.told(subject, base, tense, particle, verb * (tense == "past"))
        return replace(clause, classes=frozenset()) if _NO_PLACE.match(text, parts.start("verb")) else clause

    def _regular_base(self, past: str) -> str:
        """Of a verb that is not listed, or "" where its spelling leaves a doubt."""
        bases = (re.sub(pattern, end, past) for pattern, end in _PASTS)
        base = next((each for each in bases if each != past), "")
        return base if len(base) > 3 and base not in self.lists["unrepeated"] else ""

    def doer(self, text: str, span: Span, found: Sequence[Found]) -> Subject | None:
        """The subject of a stretch's first verb, as in "Mala went to the shop and"."""
        words = _WORD.finditer(text, *span)
        verbs = (each for each in words if each.start() > span[0] and self._inflected(each[0]))
        first = next(verbs, None)
        return self.subject(text, (span[0], first.start() - 1), found) if first else None

    def _helped(self, subject: Subject, helper: str, verb: str, particle: str) -> Clause | None:
        """A question about "can carry", "is carrying" or "has carried" starts with the helper."""
        base, modal = self.base_of(verb), helper in ("can", "could")
        if not base or base in self.lists["places"]:
            return None
        if not (
            verb == base
            if modal
            else verb == self.verbs[base][1]
            if helper == "has"
            else verb.endswith("ing")
        ):
            return None
        rest, plural = verb + particle, _HELPERS[helper]
        forms = {
            "base": rest,
            "one": f"{helper} {rest}",
            "they": f"{plural} {rest}",
            "does": helper,
            "do": plural,
        }
        classes = {
            "states",
            *(() if modal else ("ongoing",)),
            *({"feats"} if base in self.lists["feats"] else ()),
        }
        return Clause(subject, forms, self.finite[helper][1], frozenset(classes))

    def existence(self, verb: str) -> Clause:
        forms = dict.fromkeys(("base", "one", "they", "does", "do"), verb)
        return Clause(Subject("there", "there", "there"), forms, self.finite[verb][1])

    def told(self, subject: Subject, base: str, tense: str, particle: str = "", past: str = "") -> Clause:
        if tense == "past":
            one = they = past or self.verbs[base][1]
            does = do = "did"
        else:
            one, they, does, do = self.verbs[base][0], base, "does", "do"
        forms = {
            "base": base + particle,
            "one": one + particle,
            "they": they + particle,
            "does": does,
            "do": do,
        }
        classes = {name for name in _CLASSES if base in self.lists[name]}
        if particle:  # "gave out" needs no one to follow, and after "picked out" one has nothing
            classes -= {"places"} if particle == " up" else {"places", "gets"}
        return Clause(subject, forms, tense, frozenset(classes))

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
        if within and re.fullmatch(r" and (his|her) [a-z]+", text[within[-1].end : span[1]]):
            return Subject("plural", "they", "they")
        acts = within and within[0].start == span[0] and not text[: within[0].end].endswith("'s")
        return None if acts or phrase.rpartition(" ")[2] in self.lists["unfinished"] else self._thing(phrase)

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
        return Subject(
            "person", who.name, self.language.pronoun(who, "") if alone else who.name, noun, indefinite
        )

    def _thing(self, phrase: str) -> Subject | None:
        parts = _NOUN_PHRASE.fullmatch(phrase)
        if not parts:
            return None
        lead, words = parts["lead"] or "", parts["words"].split()
        if {word.lower() for word in words} & {
            *self.lists["stops"],
            *self.lists["unfinished"],
            *self.lists["counts"],
        }:
            return None
        if any(self.finite.get(word, ("", ""))[1] == "past" for word in words[1:]):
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
            taken = taken or text.startswith("cost of", word.start())
            if not taken and before and before not in (*self.lists["determiners"], "of", "to", "for"):
                if lower in self.finite:
                    return self.finite[lower][1]
                if re.search("..[^e]ed$", lower):
                    return "past"
                if lower in self.verbs and (
                    before in ("i", "we", "they", *self.lists["plurals"]) or before[-1] == "s"
                ):
                    return "present"
            before = lower
        return ""
