import { isObject } from '../../json/json.ts';
import type { Moment } from '../../model/moment.ts';
import { names, pick, type Read } from './field-reader.ts';
import type { TrackedJson } from './tracked-json.ts';

const textHolders = names('text markdown value en zh zhCN');

/** A string or a number as it stands, if it passes the test. */
export function textThat(test: (text: string) => boolean): Read<string> {
  return (node) => {
    const { value } = node;
    if (typeof value !== 'string' && typeof value !== 'number') return null;
    const given = String(value);
    return /\S/.test(given) && test(given) ? node.take(given) : null;
  };
}

export const text: Read<string> = textThat(() => true);

export const matching = (pattern: RegExp): Read<string> => textThat((given) => pattern.test(given));

/** Also reads the text of `{ "text": … }` and its like. */
export function held(read: Read<string>): Read<string> {
  // A text that happens to be JSON is still the text.
  return (node) => (isObject(node.value) ? pick([node], textHolders, read) : read(node));
}

/** Short and on one line. */
export const label: Read<string> = held(
  textThat((given) => given.length <= 300 && !given.trim().includes('\n')),
);

/** A text of any length, or a list of lines. */
export function prose(node: TrackedJson): string | null {
  const { value } = node;
  if (!Array.isArray(value)) return typeof value === 'string' ? text(node) : held(text)(node);
  const isLines = value.every((line) => typeof line === 'string') && /\S/.test(value.join(''));
  return isLines ? node.take(value.join('\n')) : null;
}

/** Prose, but not a lone word such as `WONTFIX` or `High`, which is a status or a rating. */
export function sentences(node: TrackedJson): string | null {
  return typeof node.value === 'string' && /^[a-z_-]+$/i.test(node.value) ? null : prose(node);
}

export function numberWithin(least: number, most: number): Read<number> {
  return (node) => {
    const { value } = node;
    const number = typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value;
    return typeof number === 'number' && number >= least && number <= most
      ? node.take(number)
      : null;
  };
}

export const count: Read<number> = numberWithin(0, Number.MAX_SAFE_INTEGER);

export function ordinal(node: TrackedJson): number | null {
  return typeof node.value !== 'object' && Number.isInteger(Number(node.value))
    ? numberWithin(1, 1e9)(node)
    : null;
}

/** Looks without taking: a flag that steers the viewer is still worth showing. */
export function isOn({ value }: TrackedJson): true | null {
  return typeof value !== 'object' && /^(true|yes|y|1)$/i.test(String(value)) ? true : null;
}

const zoned =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)$/i;
const mailDate = /^\w{3}, \d\d? \w{3} \d{4} \d\d:\d\d:\d\d (GMT|UTC|[+-]\d{4})$/;

function instantOf(given: string): number {
  if (/^\d{9,10}(\.\d+)?$/.test(given)) return Number(given) * 1000;
  if (/^\d{13}$/.test(given)) return Number(given);
  const [, day, time, zone] = zoned.exec(given) ?? [];
  if (!zone) return mailDate.test(given) ? Date.parse(given) : NaN;
  const offset = /\d/.test(zone)
    ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}`
    : 'Z';
  return Date.parse(`${day}T${time}${offset}`);
}

/** Back ends write "not set" as their calendar's first moment, and "never" as its last. */
function isPlaceholder(given: string, at: number): boolean {
  if (/^(-\d+|2147483647|253402\d{6})(000|999)?$/.test(given)) return true;
  const written = /^\d{4}(?=\d{4}(\d{4}|\d{6})?$)|(?<![\d.+])\d{4}(?!\d)/.exec(given)?.[0];
  const year = Number.isNaN(at) ? Number(written) : new Date(at).getUTCFullYear();
  return year <= 1970 || year >= 9999;
}

export function moment(node: TrackedJson): Moment | null {
  const given = matching(/\d{4}/)(node.peek());
  if (given === null) return null;
  const at = instantOf(given.trim());
  if (isPlaceholder(given.trim(), at)) return null;
  return node.take({ given, at: Number.isNaN(at) ? null : at });
}

/** The items of a list that `read` accepts, or null when there are none. */
export function listOf<T>(read: Read<T>): Read<T[]> {
  return (node) => {
    const items = node.items().flatMap((item) => {
      const value = read(item);
      return value === null ? [] : [value];
    });
    return items.length > 0 ? items : null;
  };
}
