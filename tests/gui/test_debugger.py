"""Scenes and traces: replaying them, being told why, and keeping a moment as a test."""
import json
import os
import subprocess
import unittest

from driver import BUILD, PATIENCE, WindowTest, until

HITLOOM = os.path.join(BUILD, 'src/cli/hitloom')
RUNNER = os.path.join(BUILD, 'data/examples/runner/runner')
BOX = {'hitloom': 1, 'frames': [{'name': 'box', 'size': [16, 16],
                                 'shapes': [{'part': 'body', 'rect': [0, 0, 16, 16]}]}]}


class Debugger(WindowTest):
    def scene_passes(self, name):
        result = subprocess.run([HITLOOM, 'test', self.path(name)], capture_output=True)
        return result.returncode == 0

    def open_scene(self, **keys):
        """`hero` overlaps `wall` from tick 13 to tick 27."""
        self.write('box.hitloom.json', BOX)
        self.write('wall.hitloom.json', BOX)
        actors = [{'name': 'hero', 'file': 'box.hitloom.json', 'at': [0, 16], 'velocity': [2, 0]},
                  {'name': 'wall', 'file': 'wall.hitloom.json', 'at': [40, 16]}]
        path = self.write('a.scene.json',
                          {'hitloom_scene': 1, 'ticks': 40, 'actors': actors, **keys})
        editor = self.start(path, leaks='chooser' not in self.id()).enter('^box ')
        editor.read(r'Tick 0 of \d+')
        return editor

    @unittest.skipUnless(os.path.exists(RUNNER), 'the example game needs SDL2')
    def test_a_fatal_hit_in_the_game_becomes_a_passing_scene(self):
        subprocess.run([RUNNER, self.folder, '--headless', '--trace', self.path('run.trace.jsonl')],
                       check=True, capture_output=True, timeout=PATIENCE)
        with open(self.path('run.trace.jsonl')) as file:
            last = json.loads(file.readlines()[-1])['tick']
        with open(self.path('runner.hitloom.json')) as file:
            original = file.read()
        editor = self.start(self.path('run.trace.jsonl'), leaks=False).enter('^runner ')
        editor.read(f'Tick 0 of {last}')
        editor.keys('Page_Down')
        editor.read(f'Tick {last} of {last}')
        editor.read('HIT: legs → .*')
        editor.keys('minus', 'minus', 'minus')
        editor.read('MISS: .* px short of .*')
        editor.read(r'0 contacts; by your edits, 0 new and \d gone; the game differs once')
        editor.find(f'Tick {last}: runner.legs → .*, gone')
        editor.keys('ctrl+t')
        editor.choose_file('^Save as Test', self.path('fair'), saving=True)
        editor.enter('^Save the Boxes Too').keys('Return')
        editor.enter('^runner – ')
        self.assertEqual([each['hit'] for each in self.load('fair.scene.json')['expect']], [False])
        self.assertTrue(self.scene_passes('fair.scene.json'))
        self.quit(editor)
        self.write('runner.hitloom.json', original)
        self.assertFalse(self.scene_passes('fair.scene.json'))

    def test_steps_scrubs_and_pauses_on_a_hit(self):
        editor = self.open_scene()
        editor.click('Tick 28: hero.body → wall.body, ends')
        editor.read('Tick 28 of 40')
        editor.read('MISS: .*only touch, and touching is off')
        editor.keys('comma')
        editor.read('HIT: body → body, 2 px deep')
        x, y, width, _ = editor.box('Ticks')
        editor.drag((x + width // 2, y + 10), (x + 20, y + 10))
        editor.read('Tick 0 of 40')
        editor.click('Pause On')
        editor.find('Pause on body \\+ body')
        editor.keys('End', 'Return')
        editor.click(editor.find('Play or Pause', 'push button'))
        editor.read('Tick 13 of 40')
        editor.keys('Return')
        editor.read('Tick 40 of 40')
        self.quit(editor)

    def test_an_edit_is_judged_at_once_and_undone_in_order(self):
        editor = self.open_scene()
        editor.keys('Down', 'shift+Down', *['Down'] * 4)  # 15 px, so that 1 px overlaps
        editor.find('Tick 13: hero.body → wall.body, begins')
        editor.read('in the scene “a” •')
        editor.keys('minus')
        editor.read('0 contacts; by your edits, 0 new and 1 gone')
        editor.keys('ctrl+z')
        editor.read('1 contact')
        editor.keys('ctrl+z', 'ctrl+t')
        editor.read('in the scene “a”')
        scene = self.load('a.scene.json')
        self.assertEqual(scene['actors'][0]['at'], [0, 30])
        self.assertEqual([(each['tick'], each['hit']) for each in scene['expect']], [(0, False)])
        self.assertTrue(self.scene_passes('a.scene.json'))
        editor.keys('Left', 'ctrl+q')
        editor.enter('^Save Changes').keys('Return')
        self.assertEqual(editor.process.wait(PATIENCE), 0)
        self.assertEqual(self.load('a.scene.json')['actors'][0]['at'], [-1, 30])

    def test_edits_another_actors_boxes(self):
        editor = self.open_scene()
        editor.keys('Page_Down', 'minus')
        editor.click('Actor A')
        editor.keys('End', 'Return')
        editor.enter('^box •').click('Scene Menu')
        editor.find('Edit Actor A’s Boxes')
        editor.keys('Escape')
        x, y, _, _ = editor.box('Stage')
        editor.click((x + 10, y + 10))  # the closing menu would take the key
        editor.keys('e')
        editor.enter('^Save Changes').keys('Return')
        editor.enter('^wall ').keys('minus')
        editor.find('Tick 14: hero.body → wall.body, begins')
        self.assertEqual(self.saved(editor, 'wall.hitloom.json')['frames'][0]['shapes'],
                         self.load('box.hitloom.json')['frames'][0]['shapes'])
        self.quit(editor)

    def test_builds_a_scene_paints_a_floor_and_drives_on_it(self):
        editor = self.start(self.path('runner.hitloom.json'), leaks=False).enter('^runner ')
        editor.keys('ctrl+shift+n')
        editor.read('Tick 0 of 120')
        editor.keys('b', 'ctrl+minus', 'ctrl+minus')
        x, y, width, height = editor.box('Stage')
        editor.drag((x + width * 0.3, y + height * 0.85), (x + width * 0.95, y + height * 0.85))
        editor.keys('b')
        editor.click('Actor Settings')
        editor.find('Falls')
        editor.keys(*['shift+Tab'] * 3, 'space', 'Escape')
        editor.find(r'Tick \d+: runner.* → tiles, begins')
        editor.click((x + 30, y + 10))
        editor.keys('d')
        editor.read(r'Tick [1-9]\d+ of \d+')
        editor.keys('Home', 'ctrl+s')
        editor.choose_file('^Save Scene', self.path('mine'), saving=True)
        editor.enter('^runner ').read('in the scene “mine”')
        scene = self.load('mine.scene.json')
        self.assertEqual(scene['actors'][0]['response'], 'slide')
        self.assertEqual(len(scene['actors'][0]['input']), 2)
        self.assertGreater(scene['gravity'], 0)
        self.assertRegex(scene['tiles']['rows'][-1], r'^\.*#{4,}$')
        self.quit(editor)

    def test_follows_a_growing_trace(self):
        self.write('box.hitloom.json', BOX)

        def line(tick):
            actors = [{'name': 'a', 'file': 'box.hitloom.json', 'at': [tick * 10, 0]},
                      {'name': 'b', 'file': 'box.hitloom.json', 'at': [40, 0]}]
            verdicts = [{'a': 'a', 'b': 'b', 'hit': tick == 4}]
            return json.dumps({'tick': tick, 'actors': actors, 'verdicts': verdicts}) + '\n'

        with open(self.path('live.jsonl'), 'w') as file:
            print('{"hitloom_trace": 1}\n', line(0), line(1), line(2)[:30], sep='', end='',
                  file=file, flush=True)
            editor = self.start(file.name).enter('^box ')
            editor.read('Tick 0 of 1')
            editor.keys('End')
            editor.read('Tick 1 of 1')
            print(line(2)[30:], line(3), line(4), sep='', end='', file=file, flush=True)
            editor.read('Tick 4 of 4')
        editor.click('Tick 3: a → b, game said miss')
        until(lambda: editor.find('Stage').description.startswith('HIT, '), 'the verdict')
        editor.keys('ctrl+shift+w')
        editor.find('Face Off')
        self.assertNotIn('Dismiss', editor.names())
        self.quit(editor)

    def test_every_sample_scene_opens_from_the_welcome_page(self):
        editor = self.start().enter('^Hitloom$')
        for name in ['Playground', 'Tunnelling', 'Graze', 'Ring and Tile', 'Touching',
                     'Trailing Hit', 'Flipped', 'Into a Wall']:
            editor.click(editor.find(name, 'push button'))
            editor.read('(HIT|MISS): .*')
            editor.keys('End', 'ctrl+w')
            editor.enter('^Hitloom$')
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
