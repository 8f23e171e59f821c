"""Trains the notes net from scratch, reports on held-out cells, and exports it with a fixture for the Go test."""

import argparse
import base64
import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fit import Schedule, fit, half_precision
from notes.cells import INK, PAPER, SIDE
from notes.glyphs import is_held_out

STRIDE = 8  # pixels between the places of the output
RENDERED, REAL = 60, 4  # cells of each in a batch


def notes_net() -> nn.Sequential:
    """For each digit and each of 8x8 places, the logit that the digit stands there."""
    layers: list[nn.Module] = []
    planes = 1
    for width, kernel, stride in ((16, 5, 2), (32, 3, 2), (48, 3, 1), (64, 3, 2), (64, 3, 1), (64, 3, 1)):
        layers += [nn.Conv2d(planes, width, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(width), nn.ReLU()]
        planes = width
    last = nn.Conv2d(planes, 9, 1)
    assert last.bias is not None
    nn.init.constant_(last.bias, -5)
    return nn.Sequential(*layers, last).to(memory_format=torch.channels_last)


def inputs(pictures: Tensor) -> Tensor:
    return ((PAPER - pictures.float()) / (PAPER - INK)).unsqueeze(1)


def rendered(path: Path) -> tuple[Tensor, Tensor]:
    with np.load(path) as cells:
        return torch.from_numpy(cells["pictures"]), torch.from_numpy(cells["middles"])


def real(path: Path, held: bool) -> tuple[Tensor, Tensor]:
    """The cells that tools/notecells cut, and which digits each holds."""
    cells = [cell for cell in map(json.loads, path.read_text().splitlines()) if is_held_out(cell["givens"]) == held]
    pictures = torch.tensor([list(base64.b64decode(cell["pixels"])) for cell in cells], dtype=torch.uint8)
    return pictures.view(-1, SIDE, SIDE), torch.tensor(
        [[digit in cell["digits"] for digit in "123456789"] for cell in cells]
    )


def jittered(batch: Tensor) -> Tensor:
    """Few real cells must go a long way: they are moved, shrunk and slanted."""
    affine = torch.eye(2, 3) * (1 + 0.4 * torch.rand(len(batch), 1, 1)) + 0.09 * torch.randn(len(batch), 2, 3)
    return functional.grid_sample(batch, functional.affine_grid(affine, list(batch.shape), False), align_corners=False)


def place_loss(logits: Tensor, middles: Tensor) -> Tensor:
    """A rendered digit belongs to its nearest place. The places next to that may say what they like."""
    places = torch.arange(SIDE // STRIDE) * STRIDE + 0.5
    x, y = middles.nan_to_num(-SIDE)[..., None].clamp(max=places[-1]).unbind(2)
    away = torch.maximum((x - places).abs()[..., None, :], (y - places).abs()[..., None])
    there = away <= STRIDE / 2
    losses = functional.binary_cross_entropy_with_logits(logits, there.float(), reduction="none")
    return (losses * (there | (away > STRIDE))).sum() / len(logits)


def report(name: str, net: nn.Module, pictures: Tensor, held: Tensor) -> None:
    found = torch.cat([net(inputs(part)).amax((2, 3)) > 0 for part in pictures.split(256)])
    exact, missed, added = (found == held).all(1).sum(), (held & ~found).sum(), (found & ~held).sum()
    print(f"{name}: {exact} of {len(held)} cells exact; of {held.sum()} digits {missed} missed, and {added} added")


def export(net: nn.Module, samples: Tensor, models: Path) -> None:
    torch.onnx.export(net, (inputs(samples[:1]),), models / "notes.onnx", opset_version=11, dynamo=False)
    logits = net(inputs(samples)).amax((2, 3)).double().round(decimals=3).tolist()
    fixture = [
        {"pixels": base64.b64encode(p.numpy().tobytes()).decode(), "logits": own}
        for p, own in zip(samples, logits, strict=True)
    ]
    (models / "testdata" / "notes.json").write_text(json.dumps(fixture) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("models", type=Path)
    parser.add_argument("--steps", type=int, required=True)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(1)
    pictures, middles = rendered(args.work / "notes.npz")
    photos, labels = real(args.work / "notes.jsonl", held=False)
    net = notes_net()

    def next_loss() -> Tensor:
        drawn, cut = torch.randint(len(pictures), (RENDERED,)), torch.randint(len(photos), (REAL,))
        batch = torch.cat([inputs(pictures[drawn]), jittered(inputs(photos[cut]))])
        batch = batch * (0.2 * torch.randn(len(batch), 1, 1, 1)).exp() + 0.03 * torch.randn(len(batch), 1, 1, 1)
        with half_precision():
            logits = net(batch).float()
        held = torch.cat([middles[drawn, :, 0].isfinite(), labels[cut]]).float()
        cell_loss = functional.binary_cross_entropy_with_logits(logits.amax((2, 3)), held, reduction="sum") / len(batch)
        return cell_loss + 0.5 * place_loss(logits[:RENDERED], middles[drawn])

    checkpoint = args.work / "notes.pt"
    fit(net, next_loss, Schedule(args.steps, 0.008, checkpoint))
    held_pictures, held_middles = rendered(args.work / "held-notes.npz")
    report("held-out hands and faces", net, held_pictures, held_middles[..., 0].isfinite())
    report("held-out photos", net, *real(args.work / "notes.jsonl", held=True))
    # The fixture is noise, since the cells are made of other people's digits.
    export(
        net,
        functional.interpolate(torch.rand(2, 1, 16, 16) ** 0.3 * 220, SIDE, mode="bilinear")[:, 0].byte(),
        args.models,
    )


if __name__ == "__main__":
    main()
