import {
  FieldReader,
  keySet,
  names,
  pick,
  scopesOf,
  type DecodeContext,
} from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { count, orTextObject, isOn, label, moment, prose, text } from '../reader/values.ts';
import { isObject, type Json } from '../../json/json.ts';
import type { Reply } from '../../model/reply.ts';
import { countByRank, ranks } from '../../model/severity.ts';
import type { ChainRow, Row, Share } from '../../model/share.ts';
import { createdNames } from '../common/dates.ts';
import {
  chainListNames,
  chainReader,
  isWholeChain,
  readChainHeading,
  readMention,
} from '../common/mentions.ts';
import { layersOf, leftoversAround, unwrap } from '../reply/envelope.ts';
import { isFindingList } from './nested-lists.ts';
import { judgeEmpty } from './doubts.ts';
import { hasNullList, readFindingList } from './finding-list.ts';
import { rowsOf } from './rows.ts';
import { readCounts } from './severity-counts.ts';

const groups = keySet(`
  share shareInfo report task taskInfo scan assessment attributes info meta data result payload
  pagination paging page pageInfo resultsStat stats summary`);

const titleNames = names(
  'title shareTitle shareName reportName ^name share.name taskName 标题 名称',
);
const projectNames = names('projectName project.name project appName repoName 项目 项目名称');
const descriptionNames = names('description summary remark note 描述');
const expiryNames = names(`
  expiresAt expireAt expiredAt expires expiry expireTime expiredTime expirationTime expirationDate
  expiration expiryDate expireDate validUntil validTo 过期时间`);
const totalNames = names(
  'total total.value totalCount totalElements totalItems vulCount vulTotal findingCount findingsCount count',
);
const moreNames = names('hasMore hasNext hasNextPage truncated');
const cursorNames = names('nextCursor nextPageToken nextPage next links.next');

/** The chains that a share lists. A chain with no id is keyed by its position, as `~3`, and can't be fetched. */
function readChains(list: TrackedJson, context: DecodeContext): ChainRow[] | null {
  const items = (list.isObject ? list.child('data') : undefined) ?? list;
  if (items.isList && items.children().length === 0) return items.take([]);
  const rows = items.items().flatMap((item, index): ChainRow[] => {
    const record = item.unpacked;
    const mention = readMention(item.peek(), context);
    if (mention) return item.take([{ ...mention, record, inline: false }]);
    if (!item.isObject) return [];
    const heading = readChainHeading(chainReader([item.peek()], context));
    return item.take([{ ...heading, id: `~${index + 1}`, record, inline: true }]);
  });
  const seen = new Set<string>();
  const keyed = rows.flatMap((row, index) => {
    const isRepeat = seen.has(row.id);
    seen.add(row.id);
    if (!isRepeat) return row;
    // A second record under one id has no address to fetch it by, but is still shown.
    return isObject(row.record) ? { ...row, id: `${row.id}~${index + 1}`, inline: true } : [];
  });
  return keyed.length > 0 ? keyed : null;
}

/** Takes the largest stated total, so that a partial list is never shown as whole. The others stay leftovers. */
function readTotal(reader: FieldReader, pages: TrackedJson[]): number | null {
  const peekCount = (node: TrackedJson): number | null => count(node.peek());
  const most = Math.max(...pages.flatMap((page) => pick([page], totalNames, peekCount) ?? []));
  const largest = (node: TrackedJson): number | null =>
    peekCount(node) === most ? count(node) : null;
  return (
    reader.field('share.total', totalNames, largest, count) ?? pick(pages, totalNames, largest)
  );
}

/** The service's counts by severity may show a list to be partial when its total does not. */
function extentOf(
  rows: Row[],
  stated: number | null,
  counts: Share['counts'],
): Pick<Share, 'total' | 'more'> {
  const sum = Object.values(counts ?? {}).reduce((all, each) => all + each, 0);
  if (sum > Math.max(rows.length, stated ?? 0)) return { total: sum, more: false };
  if (!counts || stated !== null) return { total: stated, more: false };
  const listed = countByRank(rows);
  const isShort = ranks.some((rank) => (counts[rank] ?? 0) > listed[rank] + listed.unknown);
  return { total: null, more: isShort };
}

/** Turns the body of a share's reply into the model. The order of reading matters, since each value is taken once. */
export function decodeShare(
  body: Json,
  context: DecodeContext,
  { paging, receivedAt }: Partial<Pick<Reply, 'paging' | 'receivedAt'>> = {},
): Share {
  const record = unwrap(body);
  const reader = new FieldReader(layersOf(record), groups, context);
  const rowContext = { fields: context.fields };
  const chainsIn = (list: TrackedJson): ChainRow[] | null => readChains(list, rowContext);
  const listedChains = reader.field('share.chains', chainListNames, chainsIn);
  // The share may be one chain, whose steps must not be read as a list of findings.
  const isChain =
    listedChains === null && isWholeChain(record) && !record.children().some(isFindingList);
  const found = isChain ? null : readFindingList(reader, record);
  const rows = rowsOf(found?.items ?? [], rowContext);
  const around = (found?.pages ?? []).flatMap((page) => scopesOf(page, groups));
  // A taken scope is the share's single finding, whose `count` is of its own instances and not of findings.
  const pages = [...new Set([...around, ...reader.scopes])].filter((page) => !page.taken);
  const chains = isChain
    ? chainsIn(record)?.map((row) => ({ ...row, inline: true }))
    : (listedChains ?? pick(around, chainListNames, chainsIn));
  const counts = readCounts(pages);
  const totals = [readTotal(reader, pages), paging?.total ?? null].filter((each) => each !== null);
  // If the operator has set a path for the total, the counts by severity don't overrule it.
  const { total, more: isShort } = extentOf(
    rows,
    totals.length > 0 ? Math.max(...totals) : null,
    reader.configured('share.total').length > 0 ? null : counts,
  );
  const heading = {
    title: reader.field('share.title', titleNames, orTextObject(text)),
    project: reader.field('share.project', projectNames, label),
    description: record.taken ? null : reader.field('share.description', descriptionNames, prose),
    language: reader.pick('lang language taskLang', label),
    createdAt: reader.field('share.createdAt', createdNames, moment),
    expiresAt: reader.field('share.expiresAt', expiryNames, moment),
  };
  const hasNext =
    pick(pages, moreNames, isOn) ?? pick(pages, cursorNames, (node) => node.value || null);
  const other = leftoversAround(record);
  // Some back ends write an empty list as null. That is believed only beside a total of 0.
  const hasList = isChain || found !== null || (total === 0 && hasNullList(reader));
  const share = {
    ...heading,
    total,
    counts,
    more: Boolean(hasNext || isShort || paging?.more),
    listed: rows.length > 0,
    doubts: [],
    single: found?.single ?? false,
    rows,
    chains: chains ?? [],
    other,
  };
  return hasList && rows.length === 0 ? judgeEmpty(share, body, receivedAt) : share;
}
