"""What is remembered, the list of commands, context menus, and work by keyboard alone."""
import unittest

from driver import WindowTest, until

BODY = {'part': 'body', 'rect': [20, 10, 20, 50]}


class Comfort(WindowTest):
    def run_command(self, editor, words):
        editor.keys('ctrl+p')
        editor.enter('^Commands').type(words + '\n')
        editor.enter('Hitloom$')

    def expect_no_snapping(self, editor):
        # Only at an even zoom is half a pixel a whole number of the screen's.
        at = editor.calibrate()
        if (at(1, 0)[0] - at(0, 0)[0]) % 2 == 1:
            editor.keys('ctrl+plus')
            editor.read('[468]00%')
            at = editor.calibrate()
        editor.keys('r')
        editor.drag(at(20, 20), at(30.5, 30.5))
        self.assertEqual(self.saved_shapes(editor)[0]['rect'][2:], [10.5, 10.5])

    def test_remembers_recent_files_and_switches(self):
        editor = self.edit()
        self.run_command(editor, 'snap whole')
        self.quit(editor)

        editor = self.start().enter('^Hitloom$')
        editor.click(editor.find('work', 'push button'))
        editor.enter('^work ')
        self.expect_no_snapping(editor)
        self.quit(editor)

    def test_remembers_preferences_and_the_divider(self):
        editor = self.edit()
        x, y, width, _ = editor.box('Canvas')
        editor.drag((x + width, y + 100), (x + width - 40, y + 100))
        until(lambda: editor.box('Canvas')[2] < width, 'the divider to move')
        editor.keys('ctrl+comma')
        editor.enter('^Preferences').click('Dark')
        editor.click(editor.find('Snap to Whole Pixels', 'label'))
        editor.keys('Escape')
        narrowed = editor.enter('^work ').box('Canvas')[2]
        self.quit(editor)

        editor = self.edit()
        until(lambda: editor.box('Canvas')[2] == narrowed, 'the divider to be where it was')
        self.assertLess(max(editor.screenshot().getpixel((x + 4, y + 4))), 80)
        self.expect_no_snapping(editor)
        self.quit(editor)

    def test_the_list_of_commands_finds_and_runs_one(self):
        editor = self.edit([BODY])
        editor.keys('ctrl+a')
        self.run_command(editor, 'conv caps')
        self.assertIn('capsule', self.saved_shapes(editor)[0])
        self.quit(editor)

    def test_a_right_click_offers_commands_for_the_shape_under_it(self):
        fist = {'part': 'fist', 'circle': [48, 30, 4]}
        editor = self.edit([BODY, fist])
        editor.click(editor.calibrate()(30, 30), button=3)
        editor.expect_menu('Delete')
        editor.keys('Up', 'Return')  # round to the last item
        self.assertEqual(self.saved_shapes(editor), [fist])
        self.quit(editor)

    def test_the_job_needs_no_mouse_and_the_verdict_is_spoken(self):
        editor = self.edit()
        editor.keys('f')
        editor.box('Height')  # Tab goes by the fields' places
        editor.keys('F2', *['Tab'] * 5)  # past the part's and the kind's controls
        editor.type('20\t10\t20\t50\n')
        editor.keys('shift+k', 'minus', 't', *['shift+a'] * 3)
        stage = editor.find('Stage')
        until(lambda: stage.description.startswith('HIT, '), lambda: stage.description)
        shapes = self.saved_shapes(editor)
        self.assertEqual([(shape['part'], shape['rect'][0], shape['rect'][2]) for shape in shapes],
                         [('head', 21, 18), ('body', 21, 18), ('legs', 21, 18)])
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
