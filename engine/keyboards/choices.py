"""The pinyin candidates that a user has picked, which come first from then on."""

import json
import logging
from pathlib import Path

from engine.errors import GanithaError
from engine.files import write_atomically

MOST_SPELLINGS = 5000
MOST_WORDS = 5  # for one spelling
_log = logging.getLogger(__name__)


class Choices:
    """Without a path nothing is stored. A file that cannot be read or written never stops the typing."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._words = _read(path) if path else {}
        self.unsaved = False

    def of(self, keys: str) -> list[str]:
        """The words picked for these keys, the latest first."""
        return self._words.get(keys, [])

    def learn(self, keys: str, word: str) -> None:
        earlier = self._words.pop(keys, [])
        self._words[keys] = list(dict.fromkeys([word, *earlier]))[:MOST_WORDS]
        if len(self._words) > MOST_SPELLINGS:
            del self._words[next(iter(self._words))]
        self.unsaved = True

    def save(self) -> None:
        if not self._path or not self.unsaved:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, json.dumps(self._words, ensure_ascii=False).encode())
            self.unsaved = False
        except (OSError, GanithaError) as error:
            _log.warning("Pinyin choices were not saved: %s", error)


def _read(path: Path) -> dict[str, list[str]]:
    try:
        stored = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        _log.warning("Pinyin choices were not read: %s", error)
        return {}
    return {
        keys: [word for word in words if isinstance(word, str) and word.isalnum()]
        for keys, words in (stored.items() if isinstance(stored, dict) else ())
        if isinstance(words, list)
    }
