import { unescaped } from '../text/paths.ts';
import { folders, isUsableId, type Target } from '../service/operations.ts';
import { isCodeOption, tidyCode } from './code.ts';
import { announcesCode, splitGlued, stops } from './glued.ts';
import { codesIn, noCodes, type Codes, type LinkSpan } from './pasted-codes.ts';
import { unwrapped } from './wrapped.ts';

export interface Reading extends Codes {
  /** Never a host: nothing pasted can change where requests go. */
  target: Target | null;
  /** The link's options, such as a filter. */
  options: Record<string, string>;
}

export interface LinkReading extends Reading {
  target: Target;
  /** The link's host, only to tell it from another. */
  host: string;
}

export interface Pasted extends Reading {
  /** Where several shares have an equal claim, all of them. `target` is then the first. */
  choices: LinkReading[];
  /** What names the share. A text of one word may as well be a code as an id. */
  namedBy: 'link' | 'id' | 'word' | null;
}

/** Where this viewer is. */
export type Home = Pick<URL, 'host' | 'pathname'>;

export const longestPaste = 20_000;

const nothing: Pasted = { target: null, options: {}, choices: [], namedBy: null, ...noCodes };

/** Chinese has no spaces, so a piece that begins in ASCII ends where that does. */
const piece = (ends: string): string =>
  `(?:(?:(?![${stops}${ends}])[!-~])+|[^${stops}${ends}]+?(?=提取码|密码|$|[${stops}${ends}]))`;
