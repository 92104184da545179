import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true, discloseVersion: false },
  // Kit's own generated code is not ours to mend.
  onwarn: (warning, report) => warning.filename?.includes('.svelte-kit') || report?.(warning),
  kit: {
    adapter: adapter(),
    router: { type: 'hash' },
    // Kit's default is the time of the build, which would change file names for no reason.
    version: { name: 'vulshare-viewer' },
  },
};
