"""Fits how far a writer's other digits count against a cell's own reading. scan/internal/infer applies it."""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import cell_net
import page_model
from fit import weights_in
from sets import CELLS, DEVICE, HANDWRITTEN, PRINTED, PageSet
from validate import calibrate, held_out

DIGITS = slice(1, 10)  # among the glyphs
POSSIBLE_EXAMPLE, NEARNESS = 0.02, 8  # as in hand.go
WRONG_DIGIT_ODDS = 1 / 150  # as in entries.go
LOOKS = 8  # warped tiles, which stand in for the service's other crops
SHARES_KEPT = (1, 1, 1, 1, 1, 1, 1, 0.3)  # of a page's examples, since a sheet may be barely begun


def second_look(net: cell_net.CellNet, tiles: Tensor) -> Tensor:
    looks = [cell_net.run(net, cell_net.warped(tiles)).split(cell_net.OUTPUTS, 1)[1] for _ in range(LOOKS)]
    return torch.stack(looks)[..., DIGITS].mean(0).softmax(-1)


def distances(embeddings: Tensor, examples: Tensor) -> Tensor:
    """From each cell to the other examples of each digit, the nearest counting most; infinite where there are none."""
    unit = functional.normalize(embeddings, dim=-1)
    others = 1 - torch.eye(CELLS, device=DEVICE)
    nearness = torch.exp(-NEARNESS * torch.cdist(unit, unit)) * others
    return -torch.log(nearness @ examples / (others @ examples).clamp(min=1)) / NEARNESS


@torch.no_grad()
def evidence(net: cell_net.CellNet, model: page_model.PageModel, pages: PageSet) -> tuple[Tensor, Tensor, Tensor]:
    """Returns, for each handwritten digit: the logarithms of its reading, its distances, and what it is."""
    page = page_model.take([(pages, cell_net.read(net, pages, pages.all()), pages.all())])
    labels = page.labels
    written = (
        labels.on_page[..., HANDWRITTEN] & ~labels.on_page[..., PRINTED] & labels.lettered & ~labels.big & page.seen
    )
    digits = labels.glyph[written] - 1
    chances = model(page)[1][..., DIGITS].softmax(-1)
    again = torch.cat([second_look(net, pages.tiles(some)) for some in pages.cells_of(pages.all())[written].split(256)])
    examples = torch.zeros_like(chances)
    examples[written] = functional.one_hot(digits, 9) * (chances[written] >= POSSIBLE_EXAMPLE).float()
    embeddings = page.outputs.split(cell_net.OUTPUTS, -1)[-1]
    apart = [distances(embeddings, examples * (torch.rand_like(examples) < kept))[written] for kept in SHARES_KEPT]
    return again.log().repeat(len(apart), 1), torch.cat(apart), digits.repeat(len(apart))


def fit_weights(reading: Tensor, apart: Tensor, digits: Tensor) -> dict[str, float]:
    """Fits them as they are used: beside a solution, each of whose nine possible digits is tried for every cell."""
    prior = torch.eye(9, device=DEVICE).clamp(min=WRONG_DIGIT_ODDS)
    known = apart.isfinite()
    apart = apart.masked_fill(~known, 0)
    weights = torch.tensor([1.0, 0, 0], device=DEVICE, requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        scores = torch.where(known, weights[0] * reading - weights[1] * apart, reading - weights[2])
        surprises = -(scores[:, None] + prior.log()).log_softmax(-1).take_along_dim(digits[:, None, None], -1)
        surprise = (surprises[..., 0] * prior[digits] / prior[0].sum()).sum(1).mean()
        torch.autograd.backward(surprise)
        return surprise

    before = loss().item()
    optimiser.step(loss)  # type: ignore[no-untyped-call]
    print(f"surprise at a handwritten digit: {before:.4f} alone, {loss().item():.4f} beside the writer's others")
    return {
        name: round(value, 2) for name, value in zip(("reading", "distance", "unseen"), weights.tolist(), strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, help="the folder with the held-out pages and the checkpoints")
    parser.add_argument("out", type=Path, help="the file for the weights")
    parser.add_argument("--round", type=int, required=True, help="the cell net's last")
    args = parser.parse_args()

    net, model = cell_net.trained(args.sets / f"cell-{args.round}.pt"), page_model.PageModel().to(DEVICE).eval()
    model.load_state_dict(weights_in(args.sets / f"page-{args.round}.pt"))
    model.requires_grad_(False)
    calibrate(model, list(held_out(net, args.sets).values()))
    torch.manual_seed(3)
    weights = fit_weights(*evidence(net, model, PageSet(args.sets / "held-writers.pages")))
    args.out.write_text(json.dumps(weights) + "\n")


if __name__ == "__main__":
    main()
