const longestWhole = 12;
const shortest = 8;

function sharedLength(one: string, other = ''): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** The start of an id that reaches past what it shares with others. No character is cut in half. */
function startOf(id: string, shared: number): string {
  const characters = /[\ud800-\udfff]/.test(id) ? [...id] : id;
  if (characters.length <= longestWhole) return id;
  let end = 0;
  for (let count = 0; count < shortest || end <= shared; count++)
    end += characters[count]?.length ?? 1;
  return id.slice(0, end);
}

/**
 * What each id is called on screen, in search and in exports: the id itself if it has up to 12
 * characters, and otherwise its first 8, or as many more as set it apart from the others.
 * A long list shows few of its rows at first, so nothing is worked out for an id until it is asked for.
 */
export function shortIdsAmong(ids: () => string[]): (id: string) => string {
  const alike = new Map<string, string[]>();
  const shared = new Map<string, number>();
  return (id) => {
    for (const each of alike.size === 0 ? ids() : []) {
      const start = each.slice(0, shortest);
      if (!alike.get(start)?.push(each)) alike.set(start, [each]);
    }
    if (!shared.has(id))
      // Once sorted, an id has most in common with one of its two neighbours.
      [...new Set(alike.get(id.slice(0, shortest)))].sort().forEach((each, at, sorted) => {
        const lengths = [at - 1, at + 1].map((next) => sharedLength(each, sorted[next]));
        shared.set(each, Math.max(...lengths));
      });
    return startOf(id, shared.get(id) ?? 0);
  };
}
