"""The slicing dialog offers a colour key, and the preview and the grid follow it."""
import os
import unittest

from driver import WindowTest, until
from PIL import Image

MAGENTA = (255, 0, 255)
CHECK = 'Make #FF00FF clear'


def count_magenta(editor):
    return list(editor.screenshot().getdata()).count(MAGENTA)


class Slicer(WindowTest):
    def open_keyed(self, **options):
        with Image.open(self.path('fighter.png')) as fighter:
            art = fighter.convert('RGBA')
        keyed = Image.new('RGB', art.size, MAGENTA)
        keyed.paste(art, mask=art)
        keyed.save(self.path('keyed.bmp'))
        return self.start(self.path('keyed.bmp'), leaks=False, **options).enter('^Slice')

    def save(self, editor):
        editor.click('Open')
        editor.enter('^keyed ').keys('ctrl+s')
        editor.choose_file('^Save', self.path('keyed.hitloom.json'), saving=True)
        until(lambda: os.path.exists(self.path('keyed.hitloom.json')), 'the file to be saved')
        self.quit(editor.enter('^keyed '))
        return self.load('keyed.hitloom.json')

    def test_the_key_is_taken_unless_turned_off(self):
        editor = self.open_keyed()
        editor.read('24 frames')
        until(lambda: 0 < count_magenta(editor) < 1000, 'magenta in the swatch alone')
        editor.click(CHECK)
        until(lambda: count_magenta(editor) > 50000, 'magenta in the preview')
        editor.click(CHECK)
        editor.read('24 frames')
        saved = self.save(editor)
        self.assertEqual(saved['images'][0]['color_key'].lstrip('#'), 'ff00ff')
        self.assertLess(saved['frames'][0]['bounds'][2], 64)

    def test_a_typed_grid_outlasts_the_key(self):
        editor = self.open_keyed(dark=True)
        editor.fill('Cell width', 128, 'spin button')
        editor.read('12 frames')
        editor.click(CHECK)
        saved = self.save(editor)
        self.assertEqual(saved['images'], [{'file': 'keyed.bmp'}])
        self.assertEqual(saved['frames'][0]['bounds'], [0, 0, 128, 64])

    def test_an_image_with_alpha_is_offered_none(self):
        editor = self.start(self.path('fighter.png')).enter('^Slice')
        editor.read('24 frames')
        self.assertEqual([name for name in editor.names() if name.startswith('Make #')], [])


if __name__ == '__main__':
    unittest.main()
