"""Takes the manual's pictures, from the samples."""
import os

from driver import FRAME, SOURCE, Editor, pyatspi, until


def take(name, sample, dark, act):
    # The last picture's unsaved work would be offered back.
    os.environ['XDG_STATE_HOME'] = os.path.join(os.environ['HOME'], name)
    editor = Editor(dark=dark)
    try:
        editor.enter('^Hitloom$').click(editor.find(sample, 'push button'))
        act(editor.enter('. – Hitloom$'))
        editor.move((0, 0))
        picture = editor.screenshot()
        if not editor.title().endswith('Hitloom'):  # a dialog
            width, height = editor.frame.queryComponent().getSize()
            picture = picture.crop((0, 0, width + 2 * FRAME, height + 2 * FRAME))
        picture.save(os.path.join(SOURCE, 'docs', name))
    finally:
        editor.stop()


def select_the_fist(editor):
    editor.keys('bracketleft')
    editor.find('Radius')


def shrink_by_two(editor):
    editor.keys('g')
    editor.find('Shrink By')
    editor.type('2')
    editor.read('MISS')


def shrink_the_punch(editor):
    editor.keys('3', 'F3', 'minus')
    editor.read('Shrink: 6 frames')


def go_to_the_worst_case(editor):
    editor.keys('ctrl+3')
    editor.read('Phantom hits')
    until(lambda: editor.find('Worst Case').getState().contains(pyatspi.STATE_SENSITIVE), 'the map')
    editor.click('Worst Case')


def find_the_tunnel(editor):
    editor.read('Tick 0 .*')
    editor.click('Dismiss')
    editor.keys('Page_Down')
    editor.read('MISS: passed through.*')


def preview_an_export(editor):
    editor.keys('ctrl+shift+e')
    editor.enter('^Export').keys('Down', 'Down', 'Down', 'Down')
    editor.read('New file .*')


take('export.png', 'Fighter', False, preview_an_export)
take('fairness.png', 'Runner', False, go_to_the_worst_case)
take('debugging.png', 'Tunnelling', False, find_the_tunnel)
take('animation.png', 'Fighter', False, shrink_the_punch)
take('editor.png', 'Fighter', False, select_the_fist)
take('editor-dark.png', 'One-Pixel Graze', True, shrink_by_two)
