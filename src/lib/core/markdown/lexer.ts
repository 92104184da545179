// marked's lexer, changed in two ways: it leaves payloads as they were written, and its work is bounded.
import { Hooks, Lexer, Tokenizer, type MarkedToken, type Token, type Tokens } from 'marked';
import cjkFriendly from 'marked-cjk-friendly';
import { bounds, Budget } from './budget.ts';
import { maskLiteralRuns, opensAt } from './delimiters.ts';

const cjk = cjkFriendly().tokenizer;

/** `plain` is the only type of token that is not marked's own. It holds source text that was not lexed. */
export const isLexed = (token: Token): token is MarkedToken => token.type !== 'plain';
const unlexed = (raw: string): Tokens.Generic => ({ type: 'plain', raw });

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The most text that a paragraph starting here could take: up to the next blank line, fence or heading. */
function paragraphAt(source: string): string {
  const end = source.search(/\n(?:[ \t]*(?:\n|$)| {0,3}(?:```|~~~|#{1,6} ))/);
  return end < 0 ? source : source.slice(0, end + 1);
}

/** A crontab line is not five lists, and a list can't show the number `007`. */
const notAList = /^ {0,3}(?:\* \* \* |0\d)/;

const listItem = /^ {0,3}(?:[*+-]|\d{1,9}[.)]) /;
const blankFenceOrHeading = /^(?:[ \t]*\n| {0,3}(?:```(?!.*`)|~~~|#{1,6} ))/;
/** What each block costs from the budget, however short it is. */
const workPerBlock = 200;

class PayloadTokenizer extends Tokenizer {
  /**
   * There are no HTML blocks. HTML is then the text of a paragraph, and doesn't swallow the markdown that follows it.
   */
  override html(): undefined {
    return undefined;
  }

  override list(source: string): Tokens.List | undefined {
    return notAList.test(source) ? undefined : super.list(source);
  }

  /** An underlined heading needs three characters or more, because a line of `--` is an SQL comment. */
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

  /** Ends a bare URL at a quote or at Chinese punctuation too: quoted HTML and Chinese prose put no space after one. */
  override url(rest: string): Tokens.Link | undefined {
    const head = rest.slice(0, bounds.address + 1);
    const end = head.search(/[\s"<>`“”‘’\u2801-\u28ff\u3000-\u303f\uff00-\uffef]|$/);
    return end > bounds.address ? undefined : super.url(head.slice(0, end));
  }
}

/** Charges each step to a `Budget`. Text that would cost too much comes back as a `plain` token. */
export class BoundedLexer extends Lexer {
  readonly #budget = new Budget();
  #depth = 0;

  constructor() {
    const hooks = new Hooks();
    hooks.emStrongMask = maskLiteralRuns;
    super({ gfm: true, hooks, tokenizer: new PayloadTokenizer() });
    // The tree has no checkboxes, so the pattern for a task never matches, and `[x]` stays in its item's text.
    const { rules } = this.tokenizer;
    this.tokenizer.rules = { ...rules, other: { ...rules.other, listIsTask: /(?!)/ } };
    this.options.extensions = {
      renderers: {},
      childTokens: {},
      block: [(source) => this.#refusedBlock(source)],
    };
  }

  /** Lexes only the blocks. `inlinesOf` lexes each block's text, so that one costly block doesn't spoil the others. */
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

  /**
   * Charges for the worst case: from each markup character, the lexer may scan to the end of the text for its partner.
   */
  #affords(text: string): boolean {
    const work = text.length * (1 + count(text, /[*_~`[<\\!@(]/g));
    return (
      text.length <= bounds.blockLength && work <= bounds.blockWork && this.#budget.spend(work)
    );
  }

  /** Runs before each block is lexed. Returns a `plain` token for a block that is too costly, and nothing otherwise. */
  #refusedBlock(source: string): Tokens.Generic | undefined {
    if (this.#depth > bounds.depth + 1 || !this.#budget.spend(workPerBlock)) return unlexed(source);
    if (blankFenceOrHeading.test(source)) return undefined;
    const paragraph = paragraphAt(source);
    if (!this.#budget.spend(paragraph.length)) return unlexed(source);
    // A list is read line by line, and each of its items comes back through here.
    if (listItem.test(source) && !notAList.test(source)) return undefined;
    const lines = paragraph.split('\n', bounds.blockLines + 2);
    const columns = Math.max(...lines.map((line) => count(line, /-:? *\|/g)));
    const fits =
      paragraph.length <= bounds.blockLength &&
      lines.length <= bounds.blockLines + 1 &&
      columns * lines.length <= bounds.tableCells;
    return fits ? undefined : unlexed(paragraph);
  }
}
