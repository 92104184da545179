import type { Heading } from '../model/finding.ts';
import { isObject, type Json } from '../model/json.ts';
import type { Reply } from '../model/reply.ts';
import { noSeverity, type Severity } from '../model/severity.ts';
import type { Row } from '../model/share.ts';
import { shortIdsAmong } from '../model/short-ids.ts';
import { unwrap } from './envelope.ts';
import {
  allParts,
  partsHeld,
  planFor,
  readHeading,
  readId,
  readingOfFinding,
  readRank,
} from './heading.ts';
import { keysOf } from './keys.ts';
import { expand } from './parse.ts';
import { Node } from './node.ts';
import { Reading, type Context } from './reading.ts';
import { rankOfWord } from './severity.ts';
import { groups } from './wrapped.ts';

/** Decodes only its id and severity until more is asked for, so that a long list opens quickly. */
class ListedFinding implements Row {
  key = '';
  readonly id: string | null;
  readonly severity: Severity;
  #heading: Heading | undefined;
  #holds: Row['holds'] | undefined;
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
    const reading = this.#reading();
    this.id = readId(reading);
    this.severity = readRank(reading);
  }

  get heading(): Heading {
    return (this.#heading ??= readHeading(this.#reading()));
  }

  get shortId(): string {
    const { id, key } = this;
    return id === null ? key : this.#shorten(id) + key.slice(id.length);
  }

  get formerKey(): string | undefined {
    const unwrapped = new Reading([new Node(this.record)], groups, this.context);
    return this.id !== null && readId(unwrapped) === null ? `~${this.position}` : undefined;
  }

  get holds(): Row['holds'] {
    // With no id of its own there is nothing more to fetch.
    if (this.key !== this.id) return 'all';
    if (this.severity === noSeverity && this.heading.titleIsBorrowed) return 'id';
    return (this.#holds ??= partsHeld(this.#reading()) === allParts ? 'all' : 'summary');
  }

  #reading(): Reading {
    return readingOfFinding([new Node(this.record)], this.context);
  }
}

function recordOf(item: Json): Json {
  const value = expand(item);
  const isId = typeof value === 'number' || (typeof value === 'string' && value !== '');
  return isId ? { vulId: value } : value;
}

export function rowsOf(items: readonly Json[], context: Context): Row[] {
  const { fields } = context;
  const severities = (fields['finding.id'] ?? fields['finding.severity']) ? null : new Map();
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
  const heading = readHeading(readingOfFinding([unwrap(detail), new Node(row.record)], context));
  const { key, id, shortId, record } = row;
  return { key, id, shortId, record, heading, severity: heading.severity, holds: 'all' };
}

/** Rows for the findings that the service gave but the share does not list, such as a chain's. */
export function unlistedRows(
  listed: readonly Row[],
  replies: ReadonlyMap<string, Reply>,
  context: Context,
): Row[] {
  const keys = new Set(listed.map(({ key }) => key));
  const unlisted = [...replies].filter(([id]) => !keys.has(id));
  const shorten = shortIdsAmong(() => [...keys, ...replies.keys()]);
  return unlisted.flatMap(([vulId, { body }]) =>
    rowsOf([{ vulId }], { fields: {} }).map((row) => ({
      ...rowWithDetail(row, body, context),
      shortId: shorten(vulId),
    })),
  );
}

/** Whether a detail reply holds a finding at all. */
export function isFinding(record: Node, context: Context, askedId?: string): boolean {
  const reading = readingOfFinding([record], context);
  const { id, titleIsBorrowed, category, severity, cwes, purchaseStatus } = readHeading(reading);
  const message = record.child('message') ?? record.child('msg') ?? record.child('error');
  // An error's `message` reads as a title, so a title counts only with no message about.
  const titled = !titleIsBorrowed && !message?.taken;
  const described = partsHeld(reading) > 0 || reading.configured('finding.description').length > 0;
  // An id alone may be a request's or an error's. The one asked for vouches for fields beside it.
  const vouched = id === askedId && !message?.value && record.keys.size > 1;
  const classed = category ?? severity.word ?? cwes[0] ?? purchaseStatus;
  return Boolean(classed) || titled || described || vouched;
}
