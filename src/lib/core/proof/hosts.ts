// Works out which host a proof of concept (PoC) was run against, and puts the reader's own host in its place.
import type { Heading } from '../model/finding.ts';
import { withoutHost } from '../text/paths.ts';
import { literalPattern, matchesOf } from '../text/patterns.ts';

const port = String.raw`(?::\d{1,5})?`;
const label = String.raw`[\w-]{1,63}`;
const anyHost = String.raw`(?:\[[\da-f:.]{2,45}\]|${label}(?:\.${label}){0,20})${port}`;
const dottedHost = String.raw`(?:localhost|${label}(?:\.${label}){1,20})${port}(?![\w(])`;

/** An origin, or a dotted name with no scheme, which may turn out to be a file's name. */
const addresses = new RegExp(String.raw`\bhttps?://${anyHost}|(?<![\w./@-])${dottedHost}`, 'gi');
/** A host after the `://` of any scheme, escaped or not, or an IP address on its own. */
const mentions = new RegExp(
  String.raw`(?<=:\\?/\\?/|%3a%2f%2f)${anyHost}|(?<![\w./-])\d{1,3}(?:\.\d{1,3}){3}${port}(?![\w.])`,
  'gi',
);

/** The end of the text before an address: an optional quote, with an optional prefix such as Python's `f`. */
const opensString = String.raw`\w?["'\x60]?$`;
const assignedTo = (name: string): RegExp =>
  new RegExp(String.raw`^\s*(?:\S+ ){0,4}\$?(?:${name}) *:?= *${opensString}`, 'iu');

/** Matches the text before an address that is the value of a `Host` header, or of a name such as `BASE_URL`. */
const namesHost = new RegExp(
  String.raw`(?:\bHost["']?: ?|(?:[Hh]ost|HOST|[Bb]ase|BASE|[Ss]erver|SERVER)\w*(?: *=|: ) *)${opensString}`,
);

/**
 * Patterns for the text before an address on its line, strongest first. Each shows that the script sends requests to
 * the address. An address that matches none is only data, such as the value of a parameter.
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
  /** Undefined if nothing shows that requests go to any candidate. Even a lone address may be the payload. */
  likeliest: string | undefined;
}

/** The reader picks from the candidates, so a longer list would be of no use. */
const mostCandidates = 20;
/** How many characters are read on each side of an address's start. */
const context = { before: 120, after: 400 };
/** A host with no scheme beats only an origin with the weakest sign, whose weight is 1. */
const bareHostWeight = 1.5;

const originOf = (url: string | null): string | undefined =>
  new RegExp(`^https?://${anyHost}`, 'i').exec(url ?? '')?.[0];

/**
 * How likely it is that the script's requests go to an address: 0 if nothing shows it, and null if the address is no
 * candidate at all. `hasEndpoint` says that the finding's own path follows the address.
 */
function weightOf(address: string, before: string, hasEndpoint: boolean): number | null {
  if (comment.test(before)) return null;
  // A `Host:` at the start of a line is a raw HTTP request's own header.
  if (hasEndpoint || /^host: ?$/i.test(before)) return signs.length + 1;
  // A name with no scheme may be a file's name, or the value of a forged header.
  if (!address.includes('//')) return namesHost.test(before) ? bareHostWeight : null;
  const sign = signs.findIndex((each) => each.test(before));
  return sign < 0 ? 0 : signs.length - sign;
}

/** The hosts that a PoC may have been run against. A payload may name a host too, so each is weighed by its context. */
export function testHostsIn(text: string, { url }: Heading): TestHosts {
  const endpointOrigin = originOf(url);
  const path = /^\/[^?#;{]+/.exec(withoutHost(url ?? ''))?.[0];
  const weights = new Map<string, number>(endpointOrigin ? [[endpointOrigin, Infinity]] : []);
  for (const { 0: address, index } of matchesOf(addresses, text)) {
    const before = text.slice(Math.max(0, index - context.before), index).replace(/^.*\n/s, '');
    const [after = ''] = text
      .slice(index + address.length, index + context.after)
      .split(/[\s"'?]/, 1);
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
      weights.set(origin, Math.max(known, weight));
      weights.delete(address);
    }
  const ranked = [...weights].sort(([, one], [, other]) => other - one).slice(0, mostCandidates);
  const [best, bestWeight = 0] = ranked[0] ?? [];
  return {
    candidates: ranked.map(([address]) => address),
    likeliest: bestWeight > 0 ? best : undefined,
  };
}

/** A port that a script sets apart from its host, as in `PORT = 8080`. */
const portSetting = /(?<![a-z])port\w{0,20}["']? ?[:=] ?["']?\d{1,5}/gi;

/**
 * The reader's address to put before `path`. The address's own path, such as `/app`, is left off if `path` has it too.
 */
export function addressBefore(path: string, address: string): string {
  const { origin, pathname } = new URL(address);
  return path.startsWith(`${pathname}/`) ? origin : address;
}

/** Replaces the test host with the reader's address. The same machine on another port counts as another host. */
export function withOwnHost(text: string, testHost: string, address: string): string {
  const [, scheme, authority = ''] = /^(.*\/\/)?(.*)$/.exec(testHost) ?? [];
  const own = new URL(address);
  const hasPort = /:\d+$/.test(authority);
  const isPortApart = !hasPort && text.search(portSetting) >= 0;
  // Without its scheme, a bare `localhost` or `127.0.0.1` is as likely to be a payload, so it is left alone.
  const isDistinctive = !scheme || hasPort || /\.[a-z]/i.test(authority);
  const withScheme = `(${scheme ? literalPattern(scheme) : 'https?://'})`;
  const withoutScheme = String.raw`(?<![\w.@-])`;
  const start = isDistinctive ? `${withScheme}|${withoutScheme}` : withScheme;
  const end = String.raw`(?![\w@-]|\.\w|:\d)`;
  const pattern = new RegExp(`(?:${start})${literalPattern(authority)}${end}`, 'gi');
  return text.replace(pattern, (match, hasScheme: string | undefined, at: number) => {
    const after = text.slice(at + match.length, at + match.length + address.length);
    // Where the script adds a port of its own, as in `host:{port}`, the reader's port is left out.
    if (!hasScheme) return isPortApart || after.startsWith(':') ? own.hostname : own.host;
    if (after.startsWith(':')) return `${own.protocol}//${own.hostname}`;
    const isOriginHeader = /\borigin\W{1,6}$/i.test(text.slice(Math.max(0, at - 13), at));
    return isOriginHeader ? own.origin : addressBefore(after, address);
  });
}

/**
 * What the reader may still have to change by hand: other hosts, and a port or a scheme that is set apart from its
 * host.
 */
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
