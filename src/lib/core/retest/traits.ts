import { stableEndpoint, stableFile } from '../fields/compared.ts';
import type { Finding } from '../model/finding.ts';
import type { Rank } from '../model/severity.ts';
import { spotOf } from '../listings/spot.ts';
import { categoryKey, categoryOf } from '../plan/fix-key.ts';
import { shortHash } from '../text/digest.ts';

/**
 * The values by which a finding is recognised in another scan. Null means unknown. Traits are written to checklist
 * files, so code and prose are held only as digests.
 */
export interface Traits {
  id: string | null;
  category: string | null;
  /** Null if the title is borrowed from another field, or only repeats the category. */
  title: string | null;
  severity: Rank;
  /** The file's path, or else the package. */
  file: string | null;
  line: number | null;
  endpoint: string | null;
  /** Digests of the sink's line of code, the method that holds it, and the input that reaches it. */
  code: string | null;
  method: string | null;
  input: string | null;
  description: string | null;
  /** A digest of the service's `taskId`. It identifies the scan, not the finding. */
  scan: string | null;
  /** The finding's details were missing or withheld, so a null trait may still have a value at the service. */
  summaryOnly: boolean;
  /**
   * How many findings of the scan differ from this finding only in id and line, counting itself. A checklist file sets
   * this, because it lists only the marked findings and so may leave the lookalikes out.
   */
  lookalikes?: number;
}

/** One side of a pair: a scan's finding, or a checklist file's mark, which has only traits. */
export interface Pairable {
  traits: Traits;
  finding?: Finding;
}

/** Whether the finding has a file or an endpoint. */
export const isPlaced = ({ file, endpoint }: Traits): boolean => (file ?? endpoint) !== null;

export const sourceOf = ({ flow }: Finding): Finding['flow'][number] | undefined =>
  flow.find(({ role }) => role === 'source');

/**
 * The URL's query parameters whose values are plain words. Unlike a payload or an id, such a value may choose the
 * action, as in `?method=delete`.
 */
export const queryWordsOf = (finding: Finding | undefined): string[] =>
  [...(finding?.url?.match(/(?<=[?&])\w+=[a-z_]+(?=[&#]|$)/gi) ?? [])].sort();

/** The traits that tell findings apart, other than id and line. Findings that agree on all of them are lookalikes. */
export function identifyingTraits(traits: Traits): unknown[] {
  const { category, title, file, endpoint, code, method, input } = traits;
  return [categoryKey(category), title, file, endpoint, code, method, input];
}

/** Equal for lookalikes. */
export const lookalikeKey = ({ traits }: Pairable): string =>
  JSON.stringify(identifyingTraits(traits));

/** White space is left out, so that reformatting the code does not change its digest. */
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
    file: stableFile(finding),
    line: place?.line ?? null,
    endpoint: stableEndpoint(finding),
    code: digestOf(code),
    method: digestOf(method),
    input: digestOf([source?.method, source?.message, source?.code].join('')),
    description: digestOf(description),
    scan: digestOf(typeof other.taskId === 'string' ? other.taskId : null),
    summaryOnly,
  };
}
