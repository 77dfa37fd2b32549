"""The words with which an ending carries on a Tamil opening. They are the forms and tags of Z."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from engine.languages.language import Noun, Person
from engine.languages.ta import LANGUAGE
from engine.languages.ta.clauses import Clause, undoubled
from engine.languages.ta.endings import VOWEL_SIGNS, plain_forms
from engine.stories.world import concepts

_LEADS = (
    "of",
    "them",
    "then",
    "other",
    "next",
    "so",
    "such",
    "sum",
)  # the forms that an ending may start with
_CLIPPED = re.compile("[கஙசடதபற]்$")  # a stem that no plain word ends in
_DOUBLING = re.compile("[^்][டற]ு$")  # வீடு, whose stem is வீட்டு
_GENDERS = ("boy", "girl", "elder")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


def _about(noun: Noun | None) -> str:
    """What the tables' `noun` patterns are matched against."""
    tags = sorted(concepts()[noun.concept].tags) if noun and noun.concept else []
    return f" {noun.kind} {' '.join(tags)} {noun.word}" if noun else ""


@dataclass
class Echo:
    """The echoes of one opening. `table` is the `echoes` of resources/finders/ta.yaml."""

    table: Mapping[str, Any]
    person: Person | None
    forms: dict[str, str] = field(default_factory=dict)
    tags: set[str] = field(default_factory=set)
    nouns: list[Noun] = field(default_factory=list)
    verb: str = ""
    rest: str = ""  # what finishes the tutor's sentence

    def _is(self, name: str, text: str) -> re.Match[str] | None:
        return _compiled(self.table["patterns"][name]).search(text)

    def _row(self, name: str, **texts: str) -> Mapping[str, str]:
        """The first row of a table whose patterns all match."""
        rows = self.table[name]
        return next((r for r in rows if all(_compiled(r.get(k, "")).search(t) for k, t in texts.items())), {})

    def _agreeing(self, verb: str) -> str:
        """A verb that ends in + takes the ending of the opening's subject."""
        gender = self.person.gender if self.person and self.person.gender in _GENDERS else "elder"
        return verb.replace("+", self.table["endings"][gender])

    def _done(self, stop: str) -> Iterator[Noun]:
        if not self.tags:
            return
        if self.rest:
            self.forms |= {lead: f"{self.rest}. {self.forms[lead]}" for lead in _LEADS if lead in self.forms}
        yield Noun("", "verb", self.verb, {**self.forms, "tags": tuple(sorted({*self.tags, stop}))})
        yield from self.nouns

    def _stop(self, clause: Clause) -> str:
        return "open" if self.rest or clause.mark in (",", ";") else "whole"

    def read(self, clauses: Sequence[Clause]) -> Iterator[Noun]:
        if not clauses or not clauses[0].noun or self._is("unclear", clauses[0].head):
            return
        if len(clauses) == 1:
            yield from self._one(clauses[0])
        elif len(clauses) == 2 and not clauses[1].after:
            yield from (self._pair if clauses[0].case.endswith("um") else self._change)(*clauses)

    def _one(self, clause: Clause) -> Iterator[Noun]:
        among = self._is("among", clause.after)
        if clause.case == "loc" and not clause.words and not clause.mark:
            if self._is("attributive", clause.head) and not self._is("period", clause.head):
                self._stock(clause, "", True)
                yield from self._done("among")
            return
        if clause.case == "um" and not clause.words and not clause.mark:
            yield from self._mate(clause)
            return
        begun = clause.after == self._row("times", head=clause.head)["next"]
        adding = self._is("adding", clause.after)
        if clause.after and not (among or begun or adding):
            return
        if not (whole := self._finished(clause)):
            return
        self._fact(whole)
        if among:
            self.tags &= {"loss", "gain", "part", "past", "bulk", "people"}
        elif adding:
            self.tags = {"adding"} | self.tags & {"past"} if "gain" in self.tags else set()
            yield from self._done("adding")
            return
        elif begun:
            self.tags &= {"deed", "plain", "acc"}
        yield from self._done("among" if among else "begun" if begun else self._stop(clause))

    def _finished(self, clause: Clause) -> Clause | None:
        """The clause with a verb, which is supplied where the tutor stopped short of one."""
        if self._is("past", clause.verb) or self._is("present", clause.verb):
            return clause
        if clause.mark or clause.case not in ("", "acc"):
            return None
        typed = " ".join(clause.words)
        measured = clause.stuff and undoubled(typed) in (
            clause.stuff.word,
            LANGUAGE.noun(clause.stuff, "acc"),
        )
        row = self._row(
            "unfinished",
            head=clause.head,
            noun=_about(clause.noun) + _about(clause.stuff) + " acc" * bool(clause.case),
            words="stuff" if measured else typed,
        )
        if not row or ("+" in row["rest"] and not self._is("actor", self._subject(clause))):
            return None
        self.rest = self._agreeing(row["rest"])
        stuff = LANGUAGE.nouns[row["stuff"]] if "stuff" in row else clause.stuff
        kept = () if "drop" in row else clause.words
        return replace(clause, words=(*kept, *self.rest.split()), stuff=stuff)

    def _subject(self, clause: Clause) -> str:
        """The clause's head with @ for its subject."""
        return f" {clause.head} ".replace(f" {self.person.name} ", " @ ") if self.person else ""

    def _fact(self, clause: Clause) -> None:
        assert clause.noun
        self.verb = said = " ".join(clause.words)
        self.forms["only"] = said
        if clause.stuff and len(clause.words) > 1:  # a difference is given without the stuff
            self.forms["only"] = " ".join(clause.words[len(clause.stuff.word.split()) :])
        if clause.case not in ("", "acc") or len(clause.words) > 4 or self._is("unechoed", said):
            return
        head, past = clause.head, not self._is("present", clause.verb)
        timed = self._is("time", _about(clause.noun))
        if period := self._row("periods", head=head):
            if not self._is("state", said):
                self._rate(clause, period["unit"], past)
        elif self._is("each", head):
            if self._is("placed", said):
                self._each(clause)
            elif self._is("apiece", f"{head} {said}") and not clause.case:
                self.forms["so"] = self.table["words"]["thus"]
                self.tags.add("apiece")
        elif making := self._is("making", f"{head} # {said}"):
            self._needs(making["made"], making["make"])
        elif self._is("state", said) or self._is("lasting", said):
            if not timed and (self._is("located", head) or not self._is("existing", said)):
                self._stock(clause, said, past)
                self._beside(clause)
        elif past and not self._is("once", said):
            if not self._is("lifelong", head):
                self._deed(clause)
            if not timed and (
                self._is("got", said) or self._is("pocketed", _about(clause.noun) + f" {head} {said}")
            ):
                self._stock(clause, said, past)
                self.tags -= {"share", "pack"} if clause.case and self._is("beast", said) else set()

    def _needs(self, made: str, make: str) -> None:
        """So much is needed to make one."""
        objects = (plain for plain, case in plain_forms(undoubled(made)) if case == "acc")
        cased = undoubled(made) != made or self._is("object", made)
        word = next((plain for plain in objects if cased and not _CLIPPED.search(plain)), made)
        self.nouns.append(Noun("", "agent", word))
        self.forms |= {"such": self.table["words"]["such"], "make": make}
        self.tags.add("needs")

    def _cased(self, clause: Clause) -> None:
        self.tags.add(clause.case or "plain")
        who = self._row("pronouns", verb=clause.verb).get("who", "")
        self.forms["who"] = "" if clause.noun and clause.noun.kind == "crowd" and not clause.case else who

    def _deed(self, clause: Clause) -> None:
        self._cased(clause)
        who, times = self.forms.pop("who"), self._row("times", head=clause.head)
        self.forms |= {"next": f"{times['next']} {who}".strip(), "later": times.get("later", times["next"])}
        self.forms |= {"both": times["both"], "than": times["than"]}
        self.tags.add("deed")

    def _rate(self, clause: Clause, unit: str, past: bool) -> None:
        self._cased(clause)
        who, period = self.forms.pop("who"), LANGUAGE.nouns[unit]
        self.nouns.append(Noun("", "period", period.word, {"plural": LANGUAGE.noun(period, "")}))
        self.forms |= {"so": f"{self.table['words']['so']} {who}".strip(), "then": self._amount(clause)}
        self.forms["will"] = self.verb
        self.tags.add("rate")
        if not past and (row := self._row("futures", verb=self.verb)):
            self.forms["will"] = _compiled(row["verb"]).sub(row["to"], self.verb)
            self.tags.add("future")

    def _amount(self, clause: Clause) -> str:
        return self._row("amounts", noun=_about(clause.noun))["this"]

    def _agreement(self, clause: Clause) -> dict[str, str]:
        """Words that agree with what is counted, each with the stuff that it needs."""
        about = _about(clause.noun) + _about(clause.stuff)
        row = dict(self._row("agreements", noun=about))
        del row["noun"]
        stuff = f"{clause.stuff.word} " if clause.stuff else ""
        return row | {name: stuff + row[name] for name in ("are", "be", "left", "remain")} | {"stuff": stuff}

    def _stock(self, clause: Clause, said: str, past: bool) -> None:
        """An amount that may shrink or grow, and have parts."""
        assert clause.noun
        measured = clause.noun.kind == "unit"
        if measured != bool(clause.stuff) or (clause.noun.kind == "container" and len(clause.words) > 1):
            return
        words = self._agreement(clause)
        row = self._row("stocks", noun=_about(clause.stuff or clause.noun), head=f"{clause.head} {said}")
        self.forms |= {name: words[name] for name in ("of", "them", "then")}
        self.forms |= {"left": words["left" if past else "remain"], "are": words["are" if past else "be"]}
        self.forms |= {"be": words["be"], "remain": words["remain"], "get": words["stuff"] + words["get"]}
        for tag, name in (("loss", "gone"), ("gain", "came")):
            if name in row:
                done, supposed = (words["stuff"] + each for each in self.table["changes"][row[name]])
                self.forms |= {name: f"{done}." if past else f"{supposed},", f"if_{name}": supposed}
                self.forms |= {"went": done} if tag == "loss" else {}
                self.tags.add(tag)
        if "part" in row:
            self.forms["part"], self.forms["others"] = self.table["parts"][row["part"]]
            self.tags.add("part")
        self.forms |= {"count": words["count"], "portion": words["portion"]}
        self.tags.update(f"{row.get('tags', '')} {words['tags']} {'past' * past}".split())

    def _holder(self, head: str) -> tuple[str, str] | None:
        """The place of which there could be another, in the plain form, and the word that brings it in."""
        if not (found := self._is("holder", head)):
            return None
        forms = (plain for plain, case in plain_forms(found["place"]) if case in ("loc", "locum"))
        places = [plain for plain in forms if not _CLIPPED.search(plain)]
        if not places:
            return None
        return places[-1 if places[0].endswith("ு") and _DOUBLING.search(places[-1]) else 0], found[
            "one"
        ] or ""

    def _beside(self, clause: Clause) -> None:
        if not (holder := self._holder(clause.head)) or (clause.noun and clause.noun.kind == "currency"):
            return
        if holder[1] or self._is("common", holder[0]):
            self.nouns.append(Noun("", "agent", holder[0]))
            place = LANGUAGE.noun(self.nouns[-1], "sgloc")
            self.forms["other"] = f"{self.table['words']['another'][place[0] in VOWEL_SIGNS]} {place}"
            self.tags |= {"other"} if not clause.case else set()
        if holder[1] and self._is("vessel", holder[0]) and self._is("placed", self.verb):
            self._each(clause)

    def _each(self, clause: Clause) -> None:
        if holder := self._holder(clause.head):
            self.nouns.append(Noun("", "agent", holder[0]))
            self.forms |= {"such": self.table["words"]["such"], "be": self._agreement(clause)["be"]}
            self.tags.add("each")

    def _change(self, first: Clause, second: Clause) -> Iterator[Noun]:
        """An amount, and then how much of it went or came."""
        assert first.noun
        head = first.after or " ".join(first.words)
        if first.case == "loc" and not first.words:
            self._stock(first, "", True)
        elif first.mark and (self._is("past", first.verb) or self._is("present", first.verb)):
            self._fact(first)
        else:
            return
        same = not second.noun or second.noun.word.split()[-1] == first.noun.word.split()[-1]
        same = same or (first.noun.kind == "crowd" and bool(self._is("persons", _about(second.noun))))
        said = " ".join(second.words)
        if "left" not in self.forms or not same or second.case not in ("", "acc"):
            return
        if self._is("unechoed", said) or self._is("uneven", head) or not self._is("past", second.verb):
            return
        more = self._is("more", head)
        gained = (more and self._is("gained", said)) or self._is("joined", said)
        lost = self._is("lost", said) and not more
        if self._is("giving", said):  # who gave to whom
            told = f" {head}".replace(f" {self.person.name} ", " @ ") if self.person else f" {head}"
            gained, lost = self._is("given", head), lost and bool(self._is("by_owner", told))
        if gained or lost:
            words = self._agreement(first)
            self.tags = self.tags & {"loss", "gain", "share", "bulk", "people"} | {
                "gained" if gained else "lost"
            }
            self.forms |= {"left": words["left"], "are": words["are"], "them": words["remainder"]}
            self.forms |= {"sum": self.table["words"]["now"], "next": self.table["words"]["after"]}
            yield from self._done(self._stop(second))

    def _pair(self, first: Clause, second: Clause) -> Iterator[Noun]:
        """Two amounts that are joined by -உம்."""
        if (
            not first.noun
            or not second.noun
            or second.case != first.case
            or first.case not in ("um", "accum")
        ):
            return
        nouns = f"{_about(first.noun)} &{_about(second.noun)}"
        if first.noun.kind != second.noun.kind or first.mark or self._is("uneven", " ".join(first.words)):
            return
        if self._is("unechoed", " ".join(second.words)) or self._is("period", first.head):
            return
        if not second.words and not second.mark and first.case == "um" and self._is("located", first.head):
            self.rest = self._agreement(first)["are"]
        elif not (self._is("past", second.verb) or self._is("present", second.verb)):
            return
        last = first.noun.word.split()[-1]
        both = self._row("pairs", noun=nouns).get("both", "")
        if last == second.noun.word.split()[-1] and first.noun.kind not in ("unit", "currency"):
            both = first.noun.word if first.noun.word == second.noun.word else last
            both = LANGUAGE.noun(LANGUAGE.guess(both, first.noun.kind), "")
        if both and not self._is("each", first.head):
            self.verb = self.rest or " ".join(second.words)
            people = first.noun.kind == "crowd"
            noun = Noun("", "first", both, {"plural": both})
            self.nouns.append(noun)
            self.forms |= {"sum": self.table["words"]["all"], "then": self.table["words"]["with"][people]}
            words = self._agreement(first)
            self.forms |= {"such": self.table["words"]["two"], "be": words["be"], "of": words["their"]}
            self.tags |= {"pair", "acc" if first.case == "accum" else "plain"}
            yield from self._done(self._stop(second))

    def _mate(self, clause: Clause) -> Iterator[Noun]:
        """What may be counted next, after one amount and -உம்."""
        row = self._row("mates", noun=_about(clause.noun))
        if row and self._is("located", clause.head) and not self._is("period", clause.head):
            words = self._agreement(clause)
            self.verb = words["are"]
            self.forms |= {"both": row["both"], "be": words["be"], "both_of": words["their"]}
            self.nouns.append(Noun("", "second", row["mate"], {"plural": row["mate"]}))
            self.tags.add("mate")
            yield from self._done("open")

    def scene(self, text: str) -> Iterator[Noun]:
        """What a text with no number yet may go on to count."""
        marked = f" {text} ".replace(f" {self.person.name} ", " @ ").strip() if self.person else text
        row = self._row("scenes", head=marked)
        if "count" not in row or self._is("unclear", text) or self._is("period", text):
            return
        noun = Noun("", "first", row["count"], {"plural": row["count"]})
        self.verb = self._agreeing(row["verb"])
        counted = LANGUAGE.guess(row["count"], row["kind"])
        self._stock(Clause("" if "lead" in row else text, counted, "", (), None, "", ""), self.verb, True)
        self.forms["so"] = row.get("lead", "")
        self.nouns.append(noun)
        self.tags.add("scene")
        yield from self._done("whole" if "lead" in row else "open")
