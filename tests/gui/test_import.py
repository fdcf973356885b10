"""Other programs' files, opened in the window."""
import os
import subprocess
import sys
import unittest

from driver import BUILD, WindowTest
from PIL import Image

sys.path.append(os.path.join(os.path.dirname(__file__), '../formats/aseprite'))
from aseprite_writer import Sprite  # noqa: E402

RED = (220, 40, 40, 255)
MAP = '''<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="ground" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <image source="{image}" width="32" height="16"/></tileset>
 <layer name="walls" width="3" height="2"><data encoding="csv">0,0,2,1,1,1</data></layer>
</map>'''


class Import(WindowTest):
    def save_as(self, editor, title, name):
        editor.keys('ctrl+s')
        editor.choose_file(title, self.path(name), saving=True)
        return editor.enter('Hitloom$')

    def test_an_aseprite_layer_becomes_shapes_and_the_art_is_saved_beside_them(self):
        art = Sprite(16, 16)
        body, attack = art.layer('Body'), art.layer('Attack')
        frame = art.frame()
        frame.fill(body, (2, 2, 8, 14), RED)
        frame.fill(attack, (10, 4, 6, 3), RED)
        art.save(self.path('hero.aseprite'))
        with open(self.path('hero.aseprite'), 'rb') as file:
            source = file.read()
        editor = self.start(self.path('hero.aseprite'), leaks=False).enter('^hero ')
        editor.click('Choose a Layer')
        editor.expect_menu('Attack')
        editor.keys('Up', 'Return')
        editor.find('Attack', 'list item')
        self.save_as(editor, '^Save Hitbox', 'hero').read('hero.hitloom.json')
        saved = self.load('hero.hitloom.json')
        self.assertEqual(saved['frames'][0]['shapes'], [{'part': 'Attack', 'rect': [10, 4, 6, 3]}])
        self.assertEqual(saved['frames'][0]['bounds'], [2, 2, 8, 14])
        self.assertEqual(saved['images'][0]['file'], 'hero.hitloom.png')
        with open(self.path('hero.aseprite'), 'rb') as file:
            self.assertEqual(file.read(), source)
        self.quit(editor)

    def test_a_map_asks_for_its_lost_image_and_becomes_a_scene(self):
        os.mkdir(self.path('moved'))
        Image.new('RGBA', (32, 16), RED).save(self.path('moved/blocks.png'))
        path = self.write('level.tmx', MAP.format(image='C:\\art\\lost.png'))
        editor = self.start(path, leaks=False).enter('^A File Is Missing')
        editor.read('.*level.tmx.*lost.png.*')
        editor.keys('Return')
        editor.choose_file('^Locate', self.path('moved/blocks.png'), saving=False)
        editor.enter('^level ').read('in the scene “level”')
        editor.keys('f', 'shift+n')
        editor.read('(HIT|MISS)')
        editor.keys('ctrl+s')
        editor.choose_file('^Save Hitbox', self.path('ground'), saving=True)
        editor.choose_file('^Save Scene', self.path('level'), saving=True)
        editor.enter('^ground ').read('in the scene “level”')
        self.quit(editor)
        scene = self.load('level.scene.json')
        self.assertEqual(scene['tiles']['tileset'], 'ground.hitloom.json')
        self.assertEqual([row.split() for row in scene['tiles']['rows']],
                         [['.', '.', '2'], ['1', '1', '1']])
        self.assertEqual(scene['actors'][0]['file'], 'ground.hitloom.json')

    def test_pasted_img_literals_open_as_frames(self):
        text = 'let hero = img`\n. 2 .\n2 2 2\n`\nlet dot = img`\n5\n`\n'
        source = subprocess.Popen([os.path.join(BUILD, 'tests/gui/drag-source'), '--copy', text],
                                  stdout=subprocess.PIPE)
        self.addCleanup(source.communicate)
        self.addCleanup(source.terminate)
        source.stdout.readline()
        editor = self.start(leaks=False).enter('^Hitloom$')
        editor.keys('ctrl+v')
        editor.enter('^Untitled').read('1 of 2')
        self.save_as(editor, '^Save Hitbox', 'pasted').read('pasted.hitloom.json')
        saved = self.load('pasted.hitloom.json')
        self.assertEqual([(frame['name'], frame['bounds']) for frame in saved['frames']],
                         [('hero', [0, 0, 3, 2]), ('dot', [0, 0, 1, 1])])
        self.assertNotIn('source', saved)
        self.quit(editor)

    def test_several_images_or_their_folder_are_one_document(self):
        os.mkdir(self.path('knight'))
        paths = [self.path(f'knight/walk{number}.png') for number in (10, 2, 1)]
        for number, path in enumerate(paths):
            art = Image.new('RGBA', (12, 12))
            art.paste(RED, (number, 2, 8, 12))
            art.save(path)
        for number, arguments in enumerate([paths, [self.path('knight')]]):
            editor = self.start(*arguments, leaks=False).enter('. – Hitloom$')
            editor.read('1 of 3')
            self.save_as(editor, '^Save Hitbox', f'k{number}').read(f'k{number}.hitloom.json')
            steps = self.load(f'k{number}.hitloom.json')['animations'][0]['steps']
            self.assertEqual([step['frame'] for step in steps], ['walk1', 'walk2', 'walk10'])
            if len(arguments) == 1:
                Image.new('RGBA', (12, 12), RED).save(self.path('knight/walk3.png'))
                editor.read('1 of 4')
                self.assertEqual(len(self.saved(editor, 'k1.hitloom.json')['frames']), 4)
            self.quit(editor)


if __name__ == '__main__':
    unittest.main()
