// Passwords and short session values don't look random, so they are found by what stands before them.
import { matchesOf } from '../text/patterns.ts';
import {
  isLiteral,
  isPayloadOrPlaceholder,
  looksLikeSecret,
  quote,
  candidateAt,
  type Candidate,
} from './candidate.ts';
import { randomness } from './randomness.ts';
import { rangeAt, type TextRange } from './ranges.ts';

/** After one of these names, even a plain word is a secret. */
const passwordNames =
  'pass(?:word|wd|phrase|code)|_pass(?![a-z])|pwd|secret(?:_?key)?|extraction[ _-]?code|密码|口令|提取码';
/** These names have other meanings too, so their value must also look like a secret. */
const otherNames =
  '(?<!by)pass|(?<![a-z])(?:pw|sid)|token|sess(?:ion)?(?:[_-]?id)?|cookie|auth(?:orization)?|' +
  'bearer|basic|cred(?:ential)?|(?:[_-]|api|app|access)key|nonce|csrf';

const endsWithLabel = new RegExp(String.raw`(?:${passwordNames}|${otherNames})s?/$`, 'i');

/** Whether the start of an address, such as `/api/session/`, names what follows it as a secret. */
export const endsWithSecretLabel = (address: string): boolean =>
  endsWithLabel.test(address.slice(-40));

/** Spaces, and the end of Markdown's bold type. */
const gap = String.raw`(?:\*\*(?=[ :]))?[ \t]{0,40}`;
const lineBreak = String.raw`(?:\r?\n|(?:\\{1,4}r)?\\{1,4}n)`;
/** What assigns a value to a name. */
const operators = [
  // An operator in code, JSON or a form, such as `=`, `:`, `=>` or `: string =`.
  String.raw`${quote}?\]?${gap}(?:: ?\w{1,10} ?=|=>|:=|={1,3}|[:：]|%3[AD])${gap}`,
  // The `value` of a pair, as in `name="password" value=`.
  String.raw`${quote}[\s,]{1,40}${quote}?value${quote}?${gap}[:=]${gap}`,
  // The blank line in a multipart body.
  `${quote}${lineBreak}{2}`,
].join('|');
/** What only sometimes stands between a name and its value, and so is weaker evidence than an operator. */
const connectors = [
  // The comma or the bracket before a string argument.
  String.raw`(?:${quote},\s{0,40}|\()(?=${quote})`,
  // The end of a tag, and of a table's cell.
  String.raw`(?: \w+=[^<>\n]{1,200})?>`,
  String.raw` {1,40}\| {1,40}`,
  // A space, or "is" in English or Chinese.
  ' (?:is )?|[为是] ?',
].join('|');
/** A name after a slash is no label, but a path such as `/etc/passwd`. */
const labels = new RegExp(
  String.raw`(?<!/)(?:(?<password>${passwordNames})|${otherNames})` +
    String.raw`(?=(?<suffix>[\w.-]{0,30})(?:(?<operator>${operators})|(?<connector>${connectors})))`,
  'gi',
);

/** A match of `labels`. It has either an operator or a connector, and the other is empty. */
interface Label {
  isPassword: boolean;
  /** The rest of the name, as in `password_hint`. */
  suffix: string;
  operator: string;
  connector: string;
}

function isSecret(value: Candidate, { isPassword, suffix, operator, connector }: Label): boolean {
  // Of two strings in a call or an assignment, the first is the user's name.
  const hasSecond = /^, ?["'][^"']*["'](?![:\]]| ?=)/.test(value.after);
  if (hasSecond && (connector === '(' || operator.startsWith(' ='))) return false;

  const isLastArgument = connector.includes(',') && value.after.startsWith(')');
  const isElement = connector.endsWith('>') && value.after.startsWith('</');
  const isAssigned = operator ? isLiteral(value, operator) : isLastArgument || isElement;
  if (isAssigned && !suffix && (isPassword || /^\d{6,}$/.test(value.text))) return true;

  // In a sentence or a request's first line, the next word may be `HTTP/1.1` or `MD5.hash`.
  const isNextWord = connector.startsWith(' ') && /[/.]/.test(value.text);
  return looksLikeSecret(value) && !isNextWord;
}

