import { cweText, endpointText, placeText, type Finding } from '../model/finding.ts';
import { ownKeys } from '../json/json.ts';
import { codeOf } from '../listings/listings.ts';
import type { Moment } from '../model/moment.ts';
import { flowLines, linesOf, otherLines, stableEndpoint, stableFile } from './compared.ts';
import type {
  FieldEntry,
  FieldMessages,
  FieldValue,
  FindingField,
  Phrase,
  ShownField,
} from './field.ts';
import { translatedFix, statusWord, verificationWord } from './wording.ts';

const text = (text: string | null): Phrase | null => (text ? { type: 'text', text } : null);
const exact = (text: string | null): Phrase | null => (text ? { type: 'exact', text } : null);
const markdown = (text: string | null): FieldValue | null =>
  text ? { type: 'markdown', text } : null;
const moment = (moment: Moment | null): Phrase | null => moment && { type: 'moment', moment };

/**
 * Every key of a finding, in the order that it is shown. The page, the reports, the ticket, the CSV and the retest all
 * read this table, so none can leave a field out. An entry such as `method: 'url'` means that the key is shown within
 * the other key's field.
 */
const table: { [Key in keyof Finding]: FieldEntry<Finding[Key]> | keyof Finding } = {
  title: {
    name: 'title',
    position: 'title',
    value: text,
    compared: ({ title, titleIsBorrowed, category }) =>
      titleIsBorrowed || title === category ? null : title,
    inRow: true,
  },
  titleIsBorrowed: 'title',
  severity: {
    name: 'severity',
    position: 'badge',
    value: (severity) => ({ type: 'severity', severity }),
    compared: ({ severity: { rank, word } }) => (rank === 'unknown' ? word : rank),
    inRow: true,
  },
  id: { name: 'id', position: 'fact', value: exact, compared: false },
  category: {
    name: 'category',
    position: 'fact',
    value: (category, { title }) => text(category === title ? null : category),
    inRow: true,
  },
  cwes: {
    name: 'weakness',
    position: 'badge',
    value: (cwes) => ({ type: 'cwes', cwes }),
    compared: ({ cwes }) => cweText([...cwes].sort((a, b) => a - b)) || null,
    inRow: true,
  },
  score: {
    name: 'score',
    position: 'badge',
    value: (score, { vector }) => (score === null ? null : { type: 'score', score, vector }),
    inRow: true,
  },
  vector: {
    name: 'cvss',
    position: 'appendix',
    value: (vector, { score }) => (vector ? { type: 'vector', vector, score } : null),
  },
  url: {
    name: 'endpoint',
    position: 'place',
    value: (_, finding) => exact(endpointText(finding)),
    compared: stableEndpoint,
    inRow: true,
  },
  method: 'url',
  place: {
    name: 'file',
    position: 'place',
    value: (place) => exact(place && placeText(place)),
    compared: stableFile,
    inRow: true,
  },
  location: {
    name: 'location',
    position: 'place',
    value: (location, { place }) => exact(place && location === placeText(place) ? null : location),
    compared: false,
  },
  verification: {
    name: 'verification',
    position: 'badge',
    value: (given, _, { terms }) => given && verificationWord(given, terms),
    compared: ({ verification }) => verification?.word ?? null,
  },
  status: {
    name: 'status',
    position: 'badge',
    value: (status, _, { terms }) => status && statusWord(status, terms),
    compared: ({ status }) => status?.state ?? status?.word ?? null,
    inRow: true,
  },
  language: { name: 'language', position: 'fact', value: text },
  createdAt: { name: 'created', position: 'fact', value: moment, compared: false },
  updatedAt: { name: 'updated', position: 'fact', value: moment, compared: false },
  purchaseStatus: {
    name: 'purchaseStatus',
    position: 'fact',
    value: (status, { withheld }) => text(withheld ? status : null),
    inRow: true,
  },
  withheld: 'purchaseStatus',
  description: { name: 'description', position: 'section', value: markdown },
  impact: { name: 'impact', position: 'section', value: markdown },
  flow: {
    name: 'flow',
    position: 'section',
    value: (flow) => ({ type: 'flow', flow }),
    compared: flowLines,
  },
  snippets: {
    name: 'evidence',
    position: 'section',
    value: (snippets) => ({ type: 'listings', snippets }),
    compared: ({ snippets }) => linesOf(snippets.map((each) => [each.file, codeOf(each)])),
  },
  proof: {
    name: 'proof',
    position: 'section',
    value: (proof) => proof && { type: 'proof', proof },
    compared: ({ proof }) => linesOf([proof?.script, proof?.request]),
  },
  screenshots: {
    name: 'screenshots',
    position: 'section',
    value: (pictures) => ({ type: 'pictures', pictures }),
    // A picture that is taken again differs in its bytes, whatever it shows.
    compared: ({ screenshots }) => linesOf(screenshots.map((each, at) => each.caption ?? at + 1)),
  },
  fix: {
    name: 'fix',
    position: 'section',
    value: (fix, _, { record }) => fix && { type: 'fix', fix: translatedFix(fix, record) },
  },
  references: {
    name: 'references',
    position: 'section',
    value: (items) => ({ type: 'advice', items }),
  },
  chains: {
    name: 'chains',
    position: 'section',
    value: (chains) => ({ type: 'chains', chains }),
    // A retest compares the chains themselves.
    compared: false,
  },
  other: {
    name: 'other',
    position: 'section',
    value: (tree) => ({ type: 'tree', tree }),
    compared: ({ other }) => otherLines(other),
  },
};

function fieldAt<Key extends keyof Finding>(key: Key): FindingField | [] {
  const entry: FieldEntry<Finding[Key]> | string = table[key];
  if (typeof entry === 'string') return [];
  const { name, inRow = false, compared = (finding) => linesOf(finding[key]) } = entry;
  const show: FindingField['show'] = (finding, messages) => {
    const given = finding[key];
    const isEmpty = given && typeof given === 'object' && Object.keys(given).length === 0;
    if (isEmpty) return null;
    const label = name === 'chains' ? messages.record.partOf : messages.record.fields[name];
    // The two branches look alike, but each narrows `value` to the type that its position allows.
    if (entry.position === 'section') {
      const value = entry.value(given, finding, messages);
      return value && { name, label, position: entry.position, value };
    }
    const value = entry.value(given, finding, messages);
    return value && { name, label, position: entry.position, value };
  };
  return { name, inRow, compared, show };
}

/** The `proof` field shows a PoC's output, but a retest compares the output as a field of its own. */
const output: FindingField = {
  name: 'output',
  inRow: false,
  compared: ({ proof }) => linesOf([proof?.output, proof?.comparison]),
  show: () => null,
};

export const findingFields = [...ownKeys(table).flatMap(fieldAt), output];

/** The fields that a finding has something for, in the reader's language. */
export function fieldsOf(finding: Finding, messages: FieldMessages): ShownField[] {
  return findingFields.flatMap(({ show }) => show(finding, messages) ?? []);
}
