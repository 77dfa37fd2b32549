"""The words with which an ending carries on a Tamil opening. They are the forms and tags of Z."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from engine.languages.language import Noun
from engine.languages.ta import LANGUAGE
from engine.languages.ta.clauses import Clause, undoubled
from engine.languages.ta.endings import decline, plain_forms
from engine.languages.ta.facts import Facts, about

_LEADS = ("of", "them", "then", "other", "next", "so", "such", "sum")  # the forms that start an ending


class Echo(Facts):
    """Reads an opening by its shape: one amount, two, or none yet."""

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
        if not clauses or self._is("unclear", clauses[0].head):
            return
        first = clauses[0]
        if len(clauses) == 1:
            yield from self._one(first) if first.noun else self._bare(first)
        elif len(clauses) == 2 and first.noun and not clauses[1].after:
            joined = first.case.endswith("um") or self._is("joined_stuff", " ".join(first.words))
            measured = first.noun.kind in ("unit", "currency")
            if first.case == "loc" and self._is("time", about(first.noun)):
                yield from self._span(*clauses)
            elif not joined:
                yield from self._change(*clauses)
            else:
                yield from (self._amounts if measured else self._pair)(*clauses)

    def _one(self, clause: Clause) -> Iterator[Noun]:
        if clause.case == "loc" and not clause.words and not clause.mark:
            if self._is("attributive", clause.head) and not self._is("period", clause.head):
                self._stock(clause, "", True)
                yield from self._done("among")
            return
        if clause.case in ("um", "accum") and not clause.words and not clause.mark:
            yield from self._mate(clause)
            return
        if not (whole := self._finished(clause)):
            return
        self._fact(whole)
        later = self._is("later", clause.after)
        if not clause.after:
            yield from self._done(self._stop(clause))
        elif later or self._is("among", clause.after):
            self.tags &= {"loss", "gain", "past", "bulk", "people", *([] if later else ["part"])}
            self.tags |= {"later"} if later else set()
            yield from self._done("among")
        elif self._is("adding", clause.after) and "gain" in self.tags:
            self.tags = {"adding"} | self.tags & {"past"}
            yield from self._done("adding")
        elif self._is("in_each", clause.after):
            yield from self._holding(clause)
        elif "deed" in self.tags and clause.after in (self.forms["later"], self.forms["next"]):
            self.tags &= {"deed", "plain", "acc"}
            yield from self._done("begun")

    def _counting(self, row: Mapping[str, str], word: str, letter: str = "first") -> Noun:
        """A noun that the tutor did not type, which an ending may now count."""
        self.nouns.append(Noun("", letter, word, {"plural": word}))
        return LANGUAGE.guess(word, row.get("kind", "thing"))

    def _bare(self, clause: Clause) -> Iterator[Noun]:
        """A number that the tutor has not yet said what it counts."""
        if clause.words or clause.mark or not clause.digits.isdigit() or clause.digits == "1":
            return
        period = self._row("periods", head=clause.head)
        row = self._subject_row("paces" if period else "scenes", clause.head, period.get("unit", ""))
        word = row.get("count" if len(clause.digits) < 3 else "many")
        if not word or "lead" in row:
            return
        if verb := self._agreeing(row["verb"], clause.head):
            self.rest = f"{word} {verb}"
            self._fact(replace(clause, noun=self._counting(row, word), words=tuple(verb.split())))
            yield from self._done("open")

    def _holding(self, clause: Clause) -> Iterator[Noun]:
        """What each of so many may hold."""
        row = self._row("contents", noun=about(clause.noun), head=clause.head)
        if "count" in row and clause.noun and len(clause.words) == 1:
            words = self._agreement(replace(clause, noun=self._counting(row, row["count"], "second")))
            self.verb, self.forms["be"] = words["are"], words["be"]
            self.tags = {"holding"}
            yield from self._done("open")

    def _finished(self, clause: Clause) -> Clause | None:
        """The clause with a verb, which is supplied where the tutor stopped short of one."""
        if self._is("past", clause.verb) or self._is("present", clause.verb):
            return clause
        if clause.mark or clause.case not in ("", "acc"):
            return None
        typed = " ".join(clause.words)
        stuffs = (clause.stuff.word, LANGUAGE.noun(clause.stuff, "acc")) if clause.stuff else ()
        rows = self._rows(
            "unfinished",
            head=clause.head,
            marked=self._marked(clause.head),
            noun=about(clause.noun) + about(clause.stuff) + " acc" * bool(clause.case),
            words="stuff" if undoubled(typed) in stuffs else typed,
        )
        row = next((r for r in rows if "rest" not in r or self._agreeing(r["rest"], clause.head)), {})
        self.rest = self._agreeing(row.get("rest", ""), clause.head)
        stuff = LANGUAGE.nouns[row["stuff"]] if "stuff" in row else clause.stuff
        words = "".join(LANGUAGE.finish(["", typed, f" {self.rest}"])).split()
        return replace(clause, words=tuple(words), stuff=stuff) if self.rest else None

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
        same = same or (first.noun.kind == "crowd" and bool(self._is("persons", about(second.noun))))
        if not (second.words or second.mark or second.case) and (not head or self._is("among", head)):
            second = self._gone(first, second)
        said = " ".join(second.words)
        if "left" not in self.forms or not same or second.case not in ("", "acc"):
            return
        if self._is("unechoed", said) or self._is("uneven", head) or not self._is("past", second.verb):
            return
        more = self._is("more", head)
        gained = (more and self._is("gained", said)) or self._is("joined", said)
        lost = bool(self.rest or self._is("lost", said)) and not more
        if self._is("giving", said):  # who gave to whom
            by_owner = self._is("by_owner", f" {self._marked(head)}")
            gained, lost = self._is("given", head), lost and bool(by_owner)
        if gained or lost:
            words = self._agreement(first)
            self.tags = self.tags & {"loss", "gain", "share", "bulk", "people"} | {
                "gained" if gained else "lost"
            }
            self.forms |= {"left": words["left"], "are": words["are"], "them": words["remainder"]}
            self.forms |= {"sum": self.table["words"]["now"], "next": self.table["words"]["after"]}
            yield from self._done(self._stop(second))

    def _span(self, first: Clause, second: Clause) -> Iterator[Noun]:
        """How much was done in so many days."""
        self.verb = " ".join(second.words)
        future = self._rewritten("futures", self.verb)
        if not second.noun or second.noun.kind == "crowd" or first.words or first.mark:
            return
        if future and second.case in ("", "acc") and not self._is("unechoed", self.verb):
            who = self._row("pronouns", verb=second.verb).get("who", "")
            self.forms |= {"so": f"{self.table['words']['so']} {who}".strip(), "will": future}
            self.tags.add("span")
            yield from self._done(self._stop(second))

    def _gone(self, first: Clause, second: Clause) -> Clause:
        """A second amount that stops short of its verb, with what became of it."""
        assert first.noun
        if "went" not in self.forms or (not second.noun and "bulk" in self.tags):
            return second
        self.rest = f"{'' if second.noun else LANGUAGE.noun(first.noun, '')} {self.forms['went']}".strip()
        return replace(second, words=tuple(self.forms["went"].split()))

    def _amounts(self, first: Clause, second: Clause) -> Iterator[Noun]:
        """Two measures in one unit that are joined by -உம்."""
        found = self._is("second_amount", " ".join(second.words))
        if not found or first.mark or first.noun != second.noun or first.case != second.case:
            return
        if self._is("unclear", " ".join(first.words)) or self._is("period", first.head):
            return
        self.verb = found["verb"]
        past, existing = self._is("past", self.verb), self._is("existing", self.verb)
        if existing:
            self.verb = self.table["words"]["was" if past else "is"]
        if existing or (past and not self._is("once", self.verb)):
            self.forms |= {"sum": self.table["words"]["all"], "such": self.table["words"]["two"]}
            self.tags.add("amounts")
            own = self._rewritten("conditionals", self.verb)
            if supposed := self.table["words"]["joins"] if existing else own:
                self.forms |= {"then": self._agreement(first)["then"], "if_came": supposed}
                self.tags.add("gain")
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
        nouns = f"{about(first.noun)} &{about(second.noun)}"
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
            if any(self._is(name, self.verb) for name in ("state", "lasting", "got")):
                self.tags.add("gain")
            yield from self._done(self._stop(second))

    def _mate(self, clause: Clause) -> Iterator[Noun]:
        """What may be counted next, after one amount and -உம்."""
        row, words = self._row("mates", noun=about(clause.noun)), self._agreement(clause)
        whole = self._finished(replace(clause, case=clause.case.removesuffix("um")))
        if row and whole and not self._is("period", clause.head) and not self._is("each", clause.head):
            self.verb, self.rest = self.rest, ""
            self.forms |= {"both": row["both"], "be": words["be"], "both_of": words["their"]}
            self._counting(row, row["mate"], "second")
            self.tags |= {"mate", whole.case or "plain", *words["tags"].split()}
            yield from self._done("open")

    def _setting(self, text: str) -> str:
        """The place that a sentence brings in, as the start of one about what is there."""
        if not (found := self._is("setting", text)):
            return ""
        went = (plain for plain, case in plain_forms(undoubled(found["to"] or "")) if case == "dat")
        heads = (decline(place, "loc") for place in ([found["place"]] if found["place"] else went))
        return next((head for head in heads if "count" in self._subject_row("scenes", head)), "")

    def scene(self, text: str, named: Noun | None) -> Iterator[Noun]:
        """What a text with no number yet may go on to count. It has & where it spoke of `named`."""
        if period := self._row("periods", head=text):
            yield from self._pace(text, period["unit"])
            return
        row, head = self._subject_row("scenes", text), text
        if "count" not in row and not named and (head := self._setting(text)):
            row = {**self._subject_row("scenes", head), "lead": self.table["words"]["there"], "as": head}
        if "count" not in row or (self._is("unclear", text) and "some" not in row):
            return
        last = text.rstrip(".").split()[-1]
        self.verb = last if row["verb"] == "=" else self._agreeing(row["verb"], text)
        if not self.verb:
            return
        if "lead" in row and self._is("present", last):
            self.verb = self._rewritten("presents", self.verb) or self.verb
        counted = self._counting(row, LANGUAGE.noun(named, "") if named else row["count"])
        head = row.get("as", "" if "lead" in row and not named else text)
        past = not self._is("present", self.verb)
        self._stock(Clause(head, named or counted, "", (), None, "", ""), self.verb, past)
        self.tags -= {"gain"} if row["verb"] == "=" else set()  # it has given the whole number
        who = self._row("pronouns", verb=last).get("who", "")
        self.forms["so"] = row.get("lead", "").replace("@", who).strip()
        self.tags.add("some" if "some" in row else "scene")
        yield from self._done("whole" if "lead" in row else "open")

    def _pace(self, text: str, unit: str) -> Iterator[Noun]:
        """What may be done in each period, after a text that stops at one."""
        row = self._subject_row("paces", text, unit)
        if self._is("timely", text) and row and (verb := self._agreeing(row["verb"], text)):
            self.verb = verb
            counted = self._counting(row, row["count"])
            self._rate(Clause(text, counted, "", tuple(verb.split()), None, "", ""), unit)
            self.tags = {"pace", *row.get("tags", "").split()}
            yield from self._done("open")
