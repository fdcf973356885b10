"""Learns the commands, options and values of `hitloom` by asking the program itself."""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

# Options whose words the command lists when it refuses one, each with a call that reads it.
PROBES = {
    "--engine": "collide sheet.json sheet.json",
    "--keep": "shrink sheet.json --by 1",
    "--origin": "new --blank 1x1 -o new.json",
    "--test": "collide sheet.json sheet.json",
    "--to": "export sheet.json",
}
SHEET = '{"hitloom": 1, "frames": [{"name": "f", "region": [0, 0, 1, 1]}]}'
WORD = r"[a-z][a-z0-9-]*"
OPTION = re.compile(rf"^  (?:(-\w), )?(--{WORD})(?:=(\S+))? +(.+)$", re.MULTILINE)
PATH_VALUE = re.compile(r"FILE|FOLDER|OTHER|OUT|PATH")


@dataclass
class Option:
    names: list[str]  # any short one first
    value: str  # its placeholder; empty for a switch
    summary: str
    words: list[str]  # those that the value may be, where they are known

    @property
    def takes_path(self) -> bool:
        return PATH_VALUE.search(self.value) is not None


@dataclass
class Command:
    name: str
    usage: str  # what follows the name
    summary: str
    details: list[str]  # paragraphs
    options: list[Option]
    example: list[str]  # lines


@dataclass
class Usage:
    version: str
    commands: list[Command]
    example: list[str]


def ask(program: str, *arguments: str, status: int = 0) -> str:
    """All that the program prints, in English."""
    environment = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE="en")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sheet.json").write_text(SHEET)
        result = subprocess.run(
            [program, *arguments], cwd=folder, env=environment, encoding="utf-8",
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        )
    if result.returncode != status:
        raise SystemExit(f"hitloom {' '.join(arguments)} gave {result.returncode}: {result.stdout}")
    return result.stdout


def section(text: str, heading: str) -> list[str]:
    """The indented lines under a heading."""
    match = re.search(rf"^{heading}:\n((?:  .*\n)+)", text, re.MULTILINE)
    if match is None:
        raise SystemExit(f"This help has no “{heading}”:\n{text}")
    return [line[2:] for line in match[1].splitlines()]


def words_of(program: str, flag: str, value: str) -> list[str]:
    if re.fullmatch(rf"{WORD}(\|{WORD})+", value):
        return value.split("|")
    if flag not in PROBES:
        return []
    refusal = ask(program, *PROBES[flag].split(), flag + "=?", status=2)
    match = re.search(rf"{WORD}(?:(?:,| or| and) (?!not\b){WORD}){{2,}}", refusal)
    return re.split(", | or | and ", match[0]) if match else []


def read_command(program: str, name: str) -> Command:
    text = ask(program, name, "--help")
    _, summary, *details = text.split("\n\nOptions:\n")[0].split("\n\n")
    options = [
        Option([short, flag] if short else [flag], value, about, words_of(program, flag, value))
        for short, flag, value, about in OPTION.findall(text)
    ]
    if len(options) != len(section(text, "Options")):
        raise SystemExit(f"Cannot read every option in this help:\n{text}")
    usage = section(text, "Usage")[0].removeprefix(f"hitloom {name} ")
    return Command(name, usage, summary.rstrip("."), details, options, section(text, "Example"))


def read_usage(program: str) -> Usage:
    overview = ask(program, "--help")
    names = [line.split()[0] for line in section(overview, "Commands")]
    return Usage(
        ask(program, "--version").split()[1],
        [read_command(program, name) for name in names],
        section(overview, "Example"),
    )
