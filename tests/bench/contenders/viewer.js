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
      title: 'a[data-finding]',
      // A withheld finding has a tag, and no PoC.
      openable: 'a[data-finding]:not(:has(.tag))',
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
