import { expect, test } from 'vitest';
import { weaknesses as english } from '../i18n/en/weaknesses.ts';
import { weaknesses as chinese } from '../i18n/zh-CN/weaknesses.ts';
import { cheatSheetAddress, weaknessKinds, weaknessOf, weaknessTable } from './kinds.ts';

test('no CWE is of two kinds', () => {
  const cwes = weaknessKinds.flatMap((kind) => weaknessTable[kind].cwes);
  expect(new Set(cwes).size).toBe(cwes.length);
});

test('a finding takes the kind of its first known CWE, and an unknown one gets none', () => {
  expect(weaknessOf([20, 78, 89])).toBe('commandInjection');
  expect(weaknessOf([20, 99_999])).toBeUndefined();
  expect(weaknessOf([])).toBeUndefined();
});

test('a kind has a sentence in both languages, and a cheat sheet', () => {
  expect(english.consequence(english.kinds.commandInjection.harm)).toBe(
    'A flaw of this kind can let an attacker run commands on your server.',
  );
  expect(chinese.consequence(chinese.kinds.commandInjection.harm)).toBe(
    '这类漏洞可能让攻击者在你的服务器上执行命令。',
  );
  expect(cheatSheetAddress('sqlInjection')).toBe(
    'https://cheatsheetseries.owasp.org/cheatsheets/SQL_Injection_Prevention_Cheat_Sheet.html',
  );
});
