import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildFolder } from '../support/servers.js';
import { sarifWebComponent } from './contenders/sarif-web-component.js';
import { floors, waysIn } from './contenders/viewer.js';

export const USAGE =
  'Usage: node tests/bench/run.js [--sizes 50,10000] [--rounds 7] [--only name,name] ' +
  '[--http2] [--json FILE] [--build DIRECTORY]';

export function readOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      sizes: { type: 'string', default: '50,10000' },
      rounds: { type: 'string', default: '7' },
      only: { type: 'string' },
      http2: { type: 'boolean', default: false },
      json: { type: 'string' },
      build: { type: 'string', default: buildFolder },
    },
  });
  return {
    sizes: values.sizes.split(',').map((size) => positive('--sizes', size)),
    rounds: positive('--rounds', values.rounds),
    contenders: chooseContenders(values.only?.split(','), values.build),
    http2: values.http2,
    json: values.json,
  };
}

function positive(flag, text) {
  if (!/^[1-9]\d*$/.test(text))
    throw new Error(`${flag}: "${text}" is not a whole number above 0.`);
  return Number(text);
}

function chooseContenders(only, build) {
  const page = join(build, 'index.html');
  if (!existsSync(page)) throw new Error(`${page} is missing. Run \`npm run build\` first.`);
  const all = [...floors, ...waysIn(build), sarifWebComponent];
  const names = all.map(({ name }) => name);
  const unknown = only?.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new Error(`--only: "${unknown}" is not one of ${names.join(', ')}.`);
  return all.filter(({ name }) => only?.includes(name) ?? true);
}
