"""Boil tagged text down to a table of words and endings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from engine.languages.tagging import LONGEST_ENDING, Table, plain, tag_by_shape

_FEWEST_WORDS = 3  # that an ending must be seen in


def learn(tagged: Iterable[tuple[str, str]], settled: Mapping[str, str]) -> Table:
    """Each word takes its commonest tag. An entry is left out where the table gives the same without it."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (word, tag), count in Counter(tagged).items():
        if not tag_by_shape(word := plain(word)):
            counts[word if tag == "NAME" else word.lower()][tag] += count
            if tag != "NAME" and word != word.lower():  # "Will" may be a name, or only begin a sentence
                counts[word][tag] += count
    seen = {word: tags.most_common(1)[0][0] for word, tags in counts.items()}
    table = Table({}, _endings(seen))
    words = {word: tag for word, tag in (seen | dict(settled)).items() if not tag_by_shape(word)}
    kept = {}
    for word, tag in words.items():
        if word != word.lower():
            needed = words.get(word.lower(), "NAME") != tag
        else:  # a word that has capitals must be listed, or it would be a name at the start of a sentence
            needed = word != word.upper() or table.tag_by_ending(word) != tag
        if needed:
            kept[word] = tag
    return Table(kept, table.endings)


def _endings(words: Mapping[str, str]) -> dict[str, str]:
    """Each different word votes once, because the words that a table lacks are like its rare ones."""
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word, tag in words.items():
        if word == word.lower():
            for length in range(1, min(len(word), LONGEST_ENDING) + 1):
                votes[word[-length:]][tag] += 1
    endings: dict[str, str] = {}
    shorter = Table({}, endings)
    for ending in sorted(votes, key=len):
        tag, count = votes[ending].most_common(1)[0]
        if votes[ending].total() >= _FEWEST_WORDS and count > votes[ending][shorter.tag_by_ending(ending)]:
            endings[ending] = tag
    return endings


def characters(tagged: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """The characters that never stand alone, each with the tags of the words that it is in."""
    pairs = list(tagged)
    alone = {word for word, _ in pairs}
    return [(character, tag) for word, tag in pairs for character in word if character not in alone]
