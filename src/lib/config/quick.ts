import { refusals } from '../model/failure.ts';
import { fieldNames } from '../model/fields.ts';
import { defaults, type Config } from './settings.ts';

type Test = (value: unknown) => boolean;

const like =
  (pattern: RegExp): Test =>
  (value) =>
    typeof value === 'string' && value === value.trim() && pattern.test(value);
const among =
  (list: readonly unknown[]): Test =>
  (value) =>
    list.includes(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const objectOf =
  (test: (key: string, value: unknown) => boolean | undefined): Test =>
  (value) =>
    Object.getPrototypeOf(value) === Object.prototype &&
    Object.entries(Object(value)).every(
      ([key, child]) => !(key in {} || key === 'prototype') && test(key, child),
    );
const shape = (tests: Record<string, Test>): Test => objectOf((key, value) => tests[key]?.(value));

const name = like(/^\P{Cc}+$/u);
const ascii = like(/^[ -~]+$/);
const path = like(/^(\/[\w.~-]+)*$/);
const address: Test = (value) =>
  like(/^https?:\/\/[\w.:[\]-]+(\/\S*)?$/)(value) && Boolean(new URL(String(value)));
const origin: Test = (value) => address(value) && new URL(String(value)).origin === value;

const isClean = shape({
  $schema: name,
  baseUrl: (value) => path(value) || (address(value) && like(/^[^?#\\]*[^?#\\/]$/)(value)),
  apiPrefix: path,
  publishableKeyPath: path,
  codeField: ascii,
  fields: objectOf((key, value) => among(fieldNames)(key) && ascii(value)),
  errorCodes: objectOf((_, value) => among(refusals)(value)),
  embedOrigins: listOf(origin),
  frameAncestors: listOf(
    (value) =>
      like(/^('self'|'none'|\*)$/)(value) ||
      (name(value) && origin(String(value).replace('//*.', '//'))),
  ),
  ownerSignIn: among([true, false]),
  signInOrigin: origin,
  consoleUrl: address,
  contactUrl: (value) => like(/^mailto:\S+$/)(value) || address(value),
  brand: shape({
    name,
    logo: like(/^data:image\/|^(?![/\\]{2})[^:\s]+$/),
    accent: like(/^#([\da-f]{3}){1,2}$/i),
  }),
});

const unspaced = (text: string): string => text.replace(/\s/g, '');

/**
 * A config that needs no tidying, or null. The full reader is a round trip away, so a page tries
 * this first and leaves anything else, and every error message, to `parseConfig`.
 */
export function quickConfig(text: string): Config | null {
  try {
    const given = text.length < 300_000 && JSON.parse(text);
    // A key that is set twice is the one fault that parsing hides.
    if (!isClean(given) || unspaced(JSON.stringify(given)) !== unspaced(text)) return null;
    delete given.$schema;
    return { ...defaults, ...given };
  } catch {
    return null;
  }
}
