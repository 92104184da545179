import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { parse, printParseErrorCode, visit, type ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import { configSchema } from './schema.ts';
import { addressProblem } from './service-address.ts';
import { defaults, type Config } from './settings.ts';
import { unknownKeys } from './unknown-keys.ts';

/** `config` has the defaults filled in, and `given` has only what the file sets. */
export type ParsedConfig = { config: Config; given: Partial<Config> } | { problems: string[] };

export const maxConfigBytes = 1_000_000;

function describe(issue: v.BaseIssue<unknown>): string {
  const path = issue.path?.map(({ key }) => String(key)).join('.');
  return path ? `"${path}" must be ${issue.message}.` : 'The file must hold one JSON object.';
}

function syntaxProblem(text: string, { error, offset }: ParseError): string {
  const before = text.slice(0, offset).split('\n');
  const what = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return `Not valid JSON at line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}: ${what}.`;
}

/** Reports keys that parsing would silently drop: the first of two equal keys, and `__proto__`. */
function droppedKeys(text: string): string[] {
  const seen = new Set<string>();
  const problems: string[] = [];
  visit(text, {
    onObjectProperty(key, _offset, _length, line, _column, parents) {
      const path = [...parents(), key].join('.');
      if (key === '__proto__') problems.push(`"${path}" is not a setting.`);
      if (seen.has(path))
        problems.push(`"${path}" is set twice; the second is on line ${line + 1}.`);
      seen.add(path);
    },
  });
  return problems;
}

export function checkConfig(value: unknown): ParsedConfig {
  const result = v.safeParse(configSchema, value, { abortPipeEarly: true });
  // `unknownKeys` reports a bad key, with advice, so Valibot's issues about keys are left out.
  const badValues = result.issues?.filter(({ path }) => path?.at(-1)?.origin !== 'key') ?? [];
  const problems = [...unknownKeys(value), ...badValues.map(describe)];
  if (!result.success || problems.length > 0) return { problems };
  const given = { ...result.output };
  delete given.$schema;
  const config = { ...defaults, ...given };
  const problem = addressProblem(config.baseUrl, config.apiPrefix);
  return problem ? { problems: [`"baseUrl" ${problem}`] } : { config, given };
}

/** `null` leaves a setting unset, at the top level or inside an object such as `brand`. */
function withoutNulls(value: unknown, depth = 2): unknown {
  if (depth === 0 || typeof value !== 'object' || value === null || Array.isArray(value))
    return value;
  const set = Object.entries(value).filter(([, child]) => child !== null);
  return Object.fromEntries(set.map(([key, child]) => [key, withoutNulls(child, depth - 1)]));
}

/** Reads config.json as people write it: comments, trailing commas, a byte-order mark, null for unset. */
export function parseConfig(bytes: Uint8Array): ParsedConfig {
  if (bytes.length > maxConfigBytes)
    return { problems: ['The file is larger than the limit of 1 MB.'] };
  const text = legacyHookDecode(bytes);
  if (text.includes('\ufffd'))
    return { problems: ['The file is in an unknown encoding. Save it as UTF-8.'] };
  const errors: ParseError[] = [];
  let value: unknown;
  let problems: string[];
  try {
    value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    problems = droppedKeys(text);
  } catch {
    return { problems: ['The file is nested too deeply to be a configuration.'] };
  }
  if (errors[0]) return { problems: [syntaxProblem(text, errors[0])] };
  if (problems.length > 0) return { problems };
  return checkConfig(value === undefined ? {} : withoutNulls(value));
}
