// What a recipient would meet, learnt by asking for the share with no token.
import { asksForCode, type Failure } from '$lib/core/model/failure.ts';
import type { Share } from '$lib/core/model/share.ts';
import type { Source } from '$lib/core/service/client.ts';

export interface RecipientCheck {
  /** Whether a code is needed. Null when something else kept the share shut. */
  code: 'none' | 'needed' | 'likely' | 'unlisted' | null;
  /** The share as a recipient gets it. Null when it did not open, or needs a code that is not at hand. */
  share: Share | null;
  /** What kept it shut, other than the lack of a code. */
  failure?: Failure;
}

/** `source` must send no token. */
export async function checkAsRecipient(
  source: Source,
  ownCode: string | null,
  signal?: AbortSignal,
): Promise<RecipientCheck> {
  const bare = await source.share({ code: null, signal });
  const share = bare.ok ? bare.value.share : null;
  if (share && (share.listed || share.chains.length > 0)) return { code: 'none', share };
  if (!bare.ok && !asksForCode(bare.failure)) return { code: null, share, failure: bare.failure };
  const code = bare.ok ? 'unlisted' : 'guessed' in bare.failure ? 'likely' : 'needed';
  if (ownCode === null) return { code, share };

  // A token may have opened the share whatever the code was, so the code counts as unproven.
  const coded = await source.share({ code: ownCode, signal });
  if (!coded.ok) return { code, share, failure: coded.failure };
  const opened = coded.value.share;
  return { code: !bare.ok || opened.listed ? 'needed' : code, share: opened };
}
