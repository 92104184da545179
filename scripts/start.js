// `npm start`: installs and builds if needed, then runs `vulshare-viewer serve` with the given flags.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIfStale } from './fresh.js';
import { install } from './install.js';
import { root } from './shell.js';

install();
buildIfStale();

// npm runs scripts in the checkout, but a path in a flag is relative to the folder where the command was typed.
process.chdir(process.env.INIT_CWD ?? root);
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(join(root, 'dist/cli.js')).href);
