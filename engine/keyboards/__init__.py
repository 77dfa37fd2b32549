"""The built-in input methods. docs/typing.md describes them."""

from collections.abc import Callable, Mapping

from engine.errors import GanithaError
from engine.keyboards.choices import Choices
from engine.keyboards.composer import Composer
from engine.keyboards.phonetic import Phonetic
from engine.keyboards.pinyin import Pinyin
from engine.keyboards.tamil99 import Tamil99
from engine.keyboards.wijesekara import Wijesekara

# Each method's language. A language's first method is its default.
METHODS: Mapping[str, str] = {
    "singlish": "si",
    "wijesekara": "si",
    "tamil-phonetic": "ta",
    "tamil99": "ta",
    "pinyin": "zh",
}
_KINDS: Mapping[str, Callable[[str], Composer]] = {
    "singlish": Phonetic,
    "wijesekara": Wijesekara,
    "tamil-phonetic": Phonetic,
    "tamil99": Tamil99,
}


def methods_for(lang: str) -> list[str]:
    return [method for method, its in METHODS.items() if its == lang]


def composer_for(method: str, choices: Choices | None = None) -> Composer:
    if method not in METHODS:
        raise GanithaError(f"The method must be one of {', '.join(METHODS)}, not {method!r}.")
    return _KINDS[method](method) if method in _KINDS else Pinyin(method, choices)


def type_keys(method: str, keys: str) -> list[str]:
    """What the keys give, as one line; or, where they end in unchosen pinyin, a line for each candidate."""
    composer = composer_for(method)
    text = ""
    for key in keys:
        text += composer.press(key, text)
    if composer.numbered and composer.candidates:
        return [text + composer.settled + candidate for candidate in composer.candidates]
    return [text + composer.flush()]
