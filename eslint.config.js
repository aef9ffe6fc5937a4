import js from '@eslint/js';
import tscompat from '@koddsson/eslint-plugin-tscompat';
import browserslist from 'browserslist';
import compat from 'eslint-plugin-compat';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const STORAGE_GLOBALS = ['localStorage', 'sessionStorage', 'navigator'];
/** Globals that only a browser defines, and those that Node defines without a page's data behind them. */
const DOM_GLOBALS = Object.keys(globals.browser).filter((name) => !(name in globals.node) || STORAGE_GLOBALS.includes(name));

export default defineConfig(
  globalIgnores(['dist', 'site', 'storybook-static']),
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  { files: ['src/**/*.ts'], extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']] },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['test/**/*.{js,ts}'],
    languageOptions: { globals: globals.mocha },
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  {
    name: 'Browser compatibility',
    files: ['src/**/*.ts'],
    extends: [compat.configs['flat/recommended']],
    plugins: { tscompat },
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'tscompat/tscompat': ['error', { browserslist: browserslist.loadConfig({ path: '.' }) }],
      // Neither plugin detects these.
      'no-restricted-properties': [
        'error',
        { object: 'URL', property: 'parse', message: 'Safari 17 lacks it.' },
        { property: 'moveBefore', message: 'Safari lacks it.' },
      ],
    },
  },
  {
    files: [
      'src/{game,storage,session,server,text,util,ui,elements,platform,attributes,lessons,diagram}/**/*.ts',
      'src/board/{render,input}/**/*.ts',
      'src/board/*.ts',
    ],
    rules: { '@typescript-eslint/no-non-null-assertion': 'error' },
  },
  {
    files: ['src/{engine,solver,lessons,attributes,game,diagram,server,text,util}/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...DOM_GLOBALS.map((name) => ({ name, message: 'This directory runs without a DOM.' }))],
    },
  },
);
