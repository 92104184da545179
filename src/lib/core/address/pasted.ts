import { unescaped } from '../model/paths.ts';
import { folders, isUsableId, type Target } from '../service/operations.ts';
import { tidyCode } from './code.ts';
import { codesIn, type Codes, type LinkSpan } from './pasted-codes.ts';

export interface Pasted extends Codes {
  /** Never a host: nothing pasted can change where requests go. */
  target: Target | null;
  /** The link's options, such as a filter. */
  options: Record<string, string>;
}

export const longestPaste = 20_000;

const nothing: Pasted = { target: null, options: {}, code: null, candidates: [] };

const stops = String.raw`\s#&<>"'“”‘’「」【】《》()[\],;。、|\x60`;
/** Chinese has no spaces, so a piece that begins in ASCII ends where that does. */
const piece = (ends: string): string =>
  `(?:(?:(?![${stops}${ends}])[!-~])+|[^${stops}${ends}]+?(?=提取码|密码|$|[${stops}${ends}]))`;
const id = `(${piece('/?!')})`;
const address = new RegExp(
  `(?:^|[/#])(?:shares/public|shares?)/${id}(?:/(${folders.finding}|${folders.chain})/${id})?/?` +
    `((?:[?&][\\w.-]+=(?:${piece('?')}(?:,[\\w%~.-]+(?![\\w%~.:-]))*)?)*)`,
  'gi',
);
const anyLink = /https?:\/\/(?:(?![<>"|])[!-~])*/gi;
const codeOption = /^(code|pwd|password|passcode|(extract\w*|access|share)_?code)$/i;

/** The end of a sentence is not part of an id or an option. */
const withoutStop = (text: string): string => text.replace(/[.!:*~]{1,4}$/, '');

interface ShareLink {
  target: Target;
  options: [string, string][];
  start: number;
  end: number;
  isInHash: boolean;
}

function shareLinksIn(text: string): ShareLink[] {
  return [...text.matchAll(address)].flatMap(
    ({ 0: whole, 1: share = '', 2: folder, 3: record = '', 4: query = '', index }) => {
      const shareId = unescaped(folder ? share : withoutStop(share));
      const vulId = unescaped(withoutStop(record));
      if (!isUsableId(shareId)) return [];
      const kind = folder?.toLowerCase() === folders.chain ? 'chain' : 'finding';
      const target: Target = isUsableId(vulId)
        ? { kind, shareId, vulId }
        : { kind: 'share', shareId };
      const options = [...withoutStop(query).matchAll(/[?&]([^=]+)=([^?&]*)/g)].map(
        // A plus is more likely part of a code than a space in one.
        ([, name = '', value = '']): [string, string] => [
          name,
          unescaped(codeOption.test(name) ? value : value.replaceAll('+', ' ')),
        ],
      );
      return {
        target,
        options,
        start: index,
        end: index + whole.length,
        isInHash: text[index - 1] === '#',
      };
    },
  );
}

/** The share's own links, and every other. */
function spansOf(text: string, links: ShareLink[], shareId?: string): LinkSpan[] {
  const others = [...text.matchAll(anyLink)].map(({ 0: url, index }) => ({
    start: index,
    end: index + url.length,
  }));
  const own = links.map(({ start, end, target }) => ({
    start: others.find((url) => url.start <= start && start < url.end)?.start ?? start,
    end,
    isShare: target.shareId === shareId,
  }));
  const rest = others.filter((url) => !own.some(({ start }) => start === url.start));
  return [...own, ...rest.map((url) => ({ ...url, isShare: !shareId }))].sort(
    (a, b) => a.start - b.start,
  );
}

/** The share and the code in a link, a bare id or a whole message. */
export function readPasted(given: string): Pasted {
  if (given.length > longestPaste) return nothing;
  // A mail filter wraps a link inside its own, escaped.
  const text = tidyCode(given)
    .replaceAll('&amp;', '&')
    .replace(
      /https?:\/\/[^\s<>]{1,300}?[?&]\w+=(https?%3A[^\s&<>]+)(&[\w.%=&-]*)?/gi,
      (_, link: string) => unescaped(link),
    );
  const links = shareLinksIn(text);
  // The site may itself live under a folder named share, so the hash is read first.
  const link = links.find(({ isInHash }) => isInHash) ?? links[0];
  const shareId = link?.target.shareId;
  if (link) {
    const beforeHash = /[?&](?:code|pwd)=([^\s&#]+)[^\s#]*#$/i.exec(text.slice(0, link.start))?.[1];
    const inLink = links
      .flatMap(({ target, options }) => (target.shareId === shareId ? options : []))
      .flatMap(([name, code]) => (code && codeOption.test(name) ? code : []))
      .concat(beforeHash ? unescaped(beforeHash) : []);
    const codes = codesIn(text, spansOf(text, links, shareId), inLink);
    const options = link.options.filter(
      ([name, value]) => !codeOption.test(name) && value !== codes.code,
    );
    return { target: link.target, options: Object.fromEntries(options), ...codes };
  }
  // With no link, a text of one word is an id. So is a first word that only the code follows.
  const [, first = '', rest = ''] =
    /^([^\s/:,;]+?)[\s,;]*((?:(?<=[\s,;])(?:\w+ )?(?:code|pwd|pass\w+)|提取|访问|密[码碼]).*)?$/is.exec(
      text,
    ) ?? [];
  const isId =
    isUsableId(first) && !/^(the|your|use|extract\w*|access|share|提取.*|访问.*)$/i.test(first);
  const codes = isId ? codesIn(rest, []) : codesIn(text, spansOf(text, []));
  return {
    ...nothing,
    target: isId && (!rest || codes.code) ? { kind: 'share', shareId: first } : null,
    ...codes,
  };
}

/** What the code field was given: a code, or a message that holds one. */
export function readCodeField(typed: string): Pasted {
  const tidy = tidyCode(typed);
  // A code may itself look like "code=1", so only a link, a space or Chinese makes a message.
  const pasted = /\s|:\/\/|\p{sc=Han}/u.test(tidy) ? readPasted(typed) : nothing;
  if (/shares?\//i.test(tidy) && pasted.target) return pasted;
  if (pasted.code !== null) return { ...pasted, target: null };
  // Here a label and one word can only be the code, whatever the word's form.
  const word = /^(?:[\w ]*code: +|\p{sc=Han}*码: *)(\S+)$/iu.exec(tidy)?.[1];
  if (pasted.candidates.length === 0) return { ...nothing, code: word ?? (tidy || null) };
  // A short text with no label may be a passphrase.
  return {
    ...nothing,
    candidates: [...pasted.candidates, ...(/^[^:]{1,40}$/.test(tidy) ? [tidy] : [])],
  };
}
