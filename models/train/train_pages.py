"""Trains the page model on what the cell net reads of a folder of sets, and writes both."""

import argparse
import json
from pathlib import Path

import torch

import cell_net
import page_model
from fit import Schedule
from sets import CELLS, DEVICE, PageSet
from validate import accuracy_table, calibrate, calibration_table, held_out


def write_fixture(net: cell_net.CellNet, model: page_model.PageModel, pages: PageSet, folder: Path) -> None:
    """Saves the middle rows of the most varied page with PyTorch's logits for them, for a Go test of the files."""
    variety = [len(kinds.unique()) for kinds in pages.label_bytes[:, 0].view(-1, CELLS)]
    chosen = torch.tensor([variety.index(max(variety))], device=DEVICE)
    rows = slice(CELLS // 3, 2 * CELLS // 3)
    torch.backends.cudnn.allow_tf32 = False
    page = page_model.take([(pages, net(pages.tiles(torch.arange(pages.pages * CELLS, device=DEVICE))), chosen)])
    page.present[:] = False
    page.present[:, rows] = True
    page.seen[:] = True
    page.labels.big[:] = False
    logits = torch.cat(model(page), -1)[0, rows].tolist()
    folder.mkdir(exist_ok=True)
    (folder / "cells.bin").write_bytes(pages.records[pages.cells_of(chosen)[0, rows]].cpu().numpy().tobytes())
    lines = [json.dumps([round(value, 3) for value in row]) for row in logits]
    (folder / "logits.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, help="the folder that tools/dataset wrote; checkpoints are kept there too")
    parser.add_argument("out", type=Path, help="the folder for cell.onnx, page.weights and testdata/")
    parser.add_argument("--round", type=int, required=True, help="the cell net's last")
    parser.add_argument("--steps", type=int, required=True, help="of the first of two rounds")
    parser.add_argument("--rate", type=float, default=0.006, help="the highest learning rate")
    args = parser.parse_args()

    net = cell_net.trained(args.sets / f"cell-{args.round}.pt")
    rendered, photos = PageSet(args.sets / "rendered.pages"), PageSet(args.sets / "photos.pages")
    pages = rendered.all()[rendered.all() % 4 >= 2]  # half of these are new to the cell net
    readings = (rendered, cell_net.read(net, rendered, pages)), (photos, cell_net.read(net, photos, photos.all()))
    first = Schedule(args.steps, args.rate, args.sets / f"page-{args.round}-first.pt")
    second = Schedule(args.steps * 3 // 4, args.rate * 2 / 3, args.sets / f"page-{args.round}.pt", first.checkpoint)
    for schedule in (first, second):
        model = page_model.train(readings[0], pages, readings[1], schedule)
    unseen = held_out(net, args.sets)
    calibrate(model, list(unseen.values()))
    print(accuracy_table(model, unseen), calibration_table(model, list(unseen.values())), sep="\n\n")
    write_fixture(net, model, PageSet(args.sets / "fixture.pages"), args.out / "testdata")
    page_model.export(model, args.out / "page.weights")
    cell_net.export(net, args.out / "cell.onnx")


if __name__ == "__main__":
    main()
