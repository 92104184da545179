import { keySet, names, type FieldReader } from '../reader/field-reader.ts';
import { plainKey } from '../../json/keys.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { label } from '../reader/values.ts';
import type { Verification } from '../../model/finding.ts';

const verificationNames = names(
  'verifyResult verificationResult verificationStatus verifyStatus pocVerified verified isVerified',
);

// Only words that can't mean anything else: "failed" may be the PoC's outcome or the run's.
const proven = keySet(`
  true verified verifyPass verifyPassed verifySuccess confirmed exploitable exploited success 已验证
  验证成功 验证通过`);
const unproven = keySet('false unverified notVerified unconfirmed 未验证');

function verificationIn(node: TrackedJson): Verification | null {
  const word = typeof node.value === 'boolean' ? node.take(String(node.value)) : label(node);
  if (word === null) return null;
  const plain = plainKey(word);
  if (proven.has(plain)) return { word, verified: true };
  return { word, verified: unproven.has(plain) ? false : null };
}

export function readVerification(reader: FieldReader): Verification | null {
  return reader.field('finding.verification', verificationNames, verificationIn);
}
