// Reads the service's status for a finding. Wrongly closing a finding would hide it, so a closing word counts only if
// it is about the finding and nothing in the record contradicts it.
import { keySet, names, pick, type FieldReader, type Read } from '../reader/field-reader.ts';
import { plainKey } from '../../json/keys.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { isOn, text, textThat } from '../reader/values.ts';
import { isClosed, type ServiceStatus, type State } from '../../model/service-status.ts';

export const statusNames = names(`
  vulStatus findingStatus issueStatus ^status ^state attributes.status properties.status alert.state
  analysis.state 状态 处理状态`);
/** Statuses that are about the reply or the scan. */
const notOfFinding = /^(\d+|ok|success|error|completed?|done|finished)$/i;

// "Accepted" alone may mean a valid report, and "passed" a PoC that worked, so neither is here.
const words: [State, Set<string>][] = [
  ['open', keySet('open opened new active reopened unresolved 未修复 待修复 待处理')],
  ['fixed', keySet('fixed remediated patched 已修复')],
  ['false-positive', keySet('falsePositive 误报')],
  ['accepted', keySet('riskAccepted acceptedRisk wontFix 接受风险')],
  ['closed', keySet('closed resolved dismissed ignored suppressed 已关闭 已解决 已忽略')],
];

const plainWord = (word: string): string => plainKey(word).replace(/['’]/, '');

function stateOf(word: string): State | null {
  const plain = plainWord(word);
  return words.find(([, known]) => known.has(plain))?.[0] ?? null;
}

/** Other things that have a status: `keys` show that a record describes one, and `words` are its statuses. */
const otherSubjects = [
  // A package scanner's "fixed" means that a fix exists, and not that it was applied.
  { keys: /^(fixed(versions?|in)|installedversion)$/, words: /./ },
  {
    // A network port may be "open" or "closed".
    keys: /^((src|dst|source|dest|target|remote|local|service|tcp|udp)?ports?(id|no|num|number)?|protocol|socket|connection|端口)$/,
    words: /^(open|closed|filtered|已关闭)$/,
  },
];

/** Whether a bare `status` or `state` is about one of the `otherSubjects`. It then stays among the leftovers. */
function isAboutSomethingElse(
  { key, value, parent }: TrackedJson,
  { scopes }: FieldReader,
): boolean {
  if (typeof value !== 'string' || !/^(status|state|状态)$/.test(plainKey(key))) return false;
  const beside = [...scopes, parent].flatMap((scope) => [...(scope?.keys.keys() ?? [])]);
  return otherSubjects.some(
    ({ keys, words }) => words.test(plainWord(value)) && beside.some((one) => keys.test(one)),
  );
}

const statusWord = textThat((word) => word.length <= 40 && !notOfFinding.test(word));

const endingWords = keySet(
  'fixed remediated patched mitigated resolved closed 已修复 已解决 已关闭',
);

/** Groups words of one meaning, so that "unresolved" or "not patched" contradicts "fixed". */
const senseOf = (word: string): string | null =>
  endingWords.has(plainWord(word)) ? 'ended' : stateOf(word);

/** Whether a claim, such as "active" or "not fixed", contradicts the closing word. */
function contradicts(claim: string, closing: string): boolean {
  const denied = /^(?:not|un)(.+)/.exec(plainWord(claim))?.[1];
  return (
    stateOf(claim) === 'open' || (denied !== undefined && senseOf(denied) === senseOf(closing))
  );
}

/** A field as a claim about the finding: `isFixed: false` and `fixStatus: "not fixed"` both mean "not fixed". */
function claimOf(key: string, node: TrackedJson): string {
  const flag = key.replace(/^(is|was|hasbeen|still)/, '');
  if (isOn(node)) return flag;
  if (typeof node.value === 'object') return '';
  if (/^(false|no|n|0)$/i.test(`${node.value}`)) return `not${flag}`;
  return /^(fix|remediation|resolution)(status|state)?$/.test(key) ? `${node.value}` : '';
}

/** Another status or a flag that contradicts the closing word. If several records have a key, the first counts. */
function objectionTo(closing: string, records: TrackedJson[]): string | null {
  for (const name of statusNames) {
    const word = pick(records, [name], (node) => statusWord(node.peek()));
    if (word !== null && !isClosed({ word, state: stateOf(word) })) return word;
  }
  for (const key of new Set(records.flatMap(({ keys }) => [...keys.keys()]))) {
    const node = records.find(({ keys }) => keys.has(key))?.child(key);
    if (node && contradicts(claimOf(key, node), closing)) return `${node.key}: ${node.value}`;
  }
  return null;
}

/**
 * A contradicted status closes nothing, and shows both sides, as in "fixed / isFixed: false". A status at the
 * operator's own path is always believed.
 */
export function readStatus(reader: FieldReader): ServiceStatus | null {
  const guessed: Read<ServiceStatus> = (node) => {
    const word = isAboutSomethingElse(node, reader) ? null : statusWord(node.peek());
    if (word === null) return null;
    const status = { word, state: stateOf(word) };
    const records = node.parent ? [...reader.records, node.parent] : reader.records;
    const objection = isClosed(status) && objectionTo(word, records);
    return node.take(objection ? { word: `${word} / ${objection}`, state: null } : status);
  };
  const configured: Read<ServiceStatus> = (node) => {
    const word = text(node);
    return word === null ? null : { word, state: stateOf(word) };
  };
  return reader.field('finding.status', statusNames, guessed, configured);
}
