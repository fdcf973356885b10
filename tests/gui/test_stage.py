"""The stage: moving sprites, the verdict in words, the six tests and the samples."""
import unittest

from driver import WindowTest

BODY = {'part': 'body', 'rect': [22, 10, 20, 50]}


class Stage(WindowTest):
    def test_keys_move_and_flip_the_sprite(self):
        editor = self.edit([BODY, {'part': 'fist', 'circle': [50, 30, 4]}])
        x = int(editor.read(r'B at (\d+), 0')[1])
        editor.read(f'fist is {x - 44} px short of fist')
        editor.keys('t', *['a'] * (x - 44))
        editor.read('fist and fist only touch, and touching is off')
        editor.keys('a')
        editor.read('fist → fist, 1 px deep')
        editor.keys('x', 'w', 'w', 's', 'd')
        editor.read('B at 44, -1')
        editor.read('fist is 12 px short of body')
        self.assertNotIn('•', editor.title())
        self.quit(editor)

    def test_follows_a_drag_on_the_canvas(self):
        editor = self.edit([BODY])
        at = editor.calibrate()
        gap = int(editor.read(r'body is (\d+) px short of body')[1])
        editor.hold(at(30, 30), at(30 + gap // 2 + 1, 30))
        editor.read(f'body → body, {2 - gap % 2} px deep')
        editor.keys('Escape')
        editor.drop()
        editor.read(f'body is {gap} px short of body')
        self.quit(editor)

    def test_the_chosen_test_is_saved_with_its_masks(self):
        editor = self.edit([BODY])
        editor.click('pixels: miss')
        editor.click(editor.find('Touching counts', 'check box'))
        document = self.saved(editor)
        self.assertEqual(document['rules'], {'test': 'pixels', 'touching': True})
        self.assertIn('mask', document['frames'][0])
        editor.keys('ctrl+z', 'ctrl+z')
        self.assertNotIn('rules', self.saved(editor))
        self.quit(editor)

    def test_a_preset_chooses_the_kinds_that_meet(self):
        editor = self.edit([BODY])
        editor.click('Kinds That Meet')
        editor.find('hit meets hurt')
        editor.keys('Tab', 'Return')
        editor.read('the rules let none of these kinds meet')
        editor.keys('Tab', 'Tab', 'Tab', 'space')  # on to the table's first box
        editor.read('3 pairs of kinds')
        editor.keys('Escape')
        self.assertEqual(self.saved(editor)['rules']['pairs'],
                         [['hurt', 'hurt'], ['hit', 'hurt'], ['push', 'push']])
        self.quit(editor)

    def test_takes_a_sprite_from_another_file(self):
        editor = self.edit([BODY], leaks=False)
        editor.click('Sprite B')
        editor.find('Use Another File')
        editor.keys('Return')
        editor.choose_file('^Choose a Sprite', self.path('fighter.hitloom.json'), saving=False)
        editor.enter('^work ').read('the rules let none of these kinds meet')
        editor.read('.*The rules are those of “fighter”.')
        editor.click('Sprite B')
        editor.find('Use This File')
        editor.keys('Tab', 'Return')
        editor.read(r'body is \d+ px short of body')
        editor.keys('Escape')
        self.quit(editor)

    def test_each_classic_case_is_one_click_away(self):
        editor = self.start().enter('^Hitloom$')
        cases = [
            ('Fighter', ['fist → head, 3 px deep'], [], None),
            ('Dot in a Ring', ['bounds: hit', 'pixels: miss'], [], None),
            ('Two Islands', ['bounds: hit', 'shapes: miss'], [], None),
            ('Back Landing', ['leading-edge: miss', 'shapes: hit', '.*this test ignores that.*'],
             [], None),
            ('Bullet', [r'head → bullet, [\d.]+ px deep'], ['t', 'S', 'S', 'S', 'a', 'a'],
             r'legs → bullet, [\d.]+ px deep'),
            ('One-Pixel Graze', ['shapes-then-pixels: hit'], ['minus', 'minus'],
             '1 solid pixel coincides, and is forgiven.'),
        ]
        for title, at_first, keys, afterwards in cases:
            editor.click(editor.find(title, 'push button'))
            editor.enter(f'^{title} ')
            for words in at_first:
                editor.find(words)
            if keys:
                editor.keys(*keys)
                editor.read(afterwards)
            editor.keys('ctrl+z', 'ctrl+z', 'ctrl+w')
            editor.enter('^Hitloom$')
        editor.click(editor.find('Edge to Edge', 'push button'))
        editor.enter('^Edge').read('.* only touch, and touching is off')
        editor.click(editor.find('Touching counts', 'check box'))
        editor.read('HIT')
        editor.keys('ctrl+z')
        self.quit(editor)

    def test_every_control_has_a_name(self):
        editor = self.edit([BODY])
        editor.keys('ctrl+a')
        editor.find('Width', 'text')
        for open_panel in (lambda: None, lambda: (editor.keys('g'), editor.find('Shrink By'))):
            open_panel()
            controls = [node for node in editor.widgets()
                        if node.getRoleName() in ('push button', 'text', 'check box', 'slider')
                        and node.parent.getRoleName() not in ('spin button', 'combo box')]
            self.assertGreater(len(controls), 30)
            for control in controls:
                self.assertNotRegex(control.name, '^(Gtk|Adw|$)')
        editor.keys('Escape')
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
