import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { detailReplies, SHARE_ID, SHARE_PATH, shareReply } from './share-replies.js';

export function viewer(form, buildDirectory) {
  let build;
  return {
    name: `viewer-${form}`,
    entry: `/#/share/${SHARE_ID}`,
    sharePath: SHARE_PATH,
    selectors: {
      title: 'a[data-finding], [data-group]',
      // A withheld finding has no PoC, and a folded one can't be tapped.
      openable: 'a[data-finding]:not([hidden] *, :has([data-proof=withheld]))',
      search: 'input[type=search]',
      proof: 'article [data-section="proof"]',
    },
    files(findings) {
      // Read once, so that a rebuild during the run cannot change what is measured.
      build ??= readBuild(buildDirectory);
      return new Map([...build, shareReply(findings, form), ...detailReplies(findings)]);
    },
  };
}

function readBuild(directory) {
  return readdirSync(directory, { recursive: true })
    .filter((path) => statSync(join(directory, path)).isFile())
    .map((path) => [`/${path.replaceAll(sep, '/')}`, readFileSync(join(directory, path))]);
}
