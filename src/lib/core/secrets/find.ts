// Finds the values of cookies, authorization headers and bearer tokens, as scripts and their output write them.

/** Where a value stands in a text. */
export interface Secret {
  start: number;
  end: number;
}

/** Gives the secrets in what follows a label. `quote` is the quotation mark that the value opens with, if any. */
type Reader = (text: string, from: number, quote: string) => Iterable<Secret>;

/** No header is longer, and a bound keeps the search linear. */
const longestValue = 16_384;

/** What stands between a name and its value: `: `, `": "`, `", "`, `"] = "`, `","value":"`. JSON in JSON escapes its quotes. */
const quote = String.raw`\\{0,7}["'\x60]`;
const joint =
  String.raw`(?:${quote}\s{0,40},\s{0,40}(?:${quote}value${quote}[ \t]*:[ \t]*)?(?=[fbr]?${quote})` +
  // A constant for the name, as in `HttpHeaders.COOKIE, "`, and a name with its type.
  String.raw`|(?<=\.\w{1,20}),\s{0,40}(?=${quote})|: ?(?:str|string|dict)\b[\w[\], ]{0,30}= ?` +
  String.raw`|(?:${quote})?\]?[ \t]{0,40}(?:=>|:=|[:=：])[ \t]{0,40})(?:\[\s{0,40})?`;
const opening = String.raw`(?:[fbru]?(?<quote>${quote}))?`;
/** A label may follow an escaped line break, which leaves no word boundary. */
const wordStart = String.raw`(?<=^|[^a-z\d]|\\[nrt])`;

const tokenAt = /[\w%+/=.~!$*|@:-]+/y;
const variable = /^(?:\$\w*|%s|MASKED_\d+|null|none|nil|undefined|true|false)$/i;
const address = /^https?:|^(?:\/[a-z\d._-]+){2,}\/?$/;
const codeName = /^[a-z]+\d{0,2}(?:[_.](?:[a-z]+\d{0,2}|\d))+$/;

function looksRandom(value: string, isQuoted: boolean): boolean {
  if (value.length < 8 || address.test(value) || (!isQuoted && codeName.test(value))) return false;
  return /\d|[a-z][A-Z].*[a-z][A-Z]|=$|^[a-z]{20}/.test(value);
}

