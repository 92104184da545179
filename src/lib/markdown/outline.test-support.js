import { parseFragment } from 'parse5';
import { attributesOf, rendered } from './rendered.test-support.js';

const blockTag =
  / ?(<\/?(?:p|h\d|ul|ol|li|blockquote|pre|hr|table|thead|tbody|tr|th|td)\b[^>]*>) ?/g;
const presentation = new Set(['target', 'rel', 'scope']);

const isSvelteMarker = (comment) => /^(\[.*|\]|[a-z0-9]*)$/.test(comment);
const sameAddress = (href) => (URL.canParse(href) ? decodeURI(new URL(href).href) : href);

/** HTML with only its meaning left: no wrapper, and a line break is white space like any other. */
function outline(node, inCode = false) {
  if (node.nodeName === '#text') {
    const text = node.value.replaceAll('<', '‹');
    return inCode ? JSON.stringify(text).replaceAll(' ', '·').slice(1, -1) : text;
  }
  if (node.nodeName === '#comment') return isSvelteMarker(node.data) ? '' : '<!>';
  if (node.tagName === 'br') return ' ';
  const inner = (node.childNodes ?? [])
    .map((child) => outline(child, inCode || node.tagName === 'pre'))
    .join('');
  if (!node.tagName || attributesOf(node).class === 'scrolls') return inner;
  const attributes = node.attrs
    .filter(({ name }) => !presentation.has(name))
    .map(({ name, value }) => [
      name.replace('data-', ''),
      name === 'href' ? sameAddress(value) : value,
    ])
    .map(([name, value]) => ` ${name}="${value}"`)
    .sort();
  // Heading levels follow the page, and have a test of their own.
  const tag = node.tagName.replace(/^h\d$/, 'h0');
  return `<${tag}${attributes.join('')}>${inner}</${tag}>`;
}

const tidy = (tree) =>
  outline(tree)
    .replace(/[ \t\n]+/g, ' ')
    .replace(blockTag, '$1')
    .trim();

/** In the specifications, code ends with a line end. Here it does not. */
export const outlineOfHtml = (html) =>
  tidy(parseFragment(html.replaceAll('\n</code></pre>', '</code></pre>')));
export const outlineOfText = (markdown) => tidy(rendered(markdown));
