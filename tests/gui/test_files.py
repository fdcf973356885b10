"""Opening, saving and closing: nothing is lost, and a bad file is named with its cause."""
import contextlib
import os
import subprocess
import time
import unittest

from driver import BUILD, PATIENCE, WindowTest, to_screen, until, xdotool

BODY = {'part': 'body', 'rect': [20, 10, 20, 50]}


class Files(WindowTest):
    def test_closing_with_unsaved_work_asks(self):
        editor = self.edit([BODY])
        editor.keys('minus', 'ctrl+q')
        editor.enter('^Save Changes').keys('Escape')
        editor.enter('^work •').keys('ctrl+w')
        editor.enter('^Save Changes').keys('alt+d')
        editor.enter('^Hitloom$')
        self.assertEqual(self.load('work.hitloom.json')['frames'][0]['shapes'], [BODY])
        self.quit(editor)

        editor = self.edit([BODY])
        editor.keys('minus')
        editor.click('Close')
        editor.enter('^Save Changes').keys('Return')
        self.assertEqual(editor.process.wait(PATIENCE), 0)
        self.assertEqual(self.load('work.hitloom.json')['frames'][0]['shapes'],
                         [{'part': 'body', 'rect': [21, 11, 18, 48]}])

    def test_a_failed_save_says_why_and_keeps_the_work(self):
        editor = self.edit([BODY])
        os.remove(self.path('work.hitloom.json'))
        os.mkdir(self.path('work.hitloom.json'))
        editor.keys('minus', 'ctrl+q')
        editor.enter('^Save Changes').keys('Return')
        editor.enter('^Cannot Save').read('Cannot write “.*work.hitloom.json”: it is a folder')
        editor.keys('Escape')
        os.rmdir(self.path('work.hitloom.json'))
        editor.enter('^work •').keys('ctrl+s')
        editor.enter('^work – ')
        self.assertEqual(self.load('work.hitloom.json')['frames'][0]['shapes'][0]['rect'][0], 21)
        self.quit(editor)

    def test_a_bad_file_is_named_with_its_cause(self):
        with open(self.path('fighter.png'), 'rb') as whole, open(self.path('cut.png'), 'wb') as cut:
            cut.write(whole.read(900))
        with open(self.write('huge.hitloom.json', '{"hitloom": 1,' + ' ' * 5000), 'ab') as huge:
            huge.truncate(65 << 20)
        self.write('<b>typo.hitloom.json', '{"hitloom": 1,\n "frames": [{"name": "a"} {}]}')
        for name, cause in [('absent.png', '”: No such file.*'), ('cut.png', '.*truncated.*'),
                            ('huge.hitloom.json', '.*limit of 64 MB'),
                            ('<b>typo.hitloom.json', ':2:26: expected a comma.*')]:
            editor = self.start(self.path(name))
            editor.enter('^Cannot Open').read(f'.*{name}{cause}')
            editor.keys('Return')
            self.quit(editor.enter('^Hitloom$'))

    def test_missing_art_leaves_the_boxes_editable(self):
        os.remove(self.path('ring.png'))
        before = self.load('ring.hitloom.json')['frames'][0]
        editor = self.start(self.path('ring.hitloom.json')).enter('^ring ')
        editor.read('.*ring.png”: No such file.*')
        editor.keys('bracketright', 'Delete')
        after = self.saved(editor, 'ring.hitloom.json')['frames'][0]
        self.assertEqual(after, dict(before, shapes=before['shapes'][1:]))
        self.quit(editor)

    def test_missing_art_can_be_located(self):
        os.mkdir(self.path('art'))
        os.rename(self.path('ring.png'), self.path('art/hoop.png'))
        before = self.load('ring.hitloom.json')
        editor = self.start(self.path('ring.hitloom.json'), leaks=False).enter('^ring ')
        editor.click('Locate the Art…')
        editor.choose_file('^Locate', self.path('art/hoop.png'), saving=False)
        after = self.saved(editor.enter('^ring •'), 'ring.hitloom.json')
        self.assertEqual(after['images'], [{'file': 'art/hoop.png'}])
        self.assertEqual(after['frames'], before['frames'])
        self.quit(editor)

    def test_warns_before_dropping_comments(self):
        text = '{"hitloom": 1, // mine\n "x-note": "kept", "frames": [{"name": "a"}]}'
        editor = self.start(self.write('work.hitloom.json', text)).enter('^work ')
        editor.keys('ctrl+s')
        editor.enter('^Drop the Comments').keys('Escape')
        with open(self.path('work.hitloom.json')) as file:
            self.assertEqual(file.read(), text)
        editor.enter('^work ').keys('ctrl+s')
        editor.enter('^Drop the Comments').keys('Return')
        self.assertEqual(self.saved(editor.enter('^work '))['x-note'], 'kept')
        self.quit(editor)

    def test_starts_blank(self):
        editor = self.start(leaks=False).enter('^Hitloom$')
        editor.click('Start Blank')
        editor.enter('^Blank').type('40\t24\n')
        at = editor.enter('^Untitled').calibrate()
        editor.find('pixels: needs art')
        editor.keys('r')
        editor.drag(at(4, 6), at(30, 20))
        editor.keys('ctrl+s')
        editor.choose_file('^Save', self.path('blank.hitloom.json'), saving=True)
        editor.enter('^blank ')
        self.assertEqual(self.load('blank.hitloom.json')['frames'],
                         [{'name': 'frame_0', 'size': [40, 24], 'origin': [20, 24],
                           'shapes': [{'part': 'body', 'rect': [4, 6, 26, 14]}]}])
        self.quit(editor)

    def test_the_grid_can_be_changed_or_cancelled(self):
        editor = self.start(self.path('fighter.png')).enter('^Slice')
        editor.read('24 frames')
        editor.fill('Cell width', 1000, 'spin button')
        editor.read('No whole cell holds any art')
        editor.fill('Cell width', 128, 'spin button')
        editor.read('12 frames')
        editor.keys('Return')
        editor.enter('^fighter ').read('in 128 × 64 px')
        self.quit(editor)

        editor = self.start(self.path('ring.png')).enter('^Slice')
        editor.read('1 frame')
        editor.keys('Escape')
        self.quit(editor.enter('^Hitloom$'))

    @contextlib.contextmanager
    def drop_file(self, editor, name, target):
        source = subprocess.Popen([os.path.join(BUILD, 'tests/gui/drag-source'), self.path(name)])
        try:
            window = until(lambda: xdotool('search', '--onlyvisible', '--name', '^Drag Source$'),
                           'the window to drag from')
            xdotool('windowmove', '--sync', window, *to_screen((1100, 400)))
            time.sleep(0.5)  # for its first layout
            xdotool('mousemove', '--window', window, 40, 40, 'mousedown', 1)
            for step in range(8):  # the two programs talk to each other on the way
                xdotool('mousemove_relative', '--', *to_screen((-15, 0)))
                time.sleep(0.1)
            for step in range(8):
                editor.move((target[0] + step, target[1]))
                time.sleep(0.1)
            editor.drop()
            yield
        finally:
            source.terminate()
            source.wait()

    def test_opens_a_dropped_file_and_casts_one_dropped_on_the_stage(self):
        editor = self.start(leaks=False).enter('^Hitloom$')
        with self.drop_file(editor, 'ring.hitloom.json', (300, 100)):
            until(lambda: editor.title().startswith('ring '), 'the file to open')
        editor.enter('^ring ')
        with self.drop_file(editor, 'dot.png', editor.centre('Stage')):
            editor.read(r'ring is [\d.]+ px short of body')
        self.quit(editor.enter('^ring '))

    def test_a_second_file_gets_a_window_of_its_own(self):
        editor = self.edit([BODY])
        editor.keys('minus')
        subprocess.run([os.path.join(BUILD, 'src/cli/hitloom'), 'edit',
                        self.path('crate.hitloom.json')], check=True, timeout=PATIENCE)
        editor.enter('^crate ').keys('ctrl+w')
        editor.enter('^Hitloom$').keys('ctrl+w')
        self.assertEqual(self.saved_shapes(editor.enter('^work •'))[0]['rect'][0], 21)
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
