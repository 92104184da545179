// Builds the fields of a sample finding that quote source code or point into it.
import type { SampleRecord } from './types.ts';

export interface Listing {
  file: string;
  method: string;
  firstLine: number;
  lines: string[];
}

/** A place in a listing. It is found by its text, so that editing the listing can't leave a stale line number. */
type CodeRef = [listing: Listing, text: string];
/** The source or the sink of a data flow. */
type FlowEnd = [...CodeRef, message: string];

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

/** The service's listing format: `// path#L10-L20`, then lines of `10: code`. */
export function numbered({ file, firstLine, lines }: Listing): string[] {
  const header = `// ${file}#L${firstLine}-L${firstLine + lines.length - 1}`;
  return [header, ...lines.map((line, index) => `${firstLine + index}: ${line}`)];
}

export function place([{ file, firstLine, lines }, text]: CodeRef | FlowEnd): Place {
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

function flowEndRecord(end: FlowEnd): SampleRecord {
  const [{ file, method }, text, message] = end;
  return { file, method, message, code_snippet: text, location: place(end) };
}

/** Builds every field of a finding that points into the code. */
export function trace({
  source,
  via,
  sink,
}: {
  source: FlowEnd;
  via: CodeRef[];
  sink: FlowEnd;
}): SampleRecord {
  const steps = [source, ...via, sink];
  const { file_uri, start_line } = place(sink);
  return {
    location: `${file_uri}:${start_line}`,
    source: flowEndRecord(source),
    sink: flowEndRecord(sink),
    codeFlow: steps.map(place),
    codeSnippet: [...new Set(steps.map(([code]) => code))].flatMap(numbered),
  };
}
