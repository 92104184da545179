import { hashOf, homeHash, withOptions, type Options } from '$lib/core/address/address.ts';

const version = 1;

/** A frame's or a tab's name says who opened it. It is a hint only: origins decide. */
export const portalPrefix = 'vulshare-portal:';

export interface Destination {
  share: string | null;
  finding: string | null;
  chain: string | null;
}

export type Place = Destination & { severity: string | null; q: string | null };

/** A filter that is left out stays as it is. `serial` comes back in `place`. */
export type Show = Destination & Partial<Place> & { serial?: number };

export interface Look {
  theme: string | null;
  lang: string | null;
  accent?: string | null;
  background?: string | null;
  font?: string | null;
}

/** The part of a frame that the reader can see, in the frame's pixels. It may begin above the frame, and end below it. */
export interface View {
  top: number;
  bottom: number;
  /** The most that can be seen at once. Scrolling does not change it. */
  room: number;
}

/** What each event of `<vulshare-viewer>` carries: ids, counts and kinds, never a finding's text. */
interface Details {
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
  [Type in keyof Details]: { type: Type } & Details[Type];
}[keyof Details];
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
type Shapes<Message extends { type: string }> = {
  [Each in Message as Each['type']]: Record<Exclude<keyof Each, 'type'>, Check>;
};

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const text: Check = (value) => typeof value === 'string';
const maybe: Check = (value) => value === null || text(value);
const flag: Check = (value) => typeof value === 'boolean';
const count: Check = (value) => Number.isInteger(value) && Number(value) >= 0;
const pixels: Check = Number.isFinite;
const counts: Check = (value) => isRecord(value) && Object.values(value).every(count);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const place = { share: maybe, finding: maybe, chain: maybe };

const fromViewer: Shapes<FromViewer> = {
  hello: { writerId: optional(text) },
  height: { height: count, shift: optional(pixels) },
  closed: {},
  reveal: { top: pixels, bottom: pixels },
  checklist: { checklist: text },
  place: { ...place, severity: maybe, q: maybe, serial: count },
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
  show: { ...place, severity: optional(maybe), q: optional(maybe), serial: optional(count) },
  look: {
    theme: maybe,
    lang: maybe,
    accent: optional(maybe),
    background: optional(maybe),
    font: optional(maybe),
  },
  links: { template: maybe },
  code: { share: text, code: text },
  lock: {},
  gone: {},
};

function fits(data: unknown, shapes: Record<string, Record<string, Check>>): boolean {
  if (!isRecord(data) || data.vulshare !== version) return false;
  const shape = Object.entries(shapes).find(([type]) => type === data.type)?.[1];
  return shape !== undefined && Object.entries(shape).every(([key, check]) => check(data[key]));
}

export const isFromViewer = (data: unknown): data is FromViewer => fits(data, fromViewer);
export const isToViewer = (data: unknown): data is ToViewer => fits(data, toViewer);

export const versioned = (message: FromViewer | ToViewer): object => ({
  vulshare: version,
  ...message,
});

export function post(to: Window | null, origin: string, message: FromViewer | ToViewer): void {
  to?.postMessage(versioned(message), origin);
}

export function hashFor({ share, finding, chain }: Destination, options: Options = {}): string {
  const kind = finding ? 'finding' : chain ? 'chain' : 'share';
  const vulId = finding || chain || '';
  return withOptions(share ? hashOf({ kind, shareId: share, vulId }) : homeHash, options);
}
