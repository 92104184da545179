import { parseJson } from '../json/parse.ts';
import type { Finding, Proof } from '../model/finding.ts';
import { isObject, type JsonObject } from '../model/json.ts';
import { secretsIn } from './find.ts';
import type { Masker } from './masker.ts';

type Change = (text: string) => string;

function changedProof({ script, request, output, comparison }: Proof, change: Change): Proof {
  const changed = (text: string | null): string | null => text && change(text);
  return {
    script: changed(script),
    request: request && { headers: changed(request.headers), body: changed(request.body) },
    output: changed(output),
    comparison: comparison && {
      ...comparison,
      replies: comparison.replies.map((reply) => ({ ...reply, body: changed(reply.body) })),
      reasoning: changed(comparison.reasoning),
      page: changed(comparison.page),
    },
  };
}

/** As JSON, where a header's name stands beside its value as it does in a script. */
function changedTree(tree: JsonObject, change: Change): JsonObject {
  const given = JSON.stringify(tree);
  const text = change(given);
  if (text === given) return tree;
  const parsed = parseJson(text);
  return 'value' in parsed && isObject(parsed.value) ? parsed.value : { text };
}

/** Changes every text that may hold a request: the PoC, the prose and the unknown fields. */
function changed(finding: Finding, change: Change): Finding {
  const { url, description, impact, proof, other } = finding;
  return {
    ...finding,
    proof: proof && changedProof(proof, change),
    url: url && change(url),
    description: description && change(description),
    impact: impact && change(impact),
    other: changedTree(other, change),
  };
}

function textsOf(finding: Finding): string[] {
  const texts: string[] = [];
  changed(finding, (text) => texts[texts.push(text) - 1] ?? text);
  return texts;
}

export const holdsSecrets = (finding: Finding): boolean =>
  textsOf(finding).some((text) => secretsIn(text).length > 0);

export function learnFrom(finding: Finding, masker: Masker): void {
  for (const text of textsOf(finding)) masker.learn(text);
}

/** Elsewhere, as in the project's own code and the fix, only values that a request gave away are masked. */
export function maskFinding(finding: Finding, masker: Masker): Finding {
  learnFrom(finding, masker);
  const { other, ...rest } = changed(finding, (text) => masker.mask(text));
  const echoless = JSON.stringify(rest, (_, value: unknown) =>
    typeof value === 'string' ? masker.maskEchoes(value) : value,
  );
  return { ...JSON.parse(echoless), other };
}
