import type { Refusal } from '../model/failure.ts';
import type { Fields } from '../model/fields.ts';

export interface Brand {
  name?: string;
  logo?: string;
  accent?: string;
}

export interface Config {
  /** Empty means the site's own origin. */
  baseUrl: string;
  apiPrefix: string;
  publishableKeyPath: string;
  codeField: string;
  fields: Fields;
  errorCodes: Record<string, Refusal>;
  embedOrigins: string[];
  frameAncestors?: string[];
  ownerSignIn: boolean;
  signInOrigin?: string;
  consoleUrl?: string;
  contactUrl?: string;
  brand?: Brand;
}

export const defaults: Config = {
  baseUrl: '',
  apiPrefix: '/assess/api/v1',
  publishableKeyPath: '/biz/api/v1/auth/idp/publishable-key',
  codeField: 'extractionCode',
  fields: {},
  errorCodes: {},
  embedOrigins: [],
  ownerSignIn: true,
};
