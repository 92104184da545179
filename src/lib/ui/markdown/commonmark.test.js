import { Lexer, walkTokens } from 'marked';
import { describe, expect, it } from 'vitest';
import { outlineOfHtml, outlineOfText } from '../../../../tests/support/markdown/outline.ts';
import { rendered, shownIn, wordsLost } from '../../../../tests/support/markdown/rendered.ts';
import { hasData, readData } from '../../../../tests/support/outside-data.js';

const examples = hasData
  ? ['commonmark-0.31.2', 'gfm-0.29-extensions'].flatMap((name) =>
      readData(`commonmark/${name}.json`),
    )
  : [];

/** What unaltered marked finds in an example. */
function has({ markdown }, test) {
  let found = false;
  walkTokens(Lexer.lex(markdown), (token) => void (found ||= test(token)));
  return found;
}

const isEmphasis = ({ type }) => type === 'em' || type === 'strong';
const hasEmphasis = (example, source) => has(example, isEmphasis) && source.test(example.markdown);

/**
 * The ways in which the viewer departs from the specifications, mostly so that a payload keeps its characters.
 * What a class names stays as written, where the specification would make markup of it or drop it. The
 * exception is a bare address, which becomes a link, as in GFM.
 *
 * Each rule looks only at the example, never at what the viewer made of it. The first that fits names it.
 */
const differences = {
  'raw HTML': (example) => has(example, ({ type }) => type === 'html'),
  'relative or unsafe link': ({ html }) => /<(a href|img src)="(?!https?:\/\/|mailto:)/i.test(html),
  backslash: ({ markdown }) => /\\[!-/:-@[-`{-~\n]/.test(markdown),
  entity: ({ markdown }) => /&#?\w+;/.test(markdown),
  'unused definition': (example) =>
    has(example, ({ type, href }) => type === 'def' && !example.html.includes(`href="${href}"`)),
  'bare address': (example) =>
    has(
      example,
      ({ type, raw, text }) =>
        type === 'link' && raw === text && !example.html.includes(`>${text}</a>`),
    ),
  'double-underscore name': (example) => hasEmphasis(example, /\b__\w+__/),
  'emphasis inside a word': (example) => hasEmphasis(example, /\w\*+\w|\w-_/),
  'emphasis round punctuation': (example) => hasEmphasis(example, /\*-\*|"\*\w+\*"/),
  'unbalanced or long run': (example) =>
    hasEmphasis(example, /\*{4}|_{4}|^([*_])\1(?:\w+?|\1\w+?\1)\1\n$/),
  'single tilde': ({ markdown }) => /(?<!~)~\w+~(?!~)/.test(markdown),
  'backtick after a word': (example) =>
    /\w<code>/.test(example.html) && has(example, ({ type }) => type === 'codespan'),
  'empty heading or short underline': ({ markdown, html }) =>
    /<h\d><\/h\d>/.test(html) || (/\w\n[=-]{1,2}\n/.test(markdown) && /<h\d>/.test(html)),
  'words after a fence': (example) =>
    has(example, ({ type, lang }) => type === 'code' && /\W/.test(lang ?? '')),
  'extra table cell': (example) =>
    has(
      example,
      ({ type, raw, header }) =>
        type === 'table' &&
        raw.split('\n').some((row) => row.split('|').length > header.length + 2),
    ),
  'number with a leading zero': ({ markdown }) => /^0\d+\. /.test(markdown),
  'task box': ({ html }) => html.includes('type="checkbox"'),
};

/** Heading levels, and white space outside code blocks, are ignored. */
const matches = ({ markdown, html }) => outlineOfText(markdown) === outlineOfHtml(html);

function tally(list) {
  const counts = {};
  for (const example of list) {
    const name = matches(example)
      ? 'matches'
      : (Object.keys(differences).find((key) => differences[key](example)) ??
        `unexplained: ${example.markdown} => ${outlineOfText(example.markdown)} != ${outlineOfHtml(example.html)}`);
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}

describe.skipIf(!hasData)('the CommonMark and GFM examples', () => {
  it('each match, or differ in a named way', () => {
    expect(examples).toHaveLength(680);
    expect(tally(examples)).toEqual({
      matches: 396,
      'raw HTML': 73,
      'relative or unsafe link': 121,
      backslash: 24,
      entity: 9,
      'unused definition': 6,
      'bare address': 4,
      'double-underscore name': 11,
      'emphasis inside a word': 11,
      'emphasis round punctuation': 2,
      'unbalanced or long run': 10,
      'single tilde': 1,
      'backtick after a word': 3,
      'empty heading or short underline': 2,
      'words after a fence': 3,
      'extra table cell': 1,
      'number with a leading zero': 1,
      'task box': 2,
    });
  });

  // Nearly every link in the specification is relative, which would leave link syntax untested.
  it('match where a relative link was the only difference, once it is made absolute', () => {
    const absolute = (text) => text.replace(/(?<=[ ("<\n])\/ur[il]/g, 'https://a.example$&');
    const changed = examples
      .filter(({ html }) => /<a href="\/ur[il]/.test(html))
      .map(({ markdown, html }) => ({ markdown: absolute(markdown), html: absolute(html) }));
    expect(tally(changed)).toEqual({
      matches: 52,
      'relative or unsafe link': 2,
      backslash: 7,
      'unused definition': 3,
      'bare address': 2,
    });
  });

  it('lose no word, whether they match or not', () => {
    const losses = examples
      .map(({ markdown }) => [markdown, wordsLost(markdown, shownIn(rendered(markdown)))])
      .filter(([, lost]) => lost.length > 0);
    expect(losses).toEqual([]);
  });
});
