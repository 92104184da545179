import { Hooks, Lexer, Tokenizer, type MarkedToken, type Token, type Tokens } from 'marked';
import cjkFriendly from 'marked-cjk-friendly';
import { bounds, Budget } from './budget.ts';
import { maskLiteralRuns, opensAt } from './delimiters.ts';

const cjk = cjkFriendly().tokenizer;

/** The one token that isn't marked's own is source text that was not lexed. */
export const isLexed = (token: Token): token is MarkedToken => token.type !== 'plain';
const unlexed = (raw: string): Tokens.Generic => ({ type: 'plain', raw });

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** As far as a paragraph that starts here could reach. */
function stretchOf(source: string): string {
  const end = source.search(/\n(?:[ \t]*(?:\n|$)| {0,3}(?:```|~~~|#{1,6} ))/);
  return end < 0 ? source : source.slice(0, end + 1);
}

/** A crontab line is not five lists, and a list can't show the number `007`. */
const notAList = /^ {0,3}(?:\* \* \* |0\d)/;

class PayloadTokenizer extends Tokenizer {
  /** As a paragraph, HTML is text, and doesn't swallow the markdown that follows it. */
  override html(): undefined {
    return undefined;
  }

  override list(source: string): Tokens.List | undefined {
    return notAList.test(source) ? undefined : super.list(source);
  }

  /** A line of `--` is an SQL comment. */
  override lheading(source: string): Tokens.Heading | undefined {
    const underline = /\n {0,3}(?:={3,}|-{3,})[ \t]*$/;
    const heading = super.lheading(source);
    return heading && underline.test(heading.raw) ? heading : undefined;
  }

  override emStrong(
    rest: string,
    masked: string,
    before?: string,
  ): Tokens.Em | Tokens.Strong | undefined {
    return (opensAt(rest, masked) && cjk?.emStrong?.call(this, rest, masked, before)) || undefined;
  }

  override del(rest: string, masked: string, before?: string): Tokens.Del | undefined {
    return (opensAt(rest, masked) && cjk?.del?.call(this, rest, masked, before)) || undefined;
  }

  /** Chinese prose puts no space after an address, and quoted markup puts a quote there. */
  override url(rest: string): Tokens.Link | undefined {
    const head = rest.slice(0, bounds.address + 1);
    const end = head.search(/[\s"<>`“”‘’\u2801-\u28ff\u3000-\u303f\uff00-\uffef]|$/);
    return end > bounds.address ? undefined : super.url(head.slice(0, end));
  }
}

/** marked's lexer, with every step paid for. What it can't afford comes back as it was written. */
export class BoundedLexer extends Lexer {
  readonly #budget = new Budget();
  #depth = 0;

  constructor() {
    const hooks = new Hooks();
    hooks.emStrongMask = maskLiteralRuns;
    super({ gfm: true, hooks, tokenizer: new PayloadTokenizer() });
    // The tree has no checkboxes, so `[x]` stays in its item's text.
    const { rules } = this.tokenizer;
    this.tokenizer.rules = { ...rules, other: { ...rules.other, listIsTask: /(?!)/ } };
    this.options.extensions = {
      renderers: {},
      childTokens: {},
      block: [(source) => this.#refusedBlock(source)],
    };
  }

  /** Blocks only. Their text is lexed by `inlinesOf`, so that each can fail alone. */
  blocksOf(text: string): Token[] {
    return this.blockTokens(text, this.tokens);
  }

  /** Null when the text would cost too much. */
  inlinesOf(text: string): Token[] | null {
    if (!this.#affords(text)) return null;
    Object.assign(this.state, { inLink: false, inRawBlock: false });
    return super.inlineTokens(text);
  }

  override inlineTokens(text: string): Token[] {
    if (this.#depth >= bounds.depth || !this.#affords(text)) return [unlexed(text)];
    return this.#deeper(() => super.inlineTokens(text));
  }

  override blockTokens<List extends Token[]>(
    source: string,
    tokens: List,
    clipped?: boolean,
  ): List {
    this.#deeper(() => super.blockTokens(source, tokens, clipped));
    return tokens;
  }

  #deeper(lex: () => Token[]): Token[] {
    this.#depth++;
    const tokens = lex();
    this.#depth--;
    return tokens;
  }

  /** From each mark, the lexer may scan to the end of the text for its partner. */
  #affords(text: string): boolean {
    const work = text.length * (1 + count(text, /[*_~`[<\\!@(]/g));
    return (
      text.length <= bounds.blockLength && work <= bounds.blockWork && this.#budget.spend(work)
    );
  }

  #refusedBlock(source: string): Tokens.Generic | undefined {
    if (this.#depth > bounds.depth + 1 || !this.#budget.spend(200)) return unlexed(source);
    if (/^(?:[ \t]*\n| {0,3}(?:```(?!.*`)|~~~|#{1,6} ))/.test(source)) return undefined;
    const stretch = stretchOf(source);
    if (!this.#budget.spend(stretch.length)) return unlexed(source);
    // A list is read line by line, and each of its items comes back through here.
    if (/^ {0,3}(?:[*+-]|\d{1,9}[.)]) /.test(source) && !notAList.test(source)) return undefined;
    const lines = stretch.split('\n', bounds.blockLines + 2);
    const columns = Math.max(...lines.map((line) => count(line, /-:? *\|/g)));
    const fits =
      stretch.length <= bounds.blockLength &&
      lines.length <= bounds.blockLines + 1 &&
      columns * lines.length <= bounds.tableCells;
    return fits ? undefined : unlexed(stretch);
  }
}
