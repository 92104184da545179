// The code around a finding's dangerous call, split into statements so that re-wrapping its lines changes nothing.
import type { Finding } from '../model/finding.ts';
import { listingFinder, ownListings } from '../listings/listings.ts';
import { spotOf } from '../listings/spot.ts';

export interface SinkCode {
  statement: string | null;
  /** The statements just before and after the sink's, which tell two identical calls apart. */
  neighbours: [string, string] | null;
  /** The rest of the sink's listing, which is usually its method. */
  body: string | null;
}

/** A listing that runs further than this from the sink holds more than the sink's method. */
const linesAround = 150;
/** A longer line is not hand-written, and is cut. */
const longestLine = 500;

const stringOrComment = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:\/\/|# ).*|\/\*.*?\*\//g;
const endsStatement = /[;{}]$/;
const endsWithOperator = /[-+*%&|^=,.?\\]$/;
const startsWithOperator = /^[-+%&|^.?:),]/;

/** A line without its comments, and with its strings emptied. */
const bareCode = (line: string): string =>
  line.replace(stringOrComment, (text) => (/^["']/.test(text) ? '""' : '')).trim();

/** The line indexes of each statement. A statement continues if a bracket is open, or an operator is at the break. */
function statementsOf(lines: string[]): number[][] {
  const statements: number[][] = [];
  let depth = 0;
  let previous = ';';
  for (const [at, line] of lines.entries()) {
    const code = bareCode(line);
    if (code === '') continue;
    const continues =
      !endsStatement.test(previous) &&
      (depth > 0 || endsWithOperator.test(previous) || startsWithOperator.test(code));
    if (continues) statements.at(-1)?.push(at);
    else statements.push([at]);
    const bracketsOpened = code.split(/[([]/).length - code.split(/[)\]]/).length;
    depth = (continues ? depth : 0) + bracketsOpened;
    previous = code;
  }
  return statements;
}

export function sinkCodeOf(finding: Finding): SinkCode {
  const { flow, place, snippets } = finding;
  const { file, line, code, listings = [] } = spotOf(finding);
  const listed = listingFinder(snippets, [...flow, place])(file);
  for (const listing of [...ownListings({ file, line, listings }), ...listed]) {
    const sinkAt = listing.lines.findIndex(({ number }) => number !== null && number === line);
    const first = Math.max(0, sinkAt - linesAround);
    const lines = listing.lines
      .slice(first, sinkAt + linesAround)
      .map(({ text }) => text.slice(0, longestLine));
    const statements = sinkAt < 0 ? [] : statementsOf(lines);
    const at = statements.findIndex((numbers) => numbers.includes(sinkAt - first));
    if (at < 0) continue;
    const texts = statements.map((numbers) => numbers.map((each) => lines[each]).join('\n'));
    const [statement = ''] = texts.splice(at, 1);
    const neighbours: [string, string] = [texts[at - 1] ?? '', texts[at] ?? ''];
    return { statement, neighbours, body: texts.join('\n') };
  }
  return { statement: code?.slice(0, longestLine) ?? null, neighbours: null, body: null };
}
