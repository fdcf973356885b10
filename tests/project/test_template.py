"""The translation template, its list of files and the catalogues follow the sources."""

import re
import unittest

from scratch import SOURCE, ScratchCase, output_of, run, write

SCRIPT = "build-aux/update-translations"
MARKED = re.compile(r'\b(N?C?_|ngettext)\(\s*"|\bhitloom_fail\(\S+\s+"|translatable="(yes|true)"')

C_SOURCE = """
/* Translators: a verb. */
const char *label = _("Shrink “it”");
/* A remark for programmers. */
void check(void) { hitloom_fail_as(report, STATUS, "too deep"); }
"""
UI_SOURCE = """<interface><requires lib="gtk" version="4.0"/><object class="GtkLabel">
<property name="label" translatable="yes">Stage</property></object></interface>
"""
CATALOGUE = r"""
msgid ""
msgstr ""
"Language: eo\n"
"Content-Type: text/plain; charset=UTF-8\n"

msgid "Shrink “it”"
msgstr "Ŝrumpi ĝin"

msgid "too deep"
msgstr "tro profunda"

msgid "Stage"
msgstr "Scenejo"
"""


class Project(unittest.TestCase):
    def test_template_is_current(self):
        result = run(SOURCE / SCRIPT, "--check")
        self.assertEqual(result.returncode, 0, f"\n{result.stdout}{result.stderr}")

    def test_potfiles_lists_every_file_with_messages(self):
        listed = set((SOURCE / "po" / "POTFILES").read_text().splitlines())
        marked = {
            path.relative_to(SOURCE).as_posix()
            for path in SOURCE.glob("src/**/*")
            if path.suffix in (".c", ".h", ".ui") and MARKED.search(path.read_text("utf-8"))
        }
        self.assertIn("src/base/base-file.c", marked)
        self.assertEqual(marked - listed, set(), f"Run {SCRIPT}")


class PlantedCase(ScratchCase):
    def setUp(self):
        super().setUp()
        self.copy_from_project(SCRIPT, "build-aux/common.sh", "po/meson.build")
        write(self.checkout / "src/app/a.c", C_SOURCE)
        write(self.checkout / "src/app/b.ui", UI_SOURCE)
        write(self.checkout / "data/silent.c", 'const char *key = "frames";\n')
        output_of(self.checkout / SCRIPT)

    def read(self, name):
        return (self.checkout / "po" / name).read_text("utf-8")


class Planted(PlantedCase):
    def test_takes_messages_from_c_and_ui(self):
        template = self.read("hitloom.pot")
        self.assertIn('#. Translators: a verb.\n#: src/app/a.c\nmsgid "Shrink “it”"', template)
        self.assertIn('#, c-format\nmsgid "too deep"', template)
        self.assertIn('#: src/app/b.ui\nmsgid "Stage"', template)
        self.assertNotIn("programmers", template)
        self.assertEqual(self.read("POTFILES").splitlines()[1:], ["src/app/a.c", "src/app/b.ui"])

    def test_moved_lines_change_nothing(self):
        write(self.checkout / "src/app/a.c", "\n\n" + C_SOURCE)
        self.assertEqual(run(self.checkout / SCRIPT, "--check").returncode, 0)

    def test_new_message_fails_the_check_and_names_the_script(self):
        before = self.read("hitloom.pot")
        write(self.checkout / "src/app/a.c", C_SOURCE + 'const char *more = _("Grow");\n')
        result = run(self.checkout / SCRIPT, "--check")
        self.assertEqual(result.returncode, 1)
        self.assertIn(f"Run {SCRIPT}", result.stderr)
        self.assertEqual(self.read("hitloom.pot"), before)


class Catalogues(PlantedCase):
    def setUp(self):
        super().setUp()
        write(self.checkout / "po/LINGUAS", "# A remark.\neo\n")
        self.update(CATALOGUE)

    def update(self, catalogue):
        write(self.checkout / "po/eo.po", catalogue)
        output_of(self.checkout / SCRIPT)

    def assert_check_fails(self, pattern):
        before = self.read("eo.po")
        result = run(self.checkout / SCRIPT, "--check")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, pattern)
        self.assertEqual(self.read("eo.po"), before)

    def test_a_finished_catalogue_passes(self):
        self.assertIn('#: src/app/b.ui\nmsgid "Stage"\nmsgstr "Scenejo"', self.read("eo.po"))
        result = run(self.checkout / SCRIPT, "--check")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_a_stale_message_fails_until_it_is_dropped(self):
        finished = self.read("eo.po")
        write(self.checkout / "po/eo.po", finished + '\nmsgid "Gone"\nmsgstr "For"\n')
        self.assert_check_fails(f"eo.po is out of date. Run {SCRIPT}")
        output_of(self.checkout / SCRIPT)
        self.assertEqual(self.read("eo.po"), finished)

    def test_a_new_message_is_untranslated(self):
        write(self.checkout / "src/app/c.c", 'const char *more = _("Undo");\n')
        output_of(self.checkout / SCRIPT)
        self.assert_check_fails('eo.po has untranslated messages:\nmsgid "Undo"')

    def test_a_reworded_message_is_fuzzy(self):
        self.update(CATALOGUE.replace('"Stage"', '"Stages"'))
        self.assert_check_fails('eo.po has fuzzy messages:\n#, fuzzy\nmsgid "Stage"')

    def test_a_wrong_format_is_invalid(self):
        write(self.checkout / "po/eo.po", self.read("eo.po").replace("tro profunda", "tro %s"))
        self.assert_check_fails("eo.po is invalid:\n.*format specifications")


if __name__ == "__main__":
    unittest.main()
