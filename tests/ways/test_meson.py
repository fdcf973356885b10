"""The library alone, installed or as a subproject, where pkg-config finds no GTK or GLib."""

import os
import re
import shlex
import shutil
import unittest

from outside import CC, GAME, SOURCE, OutsideCase, attempt


class WithoutGlib(OutsideCase):
    def setUp(self):
        super().setUp()
        self.env = dict(os.environ, PKG_CONFIG_LIBDIR=str(self.folder), PKG_CONFIG_PATH="")
        self.assertNotEqual(attempt("pkg-config", "glib-2.0", env=self.env).returncode, 0)

    def meson(self, *arguments):
        self.run_here("meson", *arguments, env=self.env)

    def needed_by(self, program):
        return re.findall(r"\(NEEDED\).*\[(.*)\]", self.run_here("readelf", "--dynamic", program))

    def link(self, pkg_config_flags, cc_flags):
        flags = self.run_here(
            "pkg-config", *pkg_config_flags, "--cflags", "--libs", "hitloom", env=self.env
        )
        self.run_here(*CC, *cc_flags, GAME, *shlex.split(flags), "-o", "game")

    def test_installed_libraries(self):
        lib = self.folder / "prefix" / "lib"
        places = [f"--prefix={lib.parent}", "--libdir=lib"]
        self.meson("setup", "build", SOURCE, "-Dapp=false", "--buildtype=plain", *places)
        self.meson("install", "-C", "build")
        shutil.rmtree(self.folder / "build")
        self.assertEqual({path.name for path in lib.parent.iterdir()}, {"include", "lib"})
        self.env["PKG_CONFIG_PATH"] = str(lib / "pkgconfig")

        self.link([], [])
        self.assertIn("libhitloom.so.1", self.needed_by("game"))
        self.assert_plays("./game", env=dict(self.env, LD_LIBRARY_PATH=str(lib)))

        self.link(["--static"], ["-static"])
        self.assertEqual(self.needed_by("game"), [])
        self.assert_plays("./game")

    def test_subproject_as_documented(self):
        page = (SOURCE / "docs" / "embedding.md").read_text()
        (self.folder / "meson.build").write_text(re.search(r"```meson\n(.*?)```", page, re.S)[1])
        private = '#if __has_include("core.h")\n#error a private header is in reach\n#endif\n'
        (self.folder / "game.c").write_text(private + GAME.read_text())
        shutil.copytree(
            SOURCE,
            self.folder / "subprojects" / "hitloom",
            ignore=lambda folder, names: [
                name for name in names if re.fullmatch(r"\..*|build(?!-aux)(-.*)?", name)
            ],
        )
        self.meson("setup", "build", "--buildtype=plain", f"--prefix={self.folder / 'prefix'}")
        self.meson("install", "-C", "build")

        installed = [path for path in (self.folder / "prefix").rglob("*") if path.is_file()]
        self.assertEqual([path.name for path in installed], ["game"])
        self.assert_plays(installed[0])


if __name__ == "__main__":
    unittest.main()
