import { readFileSync } from 'node:fs';

/** @typedef {Record<string, { file: string, name?: string, imports?: string[], css?: string[] }>} Manifest */

/**
 * The built files of each part of the viewer, less those of the parts that load before it. The router
 * would find them one round trip after another.
 * @returns {{ styles: string[], glance: string[] } & Record<string, string[]>}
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

  const glance = filesOf(/^glance /);
  const landing = filesOf(
    /client\/entry\.js$|\/app\.js$|\+(layout|error)\.svelte|\[shareId\]\/\+page\.svelte/,
    glance,
  );
  const loaded = [...glance, ...landing];
  return {
    styles: landing.filter((file) => file.endsWith('.css')),
    glance,
    landing: landing.filter((file) => file.endsWith('.js')),
    chinese: filesOf(/zh-CN\/tables\.ts$/, loaded),
    obstacle: filesOf(/^obstacle /, loaded),
    home: filesOf(/routes\/\+page\.svelte/, loaded),
    finding: filesOf(/vuls\/\[vulId\]\/\+page/, loaded),
    chain: filesOf(/exploit-chains\/\[vulId\]\/\+page/, loaded),
  };
}
