"""Drawing and changing shapes on the canvas and in the sidebar."""
import unittest

from driver import WindowTest, until, xdotool

BODY = {'part': 'body', 'rect': [20, 10, 20, 50]}


class Canvas(WindowTest):
    def test_draws_all_five_shapes(self):
        editor = self.edit()
        at = editor.calibrate()
        editor.keys('r')
        editor.drag(at(40, 30), at(20, 12))
        editor.keys('c')
        editor.drag(at(50, 32), at(53, 36))
        editor.keys('u')
        editor.drag(at(20, 50), at(36, 50))
        editor.keys('p')
        for corner in [(6, 30), (18, 30), (12, 36), (9, 9), (18, 44), (6, 44)]:
            editor.click(at(*corner))
            if corner == (9, 9):
                editor.keys('BackSpace')
        editor.keys('Return', 'i')
        editor.click(at(50, 15))
        self.assertEqual(self.saved_shapes(editor), [
            {'part': 'body', 'rect': [20, 12, 20, 18]},
            {'part': 'body2', 'circle': [50, 32, 5]},
            {'part': 'body3', 'capsule': [20, 50, 36, 50, 4]},
            {'part': 'body4', 'polygon': [6, 30, 18, 30, 12, 36, 18, 44, 6, 44]},
            {'part': 'point', 'point': [50, 15]},
        ])
        editor.keys(*['ctrl+z'] * 5)
        self.assertEqual(self.saved_shapes(editor), [])
        editor.keys('ctrl+shift+z', 'ctrl+y')
        self.assertEqual(len(self.saved_shapes(editor)), 2)
        self.quit(editor)

    def test_draws_resizes_splits_and_saves_with_no_mouse(self):
        editor = self.start(leaks=False).enter('^Hitloom$')
        editor.keys('ctrl+n')
        editor.enter('^Blank').type('40\t64\n')
        editor.enter('^Untitled').keys('r')
        editor.read('.*Enter places one')
        editor.keys('Return', 'alt+Left', 'alt+Left', 'alt+shift+Down', 'Up')
        editor.read('.*Alt.arrows resize')
        editor.keys('shift+k', 'ctrl+s')
        editor.choose_file('^Save', self.path('blank.hitloom.json'), saving=True)
        editor.enter('^blank ')
        shapes = self.load('blank.hitloom.json')['frames'][0]['shapes']
        self.assertEqual([(shape['part'], shape['rect'][0], shape['rect'][2]) for shape in shapes],
                         [('head', 10, 18), ('body', 10, 18), ('legs', 10, 18)])
        self.assertEqual(shapes[0]['rect'][1], 15)
        self.assertEqual(sum(shape['rect'][3] for shape in shapes), 42)
        self.quit(editor)

    def test_converts_from_the_context_menu_and_the_keys_come_back(self):
        editor = self.edit([BODY])
        editor.keys('ctrl+a')
        for ending, shape in [(['Escape'], 'rect'), (['Down', 'Down', 'Return'], 'circle')]:
            editor.keys('Menu')
            editor.expect_menu('Convert')
            editor.screenshot()  # waits for the menu to be painted
            editor.keys(*['Down'] * 5, 'Return')
            editor.screenshot()
            editor.keys(*ending)
            self.assertIn(shape, self.saved_shapes(editor)[0])
        self.quit(editor)

    def test_moves_resizes_nudges_duplicates_and_deletes(self):
        editor = self.edit([BODY])
        at = editor.calibrate()
        editor.drag(at(30, 30), at(33, 28))
        editor.drag(at(43, 58), at(45, 50))
        editor.keys('Left', 'shift+Down', 'ctrl+d')
        self.assertEqual([shape['rect'] for shape in self.saved_shapes(editor)],
                         [[22, 18, 22, 42], [24, 20, 22, 42]])
        editor.drag(at(10, 12), at(23, 19))  # a band that reaches the first alone
        editor.keys('Delete')
        editor.drag(at(32, 63), at(12, 20))
        frame = self.saved(editor)['frames'][0]
        self.assertEqual(frame['shapes'], [{'part': 'body', 'rect': [24, 20, 22, 42]}])
        self.assertEqual(frame['origin'], [12, 20])
        self.quit(editor)

    def test_takes_typed_names_kinds_and_numbers(self):
        editor = self.edit([BODY])
        editor.click(editor.find('body', 'list item'))
        editor.expect_field('Width', 20)
        editor.keys('F2')
        editor.type('crack-fist.1\n')  # every one of these is also a key of the window
        editor.fill('Kind', 'Hit\n')
        editor.fill('Width', '7,5\t')
        editor.type('wide\n')
        editor.read('“wide” is not a number')
        editor.fill('Width', '-3\n')
        editor.read('That shape is not possible: .*above zero.*')
        editor.fill('Left', '4')  # saving takes what is still being typed
        document = self.saved(editor)
        self.assertEqual(document['parts'], [{'name': 'crack-fist.1', 'kind': 'hit'}])
        self.assertEqual(document['frames'][0]['shapes'],
                         [{'part': 'crack-fist.1', 'rect': [4, 10, 7.5, 50]}])
        self.quit(editor)

    def test_fits_cuts_drags_a_cut_and_merges(self):
        editor = self.edit()
        at = editor.calibrate()
        editor.keys('f')
        frame = self.saved(editor)['frames'][0]
        x, y, w, h = frame['bounds']
        self.assertEqual(frame['shapes'], [{'part': 'body', 'rect': [x, y, w, h]}])
        editor.keys('k')
        editor.drag(at(x - 1, 25), at(x + w, 25))
        editor.keys('v')
        editor.drag(at(x + 6, 25), at(x + 6, 29))
        self.assertEqual(self.saved_shapes(editor),
                         [{'part': 'head', 'rect': [x, y, w, 29 - y]},
                          {'part': 'body', 'rect': [x, 29, w, y + h - 29]}])
        editor.keys('m', 'minus', 'minus', 'plus')
        self.assertEqual(self.saved_shapes(editor),
                         [{'part': 'body', 'rect': [x + 1, y + 1, w - 2, h - 2]}])
        self.quit(editor)

    def test_shrinks_by_percent_with_a_pinned_side(self):
        editor = self.edit([BODY])
        before = editor.read(r'body is (\d+) px short of body')[1]
        editor.keys('g')
        editor.find('Shrink By')
        editor.type('3')
        editor.read(f'body is {int(before) + 6} px short of body')  # the preview is live
        editor.keys('Escape')
        self.assertEqual(self.saved_shapes(editor), [BODY])
        editor.keys('g')
        editor.find('Shrink By')
        editor.type('20')
        editor.click('Percent')
        editor.click('Pin Bottom')
        editor.click(editor.find('Apply', 'push button'))
        self.assertEqual(self.saved_shapes(editor), [{'part': 'body', 'rect': [22, 15, 16, 45]}])
        self.quit(editor)

    def test_keys_in_mid_drag_are_safe(self):
        editor = self.edit([BODY])
        at = editor.calibrate()
        for keys, expected in [(['Escape'], [BODY]), (['ctrl+z'], [BODY]),
                               (['period', 'comma'], [BODY]), (['Delete'], [])]:
            editor.hold(at(30, 30), at(36, 34))
            editor.expect_field('Left', 26)
            editor.keys(*keys)
            editor.move(at(38, 36))
            editor.drop()
            frames = self.saved(editor)['frames']
            self.assertEqual([frame['shapes'] for frame in frames], [expected, []], keys)
        editor.keys('ctrl+z')
        self.assertEqual(self.saved_shapes(editor), [BODY])
        self.quit(editor)

    def test_a_held_key_is_one_undo_step(self):
        editor = self.edit([BODY])
        editor.keys('ctrl+a', 'Up')
        editor.expect_field('Top', 9)
        xdotool('keydown', 'Right')
        field = editor.find('Left', 'text').queryText()
        until(lambda: int(field.getText(0, field.characterCount) or 0) > 23, 'the key to repeat')
        xdotool('keyup', 'Right')
        editor.keys('ctrl+z')
        self.assertEqual(self.saved_shapes(editor), [{'part': 'body', 'rect': [20, 9, 20, 50]}])
        self.quit(editor)

    def test_zooms_at_the_pointer_pans_and_fits(self):
        editor = self.edit()
        at = editor.calibrate()
        fitted = editor.read(r'\d+%')[0]
        point = at(45.5, 20.5)
        editor.move(point)
        xdotool('keydown', 'ctrl', 'click', 4, 'click', 4, 'keyup', 'ctrl')
        editor.read(rf'(?!{fitted})\d+%')
        self.assertEqual(editor.pixel_under(point), (45, 20))

        zoom = int(editor.read(r'(\d+)%')[1]) // 100
        editor.drag(point, (point[0] - 3 * zoom, point[1]), button=2)
        self.assertEqual(editor.pixel_under(point), (48, 20))
        xdotool('keydown', 'space')
        editor.drag(point, (point[0], point[1] + 2 * zoom))
        xdotool('keyup', 'space')
        self.assertEqual(editor.pixel_under(point), (48, 18))

        editor.keys('ctrl+0')
        editor.read(fitted)
        self.assertEqual(editor.pixel_under(point), (45, 20))
        self.quit(editor)

    def test_the_canvas_can_grow_under_the_pointer(self):
        editor = self.edit()
        x, y, _, _ = editor.box('Stage')
        editor.move((x - 1, y + 40))  # on the divider
        editor.keys('alt+1')
        until(lambda: editor.box('Canvas')[2] > x, 'the canvas to take the room')
        editor.keys('alt+3', 'alt+2')
        self.quit(editor)

    def test_the_overlay_tints_solid_pixels_alone(self):
        editor = self.edit()
        at = editor.calibrate()
        solid, clear = (editor.on_screen(at(*pixel)) for pixel in [(32.5, 32.5), (55.5, 55.5)])
        before = editor.screenshot()
        editor.keys('o')
        until(lambda: editor.screenshot().getpixel(solid) != before.getpixel(solid), 'the overlay')
        self.assertEqual(editor.screenshot().getpixel(clear), before.getpixel(clear))
        self.quit(editor)

    def test_the_timeline_chooses_the_frame_and_undo_returns(self):
        editor = self.edit([BODY])
        editor.click(editor.column(1))
        editor.read('2 of 2')
        editor.keys('f', 'comma')
        editor.read('1 of 2')
        self.assertEqual(len(self.saved(editor)['frames'][1]['shapes']), 1)
        editor.keys('ctrl+z')
        editor.read('2 of 2')
        self.assertEqual(self.saved(editor)['frames'][1]['shapes'], [])
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
