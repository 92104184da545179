import {
  button,
  codeField,
  enterCode,
  expect,
  planHasChains,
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
  'a database’s expired lease': [
    (response) => answer(response, 500, { message: 'Connection lease expired' }),
    'The service had a problem',
  ],
  'a firewall’s page': [
    (response) => answer(response, 403, '<h1>Request blocked</h1>'),
    'Something other than the service answered',
  ],
  'a gateway’s page': [
    (response) => answer(response, 404, '<h1>404 Not Found</h1>'),
    'Something other than the service answered',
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

for (const [status, body, heading, shown] of [
  [403, { message: 'Share expired' }, 'This report has expired', 'Share expired'],
  [410, { message: 'Gone' }, 'This report seems to be no longer available', 'HTTP 410'],
  [404, { code: 77 }, 'This report was not found', 'code 77'],
  [403, { message: 'Forbidden' }, 'This report may need a code', 'Forbidden'],
  [500, { message: 'Extraction code required' }, 'This report is protected', 'HTTP 500'],
  [
    403,
    '<p>Blocked by rule 9</p>',
    'Something other than the service answered',
    'Blocked by rule 9',
  ],
])
  test(`"${heading}" shows the answer, and has two ways round it`, async ({ page, open, site }) => {
    site.before = async ({ method }, response) =>
      method === 'GET' && !answer(response, status, body);
    await open('#/share/protected');
    await expect(title(page)).toHaveText(heading);
    if (typeof body === 'string') await page.getByText('Show the reply').click();
    const isPrompt = /code|protected/.test(heading);
    if (isPrompt) await page.getByText('What the service answered').click();
    await expect(page.getByText(shown)).toBeVisible();
    await button(page, 'Try again').click();
    await expect.poll(() => site.calls.length).toBe(2);
    if (!isPrompt) await button(page, 'Enter a code').click();
    await enterCode(page, 'k7Qp');
    await expect(rows(page)).toHaveCount(8);
  });

test('a 500 with only the service’s own number may need a code, which may then be wrong', async ({
  page,
  open,
  site,
}) => {
  site.before = async ({ path, body }, response) =>
    path && !body.includes('k7Qp') && !answer(response, 500, { data: { errCode: 1010 } });
  await open('#/share/protected');
  await expect(title(page)).toHaveText('This report may need a code');
  await enterCode(page, 'k7Qq');
  await expect(page.getByRole('alert')).toContainText('the code may be wrong');
  await enterCode(page, 'k7Qp');
  await expect(rows(page)).toHaveCount(8);
});

test('an empty list in doubt says why, and takes a code', async ({ page, open, site }) => {
  site.before = async ({ path, body }, response) =>
    path &&
    !body.includes('k7Qp') &&
    !answer(response, 200, { title: 'T', shareType: 'PRIVATE', vuls: [] });
  await open('#/share/protected');
  await expect(page.getByText('There may still be findings')).toContainText('shareType: "PRIVATE"');
  await expect(page.getByText('No findings')).toBeHidden();
  await enterCode(page, 'nope');
  await expect(page.getByText('did not say whether it was right')).toBeVisible();
  await enterCode(page, 'k7Qp');
  await expect(rows(page)).toHaveCount(8);
  await expect.poll(() => site.callsTo('protected/vuls/v7')).toHaveLength(1);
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
  site,
}) => {
  site.config = { autoLoad: 0 };
  await open('#/share/demo');
  await planHasChains(page);
  await site.quiet();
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
  await button(section(page, 'other'), 'Show all 393 lines').click();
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
