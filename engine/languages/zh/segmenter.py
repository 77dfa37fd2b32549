"""Cut Chinese text into words with jieba and a compact dictionary."""

import sys
from functools import cache
from typing import Any

from resources import FOLDER

DICTIONARY = FOLDER / "lexicons" / "zh-words.txt"


def cut(text: str) -> list[str]:
    return [word for word in _tokenizer().cut(text, HMM=False) if not word.isspace()]


@cache
def _tokenizer() -> Any:
    # jieba imports pkg_resources where it can, which is slow and warns. It does as well without.
    hide = "pkg_resources" not in sys.modules
    if hide:
        sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    try:
        import jieba
    finally:
        if hide:
            sys.modules.pop("pkg_resources", None)

    # Tokenizer.initialize() would log, and write a cache file to the shared temporary folder.
    tokenizer = jieba.Tokenizer()
    with DICTIONARY.open("rb") as words:
        tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(words)
    tokenizer.initialized = True
    return tokenizer
