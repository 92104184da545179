// Guesses `fields` settings for a service whose field names the decoder doesn't know, from English or Chinese keys.
import { rankOfWord } from '../../lib/core/decode/common/severity.ts';
import { decodeFinding } from '../../lib/core/decode/finding/finding.ts';
import { unwrap } from '../../lib/core/decode/reply/envelope.ts';
import { decodeShare } from '../../lib/core/decode/share/share.ts';
import { unpackJson } from '../../lib/core/json/parse.ts';
import { isObject, type Json } from '../../lib/core/json/json.ts';
import type { MappedField, MappedFields } from '../../lib/core/config/mapped-fields.ts';
import { isKeyedByData, isFieldName } from './field-names.ts';

const sampleSize = 50;
const maxKeysInPath = 8;
const maxPaths = 2000;

const titleKey = /(title|headline|heading|subject|caption|label|name|标题|名称|名字|主题)$/i;
const descriptionKey =
  /(desc|description|details?|narrative|write_?up|explanation|body|text|描述|详情|说明)$/i;
/** A whole key (`uuid`), a camel-case or snake-case ending (`ticketId`, `ticket_no`), or a Chinese ending. */
const idKeys = [
  /^(id|ref|reference|uid|uuid|guid|key|no|number|slug)$/,
  /[a-z_](Id|ID|Ref|Key|No)$/,
  /_(id|ref|key|no)$/,
  /(编号|标识符?|\p{sc=Han}(ID|Id|id))$/u,
];
/** Paths that may hold "high" or "low" without being a severity, such as `confidence`. */
const notSeverity =
  /confiden|certain|likel|probab|complex|effort|impact|priority|status|state|置信|可信|可能|难度|影响|优先|状态/i;
/** Paths to the name or id of something other than the finding, such as `owner.name` or `taskId`. */
const otherSubject =
  /user|owner|author|assignee|creat|file|host|task|project|tool|scanner|package|用户|作者|负责|创建|文件|主机|任务|项目|工具/i;
/** Paths to a text that is not the description, such as `errDetail` or `fix.text`. */
const notDescription = /err|fix|poc|request|response\./i;

/** Decides whether a path holds a given field, from the path and its value in each sampled record. */
type PathTest = (path: string, values: (Json | undefined)[]) => boolean;

/** A record's values by dotted path, shallowest first. Keys that look like data are not followed. */
function pathsIn(record: Json, code: string | null): Map<string, Json> {
  const paths = new Map<string, Json>([['', unpackJson(record)]]);
  // The loop also visits the entries that it adds, which makes the walk breadth-first.
  for (const [path, value] of paths) {
    const keys = path.split('.');
    if (!isObject(value) || keys.length >= maxKeysInPath || isKeyedByData(value, keys.at(-1) ?? ''))
      continue;
    for (const [key, child] of Object.entries(value))
      if (isFieldName(key, code) && paths.size < maxPaths)
        paths.set(path ? `${path}.${key}` : key, unpackJson(child));
  }
  return paths;
}

/** The first path at which the records' values pass the test. */
function pathWhere(records: Json[], code: string | null, test: PathTest): string | undefined {
  const samples = records.slice(0, sampleSize).map((record) => pathsIn(record, code));
  for (const path of samples[0]?.keys() ?? []) {
    const values = samples.map((paths) => paths.get(path));
    if (path !== '' && test(path, values)) return path;
  }
  return undefined;
}

const isText = (value: Json | undefined): boolean => typeof value === 'string' && value !== '';
const lastKey = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

const isSeverity: PathTest = (path, values) =>
  !notSeverity.test(path) &&
  values.every((value) => typeof value === 'string' && rankOfWord(value) !== undefined);
const isTitle: PathTest = (path, values) =>
  titleKey.test(path) &&
  !otherSubject.test(path) &&
  values.every(isText) &&
  !isSeverity(path, values);
const isId: PathTest = (path, values) =>
  idKeys.some((pattern) => pattern.test(lastKey(path))) &&
  !otherSubject.test(path) &&
  values.every((value) => isText(value) || typeof value === 'number') &&
  new Set(values).size === values.length;
const isDescription: PathTest = (path, values) =>
  descriptionKey.test(path) && !notDescription.test(path) && values.every(isText);

/** The path of the list of findings. Its items must have severities, so an empty list is never chosen. */
function listPath(body: Json, code: string | null): string | undefined {
  return pathWhere([body], code, (path, [list]) => {
    if (!Array.isArray(list) || !list.every(isObject) || /chain|链/i.test(path)) return false;
    const { rows } = decodeShare({ vuls: list.slice(0, sampleSize) }, { fields: {} });
    const ranked = rows.some((row) => row.severity.rank !== 'unknown');
    return ranked || pathWhere(list, code, isSeverity) !== undefined;
  });
}

/** Paths for the fields that the decoder did not find in a share's reply. */
export function guessShareFields(
  body: Json,
  given: MappedFields,
  code: string | null,
): MappedFields {
  const guessed: MappedFields = {};
  const guess = (field: MappedField, path: string | undefined): void => {
    if (path !== undefined) guessed[field] = path;
  };
  if (decodeShare(body, { fields: given }).rows.length === 0)
    guess('share.findings', listPath(body, code));
  const share = decodeShare(body, { fields: { ...given, ...guessed } });
  const rows = share.rows.slice(0, sampleSize);
  const records = rows.map((row) => row.record);
  if (share.title === null && rows.length > 0 && !share.single)
    guess('share.title', pathWhere([body], code, isTitle));
  if (rows.every((row) => row.id === null)) guess('finding.id', pathWhere(records, code, isId));
  if (rows.every((row) => row.heading.titleIsBorrowed))
    guess('finding.title', pathWhere(records, code, isTitle));
  if (rows.every((row) => row.severity.word === null))
    guess('finding.severity', pathWhere(records, code, isSeverity));
  return guessed;
}

/** Paths for the fields that the decoder did not find in a finding's reply, or in its record in the list. */
export function guessFindingFields(
  body: Json,
  given: MappedFields,
  code: string | null,
): MappedFields {
  const finding = decodeFinding(body, undefined, { fields: given });
  const wanted = [
    ['finding.title', finding.titleIsBorrowed ? null : finding.title, isTitle],
    ['finding.severity', finding.severity.word, isSeverity],
    ['finding.description', finding.description, isDescription],
  ] as const;
  const guessed: MappedFields = {};
  for (const [field, decoded, test] of wanted) {
    if (decoded !== null || given[field]) continue;
    const path = pathWhere([unwrap(body).unpacked], code, test);
    if (path) guessed[field] = path;
  }
  return guessed;
}
