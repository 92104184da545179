import { parseFragment } from 'parse5';
import { createRawSnippet } from 'svelte';
import { render } from 'svelte/server';
import Blocks from './Blocks.svelte';
import { parseMarkdown } from './parse.ts';

const escaped = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

const code = createRawSnippet((text, language) => ({
  render: () => {
    const name = language() ? ` class="language-${escaped(language())}"` : '';
    return `<pre><code${name}>${escaped(text())}</code></pre>`;
  },
}));

/** What the real component makes of a text, as a browser would parse it. */
export function rendered(text, level = 1) {
  const labels = { image: 'Image', table: 'Table' };
  const props = { blocks: parseMarkdown(text), level, labels, code };
  return parseFragment(render(Blocks, { props }).body);
}

export const elementsIn = (node) =>
  (node.childNodes ?? []).flatMap((child) => (child.tagName ? [child, ...elementsIn(child)] : []));

export const attributesOf = (element) =>
  Object.fromEntries(element.attrs.map(({ name, value }) => [name, value]));

export function textOf(node) {
  if (node.tagName === 'br') return '\n';
  return node.value ?? (node.childNodes ?? []).map(textOf).join('');
}

/** Everything that a reader can get at: text, addresses, titles, languages and list numbers. */
export function shownIn(tree) {
  const details = elementsIn(tree).flatMap((element) => {
    const { href, src, title, alt, start = 1, class: name } = attributesOf(element);
    const items = element.childNodes.filter(({ tagName }) => tagName === 'li');
    const numbers = element.tagName === 'ol' ? items.map((_, index) => Number(start) + index) : [];
    const address = href?.replace(/(%[89a-f]\w)+/gi, (bytes) =>
      Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
    );
    return [address, src, title, alt, name?.match(/^language-(.*)/)?.[1], ...numbers];
  });
  return [textOf(tree), ...details].join(' ');
}

export function wordsLost(text, shown) {
  const lower = shown.toLowerCase();
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter(
    (word) => !lower.includes(word),
  );
}
