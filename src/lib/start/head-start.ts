import { shareIdOf, withoutCode } from '../access/address.ts';
import { quickConfig } from '../config/quick.ts';
import { defaults, type Config } from '../config/settings.ts';

export interface ConfigFile {
  bytes: Uint8Array;
  /** Null when it takes the full parser to tell. */
  config: Config | null;
  demo: string | null;
}

/** What is under way before the framework has loaded. */
export interface HeadStart {
  shareId: string | null;
  code: string | null;
  /** Null when the host could not give it. */
  file: Promise<ConfigFile | null>;
  asked?: {
    config: Config;
    shareId: string;
    code: string | null;
    response: Promise<Response>;
    abort(): void;
  };
  /** The framework loads when this resolves. */
  ready?: Promise<void>;
}

async function fetchConfig(): Promise<ConfigFile | null> {
  try {
    const options = { cache: 'no-cache', signal: AbortSignal.timeout(15_000) } as const;
    const response = await fetch('config.json', options);
    const { status, headers } = response;
    const demo = headers.get('vulshare-demo');
    // Object stores answer 403 for a missing file.
    if (status === 404 || status === 403)
      return { bytes: new Uint8Array(), config: defaults, demo };
    if (!response.ok) return null;
    const bytes = new Uint8Array(await response.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    // A single-page host answers every path with the page.
    return { bytes, config: /^\s*<[!h]/i.test(text) ? defaults : quickConfig(text), demo };
  } catch {
    return null;
  }
}

/** Takes the code out of the address before anything can record it, and asks for the settings. */
export function headStart(): HeadStart {
  const file = fetchConfig();
  const { address, code } = withoutCode(location.href);
  if (address !== location.href) history.replaceState(null, '', address);
  return { shareId: shareIdOf(location.hash), code, file };
}
