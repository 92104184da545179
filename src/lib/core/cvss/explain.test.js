import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hasData, readData } from '../../../../tests/support/outside-data.js';
import { differingScore, explainVector } from './explain.ts';

const worst = 'AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H';
const four = 'CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N';
const two = 'AV:N/AC:L/Au:N/C:N/I:N/A:C';

it.skipIf(!hasData).each([
  ['v2', 100],
  ['v3', 300],
  ['v4', 300],
])('gives the listed score of every %s vector', (name, count) => {
  const rows = readData(`cvss/${name}.json`);
  expect(rows).toHaveLength(count);
  expect(rows.map(({ vector }) => ({ vector, score: explainVector(vector).score }))).toEqual(rows);
});

it.each([
  [`(${two})`, '2.0', 7.8],
  [`CVSS2#${two}`, '2.0', 7.8],
  [`CVSS:2.0/${two.toLowerCase()}/E:ND`, '2.0', 7.8],
  [` cvss:3.0 / ${worst.toLowerCase().replaceAll('/', ' / ')} / `, '3.0', 9.8],
  [worst.split('/').reverse().join('/'), '3.1', 9.8],
  ['CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:N', '3.1', 0],
  [`${four}/E:X/U:amber`, '4.0', 9.3],
])('reads %s', (vector, version, score) => {
  expect(explainVector(vector)).toMatchObject({ version, score, overall: score });
});

it.each([
  [`${two}/E:F/RL:OF/RC:C`, 7.8, 6.4],
  [`${two}/E:F/RL:OF/RC:C/CDP:H/TD:H/CR:M/IR:M/AR:H`, 7.8, 9.2],
  [`CVSS:3.1/${worst}/E:U/RL:O/RC:C`, 9.8, 8.5],
  [`CVSS:3.1/${worst}/MAV:L`, 9.8, 8.4],
  [`${four}/E:U`, 9.3, 8.1],
  [`${four}/MSI:S`, 9.3, 10],
])('keeps the base and overall scores of %s apart', (vector, score, overall) => {
  expect(explainVector(vector)).toMatchObject({ score, overall });
});

it.each([
  'CVSS:3.1/AV:N/AC:L',
  `CVSS:3.1/${worst.replace('AV:N', 'AV:X')}`,
  `CVSS:3.1/${worst}/AV:L`,
  `CVSS:3.1/${worst}/E:Q`,
  `CVSS:3.1/${worst}/constructor:H`,
  `CVSS:4.0/${worst}`,
  four.replace('SI:N', 'SI:S'),
])('gives no score for %s', (vector) => {
  expect(explainVector(vector)).toMatchObject({ score: null, overall: null });
  expect(differingScore(vector, 5)).toBeNull();
});

it.each(['', 'high', 'CVSS:3.1/', `CVSS:5.0/${worst}`])('takes %j for no vector', (vector) => {
  expect(explainVector(vector)).toBeNull();
});

it('gives the right score or none, whatever is put into a vector', () => {
  fc.assert(
    fc.property(fc.constantFrom(worst, four, two), fc.nat(70), fc.string(), (vector, at, noise) => {
      const score = explainVector(vector.slice(0, at) + noise + vector.slice(at))?.score ?? null;
      expect([null, explainVector(vector).score]).toContain(score);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('notes a supplied score that the vector does not give', () => {
  const vector = 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:H/I:H/A:H';
  expect([8.8, 9, null].map((score) => differingScore(vector, score))).toEqual([9, null, null]);
});

it('accepts the overall score as well as the base', () => {
  expect([9.3, 8.1, 8].map((score) => differingScore(`${four}/E:U`, score))).toEqual([
    null,
    null,
    9.3,
  ]);
});
