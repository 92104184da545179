import { expect, test } from 'vitest';
import { announcerStyle, finishPage } from './page.js';

const written = `<link rel="icon" href="favicon.svg" />
<link href="/_app/a.js" rel="modulepreload">
<script>import("/_app/start.js").then((kit) => kit.start())</script>`;
const parts = { boot: 'boot("$&")', files: ['./a.js', './a.css'], code: announcerStyle };

test('the page starts with its main file and the boot script, and names no file by an absolute path', () => {
  const page = finishPage(written, parts);
  expect(page.match(/<meta http-equiv|<link [^>]*a\.js|too old|boot\("\$&"\)|a\.css/g)).toEqual([
    '<meta http-equiv',
    '<link rel="modulepreload" href="./a.js',
    'too old',
    'boot("$&")',
    'a.css',
  ]);
  expect(page).toContain('<link rel="stylesheet" href="./a.css">');
  expect(page).not.toMatch(/"\/_app|favicon\.svg/);
});

test.each(['rel="icon"', '<link href', 'import("/_app', 'kit.start'])(
  'the build fails when SvelteKit no longer writes %s',
  (piece) => {
    expect(() => finishPage(written.replace(piece, 'other'), parts)).toThrow('no longer matches');
  },
);

test('the build fails when the announcer has another style than the policy allows', () => {
  expect(() => finishPage(written, { ...parts, code: 'position: fixed' })).toThrow('no longer');
});
