import type { JsonObject } from '../json/json.ts';
import type { Severity } from './severity.ts';

/** A reference to a chain, from a share or a finding. */
export interface ChainMention {
  id: string;
  title: string | null;
  severity: Severity;
}

export interface Step {
  id: string;
  /** The step's number in the record, or else its position from 1. */
  number: string;
  title: string | null;
  /** Markdown. */
  description: string | null;
  findingId: string | null;
  /** Whether a step with several inputs needs all of them or any one. Null if the record doesn't say. */
  needs: 'all' | 'any' | null;
  /** What the attacker must have, other than an earlier step. */
  prerequisites: string[];
  other: JsonObject;
}

/** Both ends are indexes into the chain's steps. */
export interface Link {
  from: number;
  to: number;
  label: string | null;
}

/** A link that is not resolved: an end is either a step's index or the text that the record gave for it. */
export interface LooseLink {
  from: number | string;
  to: number | string;
  label: string | null;
}

/** Why a chain's routes are not known. The viewer then doesn't say which fix breaks the chain. */
export type RouteDoubt =
  // A link names no step, or more than one.
  | 'unresolved'
  // A step is marked optional or an alternative, or an unrecognised field seems to hold links.
  | 'unread'
  // Some steps are linked and another is not.
  | 'stray'
  // There are no links, and the steps can't be assumed to follow one another.
  | 'unlinked';

export interface Chain {
  id: string | null;
  title: string | null;
  severity: Severity;
  summary: string | null;
  impact: string | null;
  /** From entry to impact. */
  steps: Step[];
  links: Link[];
  /** The record gives no links, so each step is taken to need the one before it. */
  linksAreAssumed: boolean;
  looseLinks: LooseLink[];
  doubt: RouteDoubt | null;
  /** Findings that the chain names outside its steps. */
  findingIds: string[];
  other: JsonObject;
}

/** Whether each step leads only to the next, with no label, so that the steps' numbers say all that the links do. */
export function isSequence({ steps, links }: Chain): boolean {
  return (
    new Set(links.map(({ from }) => from)).size === steps.length - 1 &&
    links.every(({ from, to, label }) => to === from + 1 && label === null)
  );
}

export function findingsIn(chain: Chain): string[] {
  return [
    ...new Set([...chain.steps.flatMap((step) => step.findingId ?? []), ...chain.findingIds]),
  ];
}
