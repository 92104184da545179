/** An HTML or SVG element. Its name and its attributes' names are not escaped, so they must never come from data. */
export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children: HtmlNode[];
}
export type HtmlNode = Tag | string;

export function tag(name: string, attributes: Tag['attributes'], children: HtmlNode[] = []): Tag {
  return { name, attributes, children };
}

const voidElements = new Set(['br', 'hr', 'img', 'meta']);
const entities = new Map([
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['"', '&quot;'],
]);
const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => entities.get(character) ?? character);

export function htmlOf(child: HtmlNode): string {
  if (typeof child === 'string') return escaped(child);
  const { name, attributes, children } = child;
  let html = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) html += ` ${key}="${escaped(value)}"`;
  return voidElements.has(name) ? `${html}>` : `${html}>${children.map(htmlOf).join('')}</${name}>`;
}
