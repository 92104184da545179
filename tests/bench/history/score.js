// Runs the viewer's retest on two scans whose true pairs are known, and counts what it gets right.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const imported = async (path) =>
  (await runnerImport(fileURLToPath(new URL(path, import.meta.url)))).module;
const { compared, scan } = await imported('../../support/retests.js');

/** A call that has lost or gained its handlers is still that call. */
const isSame = (a, b) => a.sink === b.sink && (a.handler === b.handler || !a.handler || !b.handler);

/** Each scan is a list of `[serial, record]`. Answers lists of findings or of pairs. */
export function scored(earlier, later) {
  const serials = new Map([...earlier, ...later].map(([serial, { vulId }]) => [vulId, serial]));
  const scans = [earlier, later].map((side) => scan(...side.map(([, record]) => record)));
  const { present, gone, unclear } = compared(...scans).findings;
  const isRight = ({ before, now }) => isSame(serials.get(before.key), serials.get(now.key));
  const successors = new Set(later);
  const survivors = new Set();
  for (const [serial, { vulId }] of earlier) {
    const successor = [...successors].find(([other]) => isSame(serial, other));
    if (successors.delete(successor)) survivors.add(vulId);
  }
  const wrong = present.filter((pair) => !isRight(pair));
  return {
    surviving: [...survivors],
    pairs: present,
    right: present.filter(isRight),
    wrong,
    sureWrong: wrong.filter(({ certainty }) => certainty === 'sure'),
    calledGone: gone.filter(({ key }) => survivors.has(key)),
    gone,
    unclear,
  };
}
