// Finds out what a recipient would see, by requesting the share with no token.
import { asksForCode, type Failure } from '$lib/core/problems/failure.ts';
import type { Share } from '$lib/core/model/share.ts';
import type { Source } from '$lib/core/service/client.ts';

export interface RecipientCheck {
  /**
   * Whether a code is needed. `details`: only for the findings' details. `likely`: the refusal only suggests so.
   * `unlisted`: the share opened, but with no list of findings. Null: it failed for another reason.
   */
  code: 'none' | 'details' | 'needed' | 'likely' | 'unlisted' | null;
  /** The share as a recipient gets it. Null if it did not open, or needs a code that the owner has not entered. */
  share: Share | null;
  /** Why the share did not open, other than for lack of a code. */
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
  if (!row?.id) return false;
  const detail = await source.finding(row.id, { code: null, signal });
  return !detail.ok && asksForCode(detail.failure);
}

/** `source` must send no token. */
export async function checkAsRecipient(
  source: Source,
  ownCode: string | null,
  signal?: AbortSignal,
): Promise<RecipientCheck> {
  const withoutCode = await source.share({ code: null, signal });
  const share = withoutCode.ok ? withoutCode.value.share : null;
  if (share && (share.listed || share.chains.length > 0))
    return { code: (await guardsDetails(source, share, signal)) ? 'details' : 'none', share };
  if (!withoutCode.ok && !asksForCode(withoutCode.failure))
    return { code: null, share, failure: withoutCode.failure };
  let code: RecipientCheck['code'] = 'unlisted';
  if (!withoutCode.ok) code = 'guessed' in withoutCode.failure ? 'likely' : 'needed';
  if (ownCode === null) return { code, share };

  // A token may have opened the share whatever the code was, so the code counts as unproven.
  const withCode = await source.share({ code: ownCode, signal });
  if (!withCode.ok) return { code, share, failure: withCode.failure };
  const opened = withCode.value.share;
  return { code: !withoutCode.ok || opened.listed ? 'needed' : code, share: opened };
}
