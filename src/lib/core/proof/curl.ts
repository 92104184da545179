// A recorded request as a curl command for a POSIX shell. Every text of the finding in it is quoted data.
import { isObject } from '../json/json.ts';
import { expand } from '../json/parse.ts';

export interface RecordedRequest {
  method: string | null;
  /** Whole, and on the reader's own host. */
  url: string;
  /** A JSON object, or a line for each header. */
  headers: string | null;
  body: string | null;
}

export interface Command {
  text: string;
  /** The headers that HTTP can't carry as they are, and that were escaped or left out. */
  altered: string[];
  /** The headers are in a form that is not known, so the command has none. */
  lacksHeaders: boolean;
}

/** A terminal acts on these as they are pasted, whatever quotes they are in, and the page can't show them. */
const unsafe = String.raw`\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}`;
const unsafeCharacters = new RegExp(`[${unsafe}]`, 'gu');
const isToken = (text: string): boolean => /^[\w!#$%&'*+.^`|~-]+$/.test(text);

/** Quotes and backslashes go outside the quotes, where fish reads them as other shells do. */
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

/** Null for JSON of any other form. */
function headersIn(text: string): [name: string, value: string][] | null {
  const given = expand(text);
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

/** curl works these out, and the recorded ones may be wrong for the new request. */
const isComputed = (name: string): boolean =>
  /^(?::\w+|host|content-length|transfer-encoding|accept-encoding)$/i.test(name);

export function curlCommand({ method, url, headers, body }: RecordedRequest): Command {
  const altered: string[] = [];
  const verb = method && isToken(method) ? method.toUpperCase() : body ? 'POST' : 'GET';
  const address = url.replace(new RegExp(`[${unsafe} ]`, 'gu'), percentEscaped);
  const lines = [
    'curl --include --compressed --globoff --path-as-is',
    // Told only the method, curl would wait for a body that never comes.
    `${verb === 'HEAD' && !body ? '--head' : `--request ${quoted(verb)}`} --url ${quoted(address)}`,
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
    lines[0] = `printf '%b' ${forPrintf(body)} |\n${lines[0]}`;
    lines.push('--data-binary @-');
  }
  return { text: lines.join(' \\\n  '), altered, lacksHeaders: given === null };
}
