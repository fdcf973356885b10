"""The editor takes up each release's settings, and stores them again with nothing lost."""

import configparser
import unittest
from pathlib import Path

from driver import FRAME, WindowTest, until, xdotool
from gi.repository import Gio, GLib
from release import RELEASES

STORED_FOLDER = "file:///game"


def parse(text):
    settings = configparser.ConfigParser(interpolation=None)
    settings.read_string(text)
    return settings


def is_on(action):
    """The state of one of the window's actions, which GTK shares on the private session bus."""
    reply = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.hitloom.Editor", "/org/hitloom/Editor/window/1", "org.gtk.Actions", "Describe",
        GLib.Variant("(s)", [action]), None, Gio.DBusCallFlags.NONE, -1)
    return reply.unpack()[0][2][0]


def window_size(editor):
    window = xdotool("search", "--onlyvisible", "--pid", editor.process.pid).split()[0]
    lines = xdotool("getwindowgeometry", "--shell", window).split()
    place = dict(line.split("=") for line in lines)
    return int(place["WIDTH"]), int(place["HEIGHT"])


class Settings(WindowTest):
    def check(self, release):
        text = (release / "editor.ini").read_text()
        text = text.replace(STORED_FOLDER, Path(self.folder).as_uri())
        stored, path = parse(text), Path(self.path("config"), "hitloom", "editor.ini")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

        editor = self.start()
        size = until(lambda: window_size(editor), "the window")
        for side, name in zip(size, ("width", "height")):
            self.assertAlmostEqual(side, stored.getint("window", name), delta=10)  # its border
        for switch in stored["canvas"]:
            self.assertEqual(is_on(switch), stored.getboolean("canvas", switch), switch)
        editor.enter("^Hitloom$").find("runner", "push button")
        editor.click(editor.find("crate", "push button"))
        x, y, _, _ = editor.enter("^crate ").box("Canvas")
        until(lambda: x - FRAME + editor.box("Canvas")[2] == stored.getint("window", "divider"),
              lambda: f"the divider, beside {editor.box('Canvas')}")
        self.assertLess(max(editor.screenshot().getpixel((x + 4, y + 4))), 80)
        self.quit(editor)

        again = parse(path.read_text())
        del stored["window"]["width"], stored["window"]["height"]  # enter() resized the window
        for group in stored.sections():
            self.assertLessEqual(set(stored[group].items()), set(again[group].items()))

    def test_each_release(self):
        for release in RELEASES:
            with self.subTest(release.name):
                self.check(release)


if __name__ == "__main__":
    unittest.main()
