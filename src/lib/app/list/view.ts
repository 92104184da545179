import { idsIn } from '$lib/core/address/ids.ts';
import { statuses, type Status } from '$lib/core/marks/mark.ts';
import { proofStates, type ProofState } from '$lib/core/model/finding.ts';
import { ranks, type Rank } from '$lib/core/model/severity.ts';

const sorts = ['severity', 'score', 'name', 'location', 'listed'] as const;
const groups = ['fix', 'category', 'file', 'directory', 'endpoint', 'owasp', 'none'] as const;
export type Sort = (typeof sorts)[number];
export type Group = (typeof groups)[number];

const sortsByDetail: Sort[] = ['score', 'location'];
const groupsByDetail: Group[] = ['fix', 'file', 'directory', 'endpoint'];

/** How the reader has narrowed and ordered the list. All of it lives in the address. */
export interface View {
  q: string;
  severity: Rank[];
  proof: ProofState[];
  /** As the address spells it. Empty for every category. */
  category: string;
  status: Status[];
  /** The ids in a link to a selection. Empty for every finding. */
  ids: string[];
  sort: Sort;
  /** Null means the default: by fix if two findings share a place, and otherwise none. */
  group: Group | null;
}

/** A word that is not known is ignored, so a mistyped filter hides nothing. */
export function readView(query: URLSearchParams): View {
  const among = <T extends string>(name: string, known: readonly T[]): T[] => {
    const given = query
      .getAll(name)
      .join()
      .toLowerCase()
      .split(/[\s,]+/);
    return known.filter((word) => given.includes(word));
  };
  return {
    q: query.get('q') ?? '',
    severity: among('severity', ranks),
    proof: among('proof', proofStates),
    category: query.get('category')?.trim() ?? '',
    status: among('status', statuses),
    ids: idsIn(query),
    sort: among('sort', sorts)[0] ?? 'severity',
    group: among('group', groups)[0] ?? null,
  };
}

export function isFiltered({ q, severity, proof, category, status, ids }: View): boolean {
  return [q.trim(), severity, proof, category, status, ids].some(({ length }) => length > 0);
}

/** Whether the view may give another result once details have loaded, since the share's own rows hold few fields. */
export function needsDetails({ q, proof, sort, group }: View): boolean {
  return (
    q.trim() !== '' ||
    proof.some((state) => state !== 'withheld') ||
    sortsByDetail.includes(sort) ||
    (group !== null && groupsByDetail.includes(group))
  );
}

/** The changes to an address that clear every filter. */
export const noFilters = {
  q: null,
  severity: null,
  proof: null,
  category: null,
  status: null,
  ids: null,
};
