import data from '@mdn/browser-compat-data' with { type: 'json' };

const cameAfter = (version, { __compat }) =>
  [__compat?.support.chrome ?? []]
    .flat()
    .filter(({ flags }) => !flags)
    .map(({ version_added: added }) => parseFloat(`${added}`.replace('≤', '')))
    .reduce((first, added) => (added >= first ? first : added), undefined) > version;

/** Runs in the page. A path is a global's name, and perhaps a member's. */
function remove(paths) {
  for (const [name, member] of paths) {
    const owner = name === 'TypedArray' ? Object.getPrototypeOf(Uint8Array) : window[name];
    if (!member) Reflect.deleteProperty(window, name);
    else if (name === 'Window') Reflect.deleteProperty(window, member);
    else if (name === 'Iterator')
      Reflect.deleteProperty(Object.getPrototypeOf(Object.getPrototypeOf([].keys())), member);
    else for (const holder of [owner, owner?.prototype]) delete holder?.[member];
  }
}

/** Takes from a context every global, method and property that MDN lists as newer than that Chrome. */
export function asChrome(context, version) {
  const paths = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(
    ([name, feature]) => [
      ...Object.entries(feature)
        .filter(([member, about]) => member !== 'toString' && cameAfter(version, about))
        .map(([member]) => [name, member.replace(/_static$/, '').replace(/(.*)_event$/, 'on$1')]),
      ...(cameAfter(version, feature) ? [[name]] : []),
    ],
  );
  return context.addInitScript(remove, paths);
}
