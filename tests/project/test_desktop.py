"""The desktop entry, the metainfo, the icons and the file types, as a desktop reads them."""

import configparser
import os
import re
import shutil
import unittest
from xml.etree import ElementTree

from installation import install, temporary_folder
from scratch import SOURCE, ScratchCase, output_of, run, write

APPLICATION = "org.hitloom.Editor"
SHEET, SCENE, TRACE = TYPES = [
    "application/x-hitloom+json", "application/x-hitloom-scene+json", "application/x-hitloom-trace",
]


def needs(*programs):
    return unittest.skipUnless(all(map(shutil.which, programs)), f"needs {', '.join(programs)}")


class Entry(ScratchCase):
    def setUp(self):
        super().setUp()
        self.entry = install() / f"share/applications/{APPLICATION}.desktop"
        self.metainfo = install() / f"share/metainfo/{APPLICATION}.metainfo.xml"

    @needs("desktop-file-validate")
    def test_entry_is_valid_with_no_hint(self):
        self.assertEqual(output_of("desktop-file-validate", self.entry), "")

    @needs("appstreamcli")
    def test_metainfo_is_valid(self):
        report = run("appstreamcli", "validate", "--no-net", "--no-color", self.metainfo).stdout
        self.assertIn("Validation ", report)
        # Hitloom has no home page to name, which AppStream 1.0 warns of.
        self.assertLessEqual(set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)),
                             {"url-homepage-missing"}, report)

    def test_they_name_what_is_installed(self):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(self.entry, "utf-8")
        entry, component = parser["Desktop Entry"], ElementTree.parse(self.metainfo)
        self.assertEqual(component.findtext("launchable"), self.entry.name)
        self.assertEqual([each.text for each in component.iter("mediatype")], TYPES)
        self.assertEqual(entry["MimeType"].split(";")[:-1], TYPES)
        for program in [entry["Exec"].split()[0], *(e.text for e in component.iter("binary"))]:
            self.assertTrue(os.access(install() / "bin" / program, os.X_OK), program)
        self.assertEqual(len(list(install().rglob(component.findtext("provides/library")))), 1)
        for icon in ("scalable/apps/{}.svg", "symbolic/apps/{}-symbolic.svg"):
            path = install() / "share/icons/hicolor" / icon.format(entry["Icon"])
            self.assertRegex(ElementTree.parse(path).getroot().tag, "svg$")

    def test_their_words_reach_the_template(self):
        self.copy_from_project("build-aux/update-translations", "build-aux/common.sh",
                               "po/meson.build")
        shutil.copytree(SOURCE / "data/desktop", self.checkout / "data/desktop")
        (self.checkout / "src").mkdir()
        output_of(self.checkout / "build-aux/update-translations")
        template = (self.checkout / "po/hitloom.pot").read_text("utf-8")
        for message in ("Hitbox Editor", "Hitloom scene", "Export to Godot, LÖVE"):
            self.assertIn(f'msgid "{message}', template)
        self.assertNotIn(f'msgid "{APPLICATION}', template)


@needs("update-mime-database", "update-desktop-database", "gio")
class FileTypes(ScratchCase):
    @classmethod
    def setUpClass(cls):
        data = temporary_folder()
        for name in ("mime", "applications"):
            shutil.copytree(install() / "share" / name, data / name)
        cls.environment = dict(os.environ, XDG_DATA_HOME=data, XDG_CONFIG_HOME=data,
                               GIO_USE_VFS="local", PATH=f"{install()}/bin:{os.environ['PATH']}")
        cls.complaints = run("update-mime-database", data / "mime", env=cls.environment).stderr
        output_of("update-desktop-database", data / "applications")

    def type_of(self, name, text):
        write(self.folder / name, text)
        return output_of("gio", "info", "-a", "standard::content-type", self.folder / name,
                         env=self.environment).split()[-1]

    def test_database_takes_them(self):
        self.assertEqual(self.complaints, "")

    def test_by_name(self):
        for name, kind in zip(["a.hitloom.json", "a.scene.json", "a.trace.jsonl"], TYPES):
            self.assertEqual(self.type_of(name, "{}"), kind)

    def test_by_content(self):
        for pattern, kind in [("*.hitloom.json", SHEET), ("*.scene.json", SCENE)]:
            text = min((install() / "share/hitloom/samples").glob(pattern)).read_text("utf-8")
            self.assertEqual(self.type_of("nameless", text), kind)
            self.assertEqual(self.type_of("nameless", "\ufeff" + text), kind)
        self.assertEqual(self.type_of("run.log~1", '{"hitloom_trace":1}\n{"tick":0}\n'), TRACE)

    def test_other_files_are_left_alone(self):
        self.assertEqual(self.type_of("package.json", '{"name": "game"}'), "application/json")
        for text in ('{"name": "hitloom"}', '{"hitloom_export": 1}', 'Write "hitloom": 1 first.'):
            self.assertNotIn(self.type_of("nameless", text), TYPES)

    def test_the_editor_is_offered_for_each(self):
        for kind in TYPES:
            self.assertIn(f"\t{APPLICATION}.desktop",
                          output_of("gio", "mime", kind, env=self.environment))


if __name__ == "__main__":
    unittest.main()
