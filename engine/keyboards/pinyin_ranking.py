"""Order the candidates for a run of pinyin: whole phrases, whole words, then words for its beginning."""

from dataclasses import dataclass
from heapq import nsmallest

from engine.keyboards.choices import Choices
from engine.keyboards.pinyin_words import Dictionary

_BEAM = 4  # phrases kept for each length of keys
_WORDS_TRIED = 8  # for each stretch of keys within a phrase
_LONGEST_SPELLING = 26
_PHRASES = 2
_RERANKED = 60  # the word before can lift only these likeliest candidates
_LEARNED = 75  # a picked word costs at most what a common word does
_JOINT = 12  # the cost of each further word in a phrase, so that a known word beats a chance run of them
_RIVAL = 20  # a phrase is offered beside a known word only if it costs at most this much more
_UNREADABLE = 400  # the cost of leaving a key as a Latin letter


@dataclass(frozen=True)
class Candidate:
    text: str
    used: int  # how many keys it stands for


@dataclass(frozen=True)
class _Phrase:
    cost: float
    text: str
    last: str


class Ranking:
    """Keeps the best phrases for each beginning of the keys, so that one more key costs one more step."""

    def __init__(self, dictionary: Dictionary, choices: Choices, before: str) -> None:
        self._dictionary, self._choices = dictionary, choices
        self._previous = dictionary.last_word(before)
        self._phrases = {("", False): [_Phrase(0, "", self._previous)]}

    def candidates(self, keys: str) -> list[Candidate]:
        whole = self._ranked(keys, True)
        # A word that is spelled out is meant more often than a longer one that begins so.
        spelled = {word for word, _, full in self._dictionary.words(keys, True) if full}
        known = {word for _, word in whole}
        phrases = [(each.cost, each.text) for each in self._best(keys, True) if each.text not in known]
        if whole:
            phrases = [(cost, text) for cost, text in phrases if cost < whole[0][0] + _RIVAL]
        spelled |= {text for cost, text in phrases if spelled and cost < whole[0][0]}
        ranked = sorted(whole + phrases[:_PHRASES], key=lambda each: (each[1] not in spelled, each[0]))
        found = dict.fromkeys([*self._choices.of(keys), *(text for _, text in ranked)], len(keys))
        for end in range(min(len(keys) - 1, _LONGEST_SPELLING), 0, -1):
            if self._may_cut(keys, end):
                for word in (*self._choices.of(keys[:end]), *self._beginning(keys, end)):
                    found.setdefault(word, end)
        return [Candidate(text, used) for text, used in found.items()]

    def _may_cut(self, keys: str, end: int) -> bool:
        """Not before a vowel that begins no syllable, nor just after an apostrophe."""
        return keys[end] not in "iuv" and keys[end - 1] != "'"

    def _beginning(self, keys: str, end: int) -> list[str]:
        """Words for the first keys. They are abbreviations only if the keys begin with no whole syllable."""
        spelled = any(keys[:size] in self._dictionary.syllables for size in range(1, 7))
        full = {word for word, _, whole in self._dictionary.words(keys[:end], False) if whole or not spelled}
        return [word for _, word in self._ranked(keys[:end], False) if word in full] if full else []

    def _ranked(self, keys: str, last: bool) -> list[tuple[float, str]]:
        words = self._dictionary.words(keys, last)
        likely = [
            (self._dictionary.cost(self._previous, word, cost), word) for word, cost, _ in words[:_RERANKED]
        ]
        return sorted(likely) + [(cost + _JOINT, word) for word, cost, _ in words[_RERANKED:]]

    def _best(self, keys: str, last: bool) -> list[_Phrase]:
        if (keys, last) not in self._phrases:
            self._phrases[keys, last] = self._extended(keys, last)
        return self._phrases[keys, last]

    def _extended(self, keys: str, last: bool) -> list[_Phrase]:
        shorter = self._best(keys[:-1], False)
        if keys[-1] == "'":
            return shorter
        found = {each.text + keys[-1]: (each.cost + _UNREADABLE, "") for each in shorter[:1]}
        for start in range(max(0, len(keys) - _LONGEST_SPELLING), len(keys)):
            words = {
                word: cost for word, cost, _ in self._dictionary.words(keys[start:], last)[:_WORDS_TRIED]
            }
            words |= {
                word: min(words.get(word, _LEARNED), _LEARNED) for word in self._choices.of(keys[start:])[:1]
            }
            for phrase in self._best(keys[:start], False) if words else ():
                for word, alone in words.items():
                    cost = (
                        phrase.cost + self._dictionary.cost(phrase.last, word, alone) + _JOINT * bool(start)
                    )
                    if cost < found.get(phrase.text + word, (cost + 1,))[0]:
                        found[phrase.text + word] = cost, word
        best = nsmallest(_BEAM, found.items(), key=lambda each: each[1])
        return [_Phrase(cost, text, word) for text, (cost, word) in best]
