"""Text to positioned glyphs: split it into runs of one script and one font, then ask HarfBuzz."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import regex
import uharfbuzz as hb

from engine.errors import GanithaError
from engine.printing.fonts import FAMILIES, Font, font
from engine.printing.pages import Copy, Layout
from engine.printing.words import sheet_words

# A letter with its marks. Unicode's own clusters cut through Sinhala conjuncts and Tamil க்ஷ and ஸ்ரீ.
CLUSTER = regex.compile(r"\X(?:(?:(?<=\p{Sinhala}\u200d\u0dca?)(?=[ක-ෆ])|(?<=க்)(?=ஷ)|(?<=[ஸஶ]்)(?=ரீ))\X)*")
_SCRIPT = regex.compile(
    r"(?P<Sinh>\p{Sinhala})|(?P<Taml>\p{Tamil})|(?P<Hani>\p{Han})"
    r"|(?P<Latn>\p{Latin})|(?P<Grek>\p{Greek})|(?P<Cyrl>\p{Cyrillic})|(?P<Deva>\p{Devanagari})"
)
_SCRIPT_FONTS = {"Sinh": "sinhala", "Taml": "tamil", "Hani": "chinese"}
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_NEW_LINE = regex.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")


class UnprintableError(GanithaError):
    def __init__(self, character: str, place: str = "The text") -> None:
        shown = f"“{character}” " if character.isprintable() else ""
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        super().__init__(f"{place} has a character that no bundled font can print: {shown}({name}).")
        self.character = character


@dataclass(frozen=True)
class Glyph:
    """Lengths are in font units. `text` is what the glyph stands for, if it stands for text alone."""

    number: int
    advance: int
    x: int
    y: int
    text: str


@dataclass(frozen=True, eq=False)
class Run:
    font: Font
    glyphs: tuple[Glyph, ...]
    width: int


def paragraphs(text: str) -> list[str]:
    """The text between its typed line breaks, with tabs as spaces."""
    return [part.strip(" ") for part in _NEW_LINE.split(text.replace("\t", " ").strip())]


def split_runs(text: str, lang: str) -> list[tuple[str, Font, str]]:
    """(text, font, script) for each run. Digits, signs and spaces take the script before them."""
    words = sheet_words(lang)
    script = words.script
    marked = []
    for cluster in CLUSTER.findall(text):
        own_script, chosen = _classify(cluster, words.font)
        script = own_script or script
        marked.append((cluster, chosen, script))
    return [
        ("".join(cluster for cluster, _, _ in group), chosen, script)
        for (chosen, script), group in groupby(marked, key=lambda mark: mark[1:])
    ]


@lru_cache(maxsize=16384)
def _classify(cluster: str, sheet_font: str) -> tuple[str, Font]:
    found = _SCRIPT.search(cluster)
    script = (found.lastgroup or "") if found else ""
    visible = _INVISIBLE.sub("", cluster)
    for character in visible:
        if unicodedata.category(character) in ("Cc", "Cs"):  # Fonts map some of these to blanks.
            raise UnprintableError(character)
    for key in (_SCRIPT_FONTS.get(script, sheet_font), *FAMILIES):
        if all(map(font(key).has, visible)):
            return script, font(key)
    absent = [character for character in visible if not any(font(key).has(character) for key in FAMILIES)]
    # With none absent, a mark sits on a letter of another script, and no one font has both.
    raise UnprintableError(absent[0] if absent else visible[-1])


@lru_cache(maxsize=16384)
def shape(text: str, lang: str) -> tuple[Run, ...]:
    return tuple(_shape_run(*run) for run in split_runs(text, lang))


def _shape_run(text: str, chosen: Font, script: str) -> Run:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    # Left to guess, HarfBuzz would also take the language from the computer's locale.
    buffer.direction, buffer.script, buffer.language = "ltr", script, "und"
    hb.shape(chosen.shaper, buffer)
    letters = {chosen.shaper.get_nominal_glyph(ord(character)): character for character in text}
    glyphs = tuple(
        Glyph(info.codepoint, at.x_advance, at.x_offset, at.y_offset, letters.get(info.codepoint, ""))
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
    )
    return Run(chosen, glyphs, sum(glyph.advance for glyph in glyphs))


def check_printable(copies: Sequence[Copy], layout: Layout) -> None:
    """Refuse an empty sheet, or a character that would print as a box, and say where it is."""
    if not copies or not all(copy.items for copy in copies):
        raise GanithaError("There are no problems to print.")
    places = {
        layout.school: "The school's name",
        layout.title: "The title",
        layout.instructions: "The text of the instructions",
    }
    for position, copy in enumerate(copies, 1):
        places.setdefault(copy.label, f"The label of copy {position}")
        places.setdefault(copy.pupil, f"The pupil's name on copy {position}")
        for number, item in enumerate(copy.items, 1):
            problem = name_problem(number, copy)
            places.setdefault(item.text, problem.replace("p", "P", 1))
            for text in (*item.steps, item.answer) if layout.key else ():
                places.setdefault(text, f"The key to {problem}")
    sheet_font = sheet_words(layout.lang).font
    for text, place in places.items():
        try:
            for cluster in dict.fromkeys(CLUSTER.findall(" ".join(paragraphs(text)))):
                _classify(cluster, sheet_font)
        except UnprintableError as error:
            raise UnprintableError(error.character, place) from None


def name_problem(number: int, copy: Copy) -> str:
    owner = " ".join((f"version {copy.label}" if copy.label else copy.pupil).split())
    return f"problem {number} ({owner})" if owner else f"problem {number}"


def shapes(lang: str) -> bool:
    """Whether this installation has the language's font, and draws its letters in the right order."""
    words = sheet_words(lang)
    try:
        runs = shape(words.sample, lang)
    except GanithaError:
        return False
    glyphs = [glyph for run in runs for glyph in run.glyphs]
    if not all(glyph.number for glyph in glyphs) or any(run.font.key != words.font for run in runs):
        return False
    # A sample with vowel signs starts with one that is typed after its consonant but drawn before it.
    reorders = bool(regex.search(r"\p{M}", words.sample))
    return (glyphs[0].text != words.sample[0]) == reorders
