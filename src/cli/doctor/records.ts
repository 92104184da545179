import type { Config } from '../../lib/core/config/settings.ts';
import { decodeChain } from '../../lib/core/decode/chain/chain.ts';
import { decodeFinding } from '../../lib/core/decode/finding/finding.ts';
import { decodeShare } from '../../lib/core/decode/share/share.ts';
import type { Context } from '../../lib/core/decode/reader/field-reader.ts';
import type { Result } from '../../lib/core/problems/failure.ts';
import type { Json, JsonObject } from '../../lib/core/json/json.ts';
import type { MappedField, MappedFields } from '../../lib/core/config/mapped-fields.ts';
import type { Reply } from '../../lib/core/model/reply.ts';
import type { OpenedShare } from '../../lib/core/service/answer-reader.ts';
import { guessFindingFields } from './guess.ts';
import { outline, safePath } from './names.ts';
import { endingOf, type Report, type Understood } from './report.ts';
import { isAccepted, trial, type Tried } from './trial.ts';

type Records = Pick<Report, 'share' | 'finding' | 'chain'> & { guessed: MappedFields };

/** Reads the share's first finding and first chain, and says where each field came from. */
export async function examineRecords(
  config: Config,
  shareId: string,
  code: string | null,
  { share, reply }: OpenedShare,
): Promise<Records> {
  const access = { code, proven: true };
  const guessed: MappedFields = {};
  const settings = (): Config => ({ ...config, fields: { ...config.fields, ...guessed } });
  const understand = (
    result: Result<unknown> | undefined,
    decode: (context: Context) => { other: JsonObject },
  ): Understood => {
    const sources = new Map<MappedField, string>();
    const { other } = decode({ fields: settings().fields, sources });
    return {
      ending: result ? endingOf(result, code) : { kind: 'read', cause: 'from the list' },
      sources: Object.fromEntries([...sources].map(([name, path]) => [name, safePath(path, code)])),
      leftOver: outline([other], code),
    };
  };
  const fetched = (kind: 'finding' | 'chain', id: string): Promise<Tried<Reply>> =>
    trial(settings(), shareId, access, (source) => source[kind](id, access));
  const bodyOf = (tried: Tried<Reply> | undefined): Json | undefined =>
    tried?.result.ok
      ? tried.result.value.body
      : tried && isAccepted(tried)
        ? tried.body
        : undefined;

  const records: Records = { guessed };
  records.share = {
    ...understand({ ok: true, value: null }, (context) => decodeShare(reply.body, context, reply)),
    findings: share.rows.length,
    unranked: share.rows.filter((row) => row.severity.rank === 'unknown').length,
    total: share.total,
    chains: share.chains.length,
  };

  let chain: { id: string; inline?: boolean; record?: Json } | undefined = share.chains[0];
  const row = share.rows.slice(0, 50).find(({ heading }) => !heading.withheld) ?? share.rows[0];
  if (row) {
    let tried = row.id === null ? undefined : await fetched('finding', row.id);
    Object.assign(guessed, guessFindingFields(bodyOf(tried) ?? row.record, config.fields, code));
    if (row.id !== null && !tried?.result.ok && Object.keys(guessed).length > 0)
      tried = await fetched('finding', row.id);
    const body = bodyOf(tried);
    records.finding = understand(tried?.result, (context) =>
      decodeFinding(body, row.record, context),
    );
    chain ??= decodeFinding(body, row.record, settings()).chains[0];
  }
  if (chain) {
    const { id, inline, record } = chain;
    const tried = inline ? undefined : await fetched('chain', id);
    records.chain = understand(tried?.result, (context) =>
      decodeChain(bodyOf(tried), record, context),
    );
  }
  return records;
}
