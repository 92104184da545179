import {
  button,
  codeField,
  expect,
  exported,
  openRecord,
  rowIds,
  rows,
  section,
  test,
  title,
} from '../support/fixtures.js';
import { findingsOf } from '../support/site.js';

const unreadable = {
  'an unknown shape': [{ surprise: [1] }, 'nothing that the viewer recognises'],
  'a login page': ['<!doctype html><title>Log in</title>', 'A web page came instead'],
  'an empty body': ['', 'an empty reply'],
};
for (const [name, [body, cause]] of Object.entries(unreadable))
  test(`${name} could not be read`, async ({ page, open, site }) => {
    site.reply('s', body);
    await open('#/share/s');
    await expect(title(page)).toHaveText('The reply could not be read');
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByText(/no findings/i)).toHaveCount(0);
  });

test('only an understood, empty list is "no findings"', async ({ page, open, site }) => {
  site.reply('s', { title: 'T', vuls: [] });
  await open('#/share/s');
  await expect(page.getByRole('heading', { name: 'No findings in this report' })).toBeVisible();

  site.reply('s', { title: 'T', stuff: { odd: 'kept' } });
  await open('#/share/s');
  await expect(page.getByText('There may still be findings')).toBeVisible();
  await expect(page.getByText('kept', { exact: true })).toBeVisible();
  await expect(page.getByText(/no findings/i)).toHaveCount(0);
});

test('a record is read inside its envelope', async ({ page, open, site }) => {
  site.reply('s', { code: 0, data: { title: 'Inner', vuls: findingsOf(2) } });
  site.reply('s/vuls/f1', { success: true, result: { description: 'Unwrapped' } });
  await open('#/share/s');
  await expect(title(page)).toHaveText('Inner');
  await rows(page).first().click();
  await expect(section(page, 'description')).toContainText('Unwrapped');
});

test('a refusal shows the service’s words, and follows errorCodes', async ({
  page,
  open,
  site,
}) => {
  site.config = { errorCodes: { 1010: 'not-found' }, contactUrl: 'mailto:security@shop.example' };
  site.reply('a', { success: false, message: 'share expired' });
  await open('#/share/a');
  await expect(title(page)).toHaveText('This report has expired');
  await expect(page.getByText('“share expired”')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Ask for help' })).toHaveAttribute(
    'href',
    site.config.contactUrl,
  );

  site.reply('b', { data: { errCode: 1010 } }, 500);
  await open('#/share/b');
  await expect(title(page)).toHaveText('This report was not found');
  await expect(page.getByText('code 1010')).toBeVisible();
  expect(site.callsTo('b')).toHaveLength(1);
});

test('a 200 that flags a code is the prompt, under the share’s name', async ({
  page,
  open,
  site,
}) => {
  site.reply('s', { title: 'T', needExtractionCode: true });
  await open('#/share/s');
  await expect(codeField(page)).toBeFocused();
  await expect(title(page)).toHaveText('T');
});

test('a 19-digit id keeps its digits on the page, in requests and in exports', async ({
  page,
  open,
  site,
}) => {
  const id = '1234567890123456789';
  site.reply('s', `{"title":"T","vuls":[{"vulId":${id},"category":"Big","severity":"low"}]}`);
  site.reply(`s/vuls/${id}`, `{"vulId":${id},"description":"Found"}`);
  await open('#/share/s');
  await expect(section(page, 'description')).toContainText('Found');
  await openRecord(page);
  await expect(page.getByRole('article')).toContainText(id);
  for (const format of ['CSV', 'SARIF', 'Markdown', 'Save a copy', 'HTML'])
    expect((await exported(page, format)).text).toContain(id);
});

test('severities are ranked, and an unknown one keeps its word', async ({ page, open, site }) => {
  const words = ['low', 'MEDIUM', 'Critical', 'info', 'HIGH', '高危', 'moderate', null, 'P9'];
  site.reply('s', { vuls: findingsOf(9, (number) => ({ severity: words[number - 1] })) });
  await open('#/share/s');
  await expect(rows(page).locator('.severity')).toHaveText([
    'Critical',
    'High',
    'High',
    'Medium',
    'Medium',
    'Low',
    'Info',
    'Unknown',
    'P9',
  ]);
  await expect(
    page.getByRole('group', { name: 'Filter by severity' }).getByRole('button'),
  ).toHaveText(['Critical 1', 'High 2', 'Medium 2', 'Low 1', 'Info 1', 'Unknown 2']);
  await expect(page.getByRole('heading', { name: '9 findings' })).toBeVisible();
});

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles', locale: 'en-US' });
  const local = 'February 28, 2027 at 18:30 PST';
  const at = Date.parse('2027-03-01T02:30:00Z');
  const dates = [
    ['2027-03-01T02:30:00Z', local],
    [at / 1000, local],
    [at, local],
    ['2027-03-01 02:30:00', '2027-03-01 02:30:00'],
    ['2001-03-01T02:30:00Z', 'February 28, 2001 at 18:30 PST'],
  ];

  test('dates are local, and only the service says that a share has expired', async ({
    page,
    open,
    site,
  }) => {
    for (const [expiresAt, shown] of dates) {
      site.reply('s', { expiresAt, vuls: findingsOf(2) });
      await open('#/share/s');
      await page.getByText('IDs, dates and the raw record').click();
      await expect(page.getByRole('definition')).toHaveText(shown);
      await expect(rows(page)).toHaveCount(2);
    }
  });
});

