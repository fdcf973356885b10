"""The `love` export and its loader, in LÖVE itself."""

import json
import shutil
import unittest
from pathlib import Path

from command import frame, rect
from engines import need_program, run
from exporting import ExportTest
from loaders import TIMED, LoaderChecks, load_library, placing

HERE = Path(__file__).parent


def lua(value):
    if isinstance(value, dict):
        return "{" + ",".join(f"[{lua(key)}]={lua(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ",".join(map(lua, value)) + "}"
    return json.dumps(value, ensure_ascii=False)


class Love(LoaderChecks, ExportTest):
    FORMAT, EXTENSION = "love", ".lua"
    TIME_SHIFT = 0  # the very ends of steps are tried too

    def play(self, main):
        shutil.copy(HERE / "conf.lua", self.folder)
        (self.folder / "main.lua").write_text(main)
        return run([need_program("love"), "."], self.folder,
                   env={"XDG_DATA_HOME": str(self.folder / ".home")})

    def ask(self, sheets, **questions):
        (self.folder / "job.lua").write_text("return " + lua({"sheets": sheets, **questions}))
        return json.loads(self.play((HERE / "probe.lua").read_text()))

    def test_the_lines_on_the_page(self):
        lines = self.play(self.export_for_page("lua") + """
            for tick = 1, 15 do print(tick) love.update(1 / 60) end
            love.draw()
            for _, each in ipairs(drawn) do print(each.file, unpack(each.sides)) end
            os.exit(0)""").splitlines()
        self.assertEqual(self.lost, "")
        met = [i for i, line in enumerate(lines) if "meets" in line]
        self.assertEqual(lines[met[0] - 1], "6")
        self.assertEqual({frozenset(lines[i].split(" meets ")) for i in met},
                         {frozenset(["fist", "body"]), frozenset(["fist", "head"])})
        self.assertEqual(lines[-2:], ["assets/hero.sheet.png\t84\t116",
                                      "assets/hero.sheet.png\t144\t112"])

    def test_ticks_do_not_drift(self):
        file = self.write_hero(animations=[*TIMED, {"name": "none", "steps": []}])
        ticks = [*range(-2, 60), *range(10**8, 10**8 + 60)]
        names = [each["name"] for each in TIMED]
        answers = self.ask({"hero": self.exported(file)}, time=[
            {"sheet": "hero", "animation": name, "ticks": ticks} for name in [*names, "none"]])
        sheet = load_library().Sheet.load(self.folder / file)
        self.assertEqual(answers["time"], [
            *[[sheet.animations[name].at_tick(tick).name for tick in ticks] for name in names],
            [False] * len(ticks)])

    def test_touching_and_scale(self):
        self.write("box.hitloom.json", frame("box", rect("body", 0, 0, 10, 10)),
                   rules={"touching": True})
        cases = [{**placing("box", "box", "box", x, 3), "scale": 2} for x in (20, 20.1)]
        self.assertEqual(self.parts_met({"box": self.exported("box.hitloom.json")}, cases),
                         [{("body", "body")}, set()])

    def test_more_tables_than_one_function_holds(self):
        shapes = [rect(f"p{i}", i, 0, 1, 1) for i in range(10)]
        self.write("big.hitloom.json", *[frame(f"f{i}", *shapes) for i in range(3000)])
        self.exported("big.hitloom.json")
        self.assertEqual(self.play("""
            local frames = require("big").frames
            for i, frame in ipairs(frames) do assert(frame.name == "f" .. i - 1) end
            print(#frames, frames[3000].shapes[10].rect[1])
            os.exit(0)"""), "3000\t9\n")

    def test_null_is_reported(self):
        self.write("null.hitloom.json", frame("a", properties={"gone": None}))
        self.exported("null.hitloom.json")
        self.assertRegex(self.lost, "Lua has no null.*“a”")

    def test_the_loader_keeps_its_name(self):
        self.refused("name of the loader", "export", self.write_hero(), "--to", "love", "-o",
                     "hitloom.lua")


if __name__ == "__main__":
    unittest.main()
