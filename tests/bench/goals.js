import { PLAN_SIZE } from './contenders/viewer.js';
import { spreadOf } from './statistics.js';

const atMost = (limit, unit) => ({ word: 'at most', limit, unit, holds: (of) => of <= limit });
const atLeast = (limit, unit) => ({ word: 'at least', limit, unit, holds: (of) => of >= limit });
const under = (limit, unit) => ({ word: 'under', limit, unit, holds: (of) => of < limit });

/** One entry for each goal. `value` is NaN where a figure was not measured. */
export function judgeGoals(samples) {
  const spread = (name, size, measure) =>
    spreadOf(
      samples.filter((each) => each.contender === name && each.size === size),
      measure,
    ) ?? { median: NaN, max: NaN };
  const usable = (name, size = 50) => spread(name, size, 'usable').median;
  const overFloor = (name, size) => usable(name, size) / usable('floor');
  // A ceiling is broken by one bad load, so these take the worst and not the median.
  const worst = (size, measure) => spread('list', size, measure).max;

  return [
    [
      'The whole plan, over a bare page that fetches its details',
      usable('plan', PLAN_SIZE) / usable('all-details', PLAN_SIZE),
      atMost(1.3, '×'),
    ],
    [
      'Its first fix with a place, over the floor',
      overFloor('first-fix', PLAN_SIZE),
      atMost(4, '×'),
    ],
    ['A protected share, over the floor', overFloor('protected'), atMost(2.2, '×')],
    ['A share of 50, over the floor', overFloor('list'), atMost(2.8, '×')],
    ['A share of one finding, over the floor', overFloor('single'), atMost(3, '×')],
    ['A deep link, over the floor', overFloor('deep-link'), atMost(3, '×')],
    [
      'The list, sooner than sarif-web-component',
      usable('sarif-web-component') / usable('list'),
      atLeast(3, '×'),
    ],
    ['A loaded finding opens', spread('list', 50, 'open').median, under(300, ' ms')],
    ['Longest task while typing, at 50', worst(50, 'typingTask'), atMost(200, ' ms')],
    ['The same, at 10,000', worst(10_000, 'typingTask'), atMost(200, ' ms')],
    ['The same, while details load behind', worst(50, 'behindTask'), atMost(200, ' ms')],
    ['DOM elements, at 10,000', worst(10_000, 'elements'), under(3000, '')],
  ].map(([goal, value, { holds, ...target }]) => ({ goal, value, held: holds(value), ...target }));
}
