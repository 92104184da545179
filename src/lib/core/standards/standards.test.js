import { expect, test } from 'vitest';
import { hasData, readData } from '../../../../tests/support/outside-data.js';
import { standards } from '../i18n/en/standards.ts';
import { owaspOf, top25Of } from './standards.ts';

test.skipIf(!hasData)('every CWE is in just the lists that name it', () => {
  const { owaspTop10_2025: owasp, cweTop25_2025: top25 } = readData('standards/cwe-mappings.json');
  const cwes = Array.from({ length: 1500 }, (_, cwe) => cwe);
  const meant = (cwe) => (cwe === 447 ? 477 : cwe);
  expect(cwes.map((cwe) => owaspOf([cwe]))).toEqual(
    cwes.map((cwe) =>
      owasp.filter((each) => each.cwes.map(meant).includes(cwe)).map(({ id }) => id),
    ),
  );
  expect(
    top25Of(cwes)
      .sort((a, b) => a.position - b.position)
      .map(({ cwe }) => cwe),
  ).toEqual(top25);
  expect(standards.categories).toEqual(Object.fromEntries(owasp.map(({ id, name }) => [id, name])));
});

test('several CWEs name each category once, and one in no list names none', () => {
  expect(owaspOf([89, 99999, 22, 79])).toEqual(['A05:2025', 'A01:2025']);
  expect(top25Of([99999, 89])).toEqual([{ cwe: 89, position: 2 }]);
});

test('an obsolete function is a supply chain failure, though OWASP mistypes its number', () => {
  expect([owaspOf([477]), owaspOf([447])]).toEqual([['A03:2025'], []]);
});
