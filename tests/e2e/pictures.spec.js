import { expect, test } from '@playwright/test';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { takePictures } from '../../scripts/demo-pictures.js';
import { root } from '../../scripts/shell.js';

test('each of the manual’s pictures can be taken from the demo', async ({ browser }) => {
  const folder = test.info().outputPath('pictures');
  await takePictures(browser, folder);
  expect(await readdir(folder)).toEqual(await readdir(join(root, 'docs/pictures')));
});
