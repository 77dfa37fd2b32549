"""The paper's Figures 2 to 5."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from engine.training.papers.liyanage.scoring import TradeOff


def plot(curves: Mapping[str, Mapping[str, TradeOff]], path: Path) -> None:
    """A panel for each set, and a line for each variant. The last line has its temperatures written on it."""
    figure = Figure(figsize=(2.9 * len(curves), 3.1), layout="constrained")
    panels = figure.subplots(1, len(curves), sharey=True, squeeze=False)[0]
    for panel, (name, variants) in zip(panels, curves.items(), strict=True):
        for label, found in variants.items():
            places = [(-point.test_bleu, point.self_bleu) for point in found.curve]
            panel.plot(*zip(*places, strict=True), marker=".", linewidth=1, label=label)
        for point, place in zip(found.curve, places, strict=True):
            panel.annotate(f"{point.temperature:g}", place, (4, 3), textcoords="offset points", fontsize=8)
        panel.set(title=name, xlabel="Negative test BLEU")
    panels[0].set_ylabel("Self-BLEU")
    panels[0].legend(fontsize=8)
    figure.savefig(path, dpi=90)
