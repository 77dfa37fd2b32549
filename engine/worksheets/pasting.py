"""Cut pasted text into problems."""

from engine.importing import LIST_NUMBER
from engine.typed import visible
from engine.worksheets.entries import Entry


def pasted_entries(text: str, lang: str) -> list[Entry]:
    """Problems start at list numbers; failing those, after empty lines; failing those, on each line."""
    lines = "\n".join(map(visible, text.splitlines())).strip().split("\n")
    numbered, spaced = bool(LIST_NUMBER.match(lines[0])), "" in lines
    problems: list[list[str]] = []
    for previous, line in zip(["", *lines], lines, strict=False):
        if LIST_NUMBER.match(line) if numbered else not (spaced and previous):
            problems.append([])
        problems[-1].append(LIST_NUMBER.sub("", line) if numbered else line)
    return [Entry(lang, text) for problem in problems if (text := visible(" ".join(problem)))]
