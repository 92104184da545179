// The viewer's ways in, and the bare pages that they are measured against.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { CATEGORIES, PROOF_PHRASE, rowOf, shareOf } from '../findings.js';

export const SHARE_PATH = '/assess/api/v1/shares/public/bench';
export const ENTRY = '/#/share/bench';
export const PLAN_SIZE = 120;
const CODE = 'k7Qp';

const LIST = [['a[data-finding], [data-group]', CATEGORIES], ['input[type=search]']];
const FINDING = [
  ['article [data-section=description] p'],
  ['article [data-section=proof]', [PROOF_PHRASE]],
];
const FIRST_FIX = [['.plan li code:not(.short-id)']];
// While any detail is lacking, the opening says "at least" before the count of what is proven.
const WHOLE_COUNT = [...'123456789'].map((digit) => `Of the ${PLAN_SIZE}, ${digit}`);
const WHOLE_PLAN = [...FIRST_FIX, ['.opening', WHOLE_COUNT]];

const hasProof = (finding) => finding.pocScript?.includes(PROOF_PHRASE);

export function readBuild(directory) {
  return readdirSync(directory, { recursive: true })
    .filter((path) => statSync(join(directory, path)).isFile())
    .map((path) => [`/${path.replaceAll(sep, '/')}`, readFileSync(join(directory, path))]);
}

/** The service's own form: a list of bare rows, and a request for each detail. */
const replies = (findings) => [
  [SHARE_PATH, JSON.stringify(shareOf(findings.map(rowOf)))],
  ...findings.map((finding) => [`${SHARE_PATH}/vuls/${finding.vulId}`, JSON.stringify(finding)]),
];

const barePage = (name, page) => ({
  name,
  entry: () => '/',
  usable: [['li', CATEGORIES]],
  files: (findings) => [
    ['/index.html', readFileSync(new URL(`../pages/${page}.html`, import.meta.url))],
    ...replies(findings),
  ],
});

export const floors = [
  barePage('floor', 'floor'),
  { ...barePage('all-details', 'details'), size: PLAN_SIZE },
];

/** `usable` lists what must be painted: a selector, and texts of which it must hold one. */
export function waysIn(buildDirectory) {
  // Read once, so that a rebuild during the run cannot change what is measured.
  const build = readBuild(buildDirectory);
  const files = (findings) => [...build, ...replies(findings)];
  const entry = () => ENTRY;
  return [
    { name: 'plan', entry, files, usable: WHOLE_PLAN, size: PLAN_SIZE },
    { name: 'first-fix', entry, files, usable: FIRST_FIX, size: PLAN_SIZE },
    { name: 'protected', entry, files, usable: [['input#code']], code: CODE, unlocked: LIST },
    {
      name: 'list',
      entry,
      files,
      usable: LIST,
      isForLong: true,
      search: 'input[type=search]',
      // A withheld finding has no PoC, and a folded one can't be tapped.
      openable: 'a[data-finding]:not([hidden] *, :has([data-proof=withheld]))',
      opened: FINDING,
    },
    { name: 'single', entry, files: (all) => files([all.find(hasProof)]), usable: FINDING },
    {
      name: 'deep-link',
      entry: (findings) => `${ENTRY}/vuls/${findings.find(hasProof).vulId}`,
      files,
      usable: FINDING,
    },
  ];
}
