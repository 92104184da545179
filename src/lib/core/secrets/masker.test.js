import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Masker } from './masker.ts';

const secret = '9F8a7B6c5D4e3F2a1B0c';
const masked = (text) => new Masker().mask(text);

test.each([
  'Cookie: JSESSIONID=§',
  'cookie:sid=§\r\nAccept: */*',
  'Set-Cookie: sid=§; Path=/; HttpOnly; SameSite=Lax',
  'Authorization: Bearer §',
  'authorization: Basic §',
  'Proxy-Authorization: Token §',
  'X-API-Key: §',
  `curl -H 'Cookie: sid=§' https://t.example/a`,
  `curl -b "sid=§" -u admin https://t.example/a`,
  `curl --cookie sid=§ https://t.example/a`,
  `headers = {"Cookie": "sid=§", "Accept": "text/html"}`,
  `headers['Authorization'] = 'Bearer §'`,
  `cookies = {'sid': '§'}`,
  `requests.get(url, cookies=dict(sid="§"))`,
  `session.cookies.set("sid", "§")`,
  `req.setHeader("Authorization", "Bearer §");`,
  `TOKEN = "§"`,
  `ADMIN_COOKIE = "sid=§"`,
  String.raw`{"request":"GET / HTTP/1.1\r\nCookie: sid=§\r\nHost: t"}`,
  String.raw`"{\"Cookie\": \"sid=§\"}"`,
  `[{"name":"Cookie","value":"sid=§"}]`,
  'Cookie：sid=§',
  '[*] logged in, got Bearer §.',
  '.header(HttpHeaders.COOKIE, "a=§")',
  'headers.set(HttpHeaders.AUTHORIZATION, "Basic §")',
  'headers.setBearerAuth("§")',
  '"Authorization", "Bearer " + "§"',
  'cookie_a = "a=§"',
  'COOKIES_ADMIN = {"a": "§"}',
  'COOKIE: str = "a=§"',
  's.cookies.set(name="a", value="§")',
  'cookies = {"name": "a (test)", "b": "§"}',
  `curl -sb 'a=§' https://t.example`,
  'curl -b"a=§" https://t.example',
  'Cookie: flag; a=§',
  'GET /a;jsessionid=§?x=1',
  'GET /a?access_token=§&x=1',
  '请求头 Cookie：a=§，然后发送请求。',
])('masks the value alone in %s', (text) => {
  expect(masked(text.replace('§', secret))).toBe(text.replace('§', 'MASKED_1'));
});

test.each([
  'The cookie lacks the Secure flag.',
  'Authorization: missing on this route',
  'A bearer token is sent in the clear.',
  'headers = {"Authorization": f"Bearer {token}"}',
  'curl -H "Cookie: sid=$SESSION" https://t.example',
  'cookies = login(user)',
  'get(url, cookies=session1.cookies, token=user2_token)',
  'Incorrect Authorization: /api/v1/users/1001 is readable',
  'sqlmap -u t.example:8080/a?id=1 -b --dbms=mysql',
])('leaves %s alone', (text) => {
  expect(masked(text)).toBe(text);
});

test.each([
  ["curl -u 'admin:p#ss!1' https://t.example", "curl -u 'MASKED_1' https://t.example"],
  ['curl -uadmin:secret https://t.example', 'curl -uMASKED_1 https://t.example'],
  ['Authorization: token abcdefghijklmnopqrstuvwx', 'Authorization: token MASKED_1'],
])('masks all of the credentials in %s', (text, expected) => {
  expect(masked(text)).toBe(expected);
});

test('two identities stay distinct, in whichever text, and a value is masked where it is only echoed', () => {
  const masker = new Masker();
  const [one, other] = ['a1b2c3d4e5f6', 'f6e5d4c3b2a1'];
  expect(masker.mask(`Cookie: sid=${one}\nCookie: sid=${other}; again=${one}`)).toBe(
    'Cookie: sid=MASKED_1\nCookie: sid=MASKED_2; again=MASKED_1',
  );
  expect(masker.mask(`as ${other}: GET /a;jsessionid=${one}`)).toBe(
    'as MASKED_2: GET /a;jsessionid=MASKED_1',
  );
});

test('any cookie’s value goes, and masking again changes nothing', () => {
  const value = fc.stringMatching(/^\d[\w%+/.~-]{11,60}={0,2}$/);
  const property = fc.property(fc.array(value, { minLength: 1, maxLength: 4 }), (values) => {
    const text = masked(
      `GET / HTTP/1.1\nCookie: ${values.map((each, at) => `c${at}=${each}`).join('; ')}\nHost: t`,
    );
    expect(text).toMatch(/^GET \/ HTTP\/1\.1\nCookie: (c\d=MASKED_\d(; )?)+\nHost: t$/);
    expect(masked(text)).toBe(text);
  });
  fc.assert(property, { seed: 14, numRuns: 200 });
});
