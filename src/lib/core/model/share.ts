import type { ChainMention } from './chain.ts';
import type { Heading } from './finding.ts';
import type { Json, JsonObject } from '../json/json.ts';
import type { Moment } from './moment.ts';
import type { ServiceStatus } from './service-status.ts';
import { hasSeverity, type Counts, type Severity } from './severity.ts';

/** A finding as the share lists it. */
export interface Row {
  /** Unique in the share, and used in the finding's address. It is the id, unless that is missing or repeated. */
  readonly key: string;
  readonly id: string | null;
  /** The id as it is shown: see `shortIdsAmong`. For a missing or repeated id it ends in the position, as `~3`. */
  readonly shortId: string;
  /**
   * The row's key by position, such as `~3`, if its id is inside a wrapper object. Stored checklists may hold the
   * finding's mark under that key.
   */
  readonly formerKey?: string;
  readonly severity: Severity;
  readonly status: ServiceStatus | null;
  readonly heading: Heading;
  readonly record: Json;
  /** How much of the finding the list holds. */
  readonly detailLevel: 'id' | 'summary' | 'all';
}

export interface ChainRow extends ChainMention {
  record: Json;
  /** The list holds the chain itself, so there is nothing to fetch. */
  inline: boolean;
}

export interface Share {
  title: string | null;
  project: string | null;
  description: string | null;
  language: string | null;
  createdAt: Moment | null;
  expiresAt: Moment | null;
  /** How many findings the service says there are. */
  total: number | null;
  /** How many of each severity the service says there are. */
  counts: Partial<Counts> | null;
  /** The list is incomplete, though `total` may not show it: the service says that there is a next page, say. */
  more: boolean;
  /** False if no list of findings was recognised, or an empty one is in doubt. Empty `rows` then prove nothing. */
  listed: boolean;
  /** Fields of the reply that could explain an empty list, such as `status: "scanning"`. The page quotes them. */
  doubts: string[];
  /** The share is one finding, not a list that happens to hold one. */
  single: boolean;
  rows: Row[];
  chains: ChainRow[];
  other: JsonObject;
}

/** Whether the list gives only the finding's id. The severity is tested first, because `detailLevel` is slow. */
export function isBareId(row: Row): boolean {
  return !hasSeverity(row.severity) && row.detailLevel === 'id';
}

/** Equal for two spellings of one project's name. Empty for no name. */
export const projectKey = (project: string | null | undefined): string =>
  project?.trim().toLowerCase() ?? '';

export function isPartial(share: Share): boolean {
  return !share.listed || share.more || (share.total ?? 0) > share.rows.length;
}

/** The only state in which a page or an export may say "no findings". */
export function isAllClear(share: Share): boolean {
  return !isPartial(share) && share.rows.length === 0 && share.chains.length === 0;
}
