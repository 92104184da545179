export type HeaderSet = Record<string, string>;

/**
 * Two usual ones are left out on purpose. Cross-Origin-Opener-Policy would cut a new tab off from
 * the frame that hands it the code, and X-Frame-Options would forbid embedding.
 */
export const securityHeaders: HeaderSet = {
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=()',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Robots-Tag': 'noindex, nofollow',
};

export const hashedFolder = '/_app/immutable/';

/** The headers of a file that exists. */
export function fileHeaders(path: string): HeaderSet {
  if (path.startsWith(hashedFolder))
    return { 'Cache-Control': 'public, max-age=31536000, immutable' };
  if (['/', '/index.html', '/config.json'].includes(path)) return { 'Cache-Control': 'no-store' };
  return {
    'Cache-Control': 'no-cache',
    // A portal needs these to load the script as a module, with an integrity check, or under COEP.
    ...(path === '/embed.js' && {
      'Access-Control-Allow-Origin': '*',
      'Cross-Origin-Resource-Policy': 'cross-origin',
    }),
  };
}
