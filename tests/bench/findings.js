import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

// The generator is the demo's, and Node 20 can't import TypeScript by itself.
async function imported(name) {
  const path = fileURLToPath(new URL(`../../src/demo/generator/${name}.ts`, import.meta.url));
  return (await runnerImport(path)).module;
}

export const { generateFindings, rowOf } = await imported('scan');
const { weaknesses, commandInjection } = await imported('weaknesses');

export const CATEGORIES = [...weaknesses, commandInjection].map(({ category }) => category);
/** Every PoC holds this. The description comes with the list, so it says nothing of the detail. */
export const PROOF_PHRASE = 'sandbox.example';
/** The service's rows differ by little but their category, and two categories hold this word. */
export const SEARCH_WORD = 'forge';

export function shareOf(findings) {
  return {
    projectName: 'heron-freight',
    createdAt: '2026-11-12T09:30:00Z',
    expiresAt: '2036-12-31T00:00:00Z',
    total: findings.length,
    data: findings,
  };
}
