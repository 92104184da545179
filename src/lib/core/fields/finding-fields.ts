import { statusName } from '../i18n/names.ts';
import { plainKey } from '../json/keys.ts';
import {
  cweText,
  endpointText,
  fileText,
  placeText,
  routeText,
  type Finding,
} from '../model/finding.ts';
import { codeOf } from '../model/listings.ts';
import { flowLines, linesOf, otherLines } from './compared.ts';
import type { FieldMessages, FieldValue, FindingField, Phrase, ShownFields } from './field.ts';
import { fixInWords, withheldText } from './wording.ts';

const text = (text: string | null): Phrase | null => (text ? { type: 'text', text } : null);
const exact = (text: string | null): Phrase | null => (text ? { type: 'exact', text } : null);
const markdown = (text: string | null): FieldValue | null =>
  text ? { type: 'markdown', text } : null;

function verificationWord({ verification }: Finding, { record }: FieldMessages): Phrase | null {
  if (!verification) return null;
  const { word, verified } = verification;
  if (verified === null) return text(word);
  const given = /^(true|false|verified)$/i.test(word) ? null : word;
  return { type: 'word', text: verified ? record.verified : record.unverified, given };
}

function statusWord({ status }: Finding, { terms }: FieldMessages): Phrase | null {
  if (!status) return null;
  const name = statusName(status, terms);
  const isSame = plainKey(name) === plainKey(status.word);
  return { type: 'word', text: name, given: isSame ? null : status.word };
}

/**
 * Every key of a finding, in the order that it is shown. The page, the reports, the ticket, the CSV and
 * the comparison all read this, so none can leave a field out. A key that names another is part of that one.
 */
