"""Reads the sets that tools/dataset writes, and deals varied batches from them. Their manifest gives every size."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from sets import DEVICE

Manifest = dict[str, Any]

# A square's eight symmetries, as runs of two reflections.
RUN = ["Mirror", "Transpose"] * 2
SYMMETRIES = [RUN[:n] for n in range(5)] + [RUN[1:n] for n in range(2, 5)]


def read_manifest(folder: Path) -> Manifest:
    manifest: Manifest = json.loads((folder / "manifest.json").read_text())
    return manifest


def load(path: Path, fields: list[tuple[str, str, tuple[int, ...]]]) -> dict[str, Tensor]:
    record = np.dtype(fields)
    records = np.memmap(path, record, mode="c", shape=path.stat().st_size // record.itemsize)
    return {name: torch.from_numpy(records[name]) for name, _, _ in fields}


def centred(levels: Tensor, manifest: Manifest) -> Tensor:
    return levels.to(DEVICE).float().sub_(manifest["Even"]).div_(manifest["Levels"])


class Pages:
    """Flat pictures of grids with their margins, and the labels of their cells."""

    def __init__(self, path: Path, manifest: Manifest) -> None:
        self.manifest, self.cells = manifest, manifest["Cells"]
        side, fold = self.side_of(self.cells), manifest["Fold"]
        self.records = load(
            path.with_suffix(".pages"),
            [
                ("luma", "u1", (1, side, side)),
                ("chroma", "u1", (2, side // fold, side // fold)),
                ("labels", "u1", (self.cells, self.cells, manifest["Slots"])),
            ],
        )
        self.reflections = {}
        for name in ("Mirror", "Transpose"):
            table = torch.arange(manifest["Unknown"] + 1).repeat(manifest["Slots"], 1)
            for slot, classes in enumerate(manifest[name]["Classes"]):
                table[slot, : len(classes)] = torch.tensor(classes)
            self.reflections[name] = torch.tensor(manifest[name]["Sources"]), table

    def __len__(self) -> int:
        return len(self.records["luma"])

    def side_of(self, cells: int) -> int:
        return int(cells * self.manifest["CellSide"] + 2 * self.manifest["Margin"])

    def relabelled(self, labels: Tensor, reflection: str) -> Tensor:
        sources, table = self.reflections[reflection]
        return table[torch.arange(len(table)), labels[..., sources]]

    def planes(self, pictures: list[tuple[NDArray[np.uint8], NDArray[np.uint8]]]) -> Tensor:
        """Folds each square of brightness into planes, beside the two of its colour."""
        fold, side = self.manifest["Fold"], pictures[0][1].shape[-1]
        levels = np.empty((len(pictures), side, side, fold * fold + 2), np.uint8)
        for folded, (luma, chroma) in zip(levels, pictures, strict=True):
            for i in range(fold * fold):
                folded[..., i] = luma[0, i // fold :: fold, i % fold :: fold]
            folded[..., -2], folded[..., -1] = chroma
        return centred(torch.from_numpy(levels).permute(0, 3, 1, 2), self.manifest)

    def whole(self, some: slice) -> tuple[Tensor, Tensor]:
        luma, chroma, labels = (column[some] for column in self.records.values())
        return self.planes(list(zip(luma.numpy(), chroma.numpy(), strict=True))), labels.long().to(DEVICE)

    def deal(self, count: int, cells: int) -> tuple[Tensor, Tensor]:
        """Returns squares cut from random pages, any way up, mirrored, recoloured and relit, with their labels."""
        side, pictures, truths = self.side_of(cells), [], []
        for page in torch.randint(len(self), (count,)).tolist():
            row, column = torch.randint(self.cells - cells + 1, (2,)).tolist()
            crops = []
            for name, step in (("luma", 1), ("chroma", self.manifest["Fold"])):
                y, x = (i * self.manifest["CellSide"] // step for i in (row, column))
                crops.append(self.records[name][page].numpy()[:, y : y + side // step, x : x + side // step].copy())
            labels = self.records["labels"][page, row : row + cells, column : column + cells].long()
            for reflection in SYMMETRIES[int(torch.randint(len(SYMMETRIES), ()))]:
                mirror = reflection == "Mirror"
                crops = [crop[..., ::-1] if mirror else crop.swapaxes(1, 2) for crop in crops]
                labels = self.relabelled(labels.flip(1) if mirror else labels.transpose(0, 1), reflection)
            pictures.append((crops[0], crops[1]))
            truths.append(labels)
        return relit(self.planes(pictures)), torch.stack(truths).to(DEVICE)


def relit(planes: Tensor) -> Tensor:
    """Changes pictures' contrast and hue, in place. The last two planes are colour."""
    count = len(planes)

    def each(low: float, high: float) -> Tensor:
        return torch.empty(count, 1, 1, 1).uniform_(low, high).to(DEVICE)

    hue, colours = each(0, 2 * torch.pi), planes[:, -2:].contiguous()
    across = torch.stack([-colours[:, 1], colours[:, 0]], 1)
    colours = (colours * hue.cos() + across * hue.sin()) * each(-0.5, 0.3).exp()
    # Light of two colours, and a sensor's blotches, tint a photo unevenly.
    blotches = torch.randn(count, 2, 5, 5).to(DEVICE) * each(-0.1, 0.1).relu()
    colours += functional.interpolate(blotches, colours.shape[2:], mode="bilinear")
    planes.mul_(each(-0.5, 0.3).exp()).add_(each(-0.1, 0.1))
    planes[:, -2:] = colours
    return planes


