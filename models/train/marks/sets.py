"""Reads the sets that tools/dataset writes, and deals varied batches from them."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from sets import DEVICE

# As in internal/marks.
CELL, MARGIN, CHROMA_STEP, SUM_SIDE, EVEN = 48, 16, 4, 48, 128
SIZE = 9
SIDE = SIZE * CELL + 2 * MARGIN
LEVELS = 64  # to one unit of a net's input

# A cell's labels: four for each side, and then its own.
CAGE, HEAVY, TINT, SIGN = range(4)
CAGED, SHADED, LINE, FALLING, RISING, FIGURE, CORNER = range(16, 23)
UNKNOWN = 255
MIRRORED = 4  # after the four turns
CHEVRON = 5  # the first of the four, which points up

PAGE = np.dtype(
    [
        ("luma", "u1", (1, SIDE, SIDE)),
        ("chroma", "u1", (2, SIDE // CHROMA_STEP, SIDE // CHROMA_STEP)),
        ("labels", "u1", (SIZE, SIZE, CORNER + 1)),
    ]
)
SUM = np.dtype([("picture", "u1", (1, SUM_SIDE, SUM_SIDE)), ("value", "u1"), ("corner", "u1")])


def load(path: Path, record: np.dtype) -> dict[str, Tensor]:
    records = np.memmap(path, record, mode="c")
    return {name: torch.from_numpy(records[name]).to(DEVICE) for name in record.names or ()}


def centred(levels: Tensor) -> Tensor:
    return (levels.float() - EVEN) / LEVELS


def planes(luma: Tensor, chroma: Tensor) -> Tensor:
    return torch.cat([luma, functional.interpolate(chroma, scale_factor=CHROMA_STEP)], 1)


def relabelled(labels: Tensor, sides: list[int], corners: list[int]) -> Tensor:
    """The labels after a reflection that exchanges sides and corners as given."""
    order = [4 * side + k for side in sides for k in range(4)] + list(range(CAGED, CORNER + 1))
    labels = labels[..., order]
    signs = torch.arange(UNKNOWN + 1, device=labels.device)
    signs[CHEVRON : CHEVRON + 4] = CHEVRON + signs[sides]
    labels[..., SIGN:CAGED:4] = signs[labels[..., SIGN:CAGED:4]]
    labels[..., CORNER] = signs[[0] + [1 + corner for corner in corners]][labels[..., CORNER]]
    return labels


def deal_pages(pages: dict[str, Tensor], count: int, cells: int) -> tuple[Tensor, Tensor]:
    """Returns squares cut from random pages, any way up, mirrored, recoloured and relit, with their labels."""
    side = cells * CELL + 2 * MARGIN
    parts: dict[str, list[Tensor]] = {name: [] for name in pages}
    for page in torch.randint(len(pages["luma"]), (count,)).tolist():
        row, column = torch.randint(SIZE - cells + 1, (2,)).tolist()
        for name, step in (("luma", 1), ("chroma", CHROMA_STEP)):
            y, x = row * CELL // step, column * CELL // step
            parts[name].append(pages[name][page, :, y : y + side // step, x : x + side // step])
        parts["labels"].append(pages["labels"][page, row : row + cells, column : column + cells])
    luma, chroma, labels = (torch.stack(parts[name]) for name in ("luma", "chroma", "labels"))
    labels = labels.long()
    for _ in range(2):  # two chances of each reflection reach all eight ways
        some = torch.randperm(count)[: count // 2].to(luma.device)
        luma[some], chroma[some] = luma[some].flip(3), chroma[some].flip(3)
        mirrored = relabelled(labels[some].flip(2), [0, 3, 2, 1], [1, 0, 3, 2])
        mirrored[..., [FALLING, RISING]] = mirrored[..., [RISING, FALLING]]
        labels[some] = mirrored
        some = torch.randperm(count)[: count // 2].to(luma.device)
        luma[some], chroma[some] = luma[some].mT, chroma[some].mT
        labels[some] = relabelled(labels[some].transpose(1, 2), [3, 2, 1, 0], [0, 3, 2, 1])

    def each(low: float, high: float) -> Tensor:
        return torch.empty(count, 1, 1, 1).uniform_(low, high).to(luma.device)

    hue, colours = each(0, 2 * torch.pi), centred(chroma)
    across = torch.stack([-colours[:, 1], colours[:, 0]], 1)
    colours = (colours * hue.cos() + across * hue.sin()) * each(-0.5, 0.3).exp()
    # Light of two colours, and a sensor's blotches, tint a photo unevenly.
    blotches = (torch.randn(count, 2, 5, 5).to(luma.device) * each(-0.1, 0.1).relu()).contiguous()
    colours += functional.interpolate(blotches, colours.shape[2:], mode="bilinear")
    return planes(centred(luma) * each(-0.6, 0.3).exp() + each(-0.1, 0.1), colours), labels


def deal_sums(sums: dict[str, Tensor], count: int, turned: int) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Returns random sums, a little warped and relit; their values, their corners, and how far each is turned."""
    device = sums["picture"].device
    rows = torch.randint(len(sums["value"]), (count,)).to(device)
    warp = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor([[0.06, 0.025, 0.04], [0.015, 0.06, 0.04]])
    grid = functional.affine_grid(warp.to(device), [count, 1, SUM_SIDE, SUM_SIDE], align_corners=False)
    pictures = centred(sums["picture"][rows])
    pictures[::2] = functional.grid_sample(pictures[::2], grid[::2], padding_mode="border", align_corners=False)
    gain, offset = torch.randn(2, count, 1, 1, 1).to(device)
    pictures = pictures * (0.2 * gain).exp() + 0.08 * offset
    turns = torch.zeros(count, dtype=torch.long, device=device)
    for turn in range(1, 4):
        some = slice((turn - 1) * turned, turn * turned)
        pictures[some], turns[some] = pictures[some].rot90(-turn, (2, 3)), turn
    for turn in range(4):
        some = slice(3 * turned + turn, 4 * turned, 4)
        pictures[some], turns[some] = pictures[some].flip(3).rot90(turn, (2, 3)), MIRRORED
    return pictures, sums["value"][rows].long(), sums["corner"][rows].long(), turns
