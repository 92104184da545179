import { keySet, names, pick, type FieldReader, type Read } from '../reader/field-reader.ts';
import { plainKey } from '../../json/keys.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { isOn, text, textThat } from '../reader/values.ts';
import { isClosed, type ServiceStatus, type State } from '../../model/service-status.ts';

export const statusNames = names(`
  vulStatus findingStatus issueStatus ^status ^state attributes.status properties.status alert.state
  analysis.state 状态 处理状态`);
/** These are about the reply or the scan. */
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

/** Other things that have a status: the keys that show a record to describe one, and the words said of it. */
const otherSubjects = [
  // A package scanner's "fixed" means that a fix exists, and not that it was applied.
  { keys: /^(fixed(versions?|in)|installedversion)$/, words: /./ },
  {
    keys: /^((src|dst|source|dest|target|remote|local|service|tcp|udp)?ports?(id|no|num|number)?|protocol|socket|connection|端口)$/,
    words: /^(open|closed|filtered|已关闭)$/,
  },
];

/** A key that is only `status` or `state` does not say whose. */
function isOfAnother({ key, value, parent }: TrackedJson, { scopes }: FieldReader): boolean {
  if (typeof value !== 'string' || !/^(status|state|状态)$/.test(plainKey(key))) return false;
  const beside = [...scopes, parent].flatMap((scope) => [...(scope?.keys.keys() ?? [])]);
  return otherSubjects.some(
    ({ keys, words }) => words.test(plainWord(value)) && beside.some((one) => keys.test(one)),
  );
}

const ownWord = textThat((word) => word.length <= 40 && !notOfFinding.test(word));

const endings = keySet('fixed remediated patched mitigated resolved closed 已修复 已解决 已关闭');

/** Equal for two words of which one can't be denied while the other holds. */
const senseOf = (word: string): string | null =>
  endings.has(plainWord(word)) ? 'ended' : stateOf(word);

/** Whether a claim, such as "active" or "not fixed", can't be true of a finding that `closing` closes. */
function isAgainst(claim: string, closing: string): boolean {
  const denied = /^(?:not|un)(.+)/.exec(plainWord(claim))?.[1];
  return (
    stateOf(claim) === 'open' || (denied !== undefined && senseOf(denied) === senseOf(closing))
  );
}

/** What a field claims of its finding: `isFixed: false` and `fixStatus: "not fixed"` say the same. */
function claimOf(key: string, node: TrackedJson): string {
  const flag = key.replace(/^(is|was|hasbeen|still)/, '');
  if (isOn(node)) return flag;
  if (typeof node.value === 'object') return '';
  if (/^(false|no|n|0)$/i.test(`${node.value}`)) return `not${flag}`;
  return /^(fix|remediation|resolution)(status|state)?$/.test(key) ? `${node.value}` : '';
}

/** What else the records say that leaves a closing word in doubt. Under one key, the first record counts. */
function objectionTo(closing: string, records: TrackedJson[]): string | null {
  for (const name of statusNames) {
    const word = pick(records, [name], (node) => ownWord(node.peek()));
    if (word !== null && !isClosed({ word, state: stateOf(word) })) return word;
  }
  for (const key of new Set(records.flatMap(({ keys }) => [...keys.keys()]))) {
    const node = records.find(({ keys }) => keys.has(key))?.child(key);
    if (node && isAgainst(claimOf(key, node), closing)) return `${node.key}: ${node.value}`;
  }
  return null;
}

/** A finding is closed only by a word that is about it, and that nothing in its record contradicts. */
export function readStatus(reader: FieldReader): ServiceStatus | null {
  const guessed: Read<ServiceStatus> = (node) => {
    const word = isOfAnother(node, reader) ? null : ownWord(node.peek());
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
