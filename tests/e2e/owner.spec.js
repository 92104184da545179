import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  button,
  codeField,
  enterCode,
  expect,
  planIsWhole,
  rows,
  section,
  title,
} from '../support/fixtures.js';
import { storageOf } from '../support/my-reports.js';
import { signedIn, signIn, test, useTestKey } from '../support/owner.js';
import { serve } from '../support/servers.js';
import { answer, holdBack, keyPath } from '../support/site.js';

/** Sign-in is offered beside the prompt on a 401, where the demo answers 403. */
function askWith401(site) {
  site.reply('protected', (response, { method }) =>
    method === 'GET' ? answer(response, 401, {}) : answer(response, 403, { message: 'Wrong code' }),
  );
}

test('signs in, sends a token, reloads and signs out, under the shipped CSP', async ({
  page,
  site,
  clerk,
}) => {
  const folder = await mkdtemp(join(tmpdir(), 'vulshare-'));
  await writeFile(
    join(folder, 'config.json'),
    '{ "consoleUrl": "https://console.example/shares/{shareid}" }',
  );
  const viewer = await serve('--api', site.url, '--config', join(folder, 'config.json'));
  site.before = async ({ path, token }, response) =>
    path === 'protected/vuls/v2' &&
    token &&
    !answer(response, 200, { description: 'For the owner only' });
  const withToken = new Set();
  page.on(
    'request',
    (request) =>
      request.headers().authorization && withToken.add(request.url().split('/shares/public/')[0]),
  );
  try {
    const response = await page.goto(
      `${viewer.url}/#/share/protected/vuls/v2?code=k7Qp&severity=medium`,
    );
    expect(response.headers()['content-security-policy']).toContain(clerk.origin);
    await expect(section(page, 'description')).toBeVisible();
    expect(clerk.requests).toEqual([]);

    await button(page, 'Owner sign in').click();
    await button(page, 'Continue').waitFor();
    expect(decodeURIComponent(page.url())).toBe(
      `${clerk.origin}/sign-in#/?redirect_url=${viewer.url}/`,
    );
    await button(page, 'Continue').click();
    await signedIn(page);
    await expect(page).toHaveURL(`${viewer.url}/#/share/protected/vuls/v2?severity=medium`);
    await expect(section(page, 'description')).toContainText('For the owner only');
    expect(clerk.tokens.map((token) => `Bearer ${token}`)).toContain(
      site.callsTo('protected/vuls/v2').at(-1).token,
    );
    await expect(page.getByRole('link', { name: 'Manage this report' })).toHaveAttribute(
      'href',
      'https://console.example/shares/protected',
    );

    await page.reload();
    await signedIn(page);
    await expect(section(page, 'description')).toContainText('For the owner only');

    await button(page, 'Sign out').click();
    await expect(section(page, 'fix')).toBeVisible();
    await expect(page.getByText('For the owner only')).toBeHidden();
    await expect.poll(() => clerk.signedIn).toBe(false);
    expect(site.callsTo('protected').at(-1).token).toBeUndefined();
    expect([...withToken]).toEqual([`${viewer.url}/assess/api/v1`]);
    expect(clerk.requests.join()).not.toMatch(/protected|k7Qp/);
    expect(viewer.output()).not.toMatch(/k7Qp|Bearer|signature/);
  } finally {
    await viewer.stop();
    await rm(folder, { recursive: true });
  }
});

for (const isDown of [false, true])
  test(`signing out in one tab drops the owner’s text in the other, with the provider ${isDown ? 'down' : 'up'}`, async ({
    page,
    context,
    open,
    site,
    clerk,
  }) => {
    site.before = async ({ path, token }, response) =>
      path === 'demo/vuls/v2' &&
      token &&
      !answer(response, 200, { description: 'For the owner only' });
    await open('#/share/demo/vuls/v2');
    await signIn(page);
    const other = await context.newPage();
    await other.goto(site.link('#/share/demo/vuls/v2'));
    await button(other, 'Owner sign in').click();
    await signedIn(other);
    await expect(other.getByText('For the owner only')).toBeVisible();

    clerk.down = isDown;
    await button(page, 'Sign out').click();
    for (const tab of [page, other]) {
      await expect(section(tab, 'fix')).toBeVisible();
      await expect(tab.getByText(/For the owner only|Signed in as/)).toHaveCount(0);
    }
  });

