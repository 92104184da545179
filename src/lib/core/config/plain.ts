import * as v from 'valibot';
import { isObject, type Json } from '../model/json.ts';
import { configSchema } from './schema.ts';
import { defaults, type Config } from './settings.ts';

const unspaced = (text: string): string => text.replace(/\s/g, '');

const inKeyOrder = (value: unknown): string =>
  JSON.stringify(value, (_, child: Json) =>
    isObject(child)
      ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1)))
      : child,
  );

/**
 * The settings in a file of plain JSON that the schema takes exactly as it stands, or else null. The
 * tolerant parser is a round trip away, so a page leaves it the rest, and every error message.
 */
export function readPlainConfig(text: string): Config | null {
  try {
    const given: unknown = text.length < 300_000 && JSON.parse(text);
    const output = v.parse(configSchema, given);
    // A key that is set twice is the one fault that parsing hides.
    const isWhole = unspaced(JSON.stringify(given)) === unspaced(text);
    if (!isWhole || text.includes('\ufffd') || inKeyOrder(output) !== inKeyOrder(given))
      return null;
    delete output.$schema;
    return { ...defaults, ...output };
  } catch {
    return null;
  }
}
