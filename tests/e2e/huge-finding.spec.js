// One finding that is far too large to draw at once.
import { button, clipboard, expect, exported, section, test } from '../support/fixtures.js';

const drawn = (page) =>
  page.evaluate(() => ({
    elements: document.querySelectorAll('#app *').length,
    characters: document.querySelector('#app').textContent.length,
  }));

async function expectLittleDrawn(page, site) {
  await page.getByText('Raw record').waitFor();
  await site.quiet();
  const { elements, characters } = await drawn(page);
  expect(elements).toBeLessThan(3000);
  expect(characters).toBeLessThan(100_000);
}

test('5,000 flow steps come a part at a time, and are exported whole', async ({
  page,
  openFinding,
  site,
}) => {
  const flow = Array.from({ length: 5000 }, (_, at) => ({
    file: `src/F${at}.java`,
    line: at + 1,
    code: `call${at + 1}(input);`,
  }));
  await openFinding({ dataFlow: flow });
  const steps = section(page, 'flow').getByRole('listitem');
  await expect(steps).toHaveCount(50);
  await expectLittleDrawn(page, site);
  await button(page, 'Show more (4,950 left)').click();
  await expect(steps).toHaveCount(150);
  await expect(steps.nth(50)).toBeFocused();
  await page.getByRole('link', { name: 'Test share' }).click();
  expect((await exported(page, 'Markdown')).text).toContain('call5000(input);');
});

const texts = {
  '20 MB of output': `${'HTTP/1.1 200 OK, and a line of the reply\n'.repeat(500_000)}THE END`,
  'a line of 5 MB': `${'ab,cd '.repeat(850_000)}THE END`,
};
for (const [name, text] of Object.entries(texts))
  test(`${name} is folded, and whole when copied or opened @whole-browser`, async ({
    page,
    context,
    openFinding,
    site,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await openFinding({ pocOutput: text });
    const proof = section(page, 'proof');
    await expect(proof).toContainText(text.slice(0, 30));
    await expectLittleDrawn(page, site);
    await proof.getByRole('button', { name: 'Copy' }).click();
    await expect.poll(async () => (await clipboard(page)) === text).toBe(true);
    await proof.getByRole('button', { name: 'Show all' }).click();
    expect((await proof.locator('pre').textContent()) === text).toBe(true);
  });

test('a description of 5 MB is folded too', async ({ page, openFinding, site }) => {
  const text = texts['a line of 5 MB'];
  await openFinding({ description: text });
  await button(page, 'Show all').waitFor();
  await expectLittleDrawn(page, site);
  await button(page, 'Show all').click();
  expect((await section(page, 'description').textContent()).includes(text)).toBe(true);
});

test('no other field can fill the page', async ({ page, openFinding, site }) => {
  const line = texts['a line of 5 MB'];
  await openFinding({
    apiPath: line,
    dataFlow: [{ file: line, line: 1, method: line, message: line, code: line }],
    references: Array.from({ length: 5000 }, (_, at) => `https://example.com/${at}`),
  });
  await button(page, 'Show more (4,950 left)').waitFor();
  await expectLittleDrawn(page, site);
});
