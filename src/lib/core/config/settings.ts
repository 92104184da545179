import type { InferOutput } from 'valibot';
import type { Language } from '../i18n/languages.ts';
import type { configSchema } from './schema.ts';

type Given = Omit<InferOutput<typeof configSchema>, '$schema'>;

type Defaulted =
  | 'baseUrl'
  | 'apiPrefix'
  | 'publishableKeyPath'
  | 'codeField'
  | 'fields'
  | 'errorCodes'
  | 'embedOrigins'
  | 'ownerSignIn'
  | 'autoLoad';

export type Config = Given & Required<Pick<Given, Defaulted>>;

/** Why config.json can't be used. */
export type ConfigFault = { kind: 'unreachable' } | { kind: 'invalid'; problems: string[] };

export const defaults: Config = {
  // The site's own origin.
  baseUrl: '',
  apiPrefix: '/assess/api/v1',
  publishableKeyPath: '/biz/api/v1/auth/idp/publishable-key',
  codeField: 'extractionCode',
  fields: {},
  errorCodes: {},
  embedOrigins: [],
  ownerSignIn: true,
  autoLoad: 300,
};

/** The paths that the service is known to use: those in its contract, and those of its maker's hosted version. */
export const knownPaths: Pick<Config, 'apiPrefix' | 'publishableKeyPath'>[] = [
  defaults,
  { apiPrefix: '/oxpecker/api/v1', publishableKeyPath: '/biz/api/v1/auth/clerk/publishable-key' },
];

/** The operator's `notice` or `about` in a language. If there is no text for that language, another's is used. */
export function textInLanguage(given: Config['notice'], language: Language): string | undefined {
  return typeof given === 'object' ? (given[language] ?? Object.values(given)[0]) : given;
}
