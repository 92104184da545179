import { hashOf, homeHash, withOptions, type Options } from '$lib/core/address/address.ts';

export const version = 1;

/** A frame's or a tab's name says who opened it. It is a hint only: origins decide. */
export const portalPrefix = 'vulshare-portal:';

export interface Destination {
  share: string | null;
  finding: string | null;
  chain: string | null;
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
  'code-required': { share: string; wrong: boolean };
  navigate: Destination;
  error: Destination & { kind: string };
}

export type ViewerEvent = {
  [Type in keyof Details]: { type: Type } & Details[Type];
}[keyof Details];
export type FromViewer = { type: 'hello' } | { type: 'height'; height: number } | ViewerEvent;

export type ToViewer =
  | { type: 'connect'; sized: boolean }
  | ({ type: 'show' } & Destination)
  | { type: 'look'; theme: string | null; lang: string | null }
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
const place = { share: maybe, finding: maybe, chain: maybe };

const fromViewer: Shapes<FromViewer> = {
  hello: {},
  height: { height: count },
  ready: { share: text, total: count, counts, chains: count, partial: flag },
  'code-required': { share: text, wrong: flag },
  navigate: place,
  error: { ...place, kind: text },
};

const toViewer: Shapes<ToViewer> = {
  connect: { sized: flag },
  show: place,
  look: { theme: maybe, lang: maybe },
  code: { share: text, code: text, storable: () => true },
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
