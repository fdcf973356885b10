"""The window in German, whose words are long and whose locale has a decimal comma."""
import gettext
import glob
import os
import subprocess
import unittest
from unittest import mock

import desktop
from driver import BUILD, FRAME, WindowTest, until


class German(WindowTest):
    def setUp(self):
        super().setUp()
        subprocess.run(['localedef', '-i', 'de_DE', '-f', 'UTF-8', self.path('de_DE.UTF-8')],
                       check=True)
        german = mock.patch.dict(os.environ, LOCPATH=self.folder, LC_ALL='de_DE.UTF-8',
                                 LANGUAGE='de')
        german.start()
        self.addCleanup(german.stop)

    def assert_fits(self, editor, last_widget):
        editor.box(last_widget)
        x, y, width, height = editor.box(editor.frame[0])  # all that is inside the border
        self.assertLessEqual(x + width + FRAME, desktop.WIDTH)
        self.assertLessEqual(y + height + FRAME, desktop.HEIGHT)

    def test_fits_the_screen_and_takes_a_decimal_comma(self):
        editor = self.edit([{'part': 'body', 'rect': [20.25, 10, 20, 50]}])
        editor.read('Dieser Frame')
        self.assert_fits(editor, 'Ursprung X')

        editor.keys('bracketright')
        editor.fill('Breite', '10,5\n')
        editor.expect_field('Breite', '10.5')
        editor.keys('g')
        editor.box('Verkleinern um')
        editor.type('0,5\n')
        editor.expect_field('Breite', '9.5')
        editor.keys('ctrl+3')
        self.assert_fits(editor, 'Schlimmster Fall')
        editor.keys('ctrl+4')
        self.assert_fits(editor, 'Phantombudget')
        editor.fill('Phantombudget', '2,5\n')
        editor.expect_field('Phantombudget', '2.5')

        saved = self.saved(editor)
        self.assertEqual(saved['frames'][0]['shapes'][0]['rect'], [20.75, 10.5, 9.5, 49])
        self.assertEqual(saved['phantom_budget'], 2.5)
        self.quit(editor)

    def test_the_sample_scenes_notes_are_translated(self):
        words = gettext.translation('hitloom', os.path.join(BUILD, 'po'), ['de'])
        notes = [self.load(path)['about'] for path in glob.glob(self.path('*.scene.json'))]
        self.assertTrue(notes)
        self.assertEqual([note for note in notes if words.gettext(note) == note], [])

        editor = self.start(self.path('graze.scene.json')).enter('. – Hitloom$')
        note = words.gettext(self.load('graze.scene.json')['about'])
        until(lambda: note in editor.names(), 'the note in German')
        self.assert_fits(editor, 'Szenenmenü')
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
