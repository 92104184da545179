import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const svelteImports = {
  regex: '^(svelte|@sveltejs|\\$app)|\\.svelte(\\.ts)?$',
  message: 'This code is shared with the CLI or a portal, so it stays free of Svelte.',
};
const nodeImports = { regex: '^node:', message: 'This code runs in the browser.' };
const outerImports = {
  regex: '/(cli|demo|tasks)/',
  message: 'Nothing of the CLI, the demo or the build belongs in the site.',
};

/** What each shared folder of src/lib may import besides itself. */
const layers = {
  model: [],
  config: ['model'],
  chain: ['model', 'i18n'],
  decode: ['model', 'chain'],
  service: ['model', 'config', 'decode'],
  export: ['model', 'config', 'decode', 'service', 'chain', 'markdown', 'cvss', 'i18n'],
};

const restrict = (files, ...patterns) => ({
  files,
  ignores: ['**/*.test.js'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['.svelte-kit', 'build', 'dist', 'test-results', '**/node_modules']),
  js.configs.recommended,
  ts.configs.strict,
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
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  restrict(['src/lib/**', 'src/routes/**'], nodeImports, outerImports),
  Object.entries(layers).map(([layer, allowed]) =>
    restrict([`src/lib/${layer}/**`], svelteImports, nodeImports, {
      regex: `^(\\$lib|\\.\\./(?!(${allowed.join('|')})/))`,
      message: `Data flows one way: ${layer} may import only ${allowed.join(', ') || 'itself'}.`,
    }),
  ),
  restrict(['src/cli/**', 'src/demo/**'], svelteImports),
  restrict(['src/embed/**'], {
    regex: '^(?!\\./|\\.\\./lib/frame/protocol\\.ts$)',
    message: 'The element imports only the protocol.',
  }),
);
