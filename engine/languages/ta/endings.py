"""Case endings and plurals of Tamil words, and the changes that they make to the stem."""

import re
from functools import lru_cache

PULLI = "்"
VOWEL_SIGNS = dict(zip("அஆஇஈஉஊஎஏஐஒஓஔ", ("", *"ாிீுூெேைொோௌ"), strict=True))

ENDINGS = {
    "": "",
    "acc": "ஐ",
    "dat": "உக்கு",
    "gen": "இன்",
    "loc": "இல்",
    "has": "இடம்",
    "from": "இடமிருந்து",
    "out": "இலிருந்து",
    "with": "உடன்",
    "by": "ஆல்",
    "for": "உக்காக",
    "among": "இடையே",
    "as": "ஆக",
    "um": "உம்",
    "accum": "ஐயும்",
    "datum": "உக்கும்",
    "locum": "இலும்",
    "hasum": "இடமும்",
    "fromum": "இடமிருந்தும்",
    "outum": "இலிருந்தும்",
    "withum": "உடனும்",
}
DATIVES = ("dat", "datum", "for")
CLITICS = ("as", "um")  # these join the plain word, not its oblique stem: பழமும், ஆடும்

_SHORT = "(?:[அஇஉஎஒ]|[க-ஹ][ிுெொ]?)"
_ONE_SHORT = re.compile(f"{_SHORT}(?![ரழ])[க-ஹ]்")
_TWO_SHORT = re.compile(f"{_SHORT}[க-ஹ]ு")
_LOAN_STOP = re.compile("(?:[^்]|ர்)[கசடதப]்$")
_FLEETING_U = re.compile(r"(?:[கசடதபறவ]|([க-ஹ])்\1)ு$")
_DOUBLING_U = re.compile("[^்][டற]ு$")
_AM = re.compile(".[க-ஹ]ம்$")
# Tamil names in -அம் decline like nouns (ஆறுமுகத்திடம்). Borrowed ones keep their ம் (விக்ரமிடம்).
_NAME_IN_AM = re.compile("(?:ங்க|முக|ந்தர|ம்பர|த்தின|த்ன|ல்வ|யக|சல|ணிய|ந்த|க்க|சிவ|ஞான)ம்$")


def _last(phrase: str) -> str:
    return phrase.rpartition(" ")[2]


def _in_am(word: str) -> bool:
    return bool(_AM.search(word)) and not _ONE_SHORT.fullmatch(word)


def _stem(phrase: str, oblique: bool, name: bool) -> str:
    """The shape, ending in a consonant, that a word takes before a vowel."""
    word = _last(phrase)
    if word.endswith(PULLI):
        if oblique and (_NAME_IN_AM.search(word) if name else _in_am(word)):
            return phrase[:-2] + "த்த்"
        if word.endswith("ங்"):
            return phrase + "க்"
        if _ONE_SHORT.fullmatch(word) or _LOAN_STOP.search(word):
            return phrase + word[-2:]
        return phrase
    if not name and _FLEETING_U.search(word) and not _TWO_SHORT.fullmatch(word):
        stem = phrase[:-1] + PULLI
        return stem + stem[-2:] if oblique and _DOUBLING_U.search(word) else stem
    return phrase + ("ய்" if word[-1] in "ிீெேைஇஈஏஐ" else "வ்")


@lru_cache(maxsize=1 << 16)
def decline(phrase: str, case: str, name: bool = False, stem: str = "") -> str:
    """Put the last word of a phrase in a case. `stem` replaces the stem that the rules would give."""
    ending = ENDINGS[case]
    if not ending or not phrase:
        return phrase
    if not "அ" <= phrase[-1] <= PULLI:  # digits and other scripts
        return phrase + ending[1:] if case in DATIVES else f"{phrase} {ending}"
    stem = stem or _stem(phrase, case not in CLITICS, name)
    if case in DATIVES:
        if stem.endswith("ய்"):
            return phrase + ending[1:]
        if phrase.endswith("ம்") and stem.endswith("த்த்"):
            ending = "இற்" + ending[3:]
    return stem[:-1] + VOWEL_SIGNS[ending[0]] + ending[1:]


@lru_cache(maxsize=1 << 12)
def plural(phrase: str) -> str:
    word = _last(phrase)
    if _in_am(word):
        return phrase[:-2] + "ங்கள்"
    if word.endswith("க்கல்") or (_ONE_SHORT.fullmatch(word) and word.endswith("ல்")):
        return phrase[:-2] + "ற்கள்"
    if word.endswith(("பொருள்", "நாள்")) or (_ONE_SHORT.fullmatch(word) and word.endswith("ள்")):
        return phrase[:-2] + "ட்கள்"
    if _LOAN_STOP.search(word):
        return phrase + word[-2] + "ுகள்"
    if word.endswith(("ா", "ூ", "ோ", "ீ", "ஈ")) or _TWO_SHORT.fullmatch(word):
        return phrase + "க்கள்"
    return phrase + "கள்"


def singular(phrase: str) -> str:
    """Undo `plural`. A word that is no plural comes back as it is."""
    if not phrase.endswith("கள்") or _last(phrase) in ("கள்", "மகள்", "மக்கள்", "திங்கள்"):
        return phrase
    for ending, plain in (("ங்கள்", "ம்"), ("ற்கள்", "ல்"), ("ட்கள்", "ள்"), ("க்கள்", "")):
        word = phrase.removesuffix(ending) + plain
        if phrase.endswith(ending) and (plural(word) == phrase or word.endswith("ு")):
            return word
    return phrase.removesuffix("கள்")


@lru_cache(maxsize=1 << 12)
def plain_forms(form: str, name: bool = False) -> tuple[tuple[str, str], ...]:
    """Undo `decline`: each phrase and case that give this form, the likeliest first."""
    found = [(form, "")]
    for case, ending in ENDINGS.items():
        if not ending or not form.endswith(ending[-2:] if len(ending) > 2 else ("ை", "க")):
            continue
        stem = form[: -len(ending)]
        glided = [stem[:-1]] if stem.endswith(("ய", "வ")) and "ா" <= stem[-2:-1] < PULLI else []
        doubled = [stem[:-1]] if stem[-2:-1] == PULLI else []
        guesses = (
            *glided,
            stem[:-3] + "ம்",
            *doubled,
            stem + PULLI,
            stem + "ு",
            stem[:-2] + "ு",
            form[: 1 - len(ending)],
        )
        found += [(each, case) for each in guesses if len(each) > 1 and decline(each, case, name) == form]
    return tuple(found)
