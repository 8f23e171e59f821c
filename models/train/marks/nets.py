"""The two mark nets and their losses. Both are plain chains of convolutions, which is what internal/reader/internal/net runs."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from marks.sets import CAGED, CORNER, FIGURE, SIGN, UNKNOWN

SIGNS, FIGURES, CORNERS = 9, 4, 5
PER_SIDE = 3 + SIGNS  # cage, heavy, tint, and the signs
OWN = 4 * PER_SIDE  # then caged, shaded, line, two diagonals, the figures and the sum's corners
TENS, UNITS, TURNS = 6, 10, 5  # the last of the tens is "no sum", and of the turns "mirrored"
SMOOTHING = 0.001  # bounds the logits, so that no reading is infinitely sure


def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, padding: int = 1) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)]


def layout_net() -> nn.Sequential:
    """From a flat picture to logits for each cell. The comments give a cell's side in each map."""
    return nn.Sequential(
        *layer(3, 16, kernel=4, stride=2),  # 24
        *layer(16, 32, kernel=4, stride=2),  # 12
        *layer(32, 48, kernel=4, stride=2),  # 6
        *layer(48, 48),
        *layer(48, 96, kernel=4, stride=2),  # 3
        *layer(96, 192, kernel=5, stride=3, padding=0),  # 1
        *layer(192, 144),  # these two see the neighbours, and so the page's own style
        *layer(144, 144),
        nn.Conv2d(144, OWN + FIGURE - CAGED + FIGURES + CORNERS, 1),
    )


def sum_net() -> nn.Sequential:
    """From a cell's corner to logits for its sum's tens and units, and for which way up it is."""
    return nn.Sequential(
        *layer(1, 16, kernel=5, stride=2, padding=2),  # 24
        *layer(16, 48, stride=2),  # 12
        *layer(48, 48),
        *layer(48, 64, stride=2),  # 6
        *layer(64, 64),
        *layer(64, 96, stride=2),  # 3
        *layer(96, 128, padding=0),  # 1
        nn.Conv2d(128, TENS + UNITS + TURNS, 1),
    )


def layout_heads(output: Tensor, labels: Tensor) -> dict[str, tuple[Tensor, Tensor]]:
    """Pairs the logits of each question with its labels. A yes-or-no question gets a zero logit for no."""
    output = output.permute(0, 2, 3, 1)
    sides, own = output[..., :OWN].unflatten(3, (4, PER_SIDE)), output[..., OWN:]
    side_labels = labels[..., :CAGED].unflatten(3, (4, 4))

    def yes_no(logit: Tensor) -> Tensor:
        return torch.stack([torch.zeros_like(logit), logit], -1)

    heads = {name: (yes_no(sides[..., i]), side_labels[..., i]) for i, name in enumerate(["cage", "heavy", "tint"])}
    heads["sign"] = sides[..., SIGN:], side_labels[..., SIGN]
    for i, name in enumerate(["caged", "shaded", "line"]):
        heads[name] = yes_no(own[..., i]), labels[..., CAGED + i]
    heads["diagonal"] = yes_no(own[..., 3:5]), labels[..., CAGED + 3 : FIGURE]
    heads["figure"] = own[..., 5 : 5 + FIGURES], labels[..., FIGURE]
    heads["corner"] = own[..., 5 + FIGURES :], labels[..., CORNER]
    return {name: (logits.flatten(0, -2), truth.flatten()) for name, (logits, truth) in heads.items()}


def sum_heads(output: Tensor, values: Tensor, turns: Tensor) -> dict[str, tuple[Tensor, Tensor]]:
    tens, units, turning = output.flatten(1).split([TENS, UNITS, TURNS], 1)
    none, turned = values == 0, turns != 0
    return {
        "tens": (tens, (values // 10).masked_fill(none, TENS - 1).masked_fill(turned, UNKNOWN)),
        "units": (units, (values % 10).masked_fill(none | turned, UNKNOWN)),
        "turns": (turning, turns.masked_fill(none, UNKNOWN)),
    }


def surprise(logits: Tensor, truth: Tensor) -> Tensor:
    """Each answer's loss, or 0 where its label is unknown."""
    return functional.cross_entropy(logits, truth, ignore_index=UNKNOWN, reduction="none", label_smoothing=SMOOTHING)
