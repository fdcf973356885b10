"""Seeded random mouse and keys raise no warning. HITLOOM_SEED and HITLOOM_EVENTS vary the run."""
import contextlib
import os
import random
import re
import signal
import subprocess
import unittest

from driver import PATIENCE, WindowTest, xdotool

SEED = int(os.environ.get('HITLOOM_SEED', 1))
EVENTS = int(os.environ.get('HITLOOM_EVENTS', 50))
KEYS = '''v r c u p i k f m g h j n t x y w a s d b e 1 2 3 4 5 minus plus period comma greater
    bracketright Return Escape Escape Delete Tab space Up Down Left Right Home End Page_Up Page_Down
    F2 F3 shift+k shift+f shift+h shift+m shift+n ctrl+z ctrl+z ctrl+shift+z ctrl+d ctrl+a ctrl+c
    ctrl+v ctrl+h ctrl+1 ctrl+2 ctrl+3 ctrl+4 alt+1 alt+2 alt+2 alt+3 ctrl+shift+n'''.split()
# Dialogs that could write outside the scratch folder, or start another program.
SHUNNED = 'Save (Hitbox|Scene|as)|Open|Choose|Locate|Add an|Export|About'


def roll_event(dice):
    """Words for xdotool. Points are below the header, which has Open, Export and Close."""
    def point():
        return ['mousemove', dice.randrange(10, 1270), dice.randrange(55, 715)]
    choice = dice.random()
    if choice < 0.55:
        return ['key', dice.choice(KEYS)]
    if choice < 0.83:
        return [*point(), 'click', 1 if choice < 0.8 else 3]
    return [*point(), 'mousedown', 1, *point(), *point(), 'mouseup', 1]


class Random(WindowTest):
    def choose_window(self, editor, dice):
        """Focuses a dialog if there is one, and says whether it may take an event."""
        for window in xdotool('search', '--onlyvisible', '--pid', editor.process.pid).split():
            name = xdotool('getwindowname', window)
            if name and not re.search('hitloom(-editor)?$', name, re.I) or name == 'About Hitloom':
                xdotool('windowfocus', window)
                if re.match(SHUNNED, name) or dice.random() < 0.2:
                    xdotool('key', 'Escape')
                    return False
                return True
        xdotool('windowfocus', editor.window)
        return True

    def run_on(self, name):
        dice = random.Random(f'{SEED} {name}')
        editor = self.start(self.path(name), leaks=False).enter(' – Hitloom')
        events = [roll_event(dice) for _ in range(EVENTS)]
        for index, event in enumerate(events):
            with contextlib.suppress(subprocess.CalledProcessError):  # a window has just gone
                if self.choose_window(editor, dice):
                    xdotool(*event)
            self.assertIsNone(editor.process.poll(), events[max(index - 12, 0):index + 1])
            editor.catch_up()
        editor.process.send_signal(signal.SIGTERM)
        self.assertEqual(editor.process.wait(PATIENCE), -signal.SIGTERM)

    def test_in_a_document(self):
        self.run_on('fighter.hitloom.json')

    def test_in_a_scene(self):
        self.run_on('playground.scene.json')


if __name__ == '__main__':
    unittest.main()
