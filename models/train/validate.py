"""Calibration and accuracy on held-out pages."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from cell_net import OUTPUTS, CellNet, read
from losses import glyph_surprise, surprise, within_alphabet
from page_model import PageModel, Pages, take
from sets import GLYPHS, HANDWRITTEN, KINDS, PRINTED, TYPED, Labels, PageSet

KIND_NAMES = ["empty", "printed", "handwritten", "notes", "covered", "typed"]


@dataclass
class Reading:
    kinds: Tensor
    glyphs: Tensor
    labels: Labels

    def right(self) -> Tensor:
        """Whether each cell's likeliest kind is allowed, and with its own glyph if it is a kind that has one."""
        kind = self.kinds.argmax(-1)
        lettered = (kind == PRINTED) | (kind == HANDWRITTEN) | (kind == TYPED)
        return self.labels.on_page.gather(-1, kind[..., None])[..., 0] & (self.right_glyph() | ~lettered)

    def right_glyph(self) -> Tensor:
        return within_alphabet(self.glyphs, self.labels).argmax(-1) == self.labels.glyph


def held_out(net: CellNet, folder: Path) -> dict[str, Pages]:
    sets = {name: PageSet(folder / f"{name}.pages") for name in ("held-writers", "held-photos")}
    return {name: take([(pages, read(net, pages, pages.all()), pages.all())]) for name, pages in sets.items()}


def read_together(model: PageModel, pages: Pages) -> Reading:
    kinds, glyphs = model(pages)
    return Reading(kinds, glyphs, pages.labels)


def read_alone(pages: Pages) -> Reading:
    kinds, glyphs, _, _ = pages.outputs.split(OUTPUTS, -1)
    return Reading(kinds, glyphs, pages.labels)


def calibrate(model: PageModel, sets: list[Pages]) -> None:
    """Fits the divisors of the kinds' logits and of the glyphs' that make the sets likeliest, weighed equally."""
    readings = [read_together(model, pages) for pages in sets]
    choices = [hundredths / 100 for hundredths in range(50, 201, 2)]
    kinds = min(choices, key=lambda t: sum(surprise(r.kinds / t, r.labels.on_page).mean().item() for r in readings))
    glyphs = min(
        choices,
        key=lambda t: sum(
            glyph_surprise(within_alphabet(r.glyphs / t, r.labels), r.labels).mean().item() for r in readings
        ),
    )
    model.temperatures = model.temperatures.new_tensor([kinds] * KINDS + [glyphs] * GLYPHS)
    print(f"temperatures: {kinds} for kinds, {glyphs} for glyphs\n")


def accuracy_table(model: PageModel, sets: dict[str, Pages]) -> str:
    lines = ["| Set | Cells | Count | Right alone | Right on the page | Right symbol |", "|---|---|---|---|---|---|"]
    for name, pages in sets.items():
        alone, together, allowed = read_alone(pages), read_together(model, pages), pages.labels.on_page
        for kind, kind_name in enumerate(KIND_NAMES):
            for big, suffix in ((False, ""), (True, ", big grids")):
                rows = allowed[..., kind] & (allowed.sum(-1) == 1) & ((pages.labels.big & pages.labels.lettered) == big)
                if not rows.any():
                    continue
                shares = [f"{right[rows].float().mean():.2%}" for right in (alone.right(), together.right())]
                symbol = (
                    f"{together.right_glyph()[rows].float().mean():.2%}" if pages.labels.lettered[rows].all() else ""
                )
                lines.append(f"| {name} | {kind_name}{suffix} | {rows.sum():,} | {' | '.join(shares)} | {symbol} |")
    return "\n".join(lines)


def calibration_table(model: PageModel, sets: list[Pages]) -> str:
    """Of the symbols in handwritten cells, on which accusations rest."""
    chances, rights = [], []
    for pages in sets:
        reading, labels = read_together(model, pages), pages.labels
        rows = labels.on_page[..., HANDWRITTEN] & ~labels.on_page[..., PRINTED] & labels.lettered
        chances.append(within_alphabet(reading.glyphs, labels).softmax(-1).amax(-1)[rows])
        rights.append(reading.right_glyph()[rows])
    chance, right = torch.cat(chances), torch.cat(rights).float()
    lines = ["| Probability | Cells | Mean probability | Right |", "|---|---|---|---|"]
    for low, high in [(0, 0.7), (0.7, 0.9), (0.9, 0.99), (0.99, 0.999), (0.999, 1)]:
        rows = (chance > low) & (chance <= high)
        lines.append(f"| {low} to {high} | {rows.sum():,} | {chance[rows].mean():.2%} | {right[rows].mean():.2%} |")
    return "\n".join(lines)
