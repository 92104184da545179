// The code round a finding's dangerous call, cut into statements, so that it reads the same however it is wrapped.
import type { Finding } from '../model/finding.ts';
import { listingFinder, ownListings } from '../listings/listings.ts';
import { spotOf } from '../listings/spot.ts';

export interface SinkCode {
  statement: string | null;
  /** The statements just before and after it, which tell two equal ones apart. */
  neighbours: [string, string] | null;
  /** The rest of its listing, which is usually the method. */
  body: string | null;
}

/** Past these, a listing is more than a method and a line is not hand-written. */
const [linesAround, longestLine] = [150, 500];

const textOrComment = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:\/\/|# ).*|\/\*.*?\*\//g;
const endsOpen = /[-+*%&|^=,.?\\]$/;
const beginsOpen = /^[-+%&|^.?:),]/;

/** A line goes on where a bracket is open, or an operator stands at the break. */
function statementsOf(lines: string[]): number[][] {
  const statements: number[][] = [];
  let [depth, last] = [0, ';'];
  for (const [at, line] of lines.entries()) {
    const code = line.replace(textOrComment, (text) => (/^["']/.test(text) ? '""' : '')).trim();
    if (code === '') continue;
    const goesOn =
      !/[;{}]$/.test(last) && (depth > 0 || endsOpen.test(last) || beginsOpen.test(code));
    if (goesOn) statements.at(-1)?.push(at);
    else statements.push([at]);
    depth = (goesOn ? depth : 0) + code.split(/[([]/).length - code.split(/[)\]]/).length;
    last = code;
  }
  return statements;
}

export function sinkCodeOf(finding: Finding): SinkCode {
  const { flow, place, snippets } = finding;
  const { file, line, code, listings = [] } = spotOf(finding);
  const listed = listingFinder(snippets, [...flow, place])(file);
  for (const listing of [...ownListings({ file, line, listings }), ...listed]) {
    const own = listing.lines.findIndex(({ number }) => number !== null && number === line);
    const first = Math.max(0, own - linesAround);
    const lines = listing.lines
      .slice(first, own + linesAround)
      .map(({ text }) => text.slice(0, longestLine));
    const statements = own < 0 ? [] : statementsOf(lines);
    const at = statements.findIndex((numbers) => numbers.includes(own - first));
    if (at < 0) continue;
    const texts = statements.map((numbers) => numbers.map((each) => lines[each]).join('\n'));
    const [statement = ''] = texts.splice(at, 1);
    const neighbours: [string, string] = [texts[at - 1] ?? '', texts[at] ?? ''];
    return { statement, neighbours, body: texts.join('\n') };
  }
  return { statement: code?.slice(0, longestLine) ?? null, neighbours: null, body: null };
}
