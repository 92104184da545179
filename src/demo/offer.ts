import { sampleShares } from './shares.ts';

/**
 * Tells the home page which demo shares to offer. The list is sent as a response header of config.json, so that
 * neither the built site nor the config's schema needs to know about the demo.
 */
export function demoHeaders(portalUrl?: string): Record<string, string> {
  const shares = sampleShares.map(({ id, label, code }) => ({ id, label, code }));
  return { 'Vulshare-Demo': encodeURIComponent(JSON.stringify({ shares, portal: portalUrl })) };
}
