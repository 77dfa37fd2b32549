"""How far a Sinhala opening has got, who acts in it, and the forms in which an ending may repeat its words."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache
from typing import Any

import regex

from engine.languages.finding import Found, Span
from engine.languages.language import Noun, Person
from engine.languages.si import LANGUAGE
from engine.stories.world import concepts

Words = Mapping[str, Any]  # resources/finders/si.yaml
_KINDS = {"thing": "thing", "container": "box", "crowd": "people", "animal": "animal", "currency": "money"}
_TAGS = frozenset({"priced", "cooked", "crafted", "collected", "planted", "bloom", "grown"})
_OWN = frozenset({"open", "joined"})  # signs that no frame asks for


@dataclass(frozen=True)
class Clause:
    outline: str  # resources/frames/si.yaml describes it
    signs: frozenset[str]
    verb: str
    forms: Mapping[str, str]


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern)


def _bare(text: str) -> str:
    return text.replace("\u200d", "")


def _search(pattern: str, text: str) -> regex.Match[str] | None:
    """Some keyboards drop the joiner, so it counts for nothing."""
    return _compiled(_bare(pattern)).search(_bare(text))


def _changed(word: str, endings: Mapping[str, str]) -> str:
    """The word with the first of these endings that it has replaced, or "" if it has none."""
    for ending, new in endings.items():
        if found := _compiled(f"(?:{ending})$").search(word):
            return word[: found.start()] + new
    return ""


def _rewritten(text: str, rules: Mapping[str, str]) -> str:
    for pattern, new in rules.items():
        text = _compiled(pattern).sub(new, text)
    return text


def meets(signs: Set[str], needs: str) -> bool:
    return all(
        need[1:] not in signs if need[0] == "-" else not signs.isdisjoint(need.split("|"))
        for need in needs.split()
    )


class ClauseReader:
    def __init__(self, words: Words, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> None:
        self.words, self.text, self.found, self.numbers = words, text, found, numbers
        self.heads = [next((each for each in found if each.number == span), None) for span in numbers]
        self.people = {each.what for each in found if isinstance(each.what, Person)}
        self.signs: set[str] = set()
        self.forms: dict[str, str] = {}
        self.parts: dict[str, Person | None] = {}

    def read(self) -> Clause:
        body = self._stopped(self._skeleton())
        self._counted()
        self.parts = {part: self._party(part) for part in ("acts", "holds", "gets", "owns")}
        subject = self.parts["acts"]
        self._close(body, subject)
        body = _rewritten(f"{body} {self.forms.get('rest', '')}".strip(), self.words["tidied"])
        verb = body.rpartition(">")[2].partition(" ")[2].removeprefix("ද ")
        verb = _compiled(self.words["before_verb"]).sub("", verb)
        *earlier, last = body.split(". ")
        last, tense = (last, self._linked_tense(last)) if "joined" in self.signs else self._participle(last)
        if "open" in self.signs and "rest" not in self.forms and self._last():
            tense = ""  # a name or noun may end as a verb does
        if not tense:
            self.signs -= {"whole", "cut", *self.words["stoppings"]}
        self.signs.add(tense or "unfinished")
        outline = ". ".join([*(self._participle(each)[0] for each in earlier), last])
        outline = _rewritten(outline, self.words["alike"])
        self._speak_of(subject, outline)
        self._verb_forms(verb, subject, tense)
        self._occasions(outline)
        if vessels := _compiled(self.words["vessels"]).search(body):
            self.forms["vessels"] = vessels[1]
        if self.signs & {"thing", "people", "animal", "box", "stuff", "money", "mark", "page"}:
            self._pair(outline)
        return Clause(_bare(outline), frozenset(self.signs - _TAGS - _OWN), verb, self.forms)

    def _last(self) -> Found | None:
        return self.found[-1] if self.found and self.found[-1].end == len(self.text) else None

    def _kind(self, head: Found | None) -> str:
        if not head or not isinstance(head.what, Noun):
            return "number"
        units = self.words["unit_kinds"].items()
        other = _KINDS.get(head.what.kind, "unit")
        return next((str(kind) for kind, ids in units if head.what.concept in ids.split()), other)

    def _skeleton(self) -> str:
        """The text with each number as the kind of thing that it counts."""
        text = self.text
        for (start, end), head in reversed(list(zip(self.numbers, self.heads, strict=True))):
            whole = not set(text[start:end]) & set("/%")
            text = f"{text[:start]}<{self._kind(head) if whole else 'share'}>{text[end:]}"
        return _rewritten(text.strip(), self.words["tidied"])

    def _stopped(self, text: str) -> str:
        """Notes how the text stops, and gives what stands before that."""
        last = self._last()
        someone = bool(last and isinstance(last.what, Person) and self.text.endswith(last.what.name))
        for sign, pattern in self.words["stoppings"].items():
            if (found := _compiled(pattern).search(text)) and (someone or sign != "doer"):
                self.signs.add(sign)
                self.forms |= {"lead": self.words["bridges"].get(sign, ""), **found.groupdict()}
                if "අතර" in found[0]:
                    self.signs.add("joined")
                return text[: found.start()]
        self.signs |= {"whole", "open"}
        return text

    def _counted(self) -> None:
        """The name of the amount, as in "the number of mangoes" or "the quantity of rice"."""
        head = self.heads[0] if self.heads else None
        kind = self._kind(head)
        self.signs.add(kind)
        if not head or not isinstance(head.what, Noun):
            return
        if inner := self._contents(head):
            self.signs.add("filled" if kind == "box" else "stuff")
        if inner and kind == "box" and inner.kind == "thing" and inner.concept:
            self.signs.add("countable")
        if concept := (inner or head.what).concept:
            self.signs |= {"known", *_TAGS & concepts()[concept].tags}
        of = self._filling(head)
        if inner and kind != "box":
            total = self.words["amounts"].get(inner.word, f"{inner.word} ප්‍රමාණය")
        else:
            total = self.words["totals"].get(kind) or of + LANGUAGE.noun(head.what, "number")
        how = "කීයද" if total.endswith(("ගණන", "මුදල")) else "කොපමණද"
        self.forms |= {
            "of": of,
            "sum": total,
            "how": how,
            "items": self._items(head),
            "unit": f"{self._items(head)} " * (head.what.kind in ("unit", "currency")),
            "them": "ඒවා" if total.endswith("ගණන") else "එය",
        }

    def _contents(self, head: Found) -> Noun | None:
        """What a unit measures or a container holds, which stands just before it."""
        if self._kind(head) not in ("box", "mass", "liquid", "length"):
            return None
        if _search(self.words["by_means"], self.text[: head.start]):
            return None
        near = (each.what for each in self.found if each.end == head.start - 1 and not each.number)
        return next(
            (each for each in near if isinstance(each, Noun) and each.kind in ("stuff", "thing")), None
        )

    def _filling(self, head: Found) -> str:
        return f"{inner.word} " if (inner := self._contents(head)) else ""

    def _parties(self) -> Iterator[tuple[int, str, Person]]:
        """Each mention of someone before the first number, with its part: `acts`, `holds`, `gets` or `owns`."""
        fronted = _search(self.words["fronted"], self.text)
        end = self.numbers[0][0] if self.numbers and not fronted else len(self.text)
        mentions = [
            (e.start, e.end, e.what) for e in self.found if isinstance(e.what, Person) and e.end <= end
        ]
        for pattern, (name, gender) in self.words["speakers"].items():
            for each in _compiled(rf"(?<!\S)(?:{pattern})(?!\S)").finditer(self.text[:end]):
                known = [person for person in self.people if person.gender == gender]
                mentions.append((*each.span(), known[0] if len(known) == 1 else Person(name, gender)))
        beast = _compiled(self.words["beast"]).search(self.text[:end])
        if beast and not mentions:
            mentions.append((*beast.span(), Person(f"{beast[1]}ා", "beast")))
            self.signs.add("beast")
        for start, stop, person in mentions:
            typed, after = self.text[start:stop], self.text[stop:].split()[:1]
            if after and after[0] in self.words["holding"].split() and after != ["විසින්"]:
                yield start, "holds", person
            elif typed.endswith(("ගේ", "ගෙන්", "පේ")):
                yield start, "owns" if typed.endswith("ේ") else "gives", person
            else:
                yield start, "gets" if typed.endswith("ට") else "acts", person

    def _party(self, part: str) -> Person | None:
        people = [
            person for _, its, person in sorted(self._parties(), key=lambda each: each[0]) if its == part
        ]
        if not people:
            return None
        self.signs.add(part)
        single = part in ("acts", "holds") and people[0].gender not in ("we", "they")
        if single and _search(self.words["several_subjects"], self.text):
            self.signs.add("together")
            return Person("ඔවුන්", "they")
        if len(set(people)) > 1:
            self.signs.add("muddled")
        return people[-1]

    def _close(self, body: str, subject: Person | None) -> None:
        """Where the sentence lacks only its verb, and its other words show which, that is the form `rest`."""
        self.signs |= {sign for sign, pattern in self.words["settings"].items() if _search(pattern, body)}
        if "open" not in self.signs:
            return
        suffix = ""
        if body.endswith(">") and self.text[-1].isdigit():
            suffix = "දෙනෙක් " if self.signs & {"people", "animal"} else "ක් "
            body = _rewritten(f"{body} {suffix}".strip(), self.words["tidied"])
        ending = self.words["agreement"].get(subject.gender, {}).get("ed", "") if subject else ""
        for needs, pattern, rest in self.words["closings"]:
            if meets(self.signs, needs) and _search(pattern, body) and (ending or "+" not in rest):
                self.forms["rest"] = suffix + rest.replace("+", ending)
                self.signs = self.signs - {"whole"} | {"cut"}
                return

    def _participle(self, sentence: str) -> tuple[str, str]:
        """The sentence with its verb as a participle, and its tense. Without a finite verb it has none."""
        if sentence.endswith(">කි"):
            return sentence, "present"
        if not _search(self.words["no_verb"], sentence):
            for tense, rules in self.words["participles"].items():
                if changed := _changed(sentence, rules):
                    return changed, tense
        return sentence, ""

    def _linked_tense(self, sentence: str) -> str:
        return next((t for t, pattern in self.words["linking"].items() if _search(pattern, sentence)), "")

    def _speak_of(self, subject: Person | None, outline: str) -> None:
        """Forms for whoever did the deed (`who`), and for whoever has the things afterwards."""
        given = "holds" not in self.signs and _search(self.words["giving"], outline)
        owner = self.parts["gets"] if given else self.parts["holds"] or subject
        self.forms |= {"who": "", "at": "එහි", "gained": "ලැබුණි" if owner else "එකතු කරන ලදී"}
        if subject:
            self.forms["who"] = self._person(subject)["name"] + " "
        elif given and owner:
            self.forms["who"] = self._person(owner)["to"] + " "
        elif _search(self.words["machine"], outline):
            self.forms["who"] = "එය "
        if owner:
            self.signs.add("owned")
            self.forms |= self._person(owner)
            if "ed" in self.forms:
                self.signs.add("agrees")
            if self.people == {owner}:
                self.signs.add("sole")

    def _person(self, person: Person) -> dict[str, str]:
        forms = dict(self.words["agreement"].get(person.gender, {}))
        if "name" not in forms or (person.gender in ("boy", "girl") and self.people - {person}):
            forms |= {"name": person.name, "he": person.name, "to": f"{person.name}ට"}
        return forms | {"at": f"{forms['name']} ළඟ"}

    def _verb_forms(self, verb: str, subject: Person | None, tense: str) -> None:
        """The participle `rel`, the written verb `same` where it can be told, and "to be" in this tense."""
        living = "living" if self.signs & {"people", "animal"} else "lifeless"
        self.forms |= self.words["being"][living]["past" if tense == "past" else "present"]
        joined = "joined" in self.signs
        self.forms["rel"] = _rewritten(verb if joined else self._participle(verb)[0], self.words["bookish"])
        if aim := _changed(self.forms["rel"], self.words["infinitives"]):
            self.forms["aim"] = aim
            self.signs.add("aims")
        if living == "living" and not subject:
            same = verb if verb.endswith(("හ", "ෝය")) else _changed(verb, self.words["plural_verbs"])
        elif not joined and not verb.endswith("ා"):
            same = verb
        elif not (same := _changed(verb, self.words["written"])):
            stem = _changed(verb, self.words["stems"] if joined else {"(?<!නව)ා": ""})
            ending = self.words["agreement"].get(subject.gender, {}).get("ed") if subject else ""
            same = stem + ending if stem and ending else ""
        if same and (not subject or subject.gender in ("boy", "girl", "beast", "")):
            self.forms["same"] = _rewritten(same, self.words["bookish"])
            self.signs.add("repeats")

    def _occasions(self, outline: str) -> None:
        """Another time at which the same could be done."""
        times = self.words["occasions"].items()
        if other := next((other for pattern, other in times if _search(pattern, outline)), ""):
            self.forms["next"] = other
            self.signs.add("again")

    def _pair(self, outline: str) -> None:
        """Names for two amounts side by side: `one`, `other`, and `both` for their total."""
        first = self.heads[0] if self.heads else None
        last = self.heads[1] if len(self.heads) == 2 else None
        if first and len(self.heads) == 2 and (not last or self._items(first).endswith(self._items(last))):
            self.signs.add("same")
        if not first or not last or not isinstance(first.what, Noun) or not isinstance(last.what, Noun):
            return
        if first.what.kind != last.what.kind:
            return
        fillings = [self._filling(first), self._filling(last)]
        if "stuff" in self.signs and all(fillings) and len(set(fillings)) == 2 and first.what == last.what:
            one, other = (f"{filling}ප්‍රමාණය" for filling in fillings)
            self.forms |= {"one": one, "other": other, "both": f"මුළු {fillings[0]}සහ {other}"}
            self.signs.add("two_stuffs")
            return
        names = [self._described(first), self._described(last)]
        heads = [name.split()[-1] for name in names]
        doers = [each.what for each in self.found if isinstance(each.what, Person)]
        same = names[0].endswith(names[1]) and self._filling(last) in ("", self.forms["of"])
        if len(doers) == len(self.people) == 2 and same and "sum" in self.forms:
            verbs = {part.split()[-1] for part in outline.split(". ")}
            state = "ළඟ " if "holds" in self.signs else ""
            if len(verbs) == 1 and self.signs & {"holds", "acts"} and "gets" not in self.signs:
                done = f"{state}{self.forms['rel']}"
                one, other = (f"{person.name} {done} {self.forms['sum']}" for person in doers)
                both = f"{doers[0].name} සහ {doers[1].name} {done} මුළු {self.forms['sum']}"
                self.forms |= {"one": one, "other": other, "both": both}
                self.signs.add("two_people")
        elif names[0] != names[1] and len(self.people) < 2 and not same:
            shared = heads[0] == heads[1] and all(" " in name for name in names)
            alike = self._items(first) == self._items(last)
            whole = self._items(first) if alike else heads[0] if shared else " සහ ".join(names)
            both = f"මුළු {whole} ගණන"
            self.forms |= {"one": f"{names[0]} ගණන", "other": f"{names[1]} ගණන", "both": both}
            self.signs.add("two_kinds")

    def _described(self, head: Found) -> str:
        """What is counted, with the colour or size that tells it from another."""
        before = _compiled(self.words["described"]).search(self.text[: head.start])
        return (before[0] if before else "") + self._items(head)

    def _items(self, head: Found) -> str:
        return LANGUAGE.noun(head.what, "items") if isinstance(head.what, Noun) else ""
