"""Breaking text into lines, by the rules of all four scripts at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import regex

from engine.languages import CODES
from engine.printing.fonts import EM
from engine.printing.shaping import CLUSTER, Run, paragraphs, shape
from engine.printing.words import sheet_words

_WIDE = r"[\p{Han}\p{Hiragana}\p{Katakana}\u3000-\u303f\uff01-\uff0f\uff1a-\uff20□○△]"
_NEVER_FIRST = r"[\p{Pe}\p{Pf}\p{M}\p{Cf}，。、；：？！．％…—·～,.;:?!%‰°℃]"
_NEVER_LAST = r"[\p{Ps}\p{Pi}\p{Sc}]"


@dataclass(frozen=True)
class Line:
    text: str
    runs: tuple[Run, ...]
    size: float

    @property
    def width(self) -> float:
        return sum(run.width for run in self.runs) * self.size / EM


@cache
def _breaks() -> regex.Pattern[str]:
    """Matches where a line may end. Scripts mix, so every language's abbreviations count."""
    sheets = [sheet_words(code) for code in CODES]
    before = "|".join(regex.escape(word) for sheet in sheets for word in sheet.before_number)
    after = "|".join(regex.escape(word) for sheet in sheets for word in sheet.after_number)
    return regex.compile(
        rf"""
        (?: (?<=[ \u200b]) | (?<={_WIDE}) | (?={_WIDE}) | (?<=\p{{L}}[-–—])(?=\p{{L}}) )
        (?! [ ] | {_NEVER_FIRST} ) (?<! {_NEVER_LAST} [ ]? | ^ )
        (?! (?<= (?<![\p{{L}}\p{{M}}]) (?:{before}) [ ]+ ) \d )      # Rs. 50
        (?! (?<= \d[ ] ) (?: (?:{after})(?![\p{{L}}\p{{M}}]) | \d+/\d | [¼-¾⅐-⅞] ) )   # 5 kg, 2 1/2
        (?! (?<= \d ) \p{{Han}} )                                    # 48个
        (?! (?<= \d[：／．] ) \d | (?<= \d ) [／] )                    # 8：30
        """,
        regex.VERBOSE,
    )


@lru_cache(maxsize=4096)
def wrap(text: str, lang: str, size: float, width: float) -> tuple[Line, ...]:
    """Lines no wider than `width` points."""
    room = width * EM / size
    rows: list[list[str]] = []
    for paragraph in paragraphs(text):
        rows.append([])
        used = 0
        for piece in _pieces(paragraph, lang, room):
            if rows[-1] and used + _width(piece.rstrip(" "), lang) > room:
                rows.append([])
                used = 0
            rows[-1].append(piece)
            used += _width(piece, lang)
    return tuple(_line(row, lang, size) for row in rows)


def single_line(text: str, lang: str, size: float, width: float) -> Line:
    """The text on one line, made smaller if that is the only way for it to fit."""
    flat = " ".join(paragraphs(text))
    return Line(flat, shape(flat, lang), min(size, width * EM / max(_width(flat, lang), 1)))


def with_no_break_spaces(paragraph: str) -> str:
    """For a program that breaks its own lines: a space at which no line may end becomes U+00A0."""
    return "".join(regex.sub(r" (?= *[^ ])", "\u00a0", piece) for piece in _breaks().split(paragraph))


def _line(pieces: list[str], lang: str, size: float) -> Line:
    trimmed = [*pieces[:-1], pieces[-1].rstrip(" ")] if pieces else []
    return Line("".join(trimmed), tuple(run for piece in trimmed for run in shape(piece, lang)), size)


def _pieces(paragraph: str, lang: str, room: float) -> Iterator[str]:
    """The parts that stay whole. Only one that is wider than a line is cut, between its letters."""
    for piece in filter(None, _breaks().split(paragraph)):
        if _width(piece.rstrip(" "), lang) <= room:
            yield piece
            continue
        clusters, start = CLUSTER.findall(piece.rstrip(" ")), 0
        while start < len(clusters):
            end, used = start + 1, _width(clusters[start], lang)
            while end < len(clusters) and (used := used + _width(clusters[end], lang)) <= room:
                end += 1
            # Kerning can make letters wider together than apart.
            while end > start + 1 and _width("".join(clusters[start:end]), lang) > room:
                end -= 1
            spaces = piece[len(piece.rstrip(" ")) :] if end == len(clusters) else ""
            yield "".join(clusters[start:end]) + spaces
            start = end


def _width(text: str, lang: str) -> int:
    return sum(run.width for run in shape(text, lang))
