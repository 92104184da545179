import { blobOf } from '../export/formats/blob.ts';
import { cellText, longestCell, type Cell } from '../export/formats/csv/cell.ts';
import { findingTitle } from '../i18n/names.ts';
import { fileText, routeText } from '../model/finding.ts';
import { severityText } from '../report/finding-parts.ts';
import { chainName } from '../report/references.ts';
import { visibleText } from '../text/controls.ts';
import { shortened } from '../text/slices.ts';
import type { Pause } from '../time-slicing/slicer.ts';
import type { RetestContents } from './report.ts';
import { isSummaryOnly, scanText, type RetestChain, type RetestRow } from './result.ts';

/** A column's name, and its cell for a finding and for a chain. */
type Column = [
  name: string,
  ofFinding: (row: RetestRow & { outcome: string }) => Cell | undefined,
  ofChain?: (chain: RetestChain) => Cell | undefined,
];

function columnsOf({ messages }: RetestContents): Column[] {
  const { terms, record, report, retest: t } = messages;
  const outcome = (row: { outcome: string }): Cell => row.outcome;
  const match = ({ before, isDoubtful }: RetestRow | RetestChain): Cell =>
    before ? (isDoubtful ? t.doubtful : t.sure) : null;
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
    [report.note, ({ mark }) => mark?.note],
    [
      report.details,
      (row) => (isSummaryOnly(row) ? t.summaryOnly : report.states[row.entry.state]),
      ({ entry }) => report.states[entry.reason ? 'missing' : 'whole'],
    ],
  ];
}

function* rowsOf(contents: RetestContents): Generator<string> {
  const { comparison, result, messages, language, notice } = contents;
  const { report, retest: t } = messages;
  const columns = columnsOf(contents);
  const text = (cells: (Cell | undefined)[]): string =>
    `${cells
      .map((cell) =>
        cellText(
          typeof cell === 'string' ? shortened(visibleText(cell), longestCell) : (cell ?? null),
        ),
      )
      .join(',')}\r\n`;
  const about = [
    scanText(comparison.older, messages, language),
    scanText(comparison.newer, messages, language),
    report.sentences([report.sentence(result.headline), ...result.warnings, notice ?? '']).trim(),
  ];
  yield `\ufeff${text([...columns.map(([name]) => name), t.older, t.newer, t.notes])}`;
  for (const { outcome, rows } of result.groups)
    for (const row of rows)
      yield text([...columns.map(([, cell]) => cell({ ...row, outcome })), ...about]);
  for (const chain of result.chains)
    yield text([...columns.map(([, , cell]) => cell?.(chain)), ...about]);
  // An empty file would pass for an all-clear.
  if (result.groups.length + result.chains.length === 0)
    yield text([...columns.map(() => null), ...about]);
}

/** A row for each finding of either scan, then for each chain. */
export async function retestCsv(contents: RetestContents, pause: Pause): Promise<Blob> {
  return new Blob([await blobOf(rowsOf(contents), pause)], { type: 'text/csv;charset=utf-8' });
}
