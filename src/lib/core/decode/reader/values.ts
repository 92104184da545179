// The `Read` functions for simple values. Each takes the node that it accepts, unless its comment says otherwise.
import { isObject } from '../../json/json.ts';
import type { Moment } from '../../model/moment.ts';
import { names, pick, type Read } from './field-reader.ts';
import type { TrackedJson } from './tracked-json.ts';

const textHolders = names('text markdown value en zh zhCN');

/** Reads a string that is not blank, or a number as a string, if it passes the test. */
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

/** Extends a reader to a text that is wrapped in an object, such as `{ "text": … }` or `{ "en": … }`. */
export function orTextObject(read: Read<string>): Read<string> {
  // This tests `value` and not `unpacked`, since a string that happens to be JSON is still the text.
  return (node) => (isObject(node.value) ? pick([node], textHolders, read) : read(node));
}

/** A short text on one line. */
export const label: Read<string> = orTextObject(
  textThat((given) => given.length <= 300 && !given.trim().includes('\n')),
);

/** A text of any length, or a list of lines. */
export function prose(node: TrackedJson): string | null {
  const { value } = node;
  if (!Array.isArray(value))
    return typeof value === 'string' ? text(node) : orTextObject(text)(node);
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

/** A whole number from 1, such as a line or a column. */
export function ordinal(node: TrackedJson): number | null {
  return typeof node.value !== 'object' && Number.isInteger(Number(node.value))
    ? numberWithin(1, 1e9)(node)
    : null;
}

/** Reads a flag that is true, without taking it: a flag that the viewer acts on is still worth showing. */
export function isOn({ value }: TrackedJson): true | null {
  return typeof value !== 'object' && /^(true|yes|y|1)$/i.test(String(value)) ? true : null;
}

const epochSeconds = /^\d{9,10}(\.\d+)?$/;
const epochMilliseconds = /^\d{13}$/;
const isoWithZone =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)$/i;
const mailDate = /^\w{3}, \d\d? \w{3} \d{4} \d\d:\d\d:\d\d (GMT|UTC|[+-]\d{4})$/;

/** A zone as `Date.parse` needs it: `+08` and `+0800` become `+08:00`, and `UTC` becomes `Z`. */
function offsetOf(zone: string): string {
  if (!/\d/.test(zone)) return 'Z';
  const minutes = zone.length > 3 ? zone.slice(-2) : '00';
  return `${zone.slice(0, 3)}:${minutes}`;
}

/** Epoch milliseconds, or NaN. A time with no zone gives NaN, since the service's zone is not known. */
function instantOf(given: string): number {
  if (epochSeconds.test(given)) return Number(given) * 1000;
  if (epochMilliseconds.test(given)) return Number(given);
  const [, day, time, zone] = isoWithZone.exec(given) ?? [];
  if (zone) return Date.parse(`${day}T${time}${offsetOf(zone)}`);
  return mailDate.test(given) ? Date.parse(given) : NaN;
}

/** A negative epoch time, the largest 32-bit one, or the end of the year 9999, in seconds or milliseconds. */
const extremeEpoch = /^(-\d+|2147483647|253402\d{6})(000|999)?$/;
/** The year at the start of a date such as `20250131`, or four digits on their own. */
const writtenYear = /^\d{4}(?=\d{4}(\d{4}|\d{6})?$)|(?<![\d.+])\d{4}(?!\d)/;

/** Back ends write "not set" as their calendar's first moment, and "never" as its last. */
function isPlaceholder(given: string, at: number): boolean {
  if (extremeEpoch.test(given)) return true;
  const written = writtenYear.exec(given)?.[0];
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
