import { steadyEndpoint, steadyFile } from '../fields/compared.ts';
import type { Finding } from '../model/finding.ts';
import type { Rank } from '../model/severity.ts';
import { spotOf } from '../listings/spot.ts';
import { categoryKey, categoryOf } from '../plan/fix-key.ts';
import { shortHash } from '../text/digest.ts';

/**
 * What a finding is recognised by in another scan. Null is unknown. A checklist file holds these, so
 * code and prose are only digests.
 */
export interface Traits {
  id: string | null;
  category: string | null;
  /** A title of its own, where it has one beside its category. */
  title: string | null;
  severity: Rank;
  /** Or the package. */
  file: string | null;
  line: number | null;
  endpoint: string | null;
  /** The sink's line of code, the method that holds it, and the input that reaches it. */
  code: string | null;
  method: string | null;
  input: string | null;
  description: string | null;
  /** The service's task that found it. It tells one scan from another, and not one finding. */
  scan: string | null;
  /** Its details were missing or withheld, so a null may stand for anything. */
  summaryOnly: boolean;
  /** How many findings of its scan differ from it in nothing but id and line, where not all are given. */
  lookalikes?: number;
}

/** One side of a pair: a scan's finding, or a checklist file's mark, which has only traits. */
export interface Pairable {
  traits: Traits;
  finding?: Finding;
}

export const isPlaced = ({ file, endpoint }: Traits): boolean => (file ?? endpoint) !== null;

export const sourceOf = ({ flow }: Finding): Finding['flow'][number] | undefined =>
  flow.find(({ role }) => role === 'source');

/** The query's values that are plain words. Unlike a payload or an id, one may choose the action, as in `?method=delete`. */
export const queryWordsOf = (finding: Finding | undefined): string[] =>
  [...(finding?.url?.match(/(?<=[?&])\w+=[a-z_]+(?=[&#]|$)/gi) ?? [])].sort();

/** Everything that tells a finding from its neighbours, but for its id and its line. */
export const likeness = (t: Traits): unknown[] => [
  ...[categoryKey(t.category), t.title, t.file, t.endpoint],
  ...[t.code, t.method, t.input],
];

const digestOf = (text: string | null | undefined): string | null =>
  text ? shortHash(text.replace(/\s+/g, '')) : null;

export function traitsOf(finding: Finding, summaryOnly: boolean): Traits {
  const { id, title, titleIsBorrowed, severity, place, description, other } = finding;
  const category = categoryOf(finding);
  const { code, method } = spotOf(finding);
  const source = sourceOf(finding);
  return {
    id,
    category,
    title: titleIsBorrowed || title === category ? null : title,
    severity: severity.rank,
    file: steadyFile(finding),
    line: place?.line ?? null,
    endpoint: steadyEndpoint(finding),
    code: digestOf(code),
    method: digestOf(method),
    input: digestOf([source?.method, source?.message, source?.code].join('')),
    description: digestOf(description),
    scan: digestOf(typeof other.taskId === 'string' ? other.taskId : null),
    summaryOnly,
  };
}
