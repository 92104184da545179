import { sampleShares } from './shares.ts';

/**
 * Tells the home page which shares to offer. It travels as a header of config.json, so that
 * neither the built site nor the config's schema holds anything of the demo.
 */
export function demoHeaders(portalUrl?: string): Record<string, string> {
  const shares = sampleShares.map(({ id, label, code }) => ({ id, label, code }));
  return { 'Vulshare-Demo': encodeURIComponent(JSON.stringify({ shares, portal: portalUrl })) };
}
