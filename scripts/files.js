import { readFileSync } from 'node:fs';

/** @typedef {Record<string, { file: string, name?: string, imports?: string[], css?: string[] }>} Manifest */

/**
 * Reads Vite's manifest. `common` lists the built files that every page needs, with the main script first. `chunks`
 * lists the further files of each page and language, which the boot script preloads.
 * @returns {{ common: string[], chunks: Record<string, string[]> }}
 */
export function builtFiles() {
  /** @type {Manifest} */
  const manifest = JSON.parse(
    readFileSync('.svelte-kit/output/client/.vite/manifest.json', 'utf8'),
  );
  /**
   * The text that identifies a manifest entry. A route's key is only a number, such as `nodes/3.js`, so that file is
   * read: it imports the route's `+` files by their paths.
   * @type {(key: string) => string}
   */
  const sourceOf = (key) =>
    /\/nodes\/\d+\.js$/.test(key) ? readFileSync(key, 'utf8') : `${manifest[key]?.name} ${key}`;

  /**
   * The scripts and styles of the matching entries and of all that they import, except the files in `loaded`.
   * @type {(roots: RegExp, loaded?: string[]) => string[]}
   */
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
  // The file of each route in a share is only a line or two. All are preloaded, so that routing needs no request.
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
