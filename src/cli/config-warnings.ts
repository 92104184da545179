// Warnings about settings that are valid, but can't have the effect that the operator intended.
import { unknownPlaceholders } from '../lib/core/address/template.ts';
import type { Config } from '../lib/core/config/settings.ts';

export const emptyFileWarning = 'The file is empty, so every setting has its default.';

const portOf = ({ port, protocol }: URL): string => port || (protocol === 'https:' ? '443' : '80');

/** Whether a `frame-ancestors` source lets `origin` frame the site. As in a browser, `http:` also allows `https:`. */
function admits(source: string, origin: string): boolean {
  if (!/^http/i.test(source)) return source === '*';
  const allowed = new URL(source.replace('//*.', '//'));
  const portal = new URL(origin);
  const hostMatches = source.includes('//*.')
    ? portal.hostname.endsWith(`.${allowed.hostname}`)
    : portal.hostname === allowed.hostname;
  const portMatches = portOf(portal) === portOf(allowed) || (!portal.port && !allowed.port);
  return hostMatches && portMatches && [allowed.protocol, 'https:'].includes(portal.protocol);
}

export function warningsAbout({ frameAncestors, embedOrigins, consoleUrl }: Config): string[] {
  const blockedOrigins = frameAncestors
    ? embedOrigins.filter((origin) => !frameAncestors.some((source) => admits(source, origin)))
    : [];
  return [
    ...blockedOrigins.map(
      (origin) =>
        `${origin} is in "embedOrigins", but "frameAncestors" does not let it frame the site. Add it there too.`,
    ),
    ...unknownPlaceholders(consoleUrl ?? '', ['share']).map(
      (name) => `"consoleUrl" holds ${name}, which is not filled in. Did you mean {shareId}?`,
    ),
  ];
}
