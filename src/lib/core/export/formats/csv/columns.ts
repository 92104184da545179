import { completenessOf, filterText } from '../../../document/completeness.ts';
import type { Contents } from '../../../document/contents.ts';
import { proofParts } from '../../../document/evidence-parts.ts';
import { fieldParts, scoreNote } from '../../../document/finding-parts.ts';
import { aboutSection, chainSections } from '../../../document/full-report.ts';
import { plainText } from '../../../document/plain-text.ts';
import { writeSection } from '../../../document/sections.ts';
import type { FieldName } from '../../../fields/field.ts';
import { findingFields } from '../../../fields/finding-fields.ts';
import { noteOf, unmarked } from '../../../marks/mark.ts';
import type { Finding, Proof } from '../../../model/finding.ts';
import type { FindingEntry } from '../../../report/entries.ts';
import { shortened } from '../../../text/slices.ts';
import type { Cell } from './cell.ts';

/** A share's text is cut to this in every row but the first, so that a huge title isn't written in full each time. */
const longestRepeated = 3000;

export interface Column {
  name: string;
  /** With no findings there is still one row, which has no entry. */
  cell: (entry: FindingEntry | null, isFirstRow: boolean) => Cell;
}

function detailsText({ finding, state, reason }: FindingEntry, { messages }: Contents): string {
  const { report } = messages;
  const stateName = report.states[state];
  if (reason) return report.labelled(stateName, report.reason(reason));
  if (finding.withheld && finding.purchaseStatus !== null)
    return report.labelled(stateName, finding.purchaseStatus);
  return stateName;
}

/** What belongs to no one finding: the share's own fields, and the chains. */
function aboutText(contents: Contents): string {
  const { messages } = contents;
  return [aboutSection(contents, contents.share.other), ...chainSections(contents)]
    .map((section) => writeSection(section, messages, (parts) => plainText(parts, messages)))
    .filter(Boolean)
    .join('\n\n');
}

export function columnsOf(contents: Contents): Column[] {
  const { snapshot, share, marks, chains, messages } = contents;
  const { terms, record, report } = messages;
  const perFinding = (
    name: string,
    read: (finding: Finding, entry: FindingEntry) => Cell,
  ): Column => ({
    name,
    cell: (entry) => {
      try {
        return entry && read(entry.finding, entry);
      } catch {
        return `${report.unwritable}\n${JSON.stringify(entry?.raw)}`;
      }
    },
  });
  // The fields that have no column yet. The purchase status needs none, since the Details column gives it.
  const unused = new Map(findingFields.map((each) => [each.name, each]));
  unused.delete('purchaseStatus');
  const field = (name: FieldName, read?: (finding: Finding) => Cell): Column => {
    const show = unused.get(name)?.show;
    unused.delete(name);
    return perFinding(record.fields[name], (finding) => {
      if (read) return read(finding);
      const value = show?.(finding, messages)?.value;
      return value ? plainText(fieldParts(value, contents), messages) : null;
    });
  };
  const proofText = (proof: Proof): string => plainText(proofParts(proof, messages), messages);
  const perShare = (name: string, value: string | null): Column => {
    const repeated = value && shortened(value, longestRepeated);
    return { name, cell: (_, isFirstRow) => (isFirstRow ? value : repeated) };
  };
  const about = aboutText(contents);
  // Programs read columns by position, so this order never changes.
  const pinned: Column[] = [
    field('id'),
    field('title'),
    field('severity'),
    field('score', ({ score }) => score),
    field('weakness'),
    field('endpoint'),
    field('file', ({ place }) => place?.file ?? null),
    perFinding(report.line, ({ place }) => place?.line ?? null),
    perFinding(report.status, (_, { key }) => terms.statuses[(marks.get(key) ?? unmarked).status]),
    perFinding(report.note, (_, { key }) => noteOf(marks.get(key))),
    perFinding(report.details, (_, entry) => detailsText(entry, contents)),
    field('category', ({ category }) => category),
    field('location', ({ location }) => location),
    field('cvss'),
    perFinding(report.scoreNote, (finding) => scoreNote(finding, messages)),
    { ...field('verification'), name: report.columns.verification },
    field('description'),
    field('impact'),
    field('flow'),
    field('evidence'),
    field(
      'proof',
      ({ proof }) =>
        proof && (proof.script ?? proofText({ ...proof, output: null, comparison: null })),
    ),
    field(
      'output',
      ({ proof }) =>
        proof && (proof.output ?? proofText({ ...proof, script: null, request: null })),
    ),
    field('fix'),
    field('references'),
    field('chains', (finding) =>
      finding.chains.map(({ id, title }) => chains.get(id)?.chain.title ?? title ?? id).join('\n'),
    ),
    field('language'),
    field('created', ({ createdAt }) => createdAt?.given ?? null),
    field('updated', ({ updatedAt }) => updatedAt?.given ?? null),
    field('other'),
    perShare(report.columns.share, share.title),
    perShare(terms.project, share.project),
    perShare(report.service, snapshot.service),
    perShare(report.columns.shareId, snapshot.shareId),
    perShare(report.retrievedAt, snapshot.share.receivedAt),
    perShare(report.filter, filterText(contents)),
    perShare(report.completeness, completenessOf(contents)),
    { name: report.columns.about, cell: (_, isFirstRow) => (isFirstRow ? about : null) },
    perFinding(record.shortId, (_, { shortId }) => shortId),
    field('screenshots'),
    field('status'),
  ];
  // A field that is not pinned above gets a column at the end.
  return [...pinned, ...[...unused.keys()].map((name) => field(name))];
}
