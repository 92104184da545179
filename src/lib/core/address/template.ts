// Fills in URL templates for other sites, such as `consoleUrl`, which have placeholders such as `{share}`.
import { plainKey } from '../json/keys.ts';
import { escapeId } from '../service/operations.ts';
import { escapedForPasting } from './address.ts';

/** `{name}` or `${name}`. The braces may be escaped, as a browser does when it resolves a path. */
const placeholder = /(?:\$?\{|%7B)([\w -]+?)(?:\}|%7D)/gi;

/** `{share}`, `{shareId}` and `{share_id}` are one name. */
const plainName = (name: string): string => plainKey(name).replace(/id$/, '');

/** The placeholders that are none of these names, as they were written. */
export function unknownPlaceholders(template: string, names: string[]): string[] {
  return [...template.matchAll(placeholder)]
    .filter(([, name = '']) => !names.includes(plainName(name)))
    .map(([, name]) => `{${name}}`);
}

/** Fills in each value, escaped. An option of the query that would be left empty is dropped. */
export function fillTemplate(template: string, values: Record<string, string>): string {
  const given = new Map(Object.entries(values));
  const fill = (text: string): string =>
    text.replace(placeholder, (whole, name: string) => {
      const value = given.get(plainName(name));
      return value === undefined ? whole : escapedForPasting(escapeId(value));
    });
  const withoutEmpty = (_: string, query: string): string => {
    const filled = query
      .split('&')
      .filter((option) => option.endsWith('=') || !fill(option).endsWith('='));
    return filled.length > 0 ? `?${filled.join('&')}` : '';
  };
  return fill(template.replace(/\?([^#]*)/g, withoutEmpty));
}
