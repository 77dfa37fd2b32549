"""Case endings of written Sinhala. A case is "", "acc", "dat", "gen" or "abl"; "is" makes a predicate."""

HAL = "්"  # the mark that takes the vowel from a consonant

ANIMATE = {"": "", "acc": "", "dat": "ට", "gen": "ගේ", "abl": "ගෙන්"}
PLURAL = {"": "", "acc": "", "dat": "වලට", "gen": "වල", "abl": "වලින්"}
DEFINITE = {"": "", "acc": "", "dat": "ට", "gen": "ේ", "abl": "ෙන්"}
DEFINITE_DIGITS = {"": "", "acc": "", "dat": "ට", "gen": "හි", "abl": "න්"}
INDEFINITE = {"": "ක්", "acc": "ක්", "dat": "කට", "gen": "ක", "abl": "කින්", "is": "කි"}
MASCULINE = {"": "ෙක්", "acc": "ෙකු", "dat": "ෙකුට", "gen": "ෙකුගේ", "abl": "ෙකුගෙන්", "is": "ෙකි"}
FEMININE = {"": "ක්", "acc": "ක", "dat": "කට", "gen": "කගේ", "abl": "කගෙන්", "is": "කි"}


def plural(word: str, animate: bool, case: str) -> str:
    return word + (ANIMATE if animate else PLURAL)[case]


def definite(one: str, animate: bool, case: str) -> str:
    return one + (ANIMATE if animate else DEFINITE)[case]


def indefinite(one: str, animate: bool, case: str) -> str:
    if not animate:
        return one + INDEFINITE[case]
    return one[:-1] + MASCULINE[case] if one.endswith("ා") else one + FEMININE[case]


def ends_in_a(word: str) -> bool:
    """Whether the last letter is a bare consonant, which alone can take a vowel sign."""
    return "ක" <= word[-1:] <= "ෆ"


def inanimate_singular(word: str) -> str:
    """The regular definite singular of a plural. A loanword that fits no class takes එක."""
    if word.endswith(("ල්", "න්", "ත්", "ස්", "ම්")):
        return word[:-1]
    if word.endswith(("ු", "ූ", "ා", "ෑ", "ෝ")):
        return word + "ව"
    if word.endswith(("ි", "ී")) or ends_in_a(word):
        return word + "ය"
    return word + " එක"


def animate_singular(word: str) -> str:
    """The regular definite singular of an oblique plural in -න්."""
    stem = word.removesuffix("න්")
    if stem.endswith(("ි", "ී")):
        return stem[:-1] + "ියා"
    return stem + ("ා" if ends_in_a(stem) else "වා")


def guess_inanimate(word: str) -> dict[str, str]:
    """The lexicon fields of a new word, typed singular or plural."""
    if word.endswith(" එක"):
        return {"word": word.removesuffix(" එක"), "one": word}
    if len(word) > 3 and word.endswith(("ය", "ුව", "ාව", "ෑව", "ෝව")):
        return {"word": word[:-1], "one": word}
    if word.endswith("ම") and len(word) > 2:
        return {"word": word + HAL, "one": word}
    if word.endswith("ල්ල") and len(word) > 3:  # පොල්ල has the plural පොලු, and රැල්ල has රැලි
        return {"word": word[:-2] + ("ි" if word[-4] in "ිෙැෑ" else "ු"), "one": word}
    return {"word": word}


def guess_animate(word: str) -> dict[str, str]:
    """The lexicon fields of a new word, typed as a singular, either plural, or a stem."""
    if word.endswith("න්"):
        return {"word": word}
    if word.endswith(("ිය", "ාව")):
        return {"word": word + "න්", "one": word}
    if word.endswith(("ා", "ෝ", "ො", HAL)):
        return {"word": word[:-1] + "න්"}
    if word.endswith(("ි", "ී")):
        return {"word": word[:-1] + "ියන්"}
    return {"word": word + ("න්" if ends_in_a(word) else "වන්")}
