import { keySet, names, pick, type FieldReader, type Read } from '../../json/field-reader.ts';
import { plainKey } from '../../json/keys.ts';
import { text, textThat } from '../../json/values.ts';
import { isClosed, type ServiceStatus, type State } from '../../model/service-status.ts';

export const statusNames = names(`
  vulStatus findingStatus issueStatus ^status ^state attributes.status properties.status alert.state
  analysis.state 状态 处理状态`);
// Beside these, a package scanner's "fixed" means that a fix exists, and not that it was applied.
const packageNames = names('fixedVersion fixedVersions fixedIn installedVersion');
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

function stateOf(word: string): State | null {
  const plain = plainKey(word).replace(/['’]/, '');
  return words.find(([, known]) => known.has(plain))?.[0] ?? null;
}

const ownWord = textThat((word) => word.length <= 40 && !notOfFinding.test(word));
const openWord = textThat((word) => stateOf(word) === 'open');

export function readStatus(reader: FieldReader): ServiceStatus | null {
  const unlessOfPackage: Read<string> = (node) =>
    reader.pick(packageNames, () => true) ? null : ownWord(node);
  const word = reader.field('finding.status', statusNames, unlessOfPackage, text);
  if (word === null) return null;
  const status = { word, state: stateOf(word) };
  // A record that is closed under one name and open under another closes nothing.
  const open =
    isClosed(status) &&
    !reader.context.fields['finding.status'] &&
    pick(reader.records.slice(0, 1), statusNames, openWord);
  return open ? { word: `${word} / ${open}`, state: null } : status;
}