function* afterLabels(text: string): Generator<Candidate> {
  for (const { 0: name, groups = {}, index } of matchesOf(labels, text)) {
    const { password, suffix = '', operator = '', connector = '' } = groups;
    // In `author` and `tokenizer`, the name is only the start of another word.
    if (/^s?[a-rt-z]/.test(suffix) || (suffix && connector)) continue;
    const value = candidateAt(text, index + (name + suffix + operator + connector).length);
    if (value && isSecret(value, { isPassword: Boolean(password), suffix, operator, connector }))
      yield value;
  }
}

/** The first of two string arguments, which is the user's name. */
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

function* inPasswordPlaces(text: string): Generator<Candidate> {
  for (const { 0: before, index } of matchesOf(passwordPlaces, text)) {
    const value = candidateAt(text, index + before.length);
    const password = before.startsWith('://') ? value?.text.replace(/@[^@]*$/, '') : value?.text;
    if (value && password) yield { ...value, ...rangeAt(value.start, password), text: password };
  }
}

const basicValues = /(?<=\bbasic )(?:[a-z\d+/]{4}){1,50}(?:[a-z\d+/]{2,3}={0,2})?/gi;

/** The base64 of a short `user:password` may not look random, so it is decoded to find out. */
function* inBasicHeaders(text: string): Generator<TextRange> {
  for (const { 0: value, index } of matchesOf(basicValues, text))
    if (/^[ -~]+:[ -~]+$/.test(atob(value.replaceAll('=', '')))) yield rangeAt(index, value);
}

/** From a mention of cookies to the end of its line, or of the object that opens there. */
const cookieLists = /(?:cookie|\s-b\b)[^\n{]*(?:\{[^}]{0,2000})?/gi;
/** A value after `name=`, or in quotes after a key. */
const cookieValues = /(?<=\w=|[:,>] ?\\{0,7}["'])\w{6,40}(?![\w/.%-])/g;

/** A cookie may have any name, so there a short value that looks random is enough. */
function* inCookies(text: string): Generator<TextRange> {
  for (const { 0: list, index: from } of matchesOf(cookieLists, text))
    for (const { 0: value, index } of matchesOf(cookieValues, list))
      if (/\d[a-z]/i.test(value) && randomness(value) >= 0) yield rangeAt(from + index, value);
}

/** A whole string literal, or what follows `user:` in one. */
const strings = /["'](?:[\w.@-]{1,80}:)?(?<value>[a-z][\w!@#$^*-]{6,40})(?=\\{0,7}["'])/gi;
/** Text that ends inside a list such as `passwords = [`. */
const passwordList = /(?:pass|pw|secret)[^\n[(]*\[[^\]\n]*$/i;

/** `"Winter#26"` is hardly ever anything but a password. `"winter26"` counts only in a list of passwords. */
function* passwordLike(text: string): Generator<TextRange> {
  for (const { 0: match, groups, index } of matchesOf(strings, text)) {
    const value = groups?.value ?? '';
    const hasSymbol = /\d/.test(value) && /[!#^*]|@\d{2,6}$/.test(value);
    const isListed =
      /^[a-z]{5,}\d+$/i.test(value) &&
      passwordList.test(text.slice(Math.max(0, index - 80), index));
    if (hasSymbol || isListed) yield rangeAt(index + match.length - value.length, value);
  }
}

/** The ranges are not sorted, and may overlap. */
export function labelledValuesIn(text: string): TextRange[] {
  const named = [...afterLabels(text), ...inPasswordPlaces(text)];
  return [
    ...named.filter((each) => !isPayloadOrPlaceholder(each)),
    ...inBasicHeaders(text),
    ...inCookies(text),
    ...passwordLike(text),
  ];
}
