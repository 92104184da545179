// A PoC repeats what a browser and a server say in every exchange. Those headers can be folded, in any language's syntax.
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
    // Both in one string, as curl takes them.
    String.raw`(?:(?:-H|--header) )?(?=["'](?:${routineNames}):)${anyString}`,
    // A line of its own, as it was sent.
    String.raw`(?<=^[<> \t]{0,8})(?:${routineNames}): [^\r\n]*`,
  ].join('|'),
  'gim',
);

/** A header's name and value, without the syntax round them. */
function partsOf(header: string): [name: string, value: string] {
  const [, name = '', rest = ''] = /^\W*(?:(?:H|header) \W)?([\w-]+)(.*)$/s.exec(header) ?? [];
  const value = rest.replace(/^["'\]\s]*(?:=>|[:,=])?\s*/, '');
  // In a table of cookies, the quotes are syntax too.
  const bare = value.startsWith('{')
    ? value.replace(/^\{|["'\s]|\}$/g, '')
    : value.replace(/^["']|["']$/g, '');
  return [name.toLowerCase().replace(/^b$|^set-cookie$|^cookies$/, 'cookie'), bare];
}

/** Even a routine header may carry the attack, so only these characters count as ordinary, and not in these forms. */
const ordinary = /^[\w .,;:=/+*()?"\\%&$~-]*$/;
const payload = /\$\(|\.\.[/\\]|%(?:2[027e]|3c|0[ad])|-- |\b(?:select|sleep|or|and)[ (+]/i;
/** A shorter cookie takes little room, and may be the point, as `role=admin` is. */
const shortestCookie = 60;

const hostNames = /[\w-]{1,63}(?:\.[\w-]{1,63}){1,20}|localhost/g;

/** Tells whether a header of this text says nothing of the flaw. */
function routineTest(text: string, about: string): (header: string) => boolean {
  const mentioned = new Set(
    about
      .toLowerCase()
      .replaceAll('cookies', 'cookie')
      .match(/[a-z][a-z-]*/g),
  );
  const counts = new Map<string, number>();
  for (const [name] of matchesOf(hostNames, text)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return (header) => {
    const [name, value] = partsOf(header);
    if (mentioned.has(name) || !ordinary.test(value) || payload.test(value)) return false;
    if (name === 'cookie') return value.length >= shortestCookie;
    // A host that is named nowhere else may be the attacker's.
    const [host = ''] = value.match(hostNames) ?? [];
    return !/^(?:host|origin|referer)$/.test(name) || (counts.get(host) ?? 0) > 1;
  };
}

/** What may stand between two headers of a run: a line break, punctuation, and the name of a call or a table. */
const between = /^[^\w\n]{0,8}\n?[^\w\n]{0,40}(?:[\w.]{1,40}[([])?$/;

/** Anything shorter takes little more room than its fold. */
const shortestRun = 160;

export interface HeaderRun {
  start: number;
  end: number;
  count: number;
}

/** `about` is what the finding says of itself. A header that it names is never folded. */
export function routineRunsIn(text: string, about: string): HeaderRun[] {
  const isRoutine = routineTest(text, about);
  const runs: HeaderRun[] = [];
  for (const { 0: header, index } of matchesOf(headers, text)) {
    if (!isRoutine(header)) continue;
    const [last, end] = [runs.at(-1), index + header.length];
    if (last && index - last.end < 100 && between.test(text.slice(last.end, index)))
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
