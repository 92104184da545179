import type { ChainMention } from './chain.ts';
import type { Heading } from './finding.ts';
import type { Json, JsonObject } from '../json/json.ts';
import type { Moment } from './moment.ts';
import type { ServiceStatus } from './service-status.ts';
import { hasSeverity, type Counts, type Severity } from './severity.ts';

/** A finding as the share lists it. */
export interface Row {
  /** Unique in the share, and the finding's address. It is the id, unless that is missing or used twice. */
  readonly key: string;
  readonly id: string | null;
  /** What tells it from the others: see `shortIdsAmong`. Like the key, it ends in `~3` if no id does that. */
  readonly shortId: string;
  /** The key under which a checklist may hold it from before its wrapper was read. */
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
  /** The service says that there is another page, without saying how long. */
  more: boolean;
  /** False when no list of findings was understood, or it is in doubt. An empty `rows` then proves nothing. */
  listed: boolean;
  /** What the reply says beside an empty list that could be the reason for it. */
  doubts: string[];
  /** The share is one finding, not a list that happens to hold one. */
  single: boolean;
  rows: Row[];
  chains: ChainRow[];
  other: JsonObject;
}

/** Telling how much a row holds is slow, and a row with a severity is never a bare id. */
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
