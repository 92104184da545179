import type { OwaspId } from '../../standards/standards.ts';

export const standards = {
  area: 'standards',
  title: 'Standards',
  owasp: 'OWASP Top 10:2025',
  top25: 'CWE Top 25 (2025)',
  categories: {
    'A01:2025': 'Broken Access Control',
    'A02:2025': 'Security Misconfiguration',
    'A03:2025': 'Software Supply Chain Failures',
    'A04:2025': 'Cryptographic Failures',
    'A05:2025': 'Injection',
    'A06:2025': 'Insecure Design',
    'A07:2025': 'Authentication Failures',
    'A08:2025': 'Software or Data Integrity Failures',
    'A09:2025': 'Security Logging and Alerting Failures',
    'A10:2025': 'Mishandling of Exceptional Conditions',
  } satisfies Record<OwaspId, string>,
  position: (position: number, cwe: number): string => `No. ${position}, CWE-${cwe}`,
  notMapped: 'Not mapped',
  derived: 'Looked up from the CWE.',
  owaspCredit: 'The OWASP Top 10 is by the OWASP Foundation (CC BY-SA 4.0).',
  top25Credit: 'The CWE Top 25 is by The MITRE Corporation.',
};
