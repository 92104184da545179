import { fail, succeed, type Result } from '../problems/failure.ts';
import type { Reply } from '../model/reply.ts';
import type { Source } from '../service/client.ts';
import { shareIn, type Snapshot } from './snapshot.ts';

const saved = (reply: Reply | undefined): Result<Reply> =>
  reply ? succeed(reply) : fail({ kind: 'not-saved' });

/** Answers from the snapshot alone, and makes no request. */
export function savedSource(snapshot: Snapshot): Source {
  return {
    share: async () => succeed({ share: shareIn(snapshot), reply: snapshot.share }),
    finding: async (id) => saved(snapshot.findings.get(id)),
    chain: async (id) => saved(snapshot.chains.get(id)),
  };
}
