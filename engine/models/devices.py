"""Put a model where it runs fastest: on CUDA in float32, or on the CPU with int8 products."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import Tensor, nn

from engine.errors import GanithaError
from engine.models.checkpoints import M, row_scales
from engine.request import DEVICES

_SMALLEST_INT8 = 100_000  # weights; below this, quantizing the input costs more than it saves
_INT8_ENGINES = ("x86", "fbgemm")


def choose_device(name: str) -> torch.device:
    if name not in DEVICES:
        raise GanithaError(f"The device must be one of {', '.join(DEVICES)}, not {name!r}.")
    if name == "cuda" and not torch.cuda.is_available():
        raise GanithaError(
            "This computer has no CUDA device that torch can use. Choose the device cpu or auto."
        )
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


def prepared(model: M, device: torch.device) -> M:
    """The model, changed in place for inference only."""
    if device.type != "cpu":
        return model.to(device)
    # The int8 kernels need AVX2. Older processors keep the same weights in float32.
    if (
        torch.backends.quantized.engine in _INT8_ENGINES
        and torch.backends.cpu.get_cpu_capability().startswith("AVX")
    ):
        for module in list(model.modules()):
            for name, child in module.named_children():
                if isinstance(child, nn.Linear) and child.weight.numel() >= _SMALLEST_INT8:
                    setattr(module, name, Int8Linear(child))
    return model


def int8_layers(model: nn.Module) -> list["Int8Linear"]:
    return [module for module in model.modules() if isinstance(module, Int8Linear)]


@contextmanager
def float_products(layers: Sequence["Int8Linear"]) -> Iterator[None]:
    """Within this, they give what they would on CUDA, or on a processor without AVX2."""
    try:
        for layer in layers:
            layer.rounding = False
        yield
    finally:
        for layer in layers:
            layer.rounding = True


class Int8Linear(nn.Module):
    """Each input row is scaled by itself, so a problem's result does not depend on the rest of its batch."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach()
        scales = row_scales(weight)
        with warnings.catch_warnings(action="ignore"):  # torch means to move its quantized tensors elsewhere
            codes = torch.quantize_per_channel(
                weight, scales, torch.zeros(len(scales)).long(), 0, torch.qint8
            )
        self.packed = torch.ops.quantized.linear_prepack(codes, None)
        self.codes, self.scales, self.rounding = codes.int_repr(), scales, True
        self.bias = torch.zeros(len(weight)) if linear.bias is None else linear.bias.detach()

    def forward(self, inputs: Tensor) -> Tensor:
        if not self.rounding:
            return torch.addcmul(self.bias, nn.functional.linear(inputs, self.codes.float()), self.scales)
        # A new tensor of this size costs more than the sums on it, hence no abs, and the output in place.
        sizes = inputs.amax(-1, keepdim=True).maximum(-inputs.amin(-1, keepdim=True)).clamp_min_(1e-8)
        # Seven bits for the input: with eight, the sums overflow on processors without VNNI.
        product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32(
            inputs / sizes, 1 / 63, 64, self.packed
        )
        return torch.addcmul(self.bias, product, sizes, out=product)
