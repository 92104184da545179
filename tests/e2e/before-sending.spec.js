import { violationsIn } from '../support/axe.js';
import {
  button,
  clipboard,
  codeField,
  enterCode,
  expect,
  rows,
  section,
  sidewaysScroll,
  title,
} from '../support/fixtures.js';
import { signedIn, signIn, test } from '../support/owner.js';
import { answer, findingsOf } from '../support/site.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const panel = (page) => page.getByRole('group').filter({ hasText: 'Before you send this' });

/** A share of three, one of them withheld, which its owner reads whole and with no code. */
function ownShare(site, rest) {
  const findings = findingsOf(3, (number) => number === 3 && { purchaseStatus: 'UNPURCHASED' });
  const record = { title: 'Mine', expiresAt: '2036-12-31T00:00:00Z' };
  site.share('s', findings, { record, ...rest });
  site.before = async ({ path, token }, response) =>
    path === 's' && token && !answer(response, 200, { ...record, vuls: findingsOf(4) });
}

test('an open share: no code, its expiry, and what is withheld', async ({ page, open, site }) => {
  await open('#/share/large');
  await expect(rows(page).first()).toBeVisible();
  await expect(panel(page)).toHaveCount(0);
  await signIn(page);
  await expect(panel(page)).toContainText('No code is needed');
  await expect(panel(page)).toContainText('31 December 2036');
  await expect(panel(page)).toContainText(/Details not included\s*For 10 of 120 listed findings/);
  await page.setViewportSize({ width: 320, height: 720 });
  expect([await violationsIn(page), await sidewaysScroll(page)]).toEqual([[], 0]);
  expect(site.callsTo('large').map(({ token }) => Boolean(token))).toEqual([false, true, false]);
});

test('a code that the owner’s token makes needless is still reported', async ({
  page,
  open,
  site,
}) => {
  ownShare(site, { code: 'k7Qp' });
  await open('#/share/s');
  await signIn(page);
  await expect(rows(page)).toHaveCount(4);
  await expect(panel(page)).toContainText('A recipient needs the code');
  await expect(panel(page)).toContainText(/None of 4 listed findings.*That is what you see/s);

  await button(page, 'View as recipient').click();
  await expect(codeField(page)).toBeVisible();
  const from = site.calls.length;
  await enterCode(page, 'k7Qp');
  await expect(rows(page)).toHaveCount(3);
  await page.reload();
  await expect(page.getByText('viewing as a recipient')).toBeVisible();
  await rows(page).first().click();
  await expect(section(page, 'description')).toBeVisible();
  expect(site.calls.slice(from).filter(({ token }) => token)).toEqual([]);

  await page.goBack();
  await button(page, 'Back to your own view').click();
  await signedIn(page);
  await expect(rows(page)).toHaveCount(4);
  await expect(panel(page)).toContainText(/Details not included\s*For 1 of 3 listed findings/);
  await expect(panel(page)).toContainText('A recipient’s list has 3 findings, and yours has 4');
});

test('a share that a recipient can’t open says why, and is checked again on request', async ({
  page,
  open,
  site,
}) => {
  ownShare(site, { expired: true });
  await open('#/share/s');
  await signIn(page);
  await expect(panel(page)).toContainText(
    'It did not open without your sign-in: This report has expired.',
  );
  site.shares.at(-1).expired = false;
  await button(panel(page), 'Try again').click();
  await expect(panel(page)).toContainText('No code is needed');
});

for (const [language, words] of [
  ['English', /expires on 31 December 2036.*\n.*extraction code separately/],
  ['中文', /有效期至 2036年12月31日.*\n提取码将另行发送/],
])
  test(`the invitation in ${language} holds no code, and the home box reads it`, async ({
    page,
    open,
    site,
  }) => {
    await open('#/share/protected?code=k7Qp&severity=high');
    await signIn(page);
    await panel(page).getByLabel('Language of the invitation').selectOption({ label: language });
    await button(page, 'Copy invitation').click();
    await expect(button(page, 'Copied')).toBeVisible();
    const invitation = await clipboard(page);
    expect(invitation).toMatch(words);
    expect(invitation).toContain(`\n${site.link('#/share/protected')}\n`);
    expect(invitation).not.toContain('k7Qp');

    await page.evaluate(() => sessionStorage.clear());
    await open('#/');
    await page.getByRole('textbox').fill(invitation);
    await page.getByRole('textbox').press('Enter');
    await expect(title(page)).toHaveText('This report is protected');
    expect(site.calls.at(-1)).toMatchObject({ path: 'protected', method: 'GET' });
  });

for (const [what, id] of [
  ['has expired', 'expired'],
  ['does not exist', 'missing'],
  ['asks for a code first, and tells its owner that it is gone', 'gone'],
])
  test(`Q10: no invitation is offered to a share that ${what}`, async ({ page, open, site }) => {
    site.reply('gone', (response, { token }) => answer(response, token ? 410 : 403, {}));
    await open(`#/share/${id}`);
    await signIn(page);
    await expect(panel(page).getByRole('definition')).toHaveCount(3);
    await expect(button(page, 'Copy invitation')).toHaveCount(0);
  });
