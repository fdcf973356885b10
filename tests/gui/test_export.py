"""The Export dialog, Ctrl+E and export on save."""
import os
import subprocess
import unittest

from driver import BUILD, WindowTest, until

BODY = {'part': 'body', 'rect': [4, 9, 45, 53]}


class Export(WindowTest):
    def open(self, name, art, **keys):
        os.makedirs(os.path.dirname(self.path(name)), exist_ok=True)
        path = self.write(name, {'hitloom': 1, 'images': [{'file': art}], **keys, 'frames': [
            {'name': 'one', 'region': [0, 0, 64, 64], 'shapes': [BODY]}]})
        return self.start(path).enter('^work ')

    def text(self, name):
        with open(self.path(name)) as file:
            return file.read()

    def assert_up_to_date(self, name):
        check = subprocess.run([os.path.join(BUILD, 'src/cli/hitloom'), 'export', '--check',
                                self.path(name)], capture_output=True, text=True)
        self.assertEqual(check.returncode, 0, check.stdout + check.stderr)

    def test_exports_by_keyboard_then_on_save_and_forgets(self):
        editor = self.open('work.hitloom.json', 'fighter.png')
        editor.keys('ctrl+e')
        editor.enter('^Export “work”').read('New file .*')
        preview = editor.find('Preview', 'text').queryText()
        self.assertIn('"body"', preview.getText(0, preview.characterCount))
        editor.keys('Tab')
        editor.type('fighter.png')
        editor.read('Cannot write .*: it is the art itself')
        editor.keys('alt+y', 'alt+s', 'alt+d', 'ctrl+a')
        editor.type('game/<b>&.json\n')
        editor.enter('^work •').read('Exported <b>&.json')
        first = self.text('game/<b>&.json')

        editor.keys('ctrl+a', 'Right')
        self.assertEqual(self.saved(editor)['exports'], [
            {'to': 'json', 'file': 'game/<b>&.json', 'y_up': True, 'on_save': True}])
        until(lambda: self.text('game/<b>&.json') != first, 'the export on save')
        self.assert_up_to_date('work.hitloom.json')

        editor.keys('Right', 'ctrl+shift+e')
        editor.enter('^Export “work”').read('Out of date')
        editor.read('game/<b>&.json')
        editor.keys('Delete', 'Escape')
        self.assertNotIn('exports', self.saved(editor.enter('^work ')))
        self.quit(editor)

    def test_asks_once_shows_losses_and_tells_a_failure_from_the_save(self):
        self.write('theirs.json', 'precious')
        editor = self.open('game/work.hitloom.json', '../fighter.png', rules={'test': 'pixels'},
                           exports=[{'to': 'json', 'file': '../theirs.json', 'on_save': True},
                                    {'to': 'c', 'file': '../far.h'}])
        editor.keys('ctrl+e')
        editor.enter('^Export Anyway').read('.*/theirs.json” was not exported .*/far.h” is out.*')
        editor.keys('Return')
        editor.enter('^work ').keys('ctrl+e')
        editor.enter('^Export Anyway')
        self.assertEqual(self.text('theirs.json'), 'precious')
        self.assertFalse(os.path.exists(self.path('far.h')))
        editor.keys('alt+e')
        editor.enter('^work ').read('Exported .*, with .* loss.*')
        self.assert_up_to_date('game/work.hitloom.json')
        editor.keys('ctrl+shift+e')
        editor.enter('^Export “work”').read('.*The test “pixels” .*')
        editor.keys('Escape')

        editor.enter('^work ').keys('ctrl+a', 'Right', 'ctrl+s')
        editor.read('Exported theirs.json.*')
        os.remove(self.path('theirs.json'))
        os.mkdir(self.path('theirs.json'))
        editor.keys('Right', 'ctrl+s')
        editor.enter('^Saved, but Not Exported').keys('Return')
        self.assertEqual(self.load('game/work.hitloom.json')['frames'][0]['shapes'],
                         [{**BODY, 'rect': [6, 9, 45, 53]}])
        self.quit(editor.enter('^work – '))


if __name__ == '__main__':
    unittest.main()
