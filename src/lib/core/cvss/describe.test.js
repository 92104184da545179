import { expect, it } from 'vitest';
import { cvss as english } from '../i18n/en/cvss.ts';
import { cvss as chinese } from '../i18n/zh-CN/cvss.ts';
import { describeMetrics } from './describe.ts';
import { explainVector } from './explain.ts';
import { grammars } from './metrics.ts';

it('says a vector in plain words, leaving out what is not set', () => {
  expect(describeMetrics(explainVector('CVSS:3.1/MAV:L/E:X/AV:N'), english)).toEqual([
    { key: 'AV', name: 'Attack vector', meaning: 'Over the network' },
    { key: 'MAV', name: 'Attack vector, in this environment', meaning: 'From the machine itself' },
  ]);
});

it.each(Object.entries(grammars))('has words for every value of version %s', (version, grammar) => {
  for (const [key, values] of Object.entries({ ...grammar.base, ...grammar.optional })) {
    const metrics = values.split(' ').map((value) => ({ key, value }));
    for (const [words, script] of [
      [english, /[a-z]{4}/],
      [chinese, /^\p{sc=Han}/u],
    ]) {
      const described = describeMetrics({ version, metrics }, words);
      expect(new Set(described.map(({ meaning }) => meaning)).size).toBe(metrics.length);
      for (const [index, { name, meaning }] of described.entries()) {
        expect(name).toMatch(script);
        expect(meaning).not.toBe(metrics[index].value);
      }
    }
  }
});
