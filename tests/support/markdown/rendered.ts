import { parseFragment, type DefaultTreeAdapterTypes as Dom } from 'parse5';
import { createRawSnippet } from 'svelte';
import { render } from 'svelte/server';
import { parseMarkdown } from '../../../src/lib/core/markdown/parse.ts';
import { visibleText } from '../../../src/lib/core/text/controls.ts';
import Blocks from '../../../src/lib/ui/markdown/Blocks.svelte';

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

const code = createRawSnippet<[string, string | null]>((text, language) => ({
  render: () => {
    const name = language();
    const attribute = name ? ` class="language-${escaped(name)}"` : '';
    return `<pre><code${attribute}>${escaped(text())}</code></pre>`;
  },
}));

const plain = createRawSnippet<[string]>((text) => ({
  render: () => `<p class="plain">${escaped(visibleText(text()))}</p>`,
}));

/** What the real component makes of a text, as a browser would parse it. */
export function rendered(text: string, level = 1): Dom.Node {
  const labels = { image: 'Image', table: 'Table' };
  const props = { blocks: parseMarkdown(text), level, labels, code, plain };
  return parseFragment(render(Blocks, { props }).body);
}

export const childrenOf = (node: Dom.Node): Dom.Node[] =>
  'childNodes' in node ? node.childNodes : [];

export const elementsIn = (node: Dom.Node): Dom.Element[] =>
  childrenOf(node).flatMap((child) => ('tagName' in child ? [child, ...elementsIn(child)] : []));

export const attributesOf = (element: Dom.Element): Record<string, string> =>
  Object.fromEntries(element.attrs.map(({ name, value }) => [name, value]));

export function textOf(node: Dom.Node): string {
  if (node.nodeName === 'br') return '\n';
  return 'value' in node ? node.value : childrenOf(node).map(textOf).join('');
}

/** Everything that a reader can get at: text, addresses, titles, languages and list numbers. */
export function shownIn(tree: Dom.Node): string {
  const details = elementsIn(tree).flatMap((element) => {
    const { href, src, title, alt, start = 1, class: name } = attributesOf(element);
    const items = element.childNodes.filter(({ nodeName }) => nodeName === 'li');
    const numbers = element.tagName === 'ol' ? items.map((_, index) => Number(start) + index) : [];
    const address = href?.replace(/(%[89a-f]\w)+/gi, (bytes) =>
      Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
    );
    return [address, src, title, alt, name?.match(/^language-(.*)/)?.[1], ...numbers];
  });
  return [textOf(tree), ...details].join(' ');
}

export function wordsLost(text: string, shown: string): string[] {
  const lower = shown.toLowerCase();
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter(
    (word) => !lower.includes(word),
  );
}
