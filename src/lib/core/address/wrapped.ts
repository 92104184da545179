// Mail gateways and redirectors put a link inside one of their own. It is found by its form, whoever wrapped it.
import { unescaped } from '../text/paths.ts';

/** A link, with or without its scheme, up to a bracket or a label such as `,code:`. */
const anyLink =
  /(?:https?(?::\/\/|%3A)|(?<![\w.-])[\w.-]+\.[a-z]+\/)(?:(?![<>"|()[\]]|[,;]\w+:)[!-~])+/gi;
/** It leads to a share by itself, and not by a link inside it. */
const isShareLink = (link: string): boolean =>
  /^https?:\/\/(?:(?!https?:)[^?#])*(?:(?:\?[^#:]*)?#)?\/shares?\//i.test(link);

/** A forwarded mail is wrapped again by each gateway that it passes. */
const maxLayers = 6;
const base64Digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function bytesOf(base64: string): number[] {
  try {
    const bytes = atob(unescaped(base64).replaceAll('-', '+').replaceAll('_', '/'));
    return [...bytes].map((byte) => byte.charCodeAt(0));
  } catch {
    return [];
  }
}

const textOf = (bytes: number[]): string => new TextDecoder().decode(new Uint8Array(bytes));

/** Proofpoint lists some characters after the link, and leaves `*` for one of them or `**A` for a run of bytes. */
function withStarsFilled(link: string, listed: string): string {
  const bytes = bytesOf(listed);
  return link.replace(/(?:\*\*[\w-]|\*)+/g, (stars) => {
    const lengths = [...stars.matchAll(/\*\*([\w-])|\*/g)].map(([, digit]) =>
      digit ? base64Digits.indexOf(digit) + 2 : 1,
    );
    // Where the list was cut off, a star is most likely the link's hash.
    return textOf(lengths.flatMap((length) => bytes.splice(0, length))) || '#';
  });
}

/** The ways in which a link is written inside another: what each looks like, and how it is read. */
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
    ([, link = '']) => unescaped(link.replaceAll('-', '%').replaceAll('_', '/')),
  ],
  // Escaped, as an option: Safe Links, Google, Barracuda, QQ Mail and most others.
  [/[?&=](https?(?::|%(?:25)*3A)[^&#]+)(?:&|$)/i, ([, link = '']) => unescaped(link)],
  // Escaped, as a step of the path: Cisco, Amazon SES.
  [/\/(https?(?::|%(?:25)*3A)%[^/?&]+)/i, ([, link = '']) => unescaped(link)],
  // In base64, where "http" begins with these letters: Sophos.
  [/aHR0c(?:[\w+-]|%2[BF])+/, ([link = '']) => textOf(bytesOf(link))],
  // Escaped once too often, whole or from its hash on.
  [/^https?%.*|^.*(?:#|%(?:25)*23)%.*/i, ([link = '']) => unescaped(link)],
];

function shareLinkIn(link: string, layers = maxLayers): string | undefined {
  if (isShareLink(link)) return link;
  for (const [form, read] of layers > 0 ? encodings : []) {
    const found = form.exec(link);
    const inner = found && shareLinkIn(read(found), layers - 1);
    if (inner) return inner;
  }
  return undefined;
}

/** The text with each wrapped link to a share in place of its wrapping. */
export function unwrapped(text: string): string {
  return text.replaceAll('&amp;', '&').replace(anyLink, (link) => shareLinkIn(link) ?? link);
}
