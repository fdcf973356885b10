"""The main job, end to end: from a bare sheet to a file on which a game agrees with the stage."""
import os
import re
import shutil
import subprocess
import unittest

from driver import BUILD, SOURCE, WindowTest, until

CAVERMAN = os.path.join(SOURCE, '../shared/corpus/sheets/superpowers-prehistoric/caverman.png')
CONTACT = r'(\w+) → (\w+), ([\d.]+) px deep'


class MainJob(WindowTest):
    def look(self, editor, step):
        """Set HITLOOM_SCREENSHOTS to a folder to keep a picture of each step."""
        if 'HITLOOM_SCREENSHOTS' in os.environ:
            editor.screenshot(os.path.join(os.environ['HITLOOM_SCREENSHOTS'],
                                           f'{self._testMethodName}-{step}.png'))

    def do_the_job(self, stem, cell, frames, box, dark):
        editor = self.start(dark=dark, leaks=False).enter('^Hitloom$')
        editor.click('Open a Sprite…')
        editor.choose_file('^Open$', self.path(stem + '.png'), saving=False)

        editor.enter('^Slice').read(f'{frames} frames')
        self.look(editor, '1-slice')
        editor.keys('Return')

        at = editor.enter(f'^{stem} ').calibrate()
        self.look(editor, '2-opened')
        left, top, width, height = box
        editor.keys('r')
        editor.drag(at(left, top), at(left + width, top + height))
        editor.expect_field('Height', height)

        editor.click('Split')
        editor.find('legs', 'list item')
        self.look(editor, '3-split')

        editor.click('Shrink')
        editor.find('Shrink By')
        editor.type('2')
        self.look(editor, '4-shrink')
        editor.keys('Return')

        editor.read('MISS')
        editor.read(r'\w+ is [\d.]+ px short of \w+')
        x, y, stage_width, stage_height = editor.box('Stage')
        grab = (x + stage_width * 0.7, y + stage_height * 0.5)
        editor.hold(grab, (grab[0] - stage_width * 0.2, grab[1] + 21))
        editor.read('HIT')  # before the button is let go
        editor.drop()
        editor.keys('ctrl+s')

        name = stem + '.hitloom.json'
        editor.choose_file('^Save', self.path('boxed-' + name), saving=True)
        editor.enter(f'^boxed-{stem} – ')
        self.look(editor, '5-saved')
        document = self.load('boxed-' + name)
        self.check_file(document, stem, cell, frames, box)

        shown = [editor.read(CONTACT).groups()]
        shown += re.findall(CONTACT, editor.read(r'.*solid pixel.*')[0])
        position = editor.read(r'B at (\S+), (\S+)').groups()
        game = subprocess.run([os.path.join(BUILD, 'tests/lib/collide-example'),
                               self.path('boxed-' + name), f'{stem}_0', f'{stem}_0', *position,
                               'flip'], check=True, capture_output=True, text=True)
        lines = game.stdout.splitlines()
        self.assertEqual(lines[:5], ['HIT'] + ['%s -> %s, %s px deep' % each for each in shown])
        self.assertGreater(len(shown), 1)
        self.assertNotEqual(position[1], '0')

        editor.keys('Shift+d', 'Shift+d', 'Shift+d', 'Shift+d')
        editor.read('MISS')
        until(lambda: '•' not in editor.title(), 'the stage to leave the document unchanged')
        self.quit(editor)

    def check_file(self, document, stem, cell, frames, box):
        self.assertEqual(document['images'], [{'file': stem + '.png'}])
        self.assertEqual(len(document['frames']), frames)
        self.assertEqual(document['frames'][1]['region'], [cell[0], 0, *cell])
        self.assertEqual([frame['shapes'] for frame in document['frames'][1:]], [[]] * (frames - 1))

        shapes = document['frames'][0]['shapes']
        self.assertEqual([shape['part'] for shape in shapes], ['head', 'body', 'legs'])
        left, top, width, height = box
        edge = top + 2
        for x, y, w, h in (shape['rect'] for shape in shapes):
            self.assertEqual((x, y, w), (left + 2, edge, width - 4))  # and the seams are closed
            edge = y + h
        self.assertEqual(edge, top + height - 2)

    def test_fighter(self):
        self.do_the_job('fighter', (64, 64), 24, (14, 10, 34, 52), dark=True)

    @unittest.skipUnless(os.path.exists(CAVERMAN), 'the reference data is not beside the checkout')
    def test_caverman(self):
        shutil.copyfile(CAVERMAN, self.path('caverman.png'))
        self.do_the_job('caverman', (97, 71), 40, (20, 12, 44, 54), dark=False)


if __name__ == '__main__':
    unittest.main()
