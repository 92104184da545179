// Mail gateways and redirectors wrap a link inside a link of their own. This finds the inner link by its encoding,
// whoever wrapped it. Nothing is fetched, so a short link, or a wrapper that holds only a ticket, can't be read.
import { percentDecoded } from '../text/paths.ts';

/** A link, with or without its scheme, up to a bracket or a label such as `,code:`. */
const anyLink =
  /(?:https?(?::\/\/|%3A)|(?<![\w.-])[\w.-]+\.[a-z]+\/)(?:(?![<>"|()[\]]|[,;]\w+:)[!-~])+/gi;
/** Whether the link itself leads to a share, as opposed to wrapping one that does. */
const isShareLink = (link: string): boolean =>
  /^https?:\/\/(?:(?!https?:)[^?#])*(?:(?:\?[^#:]*)?#)?\/shares?\//i.test(link);

/** A forwarded mail is wrapped again by each gateway that it passes. */
const maxLayers = 6;
const base64Digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function bytesOf(base64: string): number[] {
  try {
    const bytes = atob(percentDecoded(base64).replaceAll('-', '+').replaceAll('_', '/'));
    return [...bytes].map((byte) => byte.charCodeAt(0));
  } catch {
    return [];
  }
}

const textOf = (bytes: number[]): string => new TextDecoder().decode(new Uint8Array(bytes));

/**
 * Proofpoint replaces some of a link's characters with stars, and lists them after the link in base64. `*` stands for
 * one byte, `**A` for two, `**B` for three, and so on.
 */
function withStarsFilled(link: string, listed: string): string {
  const bytes = bytesOf(listed);
  return link.replace(/(?:\*\*[\w-]|\*)+/g, (stars) => {
    const lengths = [...stars.matchAll(/\*\*([\w-])|\*/g)].map(([, digit]) =>
      digit ? base64Digits.indexOf(digit) + 2 : 1,
    );
    // If the list was cut off, a star most likely stands for the link's `#`.
    return textOf(lengths.flatMap((length) => bytes.splice(0, length))) || '#';
  });
}

/** The ways in which a link is written inside another: a pattern for each, and how to decode its match. */
const encodings: [RegExp, (found: string[]) => string][] = [
  // Between underscores: Proofpoint v3, Check Point.
  [
    /^(?:https?:)?(?:(?!https?)[^?])*\/(_{2,3})(https?:.+)\1(?:;([\w-]*)|\.|$)/i,
    ([, , link = '', listed]) =>
      (listed === undefined ? link : withStarsFilled(link, listed)).replace(/:\/+/, '://'),
  ],
  // With `-` for `%` and `_` for `/`: Proofpoint v2.
  [
    /=(https?-3A__[^&]+)/i,
    ([, link = '']) => percentDecoded(link.replaceAll('-', '%').replaceAll('_', '/')),
  ],
  // Escaped, as an option: Safe Links, Google, Barracuda, QQ Mail and most others.
  [/[?&=](https?(?::|%(?:25)*3A)[^&#]+)(?:&|$)/i, ([, link = '']) => percentDecoded(link)],
  // Escaped, as a step of the path: Cisco, Amazon SES.
  [/\/(https?(?::|%(?:25)*3A)%[^/?&]+)/i, ([, link = '']) => percentDecoded(link)],
  // In base64, where "http" begins with these letters: Sophos.
  [/aHR0c(?:[\w+-]|%2[BF])+/, ([link = '']) => textOf(bytesOf(link))],
  // Escaped once too often, whole or from its hash on.
  [/^https?%.*|^.*(?:#|%(?:25)*23)%.*/i, ([link = '']) => percentDecoded(link)],
];

function shareLinkIn(link: string, layers = maxLayers): string | undefined {
  if (isShareLink(link)) return link;
  if (layers === 0) return undefined;
  for (const [pattern, decode] of encodings) {
    const found = pattern.exec(link);
    const inner = found && shareLinkIn(decode(found), layers - 1);
    if (inner) return inner;
  }
  return undefined;
}

/** Replaces each wrapped link to a share with the link inside it. */
export function unwrapped(text: string): string {
  return text.replaceAll('&amp;', '&').replace(anyLink, (link) => shareLinkIn(link) ?? link);
}
