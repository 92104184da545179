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

/** What each event of `<vulshare-viewer>` carries: ids, counts and kinds, never a finding's text. */
export interface Details {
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
  | { type: 'hello' }
  | { type: 'height'; height: number }
  | ({ type: 'place'; serial: number } & Place)
  | ViewerEvent;

export type ToViewer =
  | { type: 'connect'; sized: boolean }
  | ({ type: 'show' } & Show)
  | ({ type: 'look' } & Look)
  | { type: 'links'; template: string | null }
  // `storable` is for the viewer's own tabs. What a portal hands over is never stored.
  | { type: 'code'; share: string; code: string; storable?: boolean }
  | { type: 'lock' };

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
const counts: Check = (value) => isRecord(value) && Object.values(value).every(count);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const place = { share: maybe, finding: maybe, chain: maybe };

const fromViewer: Shapes<FromViewer> = {
  hello: {},
  height: { height: count },
  place: { ...place, severity: maybe, q: maybe, serial: count },
  ready: { share: text, total: count, counts, chains: count, partial: flag },
  'code-required': { share: text, wrong: flag, reason: text },
  navigate: place,
  error: { ...place, kind: text },
};

const toViewer: Shapes<ToViewer> = {
  connect: { sized: flag },
  show: { ...place, severity: optional(maybe), q: optional(maybe), serial: optional(count) },
  look: {
    theme: maybe,
    lang: maybe,
    accent: optional(maybe),
    background: optional(maybe),
    font: optional(maybe),
  },
  links: { template: maybe },
  code: { share: text, code: text, storable: optional(flag) },
  lock: {},
};

function fits(data: unknown, shapes: Record<string, Record<string, Check>>): boolean {
  if (!isRecord(data) || data.vulshare !== version) return false;
  const shape = Object.entries(shapes).find(([type]) => type === data.type)?.[1];
  return shape !== undefined && Object.entries(shape).every(([key, check]) => check(data[key]));
}

export const isFromViewer = (data: unknown): data is FromViewer => fits(data, fromViewer);
export const isToViewer = (data: unknown): data is ToViewer => fits(data, toViewer);

export function post(to: Window | null, origin: string, message: FromViewer | ToViewer): void {
  to?.postMessage({ vulshare: version, ...message }, origin);
}

export function hashFor({ share, finding, chain }: Destination, options: Options = {}): string {
  const kind = finding ? 'finding' : chain ? 'chain' : 'share';
  const vulId = finding || chain || '';
  return withOptions(share ? hashOf({ kind, shareId: share, vulId }) : homeHash, options);
}
