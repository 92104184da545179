// The hosts in a PoC: which one it was run against, and putting the reader's own in its place.
import type { Heading } from '../model/finding.ts';
import { withoutHost } from '../text/paths.ts';
import { literalPattern, matchesOf } from '../text/patterns.ts';

const port = String.raw`(?::\d{1,5})?`;
const label = String.raw`[\w-]{1,63}`;
const anyHost = String.raw`(?:\[[\da-f:.]{2,45}\]|${label}(?:\.${label}){0,20})${port}`;
const dottedHost = String.raw`(?:localhost|${label}(?:\.${label}){1,20})${port}(?![\w(])`;

/** An origin, or a host that has no scheme and may be no host at all. */
const addresses = new RegExp(String.raw`\bhttps?://${anyHost}|(?<![\w./@-])${dottedHost}`, 'gi');
/** After the slashes of any scheme, escaped or not, and an IP address on its own. */
const mentions = new RegExp(
  String.raw`(?<=:\\?/\\?/|%3a%2f%2f)${anyHost}|(?<![\w./-])\d{1,3}(?:\.\d{1,3}){3}${port}(?![\w.])`,
  'gi',
);

const opensString = String.raw`\w?["'\x60]?$`;
const assignedTo = (name: string): RegExp =>
  new RegExp(String.raw`^\s*(?:\S+ ){0,4}\$?(?:${name}) *:?= *${opensString}`, 'iu');

/** A `Host` header, or a name such as `BASE_URL`. */
const namesHost = new RegExp(
  String.raw`(?:\bHost["']?: ?|(?:[Hh]ost|HOST|[Bb]ase|BASE|[Ss]erver|SERVER)\w*(?: *=|: ) *)${opensString}`,
);

/**
 * What may stand before an address on its line, the surest first. Each shows that the script uses the address
 * itself. With none it is only data, such as the value of a parameter.
 */
const signs = [
  namesHost,
  assignedTo('url|uri|target'),
  // An argument of a call, a word of a command, or where a form is sent.
  new RegExp(String.raw`(?:\(|\(.*, ?|^\s*|[^:=>\s]\s+|\baction=)${opensString}`),
  assignedTo(String.raw`[\p{L}\w]+`),
];
const comment = /^\s*(?:#|\/\/|\/?\*|<!--)/;

export interface TestHosts {
  /** Every host that the reader may pick, the likeliest first. */
  candidates: string[];
  /** Undefined if nothing shows that requests go to any of them: a lone address may be the payload. */
  likeliest: string | undefined;
}

/** The reader chooses among these, so more would be of no use. */
const mostCandidates = 20;

const originOf = (url: string | null): string | undefined =>
  new RegExp(`^https?://${anyHost}`, 'i').exec(url ?? '')?.[0];

/** How surely requests go to an address. Null if it is no candidate at all. */
function weightOf(address: string, before: string, hasEndpoint: boolean): number | null {
  if (comment.test(before)) return null;
  // A `Host` that starts its line is a raw request's own.
  if (hasEndpoint || /^host: ?$/i.test(before)) return signs.length + 1;
  // Without a scheme it may be a file's name, or a forged header. It beats only an origin with the weakest sign.
  if (!address.includes('//')) return namesHost.test(before) ? 1.5 : null;
  const sign = signs.findIndex((each) => each.test(before));
  return sign < 0 ? 0 : signs.length - sign;
}

/** The hosts in a PoC. A payload or a comment may name one too, so each is weighed by what stands round it. */
export function testHostsIn(text: string, { url }: Heading): TestHosts {
  const own = originOf(url);
  const path = /^\/[^?#;{]+/.exec(withoutHost(url ?? ''))?.[0];
  const weights = new Map<string, number>(own ? [[own, Infinity]] : []);
  for (const { 0: address, index } of matchesOf(addresses, text)) {
    const before = text.slice(Math.max(0, index - 120), index).replace(/^.*\n/s, '');
    const [after = ''] = text.slice(index + address.length, index + 400).split(/[\s"'?]/, 1);
    const hasEndpoint = path !== undefined && /^[/:]/.test(after) && after.includes(path);
    const weight = weightOf(address, before, hasEndpoint);
    if (weight === null) continue;
    weights.set(address, Math.max(weight, weights.get(address) ?? 0));
  }
  // A host that is also written with its scheme is one candidate.
  for (const [address, weight] of weights)
    for (const origin of [`http://${address}`, `https://${address}`]) {
      const known = weights.get(origin);
      if (known === undefined) continue;
      weights.set(origin, Math.max(known, weight)).delete(address);
    }
  const ranked = [...weights].sort(([, one], [, other]) => other - one).slice(0, mostCandidates);
  const [first] = ranked;
  return {
    candidates: ranked.map(([address]) => address),
    likeliest: first?.[1] ? first[0] : undefined,
  };
}

/** Where a script keeps its port apart from its host. */
const portSetting = /(?<![a-z])port\w{0,20}["']? ?[:=] ?["']?\d{1,5}/gi;

/** The reader's address before a path. Their own path is left off where this one starts with it. */
export function addressBefore(path: string, address: string): string {
  const { origin, pathname } = new URL(address);
  return path.startsWith(`${pathname}/`) ? origin : address;
}

/** The text with the reader's address wherever the test host was. Another port of that machine is another host. */
export function withOwnHost(text: string, testHost: string, address: string): string {
  const [, scheme, authority = ''] = /^(.*\/\/)?(.*)$/.exec(testHost) ?? [];
  const own = new URL(address);
  const hasPort = /:\d+$/.test(authority);
  const isPortApart = !hasPort && text.search(portSetting) >= 0;
  // Away from its scheme, a bare `localhost` or `127.0.0.1` is as likely to be a payload.
  const isDistinct = !scheme || hasPort || /\.[a-z]/i.test(authority);
  const start = `(${scheme ? literalPattern(scheme) : 'https?://'})${isDistinct ? String.raw`|(?<![\w.@-])` : ''}`;
  const end = String.raw`(?![\w@-]|\.\w|:\d)`;
  const pattern = new RegExp(`(?:${start})${literalPattern(authority)}${end}`, 'gi');
  return text.replace(pattern, (match, hasScheme: string | undefined, at: number) => {
    const after = text.slice(at + match.length, at + match.length + address.length);
    if (!hasScheme) return isPortApart || after.startsWith(':') ? own.hostname : own.host;
    if (after.startsWith(':')) return `${own.protocol}//${own.hostname}`;
    const isOriginHeader = /\borigin\W{1,6}$/i.test(text.slice(Math.max(0, at - 13), at));
    return isOriginHeader ? own.origin : addressBefore(after, address);
  });
}

/** What a text still says of where to send things, other than the reader's address: hosts, and a port or scheme on its own. */
export function otherHostsIn(text: string, address: string, candidates: string[]): string[] {
  const own = new URL(address);
  const found = (pattern: RegExp): string[] =>
    [...matchesOf(pattern, text)].map(([match]) => match);
  const names = candidates.map((each) => each.replace(/^.*\/\/|:\d+$/g, ''));
  return [
    ...found(mentions).filter((each) => ![own.host, own.hostname].includes(each.toLowerCase())),
    ...names.filter((name) => text.includes(name) && !own.host.includes(name)),
    ...found(portSetting),
    ...found(/https?:\/\/(?=[{$%"'])/gi).filter((scheme) => scheme !== `${own.protocol}//`),
  ];
}
