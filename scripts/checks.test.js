import { ESLint } from 'eslint';
import stylelint from 'stylelint';
import { expect, test } from 'vitest';
import { root } from './shell.js';

test('the check refuses APIs that a target browser lacks, and an import outside Lazy', async () => {
  const lines = [
    'AbortSignal.timeout(1);',
    '[1].toSorted();',
    'requestIdleCallback(() => 1);',
    "void import('./listings.ts');",
    'void document.title;',
    '[1].at(-1);',
  ];
  const filePath = 'src/lib/core/problems/limits.ts';
  const [{ messages }] = await new ESLint({ cwd: root }).lintText(lines.join('\n'), { filePath });
  expect([...new Set(messages.map(({ line }) => line))]).toEqual([1, 2, 3, 4, 5]);
}, 120_000);

test('the check refuses styles that a target browser lacks', async () => {
  const lines = ['a:has(b) {}', 'a { color: color-mix(in srgb, red, tan) }', 'a { inset: 0 }'];
  const code = `<style>${lines.join('\n')}</style>`;
  const { results } = await stylelint.lint({ cwd: root, code, codeFilename: 'src/A.svelte' });
  expect(results[0].warnings.map(({ line }) => line)).toEqual([1, 2]);
});
