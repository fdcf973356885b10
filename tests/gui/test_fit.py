"""The fit panel: its preview, applying it to the scope, and cancelling."""
import json
import os
import subprocess
import unittest

from PIL import Image, ImageDraw

from driver import WindowTest

COMMAND = os.path.join(os.environ['HITLOOM_BUILD_DIR'], 'src', 'cli', 'hitloom')
METHODS = ['Bounds', 'Boxes', 'Circle', 'Capsule', 'Polygon', 'Body Parts', 'Attack Box']
BODY = {'part': 'body', 'rect': [20, 10, 20, 50], 'properties': {'armour': 2}}
FIST = {'part': 'fist', 'circle': [50, 20, 4]}


def choose(editor, method):
    editor.click(editor.find('Fit Method'))
    editor.find('Body Parts', 'label')
    editor.keys('Home', *['Down'] * METHODS.index(method), 'Return')


class Fit(WindowTest):
    def by_command(self, *flags):
        """The summary and the frames that the command makes of the saved file."""
        summary = subprocess.check_output(
            [COMMAND, 'fit', 'work.hitloom.json', '-o', 'fitted.json', '--json', *flags],
            cwd=self.folder)
        return json.loads(summary), self.load('fitted.json')['frames']

    def expect_figures(self, editor, summary):
        editor.read(f'Coverage {round(100 * summary["coverage"], 1):g}%')
        editor.read(f'Spill {round(100 * summary["spill"], 1):g}%')

    def test_previews_and_then_applies_to_the_scope_as_one_step(self):
        editor = self.edit([BODY, FIST])
        summary, _ = self.by_command('--boxes', '5', '--frames', 'one')
        _, expected = self.by_command('--boxes', '5')
        editor.keys('4', 'shift+f')
        editor.read('Applies to 2 frames')
        editor.type('5')
        self.expect_figures(editor, summary)
        editor.keys('Return')
        editor.read('Fit: 2 frames')
        self.assertEqual(self.saved(editor)['frames'], expected)
        editor.keys('ctrl+z')
        self.assertEqual([frame.get('shapes', []) for frame in self.saved(editor)['frames']],
                         [[BODY, FIST], []])
        self.quit(editor)

    def test_a_convex_polygon_that_covers_all(self):
        editor = self.edit()
        summary, expected = self.by_command('--polygon', '7', '--convex', '--bias', '1',
                                            '--thin', '2', '--frames', 'one')
        editor.keys('shift+f')
        choose(editor, 'Polygon')
        editor.find('Most Corners')
        editor.keys('7', 'Tab', '2', 'Tab', 'space', 'Tab', 'End')
        self.expect_figures(editor, summary)
        editor.keys('Return')
        self.assertEqual(self.saved(editor)['frames'], expected)
        self.quit(editor)

    def test_parts_explain_a_mistake_and_escape_changes_nothing(self):
        editor = self.edit([BODY])
        summary, _ = self.by_command('--parts', 'head,body,legs', '--frames', 'one')
        editor.keys('shift+f')
        choose(editor, 'Body Parts')
        self.expect_figures(editor, summary)
        editor.fill('Parts to Fit', 'a, a')
        editor.read('Part “a” is named twice')
        editor.fill('Parts to Fit', 'top, bottom')
        editor.read('Coverage .*')
        editor.keys('Escape')
        self.assertEqual(self.saved_shapes(editor), [BODY])
        self.quit(editor)

    def test_cancelling_a_long_fit_leaves_the_document_alone(self):
        art = Image.new('RGBA', (1024, 1024))
        ImageDraw.Draw(art).ellipse((0, 0, 1023, 1023), fill='teal')
        art.save(self.path('big.png'))
        frames = [{'name': f'f{n}', 'shapes': [BODY]} for n in range(200)]
        path = self.write('work.hitloom.json',
                          {'hitloom': 1, 'images': [{'file': 'big.png'}], 'frames': frames})
        # GTK 4.8 now and then leaks one motion event as the busy dialog goes.
        editor = self.start(path, leaks=False).enter('^work ')
        editor.keys('4', 'shift+f')
        editor.read('Applies to 200 frames')
        editor.type('16\n')
        editor.enter('^Fit$').find('Cancel', 'push button')
        editor.keys('space')
        editor.enter('^work ').read('Fit: cancelled')
        self.assertEqual([frame['shapes'] for frame in self.saved(editor)['frames']],
                         [[BODY]] * 200)
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
