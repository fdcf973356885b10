#!/usr/bin/env python3
"""Usage: embed-text.py NAME INPUT OUTPUT

Writes a C header that holds an ASCII file as the string NAME.
"""

import json
import sys
from pathlib import Path


def main(name: str, source: str, header: str) -> None:
    lines = Path(source).read_text(encoding="ascii").splitlines(keepends=True)
    # Two question marks could begin a trigraph.
    quoted = "\n".join(json.dumps(line).replace("?", r"\?") for line in lines)
    Path(header).write_text(f"static const char {name}[] =\n{quoted};\n", encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
