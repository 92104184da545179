import { names, type DecodeContext } from '../reader/field-reader.ts';
import { label, matching, moment, prose, sentences } from '../reader/values.ts';
import type { Finding } from '../../model/finding.ts';
import type { Json } from '../../json/json.ts';
import { createdNames } from '../common/dates.ts';
import { leftoversOf, recordsOf } from '../reply/records.ts';
import { readFlow, readScreenshots, readSnippets } from './evidence.ts';
import { readFix, readReferences } from './fix.ts';
import { findingReader, readHeading } from './heading.ts';
import { readNamedChains } from './named-chains.ts';
import { readProof } from './proof.ts';
import { descriptionNames } from './title.ts';

const impactNames = names('^impact businessImpact impactDescription 危害 影响');
const vectorNames = names(`
  cvssVector cvssVectorString cvss4Vector cvssV4Vector cvss3Vector cvssV3Vector cvssV4 cvssV3 cvss
  cvss.vector cvss.vectorString cvssV3.vectorString cvssMetrics vectorString vector severity.score`);
const updatedNames = names('updatedAt updated updateTime modifiedAt modified gmtModified 更新时间');

/** A finding from its detail reply, its record in the share's list, or both. */
export function decodeFinding(
  detail: Json | undefined,
  listed: Json | undefined,
  context: DecodeContext,
): Finding {
  const records = recordsOf(detail, listed);
  const reader = findingReader(records, context);
  const heading = readHeading(reader);
  return {
    ...heading,
    description: reader.field('finding.description', descriptionNames, prose),
    impact: reader.field('finding.impact', impactNames, sentences, prose),
    vector: reader.field('finding.vector', vectorNames, matching(/^\s*\(?(CVSS:\d|AV:)/i)),
    language: reader.pick('taskLang lang language', label),
    createdAt: reader.pick(createdNames, moment),
    updatedAt: reader.pick(updatedNames, moment),
    flow: readFlow(reader),
    snippets: readSnippets(reader),
    proof: readProof(reader),
    screenshots: readScreenshots(reader),
    fix: readFix(reader),
    references: readReferences(reader),
    chains: readNamedChains(reader, heading.id),
    other: leftoversOf(records),
  };
}
