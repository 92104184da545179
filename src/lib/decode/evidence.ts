import type { FlowStep, Snippet } from '../model/finding.ts';
import type { Node } from './node.ts';
import { names, pick, type Reading } from './reading.ts';
import { held, listOf, ordinal, prose, text } from './values.ts';
import { placeIn, placeOfText } from './where.ts';

const sourceNames = names('source taintSource');
const sinkNames = names('sink taintSink');
const flowNames = names(
  'codeFlow dataFlow taintFlow codeFlows.0.threadFlows.0.locations flow trace',
);
const snippetNames = names(`
  codeSnippet codeSnippets snippet snippets vulnerableCode ^code
  locations.physicalLocation.region.snippet 代码片段`);

const columnNames = names(
  'location.startColumn startColumn column physicalLocation.region.startColumn',
);
const endColumnNames = names('location.endColumn endColumn physicalLocation.region.endColumn');
const methodNames = names('method function');
const messageNames = names('message description note');
const codeNames = names('codeSnippet snippet code physicalLocation.region.snippet');

function stepIn(given: Node, role: FlowStep['role']): FlowStep | null {
  const blank = { role, column: null, endColumn: null, method: null, message: null, code: null };
  if (!given.isObject) {
    const place = typeof given.value === 'string' ? placeOfText(given.value) : null;
    const message = place ? text(given) : null;
    return place && { ...blank, ...place, message };
  }
  const node = given.at(['location', 'physicallocation'])?.parent ?? given;
  const place = placeIn(node);
  const code = pick([node], codeNames, prose);
  if (!place && code === null) return null;
  return {
    role,
    file: place?.file ?? null,
    line: place?.line ?? null,
    column: pick([node], columnNames, ordinal),
    endColumn: pick([node], endColumnNames, ordinal),
    method: pick([node], methodNames, text),
    message: pick([node], messageNames, held(text)),
    code,
  };
}

/** A flow usually begins at the source and ends at the sink: those are one step, not two. */
function repeats(step: FlowStep | undefined, end: FlowStep | null): boolean {
  if (!step || !end) return false;
  const keys = ['file', 'line', 'column', 'endColumn', 'method', 'message', 'code'] as const;
  return keys.every((key) => step[key] === null || step[key] === end[key]);
}

export function readFlow(reading: Reading): FlowStep[] {
  const source = reading.pick(sourceNames, (node) =>
    node.isObject ? stepIn(node, 'source') : null,
  );
  const sink = reading.pick(sinkNames, (node) => stepIn(node, 'sink'));
  const steps =
    reading.field(
      'finding.flow',
      flowNames,
      listOf((node) => stepIn(node, 'step')),
    ) ?? [];
  if (repeats(steps[0], source)) steps.shift();
  if (repeats(steps.at(-1), sink)) steps.pop();
  return [...(source ? [source] : []), ...steps, ...(sink ? [sink] : [])];
}

const headerLine = /^(?:\/\/|#) ?(\S.*)#L\d+(?:-L?\d+)?\s*$/;
const numberedLine = /^\s*(\d{1,9}):(?: |$)?(.*)$/s;

function snippetsOf(code: string): Snippet[] {
  const groups: { header: string | null; lines: string[] }[] = [];
  for (const line of code.split(/\r?\n/)) {
    const isHeader = line.length < 1000 && headerLine.test(line);
    if (isHeader || groups.length === 0) groups.push({ header: isHeader ? line : null, lines: [] });
    if (!isHeader) groups.at(-1)?.lines.push(line);
  }
  return groups.map(({ header, lines }) => {
    if (lines.at(-1) === '') lines.pop();
    // With no header, `1: "one"` may be the code itself, so every line must bear a number.
    const numbered = header !== null || lines.every((line) => numberedLine.test(line));
    return {
      header,
      file: headerLine.exec(header ?? '')?.[1] ?? null,
      lines: lines.map((line) => {
        const [, number, rest] = (numbered && numberedLine.exec(line)) || [];
        return number ? { number: Number(number), text: rest ?? '' } : { number: null, text: line };
      }),
    };
  });
}

export function readSnippets(reading: Reading): Snippet[] {
  const code = reading.field('finding.snippets', snippetNames, (node) => {
    // One word under `code` is a rule's or an error's code.
    if (/^code$/i.test(node.key) && typeof node.value === 'string' && !/[\s(]/.test(node.value))
      return null;
    const lines = node.opened;
    const isLines = Array.isArray(lines) && lines.every((line) => typeof line === 'string');
    return isLines && lines.length > 0 ? node.take(lines.join('\n')) : prose(node);
  });
  return code === null ? [] : snippetsOf(code);
}
