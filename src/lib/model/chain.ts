import type { JsonObject } from './json.ts';
import type { Severity } from './severity.ts';

/** A chain as a share or a finding names it. */
export interface ChainMention {
  id: string;
  title: string | null;
  severity: Severity;
}

export interface Step {
  id: string;
  title: string | null;
  /** Markdown. */
  description: string | null;
  findingId: string | null;
  /** What a join needs of its inputs, where the record says. */
  needs: 'all' | 'any' | null;
  /** An edge names this step, but the record doesn't hold it. */
  missing: boolean;
  other: JsonObject;
}

/** Both ends are indexes into the chain's steps. */
export interface Link {
  from: number;
  to: number;
  label: string | null;
}

export interface Chain {
  id: string | null;
  title: string | null;
  severity: Severity;
  summary: string | null;
  impact: string | null;
  /** From entry to impact. */
  steps: Step[];
  links: Link[];
  /** Findings that the chain names outside its steps. */
  findingIds: string[];
  other: JsonObject;
}

export function findingsIn(chain: Chain): string[] {
  return [
    ...new Set([...chain.steps.flatMap((step) => step.findingId ?? []), ...chain.findingIds]),
  ];
}
