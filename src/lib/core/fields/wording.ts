// The service's keys and words, as a reader sees them on a page and in an export.
import { statusName } from '../i18n/names.ts';
import type { Messages } from '../i18n/tables.ts';
import { plainKey } from '../json/keys.ts';
import type { ComparedResponses, Remediation, Verification } from '../model/finding.ts';
import type { Json } from '../json/json.ts';
import type { ServiceStatus } from '../model/service-status.ts';
import type { Phrase } from './field.ts';

const identifier = /^[a-z][a-z\d]*(?:_[a-z\d]+)*$/i;
/** Where one word ends and the next begins, as in `userName` and `HTTPCode`. */
const camelCaseBoundary = /([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g;
const acronym = /^(id|url|uri|cwe|cve|cvss|http|api|ip)$/;

/** `originalVsAttacker` and `original_vs_attacker` both become "Original vs attacker". */
function humanise(key: string): string {
  // Anything but an identifier may be evidence, such as a header's name or a path.
  if (key.length > 100 || !identifier.test(key)) return key;
  const words = key
    .replace(camelCaseBoundary, '$1$3 $2$4')
    .split(/[_ ]/)
    .map((word) => (/^[A-Z][a-z]/.test(word) ? word.toLowerCase() : word))
    .map((word) => (acronym.test(word) ? word.toUpperCase() : word))
    .join(' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function lookUp(names: Record<string, string>, word: string): string | undefined {
  const key = plainKey(word);
  return Object.hasOwn(names, key) ? names[key] : undefined;
}

/** The label of a key among the other details. */
export function keyLabel(key: string, record: Messages['record']): string {
  return lookUp(record.otherKeys, key) ?? humanise(key);
}

/** A value among the other details. Only a confidence or an urgency is translated. */
export function translatedValue(key: string, value: Json, record: Messages['record']): Json {
  const isGrade = typeof value === 'string' && /^(confidence|urgency)$/i.test(key);
  return isGrade ? (lookUp(record.grades, value) ?? value) : value;
}

/** A fix with its confidence and its urgencies in the reader's language. Other words stay as given. */
export function translatedFix(fix: Remediation, record: Messages['record']): Remediation {
  const gradeOf = (word: string | null): string | undefined => lookUp(record.grades, word ?? '');
  const stopgaps = fix.stopgaps.map((advice) => {
    const grade = gradeOf(advice.note);
    return grade ? { ...advice, note: record.urgent(grade) } : advice;
  });
  return { ...fix, stopgaps, confidence: gradeOf(fix.confidence) ?? fix.confidence };
}

/** One of the users whose responses a PoC compares. */
export function partyName(who: string, { parties }: Messages['record']): string {
  return lookUp(parties, who) ?? humanise(who);
}

/** Two users whose responses are compared, from a key such as `originalVsAttacker`. */
export function pairName(between: string, record: Messages['record']): string {
  const [one, other, third] = between.split(/Vs(?=[A-Z])|_vs_/);
  return one && other && !third
    ? record.versus(partyName(one, record), partyName(other, record))
    : partyName(between, record);
}

/** A similarity is a fraction or already a percentage. It is rounded down, so that only equal responses get 100. */
function percentOf(similarity: number): number {
  // The 1e-9 makes up for floating point, in which 0.29 * 100 is just under 29.
  return Math.floor(similarity > 1 ? similarity : similarity * 100 + 1e-9);
}

/** How alike two responses are, as in "Same response (100%)". */
export function similarityText(
  { similarity, aboveThreshold }: ComparedResponses['similarities'][number],
  { likeness }: Messages['record'],
): string {
  const percent = similarity === null ? null : percentOf(similarity);
  if (aboveThreshold === null) return percent === null ? '–' : likeness.alike(percent);
  const ifAlike = percent !== null && percent < 100 ? likeness.nearly : likeness.same;
  const verdict = aboveThreshold ? ifAlike : likeness.different;
  return percent === null ? verdict : likeness.withPercent(verdict, percent);
}

export function verificationWord(
  { word, verified }: Verification,
  { proofs }: Messages['terms'],
): Phrase {
  if (verified === null) return { type: 'word', text: word, given: null };
  const text = verified ? proofs.verified : proofs.unverified;
  const addsNothing = /^(true|false|verified)$/i.test(word);
  return { type: 'word', text, given: addsNothing ? null : word };
}

export function statusWord(status: ServiceStatus, terms: Messages['terms']): Phrase {
  const text = statusName(status, terms);
  return {
    type: 'word',
    text,
    given: plainKey(text) === plainKey(status.word) ? null : status.word,
  };
}
