"""English nouns, counts, articles and capitals."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, cached_property
from typing import TYPE_CHECKING

from engine.languages.en.numbers import NumberReader
from engine.languages.en.reading import is_english, question_pattern
from engine.languages.language import Language, Noun, NumberWord, Person

if TYPE_CHECKING:
    import inflect

_ARTICLE = re.compile(r"(?<![\w'’-])(an?|An?) $")
_AMONG = re.compile(r"\bamong $")
_PAIR = re.compile(r"2( |$)")
_SENTENCE_START = re.compile(r"""(?:^|([^\s(]*[.?!])["”’')]*\s)[\s"“‘'(]*(?=[a-z])""")
# Eight, eleven and eighteen start with a vowel, also as the thousands of 11,000 or 18,500.
_VOWEL_NUMBER = re.compile(r"8|1[18](\d{3})*(?!\d)")


class English(Language):
    code = "en"
    name = "English"
    home_region = "LK"
    script = "Latin"
    person_forms = ("", "obj", "poss")
    noun_forms = (
        *("", "sg", "a", "one", "each", "many", "more", "fewer", "at"),
        *("adj", "red", "blue", "big", "small"),
    )

    def split(self, text: str) -> list[str]:
        return re.findall(r"\d+(?:[.,/]\d+)*|['’]s\b|[^\W\d]+|\S", text)

    def person(self, person: Person, form: str) -> str:
        return person.name + {"": "", "obj": "", "poss": "'s"}[form]

    def pronoun(self, person: Person, form: str) -> str:
        return str(self.lexicon["pronouns"][person.gender][form])

    def noun(self, noun: Noun, form: str) -> str:
        if noun.kind == "setting" and form == "at":
            return str(noun.traits["at"])
        return self._fill(_phrase_table(self.lexicon["phrases"], noun)[form], noun)

    def count(self, digits: str, noun: Noun, form: str) -> str:
        tables = self.lexicon["counts"]
        if noun.kind == "currency":
            amount = noun.traits["written"].format(re.sub(r"(\.\d)$", r"\g<1>0", digits))
            return str(tables["currency"][form].format(n=amount))
        table = tables["part"] if _is_part(digits) else _phrase_table(tables, noun)
        agreeing = noun.traits.get("short") or (noun.word if digits == "1" else _plural(noun))
        return self._fill(table[form], noun, n=digits, noun=agreeing)

    def spellings(self, noun: Noun) -> set[str]:
        return {noun.word, _plural(noun), *noun.traits.get("also", ())}

    def guess(self, word: str, kind: str) -> Noun:
        word = " ".join(word.split())
        if kind == "setting":
            return Noun("", kind, word, {"at": self.lexicon["at"].format(word.removeprefix("the "))})
        if kind == "stuff":
            return Noun("", kind, word)
        # A compound inflects at its head: "bars of soap", "toy buses".
        first, of, rest = word.partition(" of ")
        before, space, head = first.rpartition(" ")
        singular, plural = (before + space + form + of + rest for form in self._inflect(head))
        traits = {"plural": plural}
        if kind == "currency":
            traits["written"] = f"{{}} {plural}"
        return Noun("", kind, singular, traits)

    def finish(self, pieces: list[str]) -> list[str]:
        pieces = self._vary_openers(self._onto_surface(pieces))
        for index in range(0, len(pieces) - 1, 2):
            if _PAIR.match(pieces[index + 1]):
                pieces[index] = _AMONG.sub("between ", pieces[index])
            found = _ARTICLE.search(pieces[index])
            if found is None:
                continue
            start = pieces[index][: found.start()]
            before = "".join(pieces[:index]) + start
            # Inside a sentence, a capital A is a label, as in "Box A".
            if found[1].islower() or re.search(r"(^|[.?!])\s*$", before):
                pieces[index] = f"{start}{found[1][0]}{self._article(pieces[index + 1])[1:]} "
        letters = list("".join(pieces))
        for found in _SENTENCE_START.finditer("".join(pieces)):
            last = found[1] or ""
            if last.lower() not in self.lexicon["abbreviations"] and not last.endswith(".."):
                letters[found.end()] = letters[found.end()].upper()
        finished, position = [], 0
        for piece in pieces:
            finished.append("".join(letters[position : position + len(piece)]))
            position += len(piece)
        return finished

    def number_words(self, text: str) -> Iterator[NumberWord]:
        return self._numbers.read(text)

    def asks(self, text: str) -> bool:
        return self._question.search(text) is not None

    def recognises(self, text: str) -> bool:
        return is_english(text, self._vocabulary)

    def _onto_surface(self, pieces: list[str]) -> list[str]:
        """Things are on a tray. Beside another container, the trays are the things that are counted."""
        words = set(re.findall(r"\w+", " ".join(pieces[1::2])))
        named = {id for id, forms in self._containers.items() if forms & words}
        if not named or not named <= set(self.lexicon["surfaces"]):
            return pieces
        upon, forms = self.lexicon["upon"], set().union(*(self._containers[id] for id in named))
        preposition = rf"(?i)\b({'|'.join(upon)})"

        def changed(found: re.Match[str]) -> str:
            return _recase(upon[found[1].lower()], found[1][0])

        pieces = list(pieces)
        for index in range(0, len(pieces), 2):
            pieces[index] = re.sub(preposition + r"(?= (each|it)[.,])", changed, pieces[index])
            if index + 1 < len(pieces) and forms & set(pieces[index + 1].split()):
                pieces[index] = re.sub(preposition + r"(?= (every |each of )?$)", changed, pieces[index])
        return pieces

    def _vary_openers(self, pieces: list[str]) -> list[str]:
        openers, last = self.lexicon["sequence"], ""

        def varied(found: re.Match[str]) -> str:
            nonlocal last
            if found[0].islower():  # as in "A little later, "
                last = found[0].capitalize()
                return found[0]
            last = next(each for each in (found[0], *openers) if each != last)
            return last

        pattern = re.compile(rf"(?i)\b({'|'.join(openers)})")
        return [piece if index % 2 else pattern.sub(varied, piece) for index, piece in enumerate(pieces)]

    def _fill(self, phrase: str, word: Noun, **more: str) -> str:
        return phrase.format(sg=word.word, pl=_plural(word), a=self._article(word.word), **more)

    def _article(self, word: str) -> str:
        return "an" if self._takes_an.match(word) or _VOWEL_NUMBER.match(word) else "a"

    def _inflect(self, head: str) -> tuple[str, str]:
        """The singular and plural of one word, given either."""
        lower = head.lower()
        if lower in self._inflections:
            singular, plural = self._inflections[lower]
        else:
            engine = _inflector()
            # inflect takes the last s off any word, even "walrus" and "harness".
            found = not re.search(self.lexicon["singular_in_s"], lower) and engine.singular_noun(lower)
            singular, plural = (found, lower) if found else (lower, engine.plural_noun(lower))
        # Only the ending changes, so "DVD" and "iPad" keep their capitals.
        return _recase(singular, head), _recase(plural, head)

    @cached_property
    def _containers(self) -> dict[str, set[str]]:
        return {id: {noun.word, _plural(noun)} for id, noun in self.nouns.items() if noun.kind == "container"}

    @cached_property
    def _inflections(self) -> dict[str, tuple[str, str]]:
        pairs = [
            (noun.word.split()[-1].lower(), _plural(noun).split()[-1].lower())
            for noun in self.nouns.values()
            if "plural" in noun.traits and " of " not in noun.word
        ]
        return {form: pair for pair in (*pairs, *self.lexicon["plurals"].items()) for form in pair}

    @cached_property
    def _takes_an(self) -> re.Pattern[str]:
        an = self.lexicon["an"]
        return re.compile(f"(?i:(?!{'|'.join(an['except'])})(?:{'|'.join(an['starts'])}))")

    @cached_property
    def _numbers(self) -> NumberReader:
        return NumberReader(self.lexicon["numbers"])

    @cached_property
    def _question(self) -> re.Pattern[str]:
        return question_pattern(self.lexicon["questions"])

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        numbers = self.lexicon["numbers"]
        phrases = [self.lexicon["common"], *numbers["cardinals"], *numbers["scales"], *numbers["multiples"]]
        phrases += [spelling for noun in self.nouns.values() for spelling in self.spellings(noun)]
        return frozenset(" ".join(phrases).lower().split())


@cache
def _inflector() -> "inflect.engine":
    import typeguard

    # To check inflect's types, typeguard would compile its source again for each method, for over a second.
    vars(typeguard)["typechecked"] = lambda method: method
    import inflect

    return inflect.engine()


def _phrase_table(tables: dict[str, dict[str, str]], noun: Noun) -> dict[str, str]:
    return tables.get(noun.kind, tables["countable"])


def _plural(noun: Noun) -> str:
    return str(noun.traits.get("plural", noun.word))


def _is_part(digits: str) -> bool:
    """Whether the number is a proper fraction, which reads "3/4 of a metre"."""
    return re.fullmatch(r"\d+/[1-9]\d*", digits) is not None and Fraction(digits) < 1


def _recase(form: str, typed: str) -> str:
    same = (old if old.lower() == new else new for old, new in zip(typed, form, strict=False))
    return "".join(same) + form[len(typed) :]
