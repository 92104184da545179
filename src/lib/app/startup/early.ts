// What a page does before the framework has loaded. It is free of Svelte, so that the boot script can run it.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { codesOf, nextOf, offerCode } from '$lib/app/code/tab-codes.ts';
import { readStored } from '$lib/app/storage/stored.ts';
import { routeOf, shareIdOf, withoutCode, type Route } from '$lib/core/address/address.ts';
import { withoutGlue, type Glue } from '$lib/core/address/glued.ts';
import { parseConfig } from '$lib/core/config/parse.ts';
import { defaults, type Config, type ConfigFault } from '$lib/core/config/settings.ts';
import {
  callFor,
  canAskFor,
  isUsableId,
  optionsFor,
  type Call,
} from '$lib/core/service/operations.ts';

interface Settings {
  /** The defaults, where there is a fault. */
  config: Config;
  configFault: ConfigFault | null;
  /** The demo service's offer, while it runs. */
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
  /** What was glued to the end of the address. */
  glue: Glue | null;
  settings: Promise<Settings>;
  /** The share's, then that of the record that the address names. */
  requests: Promise<EarlyRequest[]>;
}

const configTimeoutMs = 15_000;

async function fetchSettings(): Promise<Settings> {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), configTimeoutMs);
  const unreachable: Settings = {
    config: defaults,
    configFault: { kind: 'unreachable' },
    demo: null,
  };
  try {
    const response = await fetch('config.json', { cache: 'no-cache', signal: stop.signal });
    const unset = {
      config: defaults,
      configFault: null,
      demo: response.headers.get('vulshare-demo'),
    };
    // Object stores answer 403 for a missing file.
    if (response.status === 404 || response.status === 403) return unset;
    if (!response.ok) return unreachable;
    const bytes = new Uint8Array(await response.arrayBuffer());
    // A single-page host answers every path with the page.
    if (/^\s*<[!h]/i.test(legacyHookDecode(bytes))) return unset;
    const parsed = parseConfig(bytes);
    return 'problems' in parsed
      ? { ...unset, configFault: { kind: 'invalid', problems: parsed.problems } }
      : { ...unset, config: parsed.config };
  } catch {
    return unreachable;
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
  const settings = fetchSettings();
  const { link, glue } = withoutGlue(location.href);
  const { address, code } = withoutCode(link);
  if (address !== location.href) history.replaceState(null, '', address);
  const route = routeOf(location.hash);
  const shareId = shareIdOf(location.hash);
  // The rest of the viewer may fail to load, and the reader reload. A frame's address is its portal's.
  if (code && shareId !== null && window.parent === window) offerCode(shareId, code);
  // Words that were glued on may hold the code, and are read later.
  const isReady = route && !route.saved && !/\w/.test(glue?.text ?? '');
  const requests = settings.then(({ config, configFault }) =>
    !configFault && isReady ? askFor(route, config, code) : [],
  );
  return { shareId, code, glue, settings, requests };
}
