import type { SampleRecord } from './types.ts';

export interface Listing {
  file: string;
  method: string;
  firstLine: number;
  lines: string[];
}

/** Places are named by their text, so that editing a listing cannot leave a stale line number. */
type Mark = [listing: Listing, text: string];
type Endpoint = [...Mark, message: string];

interface Place {
  file_uri: string;
  start_line: number;
  start_column: number;
  end_column: number;
}

export function listing(file: string, method: string, firstLine: number, code: string): Listing {
  return { file, method, firstLine, lines: code.replace(/^\n/, '').split('\n') };
}

export function javaListing(
  path: string,
  method: string,
  firstLine: number,
  code: string,
): Listing {
  return listing(`src/main/java/example/shop/${path}`, method, firstLine, code);
}

export function numbered({ file, firstLine, lines }: Listing): string[] {
  const header = `// ${file}#L${firstLine}-L${firstLine + lines.length - 1}`;
  return [header, ...lines.map((line, index) => `${firstLine + index}: ${line}`)];
}

export function place([{ file, firstLine, lines }, text]: Mark | Endpoint): Place {
  const index = lines.findIndex((line) => line.includes(text));
  const line = lines[index];
  if (line === undefined) throw new Error(`The sample listing of ${file} lacks "${text}".`);
  const column = line.indexOf(text) + 1;
  return {
    file_uri: file,
    start_line: firstLine + index,
    start_column: column,
    end_column: column + text.length,
  };
}

function endpoint(mark: Endpoint): SampleRecord {
  const [{ file, method }, text, message] = mark;
  return { file, method, message, code_snippet: text, location: place(mark) };
}

/** Builds every field of a finding that points into the code. */
export function trace({
  source,
  via,
  sink,
}: {
  source: Endpoint;
  via: Mark[];
  sink: Endpoint;
}): SampleRecord {
  const marks = [source, ...via, sink];
  const { file_uri, start_line } = place(sink);
  return {
    location: `${file_uri}:${start_line}`,
    source: endpoint(source),
    sink: endpoint(sink),
    codeFlow: marks.map(place),
    codeSnippet: [...new Set(marks.map(([code]) => code))].flatMap(numbered),
  };
}
