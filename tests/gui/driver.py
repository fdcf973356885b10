"""Drives the real editor as a person does: with the mouse and keys, reading what it shows.

Widgets are found through the accessibility tree, by the names that a screen reader says.
"""
import itertools
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
import warnings

import desktop

desktop.start()

import census  # noqa: E402
import pyatspi  # noqa: E402  (it connects to the desktop when imported)
from gi.repository import GLib  # noqa: E402
from PIL import Image, ImageGrab  # noqa: E402

SOURCE = os.environ['HITLOOM_SOURCE_DIR']
BUILD = os.environ['HITLOOM_BUILD_DIR']
SAMPLES = os.path.join(SOURCE, 'data', 'samples')
TRUE_BOUNDS = os.path.join(BUILD, 'tests/gui/libtrue-bounds.so')  # built for GTK 4.10 and later
PATIENCE = int(os.environ.get('HITLOOM_PATIENCE', 30))  # seconds that a failing test waits
FRAME = 5  # pixels of window border, which accessible positions leave out


def xdotool(*words):
    return subprocess.run(['xdotool', *map(str, words)], check=True, capture_output=True,
                          text=True).stdout.strip()


def to_screen(point):
    """From the window's units to the screen's pixels."""
    return [round(each) * desktop.SCALE for each in point]


