"""Trains the digit net on a folder of tile sets, calibrates it, and writes it with its test fixture."""

import argparse
import json
from pathlib import Path

import numpy as np
import torch

from fit import fit
from net import CLASSES, SIDE, DigitNet
from tiles import TileSet
from validate import accuracy_table, best_temperature, calibration_table, read

HELD_OUT = ["held-swiss", "held-mnist", "held-photos"]


def export(net: DigitNet, path: Path) -> None:
    torch.onnx.export(
        net,
        (torch.zeros(2, 1, SIDE, SIDE),),
        path,
        input_names=["tiles"],
        output_names=["readings"],
        dynamic_axes={"tiles": {0: "batch"}, "readings": {0: "batch"}},
        opset_version=11,
        dynamo=False,  # OpenCV 4.6 cannot load what the newer exporter writes
    )


def write_fixture(net: DigitNet, tiles: TileSet, folder: Path) -> None:
    """Saves a tile of each class with PyTorch's output, for the Go test of the exported file."""
    rows = np.array([np.argmax(tiles.records["label"] == 1 << k) for k in range(CLASSES)])
    folder.mkdir(exist_ok=True)
    (folder / "tiles.pgm").write_bytes(
        f"P5 {SIDE} {SIDE * CLASSES} 255\n".encode() + tiles.records[rows]["pixels"].tobytes()
    )
    outputs = [json.dumps([round(value, 4) for value in row]) for row in net(tiles.take(rows).ink).tolist()]
    (folder / "outputs.json").write_text("[\n" + ",\n".join(outputs) + "\n]\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, help="the folder that tools/dataset wrote")
    parser.add_argument("out", type=Path, help="the folder for digits.onnx and testdata/")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--finish", action="store_true", help="go on from the last run's weights, on the finishing set")
    args = parser.parse_args()

    def tile_set(name: str) -> TileSet:
        return TileSet(args.sets / f"{name}.tiles")

    torch.set_num_threads(1)  # the order of sums, and so the result, depends on the number of threads
    held_out = {name: tile_set(name) for name in HELD_OUT}
    weights = args.sets / "digits.pt"
    pages, start = ("finishing", torch.load(weights)) if args.finish else ("rendered", None)
    net = fit(tile_set(pages), tile_set("photos"), args.steps, args.seed, start).requires_grad_(False)

    readings = {name: read(net, tiles) for name, tiles in held_out.items()}
    temperature = best_temperature(list(readings.values()))
    for scaled in (net.head.weight[:CLASSES], net.head.bias[:CLASSES], *(r.logits for r in readings.values())):
        scaled.div_(temperature)
    torch.save(net.state_dict(), weights)
    export(net, args.out / "digits.onnx")
    write_fixture(net, tile_set("fixture"), args.out / "testdata")
    print(
        accuracy_table(readings), calibration_table(list(readings.values())), f"temperature {temperature}", sep="\n\n"
    )


if __name__ == "__main__":
    main()
