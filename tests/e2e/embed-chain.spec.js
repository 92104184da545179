import { expect, section } from '../support/fixtures.js';
import { element, launchOptions, test, viewer } from '../support/portal.js';

test.use({ launchOptions, viewport: { width: 360, height: 640 } });

test('in a frame that never scrolls, the outcome of a tick is beside it', async ({
  page,
  portal,
}) => {
  await portal.show(page, element('share="demo" chain="c2"'));
  const card = section(viewer(page), 'fix-first').getByRole('listitem').first();
  await card.evaluate((item) => item.scrollIntoView({ block: 'center' }));
  await card.getByRole('checkbox').check();
  await expect(card.getByText('no route reaches the impact')).toBeInViewport();
});
