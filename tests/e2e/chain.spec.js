import { rowOf } from '../../src/demo/generator/scan.ts';
import {
  button,
  downloaded,
  expect,
  exported,
  planEntries,
  planIsWhole,
  section,
  test,
  title,
} from '../support/fixtures.js';
import { hasData, readData } from '../support/outside-data.js';
import { findingsOf, holdBack } from '../support/site.js';

const nodes = (page) => section(page, 'graph').locator('[data-step]');
const steps = (page) =>
  section(page, 'steps').getByRole('heading', { level: 3 }).getByRole('button');

async function openChain({ site, open }, chain) {
  site.share('s', findingsOf(2), { chains: [{ ...chain, vulId: 'c' }] });
  await open('#/share/s/exploit-chains/c');
}

test('selecting a step or its node marks the other, and the address keeps it', async ({
  page,
  open,
}) => {
  await open('#/share/demo/exploit-chains/c2');
  await steps(page).nth(3).click();
  await expect(nodes(page).nth(3)).toHaveAttribute('aria-pressed', 'true');
  await nodes(page).nth(3).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(steps(page).nth(4)).toHaveAttribute('aria-pressed', 'true');
  await expect(nodes(page).nth(4)).toHaveAccessibleName(
    /Run code through a promotion rule \(Critical\). Leads to 6/,
  );
  await expect(page).toHaveURL(/step=5$/);
  await page.reload();
  await expect(steps(page).nth(4)).toBeInViewport();
});

test('"If this is fixed" shows which routes remain', async ({ page, open }) => {
  await open('#/share/demo/exploit-chains/c2');
  const plan = section(page, 'fix-first');
  const tick = (name) =>
    plan.getByRole('listitem').filter({ hasText: name }).getByRole('checkbox').check();
  await expect(plan.getByRole('listitem').filter({ hasText: 'On every route' })).toContainText([
    'Expression Language Injection',
  ]);
  await plan.getByText('Suggested').click();
  await expect(plan).toContainText('is not stated by the assessment');
  await tick('Cross Site Scripting');
  await expect(plan.getByRole('status')).toContainText(
    'still reached, through steps 2, 3, 4, 5, 6',
  );
  await expect(nodes(page).first()).toHaveAttribute('data-cut', 'true');
  await tick('Cross Site Request Forgery');
  await expect(plan.getByRole('status')).toContainText('no route reaches the impact');
});

test('the ticks of "If this is fixed" are there after Back and a reload', async ({
  page,
  open,
}) => {
  await open('#/share/demo/exploit-chains/c2');
  const box = page.getByRole('checkbox', { name: 'If this is fixed' }).first();
  await box.check();
  await section(page, 'steps').getByRole('link').first().click();
  await expect(page).toHaveURL(/vuls\/v\d+$/);
  await page.goBack();
  await expect(box).toBeChecked();
  await page.reload();
  await expect(box).toBeChecked();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(1);
});

test('Right and Left move that way in a branching graph', async ({ page, site, open }) => {
  const edges = ['ab', 'ac', 'ad', 'be', 'ce', 'de'].map(([from, to]) => ({ from, to }));
  await openChain({ site, open }, { nodes: [...'abcde'].map((id) => ({ id, title: id })), edges });
  await expect(nodes(page)).toHaveCount(5);
  const lefts = await nodes(page).evaluateAll((all) =>
    all.map((node) => node.getBoundingClientRect().x),
  );
  const [left, middle, right] = [1, 2, 3].sort((a, b) => lefts[a] - lefts[b]);
  await nodes(page).nth(left).focus();
  for (const [key, to] of [
    ['ArrowRight', middle],
    ['ArrowRight', right],
    ['ArrowLeft', middle],
  ]) {
    await page.keyboard.press(key);
    await expect(nodes(page).nth(to)).toBeFocused();
  }
});

test('a straight chain leads with its steps, and has no what-if', async ({ page, open }) => {
  await open('#/share/demo/exploit-chains/c1');
  await expect(section(page, 'steps')).toContainText('If every step is needed, fixing any one');
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Steps');
  await expect(section(page, 'summary')).toBeVisible();
  await expect(page.getByRole('checkbox')).toHaveCount(0);
});

async function markFixed(page, link) {
  await link.click();
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await page.goBack();
}

test('a finding that is marked fixed says so, and is no longer offered as the fix', async ({
  page,
  open,
}) => {
  await open('#/share/demo/exploit-chains/c2');
  const plan = section(page, 'fix-first');
  const card = (name) => plan.getByRole('listitem').filter({ hasText: name });
  await markFixed(page, card('Cross Site Scripting').getByRole('link'));
  await expect(card('Cross Site Scripting')).toContainText('Fixed');
  await expect(card('Cross Site Scripting').getByRole('checkbox')).toHaveCount(0);
  await expect(plan).toContainText('2 findings lie on every route that is left');
  await expect(nodes(page).first()).toHaveAttribute('data-cut', 'true');

  await markFixed(page, card('Expression Language Injection').getByRole('link'));
  await expect(plan).toContainText('no route reaches the impact');
  await expect(plan.getByRole('checkbox')).toHaveCount(0);
});

