import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds wrong in a page or a frame. */
export async function violationsIn(scope, rules = {}) {
  if (!(await scope.evaluate(() => 'axe' in window))) await scope.evaluate(source);
  return scope.evaluate(async (rules) => {
    const options = { preload: false, resultTypes: ['violations'], ...rules };
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }, rules);
}
