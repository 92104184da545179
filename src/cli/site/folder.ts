import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { codeOf, Problem, reasonFor } from '../problem.ts';

/** Contents by path, with forward slashes. */
export type Files = Map<string, Buffer | string>;

/** Marks a folder as ours, and lists what we put in it. */
const manifest = '.vulshare-site';

const staysInside = (path: string): boolean =>
  path.split(/[/\\]/).every((step) => !/^\.{0,2}$/.test(step));

export async function readFiles(folder: string): Promise<Files> {
  const files: Files = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile())
      files.set(relative(folder, file).replaceAll(sep, '/'), await readFile(file));
  }
  return files;
}

/** What an earlier run wrote here. Throws for a folder that is someone else's. */
export async function claimFolder(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown): string[] => {
    if (codeOf(error) === 'ENOENT') return [];
    throw new Problem(`Cannot write to ${folder}: ${reasonFor(error)}.`);
  });
  if (names.length === 0) return [];
  if (!names.includes(manifest))
    throw new Problem(
      `${folder} holds files that this command did not write. Name a new or empty folder.`,
    );
  const listed = await readFile(join(folder, manifest), 'utf8').catch((error: unknown) => {
    throw new Problem(`Cannot read ${join(folder, manifest)}: ${reasonFor(error)}.`);
  });
  return listed.split(/\r?\n/).filter(staysInside);
}

/** The folder may be live: each file appears whole, and the page only after what it needs. */
export async function writeFiles(folder: string, files: Files, earlier: string[]): Promise<void> {
  const list = (paths: string[]): Promise<void> =>
    writeFile(join(folder, manifest), `${[...new Set(paths)].join('\n')}\n`);
  const isPage = (path: string): number => Number(path.startsWith('index.html'));
  try {
    await mkdir(folder, { recursive: true });
    // Listed first, so that the next run can take over from one that was interrupted.
    await list([...earlier, ...files.keys()]);
    for (const [path, contents] of [...files].sort(([a], [b]) => isPage(a) - isPage(b))) {
      const file = join(folder, path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(`${file}.partial`, contents);
      await rename(`${file}.partial`, file);
    }
    for (const path of earlier) if (!files.has(path)) await rm(join(folder, path), { force: true });
    await list([...files.keys()]);
  } catch (error) {
    throw new Problem(`Cannot write to ${folder}: ${reasonFor(error)}.`);
  }
}
