import { hasEmptyPort } from './schema.ts';
import { knownPaths } from './settings.ts';

/** What is wrong with the service's address, as the rest of a sentence about it. Null if nothing is. */
export function addressProblem(address: string, apiPrefix: string): string | null {
  if (hasEmptyPort(address)) return 'has a colon with no port after it.';
  if (apiPrefix === '') return null;
  const path = `${address.replace(/^\w+:\/\/[^/]*/, '')}/`;
  const prefixes = [apiPrefix, ...knownPaths.map((paths) => paths.apiPrefix)];
  const repeated = prefixes.find(
    (prefix) => path.endsWith(`${prefix}/`) || path.includes(`${prefix}/shares/`),
  );
  if (repeated === undefined) return null;
  const advice = repeated === apiPrefix ? '' : `, and set "apiPrefix" to "${repeated}"`;
  return `already holds the prefix ${repeated}, and "apiPrefix" is added to it. End it before that${advice}.`;
}
