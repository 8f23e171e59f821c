"""Writes the rendered cells to train on, and those of held-out writers and typefaces to validate on."""

import argparse
import random
from pathlib import Path

import numpy as np

from notes import glyphs
from notes.cells import Renderer

FACES = Path(__file__).parent.parent / "faces.txt"
HELD_CELLS = 3000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for folder in ("digits", "mnist", "fonts", "work"):
        parser.add_argument(folder, type=Path)
    parser.add_argument("--cells", type=int, required=True)
    args = parser.parse_args()

    rng = random.Random(1)
    mnist = glyphs.mnist(args.mnist, args.digits / "mnist-train-writers.txt")
    swiss = glyphs.swiss(args.digits / "swiss", rng)
    pens = glyphs.pen_strokes(args.digits / "pendigits.jsonl", rng)
    writers = [mnist, mnist, swiss, swiss, pens, pens, pens, glyphs.typefaces(args.fonts, FACES, "hand")]
    faces = 3 * glyphs.typefaces(args.fonts, FACES, "usual") + glyphs.typefaces(args.fonts, FACES, "print")
    for name, held, count in (("held-notes", True, HELD_CELLS), ("notes", False, args.cells)):
        *own_writers, own_faces = (
            [hand for hand in hands if glyphs.is_held_out(hand.name) == held] for hands in [*writers, faces]
        )
        renderer = Renderer(own_writers, own_faces, rng)
        pictures, middles = zip(*(renderer.cell() for _ in range(count)), strict=True)
        np.savez(args.work / "unfinished.npz", pictures=pictures, middles=middles)
        (args.work / "unfinished.npz").replace(args.work / f"{name}.npz")


if __name__ == "__main__":
    main()
