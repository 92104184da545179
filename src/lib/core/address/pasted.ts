// Reads what a reader pastes: a link, a bare id, a code, or a whole message such as "Link: https://… Code: k7Qp".
import { percentDecoded } from '../text/paths.ts';
import { recordFolders, isUsableId, type Target } from '../service/operations.ts';
import { isCodeOption, tidyCode } from './code.ts';
import { announcesCode, linkEnders, splitTrailingText } from './trailing-text.ts';
import { codesIn, noCodes, type PastedCodes, type LinkSpan } from './pasted-codes.ts';
import { unwrapped } from './wrapped.ts';

/** What was found in a pasted text. */
export interface PastedTarget extends PastedCodes {
  /** The share, finding or chain. It has no host: nothing that is pasted can change where requests go. */
  target: Target | null;
  /** The link's options, such as a filter. */
  options: Record<string, string>;
}

export interface PastedLink extends PastedTarget {
  target: Target;
  /** The link's host, used only to tell one link from another. */
  host: string;
}

export interface Pasted extends PastedTarget {
  /** If the text links to several shares and none is preferred, all of them. `target` is then the first. */
  choices: PastedLink[];
  /** How the share is named: by a link, by an id with a code after it, or by a lone word, which may be a code. */
  namedBy: 'link' | 'id' | 'word' | null;
}

/** Where this viewer is. */
export type ViewerAddress = Pick<URL, 'host' | 'pathname'>;

export const longestPaste = 20_000;

const nothing: Pasted = { target: null, options: {}, choices: [], namedBy: null, ...noCodes };

/**
 * A pattern for an id or a value, up to the end of the link or one of `enders`. Chinese has no spaces, so a word that
 * begins in ASCII ends where the ASCII does, and any other word ends at a Chinese label.
 */
