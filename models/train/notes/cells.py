"""Renders cells with notes, as features.NotePicture cuts them from photos and screenshots."""

import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from notes.glyphs import Hand

SIDE, CELL = 64, 58  # pixels
PAPER, INK = 192, 32  # grey levels
EDGE = (SIDE - CELL) / 2

Place = tuple[float, float]


@dataclass
class Renderer:
    writers: list[list[Hand]]  # by source; each source gets an equal share
    faces: list[Hand]
    rng: random.Random

    def cell(self) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
        """Returns a picture, and the middle of each digit from 1 to 9 in it: NaN for one that is absent."""
        rng = self.rng
        typed, caged = rng.random() < 0.25, rng.random() < 0.1
        hand = rng.choice(self.faces if typed else rng.choice(self.writers))
        count = rng.choices(
            range(10), [2, 8, 14, 14, 12, 9, 5, 3, 2, 2] if typed else [3, 12, 32, 24, 13, 6, 2, 1, 0, 0]
        )[0]
        digits = rng.sample(range(1, 10), count)
        if typed or rng.random() < 0.7:
            digits.sort()
        notes, middles = Image.new("L", (SIDE, SIDE)), np.full((9, 2), np.nan, np.float32)
        for digit, glyph, (x, y) in self.arrange(digits, hand, typed, caged):
            left = min(max(round(x - glyph.width / 2), 1), SIDE - 1 - glyph.width)
            top = min(max(round(y - glyph.height / 2), 1), SIDE - 1 - glyph.height)
            box = (left, top, left + glyph.width, top + glyph.height)
            fate = 1 if typed else rng.random()
            # One note in thirty is rubbed out, and as many are struck out.
            notes.paste(rng.randint(15, 45) if fate < 0.03 else 255 if typed else rng.randint(190, 255), box, glyph)
            if 0.03 <= fate < 0.06:
                self.strike_out(notes, box)
            elif fate >= 0.06:
                middles[digit - 1] = left + glyph.width / 2, top + glyph.height / 2
        depth = rng.triangular(0.22, 1.2, 0.8)
        ink = np.maximum(np.asarray(notes, np.float32) * depth, np.asarray(self.print(caged, typed, depth), np.float32))
        return self.photograph(ink / 255, typed and rng.random() < 0.7), middles

    def arrange(self, digits: list[int], hand: Hand, typed: bool, caged: bool) -> list[tuple[int, Image.Image, Place]]:
        """Lays digits out as on a keypad, round the corners, or in rows."""
        rng = self.rng
        layout = rng.choices(["keypad", "corners", "rows"], [6, 1.5, 2.5] if typed else [2, 1.5, 6.5])[0]
        top = EDGE + (15 if caged else rng.uniform(0, 3))  # a cage's sum comes first
        per_row = rng.choice([4, 5, 9]) if typed else rng.choice([3, 3, 4, 5])
        columns, rows = min(len(digits), per_row), -(-len(digits) // per_row)
        room = SIDE - EDGE - top
        tallest = {
            "keypad": room / 3.5,
            "corners": 21 if len(digits) <= 4 else 14,
            "rows": room / 1.2 / max(rows, 1.6),
        }[layout]
        height = (
            rng.uniform(max(0.55 * tallest, 8), tallest)
            if typed
            else rng.uniform(max(0.42 * tallest, 10), tallest + 1.5)
        )
        if layout == "rows":
            height = min(height, 82 / max(columns, 1))
        slant, stretch = (0.0, 1.0) if typed else (rng.gauss(0.03, 0.13), rng.uniform(0.7, 1.15))
        glyphs = [self.glyph(hand, digit, height, slant, stretch, typed) for digit in digits]

        if layout == "rows":
            places = self.rows(glyphs, per_row, height, top, typed)
        else:
            inset_x, inset_y = rng.uniform(0.5, 0.9) * height, rng.uniform(0.55, 0.85) * height
            xs = [EDGE + inset_x + 1, SIDE / 2, SIDE - EDGE - inset_x - 1]
            ys = [top + inset_y, top + room / 2, SIDE - EDGE - inset_y - 1]
            keys = [digit - 1 for digit in digits]
            if layout == "corners":
                keys = (
                    [0, 2, 6, 8, 1, 7, 3, 5, 4][: len(digits)]
                    if typed or len(digits) > 4
                    else rng.sample([0, 2, 6, 8], len(digits))
                )
            places = [(xs[key % 3], ys[key // 3]) for key in keys]
        shake = 0 if typed else height / 14
        places = [(x + rng.gauss(0, shake / 2), y + rng.gauss(0, shake)) for x, y in places]
        return list(zip(digits, glyphs, places, strict=True))

    def rows(self, glyphs: list[Image.Image], per_row: int, height: float, top: float, typed: bool) -> list[Place]:
        """Sets rows along the top, through the centre or along the bottom. Each is squeezed until it fits."""
        rng = self.rng
        rows = [glyphs[i : i + per_row] for i in range(0, len(glyphs), per_row)]
        gap, pitch = rng.uniform(0.08, 0.25) if typed else rng.uniform(-0.05, 0.4), height * rng.uniform(1.1, 1.3)
        across, down = (
            (0.5, 0.5)
            if typed and rng.random() < 0.7
            else (rng.random() ** 2, rng.choice([0, 0, 0.5, 1, rng.random()]))
        )
        y = top + 1 + down * max(SIDE - EDGE - top - 2 - pitch * len(rows), 0) + height / 2
        places = []
        for row in rows:
            steps = [max(glyph.width, 0.4 * height) + gap * height for glyph in row]
            squeeze = min((CELL - 2) / sum(steps), 1)
            x = EDGE + 1 + across * (CELL - 2 - squeeze * sum(steps))
            for step in steps:
                places.append((x + squeeze * step / 2, y))
                x += squeeze * step
            y += pitch
        return places

    def glyph(self, hand: Hand, digit: int, height: float, slant: float, stretch: float, typed: bool) -> Image.Image:
        rng = self.rng
        glyph = rng.choice(hand.digits[digit])
        if not typed:
            shear = slant + rng.gauss(0, 0.06)
            spill = abs(shear) * glyph.height
            size = (glyph.width + int(spill) + 1, glyph.height)
            glyph = glyph.transform(
                size, Image.Transform.AFFINE, (1, shear, -spill * (shear > 0), 0, 1, 0), Image.Resampling.BILINEAR
            )
            glyph = glyph.crop(glyph.getbbox())
            height *= rng.uniform(0.85, 1.12)
        width = min(glyph.width / glyph.height * stretch, rng.uniform(0.7, 1)) * height
        return glyph.resize((max(round(width), 2), round(height)), Image.Resampling.HAMMING)

    def strike_out(self, notes: Image.Image, box: tuple[int, int, int, int]) -> None:
        left, top, right, bottom = box
        rng, draw = self.rng, ImageDraw.Draw(notes)
        if rng.random() < 0.4:
            draw.line((left - 2, top - 1, right + 2, bottom + 1), 240, 2)
            draw.line((left - 2, bottom + 1, right + 2, top - 1), 240, 2)
        else:
            turns = np.linspace(top, bottom, rng.randint(5, 10))
            draw.line(
                [((left, right)[i % 2] + rng.gauss(0, 1.5), y + rng.gauss(0, 2)) for i, y in enumerate(turns)], 240, 2
            )

    def print(self, caged: bool, typed: bool, depth: float) -> Image.Image:
        """Draws all that is no note: a ghost of another digit, a variant's marks, and the cell's lines."""
        rng, page = self.rng, Image.new("L", (SIDE, SIDE))
        draw = ImageDraw.Draw(page)
        if not typed and rng.random() < 0.3:
            ghost = self.glyph(
                rng.choice(rng.choice(self.writers)), rng.randint(1, 9), rng.uniform(25, 42), 0, 1, False
            )
            page.paste(int(rng.uniform(10, 50) * depth), (rng.randint(12, 26), rng.randint(8, 20)), ghost)
        if rng.random() < 0.08:
            ends = [(SIDE / 2 + CELL * rng.randint(-1, 1), SIDE / 2 + CELL * rng.randint(-1, 1)) for _ in range(2)]
            draw.line(
                [ends[0], (SIDE / 2, SIDE / 2), ends[1]], int(rng.uniform(30, 110) * depth), rng.randint(2, 20), "curve"
            )
        if caged:
            self.cage(page)
        for side in range(4):
            width, level = rng.choice([1, 1, 2, 2, 4, 5, 6]), rng.randint(60, 255)
            at = (EDGE, SIDE - 1 - EDGE)[side % 2] + rng.gauss(0, 0.9)
            start, end = at + rng.gauss(0, 0.5), at + rng.gauss(0, 0.5)
            draw.line((start, 0, end, SIDE) if side < 2 else (0, start, SIDE, end), 255 if width > 2 else level, width)
        return page

    def cage(self, page: Image.Image) -> None:
        rng, draw = self.rng, ImageDraw.Draw(page)
        inset, dash, level = EDGE + rng.uniform(3, 6), rng.randint(2, 6), rng.randint(120, 255)
        summed = rng.random() < 0.6
        for side in range(4):
            if summed and side % 2 == 0 or rng.random() < 0.5:
                at = (inset, SIDE - 1 - inset)[side % 2]
                for start in range(int(inset), int(SIDE - inset), dash + rng.randint(2, 4)):
                    draw.line(
                        (at, start, at, start + dash - 1) if side < 2 else (start, at, start + dash - 1, at), level
                    )
        if summed:
            face, height, left = rng.choice(self.faces), rng.uniform(8, 12), rng.randint(5, 8)
            for digit in rng.choice([[], [1], [2], [3]]) + [rng.randint(1, 9)]:
                glyph = self.glyph(face, digit, height, 0, 1, True)
                page.paste(glyph, (left, 6))
                left += glyph.width + 1

    def photograph(self, ink: NDArray[np.float32], screenshot: bool) -> NDArray[np.uint8]:
        """Makes grey levels of ink, as coarse, blurred, grainy and unevenly lit as a real picture."""
        rng = self.rng
        noise = np.random.default_rng(rng.getrandbits(32))
        if not screenshot:
            ink = ink * (1 + rng.uniform(0, 0.25) * noise.standard_normal((SIDE, SIDE), np.float32))
        picture = Image.fromarray(np.clip(PAPER - (PAPER - INK) * ink, 0, 255).astype(np.uint8))
        if not screenshot:
            picture = picture.filter(ImageFilter.GaussianBlur(rng.triangular(0.2, 1.3, 0.4)))
        side = rng.choice([SIDE, rng.randint(34, SIDE)])
        levels = np.asarray(picture.resize((side, side), Image.Resampling.HAMMING), np.float32)
        if not screenshot:
            ramp = np.linspace(-1, 1, side, dtype=np.float32)
            light = rng.gauss(0, 1) * ramp + rng.gauss(0, 1) * ramp[:, None] + rng.gauss(0, 0.5)
            levels = levels * (1 + rng.choice([0.01, 0.02, 0.02, 0.03, 0.05, 0.14]) * np.tanh(2 * light))
            levels += rng.triangular(0, 7, 1) * noise.standard_normal((side, side), np.float32)
        picture = Image.fromarray(np.clip(levels, 0, 255).astype(np.uint8))
        return np.asarray(picture.resize((SIDE, SIDE), Image.Resampling.BILINEAR))
