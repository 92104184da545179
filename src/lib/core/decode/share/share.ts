import type { Context } from '../../json/field-reader.ts';
import type { Json } from '../../model/json.ts';
import type { Reply } from '../../model/reply.ts';
import type { Share } from '../../model/share.ts';
import { judgeEmpty } from './doubts.ts';
import { readShare } from './read-share.ts';

/** Both steps at once. A page takes them apart, since a share with findings needs only the first. */
export function decodeShare(
  body: Json,
  context: Context,
  { paging, receivedAt }: Partial<Pick<Reply, 'paging' | 'receivedAt'>> = {},
): Share {
  return judgeEmpty(readShare(body, context, paging), body, receivedAt);
}
