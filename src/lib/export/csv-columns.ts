import { unmarked } from '../model/checklist.ts';
import { endpointText, type Finding } from '../model/finding.ts';
import { completenessOf, filterText } from './completeness.ts';
import type { Contents } from './contents.ts';
import type { Cell } from './csv-cell.ts';
import type { Entry } from './entries.ts';
import { adviceParts, fixParts, flowParts, proofParts, snippetParts } from './evidence-parts.ts';
import {
  cweText,
  scoreNote,
  severityText,
  verificationText,
  withheldText,
} from './finding-parts.ts';
import { otherParts } from './other-parts.ts';
import type { Part } from './parts.ts';
import { plainText } from './plain-text.ts';
import { aboutSection, chainSections, written } from './sections.ts';
import { shortened } from './slices.ts';

/** The first row has the whole text. Without a bound, a huge title would be written in every row. */
const longestRepeated = 3000;

export interface Column {
  name: string;
  /** With no findings there is still one row, which has no entry. */
  cell: (entry: Entry | null, first: boolean) => Cell;
}

function detailsText({ finding, state, reason }: Entry, { words }: Contents): string {
  const { report } = words;
  const why = reason ? report.reasons[reason] : withheldText(finding, words);
  return why === null ? report.states[state] : report.labelled(report.states[state], why);
}

/** What belongs to no one finding: the share's own fields, and the chains. */
function aboutText(contents: Contents): string {
  const { words } = contents;
  return [aboutSection(contents), ...chainSections(contents)]
    .map((section) => written(section, words, (parts) => plainText(parts, words)))
    .filter(Boolean)
    .join('\n\n');
}

export function columnsOf(contents: Contents): Column[] {
  const { snapshot, share, marks, chains, words } = contents;
  const { terms, record, report } = words;
  const own = (name: string, read: (finding: Finding, entry: Entry) => Cell): Column => ({
    name,
    cell: (entry) => {
      try {
        return entry && read(entry.finding, entry);
      } catch {
        return `${report.unwritable}\n${JSON.stringify(entry?.raw)}`;
      }
    },
  });
  const laidOut = (name: string, read: (finding: Finding) => Part[]): Column =>
    own(name, (finding) => plainText(read(finding), words));
  const same = (name: string, value: string | null): Column => {
    const repeated = value && shortened(value, longestRepeated);
    return { name, cell: (_, first) => (first ? value : repeated) };
  };
  const about = aboutText(contents);
  return [
    own(record.id, ({ id }) => id),
    own(report.fields.title, ({ title }) => title),
    own(terms.severity, ({ severity }) => severityText(severity, words)),
    own(record.score, ({ score }) => score),
    own(record.weakness, cweText),
    own(record.endpoint, endpointText),
    own(record.file, ({ place }) => place?.file ?? null),
    own(report.line, ({ place }) => place?.line ?? null),
    own(report.status, (_, { key }) => terms.statuses[(marks.get(key) ?? unmarked).status]),
    own(report.note, (_, { key }) => marks.get(key)?.note ?? null),
    own(report.details, (_, entry) => detailsText(entry, contents)),
    own(record.category, ({ category }) => category),
    own(record.location, ({ location }) => location),
    own(record.vector, ({ vector }) => vector),
    own(report.scoreNote, (finding) => scoreNote(finding, words)),
    own(record.verification, (finding) => verificationText(finding, words)),
    own(record.description, ({ description }) => description),
    own(record.impact, ({ impact }) => impact),
    laidOut(record.flow, ({ flow }) => flowParts(flow, words)),
    laidOut(record.evidence, ({ snippets }) => snippetParts(snippets)),
    own(
      record.proof,
      ({ proof }) =>
        proof &&
        (proof.script ??
          plainText(proofParts({ ...proof, output: null, comparison: null }, words), words)),
    ),
    own(
      report.fields.output,
      ({ proof }) =>
        proof &&
        (proof.output ??
          plainText(proofParts({ ...proof, script: null, request: null }, words), words)),
    ),
    laidOut(record.fix, ({ fix }) => fixParts(fix, words)),
    laidOut(record.references, ({ references }) => adviceParts(references)),
    own(terms.chains, (finding) =>
      finding.chains.map(({ id, title }) => chains.get(id)?.chain.title ?? title ?? id).join('\n'),
    ),
    own(terms.language, ({ language }) => language),
    own(terms.created, ({ createdAt }) => createdAt?.given ?? null),
    own(record.updated, ({ updatedAt }) => updatedAt?.given ?? null),
    laidOut(terms.otherDetails, ({ other }) => otherParts(other, words)),
    same(report.share, share.title),
    same(terms.project, share.project),
    same(report.service, snapshot.service),
    same(report.shareId, snapshot.shareId),
    same(report.retrievedAt, snapshot.share.receivedAt),
    same(report.filter, filterText(contents)),
    same(report.completeness, completenessOf(contents)),
    { name: report.about, cell: (_, first) => (first ? about : null) },
    own(record.shortId, (_, { shortId }) => shortId),
  ];
}
