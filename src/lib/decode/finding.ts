import type { Finding } from '../model/finding.ts';
import type { Json } from '../model/json.ts';
import { readFlow, readSnippets } from './evidence.ts';
import { readFix, readReferences } from './fix.ts';
import { readHeading, readingOfFinding } from './heading.ts';
import { readNamedChains } from './named-chains.ts';
import { plainKey, type Node } from './node.ts';
import { readProof } from './proof.ts';
import { keySet, names, type Context } from './reading.ts';
import { createdNames } from './share.ts';
import { leftoversOf, recordsOf } from './sources.ts';
import { descriptionNames } from './title.ts';
import { label, matching, moment, prose, sentences } from './values.ts';

const impactNames = names('^impact businessImpact impactDescription 危害 影响');
const verificationNames = names(
  'verifyResult verificationResult verificationStatus verifyStatus pocVerified verified isVerified',
);
const vectorNames = names(`
  cvssVector cvssVectorString cvss4Vector cvssV4Vector cvss3Vector cvssV3Vector cvssV4 cvssV3 cvss
  cvss.vector cvss.vectorString cvssV3.vectorString cvssMetrics vectorString vector severity.score`);
const languageNames = names('taskLang lang language');
const updatedNames = names('updatedAt updated updateTime modifiedAt modified gmtModified 更新时间');

// Only words that can't mean anything else: "failed" may be the PoC's outcome or the run's.
const proven = keySet(`
  true verified verifyPass verifyPassed verifySuccess confirmed exploitable exploited success 已验证
  验证成功 验证通过`);
const unproven = keySet('false unverified notVerified unconfirmed 未验证');

function verificationIn(node: Node): Finding['verification'] {
  const word = typeof node.value === 'boolean' ? node.take(String(node.value)) : label(node);
  if (word === null) return null;
  const plain = plainKey(word);
  return { word, verified: proven.has(plain) || (unproven.has(plain) ? false : null) };
}

/** A finding from its detail reply, its record in the share's list, or both. */
export function decodeFinding(
  detail: Json | undefined,
  listed: Json | undefined,
  context: Context,
): Finding {
  const records = recordsOf(detail, listed);
  const reading = readingOfFinding(records, context);
  const heading = readHeading(reading);
  return {
    ...heading,
    description: reading.field('finding.description', descriptionNames, prose),
    impact: reading.field('finding.impact', impactNames, sentences, prose),
    verification: reading.field('finding.verification', verificationNames, verificationIn),
    vector: reading.field('finding.vector', vectorNames, matching(/^\s*\(?(CVSS:\d|AV:)/i)),
    language: reading.pick(languageNames, label),
    createdAt: reading.pick(createdNames, moment),
    updatedAt: reading.pick(updatedNames, moment),
    flow: readFlow(reading),
    snippets: readSnippets(reading),
    proof: readProof(reading),
    fix: readFix(reading),
    references: readReferences(reading),
    chains: readNamedChains(reading, heading.id),
    other: leftoversOf(records),
  };
}
