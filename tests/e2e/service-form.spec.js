import { chain, large } from '../../src/demo/generator/shares.ts';
import {
  button,
  chooseFile,
  clipboard,
  codeField,
  downloaded,
  editAddress,
  expect,
  exported,
  menuButton,
  openRecord,
  rows,
  section,
  test,
  title,
} from '../support/fixtures.js';
import { serve } from '../support/servers.js';
import { answer, findingsOf } from '../support/site.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const short = ({ vulId }) => vulId.slice(0, 8);
const chainLink = (index) => `#/share/large/exploit-chains/${large.chains[index].vulId}`;
const steps = (page) => section(page, 'steps').getByRole('listitem');

test('the main job, on the large demo share as `serve` gives it', async ({ page }) => {
  const demo = await serve();
  try {
    await page.goto(/http\S+\/share\/large/.exec(demo.output())[0]);
    await button(page, 'Keyboard shortcuts').waitFor();
    // Printing draws every row.
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await expect(rows(page)).toHaveCount(120);
    expect(new Set(await rows(page).allTextContents()).size).toBe(120);
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    await expect(page.getByText('What breaks 2 of the chains is not known')).toBeVisible();

    const finding = large.findings.find(({ vulId }) => vulId === large.chains[1].steps[0].vulId);
    await page.getByRole('searchbox').fill(short(finding).toUpperCase());
    await expect(rows(page).locator('mark')).toHaveText([short(finding)]);
    await rows(page).click();
    const head = page.getByRole('article').locator('header');
    await expect(head).toContainText('Proven');
    await openRecord(page);
    await expect(page.getByRole('article')).toContainText(`Short ID ${short(finding)}`);
    const marked = section(page, 'flow').locator('mark').last();
    await expect(marked).toContainText('jdbc.queryForList');
    await expect(marked).toHaveAttribute('data-gutter', `${finding.sink.location.start_line}`);

    await (await menuButton(page, 'Copy as ticket')).click();
    await expect.poll(() => clipboard(page)).toContain(`**Short ID:** \`${short(finding)}\``);
    expect(await clipboard(page)).toContain(large.chains[1].title);
    await section(page, 'chains').getByRole('link').click();
    await expect(section(page, 'fix-first')).toContainText('3 findings lie on every route');
  } finally {
    await demo.stop();
  }
});

test('a row shows its path, and the finding its whole address', async ({ page, open, site }) => {
  site.share(
    's',
    findingsOf(2, () => ({ apiMethod: 'POST', apiPath: 'https://a.example/admin/save' })),
  );
  await open('#/share/s');
  await expect(rows(page).first()).toContainText('POST /admin/save');
  await rows(page).first().click();
  await expect(page.getByRole('article')).toContainText('POST https://a.example/admin/save');
});

test('a step shows its own file’s code, or none', async ({ page, openFinding }) => {
  const codeSnippet = ['index.js', 'routes/index.js', 'a/db.js', 'b/db.js'].map(
    (file) => `// ${file}#L12-L12\n12: in ${file}`,
  );
  const at = (file_uri) => ({ location: { file_uri, start_line: 12 } });
  await openFinding({ codeSnippet, source: at('db.js'), sink: at('routes/index.js') });
  await expect(section(page, 'flow').locator('mark')).toHaveText(['in routes/index.js']);
  await expect(section(page, 'evidence').locator('pre')).toHaveText([
    'in index.js',
    'in a/db.js',
    'in b/db.js',
  ]);
  await expect(section(page, 'evidence').locator('mark')).toHaveCount(0);
});

test('a request body is copied as it was sent', async ({ page, openFinding }) => {
  const body = '{"id":1234567890123456789,"price":10.0}';
  await openFinding({ pocScript: `{"postData":${body}}` });
  await button(page, 'Copy Request body').click();
  await expect.poll(() => clipboard(page)).toBe(body);
});

test('a share of one chain opens on it, and links the findings that the service gives', async ({
  page,
  open,
  site,
}) => {
  const [{ title: name, steps: given }] = chain.chains;
  await open('#/share/chain');
  await expect(title(page)).toHaveText(name);
  await expect(steps(page).getByRole('link')).toHaveText(['SQL Injection', 'Command Injection']);
  await expect(steps(page).nth(1)).toContainText(`${short(given[1])}, which this report does not`);
  await expect(page.getByRole('main')).not.toContainText(/\b1 finding\b|No findings/);
  expect(site.calls.filter(({ path }) => path.includes('exploit-chains'))).toHaveLength(1);

  await steps(page).getByRole('link').first().click();
  await expect(section(page, 'chains')).toContainText(name);
  await page.goBack();
  const snapshot = await exported(page, 'Saved copy (JSON)');
  await open('#/');
  await chooseFile(page, snapshot.text);
  await expect(steps(page).getByRole('link')).toHaveText(['SQL Injection', 'Command Injection']);
});

