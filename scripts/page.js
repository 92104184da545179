import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** The route announcer's style attribute, which Firefox would otherwise refuse. */
export const announcerStyle =
  'position: absolute; left: 0; top: 0; clip: rect(0 0 0 0); clip-path: inset(50%); overflow: hidden; white-space: nowrap; width: 1px; height: 1px';

/** @type {(text: string) => string} */
const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * Loose on purpose: it must hold whatever service and provider config.json names later.
 * @param {string[]} scripts
 * @returns {string}
 */
function policyFor(scripts) {
  return [
    "default-src 'none'",
    `script-src 'self' ${scripts.map(hashOf).join(' ')} https:`,
    `style-src 'self' 'unsafe-hashes' ${hashOf(announcerStyle)}`,
    "img-src 'self' data:",
    'connect-src *',
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/**
 * Another version of SvelteKit may write its page in another way. The build must then fail, and not
 * ship a page that half works.
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {RegExpMatchArray}
 */
function expected(text, pattern) {
  const match = text.match(pattern);
  if (!match) throw new Error(`SvelteKit's output no longer matches ${pattern}.`);
  return match;
}

/** @type {(text: string, pattern: RegExp, replacement: string) => string} */
function patch(text, pattern, replacement) {
  expected(text, pattern);
  return text.replace(pattern, () => replacement);
}

/**
 * Turns the page that SvelteKit wrote into one that works under any sub-path and starts early.
 * @param {string} written
 * @param {{ boot: string, files: string[], code: string }} parts the script that runs first, the
 *   files that every page needs, and the text of those files
 * @returns {string}
 */
export function finishPage(written, { boot, files, code }) {
  expected(code, new RegExp(announcerStyle.replace(/[()]/g, '\\$&')));
  let page = patch(written, /\s*<link href="\/_app\/[^>]*>/g, '');
  page = patch(page, /"\/_app\//g, '"./_app/');
  const starterTag = /<script>(.*kit\.start.*?)<\/script>/s;
  const check = readFileSync('src/boot/too-old.js', 'utf8').replace(/^\s*(\/[/*].*\n)?/gm, '');
  // A browser that is too old asks for nothing, and its address keeps any code for the next one.
  const [first = '', starter = ''] = [boot, expected(page, starterTag)[1]].map(
    (script) => `if(!window.vulshareTooOld){${script}}`,
  );
  page = patch(page, starterTag, `<script>${starter}</script>`);
  // A browser asks for an icon file again at each change of address.
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync('static/favicon.svg', 'utf8'))}`;
  const [main, ...others] = files.map(
    (file) =>
      `<link rel="${file.endsWith('.css') ? 'stylesheet' : 'modulepreload'}" href="${file}">`,
  );
  const head = [
    `<meta http-equiv="content-security-policy" content="${policyFor([check, first, starter])}">`,
    // The main file takes longest, so it does not wait for the script. A stylesheet would hold the script up.
    main,
    `<script>${check}</script>`,
    `<script>${first}</script>`,
    ...others,
    `<link rel="icon" href="${icon}">`,
  ];
  return patch(page, /<link rel="icon" href="favicon.svg" \/>/, head.join('\n'));
}
