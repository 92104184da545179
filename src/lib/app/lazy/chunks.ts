// The chunks that load after the entry chunk. Translations and heavy libraries are chunks too, declared beside the
// code that uses them. scripts/chunks.js lists them all.
import { Lazy } from './lazy.svelte.ts';

export const chunks = {
  report: new Lazy(() => import('$lib/chunks/report.ts')),
  list: new Lazy(() => import('$lib/chunks/list.ts')),
  finding: new Lazy(() => import('$lib/chunks/finding.ts')),
  chain: new Lazy(() => import('$lib/chunks/chain.ts')),
  tools: new Lazy(() => import('$lib/chunks/tools.ts')),
  signIn: new Lazy(() => import('$lib/chunks/sign-in.ts')),
};
