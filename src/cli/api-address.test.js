import { expect, test } from 'vitest';
import { readApiAddress } from './api-address.ts';

const prefix = '/assess/api/v1';

test.each([
  [' https://API.example.com// ', 'https://api.example.com'],
  ['api.example.com', 'https://api.example.com'],
  ['api.example.com:8443/gw/', 'https://api.example.com:8443/gw'],
  ['localhost:8080', 'http://localhost:8080'],
  ['[::1]:8080', 'http://[::1]:8080'],
  ['https://api.example.com/assess/api/v1/', 'https://api.example.com'],
  ['https://api.example.com/gw/assess/api/v1/shares/public/s1', 'https://api.example.com/gw'],
])('%s means %s', (typed, address) => {
  expect(readApiAddress(typed, prefix)).toBe(address);
});

test('an empty prefix takes nothing away', () => {
  expect(readApiAddress('https://h.example/gw', '')).toBe('https://h.example/gw');
});

test.each([
  ...[
    '',
    '/api',
    'ftp://h.example',
    'http:/h.example',
    'https//h.example',
    'a b',
    '8080',
    '--port',
  ].map((typed) => [typed, 'http or https address']),
  ...['http://127.0.0.1:', 'localhost:', 'https://[::1]:/gw'].map((typed) => [typed, 'no port']),
  ['https://me:hidden@h.example', 'user name or a password'],
  ['https://h.example/#/share/s1?code=hidden', 'nothing after'],
  ['https://h.example/api/v2/shares/public/s1', '"apiPrefix" to "/api/v2"'],
])('"%s" is refused', (typed, cause) => {
  expect(() => readApiAddress(typed, prefix)).toThrow(cause);
  expect(() => readApiAddress(typed, prefix)).not.toThrow('hidden');
});
