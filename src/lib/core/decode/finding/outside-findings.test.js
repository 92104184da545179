import { expect, test } from 'vitest';
import { hasData, readData } from '../../../../../tests/support/outside-data.js';
import { decodeFinding } from './finding.ts';

function compare() {
  return Object.entries(readData('findings/expected.json').findings).flatMap(([file, labels]) => {
    const finding = decodeFinding(readData(`findings/${file}`), undefined, { fields: {} });
    const read = {
      title: finding.title,
      severity: finding.severity.rank,
      cwe: finding.cwes.length > 0 ? finding.cwes : null,
      file: finding.place?.file ?? null,
      line: finding.place?.line ?? null,
      url: finding.url,
    };
    return Object.entries(labels).map(([field, label]) => ({
      file,
      field,
      label,
      read: read[field],
      right: JSON.stringify(read[field]) === JSON.stringify(label),
    }));
  });
}

test.skipIf(!hasData)('reads at least 90% of the labelled values of other tools', () => {
  const values = compare();
  const misses = values.filter(({ right }) => !right);
  console.log(`${values.length - misses.length} of ${values.length} labelled values are right`);
  expect(misses.length / values.length, JSON.stringify(misses)).toBeLessThanOrEqual(0.1);
});

test.skipIf(!hasData)('reads no severity wrongly, and gives no value in place of another', () => {
  const wrong = compare().filter(({ right, read }) => !right && read !== null);
  expect(wrong).toEqual([]);
});
