"""A private desktop for one test program: Xvfb and a session bus.

There is no window manager, so that focus and size change only when a test says so.
"""
import atexit
import os
import shutil
import signal
import subprocess
import tempfile

WIDTH, HEIGHT = 1280, 720  # as the window counts them
SCALE = int(os.environ.get('HITLOOM_SCALE', 1))  # screen pixels to each of those


def _stop(process):
    """Ends a process that we started, with those that it started in turn."""
    try:
        os.killpg(process.pid, signal.SIGTERM)
    except ProcessLookupError:
        pass
    process.wait()


def _serve(*command):
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                               stderr=subprocess.DEVNULL, text=True, start_new_session=True)
    atexit.register(_stop, process)
    return process


def start():
    """Points this process's environment at a new desktop, which lasts until exit."""
    home = tempfile.mkdtemp(prefix='hitloom-desktop-')
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    for name in ('WAYLAND_DISPLAY', 'AT_SPI_BUS_ADDRESS', 'NO_AT_BRIDGE', 'GTK_A11Y', 'GTK_THEME',
                 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME', 'XDG_STATE_HOME', 'G_DEBUG'):
        os.environ.pop(name, None)
    os.makedirs(os.path.join(home, '.local', 'share'))
    os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, GDK_BACKEND='x11', GSK_RENDERER='cairo',
                      GSETTINGS_BACKEND='memory', GTK_USE_PORTAL='0', GIO_USE_VFS='local',
                      ADW_DISABLE_PORTAL='1', LC_ALL='C.UTF-8', XDG_CONFIG_DIRS=home)
    # Cairo draws, so GTK need not probe for OpenGL, whose driver leaks as it is unloaded.
    os.environ.update(GDK_DEBUG='gl-disable', GDK_DISABLE='gl,vulkan', GDK_SCALE=str(SCALE))

    settings = os.path.join(home, 'gtk-4.0')
    os.makedirs(settings)
    with open(os.path.join(settings, 'settings.ini'), 'w') as file:
        file.write('[Settings]\ngtk-font-name=Cantarell 11\ngtk-enable-animations=false\n'
                   'gtk-cursor-blink=false\ngtk-hint-font-metrics=true\n')

    display = _serve('Xvfb', '-displayfd', '1', '-screen', '0',
                     f'{WIDTH * SCALE}x{HEIGHT * SCALE}x24', '-dpi', '96', '-nolisten', 'tcp',
                     '-noreset')
    os.environ['DISPLAY'] = ':' + display.stdout.readline().strip()
    bus = _serve('dbus-daemon', '--session', '--nofork', '--print-address=1',
                 f'--address=unix:path={home}/bus')
    os.environ['DBUS_SESSION_BUS_ADDRESS'] = bus.stdout.readline().strip()
