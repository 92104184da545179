import {
  button,
  codeField,
  enterCode,
  expect,
  rows,
  section,
  test,
  title,
} from '../support/fixtures.js';
import { answer, startSite } from '../support/site.js';

const faults = {
  'a 502 with a web page': [
    (response) => answer(response, 502, '<h1>Bad gateway</h1>'),
    'The service had a problem',
  ],
  'a reply that is cut off': [
    (response) =>
      response
        .writeHead(200, { 'Content-Length': 99 })
        .write('{"title":', () => response.destroy()),
    'The reply could not be read',
  ],
  'a redirect': [
    (response) => answer(response, 302, '', { Location: '/elsewhere' }),
    'The reply could not be read',
  ],
};
for (const [name, [reply, heading]] of Object.entries(faults))
  test(`${name} is explained, and can be tried again`, async ({ page, open, site }) => {
    site.reply('demo', reply);
    await open('#/share/demo');
    await expect(title(page)).toHaveText(heading);
    site.restore('demo');
    await button(page, 'Try again').click();
    await expect(rows(page)).toHaveCount(15);
    expect(site.fetched).not.toContain('/elsewhere');
  });

test('a refused connection is explained', async ({ page, open, site }) => {
  const gone = await startSite();
  await gone.stop();
  site.config = { baseUrl: gone.url };
  await open('#/share/demo');
  await expect(title(page)).toHaveText('The service can’t be reached');
});

test('a reply that never ends is given up', async ({ page, open, site }) => {
  await page.clock.install();
  site.reply('demo/vuls/v1', (response) => response.writeHead(200).write('{'));
  const answered = page.waitForResponse(/vuls\/v1/);
  await open('#/share/demo/vuls/v1');
  await answered;
  await expect(async () => {
    await page.clock.runFor(21_000);
    expect(await page.getByRole('heading', { name: 'The service took too long' }).count()).toBe(1);
  }).toPass();
  await expect(title(page)).toHaveText('SQL Injection');
});

test('a long Retry-After is shown and honoured', async ({ page, open, site }) => {
  site.reply('demo', (response) => answer(response, 429, {}, { 'Retry-After': '600' }));
  await open('#/share/demo');
  await expect(page.getByRole('alert')).toContainText('Try again after');
  expect(site.callsTo('demo')).toHaveLength(1);
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('Try again after');
  expect(site.callsTo('demo')).toHaveLength(1);
});

test('a fault while a code is checked keeps the text and does not resend it', async ({
  page,
  open,
  site,
}) => {
  await open('#/share/protected');
  await expect(codeField(page)).toBeVisible();
  site.reply('protected', {}, 503);
  await enterCode(page, 'k7Qp');
  await expect(page.getByRole('alert')).toContainText('The service had a problem');
  expect(site.calls.filter(({ method }) => method === 'POST')).toHaveLength(1);
  site.restore('protected');
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveCount(8);
});

test('offline, what is on screen stays, and the rest comes with the connection', async ({
  page,
  context,
  open,
}) => {
  await open('#/share/demo');
  await expect(page.getByText('These 2 fixes break')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await page.locator('[data-finding=v3]').click();
  await expect(page.getByRole('heading', { name: 'You are offline' })).toBeVisible();
  await expect(title(page)).toHaveText('Incorrect Authorization');
  await page.goBack();
  await expect(rows(page)).toHaveCount(15);
  await page.goForward();
  await expect(page.getByRole('heading', { name: 'You are offline' })).toBeVisible();
  await context.setOffline(false);
  await expect(section(page, 'description')).toBeVisible();
});

test('past a limit, the page names it', async ({ page, open, site }) => {
  site.reply('deep', `${'['.repeat(300)}${']'.repeat(300)}`);
  await open('#/share/deep');
  await expect(page.getByRole('alert')).toContainText('limit of 256 levels');
  site.reply('big', (response) => response.writeHead(200, { 'Content-Length': 300e6 }).write('{'));
  await open('#/share/big');
  await expect(page.getByRole('alert')).toContainText('limit of 256 MB');
});

test('a field nested 200 deep can be read', async ({ page, openFinding }) => {
  await openFinding({ extra: JSON.parse(`${'{"in":'.repeat(200)}"BOTTOM"${'}'.repeat(200)}`) });
  await section(page, 'other').locator('summary').click();
  await expect(section(page, 'other')).toContainText('BOTTOM');
});

test('one section that throws does not take the page down', async ({ page, openFinding }) => {
  await page.addInitScript(() => {
    const { split } = String.prototype;
    String.prototype.split = function (...args) {
      if (`${this}` === 'BREAKS') throw new Error('A fault in one section');
      return split.apply(this, args);
    };
  });
  await openFinding({ description: 'Still here', pocScript: 'BREAKS', fixSuggestion: 'And here' });
  await expect(section(page, 'proof')).toContainText('This part could not be shown');
  await expect(section(page, 'description')).toContainText('Still here');
  await expect(section(page, 'fix')).toContainText('And here');
});

test('an unknown address is explained', async ({ page, open }) => {
  await open('#/shar/demo');
  await expect(title(page)).toHaveText('There is no page at this address');
});
