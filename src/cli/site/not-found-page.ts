import { createHash } from 'node:crypto';
import { tagFor } from '../hosting/policy.ts';

/** A mail gateway may escape a link's `#`, which turns the rest into a path that no file has. */
const script = String.raw`var link = /^(.*?)%(?:25)?23((?:\/|%2F)share(?:\/|%2F).+)/i.exec(location.pathname);
if (link) location.replace(location.origin + link[1] + '#' + link[2] + location.search);`;

export const notFoundScriptHash = `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

const policy = `default-src 'none'; script-src ${notFoundScriptHash}`;

/** Some hosts answer a missing file with index.html unless the site has this page. */
export const notFoundPage = `<!doctype html><html lang="en">${tagFor(policy)}<title>Not found</title><script>${script}</script><h1>Not found</h1>\n`;
