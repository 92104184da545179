// Lists the browser APIs that a target in `browserslist` lacks, for ESLint. The `tscompat` rule checks members of
// instances, but misses globals (`requestIdleCallback`) and static members (`AbortSignal.timeout`).
import data from '@mdn/browser-compat-data' with { type: 'json' };
import browserslist from 'browserslist';

const targets = browserslist().map((target) => target.split(' '));

/**
 * @param {import('@mdn/browser-compat-data').Identifier} feature
 * @returns {string} the target browsers that lack the feature, or '' if all have it
 */
function lackedBy({ __compat }) {
  const support = new Map(Object.entries(__compat?.support ?? {}));
  const lacking = targets.filter(([browser = '', version = '']) => {
    const statements = [support.get(browser) ?? []].flat();
    // `version_added` is like "100" or "≤79". Other values, such as `false`, parse as NaN and so count as lacking.
    const addedIn = statements.map((each) => parseFloat(`${each.version_added}`.replace('≤', '')));
    return !addedIn.some((added) => added <= Number(version));
  });
  return lacking.map((target) => target.join(' ')).join(', ');
}

const interfaces = Object.entries(data.api);

/** For ESLint's `no-restricted-globals`. */
export const missingGlobals = [...interfaces, ...Object.entries(data.api.Window ?? {})]
  // A key with an underscore, such as `load_event`, is not the name of a global.
  .filter(([name]) => !name.includes('_'))
  .flatMap(([name, feature]) => {
    const lacking = lackedBy(Object(feature));
    return lacking ? { name, message: `Not in ${lacking}.` } : [];
  });

/** For ESLint's `no-restricted-properties`. */
export const missingStatics = interfaces.flatMap(([object, members]) =>
  Object.entries(members).flatMap(([key, feature]) => {
    // A static member's key is like `timeout_static`.
    const [property = '', kind] = key.split('_');
    if (kind !== 'static') return [];
    const lacking = lackedBy(Object(feature));
    return lacking ? { object, property, message: `Not in ${lacking}.` } : [];
  }),
);
