// What the page does before SvelteKit has loaded. This file does not use Svelte, so that the boot script can run it.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { codesOf, codeToSend, offerCode } from '$lib/app/code/tab-codes.ts';
import { readStored } from '$lib/app/storage/stored.ts';
import { routeOf, shareIdOf, withoutCode, type Route } from '$lib/core/address/address.ts';
import { withoutTrailingText, type TrailingText } from '$lib/core/address/trailing-text.ts';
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
  /** The defaults, if there is a `configFault`. */
  config: Config;
  configFault: ConfigFault | null;
  /** The `vulshare-demo` header of config.json's response. Null unless the demo service is running. */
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
  /** The text that was cut off the end of the address, such as the rest of a chat message. */
  trailingText: TrailingText | null;
  settings: Promise<Settings>;
  /** The request for the share, and then the one for a finding that the address names. */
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
    const withDefaults = {
      config: defaults,
      configFault: null,
      demo: response.headers.get('vulshare-demo'),
    };
    // Object stores answer 403 for a missing file.
    if (response.status === 404 || response.status === 403) return withDefaults;
    if (!response.ok) return unreachable;
    const bytes = new Uint8Array(await response.arrayBuffer());
    // A single-page host answers a missing file with index.html.
    if (/^\s*<[!h]/i.test(legacyHookDecode(bytes))) return withDefaults;
    const parsed = parseConfig(bytes);
    return 'problems' in parsed
      ? { ...withDefaults, configFault: { kind: 'invalid', problems: parsed.problems } }
      : { ...withDefaults, config: parsed.config };
  } catch {
    return unreachable;
  }
}

function send(call: Call): EarlyRequest {
  const stop = new AbortController();
  const response = fetch(call.url, { ...optionsFor(call, null), signal: stop.signal });
  // The visit that takes over the response reports a failure, so it must not count as unhandled here.
  response.catch(() => undefined);
  return { call, response, stop };
}

function sendEarlyRequests(route: Route, config: Config, linkCode: string | null): EarlyRequest[] {
  const { shareId } = route;
  // A portal or an opener may yet hand over a code, and an owner's request needs a token.
  const mustWait =
    window.name.startsWith('vulshare') || readStored('sessionStorage', 'owner') !== null;
  if (mustWait || !isUsableId(shareId)) return [];

  const codes = codesOf(shareId);
  const code = linkCode ?? codeToSend(codes);
  const share = send(callFor(config, { kind: 'share', shareId }, code));
  // A service may count wrong attempts, so a code that it has not yet accepted goes in one request only.
  const isGuess = code !== null && code !== codes.proven;
  if (route.kind !== 'finding' || isGuess) return [share];
  // An id with `~` may be one that the viewer made up, for a row that has none.
  if (route.vulId.includes('~') || !canAskFor(route.vulId)) return [share];
  return [share, send(callFor(config, route, code))];
}

/**
 * Removes the code from the address before anything can record it. Then requests config.json, the share and any
 * linked finding.
 */
export function startEarly(): EarlyStart {
  const settings = fetchSettings();
  const { link, trailingText } = withoutTrailingText(location.href);
  const { address, code } = withoutCode(link);
  if (address !== location.href) history.replaceState(null, '', address);
  const route = routeOf(location.hash);
  const shareId = shareIdOf(location.hash);
  // Store the code at once, in case the rest of the viewer fails to load and the reader reloads. A code in a frame's
  // address counts as the portal's, and start-up offers it.
  if (code && shareId !== null && window.parent === window) offerCode(shareId, code);
  // Trailing words may hold the code. Start-up parses them later, so the share's request must wait until then.
  const isReady = route && !route.saved && !/\w/.test(trailingText?.text ?? '');
  const requests = settings.then(({ config, configFault }) =>
    !configFault && isReady ? sendEarlyRequests(route, config, code) : [],
  );
  return { shareId, code, trailingText, settings, requests };
}
