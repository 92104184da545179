import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { madeUpSecret } from '../../../../tests/support/secrets.js';
import { Masker } from './masker.ts';

function masked(...texts) {
  const masker = new Masker();
  for (const text of texts) masker.learn(text);
  return texts.map((text) => masker.mask(text)).join('\n');
}
const masksOnly = (text, secret) =>
  expect(masked(text.replaceAll('§', () => secret))).toBe(text.replaceAll('§', 'MASKED_1'));

describe.each([
  '9F8a7B6c5D4e3F2a1B0c',
  '3f2a9c1b7d4e5f60a1b2c3d4e5f60718',
  '7c9e6679-7425-40de-944b-e07fc1f90ae7',
  'q1Zk/9Xw+Lm3RtV8bN2c/Yd7Hs0=',
  'q1Zk%2F9Xw%2BLm3RtV8bN2c%2FYd7Hs0%3D',
  String.raw`q1Zk\/9Xw+Lm3RtV8bN2c\/Yd7Hs0\u003d`,
  'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiI0MiJ9.Xq3-Lp0vB_t7Rk2mWz8YcN5dHs1Fj6Ga9Ue4Ti',
  'k2v9xq7mz4wj8rb1nt5hc3yd',
])('the random value %s', (secret) => {
  test.each([
    '§',
    `curl -H 'X-Shop-Token: §' https://t.example/a`,
    '[+] Got it: §.',
    'TOKEN_ADMIN = "§"',
    '"Cookie", "theme=dark; "\n    + "rememberMe=§");',
    '{"cookies":[{"name":"theme","value":"dark"},{"name":"SID","value":"§"}]}',
    String.raw`{"request":"GET / HTTP/1.1\r\nX: §\r\nHost: t\n§"}`,
    'GET /a;jsessionid=§?x=1',
    'GET /api/v1/files/§/preview?as=§&x=1',
    'next=%2Fhome%3Fk%3D§%26x%3D1',
    '\x1b[32m§\x1b[0m',
    '请求头：§，然后发送请求。',
    `Cookie: SESSION=§; basket=7' AND 1=2 UNION SELECT name FROM staff-- -`,
    'curl -b "theme=../../etc/passwd; a=§; back=/orders/1041/view; role=admin"',
  ])('is all that is masked in %j', (text) => masksOnly(text, secret));
});

test.each([
  'auth=("admin", "§")',
  'HTTPBasicAuth("admin", "§")',
  'user, password = "admin", "§"',
  `login(session, 'admin', '§')`,
  `curl -u 'admin:§' https://t.example`,
  'curl -uadmin:§ https://t.example',
  'postgres://shop:§@db.example:5432/shop',
  `curl -d 'user=bob&password=§' https://t.example`,
  'password=§&user=bob',
  '{"user":"bob","password":"§"}',
  String.raw`"{\"newPassword\": \"§\"}"`,
  `['password' => '§']`,
  'PASSWORD: str = "§"',
  'form.put("password", "§");',
  'Content-Disposition: form-data; name="password"\r\n\r\n§\r\n--x',
  '<input type="hidden" name="password" value="§">',
  '[{"name":"pwd","value":"§"}]',
  '<password>§</password>',
  `<wsse:Password>§</wsse:Password><q>1' WAITFOR DELAY '0:0:5'--</q>`,
  '<p>password=§<br>user=bob</p>',
  'DB_PASSWORD=§\nDB_HOST=db',
  '登录密码：§，然后提交。',
  '**Password:** `§`',
  '**Password**: §',
  '{&quot;password&quot;:&quot;§&quot;}',
  'd=%7B%22password%22%3A%22§%22%7D',
  'mysql -uroot -p§ shop',
  'sshpass -p § ssh t.example',
  'https://v.example/#/share/s1/vuls/a?lang=en&code=§',
])('a password is all that is masked in %j, even if it is a plain word', (text) => {
  for (const password of ['Adm1n-7', 'p@ss#1!', 'sunshine', '246810']) masksOnly(text, password);
});

