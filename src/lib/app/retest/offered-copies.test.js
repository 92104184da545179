import { expect, test } from 'vitest';
import { offeredCopies, suggestedCopies } from './offered-copies.ts';

const copy = (digest, shareId, project, at) => ({
  digest,
  shareId,
  contents: { about: { project, createdAt: { given: '', at } } },
});
// Newest first, as they are kept.
const kept = [
  copy('later', 'q4', 'Shop', 4),
  copy('again', 'q2', ' shop', 2),
  copy('second', 'q2', 'Shop', 2),
  copy('first', 'q1', 'Shop', 1),
  copy('own', 'q3', 'Shop', 3),
  copy('foreign', 'x', 'Bank', 1),
  copy('nameless', 'y', null, 1),
  { digest: 'damaged', shareId: 'q1', contents: null },
];
const digests = (copies) => copies.map(({ digest }) => digest).join(' ');

test.each([
  ['q3', 'Shop', 'later own again second first', 'own again second first'],
  ['x', 'Bank', 'foreign', 'foreign'],
  ['z', null, '', ''],
  ['y', null, 'nameless', 'nameless'],
])('the report %s of %s is offered “%s”, with “%s” ticked', (shareId, project, offers, ticks) => {
  const open = { shareId, project, createdAt: { given: '', at: 3 } };
  const offered = offeredCopies(kept, open);
  expect([digests(offered), digests(suggestedCopies(offered, open))]).toEqual([offers, ticks]);
});
