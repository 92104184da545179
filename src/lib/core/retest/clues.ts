// What two findings are compared by. Each clue is a few tokens, and is empty where it is not known.
import type { Aspect } from '../pairing/basis.ts';
import { splitPath } from '../text/paths.ts';
import { ranks } from '../model/severity.ts';
import { spotOf } from '../listings/spot.ts';
import { categoryKey } from '../plan/fix-key.ts';
import { sinkCodeOf } from './sink-code.ts';
import { isPlaced, queryWordsOf, sourceOf, type Pairable } from './traits.ts';

export interface Weight {
  /** The points for a clue that is equal in both, and those taken off for one that has nothing in common. */
  gain: number;
  loss: number;
  aspect?: Aspect;
}

/** What kind of finding it is. */
const kind = {
  category: { gain: 0, loss: 4 },
  cwe: { gain: 0, loss: 3 },
  severity: { gain: 0, loss: 3 },
  description: { gain: 0.5, loss: 0.75 },
  id: { gain: 6, loss: 0, aspect: 'id' },
  title: { gain: 2, loss: 3, aspect: 'title' },
  order: { gain: 2, loss: 0 },
  placeless: { gain: 2.2, loss: 2 },
  /** Only for the index: in a very large scan, no part of a path is rare. */
  wholePaths: { gain: 0, loss: 0 },
  summaryOnly: { gain: 0.2, loss: 0 },
} satisfies Record<string, Weight>;

/** Where the dangerous call is. */
const sink = {
  statement: { gain: 4, loss: 3, aspect: 'code' },
  codeDigest: { gain: 1.5, loss: 0.5, aspect: 'code' },
  neighbours: { gain: 1.5, loss: 0 },
  body: { gain: 3, loss: 2, aspect: 'method' },
  methodName: { gain: 1.5, loss: 1.5, aspect: 'method' },
  methodDigest: { gain: 1.5, loss: 0.5, aspect: 'method' },
  fileName: { gain: 1.5, loss: 2.5, aspect: 'file' },
  folder: { gain: 0.25, loss: 0 },
} satisfies Record<string, Weight>;

/** How the input comes in. */
const entry = {
  sourceMethod: { gain: 1.5, loss: 1.5, aspect: 'input' },
  sourceFile: { gain: 0.5, loss: 0.5, aspect: 'input' },
  inputName: { gain: 0.5, loss: 0.5, aspect: 'input' },
  inputDigest: { gain: 1.5, loss: 0.5, aspect: 'input' },
  verb: { gain: 0, loss: 2.5 },
  queryWords: { gain: 0, loss: 3 },
  endpoint: { gain: 4, loss: 4, aspect: 'endpoint' },
} satisfies Record<string, Weight>;

export const clueGroups = { kind, sink, entry };
export const weights = { ...kind, ...sink, ...entry };
export type Clue = keyof typeof weights;

type Text = string | null | undefined;

const whole = (text: Text): string[] => (text ? [text] : []);
const wordsOf = (text: Text): string[] => text?.match(/[\p{L}\p{N}_$]+/gu) ?? [];

/** The name in a signature such as `List<Order> findOrders(String)`, whole and word by word. */
function nameIn(signature: Text): string[] {
  const name = wordsOf(signature?.split('(')[0]).at(-1) ?? '';
  return [...whole(name), ...wordsOf(name.replace(/_|(?=\p{Lu})/gu, ' ').toLowerCase())];
}

/** A segment of a path without its session or its number. Empty if it is an id, a placeholder or ASP.NET's session. */
function nameOfSegment(segment: string): string {
  const name = segment.replace(/;.*/s, '').replace(/^([a-z]{4,})\d{3,}$/i, '$1');
  return /^\d+$|^[{:(<]/.test(name) || name.replace(/\D/g, '').length >= 3 ? '' : name;
}

function namesInPath(endpoint: string): string[] {
  const [path = ''] = endpoint.replace(/^[A-Z]+ /, '').split('?');
  return path.split('/').map(nameOfSegment).filter(Boolean);
}

/** The last two names in an endpoint's path. They outlast a change of prefix, such as a version. */
export const pathEndOf = (endpoint: string): string =>
  `/${namesInPath(endpoint).slice(-2).join('/')}`;

/** The names in its path, the last two together, and its query's names. */
function endpointTokens(endpoint: Text): string[] {
  if (!endpoint) return [];
  const inQuery = wordsOf(endpoint.split('?')[1]).map((name) => `?${name}`);
  return [...namesInPath(endpoint), pathEndOf(endpoint), ...inQuery];
}

/** `order` is its place among the findings of its scan that differ from it only by their line. */
export function cluesOf(
  { traits, finding }: Pairable,
  order: Text,
  idsHold: boolean,
): Record<Clue, string[]> {
  const code = finding && sinkCodeOf(finding);
  const source = finding && sourceOf(finding);
  const [folder, fileName] = splitPath(traits.file ?? '');
  const category = traits.category && categoryKey(traits.category);
  const endpoint = endpointTokens(traits.endpoint);
  const rank = ranks.indexOf(traits.severity);
  return {
    category: whole(category),
    cwe: finding?.cwes.map(String) ?? [],
    // Neighbouring severities share a token.
    severity: traits.severity === 'unknown' ? [] : [`${rank}`, `${rank + 1}`],
    // A summary may shorten it.
    description: traits.summaryOnly ? [] : whole(traits.description),
    id: idsHold ? whole(traits.id) : [],
    title: wordsOf(traits.title?.toLowerCase()),
    statement: wordsOf(code?.statement),
    codeDigest: whole(traits.code),
    neighbours: (code?.neighbours ?? []).flatMap((text, at) =>
      wordsOf(text).map((word) => at + word),
    ),
    body: wordsOf(code?.body),
    methodName: nameIn(finding && spotOf(finding).method),
    methodDigest: whole(traits.method),
    fileName: whole(fileName),
    folder: wordsOf(folder),
    sourceMethod: nameIn(source?.method),
    sourceFile: whole(splitPath(source?.file ?? '')[1]),
    inputName: wordsOf(source?.message),
    inputDigest: whole(traits.input),
    verb: whole(/^[A-Z]+(?= )/.exec(traits.endpoint ?? '')?.[0]),
    queryWords: queryWordsOf(finding),
    endpoint,
    wholePaths: [endpoint.join(), traits.file, source?.file].flatMap(whole),
    order: whole(order && `${order} ${fileName}`),
    // What a finding with no place says is all that it is known by.
    placeless: isPlaced(traits) || traits.summaryOnly ? [] : [`${category} ${traits.description}`],
    summaryOnly: traits.summaryOnly ? ['yes'] : [],
  };
}
