"""The two mark nets. Both are only convolutions and sums, which is what internal/reader runs."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from marks.sets import Manifest

SMOOTHING = 0.0005  # bounds the logits, so that no reading is infinitely sure


class Asked(NamedTuple):
    """One question's logits [N, classes, ...], with their labels [N, ...]."""

    name: str
    logits: Tensor
    truth: Tensor


def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, padding: int = 1) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)]


class Residual(nn.Sequential):
    """Adds its layers' output to their input."""

    def forward(self, features: Tensor) -> Tensor:
        added: Tensor = features + super().forward(features)
        return added


class Answers(nn.Conv2d):
    """Reads each answer from the one pixel of a cell's three by three that it is about, which is learnt far sooner."""

    mask: Tensor

    def __init__(self, inputs: int, manifest: Manifest) -> None:
        super().__init__(inputs, manifest["Logits"], 3, stride=2)
        mask, bias = torch.zeros(manifest["Logits"], 1, 3, 3), torch.zeros(manifest["Logits"])
        for q in manifest["Questions"]:
            for i, place in enumerate(q["Places"]):
                first = q["Logit"] + i * q["Classes"]
                row, column = (1, 1) if q["Central"] else (1 + place["Y"], 1 + place["X"])
                mask[first : first + q["Classes"], 0, row, column] = 3  # a gain, as on their learning rate
                bias[first] = 4  # most answers are "none"
        self.register_buffer("mask", mask)
        self.bias = nn.Parameter(bias)
        nn.init.zeros_(self.weight)

    def forward(self, features: Tensor) -> Tensor:
        return functional.conv2d(features, self.weight * self.mask, self.bias, self.stride)


def drawing_net(manifest: Manifest) -> nn.Sequential:
    """From a folded flat picture to logits for each cell. The comments give a cell's side in each map."""
    return nn.Sequential(
        *layer(manifest["Fold"] ** 2 + 2, 32),  # 12
        *layer(32, 48, kernel=4, stride=2),  # 6
        Residual(*layer(48, 48)),
        Residual(*layer(48, 48)),
        *layer(48, 128, kernel=6, stride=3, padding=0),  # 2: a pixel for each middle, side and corner
        Residual(*layer(128, 128)),
        Residual(*layer(128, 128)),
        Residual(*layer(128, 128)),
        Answers(128, manifest),  # 1
    )


def number_net(manifest: Manifest) -> nn.Sequential:
    """From a spot's picture and kind to a map for each question: where to look, and what is there."""
    return nn.Sequential(
        *layer(2, 16, kernel=4, stride=2),  # 24
        *layer(16, 48, kernel=4, stride=2),  # 12
        Residual(*layer(48, 48)),
        *layer(48, 80, stride=2),  # 6
        Residual(*layer(80, 80)),
        Residual(*layer(80, 80)),
        nn.Conv2d(80, sum(1 + classes for classes in manifest["NumberQuestions"]), 1),
    )


def drawing_questions(output: Tensor, labels: Tensor, manifest: Manifest) -> list[Asked]:
    planes, truths = output.transpose(0, 1).flatten(1), labels.flatten(0, 2).T
    questions = manifest["Questions"]
    parts = planes.contiguous().split([len(q["Places"]) * q["Classes"] for q in questions])
    return [
        Asked(q["Name"], part.unflatten(0, (-1, q["Classes"])), truths[q["Slot"] :][: len(q["Places"])])
        for q, part in zip(questions, parts, strict=True)
    ]


def number_questions(output: Tensor, labels: Tensor, manifest: Manifest) -> list[Asked]:
    """Pools each question's logits under its attention, as marks.NumberOf does."""
    parts = output.flatten(2).contiguous().split([1 + classes for classes in manifest["NumberQuestions"]], 1)
    names = [f"digit {place + 1} from the last" for place in range(len(parts) - 2)] + ["sign", "rotation"]
    return [
        Asked(name, (part[:, 1:] * part[:, :1].softmax(2)).sum(2), truth)
        for name, part, truth in zip(names, parts, labels.T, strict=True)
    ]


def surprise(asked: Asked, manifest: Manifest) -> Tensor:
    """Each answer's loss, or 0 where its label is unknown."""
    return functional.cross_entropy(
        asked.logits, asked.truth, ignore_index=manifest["Unknown"], reduction="none", label_smoothing=SMOOTHING
    )
