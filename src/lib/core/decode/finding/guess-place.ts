// Guesses where a finding is, for a record that uses none of the usual names. The guesses go by the form of keys and
// values, so they take nothing: what they read is still shown under "Other details".
import { names, pick, type FieldReader } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { label, ordinal } from '../reader/values.ts';
import type { Place } from '../../model/finding.ts';
import { filePath } from '../../text/paths.ts';

/** Keys whose values are about something other than where the finding is. */
const unrelatedKey =
  /refer|link|fix|remed|patch|rule|polic|quer|templ|doc|help|request|response|poc|proof|exploit|attach|screen|image|report|log$|user|author|source$|flow|trace|chain|related|config/;
const fileKey = /(file|filename|filepath|path|fileuri|filelocation|^component|^target|^key)$/;
const lineKey = /^((start|begin|first|source|file)?line(number|num|no|start|begin)?|row)$/;
/** Keys of objects that may have a line number inside. */
const rangeKey = /range|region|position|^pos$|^loc|span|^start|^begin|^lines$|metadata/;
const firstKey = /^(start|begin|from|first)$/;
/** A file's path and any line, as in `src/a.js:12:5`. A project's key may come first, as in `shop:src/a.js`. */
const fileAndLine =
  /^(?:[\w.-]{2,}:(?![/\\]))?([^\n]*?[^\n/\\.]\.[a-z]\w{0,9})(?::(\d+)(?::\d+)?)?$/i;
export const hostName =
  /^[^/\\]+\.(com|org|net|io|cn|dev|app|co|gov|edu|local|internal|example|test)$/i;

const maxObjects = 40;

/** The children that are not taken, each with its plain key. */
const childrenOf = (node: TrackedJson): [string, TrackedJson][] =>
  [...node.keys.keys()].flatMap((key): [string, TrackedJson][] => {
    const child = node.child(key);
    return child && !child.taken ? [[key, child]] : [];
  });

/** The record and the objects in it, nearest first. A list stands for its first item. */
function objectsIn({ records }: FieldReader): TrackedJson[] {
  const found = [...records];
  for (const node of found) {
    if (found.length >= maxObjects) break;
    for (const [key, child] of childrenOf(node)) {
      if (typeof child.value !== 'object' || unrelatedKey.test(key)) continue;
      const object = child.isList ? child.child('0') : child;
      if (object?.isObject) found.push(object);
    }
  }
  return found;
}

function lineIn(node: TrackedJson, depth = 0): number | null {
  const children = childrenOf(node);
  const isLine = (key: string): boolean =>
    lineKey.test(key) || (/lines?$/i.test(node.key) && firstKey.test(key));
  const own = children.map(([key, child]) => (isLine(key) ? ordinal(child.peek()) : null));
  const inner = children.map(([key, child]) =>
    depth < 2 && rangeKey.test(key) ? lineIn(child, depth + 1) : null,
  );
  return [...own, ...inner].find((line) => line !== null) ?? null;
}

export function guessLine({ records }: FieldReader): number | null {
  return records.map((record) => lineIn(record)).find((line) => line !== null) ?? null;
}

export function guessPlace(reader: FieldReader): Place | null {
  for (const node of objectsIn(reader))
    for (const [key, { value }] of childrenOf(node)) {
      if (typeof value !== 'string' || value.length > 1000) continue;
      if (!fileKey.test(key) || unrelatedKey.test(key) || /api|url|route/.test(key)) continue;
      const [, file, own] = fileAndLine.exec(filePath(value)) ?? [];
      if (!file || file.includes('://') || hostName.test(file)) continue;
      const line = Number(own) || (lineIn(node) ?? guessLine(reader));
      // With no line, a `path` that starts with a slash is as likely to be a URL's.
      if (line !== null || key.includes('file') || file[0] !== '/') return { file, line };
    }
  return null;
}

const packageNames = names(`
  packageName pkgName moduleName dependencyName libraryName componentName package.name pkg.name
  component.name artifact.name dependency.name library.name package pkg dependency library purl`);
const targetNames = names(`
  resourceName resourceId resourceArn resourceUid resourceDetails.id resource.name resources.name resources.id
  resources.uid resource assetName asset.name asset.hostname asset hostname host.name host ip`);

const peekLabel = (node: TrackedJson): string | null =>
  typeof node.value === 'string' ? label(node.peek()) : null;

export function packageOf(reader: FieldReader): string | null {
  const objects = objectsIn(reader);
  const named = pick(objects, packageNames, peekLabel);
  if (named !== null) return named;
  // A group with a name and a version is a package.
  const groups = objects.filter((node) => node.key === 'listedUnder');
  return pick(groups, 'version', peekLabel) === null ? null : pick(groups, 'name', peekLabel);
}

/** A cloud resource or a host. */
export function targetOf(reader: FieldReader): string | null {
  return pick(objectsIn(reader), targetNames, peekLabel);
}
