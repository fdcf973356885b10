// build-aux/lint runs a copy of this, from the folder that it installs ESLint into.
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  {
    files: ['src/**', 'data/loaders/**'],
    languageOptions: { globals: globals['shared-node-browser'] },
  },
  { files: ['data/examples/**'], languageOptions: { globals: globals.browser } },
  { files: ['tests/**'], languageOptions: { globals: globals.node } },
  {
    files: ['tests/formats/phaser/**'],
    languageOptions: { globals: { Phaser: 'readonly', drawn: 'writable' } },
  },
];
