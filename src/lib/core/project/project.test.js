import { describe, expect, test } from 'vitest';
import { codeLink, codeRootOf } from './own-code.ts';
import { ownHostOf } from './own-host.ts';
import { lacksVersion } from './tested-version.ts';

describe('the reader’s host', () => {
  test.each([
    ['localhost:8080', 'http://localhost:8080'],
    ['10.0.0.7', 'http://10.0.0.7'],
    ['[::1]:3000/', 'http://[::1]:3000'],
    ['staging.example.com', 'https://staging.example.com'],
    ['staging.example.com:8443', 'https://staging.example.com:8443'],
    ['staging.example.com:8080', 'http://staging.example.com:8080'],
    [' "HTTPS://Staging.Example.com/shop/#/login" ', 'https://staging.example.com/shop'],
    ['ｈｔｔｐ：／／192。168。1。5：８０８０\u200b', 'http://192.168.1.5:8080'],
  ])('%j is %s', (typed, address) => expect(ownHostOf(typed)).toEqual({ address }));

  test.each([
    ['8080', 'notAnAddress'],
    ['my test server', 'notAnAddress'],
    ['ftp://files.example', 'notAnAddress'],
    ["http://a.example/';id;'", 'notAnAddress'],
    ['http://a$(id).example', 'notAnAddress'],
    ['http://admin:hunter2@a.example', 'hasMore'],
    ['http://a.example/?token=1', 'hasMore'],
  ])('%j is refused', (typed, problem) => expect(ownHostOf(typed)).toEqual({ problem }));
});

describe('a link to the reader’s code', () => {
  const codeOf = (location, more) => ({
    location,
    branch: '',
    reportPrefix: '',
    ownPrefix: '',
    ...more,
  });
  const place = { file: 'src/A.java', line: 7 };

  test.each([
    ['https://github.com/heron/app', '', 'https://github.com/heron/app/blob/HEAD'],
    ['github.com/heron/app.git/', 'release/4.2', 'https://github.com/heron/app/blob/release/4.2'],
    ['git@github.com:heron/app.git', 'a#b', 'https://github.com/heron/app/blob/a%23b'],
    ['https://github.com/heron/app/tree/dev', '', 'https://github.com/heron/app/blob/dev'],
    [
      'https://github.com/heron/app/blob/dev/README.md',
      '',
      'https://github.com/heron/app/blob/dev',
    ],
    ['https://github.com/heron/app/pull/7?w=1', 'dev', 'https://github.com/heron/app/blob/dev'],
    [
      'https://gitlab.com/heron/web/app/-/tree/dev?ref_type=heads',
      '',
      'https://gitlab.com/heron/web/app/-/blob/dev',
    ],
    [
      'ssh://git@gitlab.example:2222/heron/web/app.git',
      'dev',
      'https://gitlab.example/heron/web/app/-/blob/dev',
    ],
    ['https://git.example/heron/app/-/tree/dev', '', 'https://git.example/heron/app/-/blob/dev'],
    ['https://gitee.com/heron/app', 'master', 'https://gitee.com/heron/app/blob/master'],
  ])('in %s on the branch %j', (location, branch, start) => {
    expect(codeLink(place, codeOf(location, { branch }))).toBe(`${start}/src/A.java#L7`);
  });

  test.each([
    ['/home/me/my\\ app', '/home/me/my%20app'],
    ['/home/me/my app/', '/home/me/my%20app'],
    ['"C:\\code\\app"', '/C:/code/app'],
    ['file:///srv/%E9%A1%B9%E7%9B%AE', '/srv/%E9%A1%B9%E7%9B%AE'],
  ])('in the folder %s', (location, path) => {
    expect(codeLink(place, codeOf(location))).toBe(`vscode://file${path}/src/A.java:7`);
  });

  test.each([
    ['https://bitbucket.org/heron/app/src/main/', 'unknownHost'],
    ['code/heron/app', 'unknownHost'],
    ['~/app', 'notFullPath'],
    ['./app', 'notFullPath'],
    ['https://github.com/heron', 'notALocation'],
    ['javascript://a/b/c', 'notALocation'],
    ['https://gitee.com/heron/app', 'needsBranch'],
  ])('%s is refused', (location, problem) => expect(codeRootOf(codeOf(location))).toBe(problem));

  test.each([
    ['/scan/42/src/A.java', 'scan/42', 'server', 'server/src/A.java'],
    ['file:///scan/42/src/A.java', '/scan/42/', '', 'src/A.java'],
    ['src\\A.java', '', 'server/', 'server/src/A.java'],
    ['scanner/A.java', 'scan', 'server', 'scanner/A.java'],
    ['src/a?b#c.java', '', '', 'src/a%3Fb%23c.java'],
  ])('%s, less %j and after %j, is %s', (file, reportPrefix, ownPrefix, path) => {
    const code = codeOf('/app', { reportPrefix, ownPrefix });
    expect(codeLink({ file, line: null }, code)).toBe(`vscode://file/app/${path}`);
  });

  test.each([
    '../../.ssh/id_rsa',
    'a/%2e%2e/%2E%2E/b',
    'a\\..\\..\\b',
    'https://evil.example/a',
    null,
  ])('%s gets none', (file) => expect(codeLink({ file, line: 1 }, codeOf('/app'))).toBeNull());
});

test.each([
  [{}, {}, true],
  [{ other: { taskId: 'ab12' } }, { description: 'Reached from /api/v1/orders.' }, true],
  [{ project: 'shop-4.7.8' }, {}, false],
  [{ description: 'An assessment of release 12.' }, {}, false],
  [{}, { other: { scan: { gitCommit: 'ab12' } } }, false],
])('a share of %j with a finding of %j lacks a version: %s', (share, finding, lacks) => {
  expect(lacksVersion(share, [finding])).toBe(lacks);
});
