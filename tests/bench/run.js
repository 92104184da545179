import { writeFileSync } from 'node:fs';
import os from 'node:os';
import { generateFindings } from './findings.js';
import { judgeGoals } from './goals.js';
import { readOptions, USAGE } from './options.js';
import { launchBrowser } from './phone.js';
import { markdownReport } from './report.js';
import { serve } from './server.js';
import { visit } from './visit.js';

let options;
try {
  options = readOptions(process.argv.slice(2));
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}

const samples = [];
const browser = await launchBrowser();
const machine =
  `${os.cpus()[0]?.model ?? 'Unknown CPU'}, ${os.availableParallelism()} cores, ` +
  `Chromium ${browser.version()}, Node ${process.versions.node}, HTTP/${options.http2 ? 2 : 1.1}`;
try {
  for (const size of options.sizes) await measureSize(size);
} finally {
  await browser.close();
}

const results = { samples, goals: judgeGoals(samples), machine, seconds: process.uptime() };
console.log(markdownReport(results));
if (options.json) writeFileSync(options.json, `${JSON.stringify(results, null, 2)}\n`);
if (samples.some(({ error }) => error)) process.exitCode = 1;

/** Every way in runs at the first size. At the others, only what depends on the size does. */
async function measureSize(size) {
  const generated = generateFindings(size);
  const sites = [];
  for (const contender of options.contenders) {
    if (size !== options.sizes[0] && !contender.isForLong) continue;
    const findings = contender.size ? generateFindings(contender.size) : generated;
    const { code } = contender;
    const { origin, close } = await serve(contender.files(findings), {
      code,
      http2: options.http2,
    });
    sites.push({
      contender,
      size: findings.length,
      close,
      address: origin + contender.entry(findings),
    });
  }
  for (let round = 1; round <= options.rounds; round += 1) {
    // Each round starts one place later, so that nobody always runs first.
    const first = (round - 1) % sites.length;
    for (const site of [...sites.slice(first), ...sites.slice(0, first)]) {
      const { name } = site.contender;
      const sample = await visit(browser, site);
      samples.push({ contender: name, size: site.size, round, ...sample });
      const outcome = sample.error ?? `usable in ${Math.round(sample.usable)} ms`;
      console.error(`${site.size} findings, round ${round}, ${name}: ${outcome}`);
    }
  }
  for (const site of sites) site.close();
}