const id = `(${piece('/?!')})`;
const address = new RegExp(
  `(?:^|[/#])(?:shares/public|shares?)/${id}(?:/(${folders.finding}|${folders.chain})/${id})?/?` +
    `((?:[?&][\\w.-]+=(?:${piece('?')}(?:,[\\w%~.-]+(?![\\w%~.:-]))*)?)*)`,
  'gi',
);
const siteAtEnd = /(?:[\w.-]+(?::\d+)?(?:[/?#][\w./?&=%#~-]*)?|#)$/;
const anyLink = /https?:\/\/(?:(?![<>"|])[!-~])*/gi;

/** The end of a sentence is not part of an id or an option, unless a slash closes it. */
const withoutStop = (text: string, isClosed = false): string =>
  isClosed ? text : text.replace(/[.!:*~]{1,4}$/, '');

interface ShareLink {
  target: Target;
  options: [string, string][];
  start: number;
  end: number;
  /** What comes before `/share/`, without the scheme. */
  site: string;
}

function shareLinksIn(text: string): ShareLink[] {
  return [...text.matchAll(address)].flatMap(
    ({ 0: whole, 1: share = '', 2: folder, 3: record = '', 4: query = '', index }) => {
      const shareId = unescaped(withoutStop(share, whole.includes(`${share}/`)));
      const vulId = unescaped(withoutStop(record, whole.includes(`${folder}/${record}/`)));
      if (!isUsableId(shareId)) return [];
      const kind = folder?.toLowerCase() === folders.chain ? 'chain' : 'finding';
      const target: Target = isUsableId(vulId)
        ? { kind, shareId, vulId }
        : { kind: 'share', shareId };
      const options = [...withoutStop(query).matchAll(/[?&]([^=]+)=([^?&]*)/g)].map(
        // A plus is more likely part of a code than a space in one.
        ([, name = '', value = '']): [string, string] => [
          name,
          unescaped(isCodeOption(name) ? value : value.replaceAll('+', ' ')),
        ],
      );
      return {
        target,
        options,
        start: index,
        end: index + whole.length,
        site: siteAtEnd.exec(text.slice(Math.max(0, index - 300), index))?.[0] ?? '',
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

/** A link to this viewer beats one in the viewer's form, which beats any other site's `/share/`. */
function claimOf({ site }: ShareLink, home?: Home): number {
  const folderOf = (address: string): string =>
    address.replace(/\/?(index\.html)?([?#].*)?$/, '').toLowerCase();
  if (home && folderOf(site) === folderOf(home.host + home.pathname)) return 2;
  return site.endsWith('#') ? 1 : 0;
}

function readLink(text: string, link: ShareLink, links: ShareLink[]): LinkReading {
  const { target, site, start } = link;
  const beforeHash = /[?&](?:code|pwd)=([^\s&#]+)[^\s#]*#$/i.exec(text.slice(0, start))?.[1];
  const ofShare = links.flatMap((each) =>
    each.target.shareId === target.shareId ? each.options : [],
  );
  const inLink = ofShare
    .flatMap(([name, code]) => (code && isCodeOption(name) ? code : []))
    .concat(beforeHash ? unescaped(beforeHash) : []);
  const codes = codesIn(text, spansOf(text, links, target.shareId), inLink);
  const options = link.options.filter(
    ([name, value]) => !isCodeOption(name) && value !== codes.code,
  );
  // Several people's progress links may be pasted at once.
  const marks = new Set(ofShare.flatMap(([name, value]) => (name === 'marks' ? value : [])));
  if (marks.size > 0) options.push(['marks', [...marks].join()]);
  const host = site.replace(/[/?#].*/, '');
  return { target, host, options: Object.fromEntries(options), ...codes };
}

/** The text with its links as they were sent. One that was copied from a browser may have a code escaped into it. */
function plainText(given: string): string {
  const text = unwrapped(tidyCode(given)).replace(/%23(?=\/share\/)/g, '#');
  return tidyCode(
    text.replace(/\/share\/[!-~]+/g, (address) => {
      const [link, glued] = splitGlued(address);
      if (!glued) return link;
      return announcesCode(glued) ? link + glued.replace(/^(?![?&])/, ' ') : address;
    }),
  );
}

/** The share and the code in a link, a bare id or a whole message. */
export function readPasted(given: string, home?: Home): Pasted {
  if (given.length > longestPaste) return nothing;
  const text = plainText(given);
  const links = shareLinksIn(text);
  const best = Math.max(...links.map((link) => claimOf(link, home)));
  const strongest = links.filter((link) => claimOf(link, home) === best);
  const ids = strongest.map(({ target }) => target.shareId);
  const equals = strongest
    .filter(({ target }, at) => ids.indexOf(target.shareId) === at)
    .map((link) => readLink(text, link, links));
  if (equals[0]) return { ...equals[0], namedBy: 'link', choices: equals.length > 1 ? equals : [] };

  // With no link, a text of one word is an id. So is a first word that only the code follows.
  const [, first = '', rest = ''] =
    /^([^\s/:,;]+?)[\s,;]*((?:(?<=[\s,;])(?:\w+ )?(?:code|pwd|pass\w+)|提取|访问|密[码碼]).*)?$/is.exec(
      text,
    ) ?? [];
  const isId =
    isUsableId(first) && !/^(the|your|use|extract\w*|access|share|提取.*|访问.*)$/i.test(first);
  const codes = isId ? codesIn(rest, []) : codesIn(text, spansOf(text, []));
  if (!isId || (rest && !codes.code)) return { ...nothing, ...codes };
  const target: Target = { kind: 'share', shareId: first };
  return { ...nothing, ...codes, target, namedBy: rest ? 'id' : 'word' };
}

/** What the code field was given: a code, or a message that holds one. */
export function readCodeField(typed: string, home?: Home): Pasted {
  const tidy = tidyCode(typed);
  // A code may itself look like "code=1", so only a link, a space or Chinese makes a message.
  const pasted = /\s|:\/\/|\p{sc=Han}/u.test(tidy) ? readPasted(typed, home) : nothing;
  if (pasted.namedBy === 'link') return pasted;
  if (pasted.code !== null) return { ...pasted, target: null, namedBy: null };
  // Here a label and one word can only be the code, whatever the word's form.
  const word = /^(?:[\w ]*code: +|\p{sc=Han}*码: *)(\S+)$/iu.exec(tidy)?.[1];
  if (word || pasted.candidates.length === 0) return { ...nothing, code: word ?? (tidy || null) };
  // A short text with no label may be a passphrase.
  const passphrase = /^[^:]{1,40}$/.test(tidy) ? [tidy] : [];
  return { ...nothing, best: pasted.best, candidates: [...pasted.candidates, ...passphrase] };
}