function wordUpTo(enders: string): string {
  const ends = linkEnders + enders;
  const ascii = `(?:(?![${ends}])[!-~])+`;
  const other = `[^${ends}]+?(?=提取码|密码|$|[${ends}])`;
  return `(?:${ascii}|${other})`;
}
const id = wordUpTo('/?!');
/** An option's value may be a list, such as `critical,high`, but `,code:` is not an item of one. */
const option = `[?&][\\w.-]+=(?:${wordUpTo('?')}(?:,[\\w%~.-]+(?![\\w%~.:-]))*)?`;
/** A share's path on the viewer or the service. It captures the share's id, any folder and record id, and the query. */
const sharePath = new RegExp(
  `(?:^|[/#])(?:shares/public|shares?)/(${id})(?:/(${recordFolders.finding}|${recordFolders.chain})/(${id}))?/?((?:${option})*)`,
  'gi',
);
/** The host and path at the end of the text that comes before a share's path. */
const siteAtEnd = /(?:[\w.-]+(?::\d+)?(?:[/?#][\w./?&=%#~-]*)?|#)$/;
const anyLink = /https?:\/\/(?:(?![<>"|])[!-~])*/gi;
/** One word, alone or followed by a label and the rest of the text, as in `s1, code: k7Qp`. */
const wordThenLabel =
  /^([^\s/:,;]+?)[\s,;]*((?:(?<=[\s,;])(?:\w+ )?(?:code|pwd|pass\w+)|提取|访问|密[码碼]).*)?$/is;
/** A first word that is the start of a label, as in "The code is…", and not an id. */
const labelStart = /^(the|your|use|extract\w*|access|share|提取.*|访问.*)$/i;

/** Drops a sentence's last punctuation from an id or a query, unless a slash after it shows that it belongs. */
const withoutEndPunctuation = (text: string, isClosed = false): string =>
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
  return [...text.matchAll(sharePath)].flatMap(
    ({ 0: whole, 1: share = '', 2: folder, 3: record = '', 4: query = '', index }) => {
      const shareId = percentDecoded(withoutEndPunctuation(share, whole.includes(`${share}/`)));
      const vulId = percentDecoded(
        withoutEndPunctuation(record, whole.includes(`${folder}/${record}/`)),
      );
      if (!isUsableId(shareId)) return [];
      const kind = folder?.toLowerCase() === recordFolders.chain ? 'chain' : 'finding';
      const target: Target = isUsableId(vulId)
        ? { kind, shareId, vulId }
        : { kind: 'share', shareId };
      const options = [...withoutEndPunctuation(query).matchAll(/[?&]([^=]+)=([^?&]*)/g)].map(
        // A plus is more likely part of a code than a space in one.
        ([, name = '', value = '']): [string, string] => [
          name,
          percentDecoded(isCodeOption(name) ? value : value.replaceAll('+', ' ')),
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

/** Where every link in the text is, in order. With no `shareId`, any other link counts as the share's. */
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

/** Ranks a link: one to this viewer beats one with `#/share/`, which beats any other site's `/share/`. */
function priorityOf({ site }: ShareLink, viewer?: ViewerAddress): number {
  const folderOf = (address: string): string =>
    address.replace(/\/?(index\.html)?([?#].*)?$/, '').toLowerCase();
  if (viewer && folderOf(site) === folderOf(viewer.host + viewer.pathname)) return 2;
  return site.endsWith('#') ? 1 : 0;
}

function readLink(text: string, link: ShareLink, links: ShareLink[]): PastedLink {
  const { target, site, start } = link;
  // The code may be in the query before the hash, as in `/?code=k7Qp#/share/s1`.
  const beforeHash = /[?&](?:code|pwd)=([^\s&#]+)[^\s#]*#$/i.exec(text.slice(0, start))?.[1];
  const ofShare = links.flatMap((each) =>
    each.target.shareId === target.shareId ? each.options : [],
  );
  const inLink = ofShare
    .flatMap(([name, code]) => (code && isCodeOption(name) ? code : []))
    .concat(beforeHash ? percentDecoded(beforeHash) : []);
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

/**
 * Unwraps the text's links and undoes their escapes. A link that was copied from a browser's address bar may have a
 * label and a code escaped into its end, which are split off again.
 */
function plainText(given: string): string {
  const text = unwrapped(tidyCode(given)).replace(/%23(?=\/share\/)/g, '#');
  return tidyCode(
    text.replace(/\/share\/[!-~]+/g, (address) => {
      const [link, trailing] = splitTrailingText(address);
      if (!trailing) return link;
      if (!announcesCode(trailing)) return address;
      const isOption = /^[?&]/.test(trailing);
      return isOption ? link + trailing : `${link} ${trailing}`;
    }),
  );
}

/** The share and the code in a link, a bare id or a whole message. */
export function readPasted(given: string, viewer?: ViewerAddress): Pasted {
  if (given.length > longestPaste) return nothing;
  const text = plainText(given);
  const links = shareLinksIn(text);
  const best = Math.max(...links.map((link) => priorityOf(link, viewer)));
  const strongest = links.filter((link) => priorityOf(link, viewer) === best);
  const ids = strongest.map(({ target }) => target.shareId);
  const equals = strongest
    .filter(({ target }, at) => ids.indexOf(target.shareId) === at)
    .map((link) => readLink(text, link, links));
  if (equals[0]) return { ...equals[0], namedBy: 'link', choices: equals.length > 1 ? equals : [] };

  // With no link, a text of one word is an id. So is a first word that only the code follows.
  const [, first = '', rest = ''] = wordThenLabel.exec(text) ?? [];
  const isId = isUsableId(first) && !labelStart.test(first);
  const codes = isId ? codesIn(rest, []) : codesIn(text, spansOf(text, []));
  if (!isId || (rest && !codes.code)) return { ...nothing, ...codes };
  const target: Target = { kind: 'share', shareId: first };
  return { ...nothing, ...codes, target, namedBy: rest ? 'id' : 'word' };
}

/** Reads what was typed or pasted into the code field: a code, or a message that holds one. */
export function readCodeField(typed: string, viewer?: ViewerAddress): Pasted {
  const tidy = tidyCode(typed);
  // A code may itself look like "code=1", so only a link, a space or Chinese makes a message.
  const pasted = /\s|:\/\/|\p{sc=Han}/u.test(tidy) ? readPasted(typed, viewer) : nothing;
  if (pasted.namedBy === 'link') return pasted;
  if (pasted.code !== null) return { ...pasted, target: null, namedBy: null };
  // Here a label and one word can only be the code, whatever the word's form.
  const word = /^(?:[\w ]*code: +|\p{sc=Han}*码: *)(\S+)$/iu.exec(tidy)?.[1];
  if (word || pasted.candidates.length === 0) return { ...nothing, code: word ?? (tidy || null) };
  // A short text with no label may be a passphrase.
  const passphrase = /^[^:]{1,40}$/.test(tidy) ? [tidy] : [];
  return { ...nothing, best: pasted.best, candidates: [...pasted.candidates, ...passphrase] };
}
