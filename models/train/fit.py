"""The training loop that both models use."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from sets import DEVICE

CHECKPOINT_STEPS = 250
WARM_UP_STEPS = 60


@dataclass
class Schedule:
    """One round of training, in which the learning rate falls to nothing."""

    steps: int
    rate: float
    checkpoint: Path
    previous: Path | None = None  # the checkpoint of the round before


def half_precision() -> torch.autocast:
    # Without these instructions bfloat16 is emulated, and slower than float32.
    native = DEVICE.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=native)


def weights_in(checkpoint: Path) -> dict[str, Tensor]:
    weights: dict[str, Tensor] = torch.load(checkpoint, map_location=DEVICE)["model"]
    return weights


def as_matrix(weight: Tensor) -> Tensor:
    """A row for each output, sharing the memory of a channels-last weight."""
    return weight.permute(0, 2, 3, 1).view(len(weight), -1) if weight.dim() == 4 else weight


def fit(model: nn.Module, next_loss: Callable[[], Tensor], schedule: Schedule) -> None:
    """Trains a model, going on from the checkpoint if there is one.

    Muon, which needs far fewer steps than Adam here, moves the hidden weights, and AdamW the rest.
    """
    hidden = [p for p in [p for p in model.parameters() if p.dim() > 1][1:-1] if p.requires_grad]
    matrices = [as_matrix(p.detach()) for p in hidden]
    rest = [p for p in model.parameters() if p.requires_grad and all(p is not h for h in hidden)]
    optimisers: list[torch.optim.Optimizer] = [
        torch.optim.Muon(matrices, weight_decay=0.03, momentum=0.9, ns_steps=4),
        torch.optim.AdamW(rest, weight_decay=0.01, betas=(0.9, 0.99), fused=True),
    ]
    done, steps, rate, checkpoint = 0, schedule.steps, schedule.rate, schedule.checkpoint
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=DEVICE)
        done = saved["done"]
        model.load_state_dict(saved["model"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
    model.train()
    while done < steps:
        torch.manual_seed(steps + done)  # so that a run that was interrupted draws the same batches
        losses = []
        for step in range(done, min(done + CHECKPOINT_STEPS, steps)):
            loss = next_loss()
            model.zero_grad()
            torch.autograd.backward(loss)
            for weight, matrix in zip(hidden, matrices, strict=True):
                assert weight.grad is not None
                matrix.grad = as_matrix(weight.grad)
            for optimiser, share in zip(optimisers, (1, 1 / 3), strict=True):
                optimiser.param_groups[0]["lr"] = rate * share * min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
                optimiser.step()
            losses.append(loss.detach())
        done += len(losses)
        states = [optimiser.state_dict() for optimiser in optimisers]
        torch.save({"done": done, "model": model.state_dict(), "optimisers": states}, checkpoint.with_suffix(".new"))
        checkpoint.with_suffix(".new").replace(checkpoint)
        mean = torch.stack(losses).mean()
        print(
            f"{checkpoint.stem}: step {done} of {steps}, loss {mean:.4f}, {time.process_time():.0f} s of CPU",
            flush=True,
        )
    model.eval().requires_grad_(False)