class Numbers:
    """Pictures of the spots where small digits may stand, and the answer to each question but the rotation."""

    def __init__(self, path: Path, manifest: Manifest) -> None:
        self.manifest, side = manifest, manifest["NumberSide"]
        self.records = load(
            path.with_suffix(".numbers"),
            [
                ("picture", "u1", (1, side, side)),
                ("kind", "u1", (1, 1, 1)),
                ("rare", "u1", ()),
                ("labels", "u1", (len(manifest["NumberQuestions"]) - 1,)),
            ],
        )

    def __len__(self) -> int:
        return len(self.records["kind"])

    def batch(self, pictures: Tensor, rows: Tensor | slice, turns: Tensor) -> tuple[Tensor, Tensor]:
        """Digits are only asked of upright pictures, and the rotation only where there are digits."""
        kinds = self.records["kind"][rows].to(DEVICE).float().expand_as(pictures) - 1
        labels, unknown = self.records["labels"][rows].long(), self.manifest["Unknown"]
        blank = labels[:, 0] == self.manifest["NumberQuestions"][0] - 1
        asked = labels.masked_fill((turns != 0)[:, None], unknown)
        asked[:, 0] = torch.where(blank, labels[:, 0], asked[:, 0])
        labels = torch.cat([asked, turns.masked_fill(blank, unknown)[:, None]], 1)
        return torch.cat([pictures, kinds], 1), labels.to(DEVICE)

    def whole(self, some: slice) -> tuple[Tensor, Tensor]:
        pictures = centred(self.records["picture"][some], self.manifest)
        return self.batch(pictures, some, torch.zeros(len(pictures), dtype=torch.long))

    def deal(self, count: int, turned: int) -> tuple[Tensor, Tensor, Tensor]:
        """Returns random spots, a little warped and relit, their labels, and which are sums in a rare corner.

        So many of them lie each of the three wrong ways up, and as many are mirrored.
        """
        rows = torch.randint(len(self), (count,))
        pictures = centred(self.records["picture"][rows], self.manifest)
        warped = pictures[: count * 2 // 3]
        spread = torch.tensor([[0.06, 0.025, 0.04], [0.015, 0.06, 0.04]])
        warp = torch.eye(2, 3) + torch.randn(len(warped), 2, 3) * spread
        grid = functional.affine_grid(warp.to(DEVICE), list(warped.shape), align_corners=False)
        warped[:] = functional.grid_sample(warped, grid, padding_mode="border", align_corners=False)
        order = torch.randperm(count)
        gain, offset = torch.randn(2, count, 1, 1, 1).to(DEVICE)
        pictures, rows = pictures[order] * (0.2 * gain).exp() + 0.08 * offset, rows[order]
        turns = torch.zeros(count, dtype=torch.long)
        for turn in range(1, 4):
            some = slice((turn - 1) * turned, turn * turned)
            pictures[some], turns[some] = pictures[some].rot90(-turn, (2, 3)), turn
        for turn in range(4):
            some = slice(3 * turned + turn, 4 * turned, 4)
            pictures[some] = pictures[some].flip(3).rot90(turn, (2, 3))
            turns[some] = self.manifest["NumberQuestions"][-1] - 1
        return *self.batch(pictures, rows, turns), self.records["rare"][rows].bool().to(DEVICE)
