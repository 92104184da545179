import { demoHeaders } from '../../demo/offer.ts';
import { samplePortal } from '../../demo/portal.ts';
import { shareService } from '../../demo/service.ts';
import { sampleShares } from '../../demo/shares.ts';
import { defaults } from '../../lib/core/config/settings.ts';
import { refuseOtherPrefix } from '../api-address.ts';
import { readLogo, withLogo } from '../hosting/logo.ts';
import { exactPolicy, readPageSources } from '../hosting/policy.ts';
import { stopSignal, type Process } from '../process.ts';
import { readSettings, type Flags, type Settings } from '../settings.ts';
import { createApp, type AppOptions } from './app.ts';
import { demoConfig, demoLinks } from './demo.ts';
import { listen } from './listener.ts';
import { proxy } from './proxy.ts';
import { watchSignIn } from './sign-in-watch.ts';

export interface ServeFlags extends Flags {
  port: number;
  host: string;
}

/** Where share requests go: through the proxy, to the demo, or straight to the service. */
interface Mode extends Pick<AppOptions, 'published' | 'service' | 'configHeaders'> {
  /** Where to fetch the publishable key. Null for the demo, which has no sign-in. */
  serviceUrl: string | null;
  /** Called with the viewer's URL once its server listens. Returns the lines to print. */
  start(viewer: string): string[];
  stop?(): Promise<void>;
}

/** Relative to the page, because a reverse proxy may put the site and the service's paths under a sub-path. */
const relativeBaseUrl = '.';

async function chooseMode({ config, given, api }: Settings, log: AppOptions['log']): Promise<Mode> {
  refuseOtherPrefix(api, config.apiPrefix);
  if (api !== undefined)
    return {
      published: { ...given, baseUrl: relativeBaseUrl },
      service: proxy({ api, config, log }),
      serviceUrl: api,
      start: () => [`Share requests are passed to ${api}${config.apiPrefix}`],
    };
  if (config.baseUrl !== '')
    return {
      published: given,
      serviceUrl: config.baseUrl,
      start: () => [`Browsers call the service at ${config.baseUrl}${config.apiPrefix}`],
    };
  const portal = await listen('127.0.0.1', 0);
  return {
    published: { ...demoConfig(given, portal.url), baseUrl: relativeBaseUrl },
    service: shareService(sampleShares),
    configHeaders: demoHeaders(`${portal.url}/`),
    serviceUrl: null,
    start(viewer) {
      portal.handle(samplePortal(viewer));
      return demoLinks(viewer, portal.url);
    },
    stop: portal.stop,
  };
}

export async function serve(flags: ServeFlags, siteDir: string, process: Process): Promise<void> {
  const log = (line: string): void => void process.stderr.write(`${line}\n`);
  const settings = await readSettings(flags, process);
  const logo = await readLogo(settings.config, flags.config, siteDir, process);
  // Called only to throw: a missing build or an unusable setting should stop the start, and not fail every visit.
  exactPolicy(await readPageSources(siteDir), settings.config);

  const mode = await chooseMode(settings, log);
  const published = withLogo(mode.published, logo);
  const config = { ...defaults, ...published };
  const viewer = await listen(flags.host, flags.port).catch(async (error: unknown) => {
    await mode.stop?.();
    throw error;
  });
  const stopped = stopSignal(process);
  const signIn =
    mode.serviceUrl === null ? null : watchSignIn({ ...config, baseUrl: mode.serviceUrl }, log);
  // The page is read on each request, so that the policy's hashes stay right after a rebuild.
  const pagePolicy = async (): Promise<string> =>
    exactPolicy(await readPageSources(siteDir), config, await signIn?.origin());
  viewer.handle(createApp({ ...mode, published, siteDir, logo, pagePolicy, log }));

  const lines = [`vulshare-viewer is at ${viewer.url}/`, ...mode.start(viewer.url)];
  await signIn?.origin();
  process.stdout.write(`${lines.join('\n')}\n\nPress Ctrl+C to stop.\n`);

  await stopped;
  signIn?.stop();
  await Promise.all([viewer.stop(), mode.stop?.()]);
}
