"""The page model: every cell looks at the others, and amends the cell net's reading. internal/reader runs it."""

import struct
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from cell_net import EMBEDDING, OUTPUTS
from fit import Schedule, fit, weights_in
from losses import NEVER, glyph_loss, kind_loss, surprise
from sets import (
    BLANK_CONTRAST,
    CELLS,
    DEVICE,
    EMPTY,
    FAINT_CONTRAST,
    GLYPHS,
    HANDWRITTEN,
    INK,
    INK_MEASURES,
    KINDS,
    PAPER,
    PAPER_MEASURES,
    PRINTED,
    TYPED,
    Labels,
    Measures,
    PageSet,
    labels_of,
)

WIDTH, HEADS, BLOCKS = 64, 4, 2
INPUTS = EMBEDDING + 4 * TYPED + 3 * INK_MEASURES + PAPER_MEASURES + 3 + 5
LEAST_LOG = -8  # of a probability: the page may overturn any reading

RENDERED, PHOTOGRAPHED = 28, 4  # pages in a batch
EASY_LOSS, HARD_LOSS = 0.004, 0.3  # the least and the most that a page counts as having
IMPOSTORS = 0.03  # of the written digits that the page also prints


@dataclass
class Pages:
    """Each tensor starts with [page, cell]."""

    outputs: Tensor  # the cell net's
    seen: Tensor  # whether it was run
    present: Tensor  # false for the cells that are left out, to make a small grid
    measures: Measures
    labels: Labels


def normalised(x: Tensor) -> Tensor:
    return x * torch.rsqrt(x.square().mean(-1, keepdim=True) + 1e-5)


