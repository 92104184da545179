import { rankOfWord } from '../../lib/core/decode/common/severity.ts';
import { decodeFinding } from '../../lib/core/decode/finding/finding.ts';
import { unwrap } from '../../lib/core/decode/reply/envelope.ts';
import { decodeShare } from '../../lib/core/decode/share/share.ts';
import { expand } from '../../lib/core/json/parse.ts';
import { isObject, type Json } from '../../lib/core/json/json.ts';
import type { MappedField, MappedFields } from '../../lib/core/config/mapped-fields.ts';
import { isKeyedByData, isName } from './names.ts';

const sampleSize = 50;
const titleKey = /(title|headline|heading|subject|caption|label|name|标题|名称|名字|主题)$/i;
const descriptionKey =
  /(desc|description|details?|narrative|write_?up|explanation|body|text|描述|详情|说明)$/i;
const idKey =
  /^(id|ref|reference|uid|uuid|guid|key|no|number|slug)$|([a-z]|_)(Id|ID|Ref|Key|No)$|_(id|ref|key|no)$|(编号|标识符?|\p{sc=Han}(ID|Id|id))$/u;
const notSeverity =
  /confiden|certain|likel|probab|complex|effort|impact|priority|status|state|置信|可信|可能|难度|影响|优先|状态/i;
const someoneElse =
  /user|owner|author|assignee|creat|file|host|task|project|tool|scanner|package|用户|作者|负责|创建|文件|主机|任务|项目|工具/i;

/** Every value in a record that a dotted path of plain names leads to, nearest first. */
function pathsIn(record: Json, code: string | null): Map<string, Json> {
  const paths = new Map<string, Json>([['', expand(record)]]);
  for (const [path, value] of paths) {
    const keys = path.split('.');
    if (!isObject(value) || keys.length > 7 || isKeyedByData(value, keys.at(-1) ?? '')) continue;
    for (const [key, child] of Object.entries(value))
      if (isName(key, code) && paths.size < 2000)
        paths.set(path ? `${path}.${key}` : key, expand(child));
  }
  return paths;
}

/** The first path at which the records' values pass the test. */
function pathWhere(
  records: Json[],
  code: string | null,
  test: (path: string, values: (Json | undefined)[]) => boolean,
): string | undefined {
  const all = records.slice(0, sampleSize).map((record) => pathsIn(record, code));
  return [...(all[0]?.keys() ?? [])].find(
    (path) =>
      path &&
      test(
        path,
        all.map((paths) => paths.get(path)),
      ),
  );
}

const isText = (value: Json | undefined): boolean => typeof value === 'string' && value !== '';
const lastKey = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

const isSeverity = (path: string, values: (Json | undefined)[]): boolean =>
  !notSeverity.test(path) &&
  values.every((value) => typeof value === 'string' && rankOfWord(value) !== undefined);
const isTitle = (path: string, values: (Json | undefined)[]): boolean =>
  titleKey.test(path) &&
  !someoneElse.test(path) &&
  values.every(isText) &&
  !isSeverity(path, values);
const isId = (path: string, values: (Json | undefined)[]): boolean =>
  idKey.test(lastKey(path)) &&
  !someoneElse.test(path) &&
  values.every((value) => isText(value) || typeof value === 'number') &&
  new Set(values).size === values.length;

/** A list is taken for findings only if its items bear severities: an empty one proves nothing. */
function listPath(body: Json, code: string | null): string | undefined {
  return pathWhere([body], code, (path, [list]) => {
    if (!Array.isArray(list) || !list.every(isObject) || /chain|链/i.test(path)) return false;
    const { rows } = decodeShare({ vuls: list.slice(0, sampleSize) }, { fields: {} });
    const ranked = rows.some((row) => row.severity.rank !== 'unknown');
    return ranked || pathWhere(list, code, isSeverity) !== undefined;
  });
}

/** Paths for what the built-in names miss in a share's reply. */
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

/** The same for a finding's own reply, or its record in the list. */
export function guessFindingFields(
  body: Json,
  given: MappedFields,
  code: string | null,
): MappedFields {
  const finding = decodeFinding(body, undefined, { fields: given });
  const isDescription = (path: string, values: (Json | undefined)[]): boolean =>
    descriptionKey.test(path) &&
    !/err|fix|poc|request|response\./i.test(path) &&
    values.every(isText);
  const wanted = [
    ['finding.title', finding.titleIsBorrowed ? null : finding.title, isTitle],
    ['finding.severity', finding.severity.word, isSeverity],
    ['finding.description', finding.description, isDescription],
  ] as const;
  const guessed: MappedFields = {};
  for (const [field, read, test] of wanted) {
    const path = read === null && !given[field] && pathWhere([unwrap(body).opened], code, test);
    if (path) guessed[field] = path;
  }
  return guessed;
}
