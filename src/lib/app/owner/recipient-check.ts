// What a recipient would meet, learnt by asking for the share with no token.
import { asksForCode, type Failure } from '$lib/core/problems/failure.ts';
import type { Share } from '$lib/core/model/share.ts';
import type { Source } from '$lib/core/service/client.ts';

export interface RecipientCheck {
  /** Whether a code is needed. Null when something else kept the share shut. */
  code: 'none' | 'details' | 'needed' | 'likely' | 'unlisted' | null;
  /** The share as a recipient gets it. Null when it did not open, or needs a code that is not at hand. */
  share: Share | null;
  /** What kept it shut, other than the lack of a code. */
  failure?: Failure;
}

/** A service may list the findings to anyone, and keep their details behind the code. */
async function guardsDetails(
  source: Source,
  { rows }: Share,
  signal?: AbortSignal,
): Promise<boolean> {
  const row = rows.find(
    ({ id, heading, detailLevel }) => id !== null && !heading.withheld && detailLevel !== 'all',
  );
  const detail = row?.id && (await source.finding(row.id, { code: null, signal }));
  return detail ? !detail.ok && asksForCode(detail.failure) : false;
}

/** `source` must send no token. */
export async function checkAsRecipient(
  source: Source,
  ownCode: string | null,
  signal?: AbortSignal,
): Promise<RecipientCheck> {
  const bare = await source.share({ code: null, signal });
  const share = bare.ok ? bare.value.share : null;
  if (share && (share.listed || share.chains.length > 0))
    return { code: (await guardsDetails(source, share, signal)) ? 'details' : 'none', share };
  if (!bare.ok && !asksForCode(bare.failure)) return { code: null, share, failure: bare.failure };
  const code = bare.ok ? 'unlisted' : 'guessed' in bare.failure ? 'likely' : 'needed';
  if (ownCode === null) return { code, share };

  // A token may have opened the share whatever the code was, so the code counts as unproven.
  const coded = await source.share({ code: ownCode, signal });
  if (!coded.ok) return { code, share, failure: coded.failure };
  const opened = coded.value.share;
  return { code: !bare.ok || opened.listed ? 'needed' : code, share: opened };
}
