// Reads where a finding is: a file and line, an endpoint, a package or a resource.
import { names, pick, type FieldReader } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { matching, ordinal, text, textThat } from '../reader/values.ts';
import type { Heading, Place } from '../../model/finding.ts';
import { readablePath, percentDecoded } from '../../text/paths.ts';
import { hostName, guessLine, guessPlace, packageOf, targetOf } from './guess-place.ts';

const fileNames = names(`
  location.fileUri fileUri filePath file fileName sourceFile location.file location.path
  location.filePath location.fileName physicalLocation.artifactLocation.uri
  locations.physicalLocation.artifactLocation.uri locations.file files.fileName 文件`);
const lineNames = names(`
  location.startLine line lineNumber startLine lineStart lineNo beginLine location.line
  location.lines.begin start.line physicalLocation.region.startLine
  locations.physicalLocation.region.startLine locations.line locations.startLine files.line
  lineRange.0 fileLineRange.0 行号`);
const pathNames = names('^path');

const methodNames = names(
  'apiMethod httpMethod requestMethod method request.method endpoint.method instances.method',
);
const urlNames = names(`
  apiPath apiUrl endpoint endpoint.url endpoint.path affectedUrl vulnerableUrl vulUrl vulnUrl targetUrl
  target.url requestUrl request.url matchedAt instances.uri instances.url location.url endpoints.0
  endpoints.url endpoints.host assetIdentifier structuredScope.data.attributes.assetIdentifier`);
const originNames = names('^target ^origin ^host ^hostname');
// Beside these, a bare `url` is the record's own page or a package's.
const noTargetNames = names(
  '^htmlUrl ^webUrl ^permalink ^packageName ^pkgName ^moduleName ^package',
);

const isWeb = (given: string): boolean => /^https?:\/\//i.test(given);
const fileText = textThat(
  (given) => !isWeb(given) && !/^\d+$/.test(given) && !given.includes('\n'),
);

/** Reads a file's path. Under a key such as `fileUri`, the path is percent-encoded even with no `file:` before it. */
function fileLike(node: TrackedJson): string | null {
  const given = fileText(node);
  if (given === null) return null;
  return /ur[il]$/i.test(node.key) && !/^file:/i.test(given)
    ? percentDecoded(given)
    : readablePath(given);
}

const httpMethod = matching(/^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|TRACE|CONNECT|ANY|ALL)$/i);
/** Addresses of advisories, documentation and trackers, which are not what was scanned. */
const furtherReading =
  /advisor|cve-|cwe|ghsa|vuln|wiki|\bdocs?\b|\brules?\b|github\.com|owasp|\/(finding|issue|alert|browse)s?\//i;

/** Reads a line. A range, `"10-20"` or `[10, 20]`, says more than its first line, so it stays among the leftovers. */
function lineIn(node: TrackedJson): number | null {
  const first = typeof node.value === 'string' && /^([1-9]\d{0,8})-\d+$/.exec(node.value)?.[1];
  return first ? Number(first) : ordinal(node.parent?.isList ? node.peek() : node);
}

/** The file and line of a source, a sink or a step. */
export function placeIn(node: TrackedJson): Place | null {
  const file = pick([node], fileNames, fileLike) ?? pick([node], pathNames, fileLike);
  // `file` beside `location.file_uri` usually repeats its tail, so it is taken too, and not shown as a leftover.
  if (file !== null) {
    const repeatedTail = textThat((other) => file.endsWith(readablePath(other)));
    pick([node], fileNames, repeatedTail);
  }
  const line = pick([node], lineNames, ordinal);
  return file === null && line === null ? null : { file, line };
}

/** A path with an extension, and perhaps a line: `src/a.js`, `src/a.js:12:5` or `file:///c:/a.js#L12-L20`. */
const pathAndLine =
  /^((?:file:\/*)?(?:[a-z]:)?[^\s:#]+\.[a-z]\w*)(?:(?::|#L)(\d+)(?:[:-]L?\d+)?)?$/i;

export function placeOfText(given: string): Place | null {
  const [, file, line] = pathAndLine.exec(given) ?? [];
  if (!file || hostName.test(file)) return null;
  return { file: readablePath(file), line: line ? Number(line) : null };
}

function readPlace(reader: FieldReader, location: string | null): Place | null {
  const hasLine = reader.pick(lineNames, (node) => lineIn(node.peek())) !== null;
  // With no line, `path` is as likely to be a URL's.
  const file =
    reader.field('finding.file', fileNames, fileLike) ??
    (hasLine ? reader.pick(pathNames, fileLike) : null);
  const sink = reader.pick('sink', (node) => placeIn(node.peek()));
  // `location` is free text that could mean anything, so the sink is trusted over it.
  if (file === null && sink?.file && sink.line) return sink;
  const written = location !== null && location.length < 1000 ? placeOfText(location) : null;
  const named = file ?? written?.file;
  if (!named) return sink;
  const line =
    reader.field('finding.line', lineNames, lineIn) ??
    [written, sink].find((place) => place?.file === named)?.line ??
    guessLine(reader);
  return { file: named, line };
}

/** The affected endpoint. A bare path is joined to the record's origin, if it has one. */
function readUrl(reader: FieldReader, id: string | null, hasFile: boolean): string | null {
  const named = reader.field('finding.url', urlNames, text);
  if (named !== null && !named.startsWith('/')) return named;
  if (named === null && !hasFile && !reader.pick(noTargetNames, () => true)) {
    // A bare `url` is the target, unless it looks like the record's own page or further reading.
    const isTarget = (url: string): boolean =>
      /^(\w+:\/)?\//.test(url) &&
      !furtherReading.test(url) &&
      !(id !== null && url.endsWith(`/${id}`));
    const bareUrl = reader.pick('^url ^uri', textThat(isTarget));
    if (bareUrl !== null) return bareUrl;
  }
  const path = named ?? (hasFile ? null : reader.pick(pathNames, matching(/^\//)));
  // In a scan of source code, `target` is a repository and not an endpoint.
  if (hasFile && path === null) return null;
  const origin = reader.pick(
    originNames,
    matching(path ? /^https?:\/\/[^/]+\/?$/i : /^https?:\/\//i),
  );
  return path && origin ? origin.replace(/\/$/, '') + path : (path ?? origin);
}

export function readWhere(
  reader: FieldReader,
  id: string | null,
): Pick<Heading, 'location' | 'place' | 'method' | 'url'> {
  const given = reader.pick('location 位置', (node) => (node.isObject ? null : text(node)));
  const stated = readPlace(reader, given);
  const url = readUrl(reader, id, stated !== null);
  const method = reader.field('finding.method', methodNames, httpMethod, text);
  const packageName = given === null && !stated?.line ? packageOf(reader) : null;
  const location = given === null ? packageName : readablePath(given);
  if (stated ?? url ?? location) return { location, place: stated, url, method };
  const place = guessPlace(reader);
  return { location: place ? null : targetOf(reader), place, url, method };
}
