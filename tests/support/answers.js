import { readFileSync } from 'node:fs';
import { defaults } from '../../src/lib/core/config/settings.ts';
import { AnswerReader } from '../../src/lib/core/service/answer-reader.ts';

/** The reader of one answer for the share `s1`, or its record `v1`. Other options are settings. */
export function readerOf(kind, status, body, { code = null, token = null, type, ...config } = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const headers = new Headers(type && { 'content-type': type });
  const target = { kind, shareId: 's1', vulId: 'v1' };
  return new AnswerReader(
    { status, text, headers },
    target,
    { ...defaults, ...config },
    { code, token },
  );
}

export const share = (...given) => readerOf('share', ...given).share();
export const finding = (...given) => readerOf('finding', ...given).finding('v1');

export const casesOf = (name) =>
  JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url), 'utf8')).cases;
