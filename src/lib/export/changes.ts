import { fileText, placeText, routeText, type Finding } from '../model/finding.ts';
import { isObject, type Json } from '../model/json.ts';
import { codeOf } from '../model/listings.ts';
import { comparedFields, type Change, type ComparedField } from './comparison.ts';

/** The texts in a value, one to a line. */
function linesOf(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (typeof value !== 'object') return String(value);
  return (
    Object.values(value)
      .flatMap((part) => linesOf(part) ?? [])
      .join('\n') || null
  );
}

function pathLines(value: Json, path: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item, at) => pathLines(item, `${path}[${at}]`));
  if (!isObject(value)) return [`${path}: ${value}`];
  return Object.keys(value)
    .sort()
    .flatMap((key) => pathLines(value[key] ?? null, `${path}.${key}`));
}

/** Ids and times differ in every scan, and an envelope in every reply. */
const bookkeeping =
  /^(envelope_*|asListed_*|id|uuid|timestamp)$|[a-z](Id|ID|At|Time)$|_(id|at|time)$/;

function otherText({ other }: Finding): string | null {
  const keys = Object.keys(other).filter((key) => !bookkeeping.test(key));
  return linesOf(keys.sort().flatMap((key) => pathLines(other[key] ?? null, key)));
}

const texts: Record<ComparedField, (finding: Finding) => string | null> = {
  title: ({ title, titleIsBorrowed, category }) =>
    titleIsBorrowed || title === category ? null : title,
  category: ({ category }) => category,
  severity: ({ severity: { rank, word } }) => (rank === 'unknown' ? word : rank),
  score: ({ score }) => linesOf(score),
  weakness: ({ cwes }) =>
    [...cwes]
      .sort((a, b) => a - b)
      .map((cwe) => `CWE-${cwe}`)
      .join(', ') || null,
  file: fileText,
  endpoint: routeText,
  purchaseStatus: ({ purchaseStatus }) => purchaseStatus,
  vector: ({ vector }) => vector,
  verification: ({ verification }) => verification?.word ?? null,
  description: ({ description }) => description,
  impact: ({ impact }) => impact,
  flow: ({ flow }) =>
    linesOf(
      flow.map((step) => [
        placeText(step),
        step.method,
        step.message,
        step.listings.length > 0 ? step.listings.map(codeOf) : step.code,
      ]),
    ),
  evidence: ({ snippets }) => linesOf(snippets.map((snippet) => [snippet.header, codeOf(snippet)])),
  proof: ({ proof }) => linesOf([proof?.script, proof?.request]),
  output: ({ proof }) => linesOf([proof?.output, proof?.comparison]),
  fix: ({ fix }) => linesOf(fix),
  references: ({ references }) => linesOf(references),
  chains: ({ chains }) => linesOf(chains.map(({ id, title }) => title ?? id).sort()),
  language: ({ language }) => language,
  other: otherText,
};

/** A summary may shorten or leave out anything else. */
const inSummaries: readonly ComparedField[] = [
  'title',
  'category',
  'severity',
  'score',
  'weakness',
  'file',
  'endpoint',
  'purchaseStatus',
];

export function changesOf(earlier: Finding, later: Finding, summaryOnly: boolean): Change[] {
  const placesAlike = (earlier.place?.line == null) === (later.place?.line == null);
  return (summaryOnly ? inSummaries : comparedFields).flatMap((field) => {
    // Where only one side gives a line, only the files can be compared.
    const byFile = summaryOnly && field === 'file' && !placesAlike;
    const textOf = (finding: Finding): string | null =>
      byFile ? (finding.place?.file ?? null) : texts[field](finding);
    const [before, after] = [textOf(earlier), textOf(later)];
    const unknown = summaryOnly && (before === null || after === null);
    return before === after || unknown ? [] : [{ field, before, after }];
  });
}