class Block(nn.Module):
    """Attention, in which a cell may also favour those whose marks are like its own; then two dense layers."""

    def __init__(self) -> None:
        super().__init__()
        self.ask = nn.Linear(WIDTH, 3 * WIDTH + HEADS)
        self.merge = nn.Linear(WIDTH, WIDTH)
        self.widen = nn.Linear(WIDTH, 2 * WIDTH)
        self.narrow = nn.Linear(2 * WIDTH, WIDTH)

    def forward(self, x: Tensor, likeness: Tensor, absent: Tensor) -> Tensor:
        parts = self.ask(normalised(x)).split(WIDTH, -1)
        query, key, value, favour = (part.unflatten(-1, (HEADS, -1)).transpose(1, 2) for part in parts)
        scores = query @ key.transpose(2, 3) / (WIDTH // HEADS) ** 0.5 + favour * likeness[:, None] + absent
        x = x + self.merge((scores.softmax(-1) @ value).transpose(1, 2).flatten(2))
        out: Tensor = x + self.narrow(self.widen(normalised(x)).relu())
        return out


class PageModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.enter = nn.Linear(INPUTS, 2 * WIDTH)
        self.narrow = nn.Linear(2 * WIDTH, WIDTH)
        self.blocks = nn.ModuleList(Block() for _ in range(BLOCKS))
        self.amend = nn.Linear(WIDTH, KINDS + GLYPHS)
        nn.init.zeros_(self.amend.weight)
        self.temperatures = torch.ones(KINDS + GLYPHS, device=DEVICE)

    def forward(self, pages: Pages) -> list[Tensor]:
        """Returns the logits of the kinds and of the glyphs."""
        seen, present, measures = pages.seen[..., None], pages.present[..., None], pages.measures
        kinds, glyphs, _, embedding = (pages.outputs * seen).split(OUTPUTS, -1)
        blank = NEVER * (torch.arange(TYPED, device=DEVICE) != EMPTY)
        log_kinds = torch.where(seen, kinds, blank).log_softmax(-1)
        chances, log_kinds = log_kinds.exp() * present, log_kinds.clamp(min=LEAST_LOG)

        def beside_usual(kind: int) -> Tensor:
            weights = chances[..., kind, None]
            usual = (measures.ink * weights).sum(1, keepdim=True) / (weights.sum(1, keepdim=True) + 0.1)
            return 2 * (measures.ink - usual) * (1 - chances[..., EMPTY, None])

        marks = (measures.thumbnail - measures.thumbnail.mean(-1, keepdim=True)) * seen * present
        marks = marks * torch.rsqrt(marks.square().sum(-1, keepdim=True) + 1)
        others = 1 - torch.eye(marks.shape[1], device=DEVICE)
        likeness = -torch.log(1.002 - (marks @ marks.transpose(1, 2)).clamp(0, 1) * others)
        glyph = glyphs.argmax(-1)
        namesakes = (glyph[:, :, None] == glyph[:, None]) * others * seen

        def beside_namesakes(kind: int) -> Tensor:
            """Whether the page has this symbol elsewhere in that kind, and how alike they are."""
            weights = namesakes * chances[:, None, :, kind]
            total = weights.sum(-1)
            return torch.stack([total / (total + 1), (weights * likeness).sum(-1) / (total + 0.1) / 2], -1)

        in_print, printed = beside_namesakes(PRINTED), chances[..., PRINTED, None]
        usual_likeness = (in_print[..., 1:] * printed).sum(1, keepdim=True) / (printed.sum(1, keepdim=True) + 0.1)
        inputs = [
            embedding,
            chances,
            1 - log_kinds * (2 / LEAST_LOG),
            chances.flip(1),  # the cell opposite, which setters pair with this one
            (chances.sum(1, keepdim=True) / present.sum(1, keepdim=True)).expand_as(chances),
            measures.ink * seen,
            beside_usual(PRINTED),
            beside_usual(HANDWRITTEN),
            measures.paper,
            likeness.amax(-1, keepdim=True) / 2,
            seen,
            pages.labels.big[..., None],
            in_print,
            beside_namesakes(HANDWRITTEN),
            2 * in_print[..., :1] * (in_print[..., 1:] - usual_likeness),
        ]
        x = self.narrow(self.enter(torch.cat(inputs, -1)).relu())
        for block in self.blocks:
            x = block(x, likeness, NEVER * ~pages.present[:, None, None])
        alone = torch.cat([log_kinds, log_kinds[..., PRINTED, None], glyphs], -1)
        logits: Tensor = (alone + self.amend(normalised(x))) / self.temperatures
        return list(logits.split([KINDS, GLYPHS], -1))


def take(sources: list[tuple[PageSet, Tensor, Tensor]]) -> Pages:
    """Gathers pages from sets, each given with the cell net's outputs for it and the pages that are wanted."""
    cells = [(pages, outputs, pages.cells_of(wanted)) for pages, outputs, wanted in sources]
    measured = [pages.measures(rows) for pages, _, rows in cells]
    measures = Measures(*(torch.cat([getattr(m, name) for m in measured]) for name in ("ink", "paper", "thumbnail")))
    seen = contrast(measures) > BLANK_CONTRAST - 0.5
    labels = labels_of(torch.cat([pages.label_bytes[rows] for pages, _, rows in cells]))
    return Pages(torch.cat([o[rows] for _, o, rows in cells]).float(), seen, torch.ones_like(seen), measures, labels)


def contrast(measures: Measures) -> Tensor:
    return measures.paper[..., 0] * (PAPER - INK)


def impersonate(pages: Pages) -> None:
    """Makes a few written digits nearly like the page's print of them, as a plain 1 is. Rendering seldom does."""
    labels = pages.labels
    only = labels.on_page.sum(-1) == 1
    printed, written = (labels.on_page[..., kind] & only for kind in (PRINTED, HANDWRITTEN))
    namesakes = (labels.glyph[:, :, None] == labels.glyph[:, None]) & printed[:, None]
    chosen = written & namesakes.any(-1) & (torch.rand(written.shape, device=DEVICE) < IMPOSTORS)
    page, cell = chosen.nonzero(as_tuple=True)
    original = namesakes[page, cell].float().argmax(-1)
    # Each likeness is drawn alone, so that no one of them is trusted. No hand matches print exactly.
    for measured, closest in ((pages.outputs, 1), (pages.measures.ink, 0.9), (pages.measures.thumbnail, 0.7)):
        share = closest * torch.rand(len(page), 1, device=DEVICE).sqrt()
        measured[page, cell] = measured[page, cell].lerp(measured[page, original], share)


def disturb(pages: Pages) -> None:
    """Makes pages as the service may see them: with faint cells skipped, small, or misjudged by the cell net."""

    def per_page() -> Tensor:
        return torch.rand(len(pages.seen), 1, device=DEVICE)

    written = (pages.labels.on_page[..., HANDWRITTEN] & pages.labels.lettered).any(1, keepdim=True)
    pages.seen &= written | (contrast(pages.measures) > FAINT_CONTRAST * (1.6 * per_page()).clamp(max=1))
    from_middle = (torch.arange(CELLS, device=DEVICE) - CELLS // 2).abs()
    pages.present &= (per_page() > 0.1) | (from_middle < 8 + 12 * per_page())

    kinds, _, _, embedding = pages.outputs.split(OUTPUTS, -1)
    kinds += (torch.randn_like(kinds[:, :1]) + torch.randn_like(kinds)) * 1.5 * per_page()[..., None] ** 2
    embedding *= 1 + (torch.randn_like(embedding[:, :1]) + torch.randn_like(embedding)) * 0.3 * per_page()[..., None]
    for measured in (pages.measures.ink, pages.measures.paper):
        measured += (torch.randn_like(measured[:, :1]) + torch.randn_like(measured)) * 0.08 * per_page()[..., None]


@torch.no_grad()
def shares(model: PageModel, rendered: tuple[PageSet, Tensor], wanted: Tensor) -> Tensor:
    """Returns how often to draw each page. Those whose kinds the model gets wrong have the most to teach."""
    losses = []
    for some in wanted.split(64):
        pages = take([(*rendered, some)])
        losses.append(surprise(model(pages)[0], pages.labels.on_page).mean(1))
    return (EASY_LOSS + torch.cat(losses).clamp(0, HARD_LOSS)).sqrt()


def train(
    rendered: tuple[PageSet, Tensor], wanted: Tensor, photos: tuple[PageSet, Tensor], schedule: Schedule
) -> PageModel:
    """Trains on some of the rendered pages, and on the photos."""
    torch.manual_seed(2)
    model, weights = PageModel().to(DEVICE), None
    if schedule.previous is not None:
        model.load_state_dict(weights_in(schedule.previous))
        weights = shares(model, rendered, wanted)

    def next_loss() -> Tensor:
        if weights is None:
            drawn = torch.randint(len(wanted), (RENDERED,), device=DEVICE)
        else:
            drawn = torch.multinomial(weights, RENDERED, replacement=True)
        pages = take(
            [
                (*rendered, wanted[drawn]),
                (*photos, torch.randint(photos[0].pages, (PHOTOGRAPHED,), device=DEVICE)),
            ]
        )
        impersonate(pages)
        disturb(pages)
        kinds, glyphs = model(pages)
        loss = kind_loss(kinds, pages.labels.on_page) + glyph_loss(glyphs, pages.labels) * pages.seen
        return (loss * pages.present).mean()

    fit(model, next_loss, schedule)
    return model


def export(model: PageModel, path: Path) -> None:
    """Writes each dense layer in turn: its numbers of outputs and inputs, its weights by output, and its biases.

    The last also takes the cell net's logits, and has the temperatures folded in.
    """
    layers = [(layer.weight, layer.bias) for layer in model.modules() if isinstance(layer, nn.Linear)]
    weight, bias = layers.pop()
    through = functional.one_hot(torch.arange(len(bias), device=DEVICE))
    layers.append((torch.cat([weight, through], 1) / model.temperatures[:, None], bias / model.temperatures))
    with path.open("wb") as file:
        for weight, bias in layers:
            file.write(struct.pack("<2I", *weight.shape))
            file.write(torch.cat([weight.flatten(), bias]).cpu().numpy().astype("<f4").tobytes())
