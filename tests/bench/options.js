import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { floor } from './contenders/floor.js';
import { sarifWebComponent } from './contenders/sarif-web-component.js';
import { REPLY_FORMS } from './contenders/share-replies.js';
import { snykToHtml } from './contenders/snyk-to-html.js';
import { viewer } from './contenders/viewer.js';

export const USAGE =
  'Usage: node tests/bench/run.js [--sizes 50,1000,10000] [--rounds 5] [--only name,name] ' +
  '[--json FILE] [--build DIRECTORY]';

export function readOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      sizes: { type: 'string', default: '50,1000,10000' },
      rounds: { type: 'string', default: '5' },
      only: { type: 'string' },
      json: { type: 'string' },
      build: { type: 'string', default: fileURLToPath(new URL('../../build', import.meta.url)) },
    },
  });
  return {
    sizes: values.sizes.split(',').map((size) => positive('--sizes', size)),
    rounds: positive('--rounds', values.rounds),
    contenders: chooseContenders(values.only?.split(','), values.build),
    json: values.json,
  };
}

function positive(flag, text) {
  if (!/^[1-9]\d*$/.test(text))
    throw new Error(`${flag}: "${text}" is not a whole number above 0.`);
  return Number(text);
}

function chooseContenders(only, build) {
  const viewers = REPLY_FORMS.map((form) => viewer(form, build));
  const all = [...viewers, ...REPLY_FORMS.map(floor), sarifWebComponent, snykToHtml];
  const names = all.map(({ name }) => name);
  const unknown = only?.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new Error(`--only: "${unknown}" is not one of ${names.join(', ')}.`);

  const chosen = all.filter(({ name }) => only?.includes(name) ?? true);
  const others = chosen.filter((contender) => !viewers.includes(contender));
  if (others.length === chosen.length || existsSync(join(build, 'index.html'))) return chosen;
  console.error(`Skipping the viewer: ${join(build, 'index.html')} is missing. Build it first.`);
  return others;
}
