/** An id of up to this many characters is its own short id. */
export const longestWholeId = 12;
/** A longer id is shortened to this many characters, or more if that is not unique. */
export const shortestPrefix = 8;

function sharedLength(one: string, other = ''): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** The start of an id, longer than the `shared` code units that another id has too. No surrogate pair is split. */
function startOf(id: string, shared: number): string {
  const characters = /[\ud800-\udfff]/.test(id) ? [...id] : id;
  if (characters.length <= longestWholeId) return id;
  let end = 0;
  for (let count = 0; count < shortestPrefix || end <= shared; count++)
    end += characters[count]?.length ?? 1;
  return id.slice(0, end);
}

/**
 * What each id is called on screen, in search and in exports: the id itself if it has up to 12
 * characters, and otherwise its first 8, or as many more as set it apart from the others.
 * A long list shows few of its rows at first, so nothing is worked out for an id until it is asked for.
 */
export function shortIdsAmong(ids: () => string[]): (id: string) => string {
  /** The ids, grouped by their first 8 characters. */
  const byStart = new Map<string, string[]>();
  /** For each id, the length of the longest prefix that it shares with another. */
  const sharedLengths = new Map<string, number>();

  function groupIds(): void {
    for (const id of ids()) {
      const start = id.slice(0, shortestPrefix);
      const group = byStart.get(start);
      if (group) group.push(id);
      else byStart.set(start, [id]);
    }
  }

  function measureGroupOf(id: string): void {
    // Once sorted, an id has most in common with one of its two neighbours.
    const sorted = [...new Set(byStart.get(id.slice(0, shortestPrefix)))].sort();
    sorted.forEach((each, at) => {
      const lengths = [at - 1, at + 1].map((next) => sharedLength(each, sorted[next]));
      sharedLengths.set(each, Math.max(...lengths));
    });
  }

  return (id) => {
    if (byStart.size === 0) groupIds();
    if (!sharedLengths.has(id)) measureGroupOf(id);
    return startOf(id, sharedLengths.get(id) ?? 0);
  };
}
