// Settings that are valid, and so stop nothing, but can't do what they were written for.
import { unknownPlaceholders } from '../lib/core/address/template.ts';
import type { Config } from '../lib/core/config/settings.ts';

export const emptyFile = 'The file is empty, so every setting has its default.';

const portOf = ({ port, protocol }: URL): string => port || (protocol === 'https:' ? '443' : '80');

/** As a browser matches a source of `frame-ancestors`, where `http:` also stands for `https:`. */
function admits(source: string, origin: string): boolean {
  if (!/^http/i.test(source)) return source === '*';
  const [allowed, portal] = [new URL(source.replace('//*.', '//')), new URL(origin)];
  const hasHost = source.includes('//*.')
    ? portal.hostname.endsWith(`.${allowed.hostname}`)
    : portal.hostname === allowed.hostname;
  const hasPort = portOf(portal) === portOf(allowed) || (!portal.port && !allowed.port);
  return hasHost && hasPort && [allowed.protocol, 'https:'].includes(portal.protocol);
}

export function warningsAbout({ frameAncestors, embedOrigins, consoleUrl }: Config): string[] {
  const shutOut = embedOrigins.filter(
    (origin) => frameAncestors?.some((source) => admits(source, origin)) === false,
  );
  return [
    ...shutOut.map(
      (origin) =>
        `${origin} is in "embedOrigins", but "frameAncestors" does not let it frame the site. Add it there too.`,
    ),
    ...unknownPlaceholders(consoleUrl ?? '', ['share']).map(
      (name) => `"consoleUrl" holds ${name}, which is not filled in. Did you mean {shareId}?`,
    ),
  ];
}
