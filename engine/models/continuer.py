"""The character LSTM of Liyanage and Ranathunga (2020): it reads words, and spells the next one.

Train it on `model(model.lesson(texts, given))`, and sample from it with `engine.models.spelling`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import regex
import torch
from torch import Tensor, nn

from engine.models.checkpoints import Model
from engine.models.vocabulary import PAD, Vocabulary, padded

BREAK = "<break>"  # the symbol that closes a word. A word of no symbols closes the text.
QUANTITY_TAGS = ("NUM", "UNIT")
# A symbol is a slot or a whole syllable, conjuncts included, so that no output can hold a broken one.
_SYMBOL = regex.compile(r" ?(?:\{[^{}]*}|\X(?:(?<=\u200d)\X)*)")
_MOST_READ = 12  # symbols of a word; its ending matters more than its start


@dataclass(frozen=True)
class ContinuerConfig:
    """The paper's WP is this without `characters` and `attention`, and its WPC is this without `attention`."""

    words: list[str]  # the keys that have an embedding of their own
    symbols: list[str]
    tags: list[str]
    embedding: int = 96
    spelling: int = 64  # the width of a symbol's embedding, and of the CNN-LSTM over them
    width: int = 320
    backward: int = 64
    reach: int = 5  # how many of the latest words the backward LSTM reads
    speller: int = 192
    dropout: float = 0.1
    characters: bool = True
    attention: bool = True


class Word(NamedTuple):
    text: str  # with the space before it, if it has one
    key: str  # what stands for it among the word embeddings
    tag: str


class Words(NamedTuple):
    """A batch of texts. Each distinct word is embedded once."""

    spellings: Tensor  # [distinct, symbols]
    keys: Tensor  # [distinct]
    tags: Tensor  # [distinct]
    places: Tensor  # [batch, length]: a row of the above, where row 0 is padding


class Lesson(NamedTuple):
    """Texts, and the words to learn from them, longest first."""

    words: Words
    rows: Tensor  # [targets]: the text that each belongs to
    columns: Tensor  # [targets]: the place of the word before it
    symbols: Tensor  # [targets, longest], each closed by BREAK


class Memory(NamedTuple):
    """The text so far. Every field has a row for each text."""

    inputs: Tensor  # [batch, length, input]
    states: Tensor  # [batch, length, width]
    cell: Tensor  # [batch, width]
    quantities: Tensor  # [batch, length]: whether the word is a number or a unit

    def rows(self, rows: Tensor) -> "Memory":
        return Memory(*(field[rows] for field in self))


