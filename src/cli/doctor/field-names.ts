// The report of `doctor` must be safe to publish, but a JSON key can itself be data, such as a user's name or a path.
// These functions tell field names from data by their form, and print any other key as `*`.
import { isObject, type Json, type JsonObject } from '../../lib/core/json/json.ts';

/** A key below a record's top level may well be data, so it is printed only if it holds one of these words. */
const fieldWords = new Set(
  `id ids uuid key ref name title headline label type kind category status state code level severity
  risk score rank rating count total size page number time date at by created updated expires url uri
  path file line column method message description summary text body content detail details data result
  results payload response meta info list items rows records entries share report project task scan
  version lang language tags owner user source sink location error success ok request trace step steps
  chain chains vul vuls finding findings cwe cvss fix poc value stat stats`.split(/\s+/),
);
/** Chinese has no breaks between words, and a name's last word says what it holds. */
const chineseFieldWord =
  /(编号|序号|标识|id|名|名称|标题|类型|类别|分类|状态|等级|级别|程度|评分|分数|总数|数量|页码|时间|日期|地址|路径|文件|行号|位置|方法|参数|消息|描述|说明|摘要|内容|详情|数据|结果|信息|列表|清单|记录|报告|项目|任务|版本|语言|标签|请求|响应|步骤|链|建议|方案|影响|^漏洞)$/i;

/** Such as `vulId`, `start_line`, `$ref` or `base64Body`: a few words, with at most two digits. */
const identifier = /^[$@_]{0,2}[a-z]+([_-][a-z]+){0,5}\d{0,2}([_-]?[a-z]+)?$/i;
const maxNameLength = 40;
/** A key with more changes from lower to upper case than this is probably a random token. */
const maxCaseChanges = 4;

const hidden = '*';
const outlineLimits = { depth: 4, items: 20, keys: 200, lines: 60 };

/** Up to twelve characters, at least one of them Chinese, and perhaps a last digit. */
const isChinese = (key: string): boolean =>
  /^(?=.*\p{sc=Han})[\p{sc=Han}a-z_]{1,12}\d?$/iu.test(key);

/** Whether a key looks like a field's name, and not like an id, a path, a sentence or the extraction code. */
export function isFieldName(key: string, code: string | null): boolean {
  if (key.length > maxNameLength) return false;
  if (code && key.toLowerCase().includes(code.toLowerCase())) return false;
  const caseChanges = key.match(/[a-z][A-Z]/g)?.length ?? 0;
  return caseChanges <= maxCaseChanges && (identifier.test(key) || isChinese(key));
}

/**
 * Whether an object is a lookup table, whose keys are data. Either its own `key` says so (`countByUser`, `headers`), or
 * its members are objects with identical keys.
 */
export function isKeyedByData(object: JsonObject, key: string): boolean {
  if (/(^by|By|_by_)[A-Za-z]|(map|headers|cookies|params)$/i.test(key)) return true;
  const shapes = Object.values(object).map((value) =>
    isObject(value) ? Object.keys(value).join() : null,
  );
  return shapes.length > 1 && shapes.every((shape) => shape && shape === shapes[0]);
}

function holdsFieldWord(key: string): boolean {
  if (isChinese(key)) return chineseFieldWord.test(key);
  return key.split(/[_-]|(?<=[a-z])(?=[A-Z])/).some((word) => fieldWords.has(word.toLowerCase()));
}

/** A path that the decoder followed, with any key that could be data hidden. */
export function safePath(path: string, code: string | null): string {
  const isSafe = (key: string): boolean => /^\d{1,2}$/.test(key) || isFieldName(key, code);
  return path ? path.replace(/[^.]+/g, (key) => (isSafe(key) ? key : hidden)) : '(the reply)';
}

function typeName(value: Json): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'list' : typeof value;
}

/** The names and types in some records, as lines of `path: type`. No value is included. */
export function outline(records: Json[], code: string | null): string[] {
  const lines = new Set<string>();
  const visit = (value: Json, path: string, key: string, depth: number): void => {
    if (Array.isArray(value) && value.length > 0 && depth < outlineLimits.depth)
      for (const item of value.slice(0, outlineLimits.items))
        visit(item, `${path}[]`, key, depth + 1);
    else if (isObject(value) && Object.keys(value).length > 0 && depth < outlineLimits.depth) {
      const isTable = isKeyedByData(value, key);
      for (const [name, child] of Object.entries(value).slice(0, outlineLimits.keys)) {
        // A Chinese key with a number may be a category and its count, which by form looks like any other field.
        const mayBeData = depth > 0 || (isChinese(name) && typeof child === 'number');
        const shown = !isTable && isFieldName(name, code) && (!mayBeData || holdsFieldWord(name));
        const label = shown ? name : hidden;
        visit(child, path ? `${path}.${label}` : label, name, depth + 1);
      }
    } else if (path) lines.add(`${path}: ${typeName(value)}`);
  };
  for (const record of records) visit(record, '', '', 0);
  const printed = [...lines].slice(0, outlineLimits.lines);
  if (lines.size > printed.length) printed.push(`and ${lines.size - printed.length} more`);
  return printed;
}

/** The service's error code, or null if it is a sentence or quotes the extraction code. */
export function safeErrorCode(errorCode: string | null, code: string | null): string | null {
  if (errorCode === null || !/^[\w.:-]{1,48}$/.test(errorCode)) return null;
  return code && errorCode.includes(code) ? null : errorCode;
}
