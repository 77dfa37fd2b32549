"""Standard written Tamil, as in the school textbooks of Sri Lanka and India."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property

from engine.languages.language import Language, Noun, NumberWord, Person
from engine.languages.ta.endings import CLITICS, ENDINGS, decline, plural, singular
from engine.languages.ta.numerals import Numerals
from engine.languages.ta.sandhi import Sandhi

_CASES = tuple(case for case in ENDINGS if not case.startswith("out") and case not in ("fromum", "withum"))
_SIMPLE_CASES = tuple(case for case in _CASES if not case.endswith("um"))
_EACH_CASES = ("", "acc", "dat", "gen", "loc", "has", "from", "with")
_ADJECTIVES = ("big", "small", "red", "blue")

# A form is a prefix and a case, written together.
_NOUN_FORMS = {
    prefix + case: (prefix, case)
    for prefix, cases in (
        ("", _CASES),
        ("sg", _CASES),
        ("one", _SIMPLE_CASES),
        ("each", _EACH_CASES),
        ("many", _SIMPLE_CASES),
        ("num", _CASES),
        ("manynum", _SIMPLE_CASES),
        *((adjective, ("", "acc", "gen", "um", "accum")) for adjective in _ADJECTIVES),
    )
    for case in cases
} | {"at": ("", "loc")}

_TAMIL_WORD = re.compile("[ஂ-ௗ]+")
_SYLLABLES = re.compile("(?:[அ-ஔஃ]|[க-ஹ][ா-்]?)+")
_OTHER_WORD = re.compile(r"[^\W\d_஀-௿πℓ²³¼-¾⅐-⅞]+")
_AT_MOST_ONE = re.compile(r"1|0\.\d+|(\d+)/(\d+)")


def _clean(text: str) -> str:
    """Compose two-part vowel signs, and drop the joiners that some keyboards leave."""
    return unicodedata.normalize("NFC", re.sub("[\u200b-\u200d]", "", text))


def _takes_singular(digits: str) -> bool:
    match = _AT_MOST_ONE.fullmatch(digits)
    return match is not None and (match[1] is None or int(match[1]) <= int(match[2]))


class Tamil(Language):
    code = "ta"
    name = "தமிழ்"
    home_region = "LK"
    script = "Tamil"
    person_forms = _CASES
    noun_forms = tuple(_NOUN_FORMS)

    @cached_property
    def _sandhi(self) -> Sandhi:
        names = [person.name for region in self.lexicon["names"] for person in self.people(region)]
        words = [word for noun in self.nouns.values() for word in (noun.word, self._singular(noun))]
        return Sandhi(self.lexicon["doubling"], words, names)

    @cached_property
    def _numerals(self) -> Numerals:
        units = [noun.word for noun in self.nouns.values() if noun.kind == "unit"]
        return Numerals(self.lexicon["numbers"], units)

    @cached_property
    def _question(self) -> re.Pattern[str]:
        starts, words = ("|".join(self.lexicon["asking"][key]) for key in ("starts", "words"))
        return re.compile(f"(?<![ஂ-்])(?:{starts}|(?:{words})(?![ஂ-்]))")

    def person(self, person: Person, form: str) -> str:
        if form not in _CASES:
            raise KeyError(form)
        name = _clean(person.name).strip()
        self._sandhi.note(name)
        return decline(name, form, name=True)

    def pronoun(self, person: Person, form: str) -> str:
        if form not in _CASES:
            raise KeyError(form)
        word = {"girl": "அவள்", "elder": "அவர்"}.get(person.gender, "அவன்")
        return word[:-1] + "து" if form == "gen" else decline(word, form)

    def _singular(self, noun: Noun) -> str:
        return str(noun.traits.get("head", noun.word))

    def _inflect(self, noun: Noun, several: bool, case: str) -> str:
        if noun.kind != "crowd":  # only people take -இடமிருந்து
            case = case.replace("from", "out")
        word = self._singular(noun)
        if several and noun.kind not in ("stuff", "setting", "currency"):
            many = noun.traits.get("plural", word if noun.kind == "unit" else plural(word))
            if many != word:
                return decline(many, case)
        stem = "" if case in CLITICS else noun.traits.get("stem", "")
        self._sandhi.note(word)
        return decline(word, case, stem=stem)

    def _describe(self, adjective: str, word: str) -> str:
        return "".join(self._sandhi.join([self.lexicon["adjectives"][adjective] + " ", word, ""]))

    def noun(self, noun: Noun, form: str) -> str:
        prefix, case = _NOUN_FORMS[form]
        if prefix in _ADJECTIVES:
            return self._describe(prefix, self._inflect(noun, True, case))
        if prefix == "one":
            word = self._inflect(noun, False, case)
            return f"ஓர் {word}" if "அ" <= word[0] <= "ஔ" else f"ஒரு {word}"
        if prefix == "each":
            word = self._inflect(noun, False, case if case == "gen" else case + "um")
            return f"ஒவ்வோர் {word}" if "அ" <= word[0] <= "ஔ" else f"ஒவ்வொரு {word}"
        if prefix == "manynum" and noun.kind == "crowd":
            return "எத்தனை " + decline("பேர்", case)
        if prefix.startswith("many"):
            return ("எவ்வளவு " if noun.kind == "stuff" else "எத்தனை ") + self._inflect(noun, True, case)
        if prefix == "num":
            raise KeyError(form)
        return self._inflect(noun, prefix != "sg", case)

    def count(self, digits: str, noun: Noun, form: str) -> str:
        prefix, case = _NOUN_FORMS[form]
        several = not _takes_singular(digits)
        if prefix in _ADJECTIVES:
            return f"{digits} {self._describe(prefix, self._inflect(noun, several, case))}"
        if prefix not in ("", "sg", "num"):
            raise KeyError(form)
        if style := noun.traits.get("written"):  # a sign, as a tutor typed it
            signed: str = style.format(digits)
            return decline(signed, case) if signed[-1].isascii() else f"{signed} {ENDINGS[case]}".strip()
        if prefix == "num" and noun.kind == "crowd":
            return f"{digits} {decline('பேர்' if several else 'நபர்', case)}"
        if prefix == "num" and noun.kind not in ("unit", "currency"):
            return decline(digits, case.replace("from", "out"))
        return f"{digits} {self._inflect(noun, several and prefix != 'sg', case)}"

    def spellings(self, noun: Noun) -> set[str]:
        words = {noun.word, self._singular(noun), *noun.traits.get("also", ())}
        if noun.kind in ("stuff", "setting"):
            return words
        regular = words - {noun.word} if "plural" in noun.traits else words
        return words | {plural(word) for word in regular if singular(word) == word} | {self.noun(noun, "")}

    def guess(self, word: str, kind: str) -> Noun:
        typed = " ".join(_clean(word).split())
        if kind in ("stuff", "setting"):
            return Noun("", kind, typed)
        if typed.endswith("கள்") and not typed.endswith("மகள்"):
            return Noun("", kind, singular(typed), {"plural": typed})
        if kind == "crowd" and re.search("[க-ஹ]ன்$", typed):  # மாணவன், மாணவர்கள்
            return Noun("", kind, typed[:-2] + "ர்")
        if not _TAMIL_WORD.fullmatch(typed[-1:]):
            return Noun("", kind, typed, {"plural": typed})
        return Noun("", kind, typed)

    def finish(self, pieces: list[str]) -> list[str]:
        pieces = list(pieces)
        for index in range(2, len(pieces) - 1, 2):
            # "744. 52" would read as a decimal, so the first sentence gets its verb.
            if pieces[index] == ". " and pieces[index - 1][-1:].isdigit() and pieces[index + 1][:1].isdigit():
                pieces[index] = " ஆகும். "
        return self._sandhi.join(pieces)

    def number_words(self, text: str) -> Iterator[NumberWord]:
        return self._numerals.find(text)

    def asks(self, text: str) -> bool:
        return "?" in text or self._question.search(_clean(text)) is not None

    def recognises(self, text: str) -> bool:
        text = _clean(text)
        tamil = _TAMIL_WORD.findall(text)
        others = _OTHER_WORD.findall(text)
        return (
            all(_SYLLABLES.fullmatch(word) for word in tamil)
            and all(word.isascii() for word in others)
            and len(tamil) > sum(len(word) > 2 for word in others)
        )


LANGUAGE = Tamil()
