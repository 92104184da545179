import type { Align, Inline } from '../markdown/tree.ts';
import type { Chain } from '../model/chain.ts';
import type { Rank } from '../model/severity.ts';

/** A report is written once as these, and each format has a writer for them. */
export type Span =
  | Inline
  | { type: 'severity'; rank: Rank; text: string }
  | { type: 'quiet'; text: string }
  /** A link within the report. */
  | { type: 'jump'; anchor: string; text: string };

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

export type Part =
  | { type: 'paragraph'; children: Span[]; tone?: 'notice' | 'caption' | 'label' | 'step' }
  | { type: 'heading'; depth: number; children: Span[] }
  | {
      type: 'code';
      text: string;
      language: string | null;
      numbers?: (number | null)[];
      /** The positions of the lines that are far from every step. Paper leaves them out. */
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
  /** It adds nothing to the steps in words, so a format that can't draw leaves it out. */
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

export const literal = (text: string): Span => ({ type: 'code', text });
export const strong = (text: string): Span => ({ type: 'strong', children: [text] });
export const quiet = (text: string): Span => ({ type: 'quiet', text });

export const plain = (text: Text): Part[] => (text ? [{ type: 'plain', text }] : []);
export const prose = (text: Text): Part[] => (text ? [{ type: 'prose', text }] : []);
export const code = (text: Text): Part[] => (text ? [{ type: 'code', text, language: null }] : []);

/** A path, an id or the like. */
export function exact(text: Text): Part[] {
  return text && !text.includes('\n') ? [line(literal(text))] : code(text);
}

export function list(items: Part[][], start: number | null = null): Part[] {
  const tight = items.every((item) => item.length < 2);
  return items.length > 0 ? [{ type: 'list', start, tight, items }] : [];
}

/** Leaves out those with no value. */
export function facts(...given: [string, Part[]][]): Part[] {
  const held = given.flatMap(([name, value]) => (value.length > 0 ? { label: name, value } : []));
  return held.length > 0 ? [{ type: 'facts', facts: held }] : [];
}

/** A title goes only over something. */
export function under(title: Part, parts: Part[]): Part[] {
  return parts.length > 0 ? [title, ...parts] : [];
}

/** Divides parts at each heading, which then comes first in its section. */
export function sectionsOf(parts: Part[]): Part[][] {
  const sections: Part[][] = [];
  for (const part of parts)
    if (part.type === 'heading' || sections.length === 0) sections.push([part]);
    else sections.at(-1)?.push(part);
  return sections;
}

export function joined(spans: (Span | null)[], separator: string): Span[] {
  return spans
    .filter((span) => span !== null)
    .flatMap((span, at) => (at > 0 ? [separator, span] : [span]));
}
