import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Vite writes its list of a bundle's packages under this name. */
export const packageListFile = '.vite/license.json';

/** Packages whose code is shipped without being imported, so Vite's list lacks them. Add any such package here. */
const unlisted = [
  // The published files of @dagrejs/dagre have this package built in.
  '@dagrejs/graphlib',
  // These two add small runtime helpers to the bundles.
  'vite',
  'rolldown',
];

const dataNotice = `The CWE numbers of two lists are included as facts: the OWASP Top 10:2025, by the OWASP Foundation
(https://owasp.org/Top10/2025/, CC BY-SA 4.0), and the 2025 CWE Top 25, by The MITRE Corporation
(https://cwe.mitre.org/data/definitions/1435.html).`;

/**
 * A package's licence and notice files, or the licence in its package.json if it has no such file.
 * @param {string} folder
 * @returns {string}
 */
function noticeOf(folder) {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), 'utf8');
  const { name, version, license, repository } = JSON.parse(read('package.json'));
  if (!license) throw new Error(`${name} is bundled, and declares no licence.`);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    // Vite's licence file goes on to list the libraries inside Vite itself, none of which is shipped.
    .map((file) => read(file).split('# Licenses of bundled dependencies')[0]?.trim());
  const declared = `The package holds no licence file. It declares the ${license} licence, whose text is at
https://spdx.org/licenses/${license}.html. Its source is ${repository?.url ?? repository}.`;
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [declared])].join(
    '\n\n',
  );
}

/**
 * The text of licenses.txt.
 * @param {string[]} lists Vite's list for each bundle
 * @returns {string}
 */
export function licenseNotices(lists) {
  /** @type {{ name: string }[]} */
  const listed = lists.flatMap((list) => JSON.parse(list));
  const names = [...new Set([...listed.map(({ name }) => name), ...unlisted])].sort();
  const packages = names.map((name) => noticeOf(join('node_modules', name)));
  return `${[noticeOf('.'), ...packages, dataNotice].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
