"""Fills in the templates of data/usage: the man page and the shells' completions.

Usage: write_usage.py HITLOOM OUTPUT_FOLDER TEMPLATE...
"""

import os
import re
import sys
from pathlib import Path

import usage_man
import usage_shells
from usage_model import read_usage

FIELDS = {
    "hitloom.1": usage_man.fields,
    "hitloom": usage_shells.bash_fields,
    "_hitloom": usage_shells.zsh_fields,
    "hitloom.fish": usage_shells.fish_fields,
}


def main(program: str, folder: str, *templates: str) -> None:
    usage = read_usage(os.path.abspath(program))
    for template in map(Path, templates):
        fields = FIELDS[template.stem](usage) | {"VERSION": [usage.version]}
        text = re.sub(r"(?:^ *# )?@([A-Z]+)@", lambda match: "\n".join(fields[match[1]]),
                      template.read_text("utf-8"), flags=re.MULTILINE)
        Path(folder, template.stem).write_text(text, "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