const table = {
  title: {
    name: 'title',
    position: 'title',
    value: ({ title }) => text(title),
    compared: ({ title, titleIsBorrowed, category }) =>
      titleIsBorrowed || title === category ? null : title,
    inRow: true,
  },
  titleIsBorrowed: 'title',
  severity: {
    name: 'severity',
    position: 'badge',
    value: ({ severity }) => ({ type: 'severity', severity }),
    compared: ({ severity: { rank, word } }) => (rank === 'unknown' ? word : rank),
    inRow: true,
  },
  id: { name: 'id', position: 'fact', value: ({ id }) => exact(id), compared: null },
  category: {
    name: 'category',
    position: 'fact',
    value: ({ category, title }) => text(category === title ? null : category),
    compared: ({ category }) => category,
    inRow: true,
  },
  cwes: {
    name: 'weakness',
    position: 'badge',
    value: ({ cwes }) => (cwes.length > 0 ? { type: 'cwes', cwes } : null),
    compared: ({ cwes }) => cweText([...cwes].sort((a, b) => a - b)) || null,
    inRow: true,
  },
  score: {
    name: 'score',
    position: 'badge',
    value: ({ score, vector }) => (score === null ? null : { type: 'score', score, vector }),
    compared: ({ score }) => linesOf(score),
    inRow: true,
  },
  vector: {
    name: 'cvss',
    position: 'appendix',
    value: ({ vector, score }) => (vector ? { type: 'vector', vector, score } : null),
    compared: ({ vector }) => vector,
  },
  url: {
    name: 'endpoint',
    position: 'place',
    value: (finding) => exact(endpointText(finding)),
    compared: routeText,
    inRow: true,
  },
  method: 'url',
  place: {
    name: 'file',
    position: 'place',
    value: ({ place }) => exact(place && placeText(place)),
    compared: fileText,
    inRow: true,
  },
  location: {
    name: 'location',
    position: 'place',
    value: ({ location, place }) => exact(place && location === placeText(place) ? null : location),
    compared: null,
  },
  verification: {
    name: 'verification',
    position: 'badge',
    value: verificationWord,
    compared: ({ verification }) => verification?.word ?? null,
  },
  status: {
    name: 'status',
    position: 'badge',
    value: statusWord,
    compared: ({ status }) => status?.state ?? status?.word ?? null,
    inRow: true,
  },
  language: {
    name: 'language',
    position: 'fact',
    value: ({ language }) => text(language),
    compared: ({ language }) => language,
  },
  createdAt: {
    name: 'created',
    position: 'fact',
    value: ({ createdAt: moment }) => moment && { type: 'moment', moment },
    compared: null,
  },
  updatedAt: {
    name: 'updated',
    position: 'fact',
    value: ({ updatedAt: moment }) => moment && { type: 'moment', moment },
    compared: null,
  },
  purchaseStatus: {
    name: 'purchaseStatus',
    position: 'notice',
    value: (finding, { record }) => text(withheldText(finding, record)),
    compared: ({ purchaseStatus }) => purchaseStatus,
    inRow: true,
  },
  withheld: 'purchaseStatus',
  description: {
    name: 'description',
    position: 'section',
    value: ({ description }) => markdown(description),
    compared: ({ description }) => description,
  },
  impact: {
    name: 'impact',
    position: 'section',
    value: ({ impact }) => markdown(impact),
    compared: ({ impact }) => impact,
  },
  flow: {
    name: 'flow',
    position: 'section',
    value: ({ flow }) => (flow.length > 0 ? { type: 'flow', flow } : null),
    compared: flowLines,
  },
  snippets: {
    name: 'evidence',
    position: 'section',
    value: ({ snippets }) => (snippets.length > 0 ? { type: 'listings', snippets } : null),
    compared: ({ snippets }) => linesOf(snippets.map((each) => [each.header, codeOf(each)])),
  },
  proof: [
    {
      name: 'proof',
      position: 'section',
      value: ({ proof }) => proof && { type: 'proof', proof },
      compared: ({ proof }) => linesOf([proof?.script, proof?.request]),
    },
    // Shown with the PoC, but compared apart from it.
    {
      name: 'output',
      position: 'section',
      value: () => null,
      compared: ({ proof }) => linesOf([proof?.output, proof?.comparison]),
    },
  ],
  screenshots: {
    name: 'screenshots',
    position: 'section',
    value: ({ screenshots: pictures }) =>
      pictures.length > 0 ? { type: 'pictures', pictures } : null,
    // A picture that is taken again differs in its bytes, whatever it shows.
    compared: ({ screenshots }) =>
      linesOf(screenshots.map(({ caption }, at) => caption ?? `#${at + 1}`)),
  },
  fix: {
    name: 'fix',
    position: 'section',
    value: ({ fix }, { record }) => fix && { type: 'fix', fix: fixInWords(fix, record) },
    compared: ({ fix }) => linesOf(fix),
  },
  references: {
    name: 'references',
    position: 'section',
    value: ({ references: items }) => (items.length > 0 ? { type: 'advice', items } : null),
    compared: ({ references }) => linesOf(references),
  },
  chains: {
    name: 'chains',
    position: 'section',
    value: ({ chains }) => (chains.length > 0 ? { type: 'chains', chains } : null),
    compared: ({ chains }) => linesOf(chains.map(({ id, title }) => title ?? id).sort()),
  },
  other: {
    name: 'other',
    position: 'section',
    value: ({ other }) => (Object.keys(other).length > 0 ? { type: 'tree', tree: other } : null),
    compared: otherLines,
  },
} satisfies Record<keyof Finding, FindingField | FindingField[] | keyof Finding>;

export const findingFields = Object.values(table).flatMap((entry): FindingField | FindingField[] =>
  typeof entry === 'string' ? [] : entry,
);

/** The fields that a finding has something for, in the reader's language. */
export function fieldsOf(finding: Finding, messages: FieldMessages): ShownFields {
  const { record } = messages;
  const shown: ShownFields = { head: [], sections: [] };
  for (const field of findingFields) {
    const { name } = field;
    const label = name === 'chains' ? record.partOf : record.fields[name];
    if (field.position === 'section') {
      const value = field.value(finding, messages);
      if (value) shown.sections.push({ name, label, value });
    } else {
      const value = field.value(finding, messages);
      if (value) shown.head.push({ name, label, value, position: field.position });
    }
  }
  return shown;
}