def until(condition, what):
    """Returns the first true value of `condition`. `what` may be a function."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            value = condition()
        except (GLib.Error, LookupError, subprocess.CalledProcessError):
            value = None  # a widget or a window went away while we looked
        if value:
            return value
        time.sleep(0.03)
    raise AssertionError(f'gave up waiting for {what() if callable(what) else what}')


def _descendants(node):
    for child in node:
        if child is not None:
            yield child
            yield from _descendants(child)


class Editor:
    def __init__(self, *arguments, dark=False, leaks=True):
        """`leaks=False` is for runs with a file chooser, which leaks in system libraries."""
        environment = dict(os.environ, G_DEBUG='fatal-warnings',
                           ADW_DEBUG_COLOR_SCHEME='prefer-dark' if dark else 'prefer-light')
        if not leaks:
            environment['ASAN_OPTIONS'] = os.environ.get('ASAN_OPTIONS', '') + ':detect_leaks=0'
        if os.path.exists(TRUE_BOUNDS):
            environment['LD_PRELOAD'] = TRUE_BOUNDS
            environment['ASAN_OPTIONS'] = (environment.get('ASAN_OPTIONS', '') +
                                           ':verify_asan_link_order=0')
        xdotool('mousemove', 0, 0)
        self.process = subprocess.Popen([os.path.join(BUILD, 'src/app/hitloom-editor'), *arguments],
                                        env=environment)
        self.application = until(self._find_application, 'the editor to start')
        self.window = None

    def _find_application(self):
        assert self.process.poll() is None, 'the editor has ended'
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                application.set_cache_mask(pyatspi.cache.NONE)
                return application

    def stop(self):
        if self.process.poll() is None:
            self.process.kill()
        self.process.wait()
        xdotool('mouseup', 1, 'mouseup', 2)

    # Windows

    def enter(self, title):
        """Waits for the window whose title matches, and works in that from now on."""
        def find():
            assert self.process.poll() is None, 'the editor has ended'
            windows = xdotool('search', '--onlyvisible', '--pid', self.process.pid).split()
            names = {xdotool('getwindowname', window): window for window in windows}
            frames = census.windows(self.application)
            # A dialog that is still open would swallow the keys meant for the window under it.
            dialogs = any(name in names and not name.endswith('Hitloom') for _, name in frames)
            for route, name in frames:
                if re.search(title, name) and not (dialogs and name.endswith('Hitloom')):
                    window = names[name]
                    return census.follow(self.application, route), window
        self.frame, self.window = until(find, lambda: (
            f'window {title!r} among {[name for _, name in census.windows(self.application)]}'))
        if self.frame.name.endswith('Hitloom'):
            xdotool('windowsize', self.window, *to_screen((desktop.WIDTH, desktop.HEIGHT)))
            until(lambda: 0 < self.frame.queryComponent().getSize()[1] <= desktop.HEIGHT,
                  'the window to fit the screen')
        xdotool('windowraise', self.window, 'windowfocus', '--sync', self.window)
        return self

    def catch_up(self):
        """Waits for the input so far to be taken. A popover that is closing swallows keys."""
        for _ in range(2):
            self.application.name  # answered from the editor's main loop

    def title(self):
        return xdotool('getwindowname', self.window)

    def screenshot(self, path=None):
        """The file has the screen's pixels; the result has one for each unit of the window."""
        time.sleep(0.3)  # for the frame that is being painted
        picture = ImageGrab.grab(xdisplay=os.environ['DISPLAY']).convert('RGB')
        if path is not None:
            picture.save(path)
        return picture.resize((desktop.WIDTH, desktop.HEIGHT), Image.NEAREST)

    # Widgets

    def find(self, pattern, role=None):
        """The first widget whose whole name matches."""
        quick = itertools.cycle([True, True, True, False])

        def search():
            assert self.process.poll() is None, 'the editor has ended'
            for node in self.matching(pattern, quick=next(quick)):
                if re.fullmatch(pattern, node.name, re.S) and role in (None, node.getRoleName()):
                    return [node]
        return until(search, lambda: f'{pattern!r} among {self.names()}')[0]

    def matching(self, pattern, which='Name', quick=False):
        """The widgets whose whole name, or `Description`, matches now."""
        return (census.follow(self.frame, route)
                for route, text in census.texts(self.frame, which, quick)
                if re.fullmatch(pattern, text, re.S))

    def widgets(self):
        return list(_descendants(self.frame))

    def names(self):
        return [name for _, name in census.texts(self.frame) if not re.match('Gtk|Adw|$', name)]

    def read(self, pattern):
        """Waits for a label, and returns its match."""
        return re.fullmatch(pattern, self.find(pattern, 'label').name, re.S)

    def expect_menu(self, item):
        """Waits for a menu with this item; or for any, since GTK 4.22 tells no item's name."""
        until(lambda: list(self.matching(item)) or any(
            node.getRoleName().endswith('menu item') and not any(
                each.name for each in (node, *_descendants(node))) for node in self.widgets()),
              f'a menu with {item}')

    def expect_field(self, name, value):
        def text():
            field = self.find(name, 'text').queryText()
            return field.getText(0, field.characterCount)
        until(lambda: text() == str(value), lambda: f'{name} to be {value}, not {text()}')

    def box(self, widget):
        """x, y, width and height in the window."""
        def extents():
            node = self.find(widget) if isinstance(widget, str) else widget
            area = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            return area.width > 0 and (area.x + FRAME, area.y + FRAME, area.width, area.height)
        return until(extents, f'{widget} to be laid out')

    def centre(self, widget):
        x, y, width, height = self.box(widget)
        return x + width // 2, y + height // 2

    def on_screen(self, point):
        self.move(point)
        place = dict(line.split('=') for line in xdotool('getmouselocation', '--shell').split())
        return int(place['X']) // desktop.SCALE, int(place['Y']) // desktop.SCALE

    # The mouse and the keys

    def move(self, point):
        xdotool('mousemove', '--window', self.window, *to_screen(point))

    def click(self, target, button=1):
        self.move(target if isinstance(target, tuple) else self.centre(target))
        xdotool('click', button)

    def hold(self, start, end, button=1):
        """Drags, and keeps the button down."""
        self.move(start)
        xdotool('mousedown', button)
        self.move(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.move(end)

    def drop(self, button=1):
        xdotool('mouseup', button)

    def drag(self, start, end, button=1):
        self.hold(start, end, button)
        self.drop(button)

    def keys(self, *keys):
        xdotool('key', *keys)

    def type(self, text):
        for piece in re.findall(r'\n|.+', text):
            if piece == '\n':
                self.keys('Return')  # xdotool would type a Linefeed key
            else:
                xdotool('type', '--', piece)

    def fill(self, name, value, role='text'):
        x, y, width, height = self.box(self.find(name, role))
        self.click((x + min(width // 2, 20), y + height // 2))
        self.keys('ctrl+a')
        self.type(str(value))

    def choose_file(self, title, path, saving):
        self.enter(title)
        time.sleep(0.7)  # the chooser takes no keys until its folder has loaded
        self.keys('ctrl+a' if saving else 'ctrl+l')
        self.type(path)
        time.sleep(0.7)
        self.keys('shift+End', 'Delete', 'Return')  # less what its completion has added

    def column(self, position):
        """A point on a thumbnail of the timeline, while that is not scrolled."""
        x, y, _, _ = self.box('Frames')
        return x + 56 + 72 * position + 36, y + 30

    # The canvas

    def pixel_under(self, point):
        """What the status line says is under a point of the window."""
        self.move((0, 0))
        until(lambda: not self._position.name[:1].isdigit() and self._position.name[:1] != '-',
              'the pointer to leave')
        self.move(point)
        match = until(lambda: re.fullmatch(r'(-?\d+), (-?\d+)', self._position.name), 'a position')
        return int(match[1]), int(match[2])

    def calibrate(self):
        """Returns a function from the frame's coordinates to the window's."""
        x, y = self.centre('Canvas')
        self.move((x, y))
        self._position = self.find(r'-?\d+, -?\d+', 'label')
        pixel = self.pixel_under((x, y))
        zoom = int(self.read(r'(\d+)%')[1]) // 100
        corner = [x, y]
        for step in range(1, zoom):
            under = self.pixel_under((x - step, y - step))
            for axis in (0, 1):
                corner[axis] -= under[axis] == pixel[axis]
        return lambda u, v: (corner[0] + (u - pixel[0]) * zoom, corner[1] + (v - pixel[1]) * zoom)


class WindowTest(unittest.TestCase):
    """Each test has a scratch folder with a copy of the samples."""

    def setUp(self):
        warnings.filterwarnings('ignore', category=DeprecationWarning, module='pyatspi')
        self.folder = os.path.realpath(tempfile.mkdtemp(prefix='hitloom-gui-'))
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copytree(SAMPLES, self.folder, dirs_exist_ok=True)
        os.environ['XDG_CONFIG_HOME'] = self.path('config')  # so each test starts afresh
        os.environ['XDG_STATE_HOME'] = self.path('state')

    def path(self, name):
        return os.path.join(self.folder, name)

    def start(self, *arguments, **options):
        editor = Editor(*arguments, **options)
        self.addCleanup(editor.stop)
        return editor

    def write(self, name, document):
        with open(self.path(name), 'w') as file:
            file.write(document if isinstance(document, str) else json.dumps(document))
        return self.path(name)

    def load(self, name):
        with open(self.path(name)) as file:
            return json.load(file)

    def edit(self, shapes=(), **options):
        """Opens two 64 px frames of the fighter, the first with these shapes."""
        frames = [{'name': name, 'region': [64 * column, 0, 64, 64], 'origin': [32, 63],
                   'shapes': list(shapes) if column == 0 else []}
                  for column, name in enumerate(['one', 'two'])]
        path = self.write('work.hitloom.json',
                          {'hitloom': 1, 'images': [{'file': 'fighter.png'}], 'frames': frames})
        return self.start(path, **options).enter('^work ')

    def saved(self, editor, name='work.hitloom.json'):
        """Presses Ctrl+S, and returns the file once it has been replaced."""
        before = os.stat(self.path(name)).st_ino
        editor.catch_up()
        editor.keys('ctrl+s')
        until(lambda: os.stat(self.path(name)).st_ino != before, 'the file to be saved')
        return self.load(name)

    def saved_shapes(self, editor):
        return self.saved(editor)['frames'][0]['shapes']

    def quit(self, editor):
        """A warning or a sanitizer's report shows in the exit status."""
        editor.catch_up()
        editor.keys('ctrl+q')
        self.assertEqual(editor.process.wait(PATIENCE), 0)
