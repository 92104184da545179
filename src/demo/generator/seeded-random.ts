export interface SeededRandom {
  /** An integer from 0 to `limit - 1`. */
  below(limit: number): number;
  pick<T>(choices: readonly [T, ...T[]]): T;
  hex(length: number): string;
}

/** The same seeds give the same sequence on any machine, so the order of calls decides the demo's data. */
export function seededRandom(...seeds: (string | number)[]): SeededRandom {
  // The first state is the FNV-1a hash of the seeds.
  let state = 2166136261;
  for (const character of seeds.join('/'))
    state = Math.imul(state ^ character.charCodeAt(0), 16777619);
  // SplitMix32: the state goes up by a constant, and is scrambled so that similar states give unrelated numbers.
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (again ^ (again >>> 15)) >>> 0;
  };
  return {
    below: (limit) => next() % limit,
    pick: (choices) => choices[next() % choices.length] ?? choices[0],
    hex: (length) =>
      Array.from({ length: Math.ceil(length / 8) }, () => next().toString(16).padStart(8, '0'))
        .join('')
        .slice(0, length),
  };
}
