"""Trains one of the mark nets on the sets that tools/markset wrote, and scores it on the held-out looks."""

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from torch import Tensor, nn

import nets
import sets

Heads = dict[str, tuple[Tensor, Tensor]]

# Pages and the cells along each crop, in turn. Serving looks at four cells first, and then at the whole grid.
CROPS = [(24, 4), (16, 5), (24, 4), (8, 7)]
WEIGHTS = {"cage": 3.0, "sign": 4.0, "line": 1.5, "heavy": 1.5, "diagonal": 2.0, "shaded": 0.3, "caged": 0.5}
SUMS, TURNED = 192, 12  # in a batch; for each of the three wrong ways up, and mirrored
CHECKPOINT_STEPS = 250


def forward(net: nn.Module, pictures: Tensor) -> Tensor:
    # Without these instructions bfloat16 is emulated, and slower than float32.
    half = net.training and (pictures.is_cuda or torch.cpu._is_avx512_bf16_supported())
    with torch.autocast(pictures.device.type, torch.bfloat16, enabled=half):
        output: Tensor = net(pictures.contiguous(memory_format=torch.channels_last))
    return output.float()


def layout_loss(net: nn.Module, pages: dict[str, Tensor], step: int) -> Tensor:
    pictures, labels = sets.deal_pages(pages, *CROPS[step % len(CROPS)])
    heads = nets.layout_heads(forward(net, pictures), labels)
    return torch.stack([WEIGHTS.get(name, 1) * nets.surprise(*head).mean() for name, head in heads.items()]).sum()


def sum_loss(net: nn.Module, sums: dict[str, Tensor], _step: int) -> Tensor:
    pictures, values, corners, turns = sets.deal_sums(sums, SUMS, TURNED)
    losses = {name: nets.surprise(*head) for name, head in nets.sum_heads(forward(net, pictures), values, turns).items()}
    # Every way up and every corner weighs the same, so that the turn is told by the digits and not by their place.
    weights = torch.where(turns == 0, TURNED / (SUMS - 4 * TURNED), 1) * torch.where(corners == 0, 1, 12)
    return (losses["tens"] + losses["units"]).mean() + 0.3 * (losses["turns"] * weights).sum() / weights.sum()


def layout_answers(net: nn.Module, pages: dict[str, Tensor]) -> Iterator[Heads]:
    for luma, chroma, labels in zip(*(pages[name].split(10) for name in ("luma", "chroma", "labels")), strict=True):
        yield nets.layout_heads(forward(net, sets.planes(sets.centred(luma), sets.centred(chroma))), labels.long())


def sum_answers(net: nn.Module, sums: dict[str, Tensor]) -> Iterator[Heads]:
    for pictures, values in zip(sums["picture"].split(500), sums["value"].long().split(500), strict=True):
        yield nets.sum_heads(forward(net, sets.centred(pictures)), values, torch.zeros_like(values))


def fit(net: nn.Module, loss_at: Callable[[int], Tensor], steps: int, pace: float, checkpoint: Path) -> None:
    """Muon for the hidden weights, which needs far fewer steps than Adam here; AdamW for the rest."""
    hidden = [p for p in net.parameters() if p.dim() > 1][1:-1]
    matrices = [p.detach().permute(0, 2, 3, 1).view(len(p), -1) for p in hidden]
    rest = [p for p in net.parameters() if all(p is not h for h in hidden)]
    optimisers = {
        0.012: torch.optim.Muon(matrices, weight_decay=0.03, momentum=0.9, ns_steps=4),
        0.004: torch.optim.AdamW(rest, weight_decay=0.01, betas=(0.9, 0.99), fused=True),
    }
    parts: list[nn.Module | torch.optim.Optimizer] = [net, *optimisers.values()]
    first, recent = 0, []
    if checkpoint.exists():
        first, states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    for step in range(first, steps):
        torch.default_generator.manual_seed(step)
        net.zero_grad()
        loss = loss_at(step)
        torch.autograd.backward(loss)
        for weight, matrix in zip(hidden, matrices, strict=True):
            assert weight.grad is not None
            matrix.grad = weight.grad.permute(0, 2, 3, 1).reshape(matrix.shape)
        for rate, optimiser in optimisers.items():
            optimiser.param_groups[0]["lr"] = pace * rate * min((step + 1) / 50, 1 - step / steps)
            optimiser.step()
        recent.append(loss.detach())
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == steps:
            torch.save((step + 1, [part.state_dict() for part in parts]), checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            print(f"step {step + 1}: loss {torch.stack(recent).mean():.4f}, {time.process_time():.0f} s of CPU")
            recent.clear()


def report(answers: list[Heads]) -> None:
    for name in answers[0]:
        logits, truth = (torch.cat(column) for column in zip(*(heads[name] for heads in answers), strict=True))
        sureness, guess = logits[truth != sets.UNKNOWN].softmax(1).max(1)
        wrong = guess != truth[truth != sets.UNKNOWN]
        print(f"{name}: {wrong.sum()} of {len(wrong)} wrong, {(wrong & (sureness > 0.99)).sum()} of them above 99%")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("net", choices=["layout", "sums"])
    parser.add_argument("sets", type=Path, help="the folder that tools/markset wrote")
    parser.add_argument("out", type=Path, help="the ONNX file to write")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--start", type=Path, help="the last round's checkpoint, whose weights to go on from")
    parser.add_argument("--rate", type=float, default=1, help="a factor on the learning rates")
    parser.add_argument("--device", default="cpu")
    args = parser.parse_args()

    torch.set_num_threads(1)  # the order of sums, and so the result, depends on the number of threads
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    net, suffix, record, loss, answers, shape = {
        "layout": (nets.layout_net(), "pages", sets.PAGE, layout_loss, layout_answers, (3, sets.SIDE, sets.SIDE)),
        "sums": (nets.sum_net(), "sums", sets.SUM, sum_loss, sum_answers, (1, sets.SUM_SIDE, sets.SUM_SIDE)),
    }[args.net]
    training, held_out = (sets.load(args.sets / f"{s}.{suffix}", record, args.device) for s in ("training", "held-out"))
    net.to(args.device, memory_format=torch.channels_last)
    if args.start:
        net.load_state_dict(torch.load(args.start, args.device)[1][0])
    fit(net, lambda step: loss(net, training, step), args.steps, args.rate, args.sets / f"{args.net}.pt")
    net.eval().requires_grad_(False)
    report(list(answers(net, held_out)))
    torch.onnx.export(net.cpu(), (torch.zeros(1, *shape),), args.out, opset_version=11, dynamo=False)


if __name__ == "__main__":
    main()
