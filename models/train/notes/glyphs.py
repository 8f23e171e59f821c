"""The digits that rendered notes are made of: real hands and typefaces, each cropped to its ink, white on black."""

import gzip
import json
import random
import re
import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

MNIST_SAMPLES = 4  # of each digit by each writer: its 539 writers must not drown the others


@dataclass
class Hand:
    """One writer's or one typeface's pictures of each digit."""

    name: str
    digits: dict[int, list[Image.Image]] = field(default_factory=lambda: defaultdict(list))

    def add(self, digit: int, picture: Image.Image) -> None:
        if box := picture.point(lambda level: 255 * (level > 60)).getbbox():
            self.digits[digit].append(picture.crop(box))


def is_held_out(name: str) -> bool:
    return zlib.crc32(name.encode()) % 6 == 0


def complete(hands: list[Hand]) -> list[Hand]:
    return [hand for hand in hands if all(hand.digits[digit] for digit in range(1, 10))]


def mnist(folder: Path, writers: Path) -> list[Hand]:
    pictures = np.frombuffer(gzip.decompress((folder / "train-images-idx3-ubyte.gz").read_bytes()), np.uint8, offset=16)
    labels = gzip.decompress((folder / "train-labels-idx1-ubyte.gz").read_bytes())[8:]
    hands: dict[str, Hand] = {}
    for picture, digit, writer in zip(pictures.reshape(-1, 28, 28), labels, writers.read_text().split(), strict=True):
        hand = hands.setdefault(writer, Hand("mnist " + writer))
        if digit and len(hand.digits[digit]) < MNIST_SAMPLES:
            hand.add(digit, Image.fromarray(picture))
    return complete(list(hands.values()))


def swiss(folder: Path, rng: random.Random) -> list[Hand]:
    """Their strokes are hairlines, and a pencil is broad beside so small a digit, so most are thickened."""
    hands = []
    for path in sorted(folder.glob("writer-*.jpg")):
        hand, sheet = Hand(path.stem), np.asarray(Image.open(path).convert("L"), np.float32)
        for row, left in np.ndindex(9, sheet.shape[1] // 48):
            tile = sheet[48 * row : 48 * row + 48, 48 * left : 48 * left + 48]
            ink = np.median(tile) - tile
            if np.median(tile) > 128 and ink.max() > 60:  # black tiles pad the sheet
                picture = Image.fromarray(np.clip((ink - 15) * 400 / ink.max(), 0, 255).astype(np.uint8))
                hand.add(row + 1, picture.filter(ImageFilter.MaxFilter(3)) if rng.random() < 0.7 else picture)
        hands.append(hand)
    return complete(hands)


def pen_strokes(path: Path, rng: random.Random) -> list[Hand]:
    side = 48
    hands: dict[str, Hand] = {}
    for sample in map(json.loads, path.read_text().splitlines()):
        strokes = [np.array(stroke, np.float32) for stroke in sample["strokes"] if len(stroke) > 1]
        if not sample["digit"] or not strokes:
            continue
        points = np.concatenate(strokes)
        corner, scale = points.min(0), side / max(np.ptp(points, axis=0).max(), 1)
        picture, width = Image.new("L", (side + 12, side + 12)), rng.randint(3, 7)
        for stroke in strokes:
            ImageDraw.Draw(picture).line(((stroke - corner) * scale + 6).ravel().tolist(), 255, width, "curve")
        hands.setdefault(sample["writer"], Hand("pen " + sample["writer"])).add(sample["digit"], picture)
    return complete(list(hands.values()))


def typefaces(folder: Path, listing: Path, role: str) -> list[Hand]:
    """Those of one role in faces.txt. A face goes by its package, so that a family is held out whole."""
    hands = []
    for line in listing.read_text().splitlines():
        if not line.startswith(role + " "):
            continue
        _, package, pattern = line.split(maxsplit=2)
        for path in sorted((folder / package).rglob("*.[ot]tf")):
            if path.is_file() and re.search(pattern, path.name):
                hand, font = Hand(package), ImageFont.truetype(path, 48)
                for digit in range(1, 10):
                    picture = Image.new("L", (96, 96))
                    ImageDraw.Draw(picture).text((48, 48), str(digit), 255, font, anchor="mm")
                    hand.add(digit, picture)
                hands.append(hand)
    return complete(hands)
