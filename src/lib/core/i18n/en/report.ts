import type { MissingReason } from '../../problems/failure.ts';
import type { SnapshotProblem } from '../../problems/snapshot-problem.ts';
import { counted, digits } from '../formats.ts';
import { reasonText } from '../reasons.ts';
import { causes } from './causes.ts';

function problem(found: SnapshotProblem): string {
  switch (found.kind) {
    case 'empty':
      return 'This file is empty.';
    case 'cut-off':
      return 'This saved copy is cut off before its end. Copy or download it again.';
    case 'foreign':
      return 'This file is not a saved copy. Choose a file that Export saved as one.';
    case 'unreadable':
      return 'The browser could not read this file. It may have been moved, or be a folder.';
    case 'too-large':
      return `This file is larger than ${digits(found.maxBytes / 1e6)} MB, the most that a saved copy can be.`;
    case 'newer-version':
      return `This saved copy is in version ${found.version} of the format. Open it in a newer viewer.`;
    case 'damaged':
      return found.part === null
        ? 'This saved copy is damaged: it is no longer valid JSON.'
        : `This saved copy is damaged: “${found.part}” is missing or not as it was saved.`;
  }
}

/** The viewer's own text in an exported file, and the problems of a snapshot that can't be opened. */
export const report = {
  area: 'report',
  kind: 'Security assessment report',
  labelled: (label: string, value: string): string => `${label}: ${value}`,
  aside: (text: string, aside: string): string => `${text} (${aside})`,
  list: (items: string[]): string => items.join(', '),
  sentence: (text: string): string => `${text}.`,
  sentences: (sentences: string[]): string => sentences.join(' '),
  source: 'Origin',
  service: 'Service',
  shareId: 'Report ID',
  retrievedAt: 'Retrieved',
  savedAt: 'Exported',
  viewer: 'Written by',
  filter: 'Filter',
  noFilter: 'None: the whole report',
  filtered: (description: string, matching: number, listed: number): string =>
    `${description} (${digits(matching)} of ${counted(listed, 'listed finding')})`,
  noMatch: 'No listed finding matches the filter.',
  onlyChains: 'The report lists exploit chains, but no findings of their own.',
  completeness: 'Completeness',
  retrieved: (retrieved: number, total: number): string =>
    `Findings: ${digits(retrieved)} of ${digits(total)} retrieved.`,
  chainsRetrieved: (retrieved: number, total: number): string =>
    `Exploit chains: ${digits(retrieved)} of ${digits(total)} retrieved.`,
  withheldCount: (count: number): string =>
    `Details are not included for ${counted(count, 'finding')}.`,
  listedOf: (listed: number, total: number): string =>
    `The service listed ${digits(listed)} of ${counted(total, 'finding')}.`,
  echoesRemoved: (count: number): string =>
    `An echo of the code or token was removed from ${counted(count, 'reply', 'replies')}.`,
  masked:
    'Passwords and values that look random are masked, but other secrets may remain. The saved copy has the exact values.',
  notRetrieved: 'Not retrieved',
  missingNamed: (names: string): string => `Not retrieved: ${names}.`,
  andMore: (count: number): string => `and ${digits(count)} more`,
  missingBecause: (reason: string): string =>
    `The details were not retrieved: ${reason}. Only what the report’s list says is shown.`,
  reason: (reason: MissingReason): string => reasonText(reason, causes),
  details: 'Details',
  states: { whole: 'Retrieved', withheld: 'Not included', missing: 'Not retrieved' },
  unwritable: 'This record could not be laid out, so it is shown as it was received.',
  contents: 'Contents',
  total: 'Total',
  finding: 'Finding',
  chain: 'Exploit chain',
  share: 'Report',
  link: 'Link',
  line: 'Line',
  about: 'About this report',
  checklist: 'Reader’s checklist',
  checklistSource: 'The checklist is the reader’s own, and no part of the assessment.',
  status: 'Checklist status',
  shortStatus: 'Checklist',
  note: 'Checklist note',
  notInReport: 'not in this report',
  ruleHelp: (name: string): string =>
    `${name}, as reported by a security assessment. Each result holds its own description and fix.`,
  noFile: 'The finding names no file.',
  inputs: 'Inputs',
  scoreNote: 'CVSS note',
  emptyValue: '(empty)',
  /** Programs find the CSV's columns by these names, so they don't follow the labels. */
  columns: {
    verification: 'PoC result',
    share: 'Share',
    shareId: 'Share ID',
    about: 'About this share',
  },
  continued: (column: string, part: number): string => `${column} (part ${part})`,
  problem,
  notAskedCount: (count: number, reason: string): string =>
    `Of those, ${digits(count)} ${count === 1 ? 'was' : 'were'} ${reason}.`,
  at: (name: string, place: string): string => `${name} at ${place}`,
  place: 'Place',
  lineNumber: (line: number): string => `line ${line}`,
  listing: 'Listing',
  /** Stands in for text that was already printed. The name of the finding that has the text follows. */
  sameAs: 'as under ',
  graph: 'The chain’s steps, drawn',
  codeScanning: {
    incomplete:
      'This file says that its run is incomplete, and GitHub code scanning may refuse such a run.',
    closedApart: (count: number): string =>
      `The results leave out ${counted(count, 'finding')} that the service has closed.`,
    keepsOnly: (limit: number): string =>
      `GitHub code scanning keeps only the ${digits(limit)} most severe results of an upload. Use a filter to export it in parts.`,
    tooMany: (limit: number): string =>
      `GitHub code scanning refuses more than ${digits(limit)} results. Use a filter to export it in parts.`,
    tooLarge: (megabytes: number): string =>
      `GitHub code scanning refuses a file of more than ${megabytes} MB gzipped, as this is. Use a filter to export it in parts.`,
  },
  stillLoading: 'they were still loading',
};
