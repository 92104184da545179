import { readFileSync } from 'node:fs';
import { shareReply } from './share-replies.js';

const PAGE = new URL('../pages/floor.html', import.meta.url);

export function floor(form) {
  return {
    name: `floor-${form}`,
    entry: '/',
    selectors: { title: 'li' },
    files: (findings) => new Map([['/index.html', readFileSync(PAGE)], shareReply(findings, form)]),
  };
}
