import { FieldReader, type Context } from '../reader/field-reader.ts';
import { keysOf } from '../../json/keys.ts';
import { expand } from '../../json/parse.ts';
import { TrackedJson } from '../reader/tracked-json.ts';
import type { Heading } from '../../model/finding.ts';
import { isObject, type Json } from '../../json/json.ts';
import type { Reply } from '../../model/reply.ts';
import type { ServiceStatus } from '../../model/service-status.ts';
import { hasSeverity, type Severity } from '../../model/severity.ts';
import type { Row } from '../../model/share.ts';
import { shortIdsAmong } from './short-ids.ts';
import { rankOfWord } from '../common/severity.ts';
import {
  allParts,
  findingReader,
  partsHeld,
  planFor,
  readHeading,
  readId,
  readRank,
} from '../finding/heading.ts';
import { readStatus } from '../finding/status.ts';
import { groups } from '../finding/wrapped.ts';
import { unwrap } from '../reply/envelope.ts';

/** Decodes only its id and severity until more is asked for, so that a long list opens quickly. */
class ListedFinding implements Row {
  key = '';
  readonly id: string | null;
  readonly severity: Severity;
  #status: ServiceStatus | null | undefined;
  #heading: Heading | undefined;
  #detailLevel: Row['detailLevel'] | undefined;
  readonly #shorten: (id: string) => string;

  constructor(
    readonly record: Json,
    readonly position: number,
    private readonly context: Context,
    severities: Map<Json | undefined, Severity> | null,
    shorten: (id: string) => string,
  ) {
    this.#shorten = shorten;
    // Nearly every row is laid out like the one before, and then two look-ups read it.
    const plan = severities && isObject(record) && planFor(keysOf(record));
    if (plan && !plan.mayHaveStatus) this.#status = null;
    const id = plan && record[plan.id];
    const word = plan && record[plan.severity];
    const known = severities?.get(word);
    if (known && (typeof id === 'number' || (typeof id === 'string' && /\S/.test(id)))) {
      this.id = String(id);
      this.severity = known;
      return;
    }
    const rank = typeof word === 'string' && rankOfWord(word);
    if (rank) severities?.set(word, { rank, word });
    const reader = this.#reader();
    this.id = readId(reader);
    this.severity = readRank(reader);
  }

  get status(): ServiceStatus | null {
    if (this.#status === undefined) this.#status = readStatus(this.#reader());
    return this.#status;
  }

  get heading(): Heading {
    return (this.#heading ??= readHeading(this.#reader()));
  }

  get shortId(): string {
    const { id, key } = this;
    return id === null ? key : this.#shorten(id) + key.slice(id.length);
  }

  get formerKey(): string | undefined {
    const unwrapped = new FieldReader([new TrackedJson(this.record)], groups, this.context);
    return this.id !== null && readId(unwrapped) === null ? `~${this.position}` : undefined;
  }

  get detailLevel(): Row['detailLevel'] {
    // With no id of its own there is nothing more to fetch.
    if (this.key !== this.id) return 'all';
    if (!hasSeverity(this.severity) && this.heading.titleIsBorrowed) return 'id';
    return (this.#detailLevel ??= partsHeld(this.#reader()) === allParts ? 'all' : 'summary');
  }

  #reader(): FieldReader {
    return findingReader([new TrackedJson(this.record)], this.context);
  }
}

function recordOf(item: Json): Json {
  const value = expand(item);
  const isId = typeof value === 'number' || (typeof value === 'string' && value !== '');
  return isId ? { vulId: value } : value;
}

export function rowsOf(items: readonly Json[], context: Context): Row[] {
  const { fields } = context;
  const isMapped = fields['finding.id'] ?? fields['finding.severity'] ?? fields['finding.status'];
  const severities = isMapped ? null : new Map();
  const shorten = shortIdsAmong(() => rows.flatMap(({ id }) => id ?? []));
  const rows: ListedFinding[] = items.map(
    (item, index) => new ListedFinding(recordOf(item), index + 1, context, severities, shorten),
  );
  const used = new Set<string>();
  const unkeyed: ListedFinding[] = [];
  for (const row of rows)
    if (row.id === null || used.has(row.id)) unkeyed.push(row);
    else used.add((row.key = row.id));
  for (const row of unkeyed) {
    row.key = `${row.id ?? ''}~${row.position}`;
    while (used.has(row.key)) row.key += '~';
    used.add(row.key);
  }
  return rows;
}

/** A row as its fetched detail shows it. */
export function rowWithDetail(row: Row, detail: Json, context: Context): Row {
  const heading = readHeading(
    findingReader([unwrap(detail), new TrackedJson(row.record)], context),
  );
  const { key, id, shortId, record } = row;
  const { severity, status } = heading;
  return { key, id, shortId, record, heading, severity, status, detailLevel: 'all' };
}

/** Rows for the findings that the service gave but the share does not list, such as a chain's, by id. */
export function unlistedRows(
  listed: readonly Row[],
  replies: ReadonlyMap<string, Reply>,
  context: Context,
): Row[] {
  const keys = new Set(listed.map(({ key }) => key));
  const unlisted = [...replies]
    .filter(([id]) => !keys.has(id))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const shorten = shortIdsAmong(() => [...keys, ...replies.keys()]);
  return unlisted.flatMap(([vulId, { body }]) =>
    rowsOf([{ vulId }], { fields: {} }).map((row) => ({
      ...rowWithDetail(row, body, context),
      shortId: shorten(vulId),
    })),
  );
}

/** Whether a detail reply holds a finding at all. */
export function isFinding(record: TrackedJson, context: Context, askedId?: string): boolean {
  const reader = findingReader([record], context);
  const { id, titleIsBorrowed, category, severity, cwes, purchaseStatus } = readHeading(reader);
  const message = record.child('message') ?? record.child('msg') ?? record.child('error');
  // An error's `message` reads as a title, so a title counts only with no message about.
  const titled = !titleIsBorrowed && !message?.taken;
  const described = partsHeld(reader) > 0 || reader.configured('finding.description').length > 0;
  // An id alone may be a request's or an error's. The one asked for vouches for fields beside it.
  const vouched = id === askedId && !message?.value && record.keys.size > 1;
  const classed = category ?? severity.word ?? cwes[0] ?? purchaseStatus;
  return Boolean(classed) || titled || described || vouched;
}
