export interface Dice {
  below(limit: number): number;
  pick<T>(choices: readonly [T, ...T[]]): T;
  hex(length: number): string;
}

/** The same seeds give the same rolls, on any machine. */
export function diceFor(...seeds: (string | number)[]): Dice {
  let state = 2166136261;
  for (const character of seeds.join('/'))
    state = Math.imul(state ^ character.charCodeAt(0), 16777619);
  // Neighbouring states would give neighbouring rolls, so each is scrambled on its way out.
  const roll = (): number => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (again ^ (again >>> 15)) >>> 0;
  };
  return {
    below: (limit) => roll() % limit,
    pick: (choices) => choices[roll() % choices.length] ?? choices[0],
    hex: (length) =>
      Array.from({ length: Math.ceil(length / 8) }, () => roll().toString(16).padStart(8, '0'))
        .join('')
        .slice(0, length),
  };
}
