// The clues by which two findings are scored, and their weights. A clue is a list of tokens, and is empty if unknown.
// The weights were tuned on the history of public projects (`npm run bench:history`) and on the demo's generator.
import type { Aspect } from '../pairing/basis.ts';
import { splitPath } from '../text/paths.ts';
import { ranks } from '../model/severity.ts';
import { spotOf } from '../listings/spot.ts';
import { categoryKey } from '../plan/fix-key.ts';
import { sinkCodeOf } from './sink-code.ts';
import { isPlaced, queryWordsOf, sourceOf, type Pairable } from './traits.ts';

export interface Weight {
  /** The points added when two findings share all of the clue's tokens. */
  gain: number;
  /** The points taken off when they share none. */
  loss: number;
  /** What the clue is called when the reader is told why two findings were paired. */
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
  /** The finding's position among its lookalikes. */
  order: { gain: 2, loss: 0 },
  /** The category and description of a finding with no file or endpoint, which has nothing else to be known by. */
  placeless: { gain: 2.2, loss: 2 },
  /** Scores nothing, but helps to find candidates: in a very large scan, no single segment of a path is rare. */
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

const asToken = (text: Text): string[] => (text ? [text] : []);
const wordsOf = (text: Text): string[] => text?.match(/[\p{L}\p{N}_$]+/gu) ?? [];

/** The name in a signature such as `List<Order> findOrders(String)`, whole and word by word. */
function nameIn(signature: Text): string[] {
  const name = wordsOf(signature?.split('(')[0]).at(-1) ?? '';
  return [...asToken(name), ...wordsOf(name.replace(/_|(?=\p{Lu})/gu, ' ').toLowerCase())];
}

/**
 * A path segment without `;jsessionid=…` or a trailing number: `order1234` gives `order`. Empty if the segment is an
 * id, a placeholder such as `{id}`, or ASP.NET's `(S(…))` session.
 */
function nameOfSegment(segment: string): string {
  const name = segment.replace(/;.*/s, '').replace(/^([a-z]{4,})\d{3,}$/i, '$1');
  const isPlaceholder = /^[{:(<]/.test(name);
  const isId = /^\d+$/.test(name) || name.replace(/\D/g, '').length >= 3;
  return isPlaceholder || isId ? '' : name;
}

function namesInPath(endpoint: string): string[] {
  const [path = ''] = endpoint.replace(/^[A-Z]+ /, '').split('?');
  return path.split('/').map(nameOfSegment).filter(Boolean);
}

/** The last two names in an endpoint's path, which survive a change of prefix, such as `/v1` to `/v2`. */
export const pathEndOf = (endpoint: string): string =>
  `/${namesInPath(endpoint).slice(-2).join('/')}`;

/** Each name in the endpoint's path, the last two names as one token, and the names of its query parameters. */
function endpointTokens(endpoint: Text): string[] {
  if (!endpoint) return [];
  const inQuery = wordsOf(endpoint.split('?')[1]).map((name) => `?${name}`);
  return [...namesInPath(endpoint), pathEndOf(endpoint), ...inQuery];
}

/** `order` is the finding's position among its lookalikes, such as `0/3`, if it has any and they are all known. */
export function cluesOf(
  { traits, finding }: Pairable,
  order: Text,
  idsAreStable: boolean,
): Record<Clue, string[]> {
  const code = finding && sinkCodeOf(finding);
  const source = finding && sourceOf(finding);
  const [folder, fileName] = splitPath(traits.file ?? '');
  const category = traits.category && categoryKey(traits.category);
  const endpoint = endpointTokens(traits.endpoint);
  const rank = ranks.indexOf(traits.severity);
  return {
    category: asToken(category),
    cwe: finding?.cwes.map(String) ?? [],
    // Neighbouring severities share a token.
    severity: traits.severity === 'unknown' ? [] : [`${rank}`, `${rank + 1}`],
    // A summary may shorten the description, which changes its digest.
    description: traits.summaryOnly ? [] : asToken(traits.description),
    id: idsAreStable ? asToken(traits.id) : [],
    title: wordsOf(traits.title?.toLowerCase()),
    statement: wordsOf(code?.statement),
    codeDigest: asToken(traits.code),
    neighbours: (code?.neighbours ?? []).flatMap((text, at) =>
      wordsOf(text).map((word) => at + word),
    ),
    body: wordsOf(code?.body),
    methodName: nameIn(finding && spotOf(finding).method),
    methodDigest: asToken(traits.method),
    fileName: asToken(fileName),
    folder: wordsOf(folder),
    sourceMethod: nameIn(source?.method),
    sourceFile: asToken(splitPath(source?.file ?? '')[1]),
    inputName: wordsOf(source?.message),
    inputDigest: asToken(traits.input),
    verb: asToken(/^[A-Z]+(?= )/.exec(traits.endpoint ?? '')?.[0]),
    queryWords: queryWordsOf(finding),
    endpoint,
    wholePaths: [endpoint.join(), traits.file, source?.file].flatMap(asToken),
    order: asToken(order && `${order} ${fileName}`),
    placeless: isPlaced(traits) || traits.summaryOnly ? [] : [`${category} ${traits.description}`],
    summaryOnly: traits.summaryOnly ? ['yes'] : [],
  };
}
