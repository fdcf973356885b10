"""The examples in docs/extending.md compile as the sources around them would."""

import json
import re
import shlex
import subprocess
import unittest

from scratch import BUILD, SOURCE


class Examples(unittest.TestCase):
    def test_each_compiles(self):
        page = (SOURCE / "docs" / "extending.md").read_text()
        examples = re.findall(r"^```c\n(.*?)^```", page, re.M | re.S)
        commands = json.loads((BUILD / "compile_commands.json").read_text())
        tool = next(each for each in commands if each["file"].endswith("/tool-cut.c"))
        words = shlex.split(tool["command"])
        compiler = words[:words.index("-MD")] + ["-Werror", "-fsyntax-only", "-xc", "-"]
        self.assertEqual(len(examples), 3)
        for example in examples:
            result = subprocess.run(compiler, input=example, cwd=tool["directory"], text=True,
                                    capture_output=True)
            self.assertEqual((result.stderr, result.returncode), ("", 0))


if __name__ == "__main__":
    unittest.main()
