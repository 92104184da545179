import js from '@eslint/js';
import tscompat from '@koddsson/eslint-plugin-tscompat';
import browserslist from 'browserslist';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { missingGlobals, missingStatics } from './scripts/browser-apis.js';

const inBrowser = ['src/{lib,routes,boot,embed}/**/*.{ts,svelte}', 'src/hooks.client.ts'];
const forAnyBrowser = 'src/boot/too-old.js';
/** The core runs in Node too. */
const pageGlobals = ['window', 'document', 'location', 'history', 'localStorage', 'sessionStorage'];

export default defineConfig(
  globalIgnores([
    '.svelte-kit',
    'build',
    'dist',
    'test-results',
    'tests/samples',
    '**/node_modules',
  ]),
  js.configs.recommended,
  { extends: [ts.configs.strict], ignores: [forAnyBrowser] },
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    rules: {
      // Kit's resolve() drops a sub-path's last slash, so addresses are plain hashes.
      'svelte/no-navigation-without-resolve': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/consistent-type-imports': [
        'error',
        { disallowTypeAnnotations: false, fixStyle: 'inline-type-imports' },
      ],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: inBrowser,

    plugins: { tscompat },
    languageOptions: {
      parserOptions: { project: 'tsconfig.json', extraFileExtensions: ['.svelte'] },
    },
    rules: {
      'tscompat/tscompat': ['error', { browserslist: browserslist() }],
      'no-restricted-globals': ['error', ...missingGlobals],
      'no-restricted-properties': ['error', ...missingStatics],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportExpression:not(NewExpression[callee.name="Lazy"] ImportExpression)',
          message: 'Load a part through Lazy, which has a failure state and a retry.',
        },
      ],
    },
  },
  {
    files: [forAnyBrowser],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
    rules: {
      '@typescript-eslint/no-unused-vars': 'off',
      'no-unused-vars': ['error', { caughtErrors: 'none' }],
    },
  },
  {
    files: ['src/lib/core/**/*.ts'],

    rules: { 'no-restricted-globals': ['error', ...missingGlobals, ...pageGlobals] },
  },
);
