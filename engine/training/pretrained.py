"""Start the second reader from a pretrained encoder, with its vocabulary cut down. Only this needs the model hub."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import regex
import safetensors.torch
import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from engine.models.reader import MOST_TOKENS, RESERVED, Reader, ReaderConfig

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_PIECES = 34_000
_ALWAYS = regex.compile(r"▁?(?:[\p{Sinhala}\p{Tamil}]+|[ -~²³×÷°₹。、])?")
_WANTED = regex.compile(r"▁?[A-Za-z]{1,20}|\p{Han}{1,2}")
_NAMES = {
    "own.query": "attention.self.query",
    "own.output": "attention.output.dense",
    "own.norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "norm": "output.LayerNorm",
}


def pretrained_reader(texts: Iterable[str]) -> Reader:
    """Keeps every Sinhala and Tamil piece, then the pieces that the texts use, then common Chinese characters."""
    spec = Path(hf_hub_download(ENCODER, "tokenizer.json")).read_text(encoding="utf-8")
    tokenizer, vocabulary = Tokenizer.from_str(spec), json.loads(spec)["model"]["vocab"]
    tokenizer.no_padding()
    uses = Counter(id for encoded in tokenizer.encode_batch(list(texts)) for id in encoded.ids)

    def worth(id: int) -> tuple[bool, int, bool, float]:
        piece, score = vocabulary[id]
        return bool(_ALWAYS.fullmatch(piece)), uses[id], len(piece) == 1, score

    candidates = [
        id for id, (piece, _) in enumerate(vocabulary) if _ALWAYS.fullmatch(piece) or _WANTED.fullmatch(piece)
    ]
    kept = sorted(sorted(candidates, key=worth, reverse=True)[:_PIECES])
    reader = Reader(
        ReaderConfig([vocabulary[id][0] for id in kept], [round(vocabulary[id][1], 3) for id in kept])
    )

    source = safetensors.torch.load_file(hf_hub_download(ENCODER, "model.safetensors"))
    # A number's place starts out as the embedding of a typical number of its kind.
    starts = ("<pad>", "<unk>", "<s>", "</s>", "▁12", "▁2.5", "▁1/2", "▁20%", "▁#")
    rows = [tokenizer.token_to_id(piece) for piece, _ in zip(starts, RESERVED, strict=True)] + kept
    weights = {
        "embedding.weight": source["embeddings.word_embeddings.weight"][rows],
        "positions.weight": source["embeddings.position_embeddings.weight"][:MOST_TOKENS]
        + source["embeddings.token_type_embeddings.weight"][0],
    }
    for part in ("weight", "bias"):
        weights[f"norm.{part}"] = source[f"embeddings.LayerNorm.{part}"]
        for layer in range(reader.config.layers):
            theirs = f"encoder.layer.{layer}"
            weights |= {
                f"encoder.{layer}.{ours}.{part}": source[f"{theirs}.{name}.{part}"]
                for ours, name in _NAMES.items()
            }
            pairs = [source[f"{theirs}.attention.self.{name}.{part}"] for name in ("key", "value")]
            weights[f"encoder.{layer}.own.pairs.{part}"] = torch.cat(pairs)
    reader.load_state_dict(reader.state_dict() | weights)
    return reader
