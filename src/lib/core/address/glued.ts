// Where a link ends. A chat app or a careless copy may take the rest of the sentence, code and all, for a part of it.
// The boot script runs this, so it only cuts: what was cut off is read later, as a pasted message.
import { unescaped } from '../text/paths.ts';
import { folders } from '../service/operations.ts';
import { codeOption } from './code.ts';

export interface Glue {
  text: string;
  /** The whole address, as it was opened. */
  address: string;
}

/** Marks that end a link in a sentence. */
export const stops = String.raw`\s#&<>"'“”‘’「」【】《》()[\],;。、|\x60`;

const englishLabel = String.raw`(?:\w*code|pwd?|pass\w*|pin)(?: ?[:：]|=| is| \w*\d)`;
/** A search or a category may well speak of passwords, so these count only before a colon or a code's characters. */
const chineseLabel = String.raw`(?:(?:提取|访问)密?[码碼]|(?<![\p{sc=Han}=+])(?:(?:验证|密)[码碼]|口令))(?:[:：=]|[ 为是「【]*\w{3})`;
const punctuation = String.raw`[^\p{L}\d/?&%=_-]`;
/** A word that announces a code, with the punctuation before it. */
const label = `(?:[?&]|${punctuation}{1,4})${englishLabel}|\\??${punctuation}{0,4}${chineseLabel}`;
const labelled = new RegExp(label, 'iu');

/** Any characters of a class, up to a label. */
const run = (characters: string): string => `(?:(?!${label}|__;)${characters})+`;
const ends = `${stops}/?!，；：！？（）…\\p{Cf}`;
/** An id or a value with nothing to close it. Chinese has no spaces, so one that begins in ASCII ends where that does. */
const word = `(?:${run(`(?![${ends}])[!-~]`)}|${run(`[^${ends}]`)})(?<![.:*~])`;
const folder = `/(?:${folders.finding}|${folders.chain})/`;
const option = String.raw`[?&][\w.-]+=`;
const step = run('[^/?#]');

const ownPart = new RegExp(
  [
    // A slash or an option closes an id, which may then hold anything.
    String.raw`^/share/(?:${step}(?=${folder}|/compare|/?\?\w+=|/$)|${word}|${step})?`,
    String.raw`(?:${folder}(?:[^/?#]+(?=/$|/\?)|${step}(?=\?\w+=)|${word}|${step})|/[a-z][\w/-]*)?/?`,
    // Only the last option can run on into the sentence, and a search may itself be one.
    `(?:[?&](?:q|category|ids)=(?:${run('[^&]')})?`,
    String.raw`|[?&]${codeOption}=${run('(?![&<>])[!-~]')}(?<![.,;:)\]"])`,
    `|${option}(?:${run('[^&]')}(?=&)|${word}(?:${run(',')}${word})*)?`,
    String.raw`|[?&][\w.-]*(?=&)|[?&]$)*`,
  ].join(''),
  'iu',
);

/** What a browser escapes by itself. Any other escape was written on purpose. */
const browserEscapes = /(?:%(?:2[02]|3[ce]|60|[89a-f][\da-f]))+/gi;
/** An id, unless it is a record's that a slash closes. */
const openId = new RegExp(`(?<=^/share/)[^/?]+|(?<=${folder})[^/?]+(?=\\?|$)`, 'g');

export const announcesCode = (text: string): boolean => labelled.test(text);

/** Splits an address, from `/share/` on, into the link and whatever is glued to its end. */
export function splitGlued(address: string): [link: string, glued: string] {
  const shown = address.replace(browserEscapes, unescaped);
  const text = shown.replace(openId, (id) => {
    // However it is escaped, a code must not pass for a part of an id.
    const plain = unescaped(unescaped(id));
    const isHidden = announcesCode(plain) && !announcesCode(id);
    return (isHidden ? plain.replaceAll('/', '%2F') : id).replace(/^([^?&]*)&(?=\w+=)/, '$1?');
  });
  const link = ownPart.exec(text)?.[0] ?? text;
  if (link === shown) return [address, ''];
  return [link.replace(/[^!-~\p{Cs}]+|["<>`]/gu, encodeURIComponent), text.slice(link.length)];
}

/** The same for a whole address that a browser has opened. */
export function withoutGlue(address: string): { link: string; glue: Glue | null } {
  const [, site, hash] = /^([^#]*#)((?:\/|%2F)share.*)/i.exec(address) ?? [];
  if (!site || !hash) return { link: address, glue: null };
  // A mail gateway may have escaped all of it.
  const [link, text] = splitGlued(hash.startsWith('%') ? unescaped(hash) : hash);
  return { link: site + link, glue: text ? { text, address } : null };
}
