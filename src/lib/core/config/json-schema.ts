// The build writes this to config.schema.json, for editors. No page loads it.
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import { configSchema, type brandEntries, type configEntries } from './schema.ts';
import { defaults } from './settings.ts';

const descriptions: Record<string, string> = {
  $schema: 'Where an editor finds this schema.',
  baseUrl:
    "The service's address, or a path on this site. Empty means the site's own origin, and a dot the page's folder.",
  apiPrefix: 'The path before /shares/public.',
  publishableKeyPath: "Where the service gives its identity provider's publishable key.",
  codeField: "The extraction code's name in a POST body.",
  fields:
    "A field of the viewer's model to a dotted path in the service's records, tried before the built-in names.",
  errorCodes: "The service's error code, or an HTTP status, to what it means.",
  autoLoad:
    'A share of up to this many findings loads its details in the background. 0 suits a service that counts views.',
  embedOrigins: 'Exact origins of the portals that may exchange messages with the frame.',
  frameAncestors: 'Who may frame the site, sent as a header. Anyone, if it is not set.',
  ownerSignIn: 'false hides sign-in.',
  signInOrigin: "The identity provider's origin. A publishable key that names another is refused.",
  consoleUrl: 'Where a signed-in owner manages a share. {shareId} is filled in.',
  contactUrl: 'Whom to ask, on every page of a report and on each failure.',
  brand: "The operator's name, logo and colour.",
  notice:
    'A confidentiality line on every share page and in every report: a text, or one for each language.',
  about: 'Who sends these reports, and why: a text, or one for each language.',
  name: 'Shown in the header.',
  logo: 'A path on this site, or a data: image.',
  accent: 'A colour such as #0b5cad.',
} satisfies Record<keyof typeof configEntries | keyof typeof brandEntries, string>;

/** Adds each key's description and default to a schema, and closes each object to unknown keys. */
function described(schema: JsonSchema, given: Record<string, unknown> = {}): JsonSchema {
  if (schema.anyOf)
    return { ...schema, anyOf: schema.anyOf.map((each) => described(Object(each))) };
  if (!schema.properties) return schema;
  const properties = Object.entries(schema.properties).map(([key, child]) => [
    key,
    { description: descriptions[key], ...described(Object(child)), default: given[key] },
  ]);
  return { ...schema, additionalProperties: false, properties: Object.fromEntries(properties) };
}

export function configJsonSchema(): string {
  const schema = toJsonSchema(configSchema, {
    typeMode: 'output',
    ignoreActions: ['trim', 'check', 'transform'],
    // JSON Schema has no flags, so an editor asks for lower case where the viewer takes either.
    overrideAction: ({ valibotAction: action, jsonSchema }) =>
      'requirement' in action && action.requirement instanceof RegExp
        ? { ...jsonSchema, pattern: action.requirement.source }
        : undefined,
  });
  const about = {
    title: 'config.json of vulshare-viewer',
    description: 'Every key is optional. The file is public: never put a secret in it.',
  };
  return `${JSON.stringify({ ...about, ...described(schema, defaults) }, null, 2)}\n`;
}
