// The summary's tables. Each is cut to a few rows, so that a summary stays within two pages.
import { digits } from '../i18n/formats.ts';
import type { Messages } from '../i18n/tables.ts';
import { statuses, unmarked } from '../marks/mark.ts';
import { ownKeys } from '../json/json.ts';
import { countByRank, ranks, type Counts, type Rank } from '../model/severity.ts';
import { sumOf } from '../plan/progress.ts';
import { owaspOf } from '../standards/standards.ts';
import { shortened } from '../text/slices.ts';
import type { Contents } from './contents.ts';
import { severitySpan } from './finding-parts.ts';
import { caption, heading, line, quiet, strong, type Part, type Span } from './parts.ts';
import { chainJump, nameInSummary } from './references.ts';

const maxCategories = 12;
const maxChains = 8;
const longestName = 70;

export interface CountedRow {
  name: Span;
  counts: Counts;
}

/** Rows of counts by severity, each with its total. A severity that no row has gets no column. */
export function countsTable(title: string, rows: CountedRow[], messages: Messages): Part {
  const { terms, report } = messages;
  const shown = ranks.filter((rank) => rows.some(({ counts }) => counts[rank] > 0));
  const head = (rank: Rank): Span[] => [{ type: 'severity', rank, text: terms.ranks[rank] }];
  return {
    type: 'table',
    align: [null, ...shown.map(() => 'right' as const), 'right'],
    header: [[title], ...shown.map(head), [report.total]],
    rows: rows.map(({ name, counts }) => [
      [name],
      ...shown.map((rank) => [counts[rank] > 0 ? digits(counts[rank]) : quiet('–')]),
      [strong(digits(sumOf(counts)))],
    ]),
  };
}

export function categoryParts({ categories, findings, messages }: Contents): Part[] {
  if (findings.size < 2) return [];
  const t = messages.summary;
  // With too many categories, the last row sums up the rest.
  const namedCount = categories.length > maxCategories ? maxCategories - 1 : maxCategories;
  const rows = categories
    .slice(0, namedCount)
    .map(({ name, counts }) => ({ name: shortened(name ?? t.noCategory, longestName), counts }));
  const rest = categories.slice(namedCount);
  const counts = countByRank([]);
  for (const category of rest) for (const rank of ranks) counts[rank] += category.counts[rank];
  if (rest.length > 0) rows.push({ name: t.otherCategories(rest.length), counts });
  return [heading(2, t.byCategory), countsTable(messages.record.fields.category, rows, messages)];
}

export function chainListParts(contents: Contents): Part[] {
  const { chains, messages } = contents;
  if (chains.size === 0) return [];
  const { terms, record, report } = messages;
  const rows = [...chains.values()]
    .slice(0, maxChains)
    .map((entry): Span[][] => [
      [
        nameInSummary(
          chainJump(entry, messages),
          entry.chain.title ?? terms.untitledChain,
          contents,
        ),
      ],
      [severitySpan(entry.chain.severity, messages)],
      [entry.reason ? quiet(report.notRetrieved) : String(entry.chain.steps.length || '–')],
    ]);
  const header = [[report.chain], [terms.severity], [record.steps]];
  return [
    heading(2, terms.chains),
    caption(messages.summary.chainMeans),
    { type: 'table', align: [null, null, 'right'], header, rows },
    ...(chains.size > maxChains ? [caption(report.andMore(chains.size - maxChains))] : []),
  ];
}

export function owaspParts({ findings, messages }: Contents): Part[] {
  const { standards, summary, report } = messages;
  const all = [...findings.values()].map(({ finding: { cwes, severity } }) => ({
    id: owaspOf(cwes)[0],
    severity,
  }));
  if (all.every(({ id }) => !id)) return [];
  const rows = [...ownKeys(standards.categories), undefined].flatMap((id) => {
    const inCategory = all.filter((each) => each.id === id);
    const name = id ? `${id} ${standards.categories[id]}` : standards.notMapped;
    return inCategory.length > 0 ? { name, counts: countByRank(inCategory) } : [];
  });
  return [
    heading(2, standards.owasp),
    countsTable(summary.owaspEntry, rows, messages),
    caption(report.sentences([standards.derived, summary.untested, standards.owaspCredit])),
  ];
}

export function checklistParts({ findings, marks, messages }: Contents): Part[] {
  if (findings.size === 0) return [];
  const { terms, report } = messages;
  const findingStatuses = [...findings.keys()].map((key) => (marks.get(key) ?? unmarked).status);
  const countOf = (wanted: string): number =>
    findingStatuses.filter((status) => status === wanted).length;
  const counts = statuses.map((status) => `${terms.statuses[status]} ${digits(countOf(status))}`);
  return [heading(2, report.checklist), line(counts.join(' · ')), caption(report.checklistSource)];
}
