"""Sinhala, in the written register of Sri Lankan school textbooks."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import regex

from engine.languages.language import Language, Noun, NumberWord, Person
from engine.languages.si import declension
from engine.languages.si.declension import HAL, definite, indefinite, plural
from engine.languages.si.numerals import LETTER, Numerals

CASES = ("", "acc", "dat", "gen", "abl")
ANIMATE_KINDS = ("animal", "crowd")
PERSON_ENDINGS = {**declension.ANIMATE, "has": " ළඟ", "owns": " සතුව"}
PRONOUNS = {"boy": "ඔහු", "girl": "ඇය"}
AMOUNT = "ප්‍රමාණය"

CLITIC = regex.compile(rf"(?:ත්|යි)(?!{LETTER})")
# A vowel sign needs a consonant before it. Legacy fonts and their converters break that order.
BROKEN = regex.compile(r"(?<![ක-ෆ]\u200d?)[\u0dca-\u0ddf\u0df2\u0df3]|(?<!\p{Sinhala})[ංඃ]")
# Pali in this script has none of these letters, and no word that ends in a consonant.
OWN_SOUNDS = regex.compile(rf"[ඇඈැෑඟඬඳඹ]|{HAL}(?!{LETTER})")


def _forms(*shapes: str) -> dict[str, tuple[str, str]]:
    """Name each shape in each case: `the` in the dative is `the_dat`."""
    return {f"{shape}_{case}".strip("_"): (shape, case) for shape in shapes for case in CASES}


NOUN_FORMS = _forms("", "a", "the", "many") | {
    shape: (shape, "") for shape in ("subj", "items", "number", "at", "during")
}
COUNT_FORMS = _forms("", "the", "num") | {
    "is": ("", "is"),
    "num_is": ("num", "is"),
    "each": ("", "each"),
    "num_each": ("num", "each"),
}


class Sinhala(Language):
    code = "si"
    name = "සිංහල"
    home_region = "LK"
    script = "Sinhala"
    person_forms = tuple(PERSON_ENDINGS)
    noun_forms = tuple(NOUN_FORMS)
    count_forms = tuple(COUNT_FORMS)
    unit_form = "items"

    def person(self, person: Person, form: str) -> str:
        return person.name + PERSON_ENDINGS[form]

    def pronoun(self, person: Person, form: str) -> str:
        return PRONOUNS[person.gender] + PERSON_ENDINGS[form]

    def noun(self, noun: Noun, form: str) -> str:
        shape, case = NOUN_FORMS[form]
        animate, stuff = noun.kind in ANIMATE_KINDS, noun.kind == "stuff"
        items, one = self._items(noun), self._one(noun)
        living = animate or one.endswith("ා")  # a doll is counted as a thing, but declines as a person
        match shape:
            case "":
                return plural(noun.word if case in ("", "acc") else items, living, case)
            case "a":
                return indefinite(one, living, case)
            case "the":
                return definite(one, living, case)
            case "many" if stuff:
                return f"{items} කොපමණ {indefinite(AMOUNT, False, case)}"
            case "many":
                return f"{items} {indefinite('කී දෙනා' if animate else 'කීය', animate, case)}"
            case "subj":
                return str(noun.traits.get("subj", one.removesuffix("ා") + "ෝ")) if animate else noun.word
            case "items":
                return items
            case "number":
                return one if stuff else f"{items} ගණන"
            case _:
                at = str(noun.traits.get("at", definite(one, living, "gen")))
                return at + "දී" if shape == "during" else at

    def count(self, digits: str, noun: Noun, form: str) -> str:
        shape, case = COUNT_FORMS[form]
        animate = noun.kind in ANIMATE_KINDS
        if case == "each":
            number = self.count(digits, noun, f"{shape}_acc".strip("_"))
            return f"{number if animate else number.removesuffix('ක්').rstrip()} බැගින්"
        decline = definite if shape == "the" else indefinite
        if animate and digits == "1":  # දෙනා counts two or more; "1 ළමයෙක්" is read එක් ළමයෙක්
            return f"1 {decline(self._one(noun), True, case)}"
        if animate:
            number = f"{digits} {decline('දෙනා', True, case)}"
        else:
            number = digits + (declension.DEFINITE_DIGITS if shape == "the" else declension.INDEFINITE)[case]
        if "sign" in noun.traits:  # as a tutor typed it: රු. 50ක්
            return f"{noun.traits['sign']}{number}"
        if "short" in noun.traits:  # 5 kg ක්
            return f"{digits} {noun.traits['short']} {number.removeprefix(digits)}".rstrip()
        if shape == "num" and noun.kind not in ("unit", "currency"):
            return f"{noun.traits.get('counter', '')} {number}".lstrip()
        return f"{self._items(noun)} {number}"

    def spellings(self, noun: Noun) -> set[str]:
        words = {noun.word, *noun.traits.get("also", ())}
        if noun.kind != "stuff":
            words |= {self.noun(noun, form) for form in ("items", "subj", "the")}
        return words | {word.replace("\u200d", "") for word in words}  # some keyboards drop the joiner

    def guess(self, word: str, kind: str) -> Noun:
        word = " ".join(unicodedata.normalize("NFC", word).split())
        traits = self._guess_traits(word, kind)
        return Noun("", kind, traits["word"], traits)

    def finish(self, pieces: list[str]) -> list[str]:
        """Join ත් ("also") and යි ("and") to a slot that ends in a consonant: නිමල් + ත් is නිමලුත්."""
        return [
            piece[:-1] + "ු" if piece.endswith(HAL) and CLITIC.match(following) else piece
            for piece, following in zip(pieces, [*pieces[1:], ""], strict=False)
        ]

    def number_words(self, text: str) -> Iterator[NumberWord]:
        return self._numerals.read(text)

    def asks(self, text: str) -> bool:
        return bool(self._question.search(text))

    def recognises(self, text: str) -> bool:
        text = unicodedata.normalize("NFC", text).replace("\u200c", "")
        own = len(regex.findall(r"\p{Sinhala}", text))
        foreign = len(regex.findall(r"[^\P{L}\p{Sinhala}]", text))
        if own <= foreign or BROKEN.search(text):
            return False
        if OWN_SOUNDS.search(text) or self._question.search(text.replace("?", "")):
            return True
        return not set(regex.findall(f"{LETTER}+", text)).isdisjoint(self.lexicon["common_words"])

    def takes_thing_for_person(self, text: str) -> bool:
        owners = regex.findall(rf"(?<!{LETTER})({LETTER}+?)(?:ගේ|ගෙන්)(?!{LETTER})", text)
        doubled = regex.findall(rf"(?<!{LETTER})({LETTER}{{2,}})\1(?:ට|ගේ|ගෙන්)(?!{LETTER})", text)
        return not self._lifeless.isdisjoint([*owners, *doubled])

    @cached_property
    def _lifeless(self) -> set[str]:
        nouns = (noun for noun in self.nouns.values() if noun.kind in ("thing", "container"))
        words = (word for noun in nouns for word in (noun.word, *noun.traits.get("also", ())))
        return {word for word in words if word.endswith(HAL) and not word.endswith("න්")}  # -න් may be animate

    def _items(self, noun: Noun) -> str:
        """The plural as it stands before a number."""
        counter = noun.traits.get("counter")
        return f"{noun.word} {counter}" if counter else noun.word

    def _one(self, noun: Noun) -> str:
        """The definite singular."""
        if "one" in noun.traits:
            return str(noun.traits["one"])
        if "counter" in noun.traits:
            return f"{noun.word} {self.lexicon['counters'][noun.traits['counter']]}"
        if noun.kind in ANIMATE_KINDS:
            return declension.animate_singular(noun.word)
        if noun.kind == "stuff":
            return f"{noun.word} {AMOUNT}"
        return noun.word if noun.kind == "setting" else declension.inanimate_singular(noun.word)

    def _guess_traits(self, word: str, kind: str) -> dict[str, Any]:
        if kind == "stuff":
            return {"word": word}
        animate = kind in ANIMATE_KINDS
        before, space, last = word.rpartition(" ")
        before += space
        if kind == "setting":
            if declension.ends_in_a(word):
                return {"word": word}
            head = self._heads.get((False, last))
            return {"word": word, "one": before + head[1] if head else f"{word} ස්ථානය"}
        if not animate:
            for counter, one in self.lexicon["counters"].items():
                if before and last in (counter, one):
                    return {"word": before.rstrip(), "counter": counter}
            for counter, words in self.lexicon["counted_with"].items():
                if last in words:
                    return {"word": word, "counter": counter}
            for many, one in self.lexicon["singulars"].items():
                if last in (many, one):
                    return {"word": before + many, "one": before + one}
        if head := self._heads.get((animate, last)):
            return {key: before + form for key, form in zip(("word", "one", "subj"), head, strict=True)}
        return declension.guess_animate(word) if animate else declension.guess_inanimate(word)

    @cached_property
    def _heads(self) -> Mapping[tuple[bool, str], tuple[str, ...]]:
        """The last words of the lexicon's nouns, so that a new compound declines like its head."""
        heads: dict[tuple[bool, str], tuple[str, ...]] = {}
        for noun in self.nouns.values():
            forms = [self.noun(noun, form).split() for form in ("items", "the", "subj")]
            if noun.kind not in ("stuff", "setting") and len(forms[0]) == len(forms[1]) == len(forms[2]):
                head = tuple(words[-1] for words in forms)
                for word in head:
                    heads.setdefault((noun.kind in ANIMATE_KINDS, word), head)
        return heads

    @cached_property
    def _numerals(self) -> Numerals:
        return Numerals(self.lexicon["numbers"])

    @cached_property
    def _question(self) -> regex.Pattern[str]:
        words = "|".join(self.lexicon["question_words"])
        return regex.compile(rf"\?|(?<!{LETTER})(?:{words})(?!{LETTER})")


LANGUAGE = Sinhala()
