import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** The route announcer's style attribute, which Firefox would otherwise refuse. */
const announcerStyle =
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
 * Turns the page that Kit wrote into one that works under any sub-path and starts early.
 * @param {string} written
 * @param {string} early the script that runs before everything else
 * @param {string[]} styles
 * @param {string[]} modules those that every page needs first
 * @returns {string}
 */
export function finishPage(written, early, styles, modules) {
  const page = written
    .replace(/\s*<link href="\/_app\/[^>]*>/g, '')
    // A browser asks for an icon file again at each change of address.
    .replace(
      '"favicon.svg"',
      () => `"data:image/svg+xml;base64,${readFileSync('static/favicon.svg', 'base64')}"`,
    )
    .replaceAll('"/_app/', '"./_app/')
    .replace(/Promise\.all\(\[.*?\]\)/s, 'vulshareHeadStart.ready.then(() => $&)');
  const [, boot] = /<script>(.*vulshareHeadStart.*?)<\/script>/s.exec(page) ?? [];
  if (!boot)
    throw new Error('The script that starts SvelteKit is not in the form that was expected.');
  const head = [
    `<meta http-equiv="content-security-policy" content="${policyFor([early, boot])}">`,
    ...modules.map((file) => `<link rel="modulepreload" href="${file}">`),
    `<script>${early}</script>`,
    // Ahead of the script, a stylesheet would hold it up.
    ...styles.map((file) => `<link rel="stylesheet" href="${file}">`),
  ];
  return page.replace('<link', () => `${head.join('\n')}\n<link`);
}
