import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATEGORIES } from '../findings.js';
import { installedPeers, PEERS } from './peer-install.js';

const PAGE = new URL('../pages/sarif.html', import.meta.url);
const LEVELS = { critical: 'error', high: 'error', medium: 'warning', low: 'note' };

export const sarifWebComponent = {
  name: 'sarif-web-component',
  entry: () => '/',
  usable: [['.swcRowRule', CATEGORIES], ['input[placeholder="Filter by keyword"]']],
  files: (findings) => [
    ['/index.html', readFileSync(PAGE)],
    ['/bundle.js', productionBundle()],
    ['/log.json', JSON.stringify(logOf(findings))],
  ],
};

function productionBundle() {
  const { outputFiles } = installedPeers()('esbuild').buildSync({
    entryPoints: [join(PEERS, 'sarif-entry.js')],
    bundle: true,
    minify: true,
    write: false,
    legalComments: 'none',
    define: { 'process.env.NODE_ENV': '"production"', global: 'window' },
  });
  return outputFiles[0].contents;
}

// The log holds only what the component can show: it should not pay for PoCs and fixes it ignores.
function logOf(findings) {
  const names = new Map(findings.map(({ cweId, category }) => [cweId, category]));
  const rules = [...names].map(([id, name]) => ({ id, name }));
  return {
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Scan', rules } }, results: findings.map(resultOf) }],
  };
}

function resultOf({ cweId, severity, description, sink, apiPath = 'withheld' }) {
  const region = sink && { startLine: sink.location.start_line };
  return {
    ruleId: cweId,
    level: LEVELS[severity.toLowerCase()],
    message: { text: description },
    locations: [{ physicalLocation: { artifactLocation: { uri: sink?.file ?? apiPath }, region } }],
  };
}
