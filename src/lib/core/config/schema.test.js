import Ajv from 'ajv';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refusals } from '../problems/failure.ts';
import { fieldNames } from './mapped-fields.ts';
import { configJsonSchema } from './json-schema.ts';
import { checkConfig } from './parse.ts';
import { brandEntries, configEntries } from './schema.ts';
import { defaults } from './settings.ts';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');
const schema = JSON.parse(configJsonSchema());
const { properties } = schema;
const validate = new Ajv().compile(schema);

test('the JSON Schema has the same keys, choices and defaults', () => {
  expect(Object.keys(properties)).toEqual(Object.keys(configEntries));
  expect(Object.keys(properties.brand.properties)).toEqual(Object.keys(brandEntries));
  expect(properties.fields.propertyNames.enum).toEqual(fieldNames);
  expect(properties.errorCodes.additionalProperties.enum).toEqual(refusals);
  expect(
    Object.fromEntries(Object.entries(properties).map(([key, entry]) => [key, entry.default])),
  ).toEqual(defaults);
});

test('the manual names every key and field', () => {
  const manual = read('docs/configuration.md');
  const keys = [...Object.keys(configEntries), ...fieldNames];
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

// For each key, values that both schemas accept and values that both refuse.
const samples = {
  baseUrl: [
    ['', '/proxy', '.', './proxy', 'https://a.example/', 'http://[::1]:8080/x'],
    [
      'a.example',
      '.a.example',
      '//a.example',
      'ftp://a',
      'https://a.example?x',
      'https://u:p@a.example',
      1,
    ],
  ],
  apiPrefix: [
    ['', '/api', 'api/'],
    ['https://a.example', '/a b', '/a?b'],
  ],
  publishableKeyPath: [['/key'], [true]],
  codeField: [['pin'], ['', ' ', 1]],
  fields: [
    [{}, { 'share.title': 'a.b' }],
    [[], { title: 'a' }, { 'share.title': '' }],
  ],
  errorCodes: [[{ 1010: 'expired' }], [{ 1010: 'gone' }, []]],
  embedOrigins: [
    [[], ['https://a.example:8443/']],
    [['*'], ['https://a.example/x'], {}],
  ],
  frameAncestors: [[["'self'", 'none', 'https://*.a.example']], [['a.example'], ["'self"]]],
  ownerSignIn: [[false], ['no']],
  signInOrigin: [['https://id.example'], ['id.example']],
  consoleUrl: [['https://a.example/#/s/{shareId}'], ['/console', 'javascript:x']],
  contactUrl: [['mailto:help@a.example', 'https://a.example'], ['help@a.example']],
  brand: [
    [{ name: 'A', logo: 'logo.svg', accent: '#0B5' }, { logo: 'Acme Logo.png' }],
    [{ logo: '//a.example/x' }, { logo: '/\t/a.example/x' }, { accent: 'red' }, { colour: '#fff' }],
  ],
  unheardOf: [[], [1]],
};

test.each(Object.entries(samples))('both schemas agree on %s', (key, [good, bad]) => {
  const verdicts = (value) => [
    value,
    validate({ [key]: value }),
    'config' in checkConfig({ [key]: value }),
  ];
  expect(good.map(verdicts)).toEqual(good.map((value) => [value, true, true]));
  expect(bad.map(verdicts)).toEqual(bad.map((value) => [value, false, false]));
});
