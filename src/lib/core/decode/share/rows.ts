import { FieldReader, type DecodeContext } from '../reader/field-reader.ts';
import { keysOf } from '../../json/keys.ts';
import { unpackJson } from '../../json/parse.ts';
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
  allSections,
  findingReader,
  countSections,
  directKeysOf,
  readHeading,
  readId,
  readRowSeverity,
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
    private readonly context: DecodeContext,
    severities: Map<Json | undefined, Severity> | null,
    shorten: (id: string) => string,
  ) {
    this.#shorten = shorten;
    // Fast path: nearly every row has the same keys as an earlier one, and a severity word that is already in the
    // `severities` cache. Two property reads then give its id and severity.
    const direct = severities && isObject(record) && directKeysOf(keysOf(record));
    if (direct && !direct.mayHaveStatus) this.#status = null;
    const id = direct && record[direct.id];
    const word = direct && record[direct.severity];
    const cached = severities?.get(word);
    if (cached && (typeof id === 'number' || (typeof id === 'string' && /\S/.test(id)))) {
      this.id = String(id);
      this.severity = cached;
      return;
    }
    const rank = typeof word === 'string' && rankOfWord(word);
    if (rank) severities?.set(word, { rank, word });
    const reader = this.#reader();
    this.id = readId(reader);
    this.severity = readRowSeverity(reader);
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
    // Unlike `findingReader`, this reader doesn't look inside wrappers.
    const outerReader = new FieldReader([new TrackedJson(this.record)], groups, this.context);
    return this.id !== null && readId(outerReader) === null ? `~${this.position}` : undefined;
  }

  get detailLevel(): Row['detailLevel'] {
    // With no id of its own there is nothing more to fetch.
    if (this.key !== this.id) return 'all';
    if (!hasSeverity(this.severity) && this.heading.titleIsBorrowed) return 'id';
    this.#detailLevel ??= countSections(this.#reader()) === allSections ? 'all' : 'summary';
    return this.#detailLevel;
  }

  #reader(): FieldReader {
    return findingReader([new TrackedJson(this.record)], this.context);
  }
}

/** A list item as a record. A bare id becomes `{ vulId }`. */
function recordOf(item: Json): Json {
  const value = unpackJson(item);
  const isId = typeof value === 'number' || (typeof value === 'string' && value !== '');
  return isId ? { vulId: value } : value;
}

/** Makes the rows of a list, each with a unique key. A missing or repeated id gets the position added, as `~3`. */
export function rowsOf(items: readonly Json[], context: DecodeContext): Row[] {
  const { fields } = context;
  const isMapped = fields['finding.id'] ?? fields['finding.severity'] ?? fields['finding.status'];
  // The fast path knows only the built-in names, so it is off if the operator has mapped a field that it reads.
  const severities = isMapped ? null : new Map();
  const shorten = shortIdsAmong(() => rows.flatMap(({ id }) => id ?? []));
  const rows: ListedFinding[] = items.map(
    (item, index) => new ListedFinding(recordOf(item), index + 1, context, severities, shorten),
  );
  const used = new Set<string>();
  const unkeyed: ListedFinding[] = [];
  for (const row of rows) {
    if (row.id === null || used.has(row.id)) {
      unkeyed.push(row);
      continue;
    }
    row.key = row.id;
    used.add(row.key);
  }
  for (const row of unkeyed) {
    row.key = `${row.id ?? ''}~${row.position}`;
    while (used.has(row.key)) row.key += '~';
    used.add(row.key);
  }
  return rows;
}

/** A row updated with the finding's fetched detail, whose values win over the list's. */
export function rowWithDetail(row: Row, detail: Json, context: DecodeContext): Row {
  const heading = readHeading(
    findingReader([unwrap(detail), new TrackedJson(row.record)], context),
  );
  const { key, id, shortId, record } = row;
  const { severity, status } = heading;
  return { key, id, shortId, record, heading, severity, status, detailLevel: 'all' };
}

/** Rows for fetched findings that the share doesn't list, such as those that only a chain names. Sorted by id. */
export function unlistedRows(
  listed: readonly Row[],
  replies: ReadonlyMap<string, Reply>,
  context: DecodeContext,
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
