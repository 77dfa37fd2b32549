"""Make typed or pasted text regular, without changing what it says."""

import unicodedata

import regex

# Digits with commas as in 1,250 or 1,25,000, or with none, and perhaps decimals.
DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{2,3})*,[0-9]{3}(?![0-9])|[0-9]+)(?:\.[0-9]+)?"

_QUOTES = str.maketrans("‘’“”⁄", "''\"\"/")
# A joiner is spelling only beside a Sinhala virama.
_INVISIBLE = regex.compile(r"(?!\u200d)[\p{Cf}\p{Cs}]|(?<!\u0dca)\u200d(?!\u0dca)")
_BEFORE_FRACTION = regex.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_NO_POWERS = regex.compile(r"[^²³]+")
_OTHER_DIGIT = regex.compile(r"(?![0-9])\p{Nd}")


def visible(text: str) -> str:
    """The text in composed form on one line, less the invisible characters that spelling does not need."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def ascii_forms(text: str) -> str:
    """Visible text with full-width signs, ½, curly quotes and every script's digits as their ASCII kin."""
    text = _BEFORE_FRACTION.sub(" ", visible(text))
    text = _NO_POWERS.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text).translate(_QUOTES)
    return _OTHER_DIGIT.sub(lambda digit: str(unicodedata.digit(digit[0])), text)
