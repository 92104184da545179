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

/** The middle of each band, for findings that come with no score. */
const nominal: Partial<Record<Rank, number>> = { critical: 9.5, high: 8, medium: 5.5, low: 2 };

/** GitHub shows ten tags, and refuses more than twenty. */
const maxCwes = 9;

interface Rule {
  index: number;
  name: string;
  rank: Rank;
  cwes: Set<number>;
  score: number | null;
}

function nameOf({ category, title, cwes: [cwe] }: Finding): string | null {
  return category ?? title ?? (cwe === undefined ? null : `CWE-${cwe}`);
}

/**
 * GitHub takes the security severity from the rule, so each rank of a category is its own rule. A name
 * that was masked goes by its digest alone, since its placeholder's number may differ in the next scan.
 */
function ruleIdOf(finding: Finding, exact: Finding): string {
  const name = (nameOf(exact) ?? 'finding').toLowerCase();
  const words = nameOf(finding) === nameOf(exact) ? name.slice(0, 60).match(/[a-z\d]+/g) : null;
  const slug = (words ?? []).join('-');
  const isWhole = slug === name.replaceAll(' ', '-');
  return `${isWhole ? slug : `${slug || 'rule'}-${shortHash(name)}`}/${finding.severity.rank}`;
}

export class Rules {
  readonly #rules = new Map<string, Rule>();

  constructor(private readonly messages: Messages) {}

  /** Counts a finding toward its rule. `exact` is the finding before masking. */
  add(finding: Finding, exact: Finding): { ruleId: string; ruleIndex: number } {
    const { severity, score, cwes } = finding;
    const ruleId = ruleIdOf(finding, exact);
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
          'security-severity': (score ?? nominal[rank])?.toFixed(1),
        },
      };
    }
  }
}
