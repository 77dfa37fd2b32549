"""What one Tamil fact lets an ending say, as the forms and tags of Z."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from engine.languages.language import Noun, Person
from engine.languages.ta import LANGUAGE
from engine.languages.ta.clauses import Clause, undoubled
from engine.languages.ta.endings import VOWEL_SIGNS, plain_forms
from engine.stories.world import concepts

_CLIPPED = re.compile("[கஙசடதபற]்$")  # a stem that no plain word ends in
_DOUBLING = re.compile("[^்][டற]ு$")  # வீடு, whose stem is வீட்டு
_GENDERS = ("boy", "girl", "elder")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


def about(noun: Noun | None) -> str:
    """What the tables' `noun` patterns are matched against."""
    tags = sorted(concepts()[noun.concept].tags) if noun and noun.concept else []
    return f" {noun.kind} {' '.join(tags)} {noun.word}" if noun else ""


@dataclass
class Facts:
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

    def _rows(self, name: str, **texts: str) -> Iterator[Mapping[str, str]]:
        """The rows of a table whose patterns all match."""
        rows = self.table[name]
        return (r for r in rows if all(_compiled(r.get(k, "")).search(t) for k, t in texts.items()))

    def _row(self, name: str, **texts: str) -> Mapping[str, str]:
        return next(self._rows(name, **texts), {})

    def _subject_row(self, name: str, head: str, unit: str = "") -> Mapping[str, str]:
        """For a table that sees @ in the head, and who that is as `role`."""
        return self._row(
            name, head=self._marked(head), role=self.person.name if self.person else "", unit=unit
        )

    def _rewritten(self, name: str, verb: str) -> str:
        """The verb as a table changes it, or "" where no row does."""
        row = self._row(name, verb=verb)
        return _compiled(row["verb"]).sub(row["to"], verb) if row else ""

    def _marked(self, text: str) -> str:
        """The text with @ for its subject."""
        return f" {text} ".replace(f" {self.person.name} ", " @ ").strip() if self.person else text

    def _agreeing(self, verb: str, head: str) -> str:
        """A verb that ends in + takes the ending of the subject in `head`. It is "" where there is none."""
        if "+" not in verb:
            return verb
        if row := self._row("subjects", head=self._marked(head)):
            gender = self.person.gender if self.person and self.person.gender in _GENDERS else "elder"
            ending = row.get("ending", self.table["endings"][gender])
            return self._rewritten("contractions", verb.replace("+", ending))
        return ""

    def _fact(self, clause: Clause) -> None:
        assert clause.noun
        head, past = clause.head, not self._is("present", clause.verb)
        apiece = self._is("apiece_word", " ".join(clause.words)) and self._is("each_of", head)
        if apiece or self._row("periods", head=head):
            words = tuple(word for word in clause.words if not self._is("apiece_word", word))
            clause = replace(clause, words=words)
        self.verb = said = " ".join(clause.words)
        self.forms["only"] = said[aside.end() :] if (aside := self._is("aside", said)) else said
        if clause.stuff and len(clause.words) > 1:  # a difference is given without the stuff
            self.forms["only"] = " ".join(clause.words[len(clause.stuff.word.split()) :])
        if len(clause.words) > 4 or self._is("unechoed", said):
            return
        if clause.case not in ("", "acc"):
            served = clause.case == "dat" and self._is("served", about(clause.noun))
            if served and past and not self._is("once", said) and not self._row("periods", head=head):
                self._deed(clause)
            return
        timed = self._is("time", about(clause.noun))
        if period := self._row("periods", head=head):
            if not self._is("state", said):
                self._rate(clause, period["unit"])
        elif apiece or self._is("each", head):
            if self._is("placed", said):
                self._each(clause)
            elif self._is("apiece", f"{head} {said}") and not clause.case:
                self.forms["so"] = self.table["words"]["thus"]
                self.tags.add("apiece")
        elif self._is("fits", said):
            self._each(clause)
            self.forms["be"] = said
        elif making := self._is("making", f"{head} # {said}"):
            self._needs(making["made"], making["make"])
        elif self._is("state", said) or self._is("lasting", said):
            if not timed and (self._is("located", head) or not self._is("existing", said)):
                self._stock(clause, said, past)
                self._beside(clause)
        elif past and not self._is("once", said):
            if self._is("packing", f"{head} # {said}"):
                self._each(clause)
            if not self._is("lifelong", head):
                self._deed(clause)
            if not timed and (
                self._is("got", said) or self._is("pocketed", about(clause.noun) + f" {head} {said}")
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
        who = self.forms.pop("who")
        times = self._row("times", head=clause.head, noun=about(clause.noun), verb=self.verb)
        self.forms |= {"next": f"{times['next']} {who}".strip(), "later": times.get("later", times["next"])}
        self.forms |= {"both": times["both"], "than": times["than"]}
        self.tags.add("deed")

    def _rate(self, clause: Clause, unit: str) -> None:
        self._cased(clause)
        who, period = self.forms.pop("who"), LANGUAGE.nouns[unit]
        who = who or self._row("neuters", head=clause.head, verb=clause.verb).get("who", "")
        self.nouns.append(Noun("", "period", period.word, {"plural": LANGUAGE.noun(period, "")}))
        self.forms |= {"so": f"{self.table['words']['so']} {who}".strip(), "then": self._amount(clause)}
        self.forms["will"] = self.verb
        self.tags.add("rate")
        if future := self._rewritten("futures", self.verb):
            self.forms["will"] = future
            self.tags.add("future")

    def _amount(self, clause: Clause) -> str:
        return self._row("amounts", noun=about(clause.noun))["this"]

    def _agreement(self, clause: Clause) -> dict[str, str]:
        """Words that agree with what is counted, each with the stuff that it needs."""
        row = dict(self._row("agreements", noun=about(clause.noun) + about(clause.stuff)))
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
        row = self._row("stocks", noun=about(clause.stuff or clause.noun), head=f"{clause.head} {said}")
        self.forms |= {name: words[name] for name in ("of", "them", "then")}
        self.forms |= {"left": words["left" if past else "remain"], "are": words["are" if past else "be"]}
        self.forms |= {"be": words["be"], "remain": words["remain"], "get": words["stuff"] + words["get"]}
        changes = {name: self.table["changes"][row[name]] for name in ("gone", "came") if name in row}
        own = said.removeprefix(words["stuff"])
        if (changes or "part" in row) and clause.noun.kind != "crowd" and self._is("again", own):
            changes["came"] = own, self._rewritten("conditionals", own)  # who bought some may buy more
        for name, verbs in changes.items():
            done, supposed = (words["stuff"] + each for each in verbs)
            self.forms |= {name: f"{done}." if past else f"{supposed},", f"if_{name}": supposed}
            if name == "gone":
                self.forms |= {"went": done, "if_used": verbs[1]}
            else:
                self.forms["must"] = self._rewritten("obligations", supposed)
            self.tags.add("loss" if name == "gone" else "gain")
        if "part" in row:
            self.forms["part"], self.forms["others"] = self.table["parts"][row["part"]]
            self.forms["rest"] = f"{words['rest']} {self.forms['others']}"
            self.tags.add("part")
        self.tags.update(f"{row.get('tags', '')} {words['tags']} {'past' * past}".split())

    def _holder(self, head: str) -> tuple[str, str] | None:
        """The place of which there could be another, in the plain form, and the word that brings it in."""
        if not (found := self._is("holder", head)):
            return None
        forms = (plain for plain, case in plain_forms(found["place"]) if case in ("loc", "locum"))
        places = [plain for plain in forms if not _CLIPPED.search(plain)]
        if not places:
            return None
        doubles = places[0].endswith("ு") and _DOUBLING.search(places[-1])
        return places[-1 if doubles else 0], found["one"] or ""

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
