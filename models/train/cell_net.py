"""The cell net: a tile goes in; its kind, its glyph, its way up and an embedding come out."""

from functools import cache
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from fit import Schedule, fit, half_precision, weights_in
from losses import glyph_loss, glyph_surprise, kind_loss, surprise, within_alphabet
from sets import BLANK_CONTRAST, CELLS, DEVICE, GLYPHS, INK, PAPER, SIDE, TYPED, PageSet, labels_of

WAYS = 8  # four quarter turns clockwise, and the same of the mirror image
EMBEDDING = 96
OUTPUTS = [TYPED, GLYPHS, WAYS, EMBEDDING]

# The make-up of a batch, in tiles.
RENDERED, PHOTOGRAPHED = 352, 32
UNWARPED = 192  # of the rendered ones
PER_WAY = 6  # for each of the seven wrong ways up

EASY_SHARE = 0.12  # how often a tile that is read right is drawn, against one that is not
ILLEGIBLE = 0.13  # the share of misread symbols at which a page counts half
WAY_WEIGHT = 0.15
ANY_ALPHABET_WEIGHT = 0.15  # of telling a glyph among all, which shows what symbols a page uses


def convolution(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class CellNet(nn.Module):
    """A plain chain of convolutions, which is what internal/reader/internal/net runs."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            nn.Conv2d(1, 16, 5, stride=2, padding=2),  # 24 x 24
            nn.ReLU(inplace=True),
            nn.Conv2d(16, 48, 3, stride=2, padding=1),  # 12 x 12
            nn.ReLU(inplace=True),
        )
        self.body = nn.Sequential(
            convolution(48, 48),
            convolution(48, 96, stride=2),  # 6 x 6
            convolution(96, 96),
            convolution(96, 128, stride=2),  # 3 x 3
            convolution(128, 128),
        )
        self.embed = nn.Sequential(
            nn.Flatten(),
            nn.Linear(128 * 3 * 3, EMBEDDING, bias=False),
            nn.BatchNorm1d(EMBEDDING),
            nn.ReLU(),
        )
        self.heads = nn.Linear(EMBEDDING, sum(OUTPUTS) - EMBEDDING)

    def forward(self, tiles: Tensor) -> Tensor:
        embedding = self.embed(self.body(self.stem(tiles)))
        return torch.cat([self.heads(embedding), embedding], dim=1)


def new_net() -> CellNet:
    net = CellNet().to(DEVICE)
    for layer in net.modules():
        if isinstance(layer, nn.Conv2d):
            layer.weight.data = layer.weight.data.contiguous(memory_format=torch.channels_last)
    return net


def trained(checkpoint: Path) -> CellNet:
    net = new_net()
    net.load_state_dict(weights_in(checkpoint))
    return net.eval().requires_grad_(False)


def run(net: CellNet, tiles: Tensor) -> Tensor:
    # Channels last halves the cost of the stem. With one channel, `to` takes a tile for that already.
    with half_precision():
        outputs: Tensor = net(tiles.reshape(-1, SIDE, SIDE, 1).permute(0, 3, 1, 2))
    return outputs.float()


@torch.no_grad()
def read(net: CellNet, pages: PageSet, wanted: Tensor) -> Tensor:
    """Returns the net's outputs for every cell, and zeros for blank ones and for the pages that are not wanted."""
    outputs = torch.zeros(pages.pages * CELLS, sum(OUTPUTS), dtype=torch.half, device=DEVICE)
    listed = pages.cells_of(wanted).flatten()
    for cells in listed[pages.contrast(listed) > BLANK_CONTRAST - 0.5].split(256):
        outputs[cells] = run(net, pages.tiles(cells)).half()
    return outputs


def warped(tiles: Tensor) -> Tensor:
    """Slants, scales, moves and bends each tile a little, so that a tile drawn again is not the same."""
    count = len(tiles)
    nodes = torch.linspace(-1, 1, 4, device=DEVICE)
    y, x = torch.meshgrid(nodes, nodes, indexing="ij")
    by = torch.randn(3, count, 2, 1, 1, device=DEVICE).clamp(-2, 2)
    mesh = torch.stack([x, y]) + 0.04 * (by[0] * x + by[1] * y + by[2])
    mesh += 0.014 * torch.randn_like(mesh)
    grid = functional.interpolate(mesh, size=SIDE, mode="bilinear", align_corners=True)
    return functional.grid_sample(tiles, grid.permute(0, 2, 3, 1), padding_mode="border", align_corners=True)


def relit(tiles: Tensor) -> Tensor:
    """Varies the contrast, within the levels that a tile can hold."""
    gain = torch.exp(0.13 * torch.randn(len(tiles), 1, 1, 1, device=DEVICE))
    return (tiles * gain).clamp_((PAPER - 255) / (PAPER - INK), PAPER / (PAPER - INK))


def shares(pages: PageSet, wanted: Tensor, last_net: CellNet | None) -> Tensor:
    """Returns how often to draw each cell. Those that the last round's net got wrong have the most to teach."""
    cells = pages.cells_of(wanted).flatten()
    weights = torch.zeros(pages.pages * CELLS, dtype=torch.double, device=DEVICE)
    weights[cells] = pages.weights()[cells].double()
    if last_net is not None:
        outputs = read(last_net, pages, wanted)
        for some in pages.cells_of(wanted).split(512):
            kinds, glyphs, _, _ = outputs[some].float().split(OUTPUTS, -1)
            labels = labels_of(pages.label_bytes[some])
            misreading = glyph_surprise(within_alphabet(glyphs, labels), labels)
            error = 1 - torch.exp(-(surprise(kinds, labels.alone) + misreading).clamp(min=0) * kinds.any(-1))
            # A page on which much is misread is illegible, and would teach the net to guess.
            misread = (misreading > 0.7).sum(1, keepdim=True) / (labels.lettered.sum(1, keepdim=True) + 5)
            weights[some] *= (EASY_SHARE + error.sqrt() * (1 - error / 2)) / (1 + (misread / ILLEGIBLE) ** 3)
    return weights


def train(rendered: PageSet, wanted: Tensor, photos: PageSet, schedule: Schedule) -> CellNet:
    """Trains on some of the rendered pages, and on the photos."""
    torch.manual_seed(1)
    net, last_net = new_net(), None
    if schedule.previous is not None:
        last_net = trained(schedule.previous)
        net.load_state_dict(last_net.state_dict())

    @cache  # it takes minutes, which a round that is already done need not spend
    def sources() -> list[tuple[PageSet, Tensor, int]]:
        return [
            (pages, shares(pages, listed, last_net).cumsum(0), count)
            for pages, listed, count in ((rendered, wanted, RENDERED), (photos, photos.all(), PHOTOGRAPHED))
        ]

    ways = torch.arange(RENDERED + PHOTOGRAPHED, device=DEVICE) // PER_WAY + 1
    ways *= ways < WAYS
    upright = ways == 0
    # The ways up weigh the same, so that their logits carry no prior.
    way_weights = 1 / torch.bincount(ways)[ways] / WAYS

    def next_loss() -> Tensor:
        drawn = [
            (
                source,
                torch.searchsorted(
                    totals, torch.rand(count, dtype=torch.double, device=DEVICE) * totals[-1], right=True
                ),
            )
            for source, totals, count in sources()
        ]
        tiles = torch.cat([source.tiles(cells) for source, cells in drawn])
        labels = labels_of(torch.cat([source.label_bytes[cells] for source, cells in drawn]))
        tiles[UNWARPED:] = warped(tiles[UNWARPED:])
        for way in range(1, WAYS):
            rows = tiles[(way - 1) * PER_WAY : way * PER_WAY]
            rows.copy_((rows.flip(3) if way >= 4 else rows).rot90(-way, (2, 3)).clone())
        kinds, glyphs, way_logits, _ = run(net, relit(tiles)).split(OUTPUTS, 1)
        reading = glyph_loss(glyphs, labels) + ANY_ALPHABET_WEIGHT * glyph_surprise(glyphs, labels)
        # A mirrored tile teaches no kind: being mirrored is what gives show-through away.
        loss = (kind_loss(kinds, labels.alone) * (ways < 4) + reading * upright).mean()
        turning = functional.cross_entropy(way_logits, ways, reduction="none") * labels.lettered * way_weights
        return loss + WAY_WEIGHT * turning.sum()

    fit(net, next_loss, schedule)
    return net


def export(net: CellNet, path: Path) -> None:
    torch.onnx.export(
        net.cpu(),
        (torch.zeros(2, 1, SIDE, SIDE),),
        path,
        input_names=["tiles"],
        output_names=["readings"],
        dynamic_axes={"tiles": {0: "batch"}, "readings": {0: "batch"}},
        opset_version=11,
        dynamo=False,  # the newer exporter writes operators that internal/reader/internal/net lacks
    )
