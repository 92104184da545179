// Finds where a link ends. A chat app or a careless copy may take the rest of the sentence for part of the link, as in
// `#/share/s1).` or `#/share/s1,code:k7Qp`. That text must leave the address before any request, since it may hold
// the code. The boot script runs this and must stay small, so it only cuts: `pasted.ts` reads the text later.
import { percentDecoded } from '../text/paths.ts';
import { recordFolders } from '../service/operations.ts';
import { codeOption } from './code.ts';

/** What was cut off the end of an address. */
export interface TrailingText {
  text: string;
  /** The whole address, as it was opened. */
  address: string;
}

// Labels: the words that announce a code. A link ends at the punctuation before one.

/** Such as `code:`, `pwd=`, `password is` or `pin 1234`. */
const englishLabel = String.raw`(?:\w*code|pwd?|pass\w*|pin)(?: ?[:：]|=| is| \w*\d)`;
/** A search or a category may well speak of passwords, so these count only before a colon or a code's characters. */
const chineseLabel = String.raw`(?:(?:提取|访问)密?[码碼]|(?<![\p{sc=Han}=+])(?:(?:验证|密)[码碼]|口令))(?:[:：=]|[ 为是「【]*\w{3})`;
const punctuation = String.raw`[^\p{L}\d/?&%=_-]`;
/** A label with the punctuation before it. Only an English label needs some. */
const label = `(?:[?&]|${punctuation}{1,4})${englishLabel}|\\??${punctuation}{0,4}${chineseLabel}`;
const labelPattern = new RegExp(label, 'iu');

export const announcesCode = (text: string): boolean => labelPattern.test(text);

// The pieces of a link. An id or a value is "closed" if more of the address follows it, and may then hold almost
// anything. The last one is "open": it may run on into the sentence, so it ends where a word would.

/** Characters that end a link in a sentence, for use inside a character class. */
export const linkEnders = String.raw`\s#&<>"'“”‘’「」【】《》()[\],;。、|\x60`;
const wordEnders = `${linkEnders}/?!，；：！？（）…\\p{Cf}`;

/** A run of these characters, which stops at a label or at `__;`, the end of a link that Proofpoint has wrapped. */
const runOf = (characters: string): string => `(?:(?!${label}|__;)${characters})+`;
/**
 * An open id or value, without any last `.`, `:`, `*` or `~`. Chinese has no spaces, so a word that begins in ASCII
 * ends where the ASCII does.
 */
const word = `(?:${runOf(`(?![${wordEnders}])[!-~]`)}|${runOf(`[^${wordEnders}]`)})(?<![.:*~])`;
const segment = runOf('[^/?#]');
const folder = `/(?:${recordFolders.finding}|${recordFolders.chain})/`;

// Each id is tried as closed, then as a word, and last as a whole segment, for an id such as `(a)`.
const shareId = String.raw`${segment}(?=${folder}|/compare|/?\?\w+=|/$)|${word}|${segment}`;
const recordId = String.raw`[^/?#]+(?=/$|/\?)|${segment}(?=\?\w+=)|${word}|${segment}`;
/** Such as `/compare`. */
const otherPage = String.raw`/[a-z][\w/-]*`;

const upToNextOption = runOf('[^&]');
/** A search may itself be a sentence, so only a label ends one of these options. */
const freeTextOption = `[?&](?:q|category|ids)=(?:${upToNextOption})?`;
/** A code may hold any ASCII punctuation, but is taken not to end in the kind that closes a sentence. */
const optionWithCode = String.raw`[?&]${codeOption}=${runOf('(?![&<>])[!-~]')}(?<![.,;:)\]"])`;
/** Any other value is closed by the next `&`, or is a list of words such as `critical,high`. */
const otherOption = String.raw`[?&][\w.-]+=(?:${upToNextOption}(?=&)|${word}(?:${runOf(',')}${word})*)?`;
/** A name with no value, or a last `?` or `&`. */
const emptyOption = String.raw`[?&][\w.-]*(?=&)|[?&]$`;

/** As much of an address, from `/share/` on, as belongs to the link. */
const linkPattern = new RegExp(
  `^/share/(?:${shareId})?(?:${folder}(?:${recordId})|${otherPage})?/?` +
    `(?:${freeTextOption}|${optionWithCode}|${otherOption}|${emptyOption})*`,
  'iu',
);

/** What a browser escapes by itself: spaces, `"<>`, backticks and non-ASCII. Other escapes were written on purpose. */
const browserEscapes = /(?:%(?:2[02]|3[ce]|60|[89a-f][\da-f]))+/gi;
/** The ids that could hide a code: the share's, and a finding's or a chain's unless a slash closes it. */
const suspectId = new RegExp(`(?<=^/share/)[^/?]+|(?<=${folder})[^/?]+(?=\\?|$)`, 'g');

/** Rewrites an id so that a code in it can't be sent as part of the id, however the code was escaped. */
function withCodeExposed(id: string): string {
  const decoded = percentDecoded(percentDecoded(id));
  const hidesLabel = announcesCode(decoded) && !announcesCode(id);
  const exposed = hidesLabel ? decoded.replaceAll('/', '%2F') : id;
  // In `s1&code=k7Qp`, the `&` was meant to begin the query.
  return exposed.replace(/^([^?&]*)&(?=\w+=)/, '$1?');
}

/** Splits an address, from `/share/` on, into the link and the text that trails it. */
export function splitTrailingText(address: string): [link: string, trailing: string] {
  const asWritten = address.replace(browserEscapes, percentDecoded);
  const text = asWritten.replace(suspectId, withCodeExposed);
  const link = linkPattern.exec(text)?.[0] ?? text;
  if (link === asWritten) return [address, ''];
  // Put back the browser's escapes. A lone surrogate is left, since it has no escape.
  return [link.replace(/[^!-~\p{Cs}]+|["<>`]/gu, encodeURIComponent), text.slice(link.length)];
}

/** Cuts any trailing text off a whole address that a browser has opened. */
export function withoutTrailingText(address: string): {
  link: string;
  trailingText: TrailingText | null;
} {
  const [, site, hash] = /^([^#]*#)((?:\/|%2F)share.*)/i.exec(address) ?? [];
  if (!site || !hash) return { link: address, trailingText: null };
  // A mail gateway may have escaped the whole hash.
  const [link, text] = splitTrailingText(hash.startsWith('%') ? percentDecoded(hash) : hash);
  return { link: site + link, trailingText: text ? { text, address } : null };
}
