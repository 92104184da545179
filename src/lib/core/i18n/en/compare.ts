import { counted, digits } from '../formats.ts';

export const compare = {
  area: 'compare',
  title: 'Compare with a snapshot',
  hint: 'Choose a JSON snapshot that was exported earlier, to see what differs in this share now.',
  against: (time: string): string => `Compared with the snapshot of ${time}.`,
  otherShare: (id: string): string => `The snapshot is of another share (${id}).`,
  summary: (added: number, changed: number, gone: number | null): string =>
    `${digits(added)} new, ${digits(changed)} changed${gone === null ? '' : `, ${digits(gone)} no longer in this share`}.`,
  added: 'New',
  changed: 'Changed',
  gone: 'No longer in this share',
  goneHint: 'The share does not say why. The owner may simply have left these out.',
  unchanged: (count: number): string => `No change found (${digits(count)})`,
  partialNow:
    'This share’s list is partial, so nothing can be said of findings that it does not list.',
  partialBefore: 'The snapshot’s list was partial, so some of these may have been there all along.',
  unplaced: (count: number): string =>
    `The location of ${counted(count, 'finding')} was not retrieved, so a match may have been missed.`,
  byId: 'Matched by ID.',
  byPlace: (id: string): string => `Matched by category and location; its ID was ${id}.`,
  ambiguous: 'Several findings share this place, so the pairing is a guess.',
  summaryOnly: 'One side lacks the details, so only the summary was compared.',
  nothing: 'nothing',
  more: (count: number): string => `Show more (${digits(count)} left)`,
};
