"""The digit net: a tile goes in; class logits, turn logits and an embedding come out."""

import torch
from torch import Tensor, nn

SIDE = 48
CLASSES = 20  # 0 empty, 1-9 printed, 10-18 handwritten 1-9, 19 notes
TURNS = 4
EMBEDDING = 64


def convolution(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding=(kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class DigitNet(nn.Module):
    """A plain chain of convolutions, which is what ocr/internal/net runs."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            convolution(1, 16, kernel=5, stride=2),  # 24 x 24
            convolution(16, 48, stride=2),  # 12 x 12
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
        self.head = nn.Linear(EMBEDDING, CLASSES + TURNS)

    def forward(self, tiles: Tensor) -> Tensor:
        embedding = self.embed(self.body(tiles))
        return torch.cat([self.head(embedding), embedding], dim=1)
