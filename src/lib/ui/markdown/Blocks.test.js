import { expect, it } from 'vitest';
import {
  attributesOf,
  elementsIn,
  rendered,
  textOf,
} from '../../../../tests/support/markdown/rendered.ts';

const tagsOf = (text, level) => elementsIn(rendered(text, level)).map(({ tagName }) => tagName);

it('shows markup as text, and adds no space of its own', () => {
  const tree = rendered('The <script> tag (**and**) `List<User>`.\nEND');
  expect(textOf(tree)).toBe('The <script> tag (and) List<User>.\nEND');
  expect(elementsIn(tree).map(({ tagName }) => tagName)).toEqual(['p', 'strong', 'code', 'br']);
});

it.each([
  ['### a\n##### b\n#### c\n### d', 3, ['h3', 'h4', 'h4', 'h3']],
  ['### a\n# b\n> ## c', 2, ['h2', 'h2', 'blockquote', 'h3']],
  ['# a\n## b\n### c', 5, ['h5', 'h6', 'h6']],
])('fits the headings of %j under the page’s own', (text, level, tags) => {
  expect(tagsOf(text, level)).toEqual(tags);
});

it('labels an image link, and sends no referrer', () => {
  const [, link] = elementsIn(rendered('![shot](https://a.example/x.png)'));
  expect(textOf(link)).toBe('[Image] shot');
  expect(attributesOf(link)).toEqual({
    href: 'https://a.example/x.png',
    target: '_blank',
    rel: 'noopener noreferrer',
  });
});

it('never puts one link inside another', () => {
  expect(tagsOf('[![a](https://a.example/x.png) <https://c.example>](https://b.example)')).toEqual([
    'p',
    'a',
  ]);
});

it('names an override wherever it stands', () => {
  const text =
    '# ¤\n\n`¤` **a¤b** [¤](https://a.example "¤") ![¤](data:image/jpeg;base64,/9j/)\n\n[a]: ¤';
  const tree = rendered(text.replaceAll('¤', '\u202e'));
  const shown = textOf(tree) + JSON.stringify(elementsIn(tree).map(attributesOf));
  expect(shown).not.toContain('\u202e');
  expect(shown.match(/⟨U\+202E⟩/g)).toHaveLength(7);
});

it('puts a table in a box that a keyboard can scroll', () => {
  const [box, ...inside] = elementsIn(rendered('| |a|\n|-|:-:|'));
  expect(attributesOf(box)).toEqual({
    class: 'scrolls',
    tabindex: '0',
    role: 'group',
    'aria-label': 'Table',
  });
  expect(inside.map(({ tagName }) => tagName)).toEqual(['table', 'thead', 'tr', 'td', 'th']);
  expect(attributesOf(inside.at(-1))['data-align']).toBe('center');
});
