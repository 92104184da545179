import { expect, test } from 'vitest';
import { decodeFinding } from '../decode/finding/finding.ts';
import { parseMarkdown } from '../markdown/parse.ts';
import { fixSentence, sinkLine } from './gist.ts';

const decoded = (record) =>
  decodeFinding({ vulId: 'v', category: 'XSS', ...record }, undefined, { fields: {} });

test.each([
  ['Bind the value. Then log it.', 'Bind the value.'],
  ['Use a library, e.g. OWASP Encoder. Then test.', 'Use a library, e.g. OWASP Encoder.'],
  ['Upgrade to 2.17.1 or later', 'Upgrade to 2.17.1 or later'],
  ['## Fix\n\nCall `escape()` **first**.\nMore.', 'Call escape() first.'],
  ['1. Bind the value\n2. Log it', 'Bind the value'],
  ['Do this:\n\n```java\nbind(x);\n```', 'Do this…'],
  ['使用参数化查询。不要拼接。', '使用参数化查询。'],
  ['{"principle":"Escape output. Always.","method":"Call it."}', 'Escape output.'],
  ['```java\nbind(x);\n```', null],
  ['```java\nbind(x);\n```\n\nThen retest.', null],
  ['Do this:\n\n1. Bind the value. Always.\n2. Log it', 'Do this: Bind the value.'],
])('the advice %j opens with %j', (fixSuggestion, sentence) => {
  expect(fixSentence(decoded({ fixSuggestion }).fix, parseMarkdown)).toBe(sentence);
});

test.each([
  [8, '// A.java#L7-L9\n7: f(s) {\n8:   exec(s);\n9: }', 'exec(s);'],
  [8, 'exec(s);', 'exec(s);'],
  [20, '// A.java#L7-L9\n7: f(s) {\n8:   exec(s);\n9: }', null],
  [8, 'f(s) {\n  exec(s);\n}', null],
])('the sink at line %i of %j is %j', (start_line, code_snippet, line) => {
  expect(
    sinkLine(decoded({ sink: { file: 'A.java', location: { start_line }, code_snippet } })),
  ).toBe(line);
});
