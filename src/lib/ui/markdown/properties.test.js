import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  attributesOf,
  elementsIn,
  rendered,
  shownIn,
  wordsLost,
} from '../../../../tests/support/markdown/rendered.ts';

const runs = { seed: 1, numRuns: 1000 };

const markdownParts = [
  ...'* ** *** _ __ ~ ~~ ` `` ``` ~~~ [ ] ( ) ![ ]( ]: | \\ # - -- --- === > : " 中 。'.split(' '),
  ...[
    '\n',
    '\n',
    '\n',
    '\n\n',
    '\r\n',
    '\r',
    ' ',
    ' ',
    '  ',
    '    ',
    '\t',
    '\u2028',
    '\u202e',
    '\u2801',
  ],
  ...['- ', '\n- ', '\n  - ', '\n> ', '> ', '\n1. ', '\n7. ', '\n# ', '\n```', '\n|-|-|\n', '[ ] '],
];
const htmlParts = [
  ...[
    '<script>',
    '</script>',
    '<img src=x onerror=',
    '<a href="',
    '<svg/onload=',
    '<style>',
    '<div>',
  ],
  ...[
    '<!--',
    '-->',
    '<',
    '>',
    '"',
    "'",
    '&#106;',
    '&lt;',
    '</p>',
    '</code></pre>',
    '\n',
    '\n\n',
    ' ',
    '```',
  ],
  ...[
    '[',
    '![',
    '](',
    ')',
    'javascript:',
    'JaVa\tScript:',
    'data:text/html,',
    'data:image/svg+xml,',
  ],
  ...['//a.example/', 'https://a.example/', 'mailto:', 'data:image/png;base64,iVBORw0KGgo'],
];

/** Each word is used once, so that the loss of any one shows. */
const textsOf = (parts) =>
  fc
    .array(
      fc.oneof(
        { weight: 3, arbitrary: fc.constantFrom(...parts) },
        { weight: 1, arbitrary: fc.constant(null) },
      ),
      { maxLength: 50, size: 'max' },
    )
    .map((chosen) => chosen.map((part, index) => part ?? `w${index}q`).join(''));

const generators = Object.entries({
  markdown: textsOf(markdownParts),
  HTML: textsOf(htmlParts),
  mixed: textsOf([...markdownParts, ...htmlParts]),
  arbitrary: fc.oneof(fc.string({ size: 'medium' }), fc.string({ unit: 'binary' })),
});

const anything = /(?:)/;
const cell = { 'data-align': /^(left|center|right)$/, scope: /^col$/ };
const allowed = {
  ...Object.fromEntries(
    'h1 h2 h3 h4 h5 h6 ul li blockquote pre hr br em strong del table thead tbody tr'
      .split(' ')
      .map((tag) => [tag, {}]),
  ),
  p: { class: /^plain$/ },
  code: { class: /^language-[\w+#.-]+$/, translate: /^no$/ },
  ol: { start: /^\d+$/ },
  th: cell,
  td: cell,
  div: { class: /^scrolls$/, tabindex: /^0$/, role: /^group$/, 'aria-label': /^Table$/ },
  a: {
    href: /^(https?:\/\/|mailto:)/,
    title: anything,
    target: /^_blank$/,
    rel: /^noopener noreferrer$/,
  },
  img: { src: /^data:image\/(png|jpe?g);base64,[\w+/=]+$/, alt: anything, title: anything },
};

function isHarmless(element) {
  const rules = allowed[element.tagName];
  if (element.tagName === 'a' && !attributesOf(element).rel) return false;
  return rules && element.attrs.every(({ name, value }) => rules[name]?.test(value));
}

it.each(generators)('makes no script, handler, unsafe link or request from %s text', (_, texts) => {
  fc.assert(
    fc.property(texts, (text) => {
      const elements = elementsIn(rendered(text));
      expect(elements.filter((element) => !isHarmless(element))).toEqual([]);
    }),
    runs,
  );
});

it.each(generators)('loses no letter or digit of %s text', (_, texts) => {
  fc.assert(
    fc.property(texts, (text) => {
      expect(wordsLost(text, shownIn(rendered(text)))).toEqual([]);
    }),
    runs,
  );
});
