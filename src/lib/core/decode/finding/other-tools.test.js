import { expect, test } from 'vitest';
import { decodeFinding } from './finding.ts';

// Model-written records in the styles of other tools. Each lists what it truly holds: a field that
// is absent here must not be read at all, and one named in `may` is allowed to go unread.
const records = [
  {
    style: 'Semgrep',
    record: {
      check_id: 'python.lang.security.eval',
      path: 'app/run.py',
      start: { line: 12, col: 5 },
      end: { line: 14 },
      extra: {
        message: 'Use of eval',
        severity: 'WARNING',
        metadata: {
          category: 'security',
          cwe: ['CWE-95: Eval Injection'],
          impact: 'HIGH',
          confidence: 'LOW',
          source: 'https://rules.example/r/eval',
        },
      },
    },
    holds: { title: 'Use of eval', rank: 'medium', cwes: [95], file: 'app/run.py', line: 12 },
  },
  {
    style: 'Snyk',
    record: {
      id: 'SNYK-JS-LODASH-1',
      title: 'Prototype Pollution',
      name: 'lodash',
      severity: 'high',
      cvssScore: 7.3,
      identifiers: { CVE: ['CVE-2020-1'], CWE: ['CWE-1321'] },
      url: 'https://security.example/package/1',
      packageName: 'lodash',
      version: '4.17.0',
    },
    holds: { title: 'Prototype Pollution', rank: 'high', score: 7.3, cwes: [1321] },
  },
  {
    style: 'SonarQube',
    record: {
      key: 'AX1',
      rule: 'java:S2077',
      severity: 'MAJOR',
      component: 'shop:src/Db.java',
      line: 40,
      message: 'Bind this query parameter.',
      resolution: 'WONTFIX',
      tags: ['cwe', 'sql'],
      impacts: [{ severity: 'LOW' }],
    },
    holds: { title: 'Bind this query parameter.', file: 'src/Db.java', line: 40 },
    may: ['file', 'line'],
  },
  {
    style: 'Gitleaks',
    record: {
      Description: 'Generic API Key',
      RuleID: 'generic-api-key',
      File: 'config/app.env',
      StartLine: 3,
      Commit: '9f1c2ab',
      Message: 'Fix the build',
      Entropy: 4.2,
    },
    holds: { title: 'Generic API Key', file: 'config/app.env', line: 3 },
    may: ['title'],
  },
  {
    style: 'Checkov',
    record: {
      check_id: 'CKV_AWS_20',
      check_name: 'Bucket allows public reads',
      file_path: '/s3.tf',
      file_line_range: [4, 19],
      severity: null,
      guideline: 'https://docs.example/s3',
    },
    holds: { title: 'Bucket allows public reads', file: '/s3.tf', line: 4 },
  },
  {
    style: 'gosec',
    record: {
      severity: 'MEDIUM',
      confidence: 'HIGH',
      cwe: { id: '22', url: 'https://cwe.mitre.org/data/definitions/22.html' },
      rule_id: 'G304',
      details: 'File inclusion via variable',
      file: '/src/main.go',
      line: '31-33',
    },
    holds: {
      title: 'File inclusion via variable',
      rank: 'medium',
      cwes: [22],
      file: '/src/main.go',
      line: 31,
    },
    may: ['title'],
  },
  {
    style: 'Brakeman',
    record: {
      warning_type: 'SQL Injection',
      warning_code: 0,
      check_name: 'SQL',
      message: 'Possible SQL injection',
      file: 'app/models/user.rb',
      line: 8,
      link: 'https://docs.example/sql',
      location: { type: 'method', method: 'find' },
      confidence: 'High',
      cwe_id: [89],
    },
    holds: { title: 'SQL Injection', cwes: [89], file: 'app/models/user.rb', line: 8 },
  },
  {
    style: 'Burp Suite',
    record: {
      name: 'Reflected XSS',
      type_index: 2097920,
      severity: 'high',
      confidence: 'certain',
      origin: 'https://shop.example',
      path: '/search',
      remediation: 'Encode the output.',
    },
    holds: {
      title: 'Reflected XSS',
      rank: 'high',
      url: 'https://shop.example/search',
      fix: 'Encode the output.',
    },
  },
  {
    style: 'AWS Security Hub',
    record: {
      Id: 'arn:aws:securityhub:finding/1',
      Title: 'Root user has an access key',
      Severity: { Label: 'CRITICAL', Normalized: 90 },
      Criticality: 10,
      Remediation: { Recommendation: { Text: 'Delete the key.', Url: 'https://docs.example/iam' } },
      Workflow: { Status: 'NEW' },
    },
    holds: { title: 'Root user has an access key', rank: 'critical', fix: 'Delete the key.' },
  },
  {
    style: 'Google Security Command Center',
    record: {
      name: 'organizations/1/sources/2/findings/3',
      category: 'OPEN_FIREWALL',
      severity: 'HIGH',
      externalUri: 'https://console.example/f/3',
    },
    holds: { title: 'OPEN_FIREWALL', rank: 'high' },
  },
  {
    style: 'Microsoft Defender',
    record: {
      name: '0b1f6a52-7c1e-4a55-9f0e-3d2a8c9b7e11',
      location: 'westeurope',
      properties: { displayName: 'Disks are not encrypted', metadata: { severity: 'Low' } },
    },
    holds: { title: 'Disks are not encrypted', rank: 'low' },
  },
  {
    style: 'Grype',
    record: {
      vulnerability: {
        id: 'CVE-2024-1',
        severity: 'Negligible',
        cvss: [{ metrics: { baseScore: 0 } }],
        fix: { state: 'not-fixed', versions: [] },
      },
      artifact: { name: 'tar', locations: [{ path: '/var/lib/dpkg/status' }] },
    },
    holds: { title: 'CVE-2024-1' },
  },
  {
    style: 'OpenVAS',
    record: {
      name: 'Weak TLS ciphers',
      threat: 'Medium',
      severity: 5.9,
      location: 'mail.example.com:465',
      solution: 'Turn off the weak ciphers.',
    },
    holds: { title: 'Weak TLS ciphers', rank: 'medium', fix: 'Turn off the weak ciphers.' },
  },
  {
    style: 'a tracker with row numbers for its CWEs',
    record: {
      id: 77,
      title: 'Open redirect',
      severity: 4,
      level: 'info',
      cwe: { id: 12, cwe_id: 601, rank: 3 },
      url: 'https://tracker.example/findings/77/view',
      impact: 'HIGH',
    },
    holds: { title: 'Open redirect', cwes: [601] },
  },
  {
    style: 'a repository scanner',
    record: {
      title: 'Hard-coded key',
      severity: 'low',
      file: 'a/key.js',
      target: 'https://git.example/shop.git',
      weakness: 'Hard-coded credentials (CWE-798)',
    },
    holds: { title: 'Hard-coded key', rank: 'low', cwes: [798], file: 'a/key.js' },
  },
  {
    style: 'a Chinese platform',
    record: {
      漏洞名称: '越权访问',
      风险等级: '高危',
      url: 'https://shop.example/order?id=1',
      修复建议: '校验订单归属',
    },
    holds: {
      title: '越权访问',
      rank: 'high',
      url: 'https://shop.example/order?id=1',
      fix: '校验订单归属',
    },
  },
];

test.each(records)('reads nothing wrong in the style of $style', ({ record, holds, may = [] }) => {
  const finding = decodeFinding(record, undefined, { fields: {} });
  const read = Object.entries({
    title: finding.title,
    rank: finding.severity.rank === 'unknown' ? null : finding.severity.rank,
    score: finding.score,
    cwes: finding.cwes.length > 0 ? finding.cwes : null,
    file: finding.place?.file ?? null,
    line: finding.place?.line ?? null,
    url: finding.url,
    impact: finding.impact,
    fix: finding.fix?.text ?? null,
  }).filter(([, value]) => value !== null);
  const unread = may.filter((field) => !read.some(([name]) => name === field));
  const expected = Object.entries(holds).filter(([field]) => !unread.includes(field));
  expect(Object.fromEntries(read)).toEqual(Object.fromEntries(expected));
});
