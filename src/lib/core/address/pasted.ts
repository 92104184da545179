import { unescaped } from '../model/paths.ts';
import { folders, isUsableId, type Target } from '../service/operations.ts';
import { tidyCode } from './code.ts';

export interface Pasted {
  /** Never a host: nothing pasted can change where requests go. */
  target: Target | null;
  code: string | null;
}

export const longestPaste = 20_000;

const segment = String.raw`([^\s/?#&<>"'“”‘’「」【】()[\],;，。、；！（）]+)`;
const folder = `(${folders.finding}|${folders.chain})`;
const address = new RegExp(
  `(?:^|[/#])(?:shares/public|shares?)/${segment}(?:/${folder}/${segment})?`,
  'gi',
);
const codeInQuery = /[?&](?:code|pwd)=([^\s&#<>"'“”()[\],;，。、；！（）]+)/i;
const chineseLabel = '提取码|访问码|提取碼|密码|密碼';
const codeLabel = new RegExp(
  String.raw`(?:(?<![\w/?&])(?:code|pwd|password|passcode)[*_]*(?:\s*(?:is\s*)?[:=]|\s+is\s)|(?:${chineseLabel})[*_]*\s*[:=为是]?)\**\s*["'“‘「【[(\x60*]*([^\s"'”’」】\])\x60*,;。、]+)`,
  'i',
);
/** Chinese is written with no spaces, so a label may follow a link at once. */
const labelAfterLink = new RegExp(`(?=${chineseLabel})`, 'g');

/** The end of a sentence is not part of an id or a code. */
const withoutStop = (text: string): string => text.replace(/[.!:*`]{1,4}$/, '');

function targetIn(text: string): Target | null {
  // The site may itself live under a folder named share, so the hash is read first.
  const found = [...text.matchAll(address)];
  const match = found.find(({ index }) => text[index - 1] === '#') ?? found[0];
  if (!match) return null;
  const [, share = '', kind, id] = match;
  const shareId = unescaped(id === undefined ? withoutStop(share) : share);
  const vulId = unescaped(withoutStop(id ?? ''));
  if (!isUsableId(shareId)) return null;
  if (!isUsableId(vulId)) return { kind: 'share', shareId };
  return { kind: kind?.toLowerCase() === folders.chain ? 'chain' : 'finding', shareId, vulId };
}

/** The share and the code in a link, a bare id or a whole message. */
export function readPasted(given: string): Pasted {
  if (given.length > longestPaste) return { target: null, code: null };
  const text = tidyCode(given).replaceAll('&amp;', '&').replace(labelAfterLink, ' ');
  const queried = codeInQuery.exec(text)?.[1];
  const labelled = codeLabel.exec(text);
  const written = queried === undefined ? labelled?.[1] : unescaped(queried);
  const code = written?.replace(/\.$/, '') || null;
  // A mail filter wraps a link inside its own, escaped.
  const target = targetIn(text) ?? targetIn(unescaped(text));
  if (target) return { target, code };
  const rest = (labelled ? text.slice(0, labelled.index) : text).trim().replace(/[,;]$/, '');
  const isId = /^[^\s/]+$/.test(rest) && isUsableId(rest);
  return { target: isId ? { kind: 'share', shareId: rest } : null, code };
}

/** What the code field was given: a code, or a message that holds one. */
export function readCodeField(typed: string): Pasted {
  const tidy = tidyCode(typed);
  // A code may itself look like "code=1", so only a link, a space or a Chinese label makes a message.
  const isMessage = new RegExp(String.raw`\s|://|${chineseLabel}`).test(tidy);
  if (!isMessage) return { target: null, code: tidy || null };
  const { target, code } = readPasted(typed);
  return /shares?\//i.test(tidy) ? { target, code } : { target: null, code: code ?? tidy };
}
