// What Knip needs to find dead files, exports and packages.
export default {
  // The build starts these by their paths, so no import leads to them.
  entry: ['src/boot/{boot.ts,too-old.js}', 'src/cli/main.ts', 'src/embed/embed.ts'],
  // The benchmark's peers are a package of their own.
  project: ['src/**/*.{js,ts,svelte}', '{scripts,tests}/**/*.js', '!tests/bench/peers/**'],
  ignoreDependencies: [
    // scripts/test.js runs these two.
    'dependency-cruiser',
    'svelte-check',
    // The accessibility test reads it as a file.
    'axe-core',
  ],
  ignoreBinaries: ['openssl', 'pdftotext'],
};
