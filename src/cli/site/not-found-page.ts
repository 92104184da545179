import { createHash } from 'node:crypto';
import { policyTagFor } from '../hosting/policy.ts';

/** A mail gateway may turn `/#/share/ID` into `/%23/share/ID`, which gets a 404. This script restores the link. */
const script = String.raw`var link = /^(.*?)%(?:25)?23((?:\/|%2F)share(?:\/|%2F).+)/i.exec(location.pathname);
if (link) location.replace(location.origin + link[1] + '#' + link[2] + location.search);`;

export const notFoundScriptHash = `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

const policy = `default-src 'none'; script-src ${notFoundScriptHash}`;

/** Some hosts answer a missing file with index.html unless the site has this page. */
export const notFoundPage = `<!doctype html><html lang="en">${policyTagFor(policy)}<title>Not found</title><script>${script}</script><h1>Not found</h1>\n`;
