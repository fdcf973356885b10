"""The man pages, and completion by the Tab key in real shells, follow the command."""

import os
import pty
import re
import select
import shutil
import subprocess
import unittest
from functools import cache

from installation import install
from scratch import ScratchCase, output_of, write

FLAG = re.compile(r"^  (?:-\w, )?(--[\w-]+)", re.MULTILINE)


@cache
def flags_by_command():
    command = install() / "bin/hitloom"
    names = re.findall(r"^  (\w+)  +[A-Z]", output_of(command, "--help"), re.MULTILINE)
    assert {"new", "export", "edit"} < set(names), names
    return {name: FLAG.findall(output_of(command, name, "--help")) for name in names}


@unittest.skipUnless(shutil.which("man") and shutil.which("troff"), "needs man")
class ManPages(unittest.TestCase):
    def page(self, name):
        result = subprocess.run(
            ["man", "--warnings=w", "-l", install() / f"share/man/man1/{name}.1"],
            env=dict(os.environ, MANWIDTH="80"), capture_output=True, encoding="utf-8")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertNotRegex(result.stdout, "@[A-Z]+@")
        return result.stdout

    def test_each_command_has_its_own_options(self):
        sections = re.findall(r"(?ms)^   hitloom (\w+) (.*?)^ {7}Example", self.page("hitloom"))
        listed = {name: re.findall(r"\n\n {7}(?:-\w, )?(--[\w-]+)", text) + ["--help"]
                  for name, text in sections}
        self.assertEqual(listed, flags_by_command())
        self.assertRegex(dict(sections)["fairness"], r"pixels-in-\s*shapes")

    def test_the_editor_has_all_its_options(self):
        flags = FLAG.findall(output_of(install() / "bin/hitloom-editor", "--help"))
        self.assertIn("--version", flags)
        self.assertEqual(re.findall(r"--[\w-]+", self.page("hitloom-editor")), flags)


class Completion:
    """For a ScratchCase whose `complete()` gives each line as it is after the Tab key."""

    def assert_completes(self, *cases):
        """Tab is pressed at the | in a case, and should type the rest."""
        write(self.folder / "hero.hitloom.json", "")
        lines = self.complete(["hitloom " + case.split("|")[0] for case in cases])
        self.assertEqual([line.rstrip(" =") for line in lines],
                         ["hitloom " + case.replace("|", "").rstrip() for case in cases])

    def test_commands_values_and_files(self):
        self.assert_completes(
            "fai|rness", "help shr|ink", "--v|ersion", "export a --to ph|aser",
            "export a --to=lo|ve", "collide a b --test lead|ing-edge",
            "collide a b --engine phaser-a|rcade", "collide a b --touching m|iss",
            "shrink a --keep b|ottom", "new a --origin t|op-left", "info he|ro.hitloom.json",
            "fit a -o he|ro.hitloom.json", "fit a --output=he|ro.hitloom.json",
            "fit --bounds he|ro.hitloom.json", "test ne|", "fit a --boxes he|", "info --gri|",
        )

    def test_every_option(self):
        self.assert_completes(*(
            f"{name} {flag[:-1]}|{flag[-1]}"
            for name, flags in flags_by_command().items()
            for flag in flags
            if sum(other.startswith(flag[:-1]) for other in flags) == 1
        ))

    def type_into(self, shell, set_up, lines):
        """`set_up` binds Ctrl+T to print the line in «» and clear it."""
        terminal, child = pty.openpty()
        environment = dict(os.environ, HOME=self.folder, TERM="dumb", SHARE=install() / "share")
        with subprocess.Popen(shell, stdin=child, stdout=child, stderr=child, cwd=self.folder,
                              env=environment, start_new_session=True) as process:
            def answer(keys, pattern):
                os.write(terminal, keys.encode())
                shown = b""
                while not (match := re.search(pattern, shown.decode(errors="replace"), re.S)):
                    self.assertTrue(select.select([terminal], [], [], 30)[0], shown)
                    shown += os.read(terminal, 4096)
                return match[1]

            try:
                write(self.folder / ".set-up", set_up + "\nPS1='ready> '\n")
                answer("source ./.set-up\n", "(ready> )")
                return [answer(line + "\t\x14", "«(.*)»") for line in lines]
            finally:
                process.kill()
                os.close(terminal)
                os.close(child)


class Bash(Completion, ScratchCase):
    def complete(self, lines):
        return self.type_into(["bash", "--norc", "-i"], r"""
            source "$SHARE/bash-completion/completions/hitloom"
            show() { echo "«$READLINE_LINE»"; READLINE_LINE=; }
            bind -x '"\C-t": show'""", lines)


@unittest.skipUnless(shutil.which("zsh"), "needs zsh")
class Zsh(Completion, ScratchCase):
    def complete(self, lines):
        return self.type_into(["zsh", "-f", "-i"], """
            fpath=("$SHARE/zsh/site-functions" $fpath)
            autoload compinit; compinit -u -D
            show() { print -r "«$BUFFER»"; BUFFER=; }
            zle -N show; bindkey -e '^T' show""", lines)


@unittest.skipUnless(shutil.which("fish"), "needs fish")
class Fish(Completion, ScratchCase):
    def complete(self, lines):
        # Fish also offers loose matches, and takes the first that begins with what was typed.
        script = """source $argv[1]
            for line in $argv[2..]; complete -C $line | cut -f1 | paste -s; end"""
        offers = output_of("fish", "--no-config", "-c", script,
                           install() / "share/fish/vendor_completions.d/hitloom.fish", *lines,
                           cwd=self.folder, env=dict(os.environ, HOME=self.folder))
        completed = []
        for line, words in zip(lines, offers.splitlines()):
            start, typed = line.rsplit(" ", 1)
            matches = [word for word in words.split("\t") if word.startswith(typed)]
            completed.append(f"{start} {os.path.commonprefix(matches or [typed])}")
        return completed


if __name__ == "__main__":
    unittest.main()
