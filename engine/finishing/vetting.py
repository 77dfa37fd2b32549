"""Tell a continuation that was proofread from a slip of the model's, by checksums."""

import re
import zlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from engine.finishing.cast import KIND_OF, LETTERS
from engine.finishing.scripts import ANSWER, GUARD, MEANING
from engine.typed import ascii_forms
from resources import FOLDER

if TYPE_CHECKING:  # It imports torch, and the window must be able to name a frame without that.
    from engine.finishing.opening import Opening

TENSES = {"past": ("past",), "present": ()}  # with the flags of each
DANGLING = "dangling"  # the sign of an opening whose sentence cannot end where it stops
ANCHORED = "anchored"  # the sign of one that no ending may join in the middle of a clause
_STOPS = (".", "。")
SUBJECT = re.compile(r"(\{(?:\w+ )?)([A-Z])\b")  # a slot's letter, with what stands before it


def checksums_file(lang: str) -> Path:
    return FOLDER / f"proofread/{lang}-endings.bin"


def _checksum(part: str, words: Sequence[str]) -> int:
    """Which of two people or things a slot names is for the check to judge."""
    text = SUBJECT.sub(lambda found: found[1] + LETTERS[KIND_OF[found[2]]][0], "".join(words))
    return zlib.crc32(f"{part} {text}".encode())


def joint_at(words: Sequence[str], cut: int) -> str:
    """What stands before a cut: a sentence's end, or up to two words, with _ for a slot."""
    before = [
        "_" if word.lstrip()[0] == "{" else ascii_forms(word).casefold()
        for word in words[max(cut - 2, 0) : cut]
    ]
    return before[-1] if before and before[-1] in _STOPS else " ".join(before)


def tail_joint(words: Sequence[str], cut: int) -> str:
    """Within an opening, a slot alone is joint enough."""
    return "_" if words[cut - 1].lstrip()[0] == "{" else joint_at(words, cut)


def typed_joints(opening: "Opening") -> list[str]:
    """The joints that the opening's last words could be."""
    last = ["{_}" if word.key[0] == "<" else word.text for word in opening.words[-2:]]
    marked = not last or last[-1].strip() in (*_STOPS, ",") or DANGLING in opening.signs
    if last and ANCHORED in opening.signs:
        return (
            [joint for joint in (joint_at(last, 2), joint_at(last[-1:], 1)) if "_" not in joint]
            if marked
            else [""]
        )
    # A count's own ending or measure word belongs to its slot.
    counted = ["_"] if "{_}" in last and not marked else []
    return (
        [joint_at(last, len(last)), joint_at(last[-1:], 1), *counted, *([] if marked else [""])]
        if last
        else []
    )


def ending_joints(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Where a tutor may have stopped in an ending. After slots alone, nothing shows that it is this one."""
    joints = ((cut, joint_at(words, cut)) for cut in range(words.index(ANSWER)))
    return ((cut, joint) for cut, joint in joints if joint not in ("_", "_ _"))


def frame_checksums(
    frame: str, openings: Iterable[tuple[Sequence[str], int]], endings: Iterable[Sequence[str]]
) -> Iterator[int]:
    """Each opening comes with the first of its words that the model may write."""
    yield _checksum(frame, ())
    for words, first in openings:
        yield from (
            _checksum(f"{frame} tail {tail_joint(words, cut)}", words[cut:])
            for cut in range(first, len(words))
        )
        plain = [word for word in words if not GUARD.fullmatch(word)]
        if joint_at(plain[-1:], 1) in (*_STOPS, ","):
            yield _checksum(f"{frame} stops {joint_at(plain[-1:], 1)}", ())
    for words in endings:
        yield from (_checksum(f"{frame} ending {joint}", words[cut:]) for cut, joint in ending_joints(words))


def tail_checksum(frame: str, words: Sequence[str], cut: int) -> int:
    """For the rest of an opening that may follow one word, whatever stands before that."""
    return _checksum(f"{frame} tail {joint_at(words[cut - 1 : cut], 1)}", words[cut:])


def tense_checksums(frame: str, tense: str, endings: Iterable[Sequence[str]]) -> Iterator[int]:
    """For endings that suit only an opening in this tense."""
    for words in endings:
        yield from (_checksum(f"{frame} {tense}", words[cut:]) for cut in range(words.index(ANSWER)))


@cache
def _known(lang: str) -> frozenset[int]:
    return frozenset(array("I", checksums_file(lang).read_bytes()))


def has_frame(frame: str, lang: str) -> bool:
    return _checksum(frame, ()) in _known(lang)


def tense_of(ending: Sequence[str], frame: str, lang: str) -> str:
    """One of TENSES, or "" for an ending that suits both."""
    words = ending[: ending.index(MEANING)]
    found = [tense for tense in TENSES if _checksum(f"{frame} {tense}", words) in _known(lang)]
    return found[0] if len(found) == 1 else ""


def _doubles_mark(text: str, word: str) -> bool:
    return {*ascii_forms(text[-1:] + word.lstrip()[:1])} <= {*_STOPS, ","}


def proofread_tail(words: Sequence[str], opening: "Opening", frame: str, lang: str) -> Sequence[str] | None:
    """The words that finish the opening's own sentence before an ending starts.

    None for a slip, and for words that follow something other than the opening's last ones in the corpus.
    """
    if MEANING not in words or _doubles_mark(opening.text, words[0]):
        return None
    known, words, joints = _known(lang), words[: words.index(MEANING)], typed_joints(opening)
    joints += [""] * any(_checksum(f"{frame} stops {joint}", ()) in known for joint in joints)

    def follows(part: str, stretch: Sequence[str], before: Iterable[str]) -> bool:
        return any(_checksum(f"{frame} {part} {joint}", stretch) in known for joint in before)

    if follows("ending", words, joints):
        return words[:0]
    cuts = (cut for cut in range(1, len(words)) if follows("ending", words[cut:], [""]))
    return next((words[:cut] for cut in cuts if follows("tail", words[:cut], joints)), None)
