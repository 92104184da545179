import type { Token, Tokens } from 'marked';
import { bounds } from './budget.ts';
import { inlinesFrom, sizeOf } from './inlines.ts';
import { BoundedLexer, isLexed } from './lexer.ts';
import type { Shielded } from './shield.ts';
import type { Block, Inline } from './tree.ts';

/** A code block costs a page far more than a word does, so it counts as this many nodes. */
const codeBlockNodes = 20;
/** A list's item, its paragraph and its text. */
const nodesPerItem = 3;

/** The lexer drops cells past the header's count. Here the last cell keeps the rest of its row. */
function cellsOf(row: string, columns: number): string[] {
  const cells = row.split(/(?<!\\)\|/);
  if (!cells[0]?.trim()) cells.shift();
  if (!cells.at(-1)?.trim()) cells.pop();
  return Array.from({ length: columns }, (_, index) =>
    index < columns - 1 ? (cells[index] ?? '') : cells.slice(index).join('|'),
  ).map((cell) => cell.trim().replaceAll('\\|', '|'));
}

/**
 * Splits a list wherever its numbers jump, because HTML would renumber `403.`, `404.`, `500.` as 403 to 405. A list
 * that is numbered `1.` throughout counts up as usual.
 */
function runsOf({
  ordered,
  items,
}: Tokens.List): { start: number | null; items: Tokens.ListItem[] }[] {
  if (!ordered) return [{ start: null, items }];
  const numberOf = (item: Tokens.ListItem): number => Number.parseInt(item.raw, 10);
  if (items.every((item) => numberOf(item) === 1)) return [{ start: 1, items }];
  const runs: { start: number; items: Tokens.ListItem[] }[] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && run.start + run.items.length === numberOf(item)) run.items.push(item);
    else runs.push({ start: numberOf(item), items: [item] });
  }
  return runs;
}

/** Turns the lexer's tokens into the tree. */
export class TreeBuilder {
  readonly #lexer = new BoundedLexer();
  /** The labels of the link definitions that some link uses. Any other definition stays, since it may be a payload. */
  readonly #usedLabels = new Set<string>();
  readonly #definitions = new Map<string, { block: Block; siblings: Block[] }>();
  readonly #source: Shielded;
  #nodes = 0;

  constructor(source: Shielded) {
    this.#source = source;
  }

  build(): Block[] {
    const blocks = this.#blocks(this.#lexer.blocksOf(this.#source.text));
    for (const [label, { block, siblings }] of this.#definitions)
      if (this.#usedLabels.has(label)) siblings.splice(siblings.indexOf(block), 1);
    return blocks;
  }

  /** The text's paragraphs as they were written, with links for its addresses. */
  buildPlain(): Block[] {
    const { text } = this.#source;
    const blocks: Block[] = [];
    for (const paragraph of text.split(/\n(?:[ \t]*\n)+/).filter((each) => each.trim())) {
      const children = this.#inlines(paragraph.trimEnd(), true);
      if (!children || ++this.#nodes > bounds.nodes) return [this.#plain(text)];
      blocks.push({ type: 'paragraph', children });
    }
    return blocks;
  }

  #plain(raw: string): Block {
    const text = this.#source.restore(raw);
    return { type: 'plain', text: text.slice(0, text.trimEnd().length || text.length) };
  }

  #blocks(tokens: Token[]): Block[] {
    const blocks: Block[] = [];
    for (const [index, token] of tokens.entries()) {
      if (token.type === 'space') continue;
      if (++this.#nodes > bounds.nodes) {
        const rest = tokens.slice(index).map(({ raw }) => raw);
        blocks.push(this.#plain(rest.join('')));
        break;
      }
      const built = this.#block(token) ?? [this.#plain(token.raw)];
      for (const block of built) blocks.push(block);
      if (token.type === 'def' && built[0] && !this.#definitions.has(token.tag))
        this.#definitions.set(token.tag, { block: built[0], siblings: blocks });
    }
    return blocks;
  }

  /** Null for a block that is shown as it was written. */
  #block(token: Token): Block[] | null {
    if (!isLexed(token)) return null;
    switch (token.type) {
      case 'paragraph':
      case 'text': {
        // The source keeps the indentation of later lines, which a traceback or a script needs.
        const children = this.#inlines(token.raw.replace(/^[ \t]+/, '').trimEnd());
        return children && [{ type: 'paragraph', children }];
      }
      case 'heading': {
        const children = token.text ? this.#inlines(token.text) : null;
        return children && [{ type: 'heading', depth: token.depth, children }];
      }
      case 'hr':
        return [{ type: 'rule' }];
      case 'blockquote':
        return [{ type: 'quote', children: this.#blocks(token.tokens) }];
      case 'code':
        return this.#code(token);
      case 'list':
        return this.#list(token);
      case 'table':
        return this.#table(token);
      default:
        return null;
    }
  }

  #inlines(text: string, isPlain = false): Inline[] | null {
    const tokens = this.#lexer.inlinesOf(text);
    if (!tokens) return null;
    const inlines = inlinesFrom(tokens, {
      restore: this.#source.restore,
      usedLabels: this.#usedLabels,
      isPlain,
    });
    this.#nodes += sizeOf(inlines);
    return inlines;
  }

  #code({ text, lang, codeBlockStyle }: Tokens.Code): Block[] {
    // The last line break belongs to the closing fence. The lexer has removed only its LF, and may have left a CR.
    const code = this.#source.restore(text).replace(codeBlockStyle ? /\n$/ : /\r?\n$|\r$/, '');
    const language = /^[\w+#.-]{1,24}(?=\s|$)/.exec(lang ?? '')?.[0] ?? null;
    this.#nodes += codeBlockNodes;
    const block: Block = { type: 'code', text: code, language };
    // Text after the opening fence that is more than a language's name is shown, so that it is not lost.
    return lang && lang !== language ? [this.#plain(lang), block] : [block];
  }

  #list(list: Tokens.List): Block[] | null {
    if (this.#nodes + list.items.length * nodesPerItem > bounds.nodes) return null;
    this.#nodes += list.items.length;
    return runsOf(list).map(({ start, items }) => ({
      type: 'list',
      start,
      tight: !list.loose,
      items: items.map(({ tokens }) => this.#blocks(tokens)),
    }));
  }

  #table({ raw, align }: Tokens.Table): Block[] | null {
    const [head = '', , ...body] = raw.split('\n');
    const rows: Inline[][][] = [];
    for (const line of [head, ...body.filter((row) => row.trim())]) {
      const cells = cellsOf(line, align.length).map((cell) => this.#inlines(cell));
      this.#nodes += cells.length + 1;
      if (cells.includes(null) || this.#nodes > bounds.nodes) return null;
      rows.push(cells.map((cell) => cell ?? []));
    }
    return [{ type: 'table', align, header: rows[0] ?? [], rows: rows.slice(1) }];
  }
}
