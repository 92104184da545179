import type { standards as english } from '../en/standards.ts';

export const standards: typeof english = {
  area: 'standards',
  title: '相关标准',
  owasp: 'OWASP Top 10:2025',
  top25: 'CWE Top 25（2025）',
  categories: {
    'A01:2025': '访问控制失效',
    'A02:2025': '安全配置错误',
    'A03:2025': '软件供应链失效',
    'A04:2025': '加密机制失效',
    'A05:2025': '注入',
    'A06:2025': '不安全设计',
    'A07:2025': '身份认证失效',
    'A08:2025': '软件或数据完整性失效',
    'A09:2025': '安全日志与告警失效',
    'A10:2025': '异常情况处理不当',
  },
  position: (position, cwe) => `第 ${position} 名，CWE-${cwe}`,
  notMapped: '未收录',
  derived: '根据 CWE 查得。',
  owaspCredit: 'OWASP Top 10 由 OWASP 基金会发布（CC BY-SA 4.0）。',
  top25Credit: 'CWE Top 25 由 The MITRE Corporation 发布。',
};
