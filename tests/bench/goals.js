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
  const usable = (name) => spread(name, 50, 'usable').median;
  const overFloor = (name) => usable(name) / usable('floor');
  // A ceiling is broken by one bad load, so these take the worst and not the median.
  const worst = (size, measure) => spread('list', size, measure).max;

  return [
    ['A protected share, over the floor', overFloor('protected'), atMost(2, '×')],
    ['A share of 50, over the floor', overFloor('list'), atMost(2.3, '×')],
    ['A share of one finding, over the floor', overFloor('single'), atMost(2.7, '×')],
    ['A deep link, over the floor', overFloor('deep-link'), atMost(2.7, '×')],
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
