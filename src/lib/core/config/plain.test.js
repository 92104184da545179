import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConfig } from './parse.ts';
import { readPlainConfig } from './plain.ts';

const full = (text) => parseConfig(Buffer.from(text)).config;
const clean = {
  $schema: './config.schema.json',
  baseUrl: 'https://api.example:8443/gateway',
  apiPrefix: '/api/v2',
  publishableKeyPath: '/key',
  codeField: 'pin',
  fields: { 'share.findings': 'payload.rows' },
  errorCodes: { 1010: 'code-required' },
  embedOrigins: ['https://portal.example'],
  frameAncestors: ["'self'", 'https://*.example.com'],
  ownerSignIn: false,
  signInOrigin: 'https://id.example',
  consoleUrl: 'https://a.example/shares/{shareId}',
  contactUrl: 'mailto:help@a.example',
  brand: { name: '灯笼 Shop', logo: 'logo.svg', accent: '#0B5CAD' },
};

test.each([{}, { baseUrl: '' }, clean])('accepts clean settings: %j', (given) => {
  const text = `${JSON.stringify(given, null, 2)}\n`;
  expect(full(text)).toBeDefined();
  expect(readPlainConfig(text)).toEqual(full(text));
});

test.each([
  '',
  'null',
  '[]',
  '{} // comment',
  '{"baseURL":""}',
  '{"baseUrl":"https://a.example/"}',
  '{"codeField":"a","codeField":"b"}',
  '{"__proto__":{}}',
  '{"errorCodes":{"constructor":"expired"}}',
])('leaves %j to the full reader', (text) => expect(readPlainConfig(text)).toBeNull());

test('whatever it accepts, the full reader reads the same', () => {
  const piece = fc.constantFrom(
    ...`/ // . * *. ? # \\ @ : :443 :99999 [ ' A https:// self ..`.split(' '),
    ' ',
    '\n',
    '\u00a0',
    '\u200b',
    'ｐ',
    '',
  );
  const spoilt = (value) => {
    if (Array.isArray(value))
      return fc.oneof(fc.tuple(...value.map(spoilt)), fc.constant(value[0]));
    if (typeof value === 'object')
      return fc.record(
        Object.fromEntries(Object.entries(value).map(([key, child]) => [key, spoilt(child)])),
        { requiredKeys: [] },
      );
    const text = String(value);
    const edit = fc
      .tuple(fc.nat(text.length), fc.nat(30), piece)
      .map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
    return fc.oneof(fc.constant(value), edit, edit, fc.jsonValue({ maxDepth: 1 }));
  };
  const settings = fc.oneof(
    ...Object.entries(clean).map(([key, value]) => spoilt({ [key]: value })),
  );
  let accepted = 0;
  fc.assert(
    fc.property(settings, fc.nat(2), (given, indent) => {
      const text = JSON.stringify(given, null, indent);
      const quick = readPlainConfig(text);
      if (quick === null) return;
      accepted++;
      expect(quick).toEqual(full(text));
    }),
    { seed: 5, numRuns: Number(process.env.PROPERTY_RUNS ?? 5000) },
  );
  expect(accepted).toBeGreaterThan(1000);
});
