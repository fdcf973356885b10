"""Crashes, logouts, full disks and other programs lose no work; names stay plain text."""
import glob
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import time
import unittest

from driver import BUILD, PATIENCE, WindowTest, until

BODY = {'part': 'body', 'rect': [20, 10, 20, 50]}
SHRUNK = {'part': 'body', 'rect': [21, 11, 18, 48]}


class Safety(WindowTest):
    def records(self):
        return glob.glob(self.path('state/hitloom/recovery/*/about.ini'))

    def text(self, name='work.hitloom.json'):
        with open(self.path(name)) as file:
            return file.read()

    def test_work_comes_back_after_a_kill_and_a_logout(self):
        editor = self.edit([BODY])
        files = set(os.listdir(self.folder))
        editor.keys('minus')
        until(self.records, 'the autosave')
        editor.stop()
        self.assertLessEqual(set(os.listdir(self.folder)) - files, {'state', 'config'})

        editor = self.start(self.path('work.hitloom.json')).enter('^work – ')
        editor.click(editor.find('Recover', 'push button'))
        editor.enter('^work •').keys('ctrl+shift+n')
        editor.read('in the scene.*')
        editor.keys('x')
        editor.read('in the scene.* •')
        editor.process.send_signal(signal.SIGTERM)
        self.assertEqual(editor.process.wait(PATIENCE), -signal.SIGTERM)
        self.assertEqual(len(self.records()), 2)

        theirs = self.text() + '\n'
        self.write('work.hitloom.json', theirs)
        shutil.copytree(self.path('state'), self.path('kept'))
        for newest in 'work.hitloom.json', 'work.scene.json':  # which is offered first
            shutil.copytree(self.path('kept'), self.path('state'), dirs_exist_ok=True)
            record, = glob.glob(self.path('state/hitloom/recovery/*/' + newest))
            os.utime(record, (time.time() + 60,) * 2)
            self.recover_both(theirs)

    def recover_both(self, theirs):
        editor = self.start().enter('^Hitloom$')
        editor.read('Unsaved changes to the scene “New scene” were kept.*')
        editor.click(editor.find('Recover', 'push button'))
        editor.enter('^work ').click(editor.find('Recover', 'push button'))
        editor.enter('^work •').read('in the scene “New scene” •')
        editor.keys('ctrl+s')
        editor.enter('^Replace the Changed File').keys('Escape')
        self.assertEqual(self.text(), theirs)
        editor.enter('^work •').keys('ctrl+q')
        editor.enter('^Save Changes').keys('alt+d')
        self.assertEqual(editor.process.wait(PATIENCE), 0)
        self.assertEqual(os.listdir(self.path('state/hitloom/recovery')), [])

    def test_a_file_that_cannot_be_read_or_written_stays_whole(self):
        editor = self.edit([BODY])
        editor.keys('minus')
        until(self.records, 'the autosave')
        newer = '{"hitloom": 99, "frames": []}'
        self.write('work.hitloom.json', newer)
        editor.read('The file changed, and cannot be loaded.*(99|newer).*')
        editor.keys('ctrl+s')
        editor.enter('^Cannot Save').read('Cannot write .*(99|newer).*')
        editor.keys('Escape')
        self.assertEqual(self.text(), newer)

        merging = '{"hitloom": 1,\n<<<<<<< ours\n"frames": []\n=======\n>>>>>>> theirs\n}'
        self.write('work.hitloom.json', merging)
        editor.enter('^work •').keys('ctrl+s')
        editor.enter('^Replace the Changed File').read('.*was not saved.*conflict.*')
        # A limit on size stands in for a full disk.
        usual = resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (50, usual[1]))
        editor.keys('alt+r')
        editor.enter('^Cannot Save').read('Cannot write .*: File too large')
        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, usual)
        editor.find('Save _?As…')
        editor.keys('Escape')
        self.assertEqual(self.text(), merging)
        self.assertEqual(self.saved_shapes(editor.enter('^work •')), [SHRUNK])
        until(lambda: not self.records(), 'the record to go')
        self.quit(editor)

    def test_the_command_reports_a_full_disk(self):
        before = self.text('ring.hitloom.json')
        done = subprocess.run(
            [os.path.join(BUILD, 'src/cli/hitloom'), 'shrink', '--by', '1', 'ring.hitloom.json'],
            cwd=self.folder, capture_output=True, text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)))
        self.assertEqual(done.returncode, 2)
        self.assertIn('“ring.hitloom.json”: File too large', done.stderr)
        self.assertEqual(self.text('ring.hitloom.json'), before)

    def test_names_are_plain_text(self):
        """Parsing any of these as markup would be a fatal warning."""
        file, frame, part, kind, animation, key, actor = (f'<b>&{n}_{n}' for n in 'dfpkaxr')
        self.write(file + '.hitloom.json', {
            'hitloom': 1, 'images': [{'file': 'ring.png'}], 'parts': [{'name': part, 'kind': kind}],
            'frames': [{'name': frame, 'shapes': [dict(BODY, part=part, properties={key: key})]}],
            'animations': [{'name': animation, 'steps': [{'frame': frame, 'ms': 50}]}]})
        scene = self.write(file + '.scene.json', json.dumps({
            'hitloom_scene': 1, 'ticks': 3, 'about': key,
            'actors': [{'name': actor + n, 'file': file + '.hitloom.json'} for n in '12']}))
        editor = self.start(scene).enter('^' + re.escape(file))
        editor.read(f'.*{actor}1.*')
        editor.keys('t', 'bracketright', 'minus')
        editor.enter(f'^{file} •')
        editor.keys('ctrl+1')
        for name in file, part, kind, key:
            editor.find(f'.*{name}.*')
        editor.click('Edit')  # brings back the timeline
        editor.click(editor.find('Animation'))
        editor.find(f'.*{animation}.*')
        editor.keys('Escape')
        editor.catch_up()
        editor.keys('ctrl+q')
        editor.enter('^Save Changes').read(f'“{file}” has changes.*')
        editor.keys('alt+d')
        self.assertEqual(editor.process.wait(PATIENCE), 0)


if __name__ == '__main__':
    unittest.main()
