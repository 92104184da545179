// Finds the runs of headers that every browser and server send, so that a proof of concept (PoC) can fold them. They
// are recognised in raw HTTP, in curl commands and in the source of most languages.
import { matchesOf } from '../text/patterns.ts';

/** Any other header may be what the PoC is about, such as `Location` or `X-Forwarded-For`. */
const routineNames = String.raw`
  accept(?:-\w+)? sec(?:-\w+){1,5} (?:set-)?cookies? user-agent host origin referer connection keep-alive
  cache-control pragma priority dnt te upgrade-insecure-requests x-requested-with if(?:-\w+){1,2}
  content-(?:length|type|encoding|language) transfer-encoding date server vary expires etag last-modified
  strict-transport-security referrer-policy x-frame-options x-content-type-options x-xss-protection`
  .trim()
  .split(/\s+/)
  .join('|');

const inQuotes = (quote: string): string =>
  String.raw`${quote}(?:[^${quote}\\\n]|\\.){0,10000}${quote}`;
const anyString = `(?:${inQuotes('"')}|${inQuotes("'")})`;

const headers = new RegExp(
  [
    // A name and a value as two strings, or a variable of cookies.
    String.raw`(?:["'](?:${routineNames})["']\]? ?(?:=>|[:,=])|\bcookies? ?=|\s(?:-b|--cookie)) ?(?:${anyString}|\{[^{}]{0,10000}\})`,
    // A name and a value in one string, as curl takes them.
    String.raw`(?:(?:-H|--header) )?(?=["'](?:${routineNames}):)${anyString}`,
    // A line of raw HTTP, perhaps after the `<` or `>` of `curl -v`.
    String.raw`(?<=^[<> \t]{0,8})(?:${routineNames}): [^\r\n]*`,
  ].join('|'),
  'gim',
);

/** A header's name and value, without the syntax round them. */
function nameAndValueOf(header: string): [name: string, value: string] {
  const [, name = '', rest = ''] = /^\W*(?:(?:H|header) \W)?([\w-]+)(.*)$/s.exec(header) ?? [];
  const value = rest.replace(/^["'\]\s]*(?:=>|[:,=])?\s*/, '');
  // In a dictionary of cookies, the inner quotes are syntax too.
  const bare = value.startsWith('{')
    ? value.replace(/^\{|["'\s]|\}$/g, '')
    : value.replace(/^["']|["']$/g, '');
  return [name.toLowerCase().replace(/^b$|^set-cookie$|^cookies$/, 'cookie'), bare];
}

/** Even a routine header may carry the attack. Its value must have only `ordinary` characters, and no `payload`. */
const ordinary = /^[\w .,;:=/+*()?"\\%&$~-]*$/;
const payload = /\$\(|\.\.[/\\]|%(?:2[027e]|3c|0[ad])|-- |\b(?:select|sleep|or|and)[ (+]/i;
/** A shorter cookie takes little room, and may be the point, as `role=admin` is. */
const shortestCookie = 60;

const hostNames = /[\w-]{1,63}(?:\.[\w-]{1,63}){1,20}|localhost/g;

/** Makes a test for whether a header in `text` is routine, and so says nothing about the flaw. */
function routineTest(text: string, about: string): (header: string) => boolean {
  const mentioned = new Set(
    about
      .toLowerCase()
      .replaceAll('cookies', 'cookie')
      .match(/[a-z][a-z-]*/g),
  );
  const hostCounts = new Map<string, number>();
  for (const [name] of matchesOf(hostNames, text))
    hostCounts.set(name, (hostCounts.get(name) ?? 0) + 1);
  return (header) => {
    const [name, value] = nameAndValueOf(header);
    if (mentioned.has(name) || !ordinary.test(value) || payload.test(value)) return false;
    if (name === 'cookie') return value.length >= shortestCookie;
    if (!['host', 'origin', 'referer'].includes(name)) return true;
    // A host that is named nowhere else may be the attacker's.
    const [host = ''] = value.match(hostNames) ?? [];
    return (hostCounts.get(host) ?? 0) > 1;
  };
}

/**
 * What may come between two headers of a run: a line break, punctuation, and a name as in `setHeader(` or `headers[`.
 */
const between = /^[^\w\n]{0,8}\n?[^\w\n]{0,40}(?:[\w.]{1,40}[([])?$/;

/** `between` never matches a gap this long, so the check only saves time. */
const longestGap = 100;

/** A shorter run takes little more room than the label that would replace it. */
const shortestRun = 160;

export interface HeaderRun {
  start: number;
  end: number;
  count: number;
}

/** `about` is the finding's own text. A header that it names is never folded. */
export function routineRunsIn(text: string, about: string): HeaderRun[] {
  const isRoutine = routineTest(text, about);
  const runs: HeaderRun[] = [];
  for (const { 0: header, index } of matchesOf(headers, text)) {
    if (!isRoutine(header)) continue;
    const [last, end] = [runs.at(-1), index + header.length];
    if (last && index - last.end < longestGap && between.test(text.slice(last.end, index)))
      Object.assign(last, { end, count: last.count + 1 });
    else runs.push({ start: index, end, count: 1 });
  }
  return runs.filter(({ start, end }) => end - start >= shortestRun);
}

/** The text with a label in place of each run. */
export function withoutRuns(
  text: string,
  runs: HeaderRun[],
  labelOf: (run: HeaderRun) => string,
): string {
  const pieces = runs.map(
    (run, at) => text.slice(runs[at - 1]?.end ?? 0, run.start) + labelOf(run),
  );
  return pieces.join('') + text.slice(runs.at(-1)?.end ?? 0);
}
