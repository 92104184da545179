// What Knip needs to find dead files, exports and packages.
export default {
  // The scripts start these by their paths, so no import leads to them.
  entry: [
    'src/boot/{boot.ts,too-old.js}',
    'src/cli/main.ts',
    'src/embed/embed.ts',
    'tests/bench/peers/sarif-entry.js',
  ],
  project: ['src/**/*.{js,ts,svelte}', '{scripts,tests}/**/*.js'],
  ignoreDependencies: [
    // scripts/test.js runs these two.
    'dependency-cruiser',
    'svelte-check',
    // The accessibility test reads it as a file.
    'axe-core',
    // The benchmark installs it in a folder of its own.
    '@microsoft/sarif-web-component',
  ],
  ignoreBinaries: ['openssl', 'pdftotext'],
};
