"""The problems list: going to a problem, silencing it, and keeping up with edits."""
import unittest

from driver import WindowTest

BODY = {'part': 'body', 'rect': [4, 9, 45, 53]}
STRAY = {'part': 'tail', 'rect': [70, 2, 5, 6]}


class Problems(WindowTest):
    def open(self, shapes_by_frame, **keys):
        frames = [{'name': f'f{index}', 'region': [0, 0, 64, 64], 'shapes': shapes}
                  for index, shapes in enumerate(shapes_by_frame)]
        path = self.write('work.hitloom.json', {
            'hitloom': 1, 'images': [{'file': 'fighter.png'}], 'frames': frames, **keys})
        editor = self.start(path).enter('^work ')
        editor.keys('ctrl+4')
        return editor

    def test_a_click_goes_there_and_mending_clears_the_list(self):
        editor = self.open([[BODY], [BODY, STRAY]])
        editor.read('Problems 1')
        editor.read('“tail”, 5 × 6 px at 70, 2, covers no solid pixel.')
        editor.click(editor.find('tail · f1', 'label'))
        editor.keys('Delete')
        editor.read('No problems found.*')
        self.assertEqual([each['shapes'] for each in self.saved(editor)['frames']], [[BODY]] * 2)
        self.quit(editor)

    def test_silence_is_one_undo_step_and_can_be_lifted(self):
        editor = self.open([[BODY, STRAY]] * 2)
        editor.click(editor.find('Silence', 'push button'))
        editor.read('No problems found.*')
        self.assertEqual([each['shapes'][1] for each in self.saved(editor)['frames']],
                         [{**STRAY, 'silenced_checks': ['off-art']}] * 2)
        editor.keys('ctrl+z')
        editor.read('tail · 2 frames, f0 to f1')
        editor.keys('ctrl+shift+z')
        editor.click(editor.find('1 Silenced', 'label'))
        editor.click(editor.find('Restore', 'push button'))
        editor.read('1 Problem')
        self.assertEqual(self.saved_shapes(editor), [BODY, STRAY])
        self.quit(editor)

    def test_the_budget_is_kept_and_saving_mends_a_stale_mask(self):
        editor = self.open([[BODY]], masks=True)
        editor.read('Stale mask')
        editor.click(editor.find('Phantom Budget', 'text'))
        editor.type('1.5\n')
        editor.read('2 Problems')
        self.assertEqual(self.saved(editor)['phantom_budget'], 1.5)
        editor.read('Against its mirror image at .*; the budget is 1.5 px.')
        editor.read('1 Problem')
        self.quit(editor)

    def test_quits_in_the_middle_of_a_long_check(self):
        editor = self.open([[BODY]] * 20000, phantom_budget=0)
        self.quit(editor)


if __name__ == '__main__':
    unittest.main()
