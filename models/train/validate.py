"""Calibration and accuracy on held-out tiles."""

from dataclasses import dataclass

import torch
from torch import Tensor

from fit import class_loss
from net import CLASSES, DigitNet
from tiles import TileSet

KINDS = {"empty": slice(0, 1), "printed": slice(1, 10), "handwritten": slice(10, 19), "notes": slice(19, 20)}


@dataclass
class Readings:
    logits: Tensor
    allowed: Tensor


@torch.no_grad()
def read(net: DigitNet, tiles: TileSet) -> Readings:
    batches = [tiles.take(slice(first, first + 256)) for first in range(0, len(tiles), 256)]
    return Readings(torch.cat([net(b.ink)[:, :CLASSES] for b in batches]), torch.cat([b.allowed for b in batches]))


def best_temperature(sets: list[Readings]) -> float:
    """The divisor of the logits that makes the sets likeliest, each set counting the same."""

    def surprise(temperature: float) -> float:
        return sum(class_loss(s.logits / temperature, s.allowed).mean().item() for s in sets)

    return min((hundredths / 100 for hundredths in range(50, 201)), key=surprise)


def accuracy_table(sets: dict[str, Readings]) -> str:
    lines = ["| Set | Cells | Count | Right | Right digit |", "|---|---|---|---|---|"]
    for name, s in sets.items():
        best = s.logits.argmax(1, keepdim=True)
        right = s.allowed.gather(1, best)[:, 0]
        chances = s.logits.softmax(1)
        digit = (chances[:, KINDS["printed"]] + chances[:, KINDS["handwritten"]]).argmax(1, keepdim=True)
        right_digit = (s.allowed[:, KINDS["printed"]] | s.allowed[:, KINDS["handwritten"]]).gather(1, digit)[:, 0]
        for kind, classes in KINDS.items():
            rows = s.allowed[:, classes].sum(1) == s.allowed.sum(1)
            if rows.any():
                value = f"{right_digit[rows].float().mean():.2%}" if kind in ("printed", "handwritten") else ""
                lines.append(f"| {name} | {kind} | {rows.sum():,} | {right[rows].float().mean():.2%} | {value} |")
    return "\n".join(lines)


def calibration_table(sets: list[Readings]) -> str:
    chance, best = torch.cat([s.logits for s in sets]).softmax(1).max(1)
    right = torch.cat([s.allowed for s in sets]).gather(1, best[:, None])[:, 0]
    lines = ["| Probability | Cells | Mean probability | Right |", "|---|---|---|---|"]
    for low, high in [(0, 0.7), (0.7, 0.9), (0.9, 0.99), (0.99, 0.999), (0.999, 1)]:
        rows = (chance > low) & (chance <= high)
        lines.append(
            f"| {low} to {high} | {rows.sum():,} | {chance[rows].mean():.2%} | {right[rows].float().mean():.2%} |"
        )
    return "\n".join(lines)
