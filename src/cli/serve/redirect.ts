const shareAddress = /^(\/share\/[^/?#]+(?:\/(?:vuls|exploit-chains)\/[^/?#]+)?)(\/?)(\?[^#]*)?$/;

/** The hash address for `/share/{id}…`. It is relative, since a reverse proxy may add a sub-path. */
export function hashAddress(target: string): string | null {
  const [, path, lastSlash, query = ''] = shareAddress.exec(target) ?? [];
  if (path === undefined) return null;
  const depth = (path + lastSlash).split('/').length - 2;
  return `${'../'.repeat(depth)}#${path}${query}`;
}
