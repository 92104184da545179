import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** @typedef {Record<string, { file: string, imports?: string[], css?: string[] }>} Manifest */

/** The route announcer's style attribute, which Firefox would otherwise refuse. */
const announcerStyle =
  'position: absolute; left: 0; top: 0; clip: rect(0 0 0 0); clip-path: inset(50%); overflow: hidden; white-space: nowrap; width: 1px; height: 1px';

/** What a link to a share needs before it can show anything. */
const landing = /routes\/(\+layout|\+error|[^/]+\/\[shareId\]\/\+(layout|page))\.svelte/;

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
 * The router would find these files one round trip after another.
 * @param {Manifest} manifest
 * @returns {string[]}
 */
function landingFiles(manifest) {
  const keys = new Set(
    Object.keys(manifest).filter(
      (key) => /\/nodes\/\d+\.js$/.test(key) && landing.test(readFileSync(key, 'utf8')),
    ),
  );
  for (const key of keys) for (const imported of manifest[key]?.imports ?? []) keys.add(imported);
  return [...keys].flatMap((key) => [manifest[key]?.file ?? [], manifest[key]?.css ?? []].flat());
}

/**
 * Turns the page that Kit wrote into one that works under any sub-path and starts early.
 * @param {string} written
 * @param {string} early the script that runs before everything else
 * @param {Manifest} manifest
 * @returns {string}
 */
export function finishPage(written, early, manifest) {
  const page = written.replaceAll('"/_app/', '"./_app/');
  const links = landingFiles(manifest)
    .filter((file) => !page.includes(`href="./${file}"`))
    .map(
      (file) =>
        `<link href="./${file}" rel="${file.endsWith('.css') ? 'stylesheet' : 'modulepreload'}">`,
    );
  const scripts = [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => code ?? '');
  const policy = `<meta http-equiv="content-security-policy" content="${policyFor([early, ...scripts])}">`;
  return page
    .replace('<link', () => `${policy}\n<script>${early}</script>\n<link`)
    .replace('</head>', () => `${links.join('\n')}\n</head>`);
}
