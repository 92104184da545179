import type { JsonObject } from '../json/json.ts';
import type { Severity } from './severity.ts';

/** A chain as a share or a finding names it. */
export interface ChainMention {
  id: string;
  title: string | null;
  severity: Severity;
}

export interface Step {
  id: string;
  /** The record's own number for it, or else its position from 1. */
  number: string;
  title: string | null;
  /** Markdown. */
  description: string | null;
  findingId: string | null;
  /** What a join needs of its inputs, where the record says. */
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

/** A link of which an end is still the record's own text, because it names no one step. */
export interface LooseLink {
  from: number | string;
  to: number | string;
  label: string | null;
}

/**
 * Why a chain's routes are not known: a link names no one step, something left over may be a link,
 * a step is linked to no other, or no step is linked at all.
 */
export type Doubt = 'unresolved' | 'unread' | 'stray' | 'unlinked';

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
  doubt: Doubt | null;
  /** Findings that the chain names outside its steps. */
  findingIds: string[];
  other: JsonObject;
}

/** The steps follow one another, so their numbers already say what leads to what. */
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