test('a step’s finding that is refused or fails leaves a protected chain on screen', async ({
  page,
  open,
  site,
}) => {
  const chains = [{ vulId: 'c', title: 'Kept', steps: [{ vulId: 'a' }, { vulId: 'b' }] }];
  site.share('s', [], { chains, code: 'k7Qp' });
  site.reply('s/vuls/a', {}, 403);
  site.reply('s/vuls/b', {}, 500);
  await open('#/share/s?code=k7Qp');
  await expect(steps(page)).toContainText(['does not list', 'could not be loaded']);
  await expect(codeField(page)).toBeHidden();
});

test('a prerequisite is text under its step', async ({ page, open }) => {
  await open(chainLink(0));
  await expect(steps(page)).toHaveText([
    /^1[^]*Prerequisite: A partner account/,
    /^2\s*Incorrect Authorization/,
    /^3\s*Command Injection/,
  ]);
});

test('a link that names no step is shown, with no verdict', async ({ page, open }) => {
  await open(chainLink(4));
  await expect(steps(page).locator('.number')).toHaveText(['1', '2', '4']);
  await expect(page.getByText('could not be matched to a step')).toBeVisible();
  await expect(page.getByText('“3” → Step 4')).toBeVisible();
  await expect(section(page, 'fix-first')).toBeHidden();
});

for (const [index, texts] of [
  [1, ['Needs all of its inputs']],
  [2, ['opens a search link', 'visits another site']],
])
  test(`the graph and its SVG say "${texts[0]}"`, async ({ page, open }) => {
    await open(chainLink(index));
    const { text } = await downloaded(page, () => button(page, 'Save as SVG').click());
    for (const words of texts) {
      await expect(section(page, 'graph').locator('text', { hasText: words })).toBeVisible();
      expect(text).toMatch(new RegExp(`<text[^>]*>\\s*${words}\\s*</text>`));
    }
  });

test('a chain with no graph says why', async ({ page, open, site }) => {
  const reasons = {
    'No steps were recognised': { content: 'Only prose' },
    'does not say how these steps connect': { nodes: [{ id: 'a' }, { id: 'b' }] },
    'No link is known': { nodes: [{ id: 'a' }, { id: 'b' }], edges: [['a', 'z']] },
    'more than 300 steps': { steps: Array(301).fill('Again') },
    'one step has no graph': { steps: ['Alone'] },
  };
  const chains = Object.values(reasons).map((record, at) => ({ ...record, vulId: `c${at}` }));
  site.share('s', findingsOf(2), { chains });
  for (const [at, reason] of Object.keys(reasons).entries()) {
    await open(`#/share/s/exploit-chains/c${at}`);
    await expect(page.getByText(reason)).toBeVisible();
    await expect(section(page, 'graph')).toBeHidden();
  }
  await open('#/share/s');
  await expect(page.getByText('What breaks 4 of the chains is not known')).toBeVisible();
});

test('a header or the service’s counts make a list partial, behind the proxy and in a saved copy', async ({
  page,
  site,
}) => {
  const body = { data: findingsOf(3), resultsStat: { criticalCount: 9 } };
  site.reply('s', (response) => answer(response, 200, body, { 'X-Total-Count': '275' }));
  const proxy = await serve('--api', site.url);
  const notice = page.getByText(/Showing 3 of 275.*own counts: Critical 9/s);
  try {
    await page.goto(`${proxy.url}/#/share/s`);
    await expect(notice).toBeVisible();
    const { text } = await exported(page, 'Saved copy (JSON)');
    await editAddress(page, `${proxy.url}/#/`);
    await chooseFile(page, text);
    await expect(page.getByRole('region', { name: 'Saved copy' })).toContainText('hashes match');
    await expect(notice).toBeVisible();
  } finally {
    await proxy.stop();
  }
});

