"""The canvas example and the manual's snippet, in Chromium with keys and mouse."""

import base64
import io
import json
import re
import shutil
import unittest

from PIL import Image

from browser import Browser, serve
from outside import BUILD, SOURCE, needs, new_folder, output_of
from package import COMMAND, SAMPLES, copy_package, needs_wasm

MET = "document.querySelector('#met').textContent"
PLACE = "document.querySelector('#place')?.textContent"
X, Y = (f"parseFloat({PLACE}.split(' ')[{word}])" for word in (2, 3))
BLUE, YELLOW = (0x55, 0xA2, 0xFF), (0xF5, 0xC2, 0x11)


@needs_wasm
@needs("chromium")
class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = new_folder(cls.addClassCleanup)
        copy_package(cls.folder / "src" / "bindings" / "js")
        for name in ("data/examples/canvas", "data/samples"):
            shutil.copytree(BUILD / name, cls.folder / name)
        cls.site = serve(cls.folder, cls.addClassCleanup)
        cls.browser = Browser(new_folder(cls.addClassCleanup), cls.addClassCleanup)

    def start(self):
        self.browser.open(f"{self.site}/data/examples/canvas/?{self.id()}")
        self.browser.wait_for(f"location.search == '?{self.id()}' && {PLACE}")

    def hold(self, letter, until):
        self.browser.key(letter, down=True)
        self.browser.wait_for(until)
        self.browser.key(letter, down=False)

    def let_frames_pass(self, count):
        self.browser.evaluate(f"""(async () => {{
            for (let i = 0; i < {count}; i++) await new Promise(requestAnimationFrame);
        }})()""")

    def colours(self):
        self.let_frames_pass(2)
        png = base64.b64decode(self.browser.evaluate(
            "document.querySelector('canvas').toDataURL()").split(",")[1])
        image = Image.open(io.BytesIO(png)).convert("RGB")
        return {colour for _, colour in image.getcolors(1 << 20)}

    def ask_the_command(self, place):
        frame, x, y = re.fullmatch(r"(\w+) at (.+), (.+)", place).groups()
        query = {
            "a": {"file": "fighter.hitloom.json", "frame": frame, "at": [float(x), float(y)]},
            "b": {"file": "obstacle.hitloom.json", "at": [165, 105], "scale": 2},
        }
        return json.loads(output_of(COMMAND, "collide", "--batch", cwd=SAMPLES,
                                    input=json.dumps(query) + "\n"))

    def test_it_stops_against_the_crystal(self):
        self.start()
        self.browser.key("d", down=True)
        self.browser.wait_for(f"{MET}.startsWith('Stopped')")
        self.assertRegex(self.browser.evaluate(MET), "^Stopped: (head|body|legs) met crystal$")
        gaps = []
        for _ in range(10):
            self.let_frames_pass(3)
            answer = self.ask_the_command(self.browser.evaluate(PLACE))
            # The page gives its position to a hundredth of a pixel.
            self.assertLess(max([0, *(contact["depth"] for contact in answer["contacts"])]), 0.01)
            gaps.append(answer["gap"])
        self.assertLess(min(gaps), 0.01)
        self.assertIn(YELLOW, self.colours())
        self.browser.key("d", down=False)

    def test_it_bounces_back(self):
        self.start()
        self.browser.click("[value=bounce]")
        # The page keeps its own record, so that a slow machine misses no frame.
        self.browser.evaluate(f"""window.since = [];
            new MutationObserver(() => {MET}.startsWith('Bounced') && since.push([{X}, {PLACE}]))
              .observe(document.querySelector('#place'), {{childList: true}});""")
        self.hold("d", until="since.length > 25")
        since = self.browser.evaluate("since")
        self.assertLess(min(since)[0], since[0][0] - 10)
        self.assertGreater(self.ask_the_command(min(since)[1])["gap"], 10)

    def test_the_other_keys_move_it_and_the_overlay_hides(self):
        self.start()
        self.hold("w", until=f"{Y} < 95")
        self.hold("s", until=f"{Y} > 110")
        self.hold("a", until=f"{X} < 60")
        self.assertEqual(self.browser.evaluate(MET), "Walk into the crystal")
        self.assertIn(BLUE, self.colours())
        self.browser.click("#overlay")
        self.assertNotIn(BLUE, self.colours())

    def test_the_manuals_snippet_prints_what_is_shown(self):
        manual = (SOURCE / "docs" / "web.md").read_text()
        code, shown = re.search("```js\n(.*?)```\n\n```text\n(.*?)```", manual, re.S).groups()
        (self.folder / "data" / "samples" / "manual.html").write_text(f"""<!doctype html>
            <script type="importmap">{{"imports": {{"hitloom": "/src/bindings/js/hitloom.js"}}}}
            </script><script type="module">{code}; window.done = true;</script>""")
        self.browser.open(f"{self.site}/data/samples/manual.html")
        self.browser.wait_for("window.done")
        self.assertEqual(self.browser.printed, shown.splitlines())


if __name__ == "__main__":
    unittest.main()
