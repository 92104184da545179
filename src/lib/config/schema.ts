import * as v from 'valibot';
import { refusals } from '../model/failure.ts';

function urlOf(text: string): URL | null {
  try {
    const url = new URL(text);
    // With no slashes, a browser would read it as a path on this site.
    return /^https?:\/\//i.test(text) && !url.username && !url.password ? url : null;
  } catch {
    return null;
  }
}

/** Each message completes "must be …". */
function text(
  expected: string,
  test: (value: string) => boolean,
  tidy = (value: string): string => value,
): v.GenericSchema<string> {
  return v.pipe(v.string(expected), v.trim(), v.check(test, expected), v.transform(tidy));
}

const noLastSlash = (value: string): string => value.replace(/\/+$/, '');
const isOrigin = (value: string): boolean =>
  /^https?:\/\/[\w.:[\]-]+\/?$/i.test(value) && urlOf(value) !== null;
const originOf = (value: string): string => urlOf(value)?.origin ?? value;

const origin = text('an origin such as https://portal.example.com', isOrigin, originOf);
const ancestor = text(
  "an origin such as https://portal.example.com or https://*.example.com, 'self' or 'none'",
  (value) => /^(('?)(self|none)\2|\*)$/.test(value) || isOrigin(value.replace('//*.', '//')),
  (value) => noLastSlash(value).replace(/^(self|none)$/, "'$1'"),
);
const path = text(
  'a path such as /assess/api/v1',
  (value) => /^[^\s?#:\\]*$/.test(value),
  (value) => noLastSlash(`/${value.replace(/^\/+/, '')}`),
);
const name = text('some text on one line', (value) => /^\P{Cc}+$/u.test(value));
// These look right on the screen, and would match nothing of the service's.
const key = text(
  'a name with no invisible or full-width characters',
  (value) => /^\P{C}+$/u.test(value) && value === value.normalize('NFKC'),
);
const listOf = (item: v.GenericSchema<string>): v.GenericSchema<unknown, string[]> =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' ? value.trim().split(/[\s,]+/) : value)),
    v.array(item, 'a list of origins'),
  );
const notList = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value), 'an object'),
);

export const brandEntries = {
  name: v.optional(name),
  // An image from a third host would tell that host who reads a report.
  logo: v.optional(
    text('a path on this site, or a data: image', (value) =>
      /^data:image\/|^(?![/\\]{2})[^:\s]+$/.test(value),
    ),
  ),
  accent: v.optional(
    text('a colour such as #0b5cad', (value) => /^#([\da-f]{3}){1,2}$/i.test(value)),
  ),
};

export const configEntries = {
  $schema: v.optional(name),
  baseUrl: v.optional(
    text(
      'an http or https address with no query, or a path on this site',
      (value) => !/[\s?#\\]/.test(value) && (/^(\/(?!\/)|$)/.test(value) || urlOf(value) !== null),
      noLastSlash,
    ),
  ),
  apiPrefix: v.optional(path),
  publishableKeyPath: v.optional(path),
  codeField: v.optional(key),
  fields: v.optional(v.pipe(notList, v.record(v.string(), key, 'an object'))),
  errorCodes: v.optional(
    v.pipe(
      notList,
      v.record(v.string(), v.picklist(refusals, `one of ${refusals.join(', ')}`), 'an object'),
    ),
  ),
  embedOrigins: v.optional(listOf(origin)),
  frameAncestors: v.optional(listOf(ancestor)),
  ownerSignIn: v.optional(v.boolean('true or false')),
  signInOrigin: v.optional(origin),
  consoleUrl: v.optional(text('an http or https address', (value) => urlOf(value) !== null)),
  contactUrl: v.optional(
    text(
      'an http, https or mailto address',
      (value) => /^mailto:\S+$/i.test(value) || urlOf(value) !== null,
    ),
  ),
  brand: v.optional(v.pipe(notList, v.object(brandEntries, 'an object'))),
};

/** Unknown keys are found by `checkConfig`, since a strict object reports only the first. */
export const configSchema = v.pipe(notList, v.object(configEntries, 'an object'));