test('two reloads while the key is loading keep the sign-in and the place', async ({
  page,
  open,
  site,
}) => {
  await open('#/share/demo?q=sql');
  await signIn(page);
  const release = holdBack(site, ({ path }) => path === keyPath);
  for (let reloads = 0; reloads < 2; reloads++) {
    const asked = site.callsTo(keyPath).length;
    await page.reload();
    await expect.poll(() => site.callsTo(keyPath)).toHaveLength(asked + 1);
  }
  await page.reload();
  release();
  await signedIn(page);
  await expect(page).toHaveURL(site.link('#/share/demo?q=sql'));
});

test('a provider that is down at a reload does not end the sign-in, but its word does', async ({
  page,
  open,
  clerk,
}) => {
  await open('#/share/demo');
  await signIn(page);
  clerk.down = true;
  await page.reload();
  await expect(page.getByRole('alert').filter({ hasText: /provider/ })).toBeVisible();
  clerk.down = false;
  await page.reload();
  await signedIn(page);
  clerk.signedIn = false;
  await page.reload();
  await expect(rows(page)).toHaveCount(15);
  await expect(button(page, 'Owner sign in')).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.getItem('vulshare:owner'))).toBeNull();
});

test('a pk_test key comes back to an address with escapes, and leaves no token in it', async ({
  page,
  open,
  site,
  clerk,
}) => {
  await useTestKey({ context: page.context(), site, clerk });
  const hash = '#/share/demo?q=100%25';
  await open(hash);
  await signIn(page);
  for (const step of [() => undefined, () => page.reload()]) {
    await step();
    await signedIn(page);
    await expect(page).toHaveURL(site.link(hash));
    await expect(page.getByRole('searchbox')).toHaveValue('100%');
  }
  expect(clerk.requests.join()).toContain('__clerk_db_jwt=dvb_1');
  await page.getByRole('searchbox').fill('');
  await rows(page).first().click();
  await expect(section(page, 'fix')).toBeVisible();
  await page.goBack();
  await expect(rows(page)).toHaveCount(15);
  await expect(page).toHaveURL(site.link('#/share/demo'));
});

for (const when of ['before', 'after'])
  test(`signing out leaves the session of another account, begun ${when} the viewer’s`, async ({
    page,
    open,
    clerk,
  }) => {
    const others = [{ id: 'sess_2', status: 'active', user: { id: 'user_2', username: 'admin' } }];
    if (when === 'before') clerk.others = others;
    await open('#/share/demo');
    await signIn(page);
    clerk.others = others;
    await button(page, 'Sign out').click();
    await expect.poll(() => clerk.signedIn).toBe(false);
    await expect(button(page, 'Owner sign in')).toBeVisible();
    await expect(page.getByText(/Signed in as|did not confirm/)).toHaveCount(0);
    expect(clerk.others).toEqual(others);
  });

test('a sign-out while offline says that the provider has not confirmed it', async ({
  page,
  context,
  open,
}) => {
  await open('#/share/demo');
  await signIn(page);
  await context.setOffline(true);
  await button(page, 'Sign out').click();
  await expect(page.getByText('did not confirm it')).toBeVisible();
});

test('a recipient causes no request for the key, and ownerSignIn hides the button', async ({
  page,
  open,
  site,
  clerk,
}) => {
  await open('#/share/demo');
  await planIsWhole(page);
  expect([...site.callsTo(keyPath), ...clerk.requests]).toEqual([]);
  site.config = { ownerSignIn: false };
  await open('#/share/protected');
  await expect(codeField(page)).toBeVisible();
  await expect(page.getByRole('button', { name: /sign in/i })).toHaveCount(0);
});

