import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { command, folderOf, serving } from '../../tests/support/cli/command.ts';

test('--version and --help go to standard output', async () => {
  expect(await command(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect(await command(['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/serve.*site.*doctor/s),
  });
  expect((await command(['serve', '--help'])).stdout).toContain('4173');
});

test('no command is a misuse, and shows the help', async () => {
  expect(await command([])).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('Usage'),
  });
});

test.each([
  [['serv'], 'Did you mean serve?'],
  [['serve', '--prot', '1'], 'Did you mean --port?'],
  [['serve', 'extra'], 'too many arguments'],
  [['serve', '--port', '65536'], '0 to 65535'],
  [['serve', '--port', '8e1'], '0 to 65535'],
  [['serve', '--host', ''], 'A host is'],
  [['serve', '--host', 'localhost:80'], 'no port'],
  [['serve', '--api', ''], '--api must be'],
  [['serve', '--config', 'nowhere.json'], 'nowhere.json: it does not exist'],
  [['serve', '--config', '.'], 'it is a folder'],
  [['site'], "missing required argument 'dir'"],
  [['site', ''], 'It is empty'],
  [['doctor', 's1'], '--api'],
  [['doctor', 's1', '--api', 'ftp://h.example'], '--api must be'],
])('%j gets one line', async (flags, cause) => {
  const { code, stdout, stderr } = await command(flags);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(cause);
});

test("a config's problems each name the file", async () => {
  const file = join(await folderOf({ 'c.json': '{"baseURL":"x","ownerSignIn":1}' }), 'c.json');
  const { code, stderr } = await command(['serve', '--config', file]);
  expect(code).toBe(2);
  expect(stderr).toContain(`error: ${file}: "ownerSignIn" must be true or false.\n`);
  expect(stderr).toContain(`error: ${file}: "baseURL" is not a setting. Did you mean "baseUrl"?\n`);
});

test("doctor's verdict is the exit code", async () => {
  const { url } = await serving();
  const read = await command(['doctor', 'single', '--api', url, '--json']);
  expect([read.code, JSON.parse(read.stdout).read]).toEqual([0, true]);
  expect((await command(['doctor', 'expired', '--api', url])).code).toBe(1);
});
