// What a page does before the framework has loaded. It is free of Svelte, so that the boot script can run it.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { codesOf, nextOf, offerCode } from '$lib/app/code/tab-codes.ts';
import { readStored } from '$lib/app/storage/stored.ts';
import { routeOf, shareIdOf, withoutCode, type Route } from '$lib/core/address/address.ts';
import { readPlainConfig } from '$lib/core/config/plain.ts';
import { defaults, type Config } from '$lib/core/config/settings.ts';
import {
  callFor,
  canAskFor,
  isUsableId,
  optionsFor,
  type Call,
} from '$lib/core/service/operations.ts';

export interface ConfigFile {
  bytes: Uint8Array;
  /** Null when it takes the full parser to tell. */
  config: Config | null;
  demo: string | null;
}

export interface EarlyRequest {
  call: Call;
  response: Promise<Response>;
  stop: AbortController;
}

export interface EarlyStart {
  shareId: string | null;
  /** The code that the address held. */
  code: string | null;
  /** Null when the host could not give it. */
  file: Promise<ConfigFile | null>;
  /** The share's, then that of the record that the address names. */
  requests: Promise<EarlyRequest[]>;
}

const configTimeoutMs = 15_000;

async function fetchConfig(): Promise<ConfigFile | null> {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), configTimeoutMs);
  try {
    const response = await fetch('config.json', { cache: 'no-cache', signal: stop.signal });
    const { status, headers } = response;
    const demo = headers.get('vulshare-demo');
    // Object stores answer 403 for a missing file.
    if (status === 404 || status === 403)
      return { bytes: new Uint8Array(), config: defaults, demo };
    if (!response.ok) return null;
    const bytes = new Uint8Array(await response.arrayBuffer());
    const text = legacyHookDecode(bytes);
    // A single-page host answers every path with the page.
    return { bytes, config: /^\s*<[!h]/i.test(text) ? defaults : readPlainConfig(text), demo };
  } catch {
    return null;
  }
}

function send(call: Call): EarlyRequest {
  const stop = new AbortController();
  const response = fetch(call.url, { ...optionsFor(call, null), signal: stop.signal });
  // The visit that takes the response reports its failure.
  response.catch(() => undefined);
  return { call, response, stop };
}

function askFor(route: Route, config: Config, linksCode: string | null): EarlyRequest[] {
  const { shareId } = route;
  // A portal or an opener may yet hand over a code, and an owner's request needs a token.
  const mustWait =
    window.name.startsWith('vulshare') || readStored('sessionStorage', 'owner') !== null;
  if (mustWait || !isUsableId(shareId)) return [];

  const codes = codesOf(shareId);
  const code = linksCode ?? nextOf(codes);
  const share = send(callFor(config, { kind: 'share', shareId }, code));
  // A code that has no verdict yet is sent once. An id with `~` may be the viewer's own, for a row that has none.
  const isGuess = code !== null && code !== codes.proven;
  if (route.kind !== 'finding' || isGuess || route.vulId.includes('~') || !canAskFor(route.vulId))
    return [share];
  return [share, send(callFor(config, route, code))];
}

/** Takes the code out of the address before anything can record it, then asks for the settings, the share and a linked finding. */
export function startEarly(): EarlyStart {
  const file = fetchConfig();
  const { address, code } = withoutCode(location.href);
  if (address !== location.href) history.replaceState(null, '', address);
  const route = routeOf(location.hash);
  const shareId = shareIdOf(location.hash);
  // The rest of the viewer may fail to load, and the reader reload. A frame's address is its portal's.
  if (code && shareId !== null && window.parent === window) offerCode(shareId, code);
  const requests = file.then((read) =>
    read?.config && route && !route.saved ? askFor(route, read.config, code) : [],
  );
  return { shareId, code, file, requests };
}
