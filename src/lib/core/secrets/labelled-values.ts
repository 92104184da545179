// Passwords and short session values don't look random, so they are found by what stands before them.
import { matchesOf } from '../text/patterns.ts';
import { isLiteral, isReadable, looksMadeUp, quote, valueAt, type Value } from './given-value.ts';
import { randomness } from './randomness.ts';
import { spanAt, type Span } from './spans.ts';

/** After one of these, even a plain word is a secret. */
const passwordNames =
  'pass(?:word|wd|phrase|code)|_pass(?![a-z])|pwd|secret(?:_?key)?|extraction[ _-]?code|密码|口令|提取码';
/** These have other meanings too, so their value must look made up. */
const otherNames =
  '(?<!by)pass|(?<![a-z])(?:pw|sid)|token|sess(?:ion)?(?:[_-]?id)?|cookie|auth(?:orization)?|' +
  'bearer|basic|cred(?:ential)?|(?:[_-]|api|app|access)key|nonce|csrf';

const endsWithLabel = new RegExp(String.raw`(?:${passwordNames}|${otherNames})s?/$`, 'i');

/** Whether the start of an address, such as `/api/session/`, names what follows it as a secret. */
export const leadsToSecret = (address: string): boolean => endsWithLabel.test(address.slice(-40));

/** Spaces, and the end of Markdown's bold type. */
const gap = String.raw`(?:\*\*(?=[ :]))?[ \t]{0,40}`;
const lineBreak = String.raw`(?:\r?\n|(?:\\{1,4}r)?\\{1,4}n)`;
/** What gives a name its value: a sign in code, JSON or a form, the `value` of a pair, or a multipart body's blank line. */
const signs = [
  String.raw`${quote}?\]?${gap}(?:: ?\w{1,10} ?=|=>|:=|={1,3}|[:：]|%3[AD])${gap}`,
  String.raw`${quote}[\s,]{1,40}${quote}?value${quote}?${gap}[:=]${gap}`,
  `${quote}${lineBreak}{2}`,
].join('|');
/** What may do so: the comma or bracket before an argument, the end of a tag or a table's cell, or a space. */
const links = String.raw`(?:${quote},\s{0,40}|\()(?=${quote})|(?: \w+=[^<>\n]{1,200})?>| {1,40}\| {1,40}| (?:is )?|[为是] ?`;
/** After a slash it is a path, such as `/etc/passwd`. */
const labels = new RegExp(
  String.raw`(?<!/)(?:(?<password>${passwordNames})|${otherNames})(?=(?<suffix>[\w.-]{0,30})(?:(?<sign>${signs})|(?<link>${links})))`,
  'gi',
);

/** What stands from a label to its value. */
interface Label {
  isPassword: boolean;
  /** The rest of the name, as in `password_hint`. */
  suffix: string;
  sign: string;
  link: string;
}

function isSecret(value: Value, { isPassword, suffix, sign, link }: Label): boolean {
  // Of two strings in a call or an assignment, the first is the user's name.
  const hasSecond = /^, ?["'][^"']*["'](?![:\]]| ?=)/.test(value.after);
  if (hasSecond && (link === '(' || sign.startsWith(' ='))) return false;

  const isLastArgument = link.includes(',') && value.after.startsWith(')');
  const isElement = link.endsWith('>') && value.after.startsWith('</');
  const isGiven = sign ? isLiteral(value, sign) : isLastArgument || isElement;
  if (isGiven && !suffix && (isPassword || /^\d{6,}$/.test(value.text))) return true;

  // In a sentence or a request's first line, the next word may be `HTTP/1.1` or `MD5.hash`.
  const isNextWord = link.startsWith(' ') && /[/.]/.test(value.text);
  return looksMadeUp(value) && !isNextWord;
}

function* afterLabels(text: string): Generator<Value> {
  for (const { 0: name, groups = {}, index } of matchesOf(labels, text)) {
    const { password, suffix = '', sign = '', link = '' } = groups;
    // In `author` and `tokenizer`, the name is only the start of another word.
    if (/^s?[a-rt-z]/.test(suffix) || (suffix && link)) continue;
    const value = valueAt(text, index + (name + suffix + sign + link).length);
    if (value && isSecret(value, { isPassword: Boolean(password), suffix, sign, link }))
      yield value;
  }
}

