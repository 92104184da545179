import type { Basis, Certainty } from '../../pairing/basis.ts';
import { counted, digits } from '../formats.ts';

const aspects = {
  id: 'ID',
  title: 'title',
  code: 'code',
  method: 'method',
  file: 'file',
  input: 'input',
  endpoint: 'endpoint',
};

/** "Same endpoint, method; similar code" */
function why({ reasons }: Basis): string {
  const clauses = (['same', 'similar'] as const).flatMap((degree) =>
    reasons?.[degree].length
      ? `${degree} ${reasons[degree].map((each) => aspects[each]).join(', ')}`
      : [],
  );
  // Both kinds of clause start with "s", so this capitalises the sentence.
  return clauses.join('; ').replace('s', 'S') || 'Nothing rules it out';
}

/** Comparing a report with earlier ones, on the page and in the retest's exports. */
export const retest = {
  area: 'retest',
  title: 'Retest',
  hint: 'Compare this report with an earlier one: what is still present, what is no longer reported, and what is new. With several earlier ones, it also shows what came back.',
  fromKept: 'From the copies kept on this device',
  compareKept: (count: number): string =>
    `Compare with ${counted(count, 'kept copy', 'kept copies')}`,
  fromFile: 'From a saved copy',
  fileHint: 'The file that Export saves as “Saved copy (JSON)”. You can choose several.',
  fromLink: 'From the earlier report',
  link: 'Its link',
  code: 'Its extraction code, if it has one',
  compare: 'Compare',
  add: 'Add an earlier report',
  another: 'Compare with another',
  problems: {
    noLink: 'There is no report link in this text. A link holds /share/ and then an ID.',
    noneTicked: 'Tick a copy first.',
    sameShare: 'That is this report. To compare it with its own past, choose a saved copy.',
    needsCode: 'The earlier report needs its extraction code.',
    mayNeedCode: 'The service refused the earlier report. If a code came with its link, enter it.',
    wrongCode: 'That code was not accepted. Check it: capital letters matter.',
    failed: 'The comparison could not be made.',
  },
  earlierFailed: 'The earlier report could not be read.',
  rereadFailed: 'This report could not be read anew, so nothing was compared.',
  useLoaded: 'Compare with what is loaded',
  stages: {
    earlier: 'Reading the earlier report',
    current: 'Reading this report anew',
    comparing: 'Comparing',
  },
  older: 'Earlier',
  newer: 'Later',
  origins: {
    open: 'This report',
    file: 'The saved copy',
    kept: 'The kept copy',
    link: 'The linked report',
  },
  scan: (name: string, shareId: string, createdAt: string | null, readAt: string): string =>
    `${name} (${shareId})${createdAt ? `, created ${createdAt}` : ''}, read ${readAt}`,
  fromCopy: (scan: string, digest: string): string =>
    `${scan}. Saved copy with the digest ${digest}`,
  swapped: 'What you chose is newer than the open report, so that is taken as an earlier one.',
  leftOut: (count: number): string =>
    `${counted(count, 'kept copy is', 'kept copies are')} left out, for listing the same findings as the later report.`,
  swap: (scans: number): string => (scans > 2 ? 'Swap the last two' : 'Swap them'),
  outcomes: {
    back: 'Came back',
    present: 'Still present',
    gone: 'No longer reported',
    added: 'New',
    unclear: 'Can’t tell',
  },
  claimed: 'Marked fixed, but still present',
  otherPresent: 'Others still present',
  unlisted: 'Not in the partial list',
  outcome: 'Outcome',
  /** The count of each outcome. `gone` is left out of the sentence when it is null. */
  headline: (
    back: number,
    present: number,
    gone: number | null,
    added: number,
    unclear: number,
  ): string =>
    `${back > 0 ? `${digits(back)} came back, ` : ''}${digits(present)} still present, ${gone === null ? '' : `${digits(gone)} no longer reported, `}${digits(added)} new${unclear > 0 ? `, ${digits(unclear)} can’t tell` : ''}`,
  changedCount: (count: number): string =>
    `Of those still present, ${digits(count)} changed. Moved lines and new IDs don’t count.`,
  backHint: 'An older report had these, the next did not, and this one has them again.',
  firstSeen: 'First seen',
  firstSeenOn: (day: string, certainty: Certainty): string =>
    `${{ sure: 'First', likely: 'Probably first', possible: 'Perhaps first' }[certainty]} seen ${day}`,
  goneHint: 'The report does not say why. The owner may simply have left these out.',
  unclearHint:
    'Each may still be there. A later finding could be the same one, but details are not included, or too much differs.',
  caveats: {
    otherProject: (older: string, newer: string): string =>
      `These are of different projects: “${older}” and “${newer}”.`,
    altered: 'A saved copy in this comparison was changed after it was saved.',
    partialNow:
      'The later list is partial, so nothing can be said of findings that it does not list.',
    undated:
      'Not every report says when it was made, so some are ordered by when they were read. Check their order.',
    partialBefore: 'An earlier list was partial, so a new finding may have been there all along.',
    lacking: (older: number, newer: number): string =>
      `Details are missing for ${counted(older, 'earlier finding')} and ${counted(newer, 'later one')}, so a change or a match may have been missed.`,
    chainsLacking: (count: number): string =>
      `${counted(count, 'chain was', 'chains were')} not retrieved, so a change may have been missed.`,
    doubtful: (count: number): string =>
      `${counted(count, 'pairing is a guess', 'pairings are guesses')}, and marked so.`,
  },
  match: 'Match',
  sure: 'Sure',
  doubtful: 'Doubtful match',
  why,
  perhaps: (earlier: string): string => `perhaps the earlier ${earlier}`,
  summaryOnly: 'Only summaries compared',
  was: (earlier: string): string => `was ${earlier}`,
  changed: 'Changed',
  earlierId: 'Earlier short ID',
  earlierPlace: 'Earlier place',
  earlierSeverity: 'Earlier severity',
  kind: 'Kind',
  notes: 'Notes on this retest',
  remarks: 'Remarks',
  nothing: 'nothing',
  csv: 'Export as CSV',
  print: 'Print the retest',
  carry: (count: number): string => `Carry ${counted(count, 'mark')} over`,
  carryHint: 'This browser has marks on an earlier report.',
};
