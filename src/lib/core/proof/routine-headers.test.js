import { expect, test } from 'vitest';
import { routineRunsIn, withoutRuns } from './routine-headers.ts';

const folded = (text, about = '') =>
  withoutRuns(text, routineRunsIn(text, about), ({ count }) => `[${count}]`);

const browser = [
  ['Accept', 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8'],
  ['User-Agent', 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko)'],
  ['sec-ch-ua', '"Chromium";v="139"'],
  ['Cookie', 'theme=dark; SID=0123456789abcdef0123456789abcdef0123456789abcdef'],
];
const each = (write, between) => browser.map(([name, value]) => write(name, value)).join(between);
const json = JSON.stringify;

test.each([
  [
    'Python',
    `h = {\n  ${each((name, value) => `'${name}': '${value}'`, ',\n  ')},\n}`,
    'h = {\n  [4],\n}',
  ],
  ['one line of JSON', json(Object.fromEntries(browser)), '{[4]}'],
  [
    'curl',
    `curl x \\\n  ${each((name, value) => `-H '${name}: ${value}'`, ' \\\n  ')} -k`,
    'curl x \\\n  [4] -k',
  ],
  [
    'Java',
    each((name, value) => `c.setRequestProperty(${json(name)}, ${json(value)});`, '\n    '),
    'c.setRequestProperty([4]);',
  ],
  [
    'a verbose log',
    `> GET /\r\n${each((name, value) => `> ${name}: ${value}`, '\r\n')}\r\nroot:x:0`,
    '> GET /\r\n> [4]\r\nroot:x:0',
  ],
  [
    'a table that is filled in',
    each((name, value) => `h[${json(name)}] = ${json(value)}`, '\n'),
    'h[[4]',
  ],
  ['a table of cookies', `cookies = {\n  'SID': '${'0f'.repeat(100)}',\n}\nrun()`, '[1]\nrun()'],
  ['a long cookie', `curl -b 'a=${'0f'.repeat(100)}' x`, 'curl[1] x'],
])('a browser’s headers fold in %s', (_, text, brief) => expect(folded(text)).toBe(brief));

test.each([
  'Location: https://elsewhere.example/',
  'X-Forwarded-For: 127.0.0.1',
  'Access-Control-Allow-Origin: *',
  'User-Agent: ${jndi:ldap://a.example/b}',
  "Cookie: id=7' AND 1=2 UNION SELECT name FROM staff-- -",
  'Referer: <script>alert(1)</script>',
  'Origin: https://evil.example',
  'Host: evil.example',
  'Cookie: role=admin',
  'Set-Cookie: sid=7f3a9c; Path=/',
  `Cookie: t=${'0f'.repeat(40)}; id=1'||pg_sleep(5)||'`,
  `Cookie: t=${'0f'.repeat(40)}; id=1%27%20OR%201%3D1`,
  'User-Agent: () { :; }; /bin/id',
  "Content-Type: %{(#_='multipart/form-data')}",
  'Password: hunter2',
  'VULNERABLE',
])('%s stays in view between them', (line) => {
  const headers = each((name, value) => `${name}: ${value}`, '\n');
  expect(folded(`${headers}\n${line}\n${headers}`)).toBe(`[4]\n${line}\n[4]`);
});

test('a header that the finding names stays in view', () => {
  const text = `Set-Cookie: rememberMe=${'0f'.repeat(100)}`;
  expect([folded(text), folded(text, 'Cookies without HttpOnly')]).toEqual(['[1]', text]);
});

test('a few short headers stay as they are', () => {
  expect(routineRunsIn('Accept: */*\nCookie: a=b', '')).toEqual([]);
});
