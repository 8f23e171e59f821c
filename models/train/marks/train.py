"""Trains one of the mark nets on the sets that tools/dataset wrote, and scores it on the held-out looks."""

import argparse
import itertools
import json
from pathlib import Path

import torch
from torch import Tensor, nn

from fit import Schedule, fit, half_precision
from marks import nets, sets
from sets import DEVICE

# Pages and the cells along each crop, in turn. Serving glances at four cells, and then looks at the whole grid.
CROPS = [(20, 4), (10, 6)]
SPOTS, TURNED = 160, 8  # in a batch; for each of the three wrong ways up, and mirrored


def forward(net: nn.Module, pictures: Tensor) -> Tensor:
    with half_precision():
        output: Tensor = net(pictures.contiguous(memory_format=torch.channels_last))
    return output.float()


def drawing_loss(net: nn.Module, pages: sets.Pages, step: int) -> Tensor:
    pictures, labels = pages.deal(*CROPS[step % len(CROPS)])
    questions = nets.drawing_questions(forward(net, pictures), labels, pages.manifest)
    weights = [q["Weight"] for q in pages.manifest["Questions"]]
    losses = [w * nets.surprise(asked, pages.manifest).sum(0) for w, asked in zip(weights, questions, strict=True)]
    return torch.stack(losses).sum(0).mean()


def number_loss(net: nn.Module, numbers: sets.Numbers, _step: int) -> Tensor:
    pictures, labels, rare = numbers.deal(SPOTS, TURNED)
    questions = nets.number_questions(forward(net, pictures), labels, numbers.manifest)
    *reading, turning = (nets.surprise(asked, numbers.manifest) for asked in questions)
    # Every way up and every corner weighs the same, so that the rotation is told by the digits and not by their place.
    weights = torch.where(labels[:, -1] == 0, TURNED / (SPOTS - 4 * TURNED), 1) * torch.where(rare, 8, 1)
    return torch.stack(reading).sum(0).mean() + 0.3 * (turning * weights).sum() / weights.sum()


def report(answers: list[list[nets.Asked]], unknown: int) -> None:
    """Prints a row of the model card's table for each question. Of a link, only whether it is there counts."""
    for batches in zip(*answers, strict=True):
        chances = torch.cat([asked.logits.softmax(1).movedim(1, -1).flatten(0, -2) for asked in batches])
        truth = torch.cat([asked.truth.flatten() for asked in batches])
        chances, truth = chances[truth != unknown], truth[truth != unknown]
        if batches[0].name == "link":
            chances, truth = torch.stack([chances[:, 0], 1 - chances[:, 0]], 1), truth.clamp(max=1)
        sureness, guess = chances.max(1)
        wrong, rarer = guess != truth, len(truth) - truth.bincount().max()
        counts = [len(truth), int(rarer), int(wrong.sum()), int((wrong & (sureness > 0.99)).sum())]
        print(f"| {batches[0].name} |", " | ".join(f"{count:,}" for count in counts), "|")


def write_fixture(net: nn.Module, shape: torch.Size, path: Path) -> None:
    """Saves a sample of the net's output for a fixed pattern, which a test in Go compares with its own."""
    planes, side = shape[1], shape[2]
    pattern = torch.arange(side * side * planes, dtype=torch.float64).mul(0.37).sin().float()
    output = net(pattern.view(1, side, side, planes).permute(0, 3, 1, 2)).flatten()
    sample = [round(value, 3) for value in output[:: len(output) // 97].tolist()]
    path.write_text(json.dumps({"Side": side, "Planes": planes, "Stride": len(output) // 97, "Logits": sample}) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("net", choices=["drawing", "numbers"])
    parser.add_argument("sets", type=Path, help="the folder that tools/dataset wrote")
    parser.add_argument("models", type=Path, help="the folder to write NET.onnx and testdata/NET.json to")
    parser.add_argument("--steps", type=int, required=True, help="0 exports the checkpoint as it stands")
    parser.add_argument("--rate", type=float, default=0.01, help="the learning rate at the start")
    args = parser.parse_args()

    torch.set_num_threads(1)  # the order of sums, and so the result, depends on the number of threads
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    manifest, steps = sets.read_manifest(args.sets), itertools.count()
    checkpoint = args.sets / f"{args.net}.pt"
    schedule = Schedule(args.steps, args.rate, checkpoint)
    held_out: sets.Pages | sets.Numbers
    if args.net == "drawing":
        net = nets.drawing_net(manifest).to(DEVICE, memory_format=torch.channels_last)
        pages, held_out = (sets.Pages(args.sets / name, manifest) for name in ("training", "held-out"))
        fit(net, lambda: drawing_loss(net, pages, next(steps)), schedule)
        batch, ask, example = 10, nets.drawing_questions, pages.deal(1, CROPS[0][1])[0]
    else:
        net = nets.number_net(manifest).to(DEVICE, memory_format=torch.channels_last)
        numbers, held_out = (sets.Numbers(args.sets / name, manifest) for name in ("training", "held-out"))
        fit(net, lambda: number_loss(net, numbers, next(steps)), schedule)
        batch, ask, example = 500, nets.number_questions, numbers.whole(slice(1))[0]
    batches = (held_out.whole(slice(first, first + batch)) for first in range(0, len(held_out), batch))
    report([ask(forward(net, pictures), labels, manifest) for pictures, labels in batches], manifest["Unknown"])
    torch.onnx.export(net.cpu(), (example.cpu(),), args.models / f"{args.net}.onnx", opset_version=11, dynamo=False)
    write_fixture(net, example.shape, args.models / "testdata" / f"{args.net}.json")


if __name__ == "__main__":
    main()
