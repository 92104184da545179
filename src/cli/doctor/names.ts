import { isObject, type Json, type JsonObject } from '../../lib/core/json/json.ts';

/** Below a record's top level a key may be evidence, such as a user's name, so it must hold one of these. */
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

const hidden = '*';
const deepest = 4;
const maxLines = 60;

const isChinese = (key: string): boolean =>
  /^(?=.*\p{sc=Han})[\p{sc=Han}a-z_]{1,12}\d?$/iu.test(key);

/** Shaped like a programmer's name for a field, and unlike an id, a path or a sentence. */
export function isName(key: string, code: string | null): boolean {
  return (
    (/^[$@_]{0,2}[a-z]+([_-][a-z]+){0,5}\d{0,2}([_-]?[a-z]+)?$/i.test(key.slice(0, 41)) ||
      isChinese(key)) &&
    key.length <= 40 &&
    (key.match(/[a-z][A-Z]/g)?.length ?? 0) <= 4 &&
    !(code && key.toLowerCase().includes(code.toLowerCase()))
  );
}

/** Whether an object's keys are values: its members are alike, as in a table by id or by name. */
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
  const isSafe = (key: string): boolean => /^\d{1,2}$/.test(key) || isName(key, code);
  return path ? path.replace(/[^.]+/g, (key) => (isSafe(key) ? key : hidden)) : '(the reply)';
}

/** The names and types in some records, as `path: type`, with nothing of their values. */
export function outline(records: Json[], code: string | null): string[] {
  const lines = new Set<string>();
  const visit = (value: Json, path: string, key: string, depth: number): void => {
    if (Array.isArray(value) && value.length > 0 && depth < deepest)
      for (const item of value.slice(0, 20)) visit(item, `${path}[]`, key, depth + 1);
    else if (isObject(value) && Object.keys(value).length > 0 && depth < deepest) {
      const isTable = isKeyedByData(value, key);
      for (const [name, child] of Object.entries(value).slice(0, 200)) {
        // A Chinese category's name looks like a field's, and stands before its count.
        const mayBeData = depth > 0 || (isChinese(name) && typeof child === 'number');
        const shown = !isTable && isName(name, code) && (!mayBeData || holdsFieldWord(name));
        visit(child, `${path}${path && '.'}${shown ? name : hidden}`, name, depth + 1);
      }
    } else if (path) {
      const type = value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
      lines.add(`${path}: ${type}`);
    }
  };
  for (const record of records) visit(record, '', '', 0);
  const extra = lines.size - maxLines;
  return [...[...lines].slice(0, maxLines), ...(extra > 0 ? [`and ${extra} more`] : [])];
}

/** An error code, unless it is a sentence or quotes the extraction code. */
export function safeErrorCode(given: string | null, code: string | null): string | null {
  return given !== null && /^[\w.:-]{1,48}$/.test(given) && !(code && given.includes(code))
    ? given
    : null;
}
