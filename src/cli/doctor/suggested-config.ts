import { defaults, type Config } from '../../lib/core/config/settings.ts';

/** The config.json that `doctor` prints: the operator's own settings, plus what it found that is not a default. */
export function suggestedConfig(
  config: Config,
  given: Partial<Config>,
  needsProxy: boolean,
): Partial<Config> {
  const { baseUrl, fields, errorCodes } = config;
  const settings = { ...given };
  // A relative `baseUrl` points at the operator's own proxy, so it is left as it is.
  const hasOwnProxy = /^[./]/.test(given.baseUrl ?? '');
  if (!hasOwnProxy) {
    if (needsProxy) delete settings.baseUrl;
    else settings.baseUrl = baseUrl;
  }
  for (const name of ['apiPrefix', 'publishableKeyPath', 'codeField'] as const)
    if (name in given || config[name] !== defaults[name]) settings[name] = config[name];
  if (Object.keys(fields).length > 0) settings.fields = fields;
  if (Object.keys(errorCodes).length > 0) settings.errorCodes = errorCodes;
  return settings;
}
