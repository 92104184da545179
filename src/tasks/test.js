import { getChromium } from './browser.js';
import { install } from './install.js';
import { build, run } from './shell.js';

install();
// Clerk's SDK is large and only a test serves it, so it stays out of the project's own install.
install('tests/support/clerk-sdk');
await getChromium();

build();
run('npx', ['prettier', '--check', '.']);
run('npx', ['eslint', '.']);
run('npx', ['svelte-check', '--fail-on-warnings']);
run('npx', ['vitest', 'run']);
run('npx', ['playwright', 'test']);
