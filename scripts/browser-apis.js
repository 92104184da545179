// The typed compatibility rule sees members of instances. These are the globals and static members that it misses.
import data from '@mdn/browser-compat-data' with { type: 'json' };
import browserslist from 'browserslist';

const targets = browserslist().map((target) => target.split(' '));

/**
 * @param {import('@mdn/browser-compat-data').Identifier} feature
 * @returns {string} the targets that lack it
 */
function lackedBy({ __compat }) {
  const support = new Map(Object.entries(__compat?.support ?? {}));
  const lacking = targets.filter(([browser = '', version = '']) =>
    [support.get(browser) ?? []]
      .flat()
      .every(
        ({ version_added: added }) => !(parseFloat(`${added}`.replace('≤', '')) <= Number(version)),
      ),
  );
  return lacking.map((target) => target.join(' ')).join(', ');
}

const interfaces = Object.entries(data.api);

/** For ESLint's `no-restricted-globals`. */
export const missingGlobals = [...interfaces, ...Object.entries(data.api.Window ?? {})]
  .filter(([name]) => !name.includes('_'))
  .flatMap(([name, feature]) => {
    const lacking = lackedBy(Object(feature));
    return lacking ? { name, message: `Not in ${lacking}.` } : [];
  });

/** For ESLint's `no-restricted-properties`. */
export const missingStatics = interfaces.flatMap(([object, members]) =>
  Object.entries(members).flatMap(([key, feature]) => {
    const [property = '', kind] = key.split('_');
    const lacking = kind === 'static' && lackedBy(Object(feature));
    return lacking ? { object, property, message: `Not in ${lacking}.` } : [];
  }),
);