def _rounded(size: int, step: int) -> int:
    """A CPU compiles its kernels anew for each shape, so training keeps to few shapes."""
    return -(-size // step) * step


def symbols_of(word: str) -> list[str]:
    return _SYMBOL.findall(word)


class Continuer(Model):
    Config = ContinuerConfig
    token_rows: ClassVar = {
        "word_embedding.weight": "words",
        "tag_embedding.weight": "tags",
        "symbol_embedding.weight": "symbols",
        "symbol_bias": "symbols",
    }

    def __init__(self, config: ContinuerConfig) -> None:
        super().__init__(config)
        self.words, self.tags = Vocabulary(config.words), Vocabulary(config.tags)
        self.symbols = Vocabulary([BREAK, *config.symbols])
        spelling, width = config.spelling, config.width
        self.word_embedding = nn.Embedding(len(self.words), config.embedding, PAD)
        self.tag_embedding = nn.Embedding(len(self.tags), 16, PAD)
        self.symbol_embedding = nn.Embedding(len(self.symbols), spelling)
        nn.init.normal_(self.symbol_embedding.weight, std=spelling**-0.5)
        if config.characters:
            self.convolution = nn.Linear(3 * spelling, spelling)  # over three symbols at a time
            self.character_lstm = nn.LSTM(spelling, spelling, batch_first=True)
        inputs = config.embedding + 16 + spelling * config.characters
        self.forward_lstm = nn.LSTM(inputs, width, batch_first=True)
        self.backward_lstm = nn.LSTM(inputs, config.backward, batch_first=True)
        if config.attention:
            self.query, self.pairs = nn.Linear(width, spelling), nn.Linear(width, 2 * spelling)
        context = width + config.backward + spelling * config.attention
        self.context_gates = nn.Linear(context, 4 * config.speller)
        self.symbol_gates = nn.Linear(spelling, 4 * config.speller, bias=False)
        self.state_gates = nn.Linear(config.speller, 4 * config.speller, bias=False)
        self.output = nn.Linear(config.speller, spelling)
        self.symbol_bias = nn.Parameter(torch.zeros(len(self.symbols)))
        self.dropout = nn.Dropout(config.dropout)

    def batch(self, texts: Sequence[Sequence[Word]]) -> Words:
        distinct = {Word("", "<pad>", "<pad>"): 0}
        places = padded([[distinct.setdefault(word, len(distinct)) for word in text] for text in texts])
        spellings = padded([self.symbols.encode(symbols_of(word.text)[-_MOST_READ:]) for word in distinct])
        keys, tags = self.words.encode(w.key for w in distinct), self.tags.encode(w.tag for w in distinct)
        return Words(spellings, torch.tensor(keys), torch.tensor(tags), places)

    def lesson(self, texts: Sequence[Sequence[Word]], given: Sequence[int]) -> Lesson:
        """Of each text, the first `given` words (at least one) are only read. The rest, and its end, are learned."""
        targets = [
            (row, column, self.symbols.encode([*symbols_of(spelled), BREAK]))
            for row, (text, first) in enumerate(zip(texts, given, strict=True))
            for column, spelled in enumerate([*(word.text for word in text[first:]), ""], first - 1)
        ]
        targets += [(0, min(given) - 1, [])] * (_rounded(len(targets), 128) - len(targets))
        rows, columns, symbols = zip(*sorted(targets, key=lambda target: -len(target[2])), strict=True)
        *distinct, places = self.batch(texts)
        spare = _rounded(len(distinct[0]), 128) - len(distinct[0])
        spellings, keys, tags = (
            torch.cat([part, part.new_zeros(spare, *part.shape[1:])]) for part in distinct
        )
        places = nn.functional.pad(places, (0, -places.shape[1] % 4))
        return Lesson(
            Words(spellings, keys, tags, places), torch.tensor(rows), torch.tensor(columns), padded(symbols)
        )

    def _symbols(self, ids: Tensor) -> Tensor:
        embedded: Tensor = self.symbol_embedding(ids) * self.config.spelling**0.5
        return embedded

    def read(self, words: Words, before: Memory | None = None) -> Memory:
        """Read on from `before`. Only texts of one length can be read on from."""
        spellings, keys, tags, places = (part.to(self.device) for part in words)
        parts = [self.word_embedding(keys), self.tag_embedding(tags)]
        if self.config.characters:
            present = spellings != PAD
            embedded = nn.functional.pad(self._symbols(spellings) * present.unsqueeze(2), (0, 0, 1, 1))
            spelled, _ = self.character_lstm(self.convolution(embedded.unfold(1, 3, 1).flatten(2)).relu())
            parts.append(spelled[torch.arange(len(keys)), (present.sum(1) - 1).clamp_min(0)].float())
        inputs = self.dropout(nn.functional.embedding(places, torch.cat(parts, 1)))  # eq. 1
        quantities = torch.isin(tags, tags.new_tensor([self.tags.index.get(t, -1) for t in QUANTITY_TAGS]))
        start = (before.states[None, :, -1].contiguous(), before.cell[None]) if before else None
        states, (_, cell) = self.forward_lstm(inputs, start)
        if not before:
            return Memory(inputs, states, cell[0], quantities[places])
        return Memory(
            torch.cat([before.inputs, inputs], 1),
            torch.cat([before.states, states], 1),
            cell[0],
            torch.cat([before.quantities, quantities[places]], 1),
        )

    def context(self, memory: Memory, rows: Tensor, columns: Tensor) -> Tensor:
        """What the speller is given for the word after each of these places [places, gates]. It sees no later word."""
        latest = columns.unsqueeze(1) - torch.arange(self.config.reach, device=self.device)
        length = memory.inputs.shape[1]
        window = nn.functional.embedding(
            rows.unsqueeze(1) * length + latest.clamp_min(0), memory.inputs.flatten(0, 1)
        )
        parts = [memory.states[rows, columns], self.backward_lstm(window)[0][:, -1]]
        if self.config.attention:
            first = int(columns.min()) // 4 * 4
            places = torch.arange(length, device=self.device)
            # The first word is there to attend to before any number has come.
            seen = (memory.quantities | (places == 0)).unsqueeze(1) & (places <= places[first:, None])
            keys, values = self.pairs(memory.states).chunk(2, 2)
            scores = self.query(memory.states[:, first:]) @ keys.mT * self.config.spelling**-0.5
            parts.append((scores.masked_fill(~seen, -1e4).softmax(2) @ values)[rows, columns - first])
        gates: Tensor = self.context_gates(self.dropout(torch.cat(parts, 1)))
        return gates

    def spell(self, context: Tensor, previous: Tensor, state: Tensor | None) -> tuple[Tensor, Tensor]:
        """One step of the speller: the next symbol's logits, and its state [rows, 2, speller]."""
        gates = context + self.symbol_gates(self._symbols(previous))
        if state is not None:
            gates = gates + self.state_gates(state[:, 0])
        write, keep, show, candidate = gates.chunk(4, 1)
        cell = write.sigmoid() * candidate.tanh()
        if state is not None:
            cell = torch.addcmul(cell, keep.sigmoid(), state[:, 1])
        hidden = show.sigmoid() * cell.tanh()
        features = self.output(hidden) * 4  # lets tied embeddings of unit length reach certainty early
        logits = nn.functional.linear(features, self.symbol_embedding.weight, self.symbol_bias)
        return logits, torch.stack([hidden, cell], 1)

    def forward(self, lesson: Lesson) -> Tensor:
        """The mean loss a symbol."""
        symbols = lesson.symbols.to(self.device)
        context = self.context(
            self.read(lesson.words), lesson.rows.to(self.device), lesson.columns.to(self.device)
        )
        previous, state, losses = torch.full_like(symbols[:, 0], self.symbols.index[BREAK]), None, []
        counts = (lesson.symbols != PAD).sum(0).tolist()
        for column, count in zip(symbols.unbind(1), (_rounded(count, 32) for count in counts), strict=True):
            context = context[:count]
            logits, state = self.spell(context, previous[:count], None if state is None else state[:count])
            losses.append(
                nn.functional.cross_entropy(logits, column[:count], ignore_index=PAD, reduction="sum")
            )
            previous = column
        total: Tensor = torch.stack(losses).sum() / sum(counts)
        return total
