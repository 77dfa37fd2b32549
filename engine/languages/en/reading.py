"""Tells whether a text is English, and whether it asks something."""

import re
from collections.abc import Mapping, Set

# Legacy Sinhala and Tamil fonts use punctuation for letters, so it turns up inside their words.
_LEGACY = re.compile(r"[A-Za-z][;%<>\[\]{}|\\^~`@#][A-Za-z]|\ufffd")
_WORD = re.compile(r"[^\W\d_]+")
_LEAST_KNOWN = 0.45


def question_pattern(words: Mapping[str, list[str]]) -> re.Pattern[str]:
    """Matches a question, from the `questions` section of the lexicon."""
    anywhere, openers, leads = ("|".join(words[key]) for key in ("anywhere", "openers", "leads"))
    clause = rf"(?:^|[.!,;:)\n][\"']?|\b(?:{leads})\b)\s*"
    # "Find 3/4 of 20" asks, but "Ann and Ben walk, and find 5 shells" does not.
    story = r"(?! \d+ (?!(?:per ?cent|times|of|plus|minus|more than|less than)\b)[a-z]{2})"
    return re.compile(rf"[?？□]|__|\b(?:{anywhere})\b|{clause}(?:{openers})\b{story}", re.IGNORECASE)


def is_english(text: str, vocabulary: Set[str]) -> bool:
    words = _WORD.findall(text)
    foreign = sum(not letter.isascii() for word in words for letter in word)
    if _LEGACY.search(text) or foreign > 0.1 * sum(map(len, words)):
        return False
    # Single letters are symbols, and an unknown capitalised word may be a name: neither counts.
    known = [word for word in words if len(word) > 1 and _is_known(word.lower(), vocabulary)]
    unknown = [word for word in words if len(word) > 1 and not word.istitle() and word not in known]
    return any(len(word) > 2 for word in known) and len(known) >= _LEAST_KNOWN * (len(known) + len(unknown))


def _is_known(word: str, vocabulary: Set[str]) -> bool:
    stem = re.sub(r"(?<=...)(?:s|ed|ing)$", "", word)
    return word in vocabulary or (stem != word and (stem in vocabulary or stem + "e" in vocabulary))