test('steps with no links are never said for a fact to be broken', async ({ page, site, open }) => {
  const findings = findingsOf(2, (number) => (number === 1 ? { status: 'fixed' } : {}));
  const given = [{ vulId: 'f1' }, { vulId: 'f2' }];
  const chains = [
    { vulId: 'c', title: 'Listed', steps: given },
    { vulId: 'd', title: 'Linked', steps: given, edges: [['f1', 'f2']] },
  ];
  site.share('s', findings, { chains });
  await open('#/share/s/exploit-chains/c');
  await expect(section(page, 'steps')).toContainText('Service status: Fixed');
  await expect(section(page, 'steps')).toContainText(/If every step is needed, .* already breaks/);
  await expect(page.getByText('No longer on a route')).toHaveCount(0);

  await page.getByRole('link', { name: 'Test share' }).click();
  await page.locator('[data-chain=d]').click();
  await section(page, 'steps').getByRole('link', { name: 'Weakness 2' }).click();
  const named = section(page, 'chains').getByRole('listitem');
  await expect(named.filter({ hasText: 'Linked' })).toContainText(/breaks/i);
  await expect(named.filter({ hasText: 'Listed' })).not.toContainText(/breaks/i);
});

test('a chain’s other details and its raw record are under one fold', async ({
  page,
  site,
  open,
}) => {
  await openChain({ site, open }, { steps: ['Enter', 'Leave'], reviewer: 'Red team' });
  await expect(page.getByRole('article').locator('summary')).toHaveText(['Other details']);
  await page.getByText('Other details').click();
  await expect(page.getByText('Red team')).toBeVisible();
  await expect(page.getByText('Raw record')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  const ways = Array.from({ length: 8 }, (_, at) => `f${at + 1}`);
  async function openWideChain({ site, open }, query = '') {
    const graph = {
      nodes: [...ways.map((id) => ({ id, vulId: id })), { id: 'end', title: 'Impact' }],
      edges: ways.map((from) => ({ from, to: 'end' })),
    };
    site.share('s', findingsOf(8), { chains: [{ ...graph, vulId: 'c' }] });
    await open(`#/share/s/exploit-chains/c${query}`);
  }

  test('the outcome of a tick is in view, and so is the tick', async ({ page, site, open }) => {
    await openWideChain({ site, open });
    for (const at of [0, 4, 7]) {
      const box = page.getByRole('checkbox', { name: 'If this is fixed' }).nth(at);
      await box.check();
      await expect(section(page, 'fix-first').getByRole('status')).toBeInViewport({ ratio: 1 });
      await expect(box).toBeInViewport();
    }
  });

  for (const query of ['', '?step=99', '?step=x'])
    test(`a wide graph opens on its first step, with parallel steps left to right${query}`, async ({
      page,
      site,
      open,
    }) => {
      await openWideChain({ site, open }, query);
      await expect(nodes(page)).toHaveCount(9);
      await section(page, 'graph').evaluate((graph) => graph.scrollIntoView());
      await expect(nodes(page).first()).toBeInViewport({ ratio: 0.95 });
      const lefts = await nodes(page).evaluateAll((all) =>
        all.slice(0, -1).map((node) => node.getBoundingClientRect().x),
      );
      expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
    });

  test('a graph that fans out opens on its first step', async ({ page, site, open }) => {
    const given = [{ id: 'in', next: ways }, ...ways.map((id) => ({ id }))];
    await openChain({ site, open }, { steps: given });
    await expect(nodes(page)).toHaveCount(9);
    await section(page, 'graph').evaluate((graph) => graph.scrollIntoView());
    await expect(nodes(page).first()).toBeInViewport({ ratio: 0.95 });
  });
});

test('the arrow keys lead out of a cycle', async ({ page, site, open }) => {
  const edges = ['ab', 'bb', 'bc', 'cb', 'cd'].map(([from, to]) => ({ from, to }));
  await openChain({ site, open }, { nodes: [...'abcd'].map((id) => ({ id, title: id })), edges });
  await nodes(page).first().focus();
  for (const at of [1, 2, 3]) {
    await page.keyboard.press('ArrowDown');
    await expect(nodes(page).nth(at)).toBeFocused();
  }
});

test('each Enter on Next goes one finding on, and the last hands the focus to its title', async ({
  page,
  site,
  open,
}) => {
  site.share('s', findingsOf(4));
  await open('#/share/s/vuls/f1');
  await page.getByRole('link', { name: 'Next' }).focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('Weakness 3');
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('Weakness 4');
  await expect(title(page)).toBeFocused();

  await page.getByRole('link', { name: 'Previous' }).focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('Weakness 2');
});

test('the landing page counts the chains that a fix breaks, and says what it could not load', async ({
  page,
  open,
  site,
}) => {
  site.reply('demo/exploit-chains/c3', {}, 500);
  await open('#/share/demo');
  await expect(planEntries(page).first()).toContainText('Probably breaks 2 chains.');
  await expect(page.getByText('1 of 3 chains not loaded')).toBeVisible();
  site.restore('demo/exploit-chains/c3');
  await button(page, 'Try again').click();
  await planIsWhole(page);
});

test('many chains are fetched only when the reader asks', async ({ page, open, site }) => {
  const chains = Array.from({ length: 13 }, (_, index) => ({
    vulId: `c${index}`,
    title: 'Chain',
    steps: [{ vulId: 'f1' }, 'Impact'],
  }));
  site.share('s', findingsOf(2), { chains });
  await open('#/share/s');
  await expect(page.getByText('13 of 13 chains not loaded')).toBeVisible();
  expect(site.calls.filter(({ path }) => path.includes('exploit-chains'))).toEqual([]);
  await button(page, 'Load the chains').click();
  await expect(page.getByText('Probably breaks 13 chains.')).toBeVisible();
});

test('cycles and several roots are drawn, and an edge to no step is named', async ({
  page,
  site,
  open,
}) => {
  const edges = ['ac', 'bc', 'cd', 'dc', 'dd', 'dx'].map(([from, to]) => ({ from, to }));
  const graph = [...'abcd'].map((id) => ({
    id,
    title: `Node ${id}`,
    vulId: { a: 'f1', b: 'gone' }[id],
  }));
  await openChain({ site, open }, { nodes: graph, edges });
  await expect(nodes(page)).toHaveCount(4);
  await expect(page.getByText('Step 4 → “x”')).toBeVisible();
  await expect(section(page, 'steps').getByRole('link')).toHaveText(['Weakness 1']);
  await expect(section(page, 'steps')).toContainText(
    'Finding gone, which this report does not list',
  );
});

test('a chain that is only markdown is shown as that', async ({ page, site, open }) => {
  await openChain({ site, open }, { content: '1. **Enter**\n2. Leave' });
  await expect(section(page, 'summary').getByRole('listitem')).toHaveText(['Enter', 'Leave']);
  await expect(section(page, 'steps')).toBeHidden();
});

test('the graph saves as an SVG that stands alone', async ({ page, open }) => {
  await open('#/share/demo/exploit-chains/c2');
  const { name, text } = await downloaded(page, () => button(page, 'Save as SVG').click());
  expect(name).toMatch(/^Two-ways[\w-]+\.svg$/);
  const boxes = await page.evaluate(
    (svg) =>
      new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('g > rect').length,
    text,
  );
  expect(boxes).toBe(6);
  expect(text).not.toMatch(/var\(|class=|<script/);
});

for (const name of ['cobalt-kitty', 'target-breach', 'tesla-kubernetes'])
  test(`${name} draws with no overlap, and its text inside its boxes`, async ({
    page,
    site,
    open,
  }) => {
    test.skip(!hasData, 'The outside test data is absent');
    const chain = readData(`chains/${name}.json`);
    await openChain({ site, open }, chain);
    await expect(nodes(page)).toHaveCount(chain.nodes.length);
    const boxes = await nodes(page).evaluateAll((all) =>
      all.map((node) => node.getBoundingClientRect().toJSON()),
    );
    const overlaps = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((box) => boxes.some((other) => overlaps(box, other)))).toEqual([]);
    expect(new Set(boxes.map(({ width }) => Math.round(width))).size).toBe(1);
  });

test('chains that only a finding names are found, and exported', async ({ page, open, site }) => {
  const named = [{ exploitChainIds: ['c'] }, { hasExploitChain: true }];
  const chains = ['c', 'f2'].map((vulId) => ({
    vulId,
    title: `Chain ${vulId}`,
    steps: ['Enter', 'Leave'],
  }));
  site.share(
    's',
    findingsOf(2, (number) => named[number - 1]),
    { chains },
  );
  site.reply('s', { vuls: findingsOf(2).map(rowOf) });
  // The first finding answers last, which must not change the order of the chains.
  const release = holdBack(site, ({ path }) => path === 's/vuls/f1');
  await open('#/share/s');
  await expect(page.locator('[data-chain]')).toHaveText(['Chain f2']);
  release();
  expect((await exported(page, 'Markdown')).text).toContain('Exploit chains: 2 of 2 retrieved');
  await expect(page.locator('[data-chain]')).toHaveText(['Chain c', 'Chain f2']);
});

test('what only a finding says of a chain shows on every page, as in a report', async ({
  page,
  open,
  site,
}) => {
  const exploitChains = [{ vulId: 'c', title: 'To the database', severity: 'critical' }];
  const findings = findingsOf(2, () => ({ severity: 'low', exploitChains }));
  const chains = [{ vulId: 'c', steps: ['Enter', 'Leave'] }];
  site.share('s', findings, { chains, isServiceForm: true });
  const link = page.getByRole('link', { name: 'To the database' });
  const item = page.getByRole('listitem').filter({ has: link });

  await open('#/share/s');
  expect((await exported(page, 'Markdown')).text).toContain('To the database');
  await expect(item).toContainText('Critical');
  await page.locator('[data-finding=f1]').click();
  await expect(page.getByRole('heading', { name: 'Description' })).toBeVisible();
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('To the database');
  await expect(page.getByText('Critical', { exact: true })).toBeVisible();
});
