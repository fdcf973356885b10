"""build-aux/run and build-aux/test, on a toy project and a PATH whose package tools are mocks."""

import shutil
import unittest

from scratch import ScratchCase, run, write, write_script

PACKAGES = "# A comment\n[run]\nalpha\nbeta\n\n[test]\ngamma\n\n[lint]\ndelta\n"
REAL_TOOLS = ("cat", "dirname", "env", "meson", "ninja", "readlink", "rm")
MOCKS = {
    "id": 'echo "$MOCK_UID"',
    "sudo": 'printf "sudo " >>"$MOCK_LOG"; exec "$@"',
    "apt-get": 'echo "$DEBIAN_FRONTEND $*" >>"$MOCK_LOG"; [ "$1" != "$MOCK_FAILING" ]',
    "dpkg-query": """
        case " $MOCK_UNKNOWN " in *" $3 "*) exit 1 ;; esac
        case " $MOCK_REMOVED " in *" $3 "*) echo not-installed ;; *) echo installed ;; esac""",
}
TOY_PROJECT = """
project('toy')
subdir('src/app')
subdir('src/cli')
test('good', find_program('/bin/sh'), args: ['-c', 'exit 0'])
test('bad', find_program('/bin/sh'), args: ['-c', 'echo $((6 * 7)) went wrong; exit 1'])
"""


class ToyCase(ScratchCase):
    def setUp(self):
        super().setUp()
        self.copy_from_project("build-aux/common.sh", "build-aux/run", "build-aux/test")
        write(self.checkout / "build-aux/packages", PACKAGES)
        write(self.checkout / "meson.build", TOY_PROJECT)
        self.add_program("src/app", "hitloom-editor", 'printf "<%s>" editor "$(pwd)" "$@"')
        self.add_program("src/cli", "hitloom", 'echo "ran $1"')

        self.bin = self.folder / "bin"
        for name, body in MOCKS.items():
            write_script(self.bin / name, body)
        for name in REAL_TOOLS:
            (self.bin / name).symlink_to(shutil.which(name))
        self.log = self.folder / "log"
        self.log.touch()

    def add_program(self, folder, name, body):
        write_script(self.checkout / folder / name, body)
        rule = f"configure_file(input: '{name}', output: '{name}', copy: true)"
        write(self.checkout / folder / "meson.build", rule)

    def script(self, name, *arguments, status=0, **variables):
        """Runs a script from outside the checkout, and returns all that it printed."""
        environment = dict(PATH=self.bin, LC_ALL="C.UTF-8", MOCK_LOG=self.log, MOCK_UID="0")
        command = self.checkout / "build-aux" / name
        result = run(command, *arguments, cwd=self.folder, env=environment | variables)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def assert_apt_calls(self, *patterns):
        calls = self.log.read_text().splitlines()
        self.assertEqual(len(calls), len(patterns), calls)
        for call, pattern in zip(calls, patterns):
            self.assertRegex(call, f"^{pattern}$")


class Packages(ToyCase):
    def test_nothing_missing_needs_neither_apt_nor_sudo(self):
        self.script("run", MOCK_UID="1000", MOCK_UNKNOWN="gamma delta")
        self.assert_apt_calls()

    def test_installs_only_what_is_missing_and_says_so(self):
        output = self.script("test", "good", MOCK_UNKNOWN="beta delta", MOCK_REMOVED="gamma")
        self.assertIn("Installing missing packages: beta gamma\n", output)
        self.assert_apt_calls("noninteractive update.*", "noninteractive install.* -y.* beta gamma")

    def test_uses_sudo_when_not_root(self):
        self.script("run", MOCK_UID="1000", MOCK_UNKNOWN="beta")
        self.assert_apt_calls("sudo noninteractive update.*", "sudo noninteractive install.* beta")

    def test_without_sudo_gives_the_command_for_root(self):
        (self.bin / "sudo").unlink()
        output = self.script("run", status=1, MOCK_UID="1000", MOCK_UNKNOWN="beta")
        self.assertIn("no sudo", output)
        self.assertIn("apt-get install beta\n", output)
        self.assert_apt_calls()

    def test_without_apt_lists_the_packages_and_goes_on(self):
        (self.bin / "apt-get").unlink()
        output = self.script("run")
        self.assertIn("no apt", output)
        self.assertIn(" alpha beta\n", output)
        self.assertIn("ran collide", output)

    def test_failed_update_still_installs(self):
        self.script("run", MOCK_UNKNOWN="beta", MOCK_FAILING="update")
        self.assert_apt_calls(".* update .*", ".* install .* beta")

    def test_failed_install_stops(self):
        output = self.script("run", status=1, MOCK_UNKNOWN="beta", MOCK_FAILING="install")
        self.assertIn("Could not install: beta", output)
        self.assertFalse((self.checkout / "build").exists())


class Running(ToyCase):
    def test_editor_gets_files_relative_to_the_caller(self):
        for display in ("DISPLAY", "WAYLAND_DISPLAY"):
            output = self.script("run", "my hero.png", "b.png", **{display: "toy"})
            self.assertIn(f"<editor><{self.folder}><my hero.png><b.png>", output)

    def test_without_a_display_shows_each_command(self):
        output = self.script("run")
        self.assertIn("no display", output)
        self.assertRegex(output, r"\$ \S+ info .*\nran info\n\n\$ \S+ collide .*\nran collide\n")
        self.assertNotIn("<editor>", output)

    def test_failed_test_shows_its_log(self):
        self.assertIn("42 went wrong", self.script("test", status=1))


class BuildFolder(ToyCase):
    def test_sound_folder_is_kept_even_when_the_build_fails(self):
        self.script("run")
        write(self.checkout / "build/kept", "")
        write(self.checkout / "meson.build", TOY_PROJECT + "error('a typo')")
        self.assertIn("a typo", self.script("run", status=1))
        write(self.checkout / "meson.build", TOY_PROJECT)
        self.script("run")
        self.assertTrue((self.checkout / "build/kept").exists())

    def test_half_made_folder_is_remade(self):
        write(self.checkout / "build/meson-private/meson.lock", "")
        self.assertIn("ran collide", self.script("run"))
        for name in ("build.ninja", "meson-private/coredata.dat"):
            with self.subTest(damaged=name):
                write(self.checkout / "build" / name, "cut sho")
                self.assertIn("afresh", self.script("run"))

    def test_copied_checkout_builds_its_own_sources(self):
        self.script("run")
        self.checkout = shutil.copytree(self.checkout, self.folder / "copy")
        self.add_program("src/cli", "hitloom", "echo the copy")
        self.assertIn("the copy", self.script("run"))


if __name__ == "__main__":
    unittest.main()
