"""Trains the cell net for one round on a folder of sets."""

import argparse
from pathlib import Path

import cell_net
from fit import Schedule
from sets import PageSet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, help="the folder that tools/dataset wrote; checkpoints are kept there too")
    parser.add_argument("--round", type=int, default=1, help="each goes on from the weights of the one before")
    parser.add_argument("--pages", type=int, required=True, help="how many of the rendered pages to draw from")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, required=True, help="the highest learning rate")
    args = parser.parse_args()

    rendered, photos = PageSet(args.sets / "rendered.pages"), PageSet(args.sets / "photos.pages")
    pages = rendered.all()[: args.pages]
    previous = args.sets / f"cell-{args.round - 1}.pt" if args.round > 1 else None
    schedule = Schedule(args.steps, args.rate, args.sets / f"cell-{args.round}.pt", previous)
    # A quarter of the pages are left for the page model, which is to mend the errors that new pages bring.
    cell_net.train(rendered, pages[pages % 4 != 3], photos, schedule)


if __name__ == "__main__":
    main()
