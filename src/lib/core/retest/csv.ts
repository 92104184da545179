import { severityText } from '../document/finding-parts.ts';
import { chainName } from '../document/references.ts';
import type { Cell } from '../export/formats/csv/cell.ts';
import { tableBlob } from '../export/formats/csv/table.ts';
import { findingTitle } from '../i18n/names.ts';
import { noteOf } from '../marks/mark.ts';
import { fileText, routeText } from '../model/finding.ts';
import type { YieldToMain } from '../time-slicing/slicer.ts';
import type { RetestContents } from './contents.ts';
import { isSummaryOnly, sourceText, type RetestChain } from './result.ts';
import type { RetestRow } from './rows.ts';

/** A column's name, and its cell for a finding and for a chain. */
type Column = [
  name: string,
  ofFinding: (row: RetestRow & { outcome: string }) => Cell | undefined,
  ofChain?: (chain: RetestChain) => Cell | undefined,
];

function columnsOf({ messages }: RetestContents): Column[] {
  const { terms, record, report, retest: t } = messages;
  const outcome = (row: { outcome: string }): Cell => row.outcome;
  const match = (row: RetestRow | RetestChain): Cell => {
    if (!row.before) return null;
    // A "Can't tell" shares a row with its likeliest later finding. It has a `why`, and is a doubtful match here too.
    const hasWhy = 'why' in row && Boolean(row.why);
    return row.isDoubtful || hasWhy ? t.doubtful : t.sure;
  };
  // Programs read columns by position, so this order never changes.
  return [
    [t.outcome, outcome, outcome],
    [t.kind, () => report.finding, () => report.chain],
    [
      record.fields.title,
      ({ entry }) => findingTitle(entry.finding, terms),
      ({ entry }) => chainName(entry, messages),
    ],
    [
      terms.severity,
      ({ entry }) => severityText(entry.finding.severity, messages),
      ({ entry }) => severityText(entry.chain.severity, messages),
    ],
    [record.shortId, ({ entry }) => entry.shortId],
    [record.fields.id, ({ entry }) => entry.finding.id, ({ entry }) => entry.id],
    [report.place, ({ entry }) => fileText(entry.finding)],
    [record.fields.endpoint, ({ entry }) => routeText(entry.finding)],
    [t.match, match, match],
    [
      t.changed,
      ({ changes }) => report.list(changes.map(({ field }) => record.fields[field])),
      ({ changes }) => report.list(changes),
    ],
    [t.earlierId, ({ before }) => before?.shortId],
    [t.earlierPlace, ({ before }) => before && fileText(before.finding)],
    [
      t.earlierSeverity,
      ({ before }) => before && severityText(before.finding.severity, messages),
      ({ before }) => before && severityText(before.chain.severity, messages),
    ],
    [report.status, ({ mark }) => terms.statuses[mark?.status ?? 'todo']],
    [report.note, ({ mark }) => noteOf(mark)],
    [
      report.details,
      (row) => (isSummaryOnly(row) ? t.summaryOnly : report.states[row.entry.state]),
      ({ entry }) => report.states[entry.reason ? 'missing' : 'whole'],
    ],
  ];
}

/** An ISO time, or the service's own words if they can't be parsed as a time. */
const firstSeenOf = ({ firstSeen: { at: seen } }: RetestRow): Cell =>
  seen.at === null ? seen.given : new Date(seen.at).toISOString();

function* rowsOf(contents: RetestContents, columns: Column[]): Generator<Cell[]> {
  const { scans, result, messages, language, notice, isUnmasked } = contents;
  const { report } = messages;
  const remarks = [...result.warnings, isUnmasked ? '' : report.masked, notice ?? ''];
  const about = [
    scans.earlier.map((scan) => sourceText(scan, messages, language)).join('\n'),
    sourceText(scans.later, messages, language),
    report.sentences([report.sentence(result.headline), ...remarks.filter(Boolean)]),
  ];
  for (const { outcome, rows } of result.groups)
    for (const row of rows)
      yield [
        ...columns.map(([, cell]) => cell({ ...row, outcome }) ?? null),
        ...about,
        firstSeenOf(row),
      ];
  for (const chain of result.chains)
    yield [...columns.map(([, , cell]) => cell?.(chain) ?? null), ...about, null];
  // A file with no rows would pass for an all-clear, so one row still carries the scans' names and the remarks.
  if (result.groups.length + result.chains.length === 0)
    yield [...columns.map(() => null), ...about, null];
}

/** A row for each finding of the last two scans, then for each chain. */
export async function retestCsv(contents: RetestContents, yieldToMain: YieldToMain): Promise<Blob> {
  const { messages } = contents;
  const t = messages.retest;
  const columns = columnsOf(contents);
  const names = [...columns.map(([name]) => name), t.older, t.newer, t.notes, t.firstSeen];
  const blob = await tableBlob(
    { names, rows: () => rowsOf(contents, columns) },
    messages,
    yieldToMain,
  );
  return new Blob([blob], { type: 'text/csv;charset=utf-8' });
}