test.each([
  'Cookie: sid=§',
  'Set-Cookie: shop=§; Path=/; HttpOnly; Max-Age=3600; SameSite=Lax',
  `curl -b 'theme=dark; u=§' https://t.example`,
  `cookies = {\n  'lang': 'zh_CN',\n  'u': '§',\n}`,
  'Authorization: Basic §',
  'GET /a?access_token=§&x=1',
  'SESSION_ADMIN = "§"',
  'Signed in with password §.',
  '| password | § |',
])('a short session value is all that is masked in %j', (text) => masksOnly(text, 'x7Kq92bd'));

test.each(['a:b123', 'bob:tiger', 'root:root'])('the Basic header of %s is masked', (pair) =>
  masksOnly('Authorization: Basic §', btoa(pair)),
);

test.each([
  `password=' OR 1=1--`,
  `curl -d "user=a&password=x' OR '1'='1" https://t.example`,
  `user=a&password=admin'--`,
  'user=a&password=%27+OR+1%3D1--',
  `{"password": "x' UNION SELECT 1,2-- -"}`,
  '{"password": {"$ne": null}}',
  'user=*&password=*)(uid=*',
  'user=a&password=test%00',
  'user=a&password=<img src=x onerror=alert(1)>',
  'user=a&password=x"><script>alert(1)</script>',
  'It takes Basic authentication with no limit.',
  'mysql -u root -p shop',
  'Cookie: token=${jndi:ldap://e.example/a1}',
  'Cookie: session={{7*7}}; sid=<script>alert(1)</script>',
  'cat /etc/passwd: root:x:0:0:root:/root:/bin/bash',
  'url=http://shop.example:80@127.0.0.1/',
  'The cookie lacks the Secure flag.',
  'Password: must have eight characters.',
  'Incorrect Authorization: /api/v1/users/1001 is readable',
  'headers = {"Authorization": f"Bearer {token}"}',
  'curl -H "Cookie: sid=$SESSION" -u "$USER:$PASS" https://t.example',
  'get(url, cookies=session1.cookies, token=user2_token, password=secret)',
  'String password = request.getParameter("password");',
  `"SELECT * FROM users WHERE password = '" + password + "'"`,
  'fields = ["username", "password", "email"]',
  'function signIn(password: string) { return { author: "bob1984", password: form.password }; }',
  'sqlmap -u t.example:8080/a?id=1 -b --dbms=mysql',
])('leaves %s alone', (text) => expect(masked(text)).toBe(text));

test('equal values get one number, however they are labelled or escaped', () => {
  const [one, other] = ['q1Zk/9Xw+Lm3RtV8bN2c=', '3f2a9c1b7d4e5f60'];
  expect(
    masked(
      `a=${encodeURIComponent(one)} b=${other} said P@ss w0rd`,
      `Bearer ${one}\ntoken: ${other}\nq=P%40ss+w0rd`,
      'password = "P@ss w0rd"',
    ),
  ).toBe(
    'a=MASKED_1 b=MASKED_2 said MASKED_3\nBearer MASKED_1\ntoken: MASKED_2\nq=MASKED_3\npassword = "MASKED_3"',
  );
});

test('a password that is a word is masked only as a password', () => {
  expect(masked('user=admin&password=admin', 'GET /admin')).toBe(
    'user=admin&password=MASKED_1\nGET /admin',
  );
});

test('no random value survives, and masking again changes nothing', () => {
  const property = fc.property(madeUpSecret, (secret) => {
    const text = masked(`[*] ${secret} came back`);
    expect(text).not.toContain(secret.slice(4, -4));
    expect(masked(text)).toBe(text);
  });
  fc.assert(property, { seed: 25, numRuns: 1000 });
});

// A search that went back over the text would not finish any of these.
test.each([
  ['Cookie: f=', '../'],
  ['', 'cookie {'],
  ['', 'password='],
  ['password="', "'"],
  ['', 'a-'],
  ['', 'a1'],
  ['', '\\'],
  ['', '%25'],
  ['', ' -u a'],
  ['', '://a:'],
  ['', 'auth("'],
  ['', '\x1b[1'],
  ['token', ' '],
  ['', 'mysql '],
  ['', '/share/a?'],
])('gets through %j and 100,000 times %j', (start, unit) => {
  const text = `${start}${unit.repeat(100_000)}\nsid=x7Kq92bd`;
  expect(masked(text).slice(-13)).toMatch(/sid=MASKED_\d$/);
});
