import { expect, onTestFinished, test } from 'vitest';
import { defaults } from '$lib/core/config/settings.ts';
import { createClient } from '$lib/core/service/client.ts';
import { answer, findingsOf, startSite } from '../../../../tests/support/site.js';
import { checkAsRecipient } from './recipient-check.ts';

const list = [200, { vuls: findingsOf(2) }];
const asks = [403, { message: 'Extraction code required' }];
const bare = [403, {}];
const doubted = [200, { shareType: 'PRIVATE', data: [], total: 0 }];

test.each([
  ['opens', list, 'k7Qp', null, ['none', 2, undefined, 1]],
  ['asks for a code', asks, null, null, ['needed', undefined, undefined, 1]],
  ['only refuses', bare, null, null, ['likely', undefined, undefined, 1]],
  ['refuses until it has the code', bare, 'k7Qp', list, ['needed', 2, undefined, 2]],
  ['refuses the owner’s code', asks, 'k7Qp', asks, ['needed', undefined, 'wrong-code', 2]],
  ['gives a doubtful empty list', doubted, null, null, ['unlisted', 0, undefined, 1]],
  ['fills that list for the code', doubted, 'k7Qp', list, ['needed', 2, undefined, 2]],
  ['fails', [500, {}], 'k7Qp', null, [null, undefined, 'service-error', 1]],
])('a service that %s', async (_, withoutCode, ownCode, withCode, expected) => {
  const site = await startSite();
  onTestFinished(site.stop);
  site.reply('s', (response, { body }) => answer(response, ...(body ? withCode : withoutCode)));
  const client = createClient({ ...defaults, baseUrl: site.url }, 's');
  const { code, share, failure } = await checkAsRecipient(client, ownCode);
  expect([code, share?.rows.length, failure?.kind, site.calls.length]).toEqual(expected);
});

test.each([
  ['gives', list[1].vuls[0], 200, 'none'],
  ['refuses', ...asks.toReversed(), 'details'],
])('a service that lists freely, and %s a detail', async (_, body, status, expected) => {
  const site = await startSite();
  onTestFinished(site.stop);
  const rows = [{ vulId: 'w', purchaseStatus: 'UNPURCHASED' }, { vulId: 'f1' }];
  site.reply('s', { vuls: rows.map((row) => ({ ...row, severity: 'low' })) });
  site.reply('s/vuls/f1', body, status);
  const { code } = await checkAsRecipient(
    createClient({ ...defaults, baseUrl: site.url }, 's'),
    null,
  );
  expect([code, site.calls.map(({ path }) => path)]).toEqual([expected, ['s', 's/vuls/f1']]);
});
