import type { Messages } from '../../../i18n/tables.ts';
import type { Finding } from '../../../model/finding.ts';
import { rankOfScore, type Rank } from '../../../model/severity.ts';
import { shortened } from '../../../text/slices.ts';
import { shortHash } from '../../../text/digest.ts';
import { message } from './message.ts';

export const levels: Record<Rank, string> = {
  critical: 'error',
  high: 'error',
  medium: 'warning',
  low: 'note',
  info: 'note',
  unknown: 'warning',
};

/** About the middle of each CVSS band, for a rule none of whose findings has a score in that band. */
const defaultScores: Partial<Record<Rank, number>> = {
  critical: 9.5,
  high: 8,
  medium: 5.5,
  low: 2,
};

/** GitHub shows ten tags, and refuses more than twenty. One tag is `security`. */
const maxCwes = 9;

interface Rule {
  index: number;
  name: string;
  rank: Rank;
  cwes: Set<number>;
  /** The highest score among its findings that fits its rank. */
  score: number | null;
}

function nameOf({ category, title, cwes: [cwe] }: Finding): string | null {
  return category ?? title ?? (cwe === undefined ? null : `CWE-${cwe}`);
}

/**
 * An id such as `sql-injection/high`. GitHub takes the security severity from the rule, so each rank of a category is
 * its own rule. A hash is added if the slug loses some of the name. A masked name gets no slug, since the number in its
 * placeholder may differ in the next scan.
 */
function ruleIdOf(finding: Finding, unmasked: Finding): string {
  const name = (nameOf(unmasked) ?? 'finding').toLowerCase();
  const words = nameOf(finding) === nameOf(unmasked) ? name.slice(0, 60).match(/[a-z\d]+/g) : null;
  const slug = (words ?? []).join('-');
  const isLossless = slug === name.replaceAll(' ', '-');
  return `${isLossless ? slug : `${slug || 'rule'}-${shortHash(name)}`}/${finding.severity.rank}`;
}

export class Rules {
  readonly #rules = new Map<string, Rule>();

  constructor(private readonly messages: Messages) {}

  /** Counts a finding toward its rule. */
  add(finding: Finding, unmasked: Finding): { ruleId: string; ruleIndex: number } {
    const { severity, score, cwes } = finding;
    const ruleId = ruleIdOf(finding, unmasked);
    const rule = this.#rules.get(ruleId) ?? {
      index: this.#rules.size,
      name: nameOf(finding) ?? this.messages.terms.untitledFinding,
      rank: severity.rank,
      cwes: new Set(),
      score: null,
    };
    this.#rules.set(ruleId, rule);
    for (const cwe of cwes) rule.cwes.add(cwe);
    if (score && rankOfScore(score) === rule.rank) rule.score = Math.max(rule.score ?? 0, score);
    return { ruleId, ruleIndex: rule.index };
  }

  *descriptors(): Generator<object> {
    for (const [id, { name, rank, cwes, score }] of this.#rules) {
      const short = shortened(message(name).text, 255);
      const help = this.messages.report.ruleHelp(short);
      const tags = [...cwes]
        .slice(0, maxCwes)
        .map((cwe) => `external/cwe/cwe-${String(cwe).padStart(3, '0')}`);
      yield {
        id,
        name: shortened(name, 255),
        shortDescription: { text: short },
        fullDescription: { text: help },
        help: { text: help },
        defaultConfiguration: { level: levels[rank] },
        properties: {
          tags: ['security', ...tags],
          'security-severity': (score ?? defaultScores[rank])?.toFixed(1),
        },
      };
    }
  }
}
