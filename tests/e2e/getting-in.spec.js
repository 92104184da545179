import {
  blockStorage,
  button,
  codeField,
  editAddress,
  enterCode,
  expect,
  planHasChains,
  rows,
  section,
  test,
  title,
} from '../support/fixtures.js';
import { answer, holdBack } from '../support/site.js';

const review = 'Lantern Shop checkout review';
const guesses = (site) =>
  site
    .callsTo('protected')
    .filter(({ method }) => method === 'POST')
    .map(({ body }) => JSON.parse(body).extractionCode);

test('a deep link survives a wrong code and then the right one', async ({ page, open, site }) => {
  await open('#/share/protected/vuls/v7');
  await expect(codeField(page)).toBeFocused();
  await enterCode(page, 'nope');
  await expect(page.getByRole('alert')).toContainText('not accepted');
  await expect(codeField(page)).toBeFocused();
  await expect(codeField(page)).toHaveValue('nope');
  await expect(codeField(page)).toHaveAttribute('type', 'password');
  await button(page, 'Show').click();
  await expect(codeField(page)).toHaveAttribute('type', 'text');

  await enterCode(page, 'k7Qp');
  await expect(title(page)).toHaveText('路径穿越');
  await expect(title(page)).toBeFocused();
  await editAddress(page, site.link('#/share/protected/vuls/v8'));
  await expect(title(page)).toHaveText('Weak Password Hashing');
  await page.reload();
  await expect(section(page, 'description')).toBeVisible();
});

for (const [how, typed] of Object.entries({
  spaces: ' k7Qp ',
  'a zero-width space': 'k7\u200bQp',
  'full-width letters': 'ｋ７Ｑｐ',
}))
  test(`a code with ${how} is sent tidied, once`, async ({ page, open, site }) => {
    await open('#/share/protected');
    await enterCode(page, typed);
    await expect(title(page)).toHaveText(review);
    expect(guesses(site)).toEqual(['k7Qp']);
  });

test('a refused tidied code can be sent exactly as typed', async ({ page, open, site }) => {
  site.shares.find(({ id }) => id === 'protected').code = 'ｋ７ ';
  await open('#/share/protected');
  await enterCode(page, 'ｋ７ ');
  await button(page, 'Send it exactly as typed').click();
  await expect(title(page)).toHaveText(review);
  expect(guesses(site)).toEqual(['k7', 'ｋ７ ']);
});

for (const message of [
  'Link: https://h.example/#/share/protected Code: k7Qp',
  '链接：https://h.example/share/protected 提取码：k7Qp',
])
  for (const [where, hash] of Object.entries({
    'the home box': '#/',
    'the code field': '#/share/protected',
    'another share’s code field': '#/share/other',
  }))
    test(`"${message}" in ${where}`, async ({ page, open, site }) => {
      site.share('other', [], { code: 'zzzz' });
      const origins = new Set();
      page.on('request', (request) => origins.add(new URL(request.url()).origin));
      await open(hash);
      const field = hash === '#/' ? page.getByRole('textbox') : codeField(page);
      await field.fill(message);
      await field.press('Enter');
      await expect(title(page)).toHaveText(review);
      expect(guesses(site)).toEqual(['k7Qp']);
      expect([...origins]).toEqual([site.url]);
    });

const link = 'https://h.example/#/share/protected';

