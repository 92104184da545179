import { expect, test } from 'vitest';
import { licenseNotices } from './licenses.js';

const listOf = (...names) => JSON.stringify(names.map((name) => ({ name })));

test('gives each package’s own text once, with what is shipped but not imported', () => {
  const notices = licenseNotices([listOf('diff', 'sugar-high'), listOf('diff')]);
  expect([...notices.matchAll(/^(\S+) \d[\d.]+ \(\S+\)$/gm)].map(([, name]) => name)).toEqual([
    'vulshare-viewer',
    '@dagrejs/graphlib',
    'diff',
    'rolldown',
    'sugar-high',
    'vite',
  ]);
  expect(notices).toContain('Redistributions in binary form must reproduce');
  expect(notices).toContain('It declares the MIT licence');
  expect(notices).toContain('OWASP Foundation');
});
