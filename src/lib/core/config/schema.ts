// The one validator of config.json. Its patterns and choices also make the JSON Schema.
import * as v from 'valibot';
import type { Language } from '../i18n/languages.ts';
import { refusals } from '../problems/failure.ts';
import { fieldNames } from './mapped-fields.ts';

function urlOf(text: string): URL | null {
  try {
    const url = new URL(text);
    return url.username || url.password ? null : url;
  } catch {
    return null;
  }
}

/** `http://host:` is a valid URL, which means port 80. It is what an unset `$PORT` leaves. */
export const hasEmptyPort = (address: string): boolean => /^\w+:\/\/[^/]*:(\/|$)/.test(address);

interface Extras {
  /** A further check that the pattern can't express. */
  test?: (value: string) => boolean;
  /** Normalises a valid value. */
  tidy?: (value: string) => string;
}

/** A schema for a string. `expected` completes the error message "… must be …". */
function text(
  expected: string,
  pattern: RegExp,
  { test = () => true, tidy = (value) => value }: Extras = {},
): v.GenericSchema<string> {
  return v.pipe(
    v.string(expected),
    v.trim(),
    v.regex(pattern, expected),
    v.check(test, expected),
    v.transform(tidy),
  );
}

const noLastSlash = (value: string): string => value.replace(/\/+$/, '');
const parsesIfWeb = (value: string): boolean =>
  !/^http/i.test(value) || urlOf(value.replace('//*.', '//')) !== null;

const origin = text(
  'an origin such as https://portal.example.com',
  /^https?:\/\/[\w.:[\]-]+\/?$/i,
  {
    test: (value) => parsesIfWeb(value) && !hasEmptyPort(value),
    tidy: (value) => urlOf(value)?.origin ?? value,
  },
);
const ancestor = text(
  "an origin such as https://portal.example.com or https://*.example.com, 'self' or 'none'",
  /^('self'|'none'|self|none|\*|[Hh][Tt]{2}[Pp][Ss]?:\/\/(\*\.)?[\w.:[\]-]+\/?)$/,
  { test: parsesIfWeb, tidy: (value) => noLastSlash(value).replace(/^(self|none)$/, "'$1'") },
);
const path = text('a path such as /assess/api/v1', /^[^\s?#:\\]*$/, {
  tidy: (value) => noLastSlash(`/${value.replace(/^\/+/, '')}`),
});
const name = text('some text on one line', /\S/, { test: (value) => !/\p{Cc}/u.test(value) });
// Invisible and full-width characters look right on the screen, but would match no key of the service's.
const key = text('a name with no invisible or full-width characters', /\S/, {
  test: (value) => !/\p{C}/u.test(value) && value === value.normalize('NFKC'),
});

const count = 'a whole number of findings, or 0';

/** A list of origins, or one string that has them separated by spaces or commas. */
const listOf = (item: v.GenericSchema<string>): v.GenericSchema<unknown, string[]> =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' ? value.trim().split(/[\s,]+/) : value)),
    v.array(item, 'a list of origins'),
  );

/** Refuses an array, which Valibot would accept as an object. */
const noList = <Output>(
  schema: v.GenericSchema<Record<string, unknown>, Output>,
): v.GenericSchema<unknown, Output> =>
  v.pipe(
    v.custom<Record<string, unknown>>((value) => !Array.isArray(value), 'an object'),
    schema,
  );

export const brandEntries = {
  name: v.optional(name),
  // An image from a third host would tell that host who reads a report.
  logo: v.optional(
    text('a path on this site, or a data: image', /^data:image\/|^(?![/\\]{2})([^:\s]| )+$/),
  ),
  accent: v.optional(text('a colour such as #0b5cad', /^#([\da-fA-F]{3}){1,2}$/)),
};

const sentence = text('some text', /\S/);

export const languageEntries = {
  en: v.optional(sentence),
  'zh-CN': v.optional(sentence),
} satisfies Record<Language, unknown>;

const translatable = v.union(
  [sentence, noList(v.object(languageEntries))],
  'some text, or an object with a text for each language',
);

export const configEntries = {
  $schema: v.optional(name),
  baseUrl: v.optional(
    text(
      'an http or https address with no query, or a path on this site',
      /^(https?:\/\/[^\s/?#@\\]+|\.|(?!\/\/))(\/[^\s?#\\]*)?$/i,
      { test: parsesIfWeb, tidy: noLastSlash },
    ),
  ),
  apiPrefix: v.optional(path),
  publishableKeyPath: v.optional(path),
  codeField: v.optional(key),
  fields: v.optional(noList(v.record(v.pipe(v.string(), v.values(fieldNames)), key, 'an object'))),
  errorCodes: v.optional(
    noList(
      v.record(v.string(), v.picklist(refusals, `one of ${refusals.join(', ')}`), 'an object'),
    ),
  ),
  autoLoad: v.optional(v.pipe(v.number(count), v.integer(count), v.minValue(0, count))),
  embedOrigins: v.optional(listOf(origin)),
  frameAncestors: v.optional(listOf(ancestor)),
  ownerSignIn: v.optional(v.boolean('true or false')),
  signInOrigin: v.optional(origin),
  consoleUrl: v.optional(text('an http or https address', /^https?:\/\//i, { test: parsesIfWeb })),
  contactUrl: v.optional(
    text('an http, https or mailto address', /^(mailto:\S+$|https?:\/\/)/i, { test: parsesIfWeb }),
  ),
  brand: v.optional(noList(v.object(brandEntries, 'an object'))),
  notice: v.optional(translatable),
  about: v.optional(translatable),
};

/** Unknown keys are found by `checkConfig`, since a strict object reports only the first. */
export const configSchema = noList(v.object(configEntries, 'an object'));
