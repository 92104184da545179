// The service's keys and words, as a reader sees them on a page and in an export.
import { statusName } from '../i18n/names.ts';
import type { Messages } from '../i18n/tables.ts';
import { plainKey } from '../json/keys.ts';
import type { ComparedResponses, Remediation, Verification } from '../model/finding.ts';
import type { Json } from '../json/json.ts';
import type { ServiceStatus } from '../model/service-status.ts';
import type { Phrase } from './field.ts';

/** `originalVsAttacker` and `original_vs_attacker` both become "Original vs attacker". */
function inWords(key: string): string {
  // Anything but an identifier may be evidence, such as a header's name or a path.
  if (key.length > 100 || !/^[a-z][a-z\d]*(?:_[a-z\d]+)*$/i.test(key)) return key;
  const words = key
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4')
    .split(/[_ ]/)
    .map((word) => (/^[A-Z][a-z]/.test(word) ? word.toLowerCase() : word))
    .map((word) =>
      /^(id|url|uri|cwe|cve|cvss|http|api|ip)$/.test(word) ? word.toUpperCase() : word,
    )
    .join(' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function lookUp(names: Record<string, string>, word: string): string | undefined {
  const key = plainKey(word);
  return Object.hasOwn(names, key) ? names[key] : undefined;
}

/** The label of a key among the other details. */
export function keyLabel(key: string, record: Messages['record']): string {
  return lookUp(record.otherKeys, key) ?? inWords(key);
}

/** The value under such a key. A confidence or an urgency is a word to translate. */
export function valueUnder(key: string, value: Json, record: Messages['record']): Json {
  const isGraded = typeof value === 'string' && /^(confidence|urgency)$/i.test(key);
  return (isGraded && lookUp(record.grades, value)) || value;
}

/** A fix with its confidence and its urgencies in the reader's language. Other words stay as given. */
export function fixInWords(fix: Remediation, record: Messages['record']): Remediation {
  const gradeOf = (word: string | null): string | undefined => lookUp(record.grades, word ?? '');
  const stopgaps = fix.stopgaps.map((advice) => {
    const grade = gradeOf(advice.note);
    return grade ? { ...advice, note: record.urgent(grade) } : advice;
  });
  return { ...fix, stopgaps, confidence: gradeOf(fix.confidence) ?? fix.confidence };
}

/** One of the users whose responses a PoC compares. */
export function partyName(who: string, { parties }: Messages['record']): string {
  return lookUp(parties, who) ?? inWords(who);
}

/** Two of them, from a key such as `originalVsAttacker`. */
export function pairName(between: string, record: Messages['record']): string {
  const [one, other, third] = between.split(/Vs(?=[A-Z])|_vs_/);
  return one && other && !third
    ? record.versus(partyName(one, record), partyName(other, record))
    : partyName(between, record);
}

/** "Same response (100%)". It rounds down, so that only equal responses get 100. */
export function likenessText(
  { similarity, aboveThreshold }: ComparedResponses['similarities'][number],
  { likeness }: Messages['record'],
): string {
  const percent =
    similarity === null ? null : Math.floor(similarity > 1 ? similarity : similarity * 100 + 1e-9);
  if (aboveThreshold === null) return percent === null ? '–' : likeness.alike(percent);
  const isNearly = percent !== null && percent < 100;
  const verdict = !aboveThreshold ? likeness.different : isNearly ? likeness.nearly : likeness.same;
  return percent === null ? verdict : likeness.withPercent(verdict, percent);
}

export function verificationWord(
  { word, verified }: Verification,
  { proofs }: Messages['terms'],
): Phrase {
  const text = verified === null ? word : verified ? proofs.verified : proofs.unverified;
  const isPlain = verified === null || /^(true|false|verified)$/i.test(word);
  return { type: 'word', text, given: isPlain ? null : word };
}

export function statusWord(status: ServiceStatus, terms: Messages['terms']): Phrase {
  const text = statusName(status, terms);
  return {
    type: 'word',
    text,
    given: plainKey(text) === plainKey(status.word) ? null : status.word,
  };
}
