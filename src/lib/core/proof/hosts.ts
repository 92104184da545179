// The hosts in a PoC: which one it was run against, and putting the reader's own in its place.
import type { Heading } from '../model/finding.ts';
import { withoutHost } from '../model/paths.ts';
import { literalPattern, matchesOf } from '../text/patterns.ts';

const host = String.raw`(?:\[[\da-f:.]{2,45}\]|[\w-]{1,63}(?:\.[\w-]{1,63}){0,20})(?::\d{1,5})?`;
const origins = new RegExp(String.raw`\bhttps?://${host}`, 'gi');
/** After the slashes of any scheme, escaped or not, and an IP address on its own. */
const mentions = new RegExp(
  String.raw`(?<=:\\?/\\?/|%3a%2f%2f)${host}|(?<![\w./-])\d{1,3}(?:\.\d{1,3}){3}(?::\d{1,5})?(?![\w.])`,
  'gi',
);

const found = (pattern: RegExp, text: string): string[] => [
  ...new Set([...matchesOf(pattern, text)].map(([match]) => match)),
];

/** The reader chooses among these, so more would be of no use. */
const mostCandidates = 20;

/**
 * The origins in a PoC, the likeliest test host first. A payload may name a host too, so each is weighed by
 * whether the finding's endpoint is on it, and whether the request says that it goes there.
 */
export function testHostsIn(text: string, { url }: Heading): string[] {
  const [own] = found(origins, url?.split(/[?#]/, 1)[0] ?? '');
  const path = /^\/[^?#;{]+/.exec(withoutHost(url ?? ''))?.[0];
  const weightOf = (origin: string): number => {
    const authority = literalPattern(origin.replace(/^.*\/\//, ''));
    const isNamed = new RegExp(
      `(?:host|base|target)\\w{0,9}\\W{1,9}(?:https?://)?${authority}`,
      'i',
    );
    return (
      4 * Number(origin === own) +
      2 * Number(path !== undefined && text.includes(origin + path)) +
      Number(isNamed.test(text))
    );
  };
  const candidates = [...new Set([...(own ? [own] : []), ...found(origins, text)])];
  return candidates
    .slice(0, mostCandidates)
    .map((origin) => ({ origin, weight: weightOf(origin) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ origin }) => origin);
}

/** The text with the reader's address wherever the test host was. Another port of that machine is another host. */
export function withOwnHost(text: string, testHost: string, address: string): string {
  const [, scheme = '', authority = ''] = /^(.*\/\/)(.*)$/.exec(testHost) ?? [];
  const own = new URL(address);
  // With no scheme, a bare `localhost` or `127.0.0.1` is as likely to be a payload.
  const isDistinct = /:\d+$|\.[a-z]/i.test(authority);
  const start = `(?<scheme>${literalPattern(scheme)})${isDistinct ? String.raw`|(?<![\w.@-])` : ''}`;
  const end = String.raw`(?![\w@-]|\.\w|:\d)`;
  const pattern = new RegExp(`(?:${start})${literalPattern(authority)}${end}`, 'gi');
  return text.replace(pattern, (_, hasScheme: string | undefined, at: number) => {
    if (!hasScheme) return own.host;
    const isOriginHeader = /\borigin\W{1,6}$/i.test(text.slice(Math.max(0, at - 13), at));
    return isOriginHeader ? own.origin : address;
  });
}

/** The hosts that a text still names, other than the reader's own. */
export function otherHostsIn(text: string, address: string, testHost?: string): string[] {
  const own = new URL(address).host;
  const testName = testHost?.replace(/^.*\/\/|:\d+$/g, '') ?? own;
  const leftOver = text.includes(testName) && !own.includes(testName) ? [testName] : [];
  return [...found(mentions, text).filter((each) => each.toLowerCase() !== own), ...leftOver];
}
