"""Installing the build, and what must hold of any installed prefix."""

import json
import os
import re
import shlex
import shutil
import tempfile
import unittest
from functools import cache
from pathlib import Path

from scratch import BUILD, SOURCE, output_of


def temporary_folder():
    folder = Path(tempfile.mkdtemp()).resolve()
    unittest.addModuleCleanup(shutil.rmtree, folder)
    return folder


@cache
def install():
    """Returns a prefix with an awkward name, which the build was not configured for."""
    folder = temporary_folder()
    output_of("bash", "-c", 'source "$0"; build_installed "$1"', SOURCE / "build-aux/common.sh",
              BUILD)
    output_of("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", folder / "staged")
    [command] = folder.glob("staged/**/bin/hitloom")
    return command.parents[1].rename(folder / "my prefix é")


class PrefixChecks:
    """For a ScratchCase that has a `prefix`. Nothing here reads the sources or the build."""

    def hitloom(self, arguments):
        return output_of(self.prefix / "bin/hitloom", *arguments.split(), cwd=self.folder)

    def box_the_fighter(self):
        shutil.copy(self.prefix / "share/hitloom/samples/fighter.png", self.folder)
        self.hitloom("new fighter.png -o f.hitloom.json")
        self.hitloom("fit f.hitloom.json --bounds --frames 0")
        self.hitloom("split f.hitloom.json --into head,body,legs --frames 0")
        self.hitloom("shrink f.hitloom.json --by 2 --frames 0")

    def build_game(self):
        """Returns the example's command line, compiled with the flags of pkg-config."""
        [description] = self.prefix.glob("lib*/**/hitloom.pc")
        # A link, since pkg-config does not quote what is defined for it.
        (self.folder / "prefix").symlink_to(self.prefix)
        flags = output_of("pkg-config", f"--define-variable=prefix={self.folder}/prefix",
                          "--cflags", "--libs", "hitloom",
                          env=dict(os.environ, PKG_CONFIG_LIBDIR=str(description.parent)))
        if os.environ.get("HITLOOM_SANITIZERS", "none") != "none":
            flags += " -fsanitize=" + os.environ["HITLOOM_SANITIZERS"]
        output_of(*shlex.split(os.environ.get("HITLOOM_CC", "cc")),
                  self.prefix / "share/doc/hitloom/data/examples/collide.c", *shlex.split(flags),
                  "-o", self.folder / "game")
        return ["env", f"LD_LIBRARY_PATH={description.parents[1]}", self.folder / "game"]

    def test_a_game_agrees_with_the_command(self):
        self.box_the_fighter()
        game = [*self.build_game(), self.folder / "f.hitloom.json", "fighter_0", "fighter_0"]
        for x, hit in [("5", True), ("200", False)]:
            answer = json.loads(self.hitloom(
                f"collide f.hitloom.json f.hitloom.json --b-at {x},0 --b-flip x --json"))
            self.assertEqual(answer["hit"], hit)
            contacts = ["{a} -> {b}, {depth} px deep".format(**each) for each in answer["contacts"]]
            self.assertEqual(output_of(*game, x, "0", "flip").splitlines(),
                             ["HIT" if hit else "MISS", *contacts])

    def test_exports_bring_their_loaders(self):
        self.box_the_fighter()
        for target, loader in [("love", "hitloom.lua"), ("phaser", "hitloom-phaser.js")]:
            self.hitloom(f"export f.hitloom.json --to {target} -o {target}/")
            self.assertIn("function", (self.folder / target / loader).read_text("utf-8"))

    def test_a_sample_scene_passes(self):
        scene = self.prefix / "share/hitloom/samples/tunnelling.scene.json"
        self.assertRegex(output_of(self.prefix / "bin/hitloom", "test", "--tap", scene), "(?m)^ok ")

    def test_editor_is_of_the_commands_version(self):
        self.assertEqual(output_of(self.prefix / "bin/hitloom-editor", "--version"),
                         self.hitloom("--version").replace("hitloom", "hitloom-editor"))

    def test_schemas_are_there(self):
        for name in ("hitloom", "hitloom-scene", "hitloom-export"):
            schema = self.prefix / f"share/hitloom/schemas/{name}.schema.json"
            self.assertIn("$schema", json.loads(schema.read_text("utf-8")))

    def test_links_of_the_manual_hold(self):
        manual = self.prefix / "share/doc/hitloom"
        targets = {
            os.path.relpath(page.parent / link, manual)
            for page in manual.rglob("*.md")
            for link in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text("utf-8"))
        }
        self.assertLess({"docs/editor.png", "src/lib/hitloom.h", "LICENSE"}, targets)
        broken = [target for target in targets if not (manual / target).exists()]
        # The rest are for those who work on Hitloom, and have its sources.
        self.assertEqual([target for target in broken if re.match("docs/|data/", target)], [])