const firstString = String.raw`${quote}[^"'\n]{1,80}${quote},\s{0,40}(?=${quote})`;
/** Places where whatever follows is a password. */
const passwordPlaces = new RegExp(
  [
    // In a command, and in a share's link.
    String.raw`sshpass -p ?|mysql\w{0,5} (?:[^\n]{0,200}? )?-p`,
    String.raw`/shares?/[^\s?]{1,300}\?(?:\S{0,200}?&)?code=`,
    // After a user's name: in an address, after curl's `-u`, in a call that signs in, and in `user, password = …`.
    String.raw`://[\w.%+-]{0,80}:(?!\d{1,5}\W)(?=[^\s/]{1,200}@)`,
    String.raw`\s(?:-u|--user)[ =]?${quote}?[\w.@\\-]{1,80}:(?!\d{1,5}(?:/|\s))`,
    String.raw`(?:auth(?:enticat[a-z]{1,10})?|basic|log_?in|sign_?in|cred(?:ential)?s?)${quote}?[ =:>]{0,4}[([](?:\w{1,40}, ?)?${firstString}`,
    String.raw`, ?\w{0,20}(?:${passwordNames}|pass|pw) = ${firstString}`,
  ].join('|'),
  'gi',
);

function* inPasswordPlaces(text: string): Generator<Value> {
  for (const { 0: before, index } of matchesOf(passwordPlaces, text)) {
    const value = valueAt(text, index + before.length);
    const password = before.startsWith('://') ? value?.text.replace(/@[^@]*$/, '') : value?.text;
    if (value && password) yield { ...value, ...spanAt(value.start, password), text: password };
  }
}

const basicValues = /(?<=\bbasic )(?:[a-z\d+/]{4}){1,50}(?:[a-z\d+/]{2,3}={0,2})?/gi;

/** The base64 of a short `user:password` may look like a word. */
function* inBasicHeaders(text: string): Generator<Span> {
  for (const { 0: value, index } of matchesOf(basicValues, text))
    if (/^[ -~]+:[ -~]+$/.test(atob(value.replaceAll('=', '')))) yield spanAt(index, value);
}

/** From a mention of cookies to the end of its line, or of the object that opens there. */
const cookieLists = /(?:cookie|\s-b\b)[^\n{]*(?:\{[^}]{0,2000})?/gi;
const cookieValues = /(?<=\w=|[:,>] ?\\{0,7}["'])\w{6,40}(?![\w/.%-])/g;

/** A cookie may have any name, so there a short value that looks random is enough. */
function* inCookies(text: string): Generator<Span> {
  for (const { 0: list, index: from } of matchesOf(cookieLists, text))
    for (const { 0: value, index } of matchesOf(cookieValues, list))
      if (/\d[a-z]/i.test(value) && randomness(value) >= 0) yield spanAt(from + index, value);
}

/** A whole string, or what follows a user's name in one. */
const strings = /["'](?:[\w.@-]{1,80}:)?(?<value>[a-z][\w!@#$^*-]{6,40})(?=\\{0,7}["'])/gi;
const passwordList = /(?:pass|pw|secret)[^\n[(]*\[[^\]\n]*$/i;

/** `"Winter#26"` is hardly ever anything but a password. `"winter26"` is one in a list of passwords. */
function* passwordLike(text: string): Generator<Span> {
  for (const { 0: match, groups, index } of matchesOf(strings, text)) {
    const value = groups?.value ?? '';
    const hasSymbol = /\d/.test(value) && /[!#^*]|@\d{2,6}$/.test(value);
    const isListed =
      /^[a-z]{5,}\d+$/i.test(value) &&
      passwordList.test(text.slice(Math.max(0, index - 80), index));
    if (hasSymbol || isListed) yield spanAt(index + match.length - value.length, value);
  }
}

/** In no order. They may overlap. */
export function labelledValuesIn(text: string): Span[] {
  const named = [...afterLabels(text), ...inPasswordPlaces(text)];
  return [
    ...named.filter((each) => !isReadable(each)),
    ...inBasicHeaders(text),
    ...inCookies(text),
    ...passwordLike(text),
  ];
}
