// node scripts/test.js [check | unit | e2e] [FILE or PATTERN…]. With no stage, it runs all three.
import { getChromium } from './browser.js';
import { buildIfStale } from './fresh.js';
import { install } from './install.js';
import { run, runTogether, stop } from './shell.js';

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const stages = {
  check(args) {
    const paths = args.length > 0 ? args : ['.'];
    // ESLint skips paths that are not code. A mistyped path still fails, because Prettier refuses it.
    const lenient = ['--no-error-on-unmatched-pattern', '--no-warn-ignored'];
    return runTogether([
      ['eslint', ...lenient, ...paths],
      // A change can break any file that imports the changed file, so the next four check the whole source.
      ['svelte-check', '--fail-on-warnings'],
      ['depcruise', 'src', 'scripts'],
      ['knip', '--no-progress'],
      ['stylelint', 'src/**/*.{css,svelte}'],
      ['prettier', '--check', '--ignore-unknown', ...paths],
    ]);
  },
  async unit(args) {
    run('vitest', ['run', ...args]);
  },
  async e2e(args) {
    // Clerk's SDK is large and only a test serves it, so it stays out of the project's own install.
    install('tests/support/clerk-sdk');
    await getChromium();
    buildIfStale();
    run('playwright', ['test', ...args]);
  },
};

const [name, ...args] = process.argv.slice(2);
const chosen =
  name === undefined
    ? Object.values(stages)
    : [stages[name] ?? stop('To run some tests only, use npm run check, test:unit or test:e2e.')];

install();
// Every stage reads the tsconfig that `svelte-kit sync` writes.
run('svelte-kit', ['sync']);
for (const stage of chosen) await stage(args);
