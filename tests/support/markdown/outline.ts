import { parseFragment, type DefaultTreeAdapterTypes as Dom } from 'parse5';
import { attributesOf, childrenOf, rendered } from './rendered.ts';

const blockTag =
  / ?(<\/?(?:p|h\d|ul|ol|li|blockquote|pre|hr|table|thead|tbody|tr|th|td)\b[^>]*>) ?/g;
const presentation = new Set(['target', 'rel', 'scope', 'translate']);
const svelteMarker = /^(\[.*|\]|[a-z0-9]*)$/;

const sameAddress = (href: string): string =>
  URL.canParse(href) ? decodeURI(new URL(href).href) : href;

/** HTML with only its meaning left: no wrapper, and a line break is white space like any other. */
function outline(node: Dom.Node, inCode = false): string {
  if ('value' in node) {
    const text = node.value.replaceAll('<', '‹');
    return inCode ? JSON.stringify(text).replaceAll(' ', '·').slice(1, -1) : text;
  }
  if ('data' in node) return svelteMarker.test(node.data) ? '' : '<!>';
  if (node.nodeName === 'br') return ' ';
  const inner = childrenOf(node)
    .map((child) => outline(child, inCode || node.nodeName === 'pre'))
    .join('');
  if (!('tagName' in node) || attributesOf(node).class === 'scrolls') return inner;
  const attributes = node.attrs
    .filter(({ name }) => !presentation.has(name))
    .map(
      ({ name, value }) =>
        ` ${name.replace('data-', '')}="${name === 'href' ? sameAddress(value) : value}"`,
    )
    .sort();
  // Heading levels follow the page, and have a test of their own.
  const tag = node.tagName.replace(/^h\d$/, 'h0');
  return `<${tag}${attributes.join('')}>${inner}</${tag}>`;
}

const tidy = (tree: Dom.Node): string =>
  outline(tree)
    .replace(/[ \t\n]+/g, ' ')
    .replace(blockTag, '$1')
    .trim();

/** In the specifications, code ends with a line end. Here it does not. */
export const outlineOfHtml = (html: string): string =>
  tidy(parseFragment(html.replaceAll('\n</code></pre>', '</code></pre>')));

export const outlineOfText = (markdown: string): string => tidy(rendered(markdown));
