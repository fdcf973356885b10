"""The Why page's list of what other engines would say."""
import unittest

from driver import WindowTest

BODY = {'part': 'body', 'rect': [22, 10, 20, 50]}


class Engines(WindowTest):
    def test_follows_the_stage_and_marks_what_differs(self):
        editor = self.edit([BODY])
        gap = int(editor.read(r'body is (\d+) px short of body')[1])
        editor.keys('ctrl+2')
        editor.find(r'Godot\. Shape2D.collide: miss\.')
        editor.keys('t', *['a'] * gap)
        editor.find(r'Godot\. Shape2D.collide: borderline hit, unlike Hitloom\. It counts .*')
        editor.find(r'pygame\. Rect.colliderect: miss\.')
        editor.find('Differs from Hitloom')

        # It catches up with what happened while it was out of sight.
        editor.keys('ctrl+1', 't', 'a')
        editor.read('body → body, 1 px deep')
        editor.keys('ctrl+2')
        editor.find(r'Godot\. Shape2D.collide: hit\.')

        editor.click('pixels: (hit|miss)')
        editor.find(r'SDL\. SDL_HasIntersection: cannot say\. It has no test of pixels.*')
        editor.find(r'MakeCode\. Sprite.overlapsWith: (hit|miss)\.')
        self.saved(editor)
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
