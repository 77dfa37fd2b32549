"""Simplified Chinese, as mainland textbooks write it."""

from collections.abc import Iterator, Mapping
from functools import cached_property

import regex

from engine.languages.language import Language, Noun, NumberWord, Person
from engine.languages.zh.numerals import NumeralReader
from engine.languages.zh.segmenter import cut

# A form is what leads, and then how the noun is named: in full, by measure word or by short counter.
_LEADS = {"one": "一", "each": "每", "many": "多少", "few": "几"}
_NAMINGS = ("", "mw", "short")
_LED_FORMS = {
    f"{lead}_{naming}".rstrip("_"): (text, naming) for lead, text in _LEADS.items() for naming in _NAMINGS
} | {"in_one": ("一", "in"), "in_each": ("每", "in")}
_VERBS = ("pick", "make", "put", "cut")
_SELF_COUNTING = ("unit", "currency")
_PRONOUNS = {"boy": "他", "girl": "她"}
_PERSON_ENDINGS = {"": "", "of": "的"}

_FULL_WIDTH = dict(zip(",?!;()", "，？！；（）", strict=True))
_NARROW_MARK = regex.compile(r" *([?!;()]|(?<!\d),|,(?!\d)) *")
_HAN = regex.compile(r"\p{Han}")
_LATIN_WORD = regex.compile(r"\p{Latin}{3,}")
_FOREIGN = regex.compile(r"(?V1)[[\p{L}--[\p{Han}\p{Latin}\p{Greek}\p{Common}]]\p{Co}\ufffd]")
_MOST_RARE_PERCENT = 20  # a name may hold a rare character; wrongly decoded text is full of them


class Chinese(Language):
    code = "zh"
    name = "简体中文"
    home_region = "CN"
    script = "Han"
    space = ""
    groups_digits = False
    unit_form = "mw"
    person_forms = tuple(_PERSON_ENDINGS)
    noun_forms = (*_NAMINGS, *_LED_FORMS, "in", "at", "carton", *_VERBS)

    def split(self, text: str) -> list[str]:
        return cut(text)

    def person(self, person: Person, form: str) -> str:
        return person.name + _PERSON_ENDINGS[form]

    def pronoun(self, person: Person, form: str) -> str:
        return _PRONOUNS[person.gender] + _PERSON_ENDINGS[form]

    def noun(self, noun: Noun, form: str) -> str:
        if form == "":
            return _written(noun)
        if form == "in":
            return _inside(noun)
        if form == "at":
            return "在" + _inside(noun)
        if form == "carton":
            return str(noun.traits.get(form, self.lexicon["default_carton"]))
        if form in _VERBS:
            return str(noun.traits.get(form, self.lexicon["default_verbs"][form]))
        if form in _NAMINGS:
            return self._counted(noun, form)
        if form == "each_short" and "each" in noun.traits:
            return f"每{noun.traits['each']}"
        lead, naming = _LED_FORMS[form]
        return lead + self._counted(noun, naming)

    def count(self, digits: str, noun: Noun, form: str) -> str:
        return digits + self._counted(noun, form)

    def unit(self, noun: Noun, said: str) -> str:
        return self.noun(noun, said if said == "short" else self.unit_form)

    def _counted(self, noun: Noun, naming: str) -> str:
        """What follows a number."""
        measure: str = noun.traits["mw"] if "mw" in noun.traits else self.lexicon["default_mw"][noun.kind]
        if naming == "in":
            return measure + _inside(noun)
        if naming not in _NAMINGS:
            raise KeyError(naming)
        if naming == "" or noun.kind in _SELF_COUNTING:
            return measure + _written(noun)
        if naming == "mw":
            return measure or _written(noun)  # 捆 and 排 are measure words already
        return "人" if noun.kind == "crowd" else str(noun.traits.get("short", measure))

    def spellings(self, noun: Noun) -> set[str]:
        words = {noun.word, *noun.traits.get("also", ())}
        return words | {word + "们" for word in words} if noun.kind == "crowd" else words

    def guess(self, word: str, kind: str) -> Noun:
        word = word.strip()
        word = word.removesuffix("们") or word
        endings = self._endings.get(kind, {})
        ending = next((word[start:] for start in range(len(word)) if word[start:] in endings), "")
        traits = dict(endings.get(ending, {}))
        if kind == "container":
            traits.setdefault("short", ending.removesuffix("子") or word)
        if kind == "setting":
            traits = {"at": f"在{word}{traits.get('place', '')}"}
        return Noun("", kind, word, traits)

    @cached_property
    def _endings(self) -> Mapping[str, Mapping[str, Mapping[str, str]]]:
        """The grammar fields that a word's ending implies, by kind and ending."""
        return {
            kind: {
                ending: {field: value for field, value in rule.items() if field != "after"}
                for rule in rules
                for ending in rule["after"].split()
            }
            for kind, rules in self.lexicon["endings"].items()
        }

    def finish(self, pieces: list[str]) -> list[str]:
        return [
            piece if index % 2 else _NARROW_MARK.sub(lambda mark: _FULL_WIDTH[mark[1]], piece)
            for index, piece in enumerate(pieces)
        ]

    def number_words(self, text: str) -> Iterator[NumberWord]:
        return self._numerals.read(text)

    @cached_property
    def _numerals(self) -> NumeralReader:
        return NumeralReader(self.lexicon["numbers"])

    def asks(self, text: str) -> bool:
        return self._question.search(text) is not None

    @cached_property
    def _question(self) -> regex.Pattern[str]:
        words = {key: "|".join(listed.split()) for key, listed in self.lexicon["questions"].items()}
        blank = r"[（(]\s*[）)]|__|□|=\s*(?:[．。]|$)"
        return regex.compile(rf"(?:{words['look_alikes']})(*SKIP)(*FAIL)|{words['words']}|[?？]|{blank}")

    def recognises(self, text: str) -> bool:
        characters = "".join(_HAN.findall(text))
        if len(characters) <= 2 * len(_LATIN_WORD.findall(text)) or _FOREIGN.search(text):
            return False
        if not set(characters).isdisjoint(self.lexicon["traditional"]):
            return False
        # GB 2312 is the mainland's set of everyday characters.
        rare = characters.encode("gb2312", "replace").count(b"?")
        return 100 * rare <= _MOST_RARE_PERCENT * len(characters)


def _written(noun: Noun) -> str:
    return str(noun.traits.get("written", noun.word))


def _inside(noun: Noun) -> str:
    if "at" in noun.traits:
        return str(noun.traits["at"]).removeprefix("在")
    return f"{_written(noun)}{noun.traits.get('place', '里')}"


LANGUAGE = Chinese()
