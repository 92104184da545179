/** A link with no `#`, such as `/share/ID/vuls/ID?query`. Both patterns capture the route and the query. */
const pathLink = /^(\/share\/[^/?#]+(?:\/(?:vuls|exploit-chains)\/[^/?#]+)?)\/?(\?[^#]*)?$/;
/** A hash link whose `#` a mail gateway has escaped, and perhaps its slashes too: `/%23/share/ID`. */
const escapedLink =
  /^\/(?:index\.html)?%(?:25)?23(%2Fshare%2F[^/?#]+|\/share(?:\/[^/?#]*){1,4})(\?[^#]*)?$/i;

/**
 * Where to redirect a share link that arrived as a path: `/share/ID` goes to `../#/share/ID`. Null for any other
 * request. The result is relative, since a reverse proxy may put the site under a sub-path.
 */
export function hashLinkFor(target: string): string | null {
  const [, route, query = ''] = pathLink.exec(target) ?? escapedLink.exec(target) ?? [];
  if (route === undefined) return null;
  const path = target.replace(/\?.*/, '');
  const folderDepth = path.split('/').length - 2;
  const siteRoot = folderDepth === 0 ? './' : '../'.repeat(folderDepth);
  return `${siteRoot}#${route}${query}`;
}
