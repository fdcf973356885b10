#!/usr/bin/python3
"""Draws the samples: an image and a hitbox file for each."""

import argparse
import subprocess
from pathlib import Path

from fighter import fighter
from props import bullet, crate, dot, islands, obstacle, ring
from runner import graze, runner
from sheet import write_sheet
from tiles import tiles

SAMPLES = (fighter, runner, obstacle, bullet, dot, ring, islands, tiles, crate, graze)
DEFAULT_FOLDER = Path(__file__).resolve().parents[2] / "data" / "samples"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "-o", "--output", type=Path, default=DEFAULT_FOLDER, metavar="FOLDER",
        help="where to write (default: data/samples)",
    )
    parser.add_argument(
        "--hitloom", type=Path, metavar="PATH",
        help="the hitloom command, which adds bounds, masks and fingerprints to the files",
    )
    arguments = parser.parse_args()

    arguments.output.mkdir(parents=True, exist_ok=True)
    paths = [write_sheet(sample(), arguments.output) for sample in SAMPLES]
    if arguments.hitloom:
        for path in paths:
            subprocess.run([arguments.hitloom, "format", path], check=True)


if __name__ == "__main__":
    main()
