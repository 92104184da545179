import { expect, test } from 'vitest';
import { parseConfig } from './parse.ts';
import { defaults, textInLanguage } from './settings.ts';

const parse = (text, encoding) => parseConfig(Buffer.from(text, encoding));

test.each(['', '{}', '\ufeff \r\n', '// nothing yet\n{ "brand": null }'])(
  '%j is all defaults',
  (text) => {
    expect(parse(text)).toEqual({ config: defaults, given: {} });
  },
);

test.each(['utf8', 'utf16le'])(
  'reads %s with a byte-order mark, CRLF and last slashes',
  (encoding) => {
    const text =
      '\ufeff{\r\n"baseUrl": "https://api.example/",\r\n"apiPrefix": "api/v2/",\r\n"embedOrigins": ["https://Portal.example:443/"],\r\n}\r\n';
    expect(parse(text, encoding).given).toEqual({
      baseUrl: 'https://api.example',
      apiPrefix: '/api/v2',
      embedOrigins: ['https://portal.example'],
    });
  },
);

test.each([
  ['{"baseURL": "https://a.example"}', '"baseURL" is not a setting. Did you mean "baseUrl"?'],
  ['{"brand": {"acent": "#fff"}}', '"brand.acent" is not a setting. Did you mean "accent"?'],
  ['{"brand": {"color": "#fff"}}', '"brand.color" is not a setting. Did you mean "accent"?'],
  ['{"brand": {"title": "A"}}', 'Did you mean "name"?'],
  ['{"brand": {"font": "A"}}', '"brand" takes "name", "logo", "accent".'],
  ['{"logo": "a.svg"}', 'Did you mean "logo" inside "brand"?'],
  ['{"brand.accent": "#fff"}', 'Did you mean "accent" inside "brand"?'],
  ['{"api": "https://a.example"}', 'Did you mean "baseUrl"?'],
  ['{"allowedOrigins": []}', 'Did you mean "embedOrigins"?'],
  ['{"fields": {"finding.titel": "a"}}', 'Did you mean "finding.title"?'],
  ['{\n  "codeField": "a"\n  "apiPrefix": "/b"\n}', 'line 3, column 3: comma expected'],
  ['{"codeField": "a",\n"codeField": "b"}', '"codeField" is set twice; the second is on line 2'],
])('%j gets a message that names the fault', (text, message) => {
  expect(parse(text).problems.join('\n')).toContain(message);
});

test('null leaves a nested key unset', () => {
  expect(parse('{"brand": {"name": null}}').given).toEqual({ brand: {} });
});

test('names every misspelt key at once', () => {
  expect(parse('{"baseURL": "", "codefield": "a"}').problems).toHaveLength(2);
});

test.each([
  ['[]', 'one JSON object'],
  ['null', 'one JSON object'],
  ['<!doctype html>', 'line 1, column 1'],
  ['{"baseUrl": "api.example"}', '"baseUrl" must be an http'],
  ['{"baseUrl": "https:api.example"}', '"baseUrl" must be'],
  ['{"baseUrl": "//api.example"}', '"baseUrl" must be'],
  ['{"baseUrl": "https://user:secret@api.example"}', '"baseUrl" must be'],
  ['{"contactUrl": "javascript:alert(1)"}', '"contactUrl" must be'],
  ['{"embedOrigins": ["*"]}', '"embedOrigins.0" must be an origin'],
  ['{"frameAncestors": ["https://a.example; script-src *"]}', '"frameAncestors.0" must be'],
  ['{"frameAncestors": ["\'self"]}', '"frameAncestors.0" must be'],
  ['{"ownerSignIn": "false"}', '"ownerSignIn" must be true or false'],
  ['{"errorCodes": {"1010": "locked"}}', '"errorCodes.1010" must be one of code-required'],
  ['{"codeField": "ｐｉｎ"}', '"codeField" must be a name with no'],
  ['{"fields": {"share.title": "a\u200b"}}', '"fields.share.title" must be a name'],
  ['{"brand": {"name": "A\\u0000"}}', '"brand.name" must be some text'],
  // Q10
  ['{"fields": {"finding": {"title": "a"}}}', 'Write it as "fields": { "finding.title": … }'],
  ['{"fields": {"share": {"titel": "a"}}}', 'The keys of "fields" are not nested'],
  ['{"chain.steps": "a"}', 'Write it as "fields": { "chain.steps": … }'],
  ['{"baseUrl": "https://a.example/assess/api/v1/"}', '"baseUrl" already holds the prefix /assess'],
  ['{"baseUrl": "/gw/v2", "apiPrefix": "v2"}', '"baseUrl" already holds the prefix /v2,'],
  ['{"baseUrl": "https://a.example/oxpecker/api/v1"}', 'set "apiPrefix" to "/oxpecker/api/v1"'],
  ['{"baseUrl": "https://a.example/assess/api/v1/shares/public"}', 'already holds the prefix'],
  ['{"baseUrl": "http://127.0.0.1:"}', '"baseUrl" has a colon with no port'],
  ['{"embedOrigins": ["http://localhost:"]}', '"embedOrigins.0" must be an origin'],
  ['{"fields": []}', '"fields" must be an object'],
  ['{"brand": {"logo": "https://cdn.example/a.png"}}', '"brand.logo" must be a path'],
  ['{"__proto__": {"codeField": "a"}}', '"__proto__" is not a setting'],
  ['{"brand": {"__proto__": {"name": "a"}}}', '"brand.__proto__" is not a setting'],
  ['{"constructor": 1}', '"constructor" is not a setting'],
])('refuses %s', (text, message) => {
  expect(parse(text).problems?.join('\n')).toContain(message);
});

test('refuses a file that is too large, too deep or not Unicode', () => {
  expect(parse(' '.repeat(1_000_001)).problems[0]).toContain('1 MB');
  expect(parse('['.repeat(500_000)).problems[0]).toContain('nested too deeply');
  expect(parse('{"brand": {"name": "Café"}}', 'latin1').problems[0]).toContain('UTF-8');
});

test.each([
  ['"Confidential"', 'Confidential', 'Confidential'],
  ['{"en": "Confidential", "zh-CN": "机密"}', 'Confidential', '机密'],
  ['{"zh-CN": "机密"}', '机密', '机密'],
  ['{"en": null, "zh-CN": "机密"}', '机密', '机密'],
])('the notice %s reads %j in English and %j in Chinese', (notice, ...texts) => {
  const { config } = parse(`{"notice": ${notice}}`);
  expect(['en', 'zh-CN'].map((language) => textInLanguage(config.notice, language))).toEqual(texts);
});

test.each([
  ['{"zh": "机密"}', '"notice.zh" is not a setting'],
  ['["Confidential"]', '"notice" must be some text'],
  ['{"en": 1}', 'notice'],
])('the notice %s is refused', (notice, message) => {
  expect(parse(`{"notice": ${notice}}`).problems.join('\n')).toContain(message);
});
