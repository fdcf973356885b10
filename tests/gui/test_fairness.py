"""The fairness map, shrinking until fair, and the table of the worst frames."""
import unittest

from driver import WindowTest, until
from PIL import Image


class Fairness(WindowTest):
    def open_square(self):
        """A solid 20 px square in the middle, with boxes 3 px and 1 px too large."""
        art = Image.new('RGBA', (40, 40))
        art.paste((200, 90, 30, 255), (10, 10, 30, 30))
        art.save(self.path('square.png'))
        frames = [{'name': name, 'origin': [20, 20], 'shapes': [{'part': 'body', 'rect': rect}]}
                  for name, rect in [('snug', [9, 9, 22, 22]), ('loose', [7, 7, 26, 26])]]
        path = self.write('work.hitloom.json',
                          {'hitloom': 1, 'images': [{'file': 'square.png'}], 'frames': frames})
        editor = self.start(path, leaks=not self.id().endswith('enemies')).enter('^work ')
        editor.keys('ctrl+3')
        return editor

    def expect(self, editor, row, *figures):
        def shown():
            return [node.name for node in editor.matching(row, 'Description')]
        until(lambda: shown() == list(map(str, figures)), lambda: f'{row}, not {shown()}')

    def test_the_map_follows_a_drag_and_places_the_sprite(self):
        editor = self.open_square()
        self.expect(editor, 'Phantom hits', 43 * 43 - 39 * 39)
        at = editor.calibrate()
        editor.keys('bracketright')
        editor.hold(at(20, 9), at(20, 7))
        self.expect(editor, 'Phantom hits', 43 * 47 - 39 * 39)
        editor.keys('Escape')
        editor.drop()
        self.expect(editor, 'Widest, px', 2.83)
        editor.click('Fairness Map')
        editor.read('B at 0, 0')
        editor.click('Worst Case')
        editor.read('B at -?21, -?21')
        editor.find('pixels: miss')
        editor.find('shapes: hit')
        self.quit(editor)

    def test_shrinks_the_scope_until_fair_after_a_preview(self):
        editor = self.open_square()
        editor.keys('period', '4')
        editor.click('Shrink Until Fair…')
        editor.fill('Goal in Pixels', 0, 'spin button')
        editor.read('Shrink .* Counts are for 2 frames.')
        editor.keys('Tab', '1')
        editor.read('Shrink left 3, top 3, right 3, bottom 3.')
        self.expect(editor, 'Phantom hits', 51 * 51 - 39 * 39, 0)
        self.assertNotIn('•', editor.title())
        editor.click('Apply')
        self.assertEqual([frame['shapes'][0]['rect'] for frame in self.saved(editor)['frames']],
                         [[9, 9, 22, 22], [10, 10, 20, 20]])
        self.quit(editor)

    def test_ranks_the_frames_against_enemies(self):
        editor = self.open_square()
        editor.click('Rank the Frames…')
        editor.read('2 pairs')
        editor.click('Add Enemy…')
        editor.choose_file('^Add an Enemy', self.path('square.png'), saving=False)
        editor.enter('^work ').read('4 pairs')
        self.assertEqual([name.split(': widest')[0] for name in editor.names() if 'widest' in name],
                         ['loose against snug', 'loose against square', 'snug against snug',
                          'snug against square'])
        editor.click('loose against square.*')
        editor.read('2 of 2')
        editor.find('shapes: hit')
        editor.find('pixels: miss')
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
