import { REPLY_FORMS } from './contenders/share-replies.js';
import { spreadOf } from './statistics.js';

const PEER = 'sarif-web-component';

const atMost = (limit, unit) => ({
  text: `at most ${limit}${unit}`,
  unit,
  holds: (value) => value <= limit,
});
const atLeast = (limit, unit) => ({
  text: `at least ${limit}${unit}`,
  unit,
  holds: (value) => value >= limit,
});
const under = (limit, unit) => ({
  text: `under ${limit.toLocaleString('en-US')}${unit}`,
  unit,
  holds: (value) => value < limit,
});

const fasterThanPeer = (measure) => (of) => of.peer(measure).median / of.viewer(measure).median;
// A ceiling is broken by one bad load, so these take the worst and not the median.
const worst = (measure) => (of) => of.viewer(measure).max ?? NaN;

const GOALS = [
  [`Keystroke, 10,000, faster than ${PEER}`, 10_000, fasterThanPeer('keystroke'), atLeast(20, '×')],
  ['Longest task while typing, 10,000', 10_000, worst('typingTask'), atMost(200, ' ms')],
  ['Round trips before the share is asked for', 'any', worst('roundTrips'), atMost(2, '')],
  ['DOM elements, 10,000', 10_000, worst('elements'), under(3000, '')],
];

/** One entry per goal, with a result per reply form. `value` is NaN where a figure is missing. */
export function judgeGoals(samples) {
  return GOALS.map(([goal, size, figure, target]) => {
    const loads = (name) =>
      samples.filter((each) => each.contender === name && (size === 'any' || each.size === size));
    const spreads = (name) => (measure) => spreadOf(loads(name), measure) ?? {};
    const results = REPLY_FORMS.map((form) => {
      const contender = `viewer-${form}`;
      const value = figure({
        viewer: spreads(contender),
        peer: spreads(PEER),
      });
      const failedLoads = loads(contender).filter((load) => load.error).length;
      return { contender, value, held: target.holds(value), failedLoads };
    });
    return { goal, target: target.text, unit: target.unit, results };
  });
}
