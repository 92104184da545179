// Reads a finding's data flow, code listings and screenshots.
import { names, pick, type FieldReader } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { orTextObject, listOf, ordinal, prose, text } from '../reader/values.ts';
import type { FlowStep, Picture, Place, Snippet } from '../../model/finding.ts';
import { lineAt, ownListings } from '../../listings/listings.ts';
import { imageIn } from '../../text/images.ts';
import { snippetsOf } from './snippets.ts';
import { placeIn, placeOfText } from './where.ts';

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

/** A step's code may be a phrase, or a whole method as a numbered listing. */
function codeAt(place: Place, code: string | null): Pick<FlowStep, 'code' | 'listings'> {
  const listings = code === null ? [] : snippetsOf(code);
  const line = lineAt(place, ownListings({ ...place, listings }));
  const isListing = line !== null || listings.some(({ header }) => header !== null);
  return isListing ? { code: line, listings } : { code, listings: [] };
}

function stepIn(given: TrackedJson, role: FlowStep['role']): FlowStep | null {
  const blank = { role, column: null, endColumn: null, method: null, message: null };
  if (!given.isObject) {
    const place = typeof given.value === 'string' ? placeOfText(given.value) : null;
    const message = place ? text(given) : null;
    return place && { ...blank, ...place, message, code: null, listings: [] };
  }
  // SARIF puts a step's fields inside its `location`.
  const node = given.at(['location', 'physicallocation'])?.parent ?? given;
  const place = placeIn(node);
  const code = pick([node], 'codeSnippet snippet code physicalLocation.region.snippet', prose);
  if (!place && code === null) return null;
  const at = place ?? { file: null, line: null };
  return {
    role,
    ...at,
    column: pick([node], columnNames, ordinal),
    endColumn: pick([node], endColumnNames, ordinal),
    method: pick([node], 'method function', text),
    message: pick([node], 'message description note', orTextObject(text)),
    ...codeAt(at, code),
  };
}

/** Whether a step only repeats the source or the sink, as a flow's first and last steps usually do. */
function repeats(step: FlowStep | undefined, end: FlowStep | null): boolean {
  if (!step || !end) return false;
  const keys = ['file', 'line', 'column', 'endColumn', 'method', 'message', 'code'] as const;
  const addsListing =
    step.listings.length > 0 && JSON.stringify(step.listings) !== JSON.stringify(end.listings);
  return !addsListing && keys.every((key) => step[key] === null || step[key] === end[key]);
}

export function readFlow(reader: FieldReader): FlowStep[] {
  const source = reader.pick('source taintSource', (node) =>
    node.isObject ? stepIn(node, 'source') : null,
  );
  const sink = reader.pick('sink taintSink', (node) => stepIn(node, 'sink'));
  const steps =
    reader.field(
      'finding.flow',
      flowNames,
      listOf((node) => stepIn(node, 'step')),
    ) ?? [];
  if (repeats(steps[0], source)) steps.shift();
  if (repeats(steps.at(-1), sink)) steps.pop();
  return [...(source ? [source] : []), ...steps, ...(sink ? [sink] : [])];
}

export function readSnippets(reader: FieldReader): Snippet[] {
  const code = reader.field('finding.snippets', snippetNames, (node) => {
    // One word under `code` is a rule's or an error's code.
    if (/^code$/i.test(node.key) && typeof node.value === 'string' && !/[\s(]/.test(node.value))
      return null;
    const lines = node.unpacked;
    const isLines = Array.isArray(lines) && lines.every((line) => typeof line === 'string');
    return isLines && lines.length > 0 ? node.take(lines.join('\n')) : prose(node);
  });
  return code === null ? [] : snippetsOf(code);
}

const screenshotNames = names('screenshots screenshot images image pictures attachments 截图');
const captionNames = names('caption title description label alt name fileName');

function pictureIn(node: TrackedJson): Picture | null {
  for (const part of node.isObject ? node.children() : [node]) {
    const src = imageIn(part.value);
    if (src) return part.take({ src, caption: pick([node], captionNames, text) });
  }
  return null;
}

/** A picture on another host is never fetched, so its address stays among the leftovers. */
export function readScreenshots(reader: FieldReader): Picture[] {
  return reader.pick(screenshotNames, listOf(pictureIn)) ?? [];
}
