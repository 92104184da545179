const pathLink = /^(\/share\/[^/?#]+(?:\/(?:vuls|exploit-chains)\/[^/?#]+)?)\/?(\?[^#]*)?$/;
/** A hash link whose `#` a mail gateway has escaped, and perhaps its slashes too. */
const escapedLink =
  /^\/(?:index\.html)?%(?:25)?23(%2Fshare%2F[^/?#]+|\/share(?:\/[^/?#]*){1,4})(\?[^#]*)?$/i;

/** The hash address for a link that came as a path. It is relative, since a reverse proxy may add a sub-path. */
export function hashAddress(target: string): string | null {
  const [, route, query = ''] = pathLink.exec(target) ?? escapedLink.exec(target) ?? [];
  if (route === undefined) return null;
  const depth = target.replace(/\?.*/, '').split('/').length - 2;
  return `${'../'.repeat(depth) || './'}#${route}${query}`;
}
