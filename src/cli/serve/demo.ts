import { sampleShares } from '../../demo/shares.ts';
import { hashOf } from '../../lib/core/address/address.ts';
import type { Config } from '../../lib/core/config/settings.ts';

/** The operator's settings, without those for a real service, and with the sample portal allowed to embed. */
export function demoConfig(given: Partial<Config>, portal: string): Partial<Config> {
  const config = { ...given, embedOrigins: [...(given.embedOrigins ?? []), portal] };
  if (given.frameAncestors) config.frameAncestors = [...given.frameAncestors, portal];
  delete config.apiPrefix;
  delete config.publishableKeyPath;
  delete config.codeField;
  return config;
}

export function demoLinks(viewer: string, portal: string): string[] {
  const row = (label: string, link: string): string => `  ${label.padEnd(17)}${link}`;
  return [
    'This is the demo, with made-up findings. Use --api URL for a real service.',
    '',
    ...sampleShares.map(({ id, label, code }) =>
      row(
        label.en,
        `${viewer}/${hashOf({ kind: 'share', shareId: id })}${code ? `  Code: ${code}` : ''}`,
      ),
    ),
    row('Sample portal', `${portal}/`),
  ];
}
