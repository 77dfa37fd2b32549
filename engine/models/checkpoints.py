"""The checkpoint format: safetensors, with int8 matrices, the model's config and a checksum. No pickle."""

import json
import zlib
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import safetensors.torch
import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from engine.errors import GanithaError
from engine.files import write_atomically
from resources import FOLDER

BUNDLED = FOLDER / "models"
FORMAT = 1
_SCALE = ".scale"


class Model(nn.Module):
    """A network that its config alone rebuilds. The config is a dataclass of JSON values, vocabularies included."""

    Config: ClassVar[type]
    # The parameters that have a row for each token, with the attribute that holds their vocabulary.
    token_rows: ClassVar[Mapping[str, str]] = {}
    config: Any

    def __init__(self, config: Any) -> None:
        super().__init__()
        self.config = config

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device


M = TypeVar("M", bound=Model)


def row_scales(matrix: Tensor) -> Tensor:
    return matrix.abs().amax(1).clamp_min(1e-8) / 127


def save(model: Model, path: Path) -> None:
    tensors = {}
    for name, weight in model.state_dict().items():
        weight = weight.detach().float().cpu()
        if weight.dim() == 2:
            tensors[name + _SCALE] = row_scales(weight)
            weight = (weight / tensors[name + _SCALE].unsqueeze(1)).round().to(torch.int8)
        tensors[name] = weight.contiguous()
    about = {
        "format": FORMAT,
        "model": type(model).__name__,
        "config": asdict(model.config),
        "crc": _crc(tensors),
    }
    packed = zlib.compress(json.dumps(about, ensure_ascii=False).encode())
    tensors["about"] = torch.frombuffer(bytearray(packed), dtype=torch.uint8)
    write_atomically(path, safetensors.torch.save(tensors))


def load(kind: type[M], path: Path) -> M:
    """The model in float32 on the CPU, ready to evaluate."""
    try:
        # Bytes, not a path: native code can fail on a non-ASCII user name.
        tensors = safetensors.torch.load(path.read_bytes())
        about = json.loads(zlib.decompress(tensors.pop("about").numpy().tobytes()))
        if (about["format"], about["model"], about["crc"]) != (FORMAT, kind.__name__, _crc(tensors)):
            raise ValueError("wrong format, model or checksum")
    except (OSError, KeyError, ValueError, zlib.error, safetensors.SafetensorError) as error:
        raise GanithaError(f"The model file {path} is missing or damaged. Install Ganitha again.") from error
    weights = {
        name: weight * tensors[name + _SCALE].unsqueeze(1) if weight.dtype == torch.int8 else weight
        for name, weight in tensors.items()
        if not name.endswith(_SCALE)
    }
    with _NoRandomStart():
        model = kind(kind.Config(**about["config"]))
    model.load_state_dict(weights, assign=True)
    return model.eval()


def _crc(tensors: Mapping[str, Tensor]) -> int:
    crc = 0
    for name in sorted(tensors):
        crc = zlib.crc32(tensors[name].numpy().data, crc)
    return crc


class _NoRandomStart(TorchFunctionMode):
    """Skips filling weights that are about to be replaced. The meta device would, but it imports the compiler."""

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if getattr(func, "__module__", "") == "torch.nn.init":
            return args[0] if args else kwargs["tensor"]
        return func(*args, **(kwargs or {}))