function* token(text: string, start: number, needsRandom = false): Generator<Secret> {
  tokenAt.lastIndex = start;
  const value = tokenAt.exec(text)?.[0].replace(/[.:!]+$/, '') ?? '';
  const isCall = text[start + value.length] === '(';
  const isLikely = !needsRandom || looksRandom(value, /["'`]/.test(text[start - 1] ?? ''));
  if (value && !variable.test(value) && !isCall && isLikely)
    yield { start, end: start + value.length };
}

/** A value ends with its line, or with the string that it stands in. */
function restOf(text: string, from: number, quoted: string): string {
  const [line = ''] = text
    .slice(from, from + longestValue)
    .split(/[\r\n]|\\+[rn](?=\\|\W|[A-Z]|$)/, 1);
  if (!quoted) return line;
  for (let at = line.indexOf(quoted); at >= 0; at = line.indexOf(quoted, at + 1))
    if (line[at - 1] !== '\\') return line.slice(0, at);
  return line;
}

/** The quotation mark just before a label, as in `-H 'Cookie: …'`. */
const quoteBefore = (text: string, at: number): string =>
  /\\*["'`]$/.exec(text.slice(Math.max(0, at - 8), at))?.[0] ?? '';

function* matched(pattern: RegExp, text: string, offset: number): Generator<Secret> {
  for (const { 0: whole, groups, index } of text.matchAll(pattern)) {
    const value = groups?.value ?? '';
    const end = offset + index + whole.length;
    if (value && !variable.test(value) && !/^\$?\{\w*\}$/.test(value))
      yield { start: end - value.length, end };
  }
}

const attributes = 'path|domain|expires|max-age|samesite|version|comment|priority';
/** Chinese prose goes on after a value with no space. */
const prose = String.raw`\u3000-\u303f\uff00-\uff65`;
const cookiePair = new RegExp(
  String.raw`(?<=^|[;,&]\s{0,9}|\s)(?!(?:${attributes})=)[^\s=;,"'\\]{1,200} ?=(?:\\*["'](?=[^\s;,)\]}]))?(?<value>(?:[^\s;"'\x60\\${prose}]|\\(?=[/u]))*[^\s;,"'\x60\\\])${prose}])`,
  'gi',
);
const quotedEntry = new RegExp(
  String.raw`(?<!${quote}(?:name|${attributes})${quote}\s{0,9})(?:[:=]|=>)\s{0,40}${quote}(?<value>[^"'\\\n]+)`,
  'gi',
);

const cookies: Reader = function* (text, from, quoted) {
  if (!quoted && /^(?:\{|dict\()/.test(text.slice(from, from + 5))) {
    const closing = text[from] === '{' ? '}' : ')';
    const [entries = ''] = text.slice(from, from + longestValue).split(closing, 1);
    return yield* matched(quotedEntry, entries, from);
  }
  const rest = restOf(text, from, quoted);
  if (/^(?:[\w-]+; ?){0,9}[^\s=;(){}]+ ?=/.test(rest)) yield* matched(cookiePair, rest, from);
  else yield* token(text, from, true);
};

const credentials: Reader = function* (text, from, quoted) {
  const rest = restOf(text, from, quoted);
  const [scheme = '', name = ''] = /^([a-z][\w-]*) +(?=\S)/i.exec(rest) ?? [];
  const start = from + scheme.length;
  if (scheme && /^\w+=[^=\s]/.test(rest.slice(scheme.length)))
    yield* matched(/(?<=\w=\\*"?)(?<value>[^\s,"'\\]+)/g, rest.slice(scheme.length), start);
  else if (/^(bearer|basic)$/i.test(name)) yield* token(text, start);
  else if (scheme) yield* token(text, start, true);
  else if (!/^(bearer|basic|token)\s*$/i.test(rest)) yield* token(text, from, !quoted);
};

const randomToken: Reader = (text, from) => token(text, from, true);
const quotedToken: Reader = (text, from, quoted) => (quoted ? token(text, from, true) : []);
const anyToken: Reader = (text, from) => token(text, from);
const login: Reader = (text, from, quoted) =>
  matched(/^(?<value>\S+)/g, restOf(text, from, quoted), from);

/** Each label, and how to read what follows it. */
const labels: [string, Reader][] = [
  [String.raw`cookies?\w{0,20}${joint}${opening}`, cookies],
  [
    String.raw`(?<=\s)(?:-[iklsv]{0,4}b|--cookie)(?:[ =]+|(?=${quote}))(?![ =-])\$?${opening}`,
    cookies,
  ],
  // `cookies.set("a", "b")`, `new Cookie("a", "b")`, `cookies["a"] = "b"`
  [String.raw`cookies?(?:\.\w{1,20})?[([]${quote}[\w.-]{1,80}${joint}(?<quote>${quote})`, anyToken],
  [String.raw`cookies\.set\([^)]{0,120}?\bvalue ?= ?(?<quote>${quote})`, anyToken],
  [String.raw`cookies\.update\(|<Cookie (?=\S{1,200}=)`, cookies],
  [String.raw`(?:authorization|x-api-key|x-(?:auth|access)-token)${joint}${opening}`, credentials],
  [String.raw`(?<=\s)(?:-u *|--user +)${opening}(?=[\w.@-]+:(?!/|\d{1,5}/)\S)`, login],
  [String.raw`${wordStart}Bearer(?: +|%20)`, randomToken],
  [String.raw`Bearer(?:Auth\(|Token\(| ?${quote} ?\+\s{0,40})${opening}`, quotedToken],
  // In an address, or in a header that is put together from pieces.
  [String.raw`(?:token|session_?id|sessid|${wordStart}sid)=`, randomToken],
  [String.raw`${wordStart}(?=eyJ[\w-]{8,2000}\.[\w-]{8})`, anyToken],
  // A script may keep the value in a variable, and build the header from that.
  [String.raw`(?:token|session(?:_?id)?|sessid|jwt|auth)${joint}${opening}`, quotedToken],
];
const patterns = labels.map(([source, read]) => [new RegExp(source, 'gi'), read] as const);
const anyHint = /cookie|auth|bearer|token|sess|sid=|jwt|eyJ|x-api|\s-[-iklsv]{0,4}[bu]/i;

/** In the order of the text. None overlaps another. */
export function secretsIn(text: string): Secret[] {
  if (!anyHint.test(text)) return [];
  const found: Secret[] = [];
  for (const [pattern, read] of patterns) {
    let readTo = 0;
    for (const { 0: label, groups, index } of text.matchAll(pattern)) {
      const from = index + label.length;
      if (from < readTo) continue;
      const isClosed = /["'`]/.test(label);
      const quoted = groups?.quote ?? (isClosed ? '' : quoteBefore(text, index));
      for (const secret of read(text, from, quoted))
        readTo = found[found.push(secret) - 1]?.end ?? 0;
    }
  }
  let end = 0;
  return found
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter((secret) => secret.start >= end && (end = secret.end));
}
