import type { RequestListener } from 'node:http';
import { checklistStore } from './portal/checklists.ts';
import page from './portal/page.html?raw';
import style from './portal/style.css?raw';
import { sampleShares } from './shares.ts';

/** A made-up company's portal, which embeds the viewer at `viewerUrl` from another origin. */
export function samplePortal(viewerUrl: string): RequestListener {
  const shares = sampleShares.map(({ id, label, code, findings, chains }) => ({
    id,
    label: label.en,
    code,
    finding: findings.map(({ vulId, category }) => [vulId, `${vulId.slice(0, 8)}: ${category}`]),
    chain: chains.map(({ vulId, title }) => [vulId, `${vulId.slice(0, 8)}: ${title}`]),
  }));
  const html = page.replaceAll('%viewer%', viewerUrl);
  const files = new Map([
    ['/', { type: 'text/html', body: html }],
    ['/style.css', { type: 'text/css', body: style }],
    ['/shares.json', { type: 'application/json', body: JSON.stringify(shares) }],
  ]);
  const checklists = checklistStore(shares.map(({ id }) => id));
  return (request, response) => {
    const shareId = /^\/checklists\/(.+)/.exec(request.url ?? '')?.[1];
    if (shareId) return void checklists(shareId, request, response);
    const file = files.get(request.url?.split('?')[0] ?? '');
    response.writeHead(file ? 200 : 404, {
      'Content-Type': `${file?.type ?? 'text/plain'}; charset=utf-8`,
      'Cache-Control': 'no-store',
    });
    response.end(file?.body ?? 'Not found');
  };
}
