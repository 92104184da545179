export type HeaderSet = Record<string, string>;

/**
 * Sent with every response. Two common security headers are left out on purpose: Cross-Origin-Opener-Policy would
 * cut a new tab off from the frame that hands it the extraction code, and X-Frame-Options would forbid embedding.
 */
export const securityHeaders: HeaderSet = {
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=()',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Robots-Tag': 'noindex, nofollow',
};

/** The files here have a content hash in their names, so they never change. */
export const hashedFolder = '/_app/immutable/';

/** The caching and cross-origin headers of a file. Only for a file that exists: a 404 must not be cached. */
export function fileHeaders(path: string): HeaderSet {
  if (path.startsWith(hashedFolder))
    return { 'Cache-Control': 'public, max-age=31536000, immutable' };
  if (['/', '/index.html', '/config.json'].includes(path)) return { 'Cache-Control': 'no-store' };
  return {
    'Cache-Control': 'no-cache',
    // A portal needs these to load embed.js as a module, with an integrity check, or under
    // Cross-Origin-Embedder-Policy.
    ...(path === '/embed.js' && {
      'Access-Control-Allow-Origin': '*',
      'Cross-Origin-Resource-Policy': 'cross-origin',
    }),
  };
}
