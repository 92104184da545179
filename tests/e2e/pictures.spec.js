import { expect, test } from '@playwright/test';
import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../scripts/shell.js';

test('one command takes each of the manual’s pictures from the demo', async () => {
  const folder = test.info().outputPath('pictures');
  await promisify(execFile)(process.execPath, [join(root, 'scripts/pictures.js'), folder]);
  expect(await readdir(folder)).toEqual(await readdir(join(root, 'docs/pictures')));
});
