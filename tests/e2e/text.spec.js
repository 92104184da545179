import {
  button,
  clipboard,
  expect,
  exported,
  openRecord,
  section,
  sidewaysScroll,
  test,
  title,
} from '../support/fixtures.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copiedFrom(page, scope) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await scope.getByRole('button', { name: /^Copy/ }).click();
  await expect(scope.getByRole('button', { name: /^Copied/ })).toBeVisible();
  return clipboard(page);
}

test('text that looks like markup shows whole, on the page and in exports', async ({
  page,
  openFinding,
}) => {
  const text = 'The <script> tag and List<User> reach /u/<id>. END';
  await openFinding({ category: text, description: text, fixSuggestion: text, note: text });
  await expect(title(page)).toHaveText(text);
  await openRecord(page);
  for (const name of ['description', 'fix', 'other'])
    await expect(section(page, name)).toContainText(text);
  await page.getByRole('link', { name: 'Test share' }).click();
  for (const format of ['CSV', 'SARIF', 'Save a copy'])
    expect((await exported(page, format)).text).toContain(text);
  const html = (await exported(page, 'HTML')).text;
  await page.goto('about:blank');
  await page.setContent(html);
  await expect(page.getByText(text, { exact: true }).first()).toBeVisible();
});

test('a block keeps its blank line and tab everywhere, and copies exactly', async ({
  page,
  openFinding,
}) => {
  const code = 'if a:\n\n\treturn  b ';
  const fenced = `\`\`\`python\n${code}\n\`\`\``;
  await openFinding({ description: fenced, pocScript: code, fixSuggestion: fenced });
  for (const name of ['description', 'proof', 'fix']) {
    const block = section(page, name);
    expect(await copiedFrom(page, block)).toBe(code);
    expect(await block.locator('pre').textContent()).toBe(code);
    await expect(block.locator('.line')).toHaveCount(3);
  }
});

test('a long line does not scroll the page at 320 px, and a long block unfolds', async ({
  page,
  openFinding,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const long = `${'a'.repeat(600)}TAIL`;
  const pocScriptOutput = Array.from({ length: 150 }, (_, index) => `line ${index + 1}`).join('\n');
  await openFinding({
    category: long,
    apiPath: long,
    description: `${long}\n\n\`${long}\``,
    pocScript: long,
    pocScriptOutput,
    [long]: long,
  });
  await button(page, 'Show all 150 lines').click();
  await page.getByText('line 150').scrollIntoViewIfNeeded();
  await expect(page.getByText('line 150')).toBeInViewport();
  expect(await sidewaysScroll(page)).toBe(0);
});

test('bold closes after Chinese punctuation', async ({ page, openFinding }) => {
  await openFinding({ description: '**修复建议：**使用参数化查询' });
  await expect(section(page, 'description').getByRole('strong')).toHaveText('修复建议：');
  await expect(section(page, 'description')).not.toContainText('*');
});

test('a plain description keeps its asterisks, and Markdown is still drawn', async ({
  page,
  openFinding,
}) => {
  const description = 'A search for *admin* lists every account.';
  await openFinding({ description, impact: 'Reads **all** of the *other* accounts.' });
  await expect(section(page, 'description').getByRole('paragraph')).toHaveText(description);
  await expect(section(page, 'description').getByRole('button')).toHaveCount(0);
  await expect(section(page, 'impact').getByRole('emphasis')).toHaveText('other');
});

test('payloads in prose read as written, and plain text is exact', async ({
  page,
  openFinding,
}) => {
  const lines = [
    '__init__.py',
    'SELECT * FROM a WHERE b = c * 2',
    'C:\\temp\\*.log',
    '..\\..\\etc',
    '&lt;b&gt;',
  ];
  const description = `${lines.join('\n')}\n\n**ambiguous**`;
  await openFinding({ description });
  const paragraph = section(page, 'description').getByRole('paragraph').first();
  expect(await paragraph.innerText()).toBe(lines.join('\n'));
  await button(page, 'View as plain text').click();
  expect(await paragraph.innerText()).toBe(description);
});

test('text makes no request, and only safe addresses are links', async ({
  page,
  site,
  openFinding,
}) => {
  const png =
    'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
  const elsewhere = `http://localhost:${site.port}/pixel.png`;
  const description = `![pixel](${elsewhere}) <img src="/own.png"> [a](javascript:alert(1)) [b](data:text/html,x) https://target.example/a [c](mailto:a@shop.example) ![dot](${png})`;
  await openFinding({ description, references: [{ url: 'javascript:alert(2)' }] });
  const text = section(page, 'description');
  await expect(text.getByRole('img')).toHaveJSProperty('naturalWidth', 1);
  const links = await text
    .getByRole('link')
    .evaluateAll((all) => all.map(({ href, rel }) => [href, rel]));
  expect(links).toEqual(
    [elsewhere, 'https://target.example/a', 'mailto:a@shop.example'].map((href) => [
      href,
      'noopener noreferrer',
    ]),
  );
  await expect(text).toContainText('[a](javascript:alert(1))');
  await expect(section(page, 'references')).toContainText('javascript:alert(2)');
  await expect(section(page, 'references').getByRole('link')).toHaveCount(0);
  expect(site.fetched.filter((path) => path.endsWith('.png'))).toEqual([]);
});

test('an override is shown, a colour is rendered, and copy stays exact', async ({
  page,
  openFinding,
}) => {
  const pocScript = 'open("\u202egnp.exe")\r\n\u001b[31mFAILED\u001b[0m';
  await openFinding({ category: 'Name\u202e', pocScript });
  await expect(title(page)).toHaveText('Name⟨U+202E⟩');
  const proof = section(page, 'proof');
  await expect(proof).toContainText('U+202E');
  expect(await proof.textContent()).not.toContain('\u202e');
  await expect(proof.locator('[data-look=red]')).toHaveText('FAILED');
  expect(await copiedFrom(page, proof)).toBe(pocScript);
});

test('a text too long to format still names its controls', async ({ page, openFinding }) => {
  await openFinding({ description: `${'*a* line\n'.repeat(600)}gnp\u202e.exe` });
  await expect(section(page, 'description').locator('.plain')).toContainText('gnp⟨U+202E⟩.exe');
  expect(await section(page, 'description').textContent()).not.toContain('\u202e');
});

test('a huge traceback and lists 1,000 deep can be read whole', async ({ page, openFinding }) => {
  const traceback = '  File "/app/__init__.py", line 9, in f(*args, **kwargs)\n'.repeat(1800);
  await openFinding({ description: `${traceback}LAST`, impact: `${'- '.repeat(1000)}DEEPEST` });
  await expect(section(page, 'impact')).toContainText('DEEPEST');
  await section(page, 'description').getByRole('button', { name: 'Show all' }).click();
  const shown = await section(page, 'description').textContent();
  expect(shown.split('f(*args, **kwargs)')).toHaveLength(1801);
  expect(shown).toContain('LAST');
});

test('a snippet of 50,000 lines can be read, with its numbers, and copies without them', async ({
  page,
  openFinding,
}) => {
  const lines = Array.from({ length: 50_000 }, (_, index) => `${index + 1}: x`);
  await openFinding({ codeSnippet: ['// A.java#L1-L50000', ...lines] });
  await expect(section(page, 'evidence').locator('.line')).toHaveCount(1);
  await section(page, 'evidence').getByRole('button', { name: 'Show all' }).click();
  expect((await section(page, 'evidence').textContent()).includes('50000 x')).toBe(true);
  expect(
    (await copiedFrom(page, section(page, 'evidence'))) === lines.map(() => 'x').join('\n'),
  ).toBe(true);
});
