type PerCaller<T> = { original: T; attacker: T; unauthenticated: T };
type Pair = 'originalVsAttacker' | 'originalVsUnauthenticated' | 'attackerVsUnauthenticated';

interface Replay {
  postData: string;
  headers: Record<string, string>;
  responses: PerCaller<string>;
  statusCodes: PerCaller<number>;
  similarities: Record<Pair, number>;
  reasoning: string;
  poc: string;
}

const SIMILARITY_THRESHOLD = 0.9;

/** Builds the two PoC fields of a finding proved by sending one request as three callers. */
export function replay({
  postData,
  headers,
  ...output
}: Replay): Record<'pocScript' | 'pocScriptOutput', string> {
  const similarities = Object.fromEntries(
    Object.entries(output.similarities).map(([pair, similarity]) => [
      pair,
      { similarity, isAboveThreshold: similarity > SIMILARITY_THRESHOLD },
    ]),
  );
  return {
    pocScript: JSON.stringify({ postData, headers }),
    pocScriptOutput: JSON.stringify({ ...output, similarities }),
  };
}

export function fencedHtml(html: string): string {
  return ['```html', html, '```'].join('\n');
}
