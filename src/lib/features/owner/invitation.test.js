import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapedForPasting, hashOf } from '$lib/core/address/address.ts';
import { readPasted } from '$lib/core/address/pasted.ts';
import { signIn as english } from '$lib/core/i18n/en/sign-in.ts';
import { signIn as chinese } from '$lib/core/i18n/zh-CN/sign-in.ts';
import { isUsableId } from '$lib/core/service/operations.ts';
import { invitationText } from './invitation.ts';

const expiry = fc.constantFrom(
  null,
  { given: '', at: 2e12 },
  { given: '2036-12-31T08:00:00', at: null },
);

test.each([
  ['en-US', english.sending],
  ['zh-CN', chinese.sending],
])('the home box reads an invitation in %s, and finds no code in it', (locale, words) => {
  const id = fc.string({ unit: fc.constantFrom(...'aZ9-_.!*()~ /?#%分') }).filter(isUsableId);
  fc.assert(
    fc.property(
      id,
      expiry,
      fc.constantFrom('none', 'needed', 'likely'),
      (shareId, expiresAt, code) => {
        const target = { kind: 'share', shareId };
        const link = `https://a.example/share/${escapedForPasting(hashOf(target))}`;
        const text = invitationText({ link, expiresAt, code }, words, locale);
        expect(/extraction code|提取码/.test(text)).toBe(code !== 'none');
        expect(readPasted(text)).toEqual({
          target,
          namedBy: 'link',
          host: 'a.example',
          choices: [],
          options: {},
          code: null,
          best: null,
          candidates: [],
        });
      },
    ),
    { seed: 15, numRuns: 500 },
  );
});
