import { spreadOf } from './statistics.js';

const decimal = (value, digits = 0) =>
  value.toLocaleString('en-US', { maximumFractionDigits: digits });
const whole = (value) => decimal(value);
// The browser reports no task shorter than 50 ms.
const task = (value) => (value === 0 ? '<50' : whole(value));

const MEASURES = [
  ['usable', 'Usable (ms)', whole],
  ['bytes', 'Received by then (kB)', (value) => decimal(value / 1e3)],
  ['unlock', 'From the code to the list (ms)', whole],
  ['behindTask', 'Longest task, typing at once (ms)', task],
  ['typingTask', 'Longest task, typing later (ms)', task],
  ['keystroke', 'A key to its result (ms)', whole],
  ['open', 'Open a finding (ms)', whole],
  ['elements', 'DOM elements', whole],
];

export const table = (head, rows) =>
  [head, head.map((_, column) => (column === 0 ? '---' : '--:')), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');

function cell(loads, key, format) {
  const spread = spreadOf(loads, key);
  if (!spread) return '–';
  const [middle, low, high] = [spread.median, spread.min, spread.max].map(format);
  return low === high ? middle : `${middle} (${low}–${high})`;
}

function measureTable(samples) {
  const nameOf = ({ contender, size }) => `${contender}, ${whole(size)}`;
  const names = [...new Set(samples.map(nameOf))];
  const columns = names.map((name) => samples.filter((each) => nameOf(each) === name));
  return table(
    ['Median (min–max)', ...names],
    MEASURES.map(([key, label, format]) => [
      label,
      ...columns.map((loads) => cell(loads, key, format)),
    ]),
  );
}

function goalRow({ goal, word, limit, unit, value, held }) {
  const figure = `${decimal(value, unit === '×' ? 2 : 0)}${unit}, ${held ? 'held' : '**missed**'}`;
  return [goal, `${word} ${decimal(limit, 1)}${unit}`, isNaN(value) ? 'not measured' : figure];
}

export function markdownReport({ samples, goals, machine, seconds }) {
  return [
    measureTable(samples),
    table(['Goal', 'Target', 'Reached'], goals.map(goalRow)),
    ...samples
      .filter(({ error }) => error)
      .map(({ contender, round, error }) => `${contender} failed in round ${round}: ${error}`),
    `${machine}. The run took ${whole(seconds)} s.`,
  ].join('\n\n');
}
