// The tree that every exported document is built as. Each format (HTML, Markdown, plain text) has a writer for it.
// Its text is not escaped: a writer must escape it for its format, and pass it through `visibleText`.
import type { Align, Inline } from '../markdown/tree.ts';
import type { Chain } from '../model/chain.ts';
import type { Rank } from '../model/severity.ts';

/** Inline content: Markdown's inline nodes, and the three that a report adds. */
export type Span =
  | Inline
  | { type: 'severity'; rank: Rank; text: string }
  /** Secondary text, which HTML shows in grey. */
  | { type: 'quiet'; text: string }
  /** A link within the report. */
  | { type: 'jump'; anchor: string; text: string };

/** One entry of a definition list. */
export interface Fact {
  label: string;
  value: Part[];
}

/** A step's box in a chain's graph. */
export interface GraphNode {
  note: string;
  title: string;
  needs: string | null;
  rank: Rank | undefined;
}

/** A block of a document. */
export type Part =
  | { type: 'paragraph'; children: Span[]; tone?: 'notice' | 'caption' | 'label' | 'step' }
  | { type: 'heading'; depth: number; children: Span[] }
  | {
      type: 'code';
      text: string;
      language: string | null;
      numbers?: (number | null)[];
      /** The indexes of the lines that are far from every step of the flow. Print leaves them out. */
      far?: number[];
    }
  | { type: 'quote'; children: Part[] }
  | { type: 'list'; start: number | null; tight: boolean; items: Part[][] }
  | { type: 'table'; align: Align[]; header: Span[][]; rows: Span[][][] }
  | { type: 'rule' }
  | { type: 'plain'; text: string }
  /** A finding's markdown, not yet parsed. */
  | { type: 'prose'; text: string }
  | { type: 'facts'; facts: Fact[] }
  /** A chain's drawing. The steps say the same in words, so a format that can't draw leaves the graph out. */
  | { type: 'graph'; name: string; label: string; chain: Chain; nodes: GraphNode[] };

type Text = string | null | undefined;

export const line = (...children: Span[]): Part => ({ type: 'paragraph', children });
export const notice = (text: string): Part => ({
  type: 'paragraph',
  tone: 'notice',
  children: [text],
});
export const caption = (...children: Span[]): Part => ({
  type: 'paragraph',
  tone: 'caption',
  children,
});
export const label = (...children: Span[]): Part => ({
  type: 'paragraph',
  tone: 'label',
  children,
});
export const heading = (depth: number, ...children: Span[]): Part => ({
  type: 'heading',
  depth,
  children,
});

/** Inline code. */
export const inlineCode = (text: string): Span => ({ type: 'code', text });
export const strong = (text: string): Span => ({ type: 'strong', children: [text] });
export const quiet = (text: string): Span => ({ type: 'quiet', text });

// The builders below return an empty list for empty input, so that callers can spread them without a check.
export const plain = (text: Text): Part[] => (text ? [{ type: 'plain', text }] : []);
export const prose = (text: Text): Part[] => (text ? [{ type: 'prose', text }] : []);
export const code = (text: Text): Part[] => (text ? [{ type: 'code', text, language: null }] : []);

/** Text to show verbatim, such as a path or an id: inline code, or a code block if it has several lines. */
export function exact(text: Text): Part[] {
  return text && !text.includes('\n') ? [line(inlineCode(text))] : code(text);
}

export function list(items: Part[][], start: number | null = null): Part[] {
  const tight = items.every((item) => item.length < 2);
  return items.length > 0 ? [{ type: 'list', start, tight, items }] : [];
}

/** A definition list of label and value pairs, without the pairs whose value is empty. */
export function facts(...pairs: [string, Part[]][]): Part[] {
  const filled = pairs.flatMap(([name, value]) => (value.length > 0 ? { label: name, value } : []));
  return filled.length > 0 ? [{ type: 'facts', facts: filled }] : [];
}

/** The parts under a title, or nothing at all if there are no parts. */
export function withTitle(title: Part, parts: Part[]): Part[] {
  return parts.length > 0 ? [title, ...parts] : [];
}

/** Starts a new group at each heading. Any parts before the first heading are a group too. */
export function splitAtHeadings(parts: Part[]): Part[][] {
  const groups: Part[][] = [];
  for (const part of parts)
    if (part.type === 'heading' || groups.length === 0) groups.push([part]);
    else groups.at(-1)?.push(part);
  return groups;
}

export function joined(spans: (Span | null)[], separator: string): Span[] {
  return spans
    .filter((span) => span !== null)
    .flatMap((span, at) => (at > 0 ? [separator, span] : [span]));
}
