import { findProgram } from '../../scripts/shell.js';
import { startClerk } from './clerk.js';
import { button, expect, test as base } from './fixtures.js';
import { keyPath } from './site.js';

/** The SDK acts as a development instance only under such a name. No browser here can look it up. */
const developmentHost = 'stand-in.accounts.dev';

export const test = base.extend({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [`--host-resolver-rules=MAP ${developmentHost} ~NOTFOUND`] }),
    { scope: 'worker' },
  ],
  ignoreHTTPSErrors: true,
  clerk: [
    async ({ site }, use) => {
      base.skip(!findProgram(['openssl']), 'openssl is not installed');
      const clerk = await startClerk();
      site.reply(keyPath, { publishableKey: clerk.key });
      await use(clerk);
      await clerk.stop();
    },
    { auto: true },
  ],
});

/** Makes the service give a `pk_test` key, and sends that key's requests to the stand-in. */
export async function useTestKey({ context, site, clerk }) {
  const origin = `https://${developmentHost}`;
  await context.route(`${origin}/**`, (route) =>
    route.continue({ url: route.request().url().replace(origin, clerk.origin) }),
  );
  site.reply(keyPath, { publishableKey: `pk_test_${btoa(`${developmentHost}$`)}` });
}

export const signedIn = (page) => expect(page.getByText('Signed in as shop-owner')).toBeVisible();

export async function signIn(page, name = 'Owner sign in') {
  await button(page, name).click();
  await button(page, 'Continue').click();
  await signedIn(page);
}