test('a reply is read by its byte-order mark, then by its charset, and else as UTF-8', async ({
  page,
  open,
  site,
}) => {
  const [start, end] = ['{"vuls":[{"vulId":"a"},{"vulId":"b","title":"', '"}]}'];
  const text = `${start}越权${end}`;
  const inGbk = [Buffer.from(start), Buffer.from('d4bdc8a8', 'hex'), Buffer.from(end)];
  for (const [charset, bytes] of [
    ['gbk', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['"GB2312"', Buffer.concat(inGbk)],
    ['utf8mb4', Buffer.from(text)],
  ]) {
    site.reply('s', (response) =>
      response.setHeader('Content-Type', `application/json; charset=${charset}`).end(bytes),
    );
    await open('#/share/s');
    await expect(rows(page).filter({ hasText: '越权' })).toHaveCount(1);
  }
});

test('a row whose id can’t be put in a request says so, and nothing is asked for', async ({
  page,
  open,
  site,
}) => {
  const ids = ['a\ud800', './src/a.js:12', '..', 'fine'];
  const vuls = ids.map((vulId, at) => ({ vulId, category: `Kind ${at}`, severity: 'low' }));
  site.reply('s', { vuls, exploitChains: [{ vulId: 'c\udc00', title: 'Odd chain' }] });
  await open('#/share/s');
  await expect(rows(page).filter({ hasText: 'can’t be put in a request' })).toHaveCount(3);
  for (const at of [0, 1, 2]) {
    await rows(page).nth(at).click();
    await expect(title(page)).toHaveText(`Kind ${at}`);
    await expect(page.getByRole('heading', { name: 'can’t be asked for' })).toBeVisible();
    await page.goBack();
    await expect(rows(page).nth(at)).toBeFocused();
  }
  expect((await exported(page, 'CSV')).text).toContain('its ID can’t be put in a request');
  expect(new Set(site.calls.map(({ path }) => path))).toEqual(new Set(['s', 's/vuls/fine']));
});

test('a mark kept by position follows a finding whose id is inside a wrapper', async ({
  page,
  open,
  site,
}) => {
  const [first, second] = findingsOf(2);
  site.reply('s', { vuls: [first, { resource: second }] });
  await open('#/');
  const marks = ['~1', '~2'].map((id) => ({ id, status: 'fixed', note: '' }));
  await page.evaluate(
    (stored) => localStorage.setItem('vulshare:checklist:s', stored),
    JSON.stringify({ version: 1, marks }),
  );
  await open('#/share/s');
  await expect(rows(page).filter({ hasText: 'Fixed' })).toHaveText([/Weakness 2/]);
});

test('in Chinese, the service’s keys and grades are labelled and translated', async ({
  page,
  open,
}) => {
  const { vulId } = large.findings.find(({ fixSuggestion }) => fixSuggestion?.includes('"high"'));
  await open(`#/share/large/vuls/${vulId}?lang=zh-CN`);
  await expect(section(page, 'fix')).toContainText('紧急程度：高');
  await page.getByText('更多建议').click();
  await page.getByText('其他信息和原始记录').click();
  await expect(section(page, 'fix')).toContainText(/置信度：[高中]/);
  await expect(section(page, 'other').getByRole('term')).toHaveText([
    '服务端参考号（ovId）',
    '任务编号',
    '价格',
  ]);
});

test('the service’s status is on each row and in the counts, and the plan leaves closed findings out', async ({
  page,
  open,
  site,
}) => {
  const vuls = ['false_positive', 'fixed', 'open'].map((status, at) => ({
    vulId: `v${at}`,
    category: `Weakness ${at}`,
    severity: at < 2 ? 'critical' : 'low',
    status,
  }));
  const chain = { vulId: 'c', title: 'A chain', steps: vuls.map(({ vulId }) => ({ vulId })) };
  site.share('s', vuls, { chains: [chain] });
  site.reply('s', { title: 'T', vuls, exploitChains: ['c'] });
  await open('#/share/s');
  await expect(rows(page)).toContainText(
    ['Open', 'False positive', 'Fixed'].map((name) => `Service status: ${name}`),
  );
  await expect(page.getByText('Fixed 1, False positive 1.')).toBeVisible();
  const plan = page.locator('section', { hasText: 'What to fix first' });
  await expect(plan.getByRole('link')).toHaveText(['Weakness 2']);
  await rows(page).nth(1).click();
  await expect(page.getByRole('article').locator('header')).toContainText(
    'Service status: False positive',
  );
});

test('a finding that its own page gives as reopened is no longer fixed in the list', async ({
  page,
  open,
  site,
}) => {
  const vuls = ['a', 'b'].map((vulId) => ({
    vulId,
    category: `Weakness ${vulId}`,
    severity: 'low',
    status: 'fixed',
  }));
  site.share('s', vuls);
  site.reply('s', { title: 'T', vuls });
  site.reply('s/vuls/a', { ...vuls[0], status: 'reopened', description: 'It came back.' });
  site.config = { autoLoad: 0 };
  await open('#/share/s');
  await expect(page.getByText('Fixed 2.')).toBeVisible();
  await rows(page).first().click();
  await expect(page.getByText('It came back.')).toBeVisible();
  await page.goBack();
  await expect(rows(page)).toContainText(['Service status: Open', 'Service status: Fixed']);
  await expect(page.getByText('Fixed 1.')).toBeVisible();
  await expect(page.getByRole('heading', { name: '1 of 2 Low open' })).toBeVisible();
});

test('a screenshot that is cut short is said to be damaged', async ({ page, open, site }) => {
  const data = 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAABkAAAAH0CAIAAAAs';
  site.share('s', [{ vulId: 'a', category: 'XSS', screenshots: [{ caption: 'Login', data }] }]);
  await open('#/share/s/vuls/a');
  await expect(page.getByRole('figure', { name: 'Login' })).toContainText('This image is damaged');
});
