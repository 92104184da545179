// The messages between a portal and the viewer's frame, and between a frame and its tabs, with checks of their shape.
// embed.js bundles this file too. The format is public: see docs/embedding.md.
import { hashOf, homeHash, withOptions, type Options } from '$lib/core/address/address.ts';

const version = 1;

/** A portal names its iframe this, plus its origin. The name is only a hint: trust rests on a message's origin. */
export const portalPrefix = 'vulshare-portal:';

export interface Destination {
  share: string | null;
  finding: string | null;
  chain: string | null;
}

export type Place = Destination & { severity: string | null; q: string | null };

/** A request to show a page. A filter that is left out stays as it is. The frame echoes `serial` in `place`. */
export type Show = Destination & Partial<Place> & { serial?: number };

export interface Look {
  theme: string | null;
  lang: string | null;
  accent?: string | null;
  background?: string | null;
  font?: string | null;
}

/** The part of a frame that the reader can see, in the frame's pixels. It may extend beyond the frame at either end. */
export interface View {
  top: number;
  bottom: number;
  /** The most that can be seen at once. Scrolling does not change it. */
  room: number;
}

/** What each event of `<vulshare-viewer>` carries: ids, counts and kinds, never a finding's text. */
interface EventDetails {
  ready: {
    share: string;
    total: number;
    counts: Record<string, number>;
    chains: number;
    partial: boolean;
  };
  'code-required': { share: string; wrong: boolean; reason: 'first' | 'wrong' | 'locked' };
  navigate: Destination;
  error: Destination & { kind: string };
}

export type ViewerEvent = {
  [Type in keyof EventDetails]: { type: Type } & EventDetails[Type];
}[keyof EventDetails];
export type FromViewer =
  | { type: 'hello'; writerId?: string }
  | { type: 'height'; height: number; shift?: number }
  // The share that was `ready` is locked or left.
  | { type: 'closed' }
  | { type: 'reveal'; top: number; bottom: number }
  | { type: 'checklist'; checklist: string }
  | ({ type: 'place'; serial: number } & Place)
  | ViewerEvent;

export type ToViewer =
  | { type: 'connect'; sized: boolean; keepsChecklists?: boolean; writerId?: string }
  | ({ type: 'view' } & View)
  | { type: 'checklist'; checklist: string; keptBy: 'portal' | 'browser' | null; writerId?: string }
  | ({ type: 'show' } & Show)
  | ({ type: 'look' } & Look)
  | { type: 'links'; template: string | null }
  | { type: 'code'; share: string; code: string }
  | { type: 'lock' }
  // From a frame to the tabs that it has opened.
  | { type: 'gone' };

type Check = (value: unknown) => boolean;
/** For each type of message, a check for each of its fields. */
type Shapes<Message extends { type: string }> = {
  [Each in Message as Each['type']]: Record<Exclude<keyof Each, 'type'>, Check>;
};

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const text: Check = (value) => typeof value === 'string';
const textOrNull: Check = (value) => value === null || text(value);
const flag: Check = (value) => typeof value === 'boolean';
const count: Check = (value) => Number.isInteger(value) && Number(value) >= 0;
const pixels: Check = Number.isFinite;
const counts: Check = (value) => isRecord(value) && Object.values(value).every(count);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const place = { share: textOrNull, finding: textOrNull, chain: textOrNull };

const fromViewer: Shapes<FromViewer> = {
  hello: { writerId: optional(text) },
  height: { height: count, shift: optional(pixels) },
  closed: {},
  reveal: { top: pixels, bottom: pixels },
  checklist: { checklist: text },
  place: { ...place, severity: textOrNull, q: textOrNull, serial: count },
  ready: { share: text, total: count, counts, chains: count, partial: flag },
  'code-required': { share: text, wrong: flag, reason: text },
  navigate: place,
  error: { ...place, kind: text },
};

const toViewer: Shapes<ToViewer> = {
  connect: { sized: flag, keepsChecklists: optional(flag), writerId: optional(text) },
  view: { top: pixels, bottom: pixels, room: pixels },
  checklist: {
    checklist: text,
    keptBy: (by) => by === 'portal' || by === 'browser' || by === null,
    writerId: optional(text),
  },
  show: {
    ...place,
    severity: optional(textOrNull),
    q: optional(textOrNull),
    serial: optional(count),
  },
  look: {
    theme: textOrNull,
    lang: textOrNull,
    accent: optional(textOrNull),
    background: optional(textOrNull),
    font: optional(textOrNull),
  },
  links: { template: textOrNull },
  code: { share: text, code: text },
  lock: {},
  gone: {},
};

/** Unknown fields are ignored, and an unknown type does not match, so that either side may be newer. */
function matchesShape(data: unknown, shapes: Record<string, Record<string, Check>>): boolean {
  if (!isRecord(data) || data.vulshare !== version) return false;
  const shape = Object.entries(shapes).find(([type]) => type === data.type)?.[1];
  return shape !== undefined && Object.entries(shape).every(([key, check]) => check(data[key]));
}

export const isFromViewer = (data: unknown): data is FromViewer => matchesShape(data, fromViewer);
export const isToViewer = (data: unknown): data is ToViewer => matchesShape(data, toViewer);

export const versioned = (message: FromViewer | ToViewer): object => ({
  vulshare: version,
  ...message,
});

export function post(to: Window | null, origin: string, message: FromViewer | ToViewer): void {
  to?.postMessage(versioned(message), origin);
}

/** The viewer's hash for a page. Given both a finding and a chain, the finding wins. */
export function hashFor({ share, finding, chain }: Destination, options: Options = {}): string {
  const vulId = finding || chain || '';
  const recordKind = finding ? 'finding' : 'chain';
  const kind = vulId ? recordKind : 'share';
  return withOptions(share ? hashOf({ kind, shareId: share, vulId }) : homeHash, options);
}
