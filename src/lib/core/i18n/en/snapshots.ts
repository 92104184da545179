import { digits } from '../formats.ts';

/** Opening a saved copy. */
export const snapshots = {
  area: 'snapshots',
  choose: 'Choose a snapshot',
  orDrop: 'or drop one here',
  checking: 'Checking the file…',
  oneFile: 'Open one file at a time.',
  savedCopy: 'Saved copy',
  savedFrom: (time: string, service: string): string =>
    `Saved on ${time} from ${service}. The share may have changed since.`,
  intact: 'Its hashes match.',
  digest: 'Digest:',
  parts: { share: 'the share', finding: 'finding', chain: 'chain', file: 'the file’s own details' },
  mismatch: (parts: string[], more: number): string =>
    `This file was changed after it was saved. The hash does not match for ${parts.join(', ')}${more > 0 ? ` and ${digits(more)} more` : ''}.`,
};
