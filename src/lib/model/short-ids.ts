const longestWhole = 12;
const shortest = 8;

function sharedLength(one: string, other = ''): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/**
 * What each id is called on screen, in search and in exports: the id itself if it has up to 12
 * characters, and otherwise its first 8, or as many more as set it apart from the others.
 */
export function shortIdsOf(ids: Iterable<string>): Map<string, string> {
  // Once sorted, an id has most in common with one of its two neighbours.
  const sorted = [...new Set(ids)].sort();
  return new Map(
    sorted.map((id, at) => {
      const shared = Math.max(sharedLength(id, sorted[at - 1]), sharedLength(id, sorted[at + 1]));
      // A character may take two units, and is never cut in half.
      const characters = /[\ud800-\udfff]/.test(id) ? [...id] : id;
      if (characters.length <= longestWhole) return [id, id];
      let end = 0;
      for (let count = 0; count < shortest || end <= shared; count++)
        end += characters[count]?.length ?? 1;
      return [id, id.slice(0, end)];
    }),
  );
}
