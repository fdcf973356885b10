"""Properties, and the settings of parts, and hiding and locking them."""
import unittest

from driver import WindowTest, until

BODY = {'part': 'body', 'rect': [20, 24, 20, 36], 'properties': {'push': [1, 2]}}
HEAD = {'part': 'head', 'rect': [24, 8, 14, 14]}
PINK = (0xe8, 0x57, 0xa8)


def count(editor, widget, colour):
    x, y, width, height = editor.box(widget)
    picture = editor.screenshot().crop((x, y, x + width, y + height))
    return list(picture.getdata()).count(colour)


def press(editor, name):
    editor.find(name, 'push button').queryAction().doAction(0)


class Parts(WindowTest):
    def test_edits_properties_of_a_shape_and_a_frame(self):
        editor = self.edit([BODY, HEAD])
        editor.click(editor.find('body', 'list item'))
        editor.click('Shape Properties')
        editor.expect_field('Value of push', '[1, 2]')
        editor.type('damage\n5\nstun\ntrue\nsound\nthud\n')
        editor.expect_field('Value of sound', 'thud')
        for shown in ['JSON', 'number', 'boolean']:
            editor.read(shown)
        press(editor, 'Remove stun')
        until(lambda: 'Remove stun' not in editor.names(), 'the row to go')
        editor.keys(*['Tab'] * 6)
        editor.type('push\n')
        editor.read('There is already a property named “push”')
        editor.keys('ctrl+a')
        editor.type('harm\t"7"\n')
        editor.keys('Escape')
        editor.click('Frame Properties')
        editor.find('Properties of the Frame')
        editor.type('speed\n1.5\n')
        editor.keys('Escape')
        frame = self.saved(editor)['frames'][0]
        self.assertEqual(frame['properties'], {'speed': 1.5})
        self.assertEqual(frame['shapes'][0]['properties'],
                         {'push': [1, 2], 'harm': '7', 'sound': 'thud'})
        editor.keys(*['ctrl+z'] * 7)
        self.assertEqual(self.saved_shapes(editor), [BODY, HEAD])
        self.quit(editor)

    def test_sets_a_parts_name_priority_and_colour(self):
        editor = self.edit([BODY, HEAD])
        editor.click(editor.find('body', 'list item'))
        self.assertEqual(count(editor, 'Canvas', PINK), 0)
        editor.click('Part Settings')
        editor.expect_field('Priority', 0)
        editor.type('trunk\t3\n')
        editor.expect_field('Priority', 3)
        editor.find('Pink').queryAction().doAction(0)
        editor.expect_field('Colour', 'e857a8')
        editor.keys('Escape')
        self.assertEqual(self.saved(editor)['parts'],
                         [{'name': 'trunk', 'kind': 'hurt', 'priority': 3, 'color': 'e857a8'}])
        for place in ['Canvas', 'Frames', editor.find('trunk', 'list item')]:
            self.assertGreater(count(editor, place, PINK), 20)
        editor.click('Part Settings')
        editor.find('By Kind').queryAction().doAction(0)
        editor.expect_field('Colour', '')
        editor.keys('Escape')
        self.assertNotIn('color', self.saved(editor)['parts'][0])
        self.quit(editor)

    def test_hides_locks_and_solos(self):
        parts = [{'name': 'body', 'kind': 'hurt', 'color': 'e857a8'}]
        self.write('work.hitloom.json', {
            'hitloom': 1, 'images': [{'file': 'fighter.png'}], 'parts': parts,
            'frames': [{'name': 'one', 'region': [0, 0, 64, 64], 'shapes': [BODY, HEAD]}]})
        editor = self.start(self.path('work.hitloom.json')).enter('^work ')
        for toggle in ['Hide body', 'Solo head']:
            until(lambda: count(editor, 'Canvas', PINK) > 20, 'the body to show')
            editor.click(toggle)
            until(lambda: count(editor, 'Canvas', PINK) == 0, 'the body to go')
            self.assertGreater(count(editor, 'Stage', PINK), 20)
            editor.click(toggle)
        editor.click('Lock body')
        editor.click(editor.find('body', 'list item'))
        editor.keys('ctrl+a', 'Delete')
        self.assertEqual(self.saved_shapes(editor), [BODY])
        self.quit(editor)

    def test_hides_locks_and_solos_by_keys(self):
        editor = self.edit([BODY, HEAD])
        for keys, left in [(['ctrl+h'], [BODY]), (['ctrl+l'], [BODY]), (['slash'], [HEAD]),
                           (['ctrl+h', 'ctrl+shift+h'], [])]:
            editor.keys('bracketright', *keys, 'ctrl+a', 'Delete')
            self.assertEqual(self.saved_shapes(editor), left)
            editor.keys('ctrl+z', 'ctrl+shift+h', 'Escape')
        self.assertEqual(self.saved_shapes(editor), [BODY, HEAD])
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
