import { statuses, type Status } from '$lib/core/model/checklist.ts';
import { ranks, type Rank } from '$lib/core/model/severity.ts';

export const sorts = ['severity', 'score', 'name', 'location', 'listed'] as const;
export const groups = ['category', 'file', 'endpoint'] as const;
export type Sort = (typeof sorts)[number];
export type Group = (typeof groups)[number];

/** How the reader has narrowed and ordered the list. All of it lives in the address. */
export interface View {
  q: string;
  severity: Rank[];
  status: Status[];
  sort: Sort;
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
    status: among('status', statuses),
    sort: among('sort', sorts)[0] ?? 'severity',
    group: among('group', groups)[0] ?? null,
  };
}

export function isFiltered({ q, severity, status }: View): boolean {
  return q.trim() !== '' || severity.length + status.length > 0;
}
