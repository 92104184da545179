// Writes a recorded request as a curl command for a POSIX shell. Every text from the finding is quoted, so that none of
// it can run. cmd and PowerShell quote differently, and are not covered.
import { isObject } from '../json/json.ts';
import { unpackJson } from '../json/parse.ts';

export interface RecordedRequest {
  method: string | null;
  /** An absolute URL on the reader's own host. */
  url: string;
  /** A JSON object, or a line for each header. */
  headers: string | null;
  body: string | null;
}

export interface Command {
  text: string;
  /** The names of the headers that HTTP can't carry as they are, and that were escaped or left out. */
  altered: string[];
  /** The headers are in a form that is not known, so the command has none. */
  lacksHeaders: boolean;
}

/**
 * Control and invisible characters. A terminal may act on them when pasted, even in quotes, and the page can't show
 * them.
 */
const unsafe = String.raw`\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}`;
const unsafeCharacters = new RegExp(`[${unsafe}]`, 'gu');
/** Whether a text is an HTTP token, as a method and a header's name must be. */
const isToken = (text: string): boolean => /^[\w!#$%&'*+.^`|~-]+$/.test(text);

/** Single-quotes a text. Its quotes and backslashes are escaped outside the quotes, since fish reads escapes inside. */
const quoted = (text: string): string => `'${text.replace(/['\\]/g, "'\\$&'")}'`;

const bytesOf = (text: string, write: (byte: number) => string): string =>
  [...new TextEncoder().encode(text)].map(write).join('');

const percentEscaped = (text: string): string =>
  bytesOf(text, (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`);

const namedEscapes: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** The argument for which `printf %b` writes exactly this text. */
function forPrintf(text: string): string {
  const octal = (byte: number): string => `\\0${byte.toString(8).padStart(3, '0')}`;
  const escape = (character: string): string =>
    namedEscapes[character] ?? bytesOf(character, octal);
  return `'${text.replace(new RegExp(String.raw`[${unsafe}'\\]`, 'gu'), escape)}'`;
}

/** Parses headers from a JSON object, or from `Name: value` lines. Null for a JSON array, whose form is not known. */
function headersIn(text: string): [name: string, value: string][] | null {
  const given = unpackJson(text);
  if (Array.isArray(given)) return null;
  if (isObject(given))
    return Object.entries(given).flatMap(([name, values]) =>
      [values]
        .flat()
        .map((value): [string, string] => [
          name,
          typeof value === 'string' ? value : JSON.stringify(value),
        ]),
    );
  return text.split(/\r?\n/).flatMap((line): [string, string][] => {
    const [, name = line, value = ''] = /^(:?[^:]*):(.*)$/s.exec(line) ?? [];
    return line.trim() ? [[name.trim(), value.trim()]] : [];
  });
}

/** curl computes these headers, and the recorded values may be wrong for the new request. */
const isComputed = (name: string): boolean =>
  /^(?::\w+|host|content-length|transfer-encoding|accept-encoding)$/i.test(name);

export function curlCommand({ method, url, headers, body }: RecordedRequest): Command {
  const altered: string[] = [];
  const defaultVerb = body ? 'POST' : 'GET';
  const verb = method && isToken(method) ? method.toUpperCase() : defaultVerb;
  const address = url.replace(new RegExp(`[${unsafe} ]`, 'gu'), percentEscaped);
  // With `--request HEAD`, curl would wait for a response body that never comes.
  const verbOption = verb === 'HEAD' && !body ? '--head' : `--request ${quoted(verb)}`;
  const lines = [
    'curl --include --compressed --globoff --path-as-is',
    `${verbOption} --url ${quoted(address)}`,
  ];
  const given = headersIn(headers ?? '');
  for (const [name, value] of given ?? []) {
    if (isComputed(name)) continue;
    const sent = value.replace(unsafeCharacters, percentEscaped);
    if (!isToken(name) || sent !== value) altered.push(name);
    // To curl, `Name:` removes a header and `Name;` sends it empty.
    if (isToken(name)) lines.push(`--header ${quoted(sent ? `${name}: ${sent}` : `${name};`)}`);
  }
  if (body && body.search(unsafeCharacters) < 0) lines.push(`--data-raw ${quoted(body)}`);
  else if (body) {
    // A body must keep every character, so one with unsafe characters is piped in from printf's escapes.
    lines[0] = `printf '%b' ${forPrintf(body)} |\n${lines[0]}`;
    lines.push('--data-binary @-');
  }
  return { text: lines.join(' \\\n  '), altered, lacksHeaders: given === null };
}
