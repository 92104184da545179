// Three quarterly scans of the demo's project. In the third, one flaw that had been fixed is there again.
import { flawsOf } from '../../src/demo/generator/flaws.ts';
import { scanOf } from '../../src/demo/generator/scan.ts';
import { firstFlaws, fixedFlaws, laterFlaws, shareOf } from '../../src/demo/generator/shares.ts';

export const regression = fixedFlaws.find(({ isWithheld }) => !isWithheld);

/** Nothing tells a finding with no details from another of its kind. */
const mayHideAmong = (flaws, { weakness }) =>
  flaws.some((other) => other.isWithheld && other.weakness === weakness);

const mended = laterFlaws.filter(
  (flaw) => flaw.sharedSink === 0 || !mayHideAmong(laterFlaws, flaw),
);
const thirdFlaws = [
  ...laterFlaws.filter((flaw) => !mended.includes(flaw)),
  regression,
  ...flawsOf(2, 200).map((flaw) => ({ ...flaw, isWithheld: false })),
];

/** Each is a share that lasts for 30 days, with the flaws that it was made of. */
export const quarters = [firstFlaws, laterFlaws, thirdFlaws].map((flaws, round) => {
  const scan = scanOf(round);
  const share = shareOf(flaws, scan);
  const madeAt = Date.parse(scan.at);
  const record = { ...share.record, expiresAt: new Date(madeAt + 30 * 864e5).toISOString() };
  return { flaws, madeAt, share: { ...share, record, id: `quarter-${round + 1}` } };
});

/** What a retest of one quarter against the one before must count, by the generator's own account. */
export function truthOf(round) {
  const [before, now] = [round - 1, round].map((each) => quarters[each].flaws);
  const older = quarters.slice(0, round - 1).flatMap(({ flaws }) => flaws);
  const both = now.filter((flaw) => before.includes(flaw));
  const fresh = now.filter((flaw) => !before.includes(flaw));
  const gone = before.filter((flaw) => !now.includes(flaw));
  const unclear = [
    ...both.filter(({ isWithheld }) => isWithheld),
    ...gone.filter((flaw) => mayHideAmong(now, flaw)),
  ];
  return {
    back: fresh.filter((flaw) => older.includes(flaw)).length,
    present: both.filter(({ isWithheld }) => !isWithheld).length,
    gone: gone.filter((flaw) => !unclear.includes(flaw)).length,
    added: fresh.filter((flaw) => !older.includes(flaw)).length,
    unclear: unclear.length,
  };
}
