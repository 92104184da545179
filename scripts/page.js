// Rewrites the index.html that SvelteKit builds.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** The `style` attribute of SvelteKit's route announcer. Firefox blocks it unless the policy holds its hash. */
export const announcerStyle =
  'position: absolute; left: 0; top: 0; clip: rect(0 0 0 0); clip-path: inset(50%); overflow: hidden; white-space: nowrap; width: 1px; height: 1px';

/** @type {(text: string) => string} */
const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * The Content-Security-Policy of the bare build. It is loose on purpose: it must allow whichever service and sign-in
 * provider config.json names later. `serve` and `site` apply an exact policy (src/cli/hosting/policy.ts).
 * @param {string[]} scripts the page's inline scripts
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
function mustMatch(text, pattern) {
  const match = text.match(pattern);
  if (!match) throw new Error(`SvelteKit's output no longer matches ${pattern}.`);
  return match;
}

/** @type {(text: string, pattern: RegExp, replacement: string) => string} */
function patch(text, pattern, replacement) {
  mustMatch(text, pattern);
  return text.replace(pattern, () => replacement);
}

/**
 * Turns the page that SvelteKit wrote into one that works under any sub-path and starts early.
 * @param {string} written
 * @param {{ boot: string, files: string[], code: string }} built the boot script, the files that every page
 *   needs, and the text of those files
 * @returns {string}
 */
export function finishPage(written, { boot, files, code }) {
  // The policy's hash is of no use if SvelteKit has changed the announcer's style.
  mustMatch(code, new RegExp(announcerStyle.replace(/[()]/g, '\\$&')));
  // SvelteKit's own preload links are dropped, and its absolute paths are made relative.
  let page = patch(written, /\s*<link href="\/_app\/[^>]*>/g, '');
  page = patch(page, /"\/_app\//g, '"./_app/');
  const kitScriptTag = /<script>(.*kit\.start.*?)<\/script>/s;
  // The script is inlined without its indentation and its one-line comments.
  const tooOldCheck = readFileSync('src/boot/too-old.js', 'utf8').replace(
    /^\s*(\/[/*].*\n)?/gm,
    '',
  );
  // Neither script runs in a browser that is too old. The address then keeps any extraction code, so the reader can
  // copy it to another browser.
  const [bootScript = '', kitScript = ''] = [boot, mustMatch(page, kitScriptTag)[1]].map(
    (script) => `if(!window.vulshareTooOld){${script}}`,
  );
  page = patch(page, kitScriptTag, `<script>${kitScript}</script>`);
  // The icon is inlined, because a browser requests an icon file again at each change of address.
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync('static/favicon.svg', 'utf8'))}`;
  const [main, ...others] = files.map(
    (file) =>
      `<link rel="${file.endsWith('.css') ? 'stylesheet' : 'modulepreload'}" href="${file}">`,
  );
  const head = [
    `<meta http-equiv="content-security-policy" content="${policyFor([tooOldCheck, bootScript, kitScript])}">`,
    // The main file takes longest to load, so it is requested first. The other links come after the inline scripts,
    // which a stylesheet would block.
    main,
    `<script>${tooOldCheck}</script>`,
    `<script>${bootScript}</script>`,
    ...others,
    `<link rel="icon" href="${icon}">`,
  ];
  return patch(page, /<link rel="icon" href="favicon.svg" \/>/, head.join('\n'));
}
