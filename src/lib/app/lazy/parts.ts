// The parts that load after the first, which gets a reader in. A translation and each heavy library load by
// themselves too, from beside the code that uses them. docs/architecture.md lists them all.
import { Lazy } from './lazy.svelte.ts';

export const parts = {
  report: new Lazy(() => import('$lib/parts/report.ts')),
  list: new Lazy(() => import('$lib/parts/list.ts')),
  finding: new Lazy(() => import('$lib/parts/finding.ts')),
  chain: new Lazy(() => import('$lib/parts/chain.ts')),
  tools: new Lazy(() => import('$lib/parts/tools.ts')),
  signIn: new Lazy(() => import('$lib/parts/sign-in.ts')),
};