test('rows fill in from their details', async ({ page, open, site }) => {
  const findings = findingsOf(10, (number) => ({ severity: number === 9 ? 'critical' : 'low' }));
  site.share('s', findings, { chains: [{ vulId: 'c', title: 'A chain', steps: ['One', 'Two'] }] });
  site.reply('s', { title: 'T', vulIds: [...findings.map(({ vulId }) => vulId), 'c'] });
  await open('#/share/s');
  await expect(rows(page)).toHaveCount(10);
  await expect(rows(page).first()).toContainText('Weakness 9');
  await expect(page.getByRole('link', { name: 'A chain' })).toBeVisible();
  await expect(page.getByText('These counts are partial')).toBeHidden();
});

test('a share that is one finding shows it at once', async ({ page, open, site }) => {
  const [finding] = findingsOf(1);
  site.share('s', [finding]);
  for (const body of [finding, { title: 'T', vulId: 'f1' }]) {
    site.reply('s', body);
    await open('#/share/s');
    await expect(title(page)).toHaveText('Weakness 1');
    await expect(section(page, 'description')).toContainText('About number 1.');
  }
});

test('a partial list says so', async ({ page, open, site }) => {
  site.reply('s', { total: 120, vuls: findingsOf(50) });
  await open('#/share/s');
  await expect(page.getByText('Showing 50 of 120')).toBeVisible();
});

test('a fix is structured, cut-off JSON or plain text', async ({ page, openFinding }) => {
  const whole = JSON.stringify({
    principle: 'Bind values',
    code_example: { before: 'a + b', after: 'bind(b)' },
  });
  await openFinding({ fixSuggestion: whole });
  await expect(section(page, 'fix')).toContainText('Bind values');
  await expect(section(page, 'fix').getByRole('deletion')).toHaveText('a + b');
  await expect(section(page, 'fix').getByRole('insertion')).toHaveText('bind(b)');
  for (const fixSuggestion of [whole.slice(0, 50), 'Validate the input']) {
    await openFinding({ fixSuggestion });
    await expect(section(page, 'fix')).toContainText(fixSuggestion);
  }
});

test('findings with one id, or none, are all listed and open', async ({ page, open, site }) => {
  const vuls = findingsOf(3, (number) => ({ vulId: number < 3 ? 'same' : undefined }));
  site.reply('s', { vuls: [...vuls, null, 7.5] });
  await open('#/share/s');
  await expect(rows(page)).toHaveCount(5);
  expect(new Set(await rowIds(page)).size).toBe(5);
  for (const index of [1, 2]) {
    await rows(page).nth(index).click();
    await expect(section(page, 'description')).toContainText(`About number ${index + 1}.`);
    await page.goBack();
  }
});

test('an id that is not a finding is tried as a chain', async ({ page, open }) => {
  await open('#/share/demo/vuls/c2');
  await expect(title(page)).toHaveText('Two ways from a staff browser to the server');
  await expect(page).toHaveURL(/exploit-chains\/c2$/);
  await open('#/share/demo/vuls/nothing');
  await expect(title(page)).toHaveText('This finding was not found');
});

test('unknown fields are readable, and the raw record is the reply as it came', async ({
  page,
  open,
  site,
}) => {
  const raw = `{ "vulId":"v",  "category":"Odd", "severity":"low", "owning_team":"Search", "__proto__":{"constructor":"plain"},
    "releases":[{"name":"4.1","live":false},{"name":"4.2","live":true}], "log":"${'long '.repeat(200)}END" }`;
  site.share('s', findingsOf(2));
  site.reply('s/vuls/v', raw);
  await open('#/share/s/vuls/v');
  const other = section(page, 'other');
  await expect(other.getByRole('term')).toHaveText([
    'Owning team',
    '__proto__',
    'Constructor',
    'Releases',
    'Log',
  ]);
  await expect(other.getByRole('row')).toHaveText([/Name\s*Live/, /4.1\s*false/, /4.2\s*true/]);
  await expect(other).not.toContainText('END');
  await other.locator('summary').click();
  await expect(other).toContainText('END');
  await page.getByText('Raw record', { exact: true }).click();
  await expect.poll(() => page.getByRole('figure').last().locator('pre').textContent()).toBe(raw);
});

test('a finding whose details are not included says so', async ({ page, open }) => {
  await open('#/share/demo');
  await rows(page).filter({ hasText: 'Details not included' }).click();
  await expect(page.getByText('Details not included. Ask the person who sent')).toBeVisible();
  await expect(button(page, 'Try again')).toBeHidden();
});

for (const [name, status] of [
  ['fails', 500],
  ['is not found', 404],
])
  test(`a finding that shares its id with a chain stays listed when its detail ${name}`, async ({
    page,
    open,
    site,
  }) => {
    const vuls = findingsOf(2, () => ({ pocScript: 'run', fixSuggestion: 'mend' }));
    site.share('s', vuls, {
      chains: [{ vulId: 'f1', title: 'Twin', steps: [{ vulId: 'f1' }, 'Impact'] }],
    });
    site.reply('s', {
      title: 'T',
      vuls: [vuls[0], { vulId: 'f2', category: 'Brief' }],
      exploitChains: ['f1'],
    });
    site.reply('s/vuls/f1', {}, status);
    site.config = { autoLoad: 1 };
    await open('#/share/s/vuls/f1');
    await expect(section(page, 'chains')).toContainText('Twin');
    await page.getByRole('link', { name: 'T', exact: true }).click();
    await button(page, 'Load all details').click();
    await expect(page.getByText('Details loaded: 2 of 2').first()).toBeVisible();
    await expect(rows(page)).toHaveCount(2);
    expect((await exported(page, 'CSV')).text).toContain('Weakness 1');
  });
