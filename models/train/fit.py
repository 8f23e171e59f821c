"""The training loop."""

import time
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from net import CLASSES, TURNS, DigitNet
from tiles import Deck, Tiles, TileSet, relit, warped

# The make-up of a batch, in tiles.
RENDERED, PHOTOGRAPHED = 232, 24
WARPED = 48  # of the rendered ones; every photographed one is
TURNED = 7  # for each of the three wrong ways up

SMOOTHING = 0.002  # bounds the logits, so that no reading is infinitely sure
TURN_WEIGHT = 0.15
FINISHING_RATE = 0.15  # of the first learning rate


def class_loss(logits: Tensor, allowed: Tensor) -> Tensor:
    """Each tile's surprise at being one of its allowed classes."""
    return logits.logsumexp(1) - logits.masked_fill(~allowed, -torch.inf).logsumexp(1)


def next_batch(rendered: Deck, photographed: Deck) -> tuple[Tiles, Tensor]:
    """Returns tiles, and how many quarter turns clockwise each has been given."""
    parts = [rendered.deal(RENDERED - WARPED), warped(rendered.deal(WARPED)), warped(photographed.deal(PHOTOGRAPHED))]
    ink, allowed = relit(torch.cat([p.ink for p in parts])), torch.cat([p.allowed for p in parts])
    turns = torch.zeros(len(ink), dtype=torch.long)
    inked = torch.nonzero(~allowed[:, 0])[:, 0]
    chosen = inked[torch.randperm(len(inked))]
    for turn in range(1, TURNS):
        rows = chosen[(turn - 1) * TURNED : turn * TURNED]
        ink[rows], turns[rows] = ink[rows].rot90(-turn, (2, 3)), turn
    return Tiles(ink, allowed), turns


def batch_loss(output: Tensor, allowed: Tensor, turns: Tensor) -> Tensor:
    upright, inked = turns == 0, ~allowed[:, 0]
    logits = output[upright, :CLASSES]
    reading = class_loss(logits, allowed[upright]).mean() - SMOOTHING * logits.log_softmax(1).mean()
    # The four ways up weigh the same, so that the turn logits carry no prior.
    weights = 1 / torch.bincount(turns[inked], minlength=TURNS).clamp(min=1)
    turning = functional.cross_entropy(output[inked, CLASSES : CLASSES + TURNS], turns[inked], weights)
    return reading + TURN_WEIGHT * turning


def as_matrix(weight: Tensor) -> Tensor:
    """A row for each output, sharing the memory of a channels-last weight."""
    return weight.permute(0, 2, 3, 1).view(len(weight), -1) if weight.dim() == 4 else weight


class Optimiser:
    """Muon for the hidden weights, which needs far fewer steps than Adam here; AdamW for the rest."""

    def __init__(self, net: DigitNet, steps: int, rate: float) -> None:
        self.net = net
        self.hidden = [p for p in net.parameters() if p.dim() > 1][1:-1]
        self.matrices = [as_matrix(p.detach()) for p in self.hidden]
        rest = [p for p in net.parameters() if all(p is not h for h in self.hidden)]
        self.optimisers: Sequence[torch.optim.Optimizer] = [
            torch.optim.Muon(self.matrices, lr=0.012, weight_decay=0.03, momentum=0.9, ns_steps=4),
            torch.optim.AdamW(rest, lr=0.004, weight_decay=0.01, betas=(0.9, 0.99), fused=True),
        ]
        self.schedules = [
            torch.optim.lr_scheduler.LambdaLR(o, lambda step: rate * min((step + 1) / 50, 1 - step / steps))
            for o in self.optimisers
        ]

    def step(self, loss: Tensor) -> None:
        self.net.zero_grad()
        torch.autograd.backward(loss)
        for weight, matrix in zip(self.hidden, self.matrices, strict=True):
            assert weight.grad is not None
            matrix.grad = as_matrix(weight.grad)
        for optimiser, schedule in zip(self.optimisers, self.schedules, strict=True):
            optimiser.step()
            schedule.step()


def fit(
    rendered: TileSet, photographed: TileSet, steps: int, seed: int, start: dict[str, Tensor] | None = None
) -> DigitNet:
    """Trains a new net, or gently goes on from the weights in start."""
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    decks = Deck(rendered, rng), Deck(photographed, rng)
    net = DigitNet()
    for layer in net.modules():
        if isinstance(layer, nn.Conv2d):
            layer.weight.data = layer.weight.data.contiguous(memory_format=torch.channels_last)
    if start:
        net.load_state_dict(start)
    optimiser = Optimiser(net, steps, FINISHING_RATE if start else 1)
    # Without these instructions bfloat16 is emulated, and slower than float32.
    half = torch.cpu._is_avx512_bf16_supported()
    recent: list[float] = []
    for step in range(1, steps + 1):
        tiles, turns = next_batch(*decks)
        with torch.autocast("cpu", torch.bfloat16, enabled=half):
            output = net(tiles.ink.to(memory_format=torch.channels_last))
        loss = batch_loss(output.float(), tiles.allowed, turns)
        optimiser.step(loss)
        recent.append(loss.item())
        if step % max(steps // 20, 1) == 0:
            print(f"step {step} of {steps}: loss {np.mean(recent):.4f}, {time.process_time():.0f} s of CPU", flush=True)
            recent.clear()
    return net.eval()
