"""Work on many frames at once, and boxes that follow the art."""
import contextlib
import os
import signal
import subprocess
import sys
import time
import unittest
from unittest import mock

import desktop
import driver
from driver import BUILD, WindowTest, until, xdotool
from PIL import Image

sys.path.append(os.path.join(os.path.dirname(__file__), '../formats/aseprite'))
from aseprite_writer import Sprite  # noqa: E402

NAME = 'run.hitloom.json'
BODY = {'part': 'body', 'rect': [20, 10, 20, 50]}


class Animation(WindowTest):
    def write_strip(self, cells):
        """Saves those of the runner's 48 px cells as one row, as a paint program would."""
        sheet = Image.open(self.path('runner.png')).convert('RGBA')
        strip = Image.new('RGBA', (48 * len(cells), 48))
        for place, cell in enumerate(cells):
            x, y = 48 * (cell % 8), 48 * (cell // 8)
            strip.paste(sheet.crop((x, y, x + 48, y + 48)), (48 * place, 0))
        strip.save(self.path('new.png'))
        os.replace(self.path('new.png'), self.path('run.png'))

    def open_run(self):
        self.write_strip(range(8))
        subprocess.run([os.path.join(BUILD, 'src/cli/hitloom'), 'new', self.path('run.png'), '-o',
                        self.path(NAME)], check=True, capture_output=True)
        return self.start(self.path(NAME)).enter('^run ')

    def saved_frames(self, editor):
        return self.saved(editor, NAME)['frames']

    @contextlib.contextmanager
    def at_most(self, limit):
        """Counts the keys, clicks and drags that reach the window."""
        with mock.patch.object(driver, 'xdotool', wraps=xdotool) as sent:
            yield
        count = 0
        for verb, *words in (call.args for call in sent.call_args_list):
            if verb == 'type':
                count += len(words[-1])
            elif verb in ('key', 'click', 'mousedown'):
                count += len(words)
        self.assertIn(count, range(1, limit + 1))

    def open_combo(self):
        """Lists an attack that hits twice, and starts and ends on a frame of the idle animation."""
        document = self.load('fighter.hitloom.json')
        document['animations'].insert(0, {'name': 'combo', 'steps': [
            {'frame': frame, 'ticks': ticks} for frame, ticks in
            [('idle_0', 3), ('punch_2', 2), ('punch_4', 5), ('kick_2', 4), ('idle_0', 6)]]})
        document['parts'] += [{'name': f'spare{number}'} for number in range(20)]
        document['frames'][0]['shapes'].append({'part': 'spare19', 'rect': [1, 2, 37, 4]})
        editor = self.start(self.write(NAME, document)).enter('^run ')
        editor.click('Animation')
        editor.find('combo')
        editor.keys('Down', 'Return')
        editor.read('1 of 4')
        return editor

    def saved_steps(self, editor):
        return [step['frame'] for step in self.saved(editor, NAME)['animations'][0]['steps']]

    def test_two_keys_box_every_frame_and_two_more_shrink_them(self):
        editor = self.open_run()
        with self.at_most(5):
            editor.keys('4', 'shift+k')
        editor.read('Split: 8 frames')
        boxed = self.saved_frames(editor)
        self.assertEqual(len(boxed), 8)
        with self.at_most(3):
            editor.keys('minus', 'minus')
        for before, after in zip(boxed, self.saved_frames(editor), strict=True):
            _, y, _, h = before['bounds']
            self.assertEqual([shape['part'] for shape in after['shapes']], ['head', 'body', 'legs'])
            edge = y + 2
            for old, shape in zip(before['shapes'], after['shapes']):
                x, _, w, _ = old['rect']
                self.assertEqual(shape['rect'][:3], [x + 2, edge, w - 4])
                edge += shape['rect'][3]
            self.assertEqual(edge, y + h - 2)
        editor.keys('ctrl+z', 'ctrl+z')
        self.assertEqual(self.saved_frames(editor), boxed)
        self.quit(editor)

    def test_boxes_stay_on_their_poses_when_a_frame_is_inserted(self):
        editor = self.open_run()
        editor.keys('4', 'shift+k')
        before = self.saved_frames(editor)
        self.write_strip([0, 1, 2, 9, 3, 4, 5, 6, 7])
        editor.read('The boxes followed the art: .*')
        editor.read('1 of 9')
        after = self.saved_frames(editor)
        self.assertEqual(after.pop(3)['shapes'], [])
        for place, (old, new) in enumerate(zip(before, after, strict=True)):
            self.assertEqual(new, dict(old, region=[48 * (place + (place >= 3)), 0, 48, 48]))
        self.quit(editor)

        self.write_strip([7, 6, 5, 4, 3, 9, 2, 1, 0])  # while the file is closed
        editor = self.start(self.path(NAME)).enter('^run ')
        editor.read('The boxes followed the art: .*')
        self.assertEqual(self.saved_frames(editor)[0]['shapes'], before[7]['shapes'])
        self.quit(editor)

    @contextlib.contextmanager
    def stopped_in_mid_save(self, editor):
        folder = self.path('.')
        editor.catch_up()
        before, deadline = os.stat(folder).st_mtime_ns, time.monotonic() + driver.PATIENCE
        with subprocess.Popen(['xdotool', 'key', 'ctrl+s']):
            while os.stat(folder).st_mtime_ns == before:  # until() would look too seldom
                self.assertLess(time.monotonic(), deadline)
            editor.process.send_signal(signal.SIGSTOP)
        yield
        editor.process.send_signal(signal.SIGCONT)

    def test_art_that_changes_during_a_save_is_followed(self):
        editor = self.open_run()
        editor.keys('4', 'shift+k')
        for count in range(9, 13):  # since the moment can be missed
            with self.stopped_in_mid_save(editor):
                self.write_strip(range(count))
            editor.read(f'1 of {count}')
        self.assertEqual(len(self.saved_frames(editor)), 12)
        self.quit(editor)

    def write_aseprite(self, cells, hit):
        sheet = Image.open(self.path('runner.png')).convert('RGBA')
        art = Sprite(48, 48)
        layer = art.layer('Body')
        for cell in cells:
            art.frame().pixels(layer, [[sheet.getpixel((48 * cell + x, y)) for x in range(48)]
                                       for y in range(48)])
        art.slice('hit', {0: hit})
        art.save(self.path('run.aseprite'))

    def test_saving_in_aseprite_updates_the_editor_and_keeps_an_edited_box(self):
        self.write_aseprite([0, 2], hit=(10, 10, 20, 20))
        subprocess.run([os.path.join(BUILD, 'src/cli/hitloom'), 'new', self.path('run.aseprite'),
                        '-o', self.path(NAME)], check=True, capture_output=True)
        editor = self.start(self.path(NAME)).enter('^run ')
        editor.keys('ctrl+a', 'Right')
        editor.read('1 of 2')
        editor.expect_field('Left', '11')
        self.write_aseprite([4, 0, 2], hit=(5, 6, 7, 8))
        editor.read('The boxes followed the art: .*1 new frame, 1 frame took the source’s boxes.*')
        self.assertEqual([frame['shapes'][0]['rect'] for frame in self.saved_frames(editor)],
                         [[5, 6, 7, 8], [11, 10, 20, 20], [5, 6, 7, 8]])
        packed = Image.open(self.path('run.hitloom.png'))
        x, y, w, h = self.load(NAME)['frames'][0]['region']
        drawn = Image.open(self.path('runner.png')).convert('RGBA').crop((192, 0, 240, 48))
        self.assertEqual(packed.crop((x, y, x + w, y + h)).tobytes('raw', 'A'),
                         drawn.tobytes('raw', 'A'))
        self.quit(editor)

    def test_a_drawn_box_goes_to_the_selected_frames_alone(self):
        editor = self.open_run()
        at = editor.calibrate()
        editor.drag(editor.column(2), editor.column(4))
        editor.read('3 Frames')
        editor.keys('r')
        editor.drag(at(10, 10), at(30, 40))
        editor.keys('v')
        editor.drag(at(20, 20), at(23, 20))
        box = [{'part': 'body', 'rect': [13, 10, 20, 30]}]
        self.assertEqual([frame['shapes'] for frame in self.saved_frames(editor)],
                         [[], [], box, box, box, [], [], []])
        editor.click(editor.column(3))
        editor.read('This Frame')
        editor.keys('ctrl+c', 'Delete', 'period', 'period', 'period', 'ctrl+v')
        editor.find('Width', 'text')
        self.assertEqual([frame['shapes'] for frame in self.saved_frames(editor)],
                         [[], [], box, [], box, [], box, []])
        self.quit(editor)

    def test_makes_times_and_plays_an_animation(self):
        editor = self.open_run()
        editor.keys('period', 'greater', 'greater', 'n')
        editor.read('3 of 3')
        editor.fill('Duration', '30 ticks\n')
        editor.click('Animation Settings')
        editor.find('Animation Name')
        editor.type('dash\t ')  # the name, and then Loop off
        editor.keys('Escape')
        self.assertEqual(self.saved(editor, NAME)['animations'], [
            {'name': 'dash', 'loop': False, 'steps': [{'frame': 'run_1', 'ms': 100},
                                                      {'frame': 'run_2', 'ms': 100},
                                                      {'frame': 'run_3', 'ticks': 30}]}])
        editor.click(editor.column(0))
        editor.read('1 of 3')
        editor.keys('F3', 'Return')
        editor.read('3 of 3')
        editor.keys(*['ctrl+z'] * 4)
        editor.read('4 of 8')
        self.assertNotIn('animations', self.saved(editor, NAME))
        self.quit(editor)

    def test_every_part_has_a_row_that_selects_it(self):
        editor = self.open_combo()
        editor.read(r'Startup 1\s\(3\sticks\), active 2\s\(6\sticks\), gap 1\s\(5\sticks\), .*')
        _, top, _, height = editor.box('Frames')
        self.assertLess(top + height, desktop.HEIGHT)
        editor.click((editor.column(1)[0], top + 120))  # the first row
        editor.read('2 of 4')
        editor.expect_field('Part', 'head')
        xdotool('click', '--repeat', 15, '--delay', 10, 5)  # the wheel, down to the last
        editor.click((editor.column(0)[0], top + height - 6))
        editor.expect_field('Width', 37)
        self.quit(editor)

    def test_steps_are_edited_from_the_menu_and_by_keys(self):
        editor = self.open_combo()
        editor.click(editor.column(2), 3)
        editor.read('3 of 4')
        editor.keys('Down', 'Return')  # Move Earlier
        editor.read('2 of 4')
        self.assertEqual(self.saved_steps(editor),
                         ['idle_0', 'punch_4', 'punch_2', 'kick_2', 'idle_0'])
        editor.click(editor.column(3), 3)
        editor.read('4 of 4')
        editor.keys('Return', 'Down', 'Return')  # Add to Animation, and the first of them
        editor.read('Added 1 frame to combo')
        editor.click(editor.column(1))
        editor.click('Animation Settings')
        editor.find('Animation Name')
        editor.keys(*['Tab'] * 7, 'space')  # Remove from Animation
        editor.read('2 of 3')
        editor.keys('Escape')
        self.assertEqual(self.saved_steps(editor),
                         ['idle_0', 'punch_2', 'kick_2', 'idle_0', 'kick_2'])
        self.quit(editor)

    def test_a_unique_frame_keeps_its_own_shapes_when_the_art_moves(self):
        editor = self.open_combo()
        editor.read('Shared by combo, idle')
        editor.click(editor.find('Make Unique', 'label'))
        editor.read('Shared by 2 steps')
        editor.keys('minus')
        before = {frame['name']: frame for frame in self.saved_frames(editor)}
        self.assertNotEqual(before['idle_0_combo']['shapes'], before['idle_0']['shapes'])
        self.quit(editor)

        art = Image.open(self.path('fighter.png')).convert('RGBA')
        moved = Image.new('RGBA', (art.width, art.height + 64))
        moved.paste(art, (0, 64))
        moved.save(self.path('fighter.png'))
        subprocess.run([os.path.join(BUILD, 'src/cli/hitloom'), 'sync', self.path(NAME)],
                       check=True, capture_output=True)
        after = {frame['name']: frame for frame in self.load(NAME)['frames']}
        self.assertEqual(after.keys(), before.keys())
        for name in 'idle_0', 'idle_0_combo':
            self.assertEqual(after[name], dict(before[name], region=[0, 64, 64, 64]))

    def test_a_file_changed_by_hand_reloads_or_asks(self):
        editor = self.edit([BODY])
        document = self.load('work.hitloom.json')
        document['frames'][0]['shapes'][0]['part'] = 'torso'
        self.write('work.hitloom.json', document)
        editor.find('torso', 'list item')
        self.write('work.hitloom.json', '{"hitloom": 1, "fra')
        editor.read('The file changed, and cannot be loaded.*cut short')
        editor.keys('minus')
        until(lambda: '•' in editor.title(), 'the edit')
        self.write('work.hitloom.json', document)
        editor.enter('^The File Has Changed').keys('Return')
        self.assertEqual(self.saved_shapes(editor.enter('^work •')),
                         [{'part': 'torso', 'rect': [21, 11, 18, 48]}])
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