const troubles = {
  'no key': [({ site }) => site.restore(keyPath), 'no publishable key'],
  'a malformed key': [
    ({ site }) => site.reply(keyPath, { publishableKey: `pk_live_${btoa('u@a.test$')}` }),
    'malformed',
  ],
  'a secret key': [
    ({ site }) => site.reply(keyPath, { publishableKey: 'sk_oops' }),
    'a secret key',
  ],
  'a key for another origin': [
    ({ site }) => (site.config = { signInOrigin: 'https://clerk.shop.example' }),
    'signInOrigin',
  ],
  'a provider whose API is down': [({ clerk }) => (clerk.down = true), 'provider can’t be reached'],
  'a provider that is gone': [({ clerk }) => clerk.stop(), 'provider can’t be reached'],
};
for (const [name, [arrange, message]] of Object.entries(troubles))
  test(`${name} gets a message, and the share stays readable`, async ({
    page,
    open,
    site,
    clerk,
  }) => {
    await arrange({ site, clerk });
    await open('#/share/demo');
    await button(page, 'Owner sign in').click();
    await expect(page.getByRole('alert')).toContainText(message);
    await rows(page).first().click();
    await expect(section(page, 'fix')).toBeVisible();
    expect(await page.content()).not.toContain('sk_oops');
  });

test('a refused token is left out, and the reader is told', async ({ page, open, site, clerk }) => {
  site.before = async ({ token }, response) =>
    token && !answer(response, 401, { message: 'invalid token' });
  await open('#/share/protected?code=k7Qp');
  await expect(rows(page)).toHaveCount(8);
  await signIn(page);
  await expect(page.getByText('did not accept your sign-in')).toBeVisible();
  await expect(rows(page)).toHaveCount(8);
  expect(site.calls.filter(({ token }) => token)).toHaveLength(1);
  expect(clerk.signedIn).toBe(true);
});

test('a wrong code is never resent without the token', async ({ page, open, site, clerk }) => {
  askWith401(site);
  await open('#/share/protected');
  await signIn(page, 'Sign in as the owner');
  await enterCode(page, 'nope');
  await expect(page.getByRole('alert')).toContainText('not accepted');
  expect(site.calls.filter(({ body }) => body.includes('nope'))).toHaveLength(1);
  expect(clerk.tokens).not.toEqual([]);
});

test('in a frame, sign-in opens a new tab', async ({ page, site, clerk }) => {
  site.before = async ({ file }, response) =>
    file === '/portal' &&
    !answer(response, 200, `<iframe src="${site.link('#/share/protected')}"></iframe>`, {
      'Content-Type': 'text/html',
    });
  askWith401(site);
  await page.goto(`http://localhost:${site.port}/portal`);
  const opening = page.context().waitForEvent('page');
  await button(page.frameLocator('iframe'), 'Sign in as the owner').click();
  const tab = await opening;
  await button(tab, 'Continue').click();
  await signedIn(tab);
  await expect(title(tab)).toBeVisible();
  await expect(tab).toHaveURL(site.link('#/share/protected'));
  expect(clerk.signedIn).toBe(true);
});

test('what a signed-in owner reads is not listed, and can’t be kept', async ({
  page,
  open,
  site,
}) => {
  await open('#/');
  await signIn(page);
  await page.getByLabel('Link, report ID or message').fill(site.link('#/share/large'));
  await button(page, 'Open').click();
  await planIsWhole(page);
  await page.reload();
  await signedIn(page);
  await planIsWhole(page);
  await expect(button(page, 'Keep on this device')).toBeHidden();
  const { local, indexed } = await storageOf(page);
  expect(JSON.stringify([local, indexed])).not.toMatch(/large|heron/);
});
