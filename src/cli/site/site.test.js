import { existsSync } from 'node:fs';
import { appendFile, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  chunk,
  command,
  configFlag,
  fixtureSite,
  folderOf,
} from '../../../tests/support/cli/command.ts';
import { keyFor, serverOf } from '../../../tests/support/cli/http.ts';

const textOf = (...path) => readFile(join(...path), 'utf8');
const configOf = async (folder) => JSON.parse(await textOf(folder, 'config.json'));

test('writes the site, its config, compressed copies and header rules', async () => {
  const api = await serverOf((_request, response) => response.end(keyFor('clerk.example.com')));
  const folder = join(await folderOf(), 'new', 'site');
  const flags = await configFlag({ brand: { logo: 'mark.png' } }, { 'mark.png': 'PNG' });
  expect(await command(['site', folder, '--api', `${api}/`, ...flags])).toMatchObject({
    code: 0,
    stderr: '',
  });

  expect(await configOf(folder)).toEqual({ baseUrl: api, brand: { logo: 'mark.png' } });
  expect(await textOf(folder, 'mark.png')).toBe('PNG');
  const script = await readFile(join(folder, chunk));
  expect(gunzipSync(await readFile(join(folder, `${chunk}.gz`)))).toEqual(script);
  expect(brotliDecompressSync(await readFile(join(folder, `${chunk}.br`)))).toEqual(script);
  expect(existsSync(join(folder, 'config.json.gz'))).toBe(false);
  const rules = await textOf(folder, '_headers');
  expect(rules).toContain(`connect-src 'self' ${api} https://clerk.example.com; worker-src blob:`);
  expect(rules).toContain(
    '/_app/immutable/*\n  Cache-Control: public, max-age=31536000, immutable',
  );
  expect(rules).toContain('/config.json\n  Cache-Control: no-store');
});

test.each([
  [503, '', 'could not be reached'],
  [404, '{}', 'gave no publishable key'],
  [200, '{"publishableKey":"sk_live_hidden"}', 'SECRET key'],
  [200, keyFor('a.test; script-src *'), 'malformed'],
])('a key reply of %s %s gets a warning, and the site is written', async (status, body, cause) => {
  const api = await serverOf((_request, response) => response.writeHead(status).end(body));
  const folder = await folderOf();
  const { code, stderr } = await command(['site', folder, '--api', api]);
  expect([code, stderr]).toEqual([0, expect.stringContaining(cause)]);
  expect(stderr).toContain('"signInOrigin"');
  expect(stderr).not.toContain('hidden');
  expect(await textOf(folder, '_headers')).not.toContain('worker-src');
});

test("a second run replaces its own files, and keeps the operator's files and edits", async () => {
  const [folder, siteDir] = [await folderOf(), await fixtureSite()];
  const flags = await configFlag({ brand: { logo: 'mark.svg' } }, { 'mark.svg': '<svg/>' });
  await command(['site', folder, ...flags], siteDir);
  const edited = {
    ...(await configOf(folder)),
    baseUrl: 'https://new.example',
    ownerSignIn: false,
  };
  await writeFile(join(folder, 'config.json'), JSON.stringify(edited));
  await writeFile(join(folder, 'CNAME'), 'viewer.example.com');
  await rename(join(siteDir, chunk), join(siteDir, '_app/immutable/next.js'));

  expect(await command(['site', folder], siteDir)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Kept'),
  });
  expect(await readdir(join(folder, '_app/immutable'))).toEqual([
    'next.js',
    'next.js.br',
    'next.js.gz',
  ]);
  expect(await readdir(folder)).toEqual(expect.arrayContaining(['CNAME', 'mark.svg']));
  expect(await configOf(folder)).toEqual(edited);
  expect(await textOf(folder, '_headers')).toContain('https://new.example');

  await command(['site', folder, ...(await configFlag({}))], siteDir);
  expect(await configOf(folder)).toEqual({});
});

test('a folder that it did not write is left alone, and so is a file', async () => {
  const folder = await folderOf({ 'index.html': 'mine' });
  for (const [target, cause] of [
    [folder, 'did not write'],
    [join(folder, 'index.html'), 'a file is where a folder should be'],
  ])
    expect(await command(['site', target])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
  expect(await readdir(folder)).toEqual(['index.html']);
  expect(await textOf(folder, 'index.html')).toBe('mine');
});

test('an edited list of its files cannot make it remove one outside the folder', async () => {
  const parent = await folderOf({ 'notes.txt': 'mine' });
  const folder = join(parent, 'site');
  await command(['site', folder]);
  await appendFile(join(folder, '.vulshare-site'), '../notes.txt\n');
  expect((await command(['site', folder])).code).toBe(0);
  expect(await textOf(parent, 'notes.txt')).toBe('mine');
});

test('a logo from a parent folder is published inside the site', async () => {
  const parent = await folderOf({
    'a/viewer.json': '{"brand":{"logo":"../标志.svg"}}',
    '标志.svg': '<svg/>',
  });
  const folder = await folderOf();
  await command(['site', folder, '--config', join(parent, 'a/viewer.json')]);
  expect(await configOf(folder)).toEqual({ brand: { logo: 'logo.svg' } });
  expect(await textOf(folder, 'logo.svg')).toBe('<svg/>');
});

test.each([
  [{ brand: { logo: 'gone.svg' } }, /"brand.logo" gone.svg.*does not exist/],
  [{ brand: { logo: 'viewer.json' } }, /"brand.logo" must end in/],
  [{ baseUrl: 'https://a;b.example', ownerSignIn: false }, /"baseUrl" has no valid host/],
])('%j is refused before anything is written', async (config, cause) => {
  const folder = await folderOf();
  const { code, stderr } = await command(['site', folder, ...(await configFlag(config))]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(cause)]);
  expect(await readdir(folder)).toEqual([]);
});

test('a logo that the operator put in the folder is never removed', async () => {
  const folder = await folderOf();
  await command(['site', folder]);
  await writeFile(join(folder, 'mine.svg'), '<svg/>');
  await writeFile(join(folder, 'config.json'), '{"brand":{"logo":"mine.svg"}}');
  await command(['site', folder]);
  await command(['site', folder, ...(await configFlag({}))]);
  expect(await textOf(folder, 'mine.svg')).toBe('<svg/>');
});

test('Q9: the page holds the exact policy too, but for what a tag can’t set', async () => {
  const folder = await folderOf();
  const flags = await configFlag({ ownerSignIn: false, frameAncestors: ['https://p.example'] });
  await command(['site', folder, '--api', 'https://service.example', ...flags]);
  const page = await textOf(folder, 'index.html');
  expect([...page.matchAll(/content="([^"]*)"/g)].map(([, policy]) => policy)).toEqual([
    "default-src 'none'; script-src 'self' 'sha256-one+/=' 'sha256-two='; " +
      "style-src 'self' 'unsafe-hashes' 'sha256-style='; img-src 'self' data:; " +
      "connect-src 'self' https://service.example; base-uri 'none'; form-action 'none'",
  ]);
  expect(String(gunzipSync(await readFile(join(folder, 'index.html.gz'))))).toBe(page);
});

test.each([['site', 'out'], ['serve']])('Q10: %s names a prefix in --api', async (name, dir) => {
  const folder = dir ? [join(await folderOf(), dir)] : [];
  expect(await command([name, ...folder, '--api', 'h.example/oxpecker/api/v1'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('set "apiPrefix" to "/oxpecker/api/v1"'),
  });
});
