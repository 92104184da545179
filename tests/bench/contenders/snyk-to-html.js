import { execFileSync } from 'node:child_process';
import { shareOf } from '../findings.js';
import { installedPeers } from './peer-install.js';

const OUTSIDE_ICONS = /<link rel="(?:shortcut )?icon"[^>]*>/g;

export const snykToHtml = {
  name: 'snyk-to-html',
  slow: true,
  entry: '/',
  selectors: { title: '.card__title' },
  files: (findings) => new Map([['/index.html', reportOf(findings)]]),
};

function reportOf(findings) {
  const html = execFileSync(process.execPath, [installedPeers().resolve('snyk-to-html')], {
    input: JSON.stringify({
      projectName: shareOf(findings).projectName,
      vulnerabilities: findings.map(vulnerabilityOf),
    }),
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  // It reports a failure on stdout and still exits with 0.
  if (!html.startsWith('<!DOCTYPE')) throw new Error(html.slice(0, 200));
  return html.replace(OUTSIDE_ICONS, '<link rel="icon" href="data:,">');
}

const fenced = (code) => code && `~~~\n${code}\n~~~`;

function vulnerabilityOf(finding) {
  const fix = JSON.parse(finding.fixSuggestion ?? '{}');
  const place = finding.sink?.file ?? finding.apiPath ?? 'withheld';
  return {
    id: finding.vulId,
    title: finding.category,
    severity: finding.severity.toLowerCase(),
    name: place,
    packageManager: 'maven',
    from: [finding.apiPath ?? place, place],
    identifiers: { CVE: [], CWE: [finding.cweId] },
    description: [
      '## Overview',
      finding.description,
      fenced(finding.codeSnippet?.join('\n')),
      '## Proof of concept',
      fenced(finding.pocScript),
      fenced(finding.pocScriptOutput),
      '## Remediation',
      fix.principle,
      fix.fix_method,
      fenced(fix.code_example?.after),
    ].join('\n\n'),
  };
}
