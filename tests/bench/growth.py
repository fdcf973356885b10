"""How the command's CPU time and peak memory grow with the frames. build-aux/bench runs it."""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from math import isqrt
from pathlib import Path

from PIL import Image, ImageDraw

CELL = 32
STEPS = 10  # of each animation
FILE = "cast.hitloom.json"
EXPORTS = {
    "json": "cast.json", "c": "cast.h", "tiled": "cast.tsx", "godot3": "cast.tscn",
    "godot4": "cast.tscn", "love": "cast.lua", "phaser": "cast.json", "aseprite": "cast.json",
    "air": "cast.air",
}


class WrongAnswer(Exception):
    pass


def draw_figure(index):
    """A head, a body and two legs, in sizes and colours that follow from the index."""
    chance = random.Random(index)
    cell = Image.new("RGBA", (CELL, CELL))
    pen = ImageDraw.Draw(cell)
    left, right, top = chance.randint(4, 12), chance.randint(19, 27), chance.randint(1, 6)
    for box in ((13, top, 18, 11), (left, 12, right, 21), (left, 22, left + 2, 30),
                (right - 2, 22, right, 30)):
        pen.rectangle(box, fill=(*chance.randbytes(3), 255))
    return cell


def draw_sheet(path, figures, count):
    """The grid has room for one figure more than `count`."""
    columns = isqrt(count) + 1
    sheet = Image.new("RGBA", (columns * CELL, columns * CELL))
    for place, figure in enumerate(figures):
        sheet.paste(draw_figure(figure), (place % columns * CELL, place // columns * CELL))
    sheet.save(path, compress_level=1)


class Workload:
    """A sheet of `count` distinct frames, in animations, with three boxes on each."""

    def __init__(self, command, folder, count):
        self.command, self.count = command, count
        self.original, self.copy = folder / "original", folder / "copy"
        self.original.mkdir()
        draw_sheet(self.original / "cast.png", range(count), count)
        self.run(self.original, "new", "cast.png", "--grid", f"{CELL}x{CELL}", "-o", FILE)
        sheet = json.loads((self.original / FILE).read_bytes())
        names = [frame["name"] for frame in sheet["frames"]]
        sheet["animations"] = [
            {"name": f"move_{at}", "steps": [{"frame": n, "ms": 100} for n in names[at:at + STEPS]]}
            for at in range(0, count, STEPS)
        ]
        for frame in sheet["frames"]:
            x, y, width, height = frame["bounds"]
            frame["shapes"] = [
                {"part": "head", "rect": [13, y, 6, 12 - y]},
                {"part": "body", "rect": [x, 12, width, 10]},
                {"part": "legs", "rect": [x, 22, width, y + height - 22]},
            ]
        (self.original / FILE).write_text(json.dumps(sheet))
        self.run(self.original, "format", FILE)

    def run(self, folder, *arguments):
        """Returns CPU seconds and peak megabytes. GNU time starts the command, since a child of
        this process would count this process's memory as its own."""
        with open(folder / "output", "wb") as output, open(folder / "errors", "wb") as errors:
            child = subprocess.Popen(
                ["/usr/bin/time", "-qf%M", "-opeak", self.command, *arguments],
                cwd=folder, stdout=output, stderr=errors,
            )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode not in ((0, 1) if arguments[0] == "check" else (0,)):
            raise WrongAnswer(f"hitloom {arguments[0]}: {(folder / 'errors').read_text()[-500:]}")
        return usage.ru_utime + usage.ru_stime, int((folder / "peak").read_text()) / 1024

    def measure(self, job):
        shutil.rmtree(self.copy, ignore_errors=True)
        shutil.copytree(self.original, self.copy)
        if job.prepare is not None:
            job.prepare(self)
        figures = self.run(self.copy, *job.arguments)
        if not job.is_done(self):
            raise WrongAnswer(f"hitloom {' '.join(job.arguments)} did not do its work")
        return figures

    def text(self, name):
        return (self.copy / name).read_text()

    def frames(self, name=FILE, folder=None):
        return json.loads(((folder or self.copy) / name).read_bytes())["frames"]


class Job:
    def __init__(self, line, is_done, prepare=None):
        self.arguments, self.is_done, self.prepare = line.split(), is_done, prepare


def has_every_frame(name):
    return lambda work: len(work.frames(name)) == work.count


def changed_every_frame(work):
    before, after = work.frames(folder=work.original), work.frames()
    return len(after) == work.count and all(
        new["shapes"] and old["shapes"] != new["shapes"] for old, new in zip(before, after))


def insert_a_frame(work):
    draw_sheet(work.copy / "cast.png", [work.count, *range(work.count)], work.count)


def followed_the_art(work):
    before = work.frames(folder=work.original)
    after = {frame["name"]: frame for frame in work.frames()}
    return len(after) == work.count + 1 and all(
        after[old["name"]]["region"] == following["region"]
        and after[old["name"]]["shapes"] == old["shapes"]
        for old, following in zip(before, before[1:]))


def wrote_every_frame(work):
    """The least that any format takes for a frame's three boxes is well over this."""
    files = [path for path in (work.copy / "out").rglob("*") if path.suffix != ".png"]
    return sum(path.stat().st_size for path in files) > 40 * work.count


JOBS = {
    "new": Job(f"new cast.png --grid {CELL}x{CELL} -o new.json", has_every_frame("new.json")),
    "open": Job(f"collide {FILE} {FILE} --json",
                lambda work: json.loads(work.text("output"))["hit"]),
    "info": Job(f"info {FILE} --json", has_every_frame("output")),
    "save": Job(f"format {FILE} -o saved.json",
                lambda work: work.text("saved.json") == work.text(FILE)),
    "fit-boxes": Job(f"fit {FILE} --boxes 3", changed_every_frame),
    "fit-parts": Job(f"fit {FILE} --parts top,middle,bottom", changed_every_frame),
    "fit-polygon": Job(f"fit {FILE} --polygon 8", changed_every_frame),
    "shrink": Job(f"shrink {FILE} --by 1", changed_every_frame),
    "split": Job(f"split {FILE} --part body --into left,right --vertical", changed_every_frame),
    "check": Job(f"check {FILE} --json",
                 lambda work: "problems" in json.loads(work.text("output"))),
    "sync": Job(f"sync {FILE}", followed_the_art, insert_a_frame),
    **{f"export-{name}": Job(f"export {FILE} --to {name} -o out/{file} --once", wrote_every_frame)
       for name, file in EXPORTS.items()},
}


def print_row(name, counts, figures, as_json):
    seconds, megabytes = zip(*figures)
    if as_json:
        print(json.dumps({"name": name, "frames": counts, "seconds": seconds,
                          "megabytes": megabytes}), flush=True)
    else:
        cells = "".join(f"{1000 * time:9.0f} ms{peak:6.0f} MB" for time, peak in figures)
        print(f"{name:16}{cells}{seconds[-1] / seconds[0]:9.1f}{megabytes[-1] / megabytes[0]:9.1f}",
              flush=True)


def main():
    parser = argparse.ArgumentParser(prog="build-aux/bench --growth", description=__doc__)
    parser.add_argument("--command", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--only", nargs="+", default=["*"])
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--frames", type=int, nargs="+", default=[1000, 10000])
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    names = [name for name in JOBS if any(map(Path(name).match, options.only))]
    if not names:
        parser.error(f"no job matches; the jobs are: {', '.join(JOBS)}")
    if not options.json:
        heads = "".join(f"{count:14,} frames" for count in options.frames)
        print(f"{'Job':16}{heads}{'Time ×':>9}{'Memory ×':>9}")
    with tempfile.TemporaryDirectory(prefix="hitloom-growth-") as scratch:
        works = [Workload(os.path.abspath(options.command), Path(tempfile.mkdtemp(dir=scratch)), n)
                 for n in options.frames]
        for name in names:
            best = [min(work.measure(JOBS[name]) for _ in range(options.runs)) for work in works]
            print_row(name, options.frames, best, options.json)


if __name__ == "__main__":
    try:
        main()
    except WrongAnswer as wrong:
        sys.exit(str(wrong))
