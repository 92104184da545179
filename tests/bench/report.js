import * as conditions from './conditions.js';
import { SEARCH_WORD } from './findings.js';
import { spreadOf } from './statistics.js';

const decimal = (value, digits = 0) =>
  value.toLocaleString('en-US', { maximumFractionDigits: digits });
const whole = (value) => decimal(value);
const kilobytes = (value) => decimal(value / 1e3, 1);
const megabytes = (value) => decimal(value / 1e6, 1);
// The browser reports no task shorter than 50 ms.
const task = (value) => (value === 0 ? '<50' : whole(value));

const MEASURES = [
  { key: 'firstTitle', label: 'First title (ms)', format: whole },
  { key: 'responds', label: 'Responds (ms)', format: whole, grows: true },
  { key: 'loadTask', label: 'Longest task in load (ms)', format: task },
  { key: 'keystroke', label: 'Filter keystroke (ms)', format: whole },
  { key: 'typingTask', label: 'Longest task while typing (ms)', format: task },
  { key: 'matches', label: `Matches for "${SEARCH_WORD}"`, format: whole },
  { key: 'open', label: 'Open a finding (ms)', format: whole },
  { key: 'bytes', label: 'Transferred (kB)', format: kilobytes },
  { key: 'codeBytes', label: 'Script and style before the title (kB)', format: kilobytes },
  { key: 'roundTrips', label: 'Round trips before the share', format: whole },
  { key: 'elements', label: 'DOM elements', format: whole },
  { key: 'nodes', label: 'DOM nodes, with text and comments', format: whole },
  { key: 'heap', label: 'JS heap (MB)', format: megabytes },
];

export function markdownReport({ samples, goals, machine, seconds }) {
  const sections = [
    ...distinct(samples, 'size').map((size) =>
      sizeSection(
        size,
        samples.filter((each) => each.size === size),
      ),
    ),
    `## Goals\n\n${goalTable(goals)}`,
    `## Conditions\n\n${conditionList(machine, seconds)}`,
  ];
  return sections.join('\n\n');
}

function distinct(samples, key) {
  return [...new Set(samples.map((sample) => sample[key]))];
}

function table(head, rows) {
  const rule = head.map((_, column) => (column === 0 ? '---' : '--:'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function sizeSection(size, samples) {
  const names = distinct(samples, 'contender');
  const columns = names.map((name) => samples.filter((each) => each.contender === name));
  const rows = [
    ...MEASURES.map((measure) => [measure.label, ...columns.map((loads) => cell(loads, measure))]),
    ['Loads', ...columns.map(loadCount)],
  ];
  const failures = samples
    .filter((each) => each.error)
    .map(({ contender, round, error }) => `- ${contender} failed in round ${round}, ${error}`);
  return [
    `## ${whole(size)} findings`,
    table(['Median (min–max)', ...names], rows),
    failures.join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function cell(loads, { key, format, grows }) {
  const spread = spreadOf(loads, key);
  if (loads[0][key] === null) return '–';
  if (!spread) return loads.some((load) => load.error) ? 'failed' : 'busy';
  const [middle, low, high] = [spread.median, spread.min, spread.max].map(format);
  const bound = grows && loads.some((load) => load.settled === false) ? '≥ ' : '';
  return bound + (low === high ? middle : `${middle} (${low}–${high})`);
}

function loadCount(loads) {
  const failed = loads.filter((load) => load.error).length;
  const busy = loads.filter((load) => load.settled === false).length;
  return [loads.length, failed && `${failed} failed`, busy && `${busy} busy`]
    .filter(Boolean)
    .join(', ');
}

function goalTable(goals) {
  const verdict = ({ value, held, failedLoads }, unit) => {
    if (Number.isNaN(value)) return 'not measured';
    const figure = unit === ' ms' ? task(value) : decimal(value, 2);
    const doubt = failedLoads ? ` (failed loads: ${failedLoads})` : '';
    return `${figure}${unit}, ${held ? 'held' : '**missed**'}${doubt}`;
  };
  return table(
    ['Goal', 'Target', ...goals[0].results.map((result) => result.contender)],
    goals.map(({ goal, target, unit, results }) => [
      goal,
      target,
      ...results.map((result) => verdict(result, unit)),
    ]),
  );
}

function conditionList(machine, seconds) {
  const { LATENCY_MS, DOWN_BITS_PER_SECOND, CPU_SLOWDOWN, VIEWPORT } = conditions;
  const { SETTLE_LIMIT_MS, LOAD_LIMIT_MS, SLOW_PEER_SIZE, SLOW_PEER_ROUNDS } = conditions;
  return [
    `Cold cache, gzip over HTTP/1.1, ${LATENCY_MS} ms latency, ${DOWN_BITS_PER_SECOND / 1e6} Mbit/s, ` +
      `CPU slowed ${CPU_SLOWDOWN} times, ${VIEWPORT.width}×${VIEWPORT.height}.`,
    'Ratios compare medians; the other goals take the worst load. A dash means no such measure.',
    `A page still at work ${SETTLE_LIMIT_MS / 1000} s after its first title is closed: see ≥ and "busy". ` +
      `A load fails after ${LOAD_LIMIT_MS / 1000} s.`,
    `From ${whole(SLOW_PEER_SIZE)} findings up, the two peers run at most ${SLOW_PEER_ROUNDS} rounds.`,
    "sarif-web-component's keystroke includes its own 200 ms debounce.",
    `${machine.cpu}, ${machine.cores} cores, ${whole(machine.memory / 2 ** 30)} GiB, ${machine.system}; ` +
      `Chromium ${machine.browser}, Node ${machine.node}. The run took ${whole(seconds)} s.`,
  ]
    .map((line) => `- ${line}`)
    .join('\n');
}
