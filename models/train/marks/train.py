"""Trains one of the mark nets on the sets that tools/dataset wrote, and scores it on the held-out looks."""

import argparse
import itertools
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor, nn

from fit import Schedule, fit, half_precision, weights_in
from marks import nets, sets
from sets import DEVICE

Heads = dict[str, tuple[Tensor, Tensor]]

# Pages and the cells along each crop, in turn. Serving looks at four cells first, and then at the whole grid.
CROPS = [(24, 4), (8, 7)]
WEIGHTS = {"cage": 3.0, "sign": 4.0, "line": 1.5, "heavy": 1.5, "diagonal": 2.0, "shaded": 0.3, "caged": 0.5}
SUMS, TURNED = 192, 12  # in a batch; for each of the three wrong ways up, and mirrored


def forward(net: nn.Module, pictures: Tensor) -> Tensor:
    with half_precision():
        output: Tensor = net(pictures.contiguous(memory_format=torch.channels_last))
    return output.float()


def layout_loss(net: nn.Module, pages: dict[str, Tensor], step: int) -> Tensor:
    pictures, labels = sets.deal_pages(pages, *CROPS[step % len(CROPS)])
    heads = nets.layout_heads(forward(net, pictures), labels)
    return torch.stack([WEIGHTS.get(name, 1) * nets.surprise(*head).mean() for name, head in heads.items()]).sum()


def sum_loss(net: nn.Module, sums: dict[str, Tensor], _step: int) -> Tensor:
    pictures, values, corners, turns = sets.deal_sums(sums, SUMS, TURNED)
    heads = nets.sum_heads(forward(net, pictures), values, turns)
    losses = {name: nets.surprise(*head) for name, head in heads.items()}
    # Every way up and every corner weighs the same, so that the turn is told by the digits and not by their place.
    weights = torch.where(turns == 0, TURNED / (SUMS - 4 * TURNED), 1) * torch.where(corners == 0, 1, 12)
    return (losses["tens"] + losses["units"]).mean() + 0.3 * (losses["turns"] * weights).sum() / weights.sum()


def layout_answers(net: nn.Module, pages: dict[str, Tensor]) -> Iterator[Heads]:
    for luma, chroma, labels in zip(*(pages[name].split(10) for name in ("luma", "chroma", "labels")), strict=True):
        yield nets.layout_heads(forward(net, sets.planes(sets.centred(luma), sets.centred(chroma))), labels.long())


def sum_answers(net: nn.Module, sums: dict[str, Tensor]) -> Iterator[Heads]:
    for pictures, values in zip(sums["picture"].split(500), sums["value"].long().split(500), strict=True):
        yield nets.sum_heads(forward(net, sets.centred(pictures)), values, torch.zeros_like(values))


def report(answers: list[Heads]) -> None:
    for name in answers[0]:
        logits, truth = (torch.cat(column) for column in zip(*(heads[name] for heads in answers), strict=True))
        sureness, guess = logits[truth != sets.UNKNOWN].softmax(1).max(1)
        wrong = guess != truth[truth != sets.UNKNOWN]
        print(f"{name}: {wrong.sum()} of {len(wrong)} wrong, {(wrong & (sureness > 0.99)).sum()} of them above 99%")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("net", choices=["layout", "sums"])
    parser.add_argument("sets", type=Path, help="the folder that tools/dataset wrote")
    parser.add_argument("out", type=Path, help="the ONNX file to write")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, required=True, help="the learning rate at the start")
    parser.add_argument("--round", type=int, default=1, help="a later round goes on from the last one's weights")
    args = parser.parse_args()

    torch.set_num_threads(1)  # the order of sums, and so the result, depends on the number of threads
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    net, suffix, record, loss, answers, shape = {
        "layout": (nets.layout_net(), "pages", sets.PAGE, layout_loss, layout_answers, (3, sets.SIDE, sets.SIDE)),
        "sums": (nets.sum_net(), "sums", sets.SUM, sum_loss, sum_answers, (1, sets.SUM_SIDE, sets.SUM_SIDE)),
    }[args.net]
    training, held_out = (sets.load(args.sets / f"{s}.{suffix}", record) for s in ("training", "held-out"))
    schedule = Schedule(
        args.steps, args.rate, *(args.sets / f"{args.net}-{n}.pt" for n in (args.round, args.round - 1))
    )
    net.to(DEVICE, memory_format=torch.channels_last)
    if args.round > 1:
        net.load_state_dict(weights_in(schedule.previous))
    steps = itertools.count()
    fit(net, lambda: loss(net, training, next(steps)), schedule)
    report(list(answers(net, held_out)))
    torch.onnx.export(net.cpu(), (torch.zeros(1, *shape),), args.out, opset_version=11, dynamo=False)


if __name__ == "__main__":
    main()
