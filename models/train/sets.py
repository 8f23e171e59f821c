"""The sets of pages that tools/dataset writes. The numbering is that of internal/features."""

import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")

SIDE, CELLS = 48, 81
PAPER, INK = 192, 32  # the grey levels of a tile
BLANK_CONTRAST, FAINT_CONTRAST = 14, 45  # grey levels under which the service never, and not always, runs the cell net
EMPTY, PRINTED, HANDWRITTEN, NOTES, COVERED, TYPED = range(6)
KINDS, GLYPHS, NO_GLYPH = 6, 33, 255
INK_MEASURES, PAPER_MEASURES, THUMBNAIL = 11, 19, 144
LABEL_BYTES, MEASURE_BYTES = 5, 4 * (INK_MEASURES + PAPER_MEASURES)
RECORD_BYTES = SIDE * SIDE + LABEL_BYTES + MEASURE_BYTES + THUMBNAIL

# The glyphs of a small grid, and of 1-G, 1-16, 0-F and A-P.
ALPHABETS = torch.tensor(
    [
        [glyph in glyphs for glyph in range(GLYPHS)]
        for glyphs in (
            range(1, 10),
            [*range(1, 10), *range(17, 24)],
            range(1, 17),
            [*range(10), *range(17, 23)],
            range(17, 33),
        )
    ],
    device=DEVICE,
)


@dataclass
class Labels:
    on_page: Tensor  # [..., 6]: the kinds that a cell may be, given its page
    alone: Tensor  # [..., 5]: and as far as its own tile can tell
    glyph: Tensor  # 0 where it has none
    lettered: Tensor  # whether it has one
    alphabet: Tensor  # [..., 33]: the glyphs that its page may use
    big: Tensor  # whether its page has a big grid's symbols


@dataclass
class Measures:
    ink: Tensor
    paper: Tensor
    thumbnail: Tensor


class PageSet:
    """Its methods take indexes of cells, in any shape. Page p starts at cell 81p."""

    def __init__(self, path: Path) -> None:
        self.pages = path.stat().st_size // (CELLS * RECORD_BYTES)
        with warnings.catch_warnings(action="ignore"):  # that the array cannot be written to
            stored = np.memmap(path, np.uint8, "r", shape=(self.pages * CELLS, RECORD_BYTES))
            self.records = torch.from_numpy(stored).to(DEVICE)
        rest = self.records[:, SIDE * SIDE :]
        self.label_bytes, self.measure_bytes, self.thumbnails = rest.split([LABEL_BYTES, MEASURE_BYTES, THUMBNAIL], 1)

    def all(self) -> Tensor:
        return torch.arange(self.pages, device=DEVICE)

    def cells_of(self, pages: Tensor) -> Tensor:
        return pages[:, None] * CELLS + torch.arange(CELLS, device=DEVICE)

    def weights(self) -> Tensor:
        return self.label_bytes[:, 4].long()

    def tiles(self, cells: Tensor) -> Tensor:
        """[N, 1, 48, 48]; paper is 0 and the page's darkest ink 1."""
        return (PAPER - self.records[:, : SIDE * SIDE][cells].float().view(-1, 1, SIDE, SIDE)) / (PAPER - INK)

    def contrast(self, cells: Tensor) -> Tensor:
        """In grey levels. It is the first measure of the paper."""
        first = self.measure_bytes[:, 4 * INK_MEASURES :][:, :4]
        return first[cells].contiguous().view(torch.float32)[..., 0] * (PAPER - INK)

    def measures(self, cells: Tensor) -> Measures:
        ink, paper = (
            self.measure_bytes[cells].contiguous().view(torch.float32).split([INK_MEASURES, PAPER_MEASURES], -1)
        )
        return Measures(ink, paper, self.thumbnails[cells].float())


def labels_of(label_bytes: Tensor) -> Labels:
    on_page, alone, glyph, alphabet, _ = label_bytes.long().unbind(-1)
    bits = 1 << torch.arange(KINDS, device=DEVICE)
    lettered = glyph != NO_GLYPH
    return Labels(
        on_page[..., None] & bits != 0,
        alone[..., None] & bits[:TYPED] != 0,
        glyph * lettered,
        lettered,
        ALPHABETS[alphabet],
        alphabet > 0,
    )
