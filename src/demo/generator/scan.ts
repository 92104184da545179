// Turns the made-up project's flaws into findings, in the form in which the real service reports them.
import { cwe, fix } from '../samples/fix.ts';
import type { SampleDetail, SampleRecord } from '../samples/types.ts';
import { traceOf } from './code.ts';
import { seededRandom } from './seeded-random.ts';
import { flawAfter } from './edits.ts';
import { flawsOf, type Flaw, type Scan } from './flaws.ts';
import { replayProof, scriptProof } from './proofs.ts';

/** Round 0 is the first scan, and each later round is a quarter after the one before. */
export function scanOf(round = 0, isBrief = false): Scan {
  const random = seededRandom('scan', round);
  return {
    round,
    origin: `https://t-${random.hex(12)}.sandbox.example:${20_000 + random.below(9000)}`,
    taskId: random.hex(32),
    at: new Date(Date.UTC(2026, 7 + 3 * round, 17, 9, 30)).toISOString(),
    isBrief,
  };
}

export const idOf = (name: string | number, scan: Scan): string =>
  seededRandom('id', name, scan.round).hex(64);

/** A finding's row in the service's list, which has no file, endpoint or PoC result. */
export function rowOf(finding: SampleRecord): SampleRecord {
  const { vulId, ovId, taskId, category, description, cweId, severity, purchaseStatus, price } =
    finding;
  return { vulId, ovId, taskId, category, description, cweId, severity, purchaseStatus, price };
}

function fixOf({ weakness, sink, path }: Flaw, { isBrief }: Scan): string {
  const { principle, code } = weakness;
  const advice = {
    principle,
    fix_method: `1. Change ${code ? sink.method : `the handler of ${path}`}.\n2. Add a test that sends the PoC's request.`,
    confidence: code ? 'high' : 'medium',
  };
  if (isBrief) return fix(advice);
  const explanation = 'A value that is not allowed is refused before it is used.';
  const description = 'Refuse this request at the gateway until the change is released.';
  return fix({
    ...advice,
    ...(code && { code_example: { before: code.unsafe, after: code.safe, explanation } }),
    alternatives: [],
    temp_mitigation: [{ title: 'Block the request', description, urgency: 'high' }],
    references: [cwe(weakness.cwe, 'The definition of the weakness.')],
  });
}

function verifyResultOf({ isVerified, serial }: Flaw): string {
  if (isVerified) return 'VERIFY_PASS';
  // The real service's word for an unverified finding is unknown, so some get a word that the viewer doesn't know.
  return serial % 3 === 0 ? 'VERIFY_PENDING' : 'UNVERIFIED';
}

/** A flaw as the service's detail reply gives it. */
export function findingOf(original: Flaw, scan: Scan): SampleDetail {
  const flaw = flawAfter(scan.round, original);
  const { serial, weakness, severity, isWithheld } = flaw;
  const { category, description, code } = weakness;
  const row = {
    vulId: idOf(serial, scan),
    ovId: 48_200 + 3000 * scan.round + serial,
    taskId: scan.taskId,
    category,
    description,
    cweId: `cwe-${weakness.cwe}`,
    severity,
    purchaseStatus: isWithheld ? 'UNPURCHASED' : 'PURCHASED',
    price: /critical|high/i.test(severity) ? 100 : 20,
  };
  if (isWithheld) return row;
  const session = seededRandom('session', serial, scan.round).hex(32);
  const hasSession = scan.round > 0 && serial % 3 === 0;
  const replayedUrl = scan.origin + flaw.path + (hasSession ? `;jsessionid=${session}` : '');
  return {
    ...row,
    apiMethod: flaw.verb,
    apiPath: code ? flaw.path : replayedUrl,
    taskLang: 'java',
    verifyResult: verifyResultOf(flaw),
    ...(code && traceOf(flaw, code, scan)),
    ...(code ? scriptProof(flaw, code, scan) : replayProof(flaw, scan)),
    ...(flaw.hasFix && { fixSuggestion: fixOf(flaw, scan) }),
    createdAt: scan.at,
    updatedAt: scan.at,
  };
}

/** Any number of findings in the service's own form, the same each time. */
export function generateFindings(count: number, { isBrief = false } = {}): SampleDetail[] {
  const scan = scanOf(0, isBrief);
  return flawsOf(count).map((flaw) => findingOf(flaw, scan));
}
