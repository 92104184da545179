// Reads the build, and writes the output folder of `site` without touching files that the operator put there.
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { systemCodeOf, CliError, reasonFor } from '../errors.ts';

/** Contents by path, with forward slashes. */
export type Files = Map<string, Buffer | string>;

/** This file marks a folder as written by `site`, and lists the files that `site` wrote. */
const manifest = '.vulshare-site';

/** The files in the manifest get deleted, so a path with an empty, `.` or `..` segment is ignored. */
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

/** The files that an earlier run wrote to the folder. Throws if the folder has files but no manifest. */
export async function claimFolder(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown): string[] => {
    if (systemCodeOf(error) === 'ENOENT') return [];
    throw new CliError(`Cannot write to ${folder}: ${reasonFor(error)}.`);
  });
  if (names.length === 0) return [];
  if (!names.includes(manifest))
    throw new CliError(
      `${folder} holds files that this command did not write. Name a new or empty folder.`,
    );
  const listed = await readFile(join(folder, manifest), 'utf8').catch((error: unknown) => {
    throw new CliError(`Cannot read ${join(folder, manifest)}: ${reasonFor(error)}.`);
  });
  return listed.split(/\r?\n/).filter(staysInside);
}

/**
 * Writes `files`, and removes the `earlier` files that are not among them. A server may be serving the folder, so each
 * file is renamed into place when complete, and index.html comes after the files that it loads.
 */
export async function writeFiles(folder: string, files: Files, earlier: string[]): Promise<void> {
  const writeManifest = (paths: string[]): Promise<void> =>
    writeFile(join(folder, manifest), `${[...new Set(paths)].join('\n')}\n`);
  const writeOrder = (path: string): number => (path.startsWith('index.html') ? 1 : 0);
  try {
    await mkdir(folder, { recursive: true });
    // The manifest is written first, so that the next run still recognises the folder if this run is interrupted.
    await writeManifest([...earlier, ...files.keys()]);
    for (const [path, contents] of [...files].sort(([a], [b]) => writeOrder(a) - writeOrder(b))) {
      const file = join(folder, path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(`${file}.partial`, contents);
      await rename(`${file}.partial`, file);
    }
    for (const path of earlier) if (!files.has(path)) await rm(join(folder, path), { force: true });
    await writeManifest([...files.keys()]);
  } catch (error) {
    throw new CliError(`Cannot write to ${folder}: ${reasonFor(error)}.`);
  }
}
