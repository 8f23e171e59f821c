"""The sets of tiles that tools/dataset writes, and the batches drawn from them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from net import CLASSES, SIDE

PAPER, INK = 192, 32  # the grey levels of a tile
RECORD = np.dtype([("pixels", "u1", (1, SIDE, SIDE)), ("label", "<u4")])


@dataclass
class Tiles:
    ink: Tensor  # [N, 1, 48, 48]; paper is 0 and the page's darkest ink 1
    allowed: Tensor  # [N, 20]: the classes that each tile may be


class TileSet:
    def __init__(self, path: Path) -> None:
        self.records = np.asarray(np.memmap(path, dtype=RECORD, mode="r"))

    def __len__(self) -> int:
        return len(self.records)

    def take(self, rows: NDArray[np.int64] | slice) -> Tiles:
        records = self.records[rows]
        ink = (PAPER - records["pixels"].astype(np.float32)) / (PAPER - INK)
        allowed = records["label"][:, None] >> np.arange(CLASSES) & 1
        return Tiles(torch.from_numpy(ink), torch.from_numpy(allowed).bool())


class Deck:
    """Deals a set's tiles in random order, and shuffles again when they run out."""

    def __init__(self, tiles: TileSet, rng: np.random.Generator) -> None:
        self.tiles, self.rng = tiles, rng
        self.order: NDArray[np.int64] = np.empty(0, np.int64)

    def deal(self, count: int) -> Tiles:
        if len(self.order) < count:
            self.order = self.rng.permutation(len(self.tiles))
        rows, self.order = self.order[:count], self.order[count:]
        return self.tiles.take(rows)


def warped(tiles: Tiles) -> Tiles:
    """Slants, scales, moves and bends each tile a little, so that a tile dealt again is not the same."""
    count = len(tiles.ink)
    spread = torch.tensor([[0.05, 0.04, 0.04], [0.03, 0.05, 0.04]])
    affine = torch.eye(2, 3) + spread * torch.randn(count, 2, 3).clamp(-2, 2)
    mesh = functional.affine_grid(affine, [count, 1, 4, 4], align_corners=True) + 0.012 * torch.randn(count, 4, 4, 2)
    grid = functional.interpolate(mesh.permute(0, 3, 1, 2), size=SIDE, mode="bilinear", align_corners=True)
    ink = functional.grid_sample(tiles.ink, grid.permute(0, 2, 3, 1), padding_mode="border", align_corners=True)
    return Tiles(ink, tiles.allowed)


def relit(ink: Tensor) -> Tensor:
    """Varies the contrast, within the levels that a tile can hold."""
    gain = torch.exp(0.12 * torch.randn(len(ink), 1, 1, 1))
    return (ink * gain).clamp_((PAPER - 255) / (PAPER - INK), PAPER / (PAPER - INK))
