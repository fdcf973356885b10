"""The built package, installed in a game's folder away from the checkout."""

import json
import os
import shutil
import unittest
from pathlib import Path

from outside import BUILD, SOURCE, OutsideCase, needs

WASM_CC = os.environ["HITLOOM_WASM_CC"]
COMMAND = os.environ["HITLOOM_COMMAND"]
PACKAGE = BUILD / "src" / "bindings" / "js"
SAMPLES = SOURCE / "data" / "samples"
HERE = Path(__file__).parent

needs_wasm = unittest.skipUnless(WASM_CC, "no WebAssembly toolchain")


def copy_package(folder):
    """Copies what package.json says is shipped, and no more."""
    folder.mkdir(parents=True)
    for pattern in ["package.json", *json.loads((PACKAGE / "package.json").read_text())["files"]]:
        for path in PACKAGE.glob(pattern):
            shutil.copy(path, folder)


@needs_wasm
@needs("node")
class GameCase(OutsideCase):
    def setUp(self):
        super().setUp()
        self.package = self.folder / "node_modules" / "hitloom"
        copy_package(self.package)
        (self.folder / "package.json").write_text('{"type": "module"}')
        shutil.copytree(SAMPLES, self.folder, dirs_exist_ok=True)
        for path in HERE.glob("*.[jt]s"):
            shutil.copy(path, self.folder)

    def evaluate(self, script):
        """Returns the JSON that a module prints."""
        return json.loads(self.run_here("node", "--input-type=module", "--eval", script))
