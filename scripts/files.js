import { readFileSync } from 'node:fs';

/** @typedef {Record<string, { file: string, name?: string, imports?: string[], css?: string[] }>} Manifest */

/**
 * The built files that every page needs, the main one first, and those that each part adds, for the boot script.
 * @returns {{ common: string[], chunks: Record<string, string[]> }}
 */
export function builtFiles() {
  /** @type {Manifest} */
  const manifest = JSON.parse(
    readFileSync('.svelte-kit/output/client/.vite/manifest.json', 'utf8'),
  );
  // A route's entry is a numbered file that only names the route's own.
  /** @type {(key: string) => string} */
  const sourceOf = (key) =>
    /\/nodes\/\d+\.js$/.test(key) ? readFileSync(key, 'utf8') : `${manifest[key]?.name} ${key}`;

  /** @type {(roots: RegExp, loaded?: string[]) => string[]} */
  const filesOf = (roots, loaded = []) => {
    const keys = new Set(Object.keys(manifest).filter((key) => roots.test(sourceOf(key))));
    if (keys.size === 0) throw new Error(`Nothing in the build matches ${roots}.`);
    for (const key of keys) for (const imported of manifest[key]?.imports ?? []) keys.add(imported);
    return [...keys]
      .flatMap((key) => [manifest[key]?.file ?? [], manifest[key]?.css ?? []].flat())
      .map((file) => `./${file}`)
      .filter((file) => !loaded.includes(file));
  };

  const main = filesOf(/^entry /);
  // Each page's own file is a line or two. With them all at hand, no link needs the connection.
  const entries = /client\/entry\.js$|\/app\.js$|\+(layout|error)\.svelte|\[shareId\]\//;
  const common = [...main, ...filesOf(entries, main)];
  const translations = Object.keys(manifest).flatMap((key) => {
    const language = /i18n\/([\w-]+)\/tables\.ts$/.exec(key)?.[1];
    return language ? [[language, new RegExp(`i18n/${language}/tables`)]] : [];
  });
  /** @type {Record<string, RegExp>} */
  const roots = {
    home: /routes\/\+page\.svelte/,
    list: /^list /,
    finding: /^finding /,
    chain: /^chain /,
    ...Object.fromEntries(translations),
  };
  const chunks = Object.entries(roots).map(([name, root]) => [name, filesOf(root, common)]);
  return { common, chunks: Object.fromEntries(chunks) };
}