async function paste(page, text) {
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

test('a message that speaks of code and passwords opens in one request, with its filter', async ({
  page,
  open,
  site,
}) => {
  await open('#/');
  await paste(
    page,
    `The review of your code is done. 报告在这里${link}?severity=critical请查收 Code: k7Qp`,
  );
  await expect(button(page, 'Clear filters')).toBeVisible();
  await expect(page).toHaveURL(site.link('#/share/protected?severity=critical'));
  expect(site.callsTo('protected')).toMatchObject([{ body: '{"extractionCode":"k7Qp"}' }]);
});

for (const [where, hash] of Object.entries({
  'the home box': '#/',
  'the code field': '#/share/protected',
})) {
  test(`between equal candidates in ${where}, the reader chooses`, async ({ page, open, site }) => {
    await open(hash);
    await paste(page, `${link} 提取码：m2Rs 提取码：k7Qp`);
    await expect(button(page, 'm2Rs')).toBeVisible();
    expect(guesses(site)).toEqual([]);
    await button(page, 'k7Qp').click();
    await expect(title(page)).toHaveText(review);
    expect(guesses(site)).toEqual(['k7Qp']);
  });

  test(`a refused code from a message in ${where} is shown, to be corrected`, async ({
    page,
    open,
  }) => {
    await open(hash);
    await paste(page, `${link} Code: k7Qq`);
    await expect(page.getByRole('alert')).toContainText('taken from the link or message');
    await expect(codeField(page)).toHaveValue('k7Qq');
    await expect(codeField(page)).toHaveAttribute('type', 'text');
    await enterCode(page, 'k7Qp');
    await expect(title(page)).toHaveText(review);
  });
}

test('a code in the address outlasts an outage and a reload', async ({ page, open, site }) => {
  site.reply('protected', {}, 503);
  await open('#/share/protected?code=k7Qp');
  await expect(title(page)).toHaveText('The service had a problem');
  site.restore('protected');
  await page.reload();
  await expect(title(page)).toHaveText(review);
  expect(page.url()).not.toContain('k7Qp');
});

test('the home box says what a text lacks, and keeps it', async ({ page, open }) => {
  await open('#/');
  await page.getByRole('textbox').fill('提取码：k7Qp');
  await button(page, 'Open').click();
  await expect(page.getByRole('alert')).toContainText('a code, but no link');
  await expect(page.getByRole('textbox')).toHaveValue('提取码：k7Qp');
  await expect(page.getByText('Try the demo')).toBeHidden();
});

for (const name of ['code', 'pwd'])
  test(`?${name}= opens the share and leaves no trace`, async ({ page, open, site }) => {
    await open(`#/share/protected?${name}=k7Qp&theme=dark`);
    await rows(page).first().click();
    await expect(section(page, 'description')).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL(site.link('#/share/protected?theme=dark'));
    const traces = await page.evaluate(() =>
      JSON.stringify([history.state, navigation.entries().map(({ url }) => url), document.title]),
    );
    expect(traces).not.toContain('k7Qp');
    expect(site.callsTo('protected')).toHaveLength(1);
  });

test('a wrong code in the address is sent once', async ({ page, open, site }) => {
  await open('#/share/protected?code=nope');
  await expect(page.getByRole('alert')).toContainText('not accepted');
  await page.reload();
  await expect(codeField(page)).toBeVisible();
  expect(guesses(site)).toEqual(['nope']);
});

test('Enter sends one request on a slow line, and none for an input method', async ({
  page,
  open,
  site,
}) => {
  await open('#/share/protected');
  await codeField(page).fill('half');
  await codeField(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await codeField(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  const release = holdBack(site, ({ method }) => method === 'POST');
  await codeField(page).fill('k7Qp');
  for (let press = 0; press < 3; press++) await page.keyboard.press('Enter');
  release();
  await expect(title(page)).toHaveText(review);
  expect(guesses(site)).toEqual(['k7Qp']);
});

test('a changed code brings the prompt back in place, and is not retried', async ({
  page,
  open,
  site,
}) => {
  site.config = { autoLoad: 1 };
  await open('#/share/protected?code=k7Qp');
  await planHasChains(page);
  site.shares.find(({ id }) => id === 'protected').code = 'next';
  site.calls.length = 0;
  const refused = page.waitForResponse(/vuls\/v3/);
  await page.locator('[data-finding=v3]').hover();
  await refused;
  await page.locator('[data-finding=v3]').click();
  await expect(page.getByRole('alert')).toContainText('may have changed it');
  await page.reload();
  await enterCode(page, 'next');
  await expect(section(page, 'proof')).toBeVisible();
  await expect(title(page)).toHaveText('Incorrect Authorization');
  expect(site.calls.filter(({ body }) => body.includes('k7Qp'))).toHaveLength(1);
});

test('a finding that is refused whatever the code does not blame the code', async ({
  page,
  open,
  site,
}) => {
  site.reply('protected/vuls/v2', {}, 403);
  await open('#/share/protected/vuls/v2?code=k7Qp');
  await expect(
    page.getByRole('heading', { name: 'The service refused the request' }),
  ).toBeVisible();
  await page.getByRole('link', { name: review }).click();
  await expect(rows(page)).toHaveCount(8);
});

test('an open list with protected details asks for the code on the finding', async ({
  page,
  open,
  site,
}) => {
  site.reply('demo/vuls/v2', (response, { body }) =>
    body.includes('k7Qp')
      ? answer(response, 200, { description: 'Unlocked' })
      : answer(response, 401, {}),
  );
  await open('#/share/demo/vuls/v2');
  await enterCode(page, 'k7Qp');
  await expect(section(page, 'description')).toContainText('Unlocked');
});

test('everything works from memory when storage throws', async ({ page, context, open }) => {
  await blockStorage(context);
  await open('#/share/protected');
  await enterCode(page, 'k7Qp');
  await rows(page).first().click();
  await expect(section(page, 'fix')).toBeVisible();
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await expect(page.getByRole('alert')).toContainText('won’t be kept');
  await button(page, 'Switch to the dark theme').click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('link', { name: 'Security report' }).click();
  await page.getByRole('textbox').fill('protected');
  await button(page, 'Open').click();
  await expect(title(page)).toHaveText(review);
});

test('Lock forgets the code and everything fetched', async ({ page, open, site }) => {
  await open('#/share/protected/vuls/v1?code=k7Qp');
  await expect(section(page, 'fix')).toBeVisible();
  await button(page, 'Lock').click();
  await expect(codeField(page)).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(
    'k7Qp',
  );
  expect(await page.content()).not.toContain('SQL Injection');
  await enterCode(page, 'k7Qp');
  await expect(section(page, 'fix')).toBeVisible();
  expect(site.callsTo('protected/vuls/v1')).toHaveLength(2);
});

test('a code is held for its own share only', async ({ page, open, site }) => {
  site.share('other', [], { code: 'zzzz' });
  await open('#/share/protected?code=k7Qp');
  await expect(title(page)).toHaveText(review);
  await editAddress(page, site.link('#/share/other'));
  await expect(codeField(page)).toBeVisible();
  expect(site.callsTo('other')).toMatchObject([{ method: 'GET', body: '' }]);
});

/** Every address that the tab's history holds, and every path that the service was asked for. */
const traces = async (page, site) =>
  JSON.stringify([
    await page.evaluate(() => [history.state, navigation.entries().map(({ url }) => url)]),
    site.calls.map(({ path }) => path),
  ]);

test('a link that a mail gateway has wrapped opens when it is pasted', async ({ page, open }) => {
  await open('#/');
  await paste(page, 'https://urldefense.com/v3/__https://h.example/*/share/demo__;Iw!!abc$');
  await expect(rows(page)).toHaveCount(15);
});

for (const glued of [
  '，提取码：k7Qp',
  ' (code: k7Qp)',
  '%3Fcode%3Dk7Qp',
  '?code=k7Qp).',
  '&pwd=k7Qp',
])
  test(`an address that ends in "${glued}" opens in one request, and leaves no trace`, async ({
    page,
    open,
    site,
  }) => {
    await open(`#/share/protected${glued}`);
    await expect(title(page)).toHaveText(review);
    await expect(page).toHaveURL(site.link('#/share/protected'));
    expect(site.callsTo('protected')).toMatchObject([{ body: '{"extractionCode":"k7Qp"}' }]);
    expect(await traces(page, site)).not.toContain('k7Qp');
  });

test('a code that is glued on in the address bar of an open tab leaves no trace', async ({
  page,
  open,
  site,
}) => {
  await open('#/share/demo');
  await editAddress(page, site.link('#/share/protected，提取码：k7Qp'));
  await expect(title(page)).toHaveText(review);
  expect(await traces(page, site)).not.toContain('k7Qp');
});

test('punctuation that is glued to an address is not asked for', async ({ page, open, site }) => {
  for (const glued of ['.', ')', '。请查收']) {
    await open(`#/share/demo/vuls/v1${glued}`);
    await expect(section(page, 'proof')).toContainText('UNION SELECT');
    await expect(page).toHaveURL(site.link('#/share/demo/vuls/v1'));
  }
  expect(site.calls.filter(({ path }) => !/^[\w/-]+$/.test(path))).toEqual([]);
});

test('an id that really ends in such marks opens, and again after a reload', async ({
  page,
  open,
  site,
}) => {
  const finding = { vulId: 'f(x)', category: 'Odd finding', severity: 'high', description: 'Odd' };
  site.share('v1.', [finding, { ...finding, vulId: 'other' }]);
  await open('#/share/v1.');
  await expect(title(page)).toHaveText('Test share');
  await open('#/share/v1./vuls/f(x)');
  await expect(section(page, 'description')).toContainText('Odd');
  site.calls.length = 0;
  await page.reload();
  await expect(section(page, 'description')).toContainText('Odd');
  expect(site.callsTo('v1./vuls/f')).toEqual([]);
});

test('an ending that could be a code goes into a request only if the reader says so', async ({
  page,
  open,
  site,
}) => {
  site.share('scan a1b2', []);
  await open('#/share/scan a1b2');
  await expect(title(page)).toHaveText('This report was not found');
  expect(await traces(page, site)).not.toContain('a1b2');
  await button(page, 'Use the address exactly as written').click();
  await expect(title(page)).toHaveText('Test share');
});

test('this viewer’s link wins over another site’s', async ({ page, open, site }) => {
  await open('#/');
  await paste(page, `https://drive.example/#/share/x1 and ${site.link('#/share/demo')}`);
  await expect(rows(page)).toHaveCount(15);
  expect(site.callsTo('x1')).toEqual([]);
});

for (const [where, hash, role] of [
  ['the home box', '#/', 'link'],
  ['a code field', '#/share/other', 'button'],
])
  test(`between equal links in ${where}, the reader chooses`, async ({ page, open, site }) => {
    site.share('other', [], { code: 'zzzz' });
    await open(hash);
    await paste(page, `https://h.example/#/share/demo and ${link} Code: k7Qp`);
    await page.getByRole(role, { name: 'protected' }).click();
    await expect(title(page)).toHaveText(review);
    // The home page lists both, and so asks for each one's name. The code goes only to its own.
    expect(site.callsTo('demo').map(({ method }) => method)).toEqual(hash === '#/' ? ['GET'] : []);
  });

test('a bare word that is not found asks for the whole link, and stays out of the address', async ({
  page,
  open,
  site,
}) => {
  await open('#/');
  await paste(page, 'k7Qp');
  await expect(page.getByRole('alert')).toContainText('paste the whole link');
  await expect(page.getByRole('textbox')).toHaveValue('k7Qp');
  await expect(page).toHaveURL(site.link('#/'));
});

for (const [where, hash, text] of [
  ['the home box', '#/', `${link} 验证码：k7Qp`],
  ['the code field', '#/share/protected', '[10:33] Security team: code is k7Qp'],
  ['the address', '#/share/protected k7Qp'],
])
  test(`a lone likely code in ${where} waits in the field`, async ({ page, open, site }) => {
    await open(hash);
    if (text) await paste(page, text);
    await expect(codeField(page)).toHaveValue('k7Qp');
    await expect(codeField(page)).toHaveAttribute('type', 'text');
    expect(guesses(site)).toEqual([]);
    await button(page, 'Open the report').click();
    await expect(title(page)).toHaveText(review);
    expect(await traces(page, site)).not.toContain('k7Qp');
  });

test('the prompt folds what the service answered', async ({ page, open }) => {
  await open('#/share/protected');
  await expect(codeField(page)).toBeVisible();
  await expect(page.getByText('HTTP 403')).toBeHidden();
  await page.getByText('What the service answered').click();
  await expect(page.getByText('HTTP 403')).toBeVisible();
});
