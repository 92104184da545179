import type { Config } from '../../lib/core/config/settings.ts';
import { decodeChain } from '../../lib/core/decode/chain/chain.ts';
import { decodeFinding } from '../../lib/core/decode/finding/finding.ts';
import { decodeShare } from '../../lib/core/decode/share/share.ts';
import type { DecodeContext } from '../../lib/core/decode/reader/field-reader.ts';
import type { Result } from '../../lib/core/problems/failure.ts';
import type { Json, JsonObject } from '../../lib/core/json/json.ts';
import type { MappedField, MappedFields } from '../../lib/core/config/mapped-fields.ts';
import type { Reply } from '../../lib/core/model/reply.ts';
import type { OpenedShare } from '../../lib/core/service/answer-reader.ts';
import { guessFindingFields } from './guess-fields.ts';
import { outline, safePath } from './field-names.ts';
import { endingOf, type Report, type RecordReport } from './report.ts';
import { gotRecord, attemptOperation, type Attempt } from './attempt.ts';

type Records = Pick<Report, 'share' | 'finding' | 'chain'> & { guessed: MappedFields };

/** How many rows are searched for a finding whose details are not withheld. */
const rowsSearched = 50;

/** The record that the service returned, even if the client did not understand it. */
function bodyOf(attempt: Attempt<Reply> | undefined): Json | undefined {
  if (!attempt) return undefined;
  if (attempt.result.ok) return attempt.result.value.body;
  return gotRecord(attempt) ? attempt.body : undefined;
}

/** Decodes the share, its first finding and its first chain, and reports the path that each field came from. */
export async function examineRecords(
  config: Config,
  shareId: string,
  code: string | null,
  { share, reply }: OpenedShare,
): Promise<Records> {
  const access = { code, proven: true };
  const guessed: MappedFields = {};
  const configWithGuesses = (): Config => ({ ...config, fields: { ...config.fields, ...guessed } });
  // `result` is undefined for a record that was taken from the list, with no request of its own.
  const describe = (
    result: Result<unknown> | undefined,
    decode: (context: DecodeContext) => { other: JsonObject },
  ): RecordReport => {
    const sources = new Map<MappedField, string>();
    const { other } = decode({ fields: configWithGuesses().fields, sources });
    return {
      ending: result ? endingOf(result, code) : { kind: 'read', cause: 'from the list' },
      sources: Object.fromEntries([...sources].map(([name, path]) => [name, safePath(path, code)])),
      leftOver: outline([other], code),
    };
  };
  const fetchDetail = (kind: 'finding' | 'chain', id: string): Promise<Attempt<Reply>> =>
    attemptOperation(configWithGuesses(), shareId, access, (source) => source[kind](id, access));

  const records: Records = { guessed };
  records.share = {
    ...describe({ ok: true, value: null }, (context) => decodeShare(reply.body, context, reply)),
    findings: share.rows.length,
    unranked: share.rows.filter((row) => row.severity.rank === 'unknown').length,
    total: share.total,
    chains: share.chains.length,
  };

  let chain: { id: string; inline?: boolean; record?: Json } | undefined = share.chains[0];
  const row =
    share.rows.slice(0, rowsSearched).find(({ heading }) => !heading.withheld) ?? share.rows[0];
  if (row) {
    let attempt = row.id === null ? undefined : await fetchDetail('finding', row.id);
    Object.assign(guessed, guessFindingFields(bodyOf(attempt) ?? row.record, config.fields, code));
    // A reply that the client rejected for its unknown field names may be readable with the guessed paths.
    if (row.id !== null && !attempt?.result.ok && Object.keys(guessed).length > 0)
      attempt = await fetchDetail('finding', row.id);
    const body = bodyOf(attempt);
    records.finding = describe(attempt?.result, (context) =>
      decodeFinding(body, row.record, context),
    );
    chain ??= decodeFinding(body, row.record, configWithGuesses()).chains[0];
  }
  if (chain) {
    const { id, inline, record } = chain;
    const attempt = inline ? undefined : await fetchDetail('chain', id);
    records.chain = describe(attempt?.result, (context) =>
      decodeChain(bodyOf(attempt), record, context),
    );
  }
  return records;
}
