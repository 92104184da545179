import { writeFileSync } from 'node:fs';
import os from 'node:os';
import { SLOW_PEER_ROUNDS, SLOW_PEER_SIZE } from './conditions.js';
import { generateFindings } from './findings.js';
import { judgeGoals } from './goals.js';
import { readOptions, USAGE } from './options.js';
import { launchBrowser } from './phone.js';
import { markdownReport } from './report.js';
import { serve } from './server.js';
import { inlineCodeBytes } from './traffic.js';
import { visit } from './visit.js';

let options;
try {
  options = readOptions(process.argv.slice(2));
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
if (options.contenders.length === 0) process.exit(1);

const samples = [];
let browser = await launchBrowser();
try {
  for (const size of options.sizes) await measureSize(size);
} finally {
  await browser.close();
}

const results = {
  samples,
  goals: judgeGoals(samples),
  machine: describeMachine(),
  seconds: process.uptime(),
};
console.log(markdownReport(results));
if (options.json) writeFileSync(options.json, `${JSON.stringify(results, null, 2)}\n`);

async function measureSize(size) {
  const findings = generateFindings(size);
  const sites = [];
  for (const contender of options.contenders) sites.push(await publish(contender, findings));

  for (let round = 1; round <= options.rounds; round += 1) {
    // Each round starts one place later, so that nobody always runs first.
    const first = (round - 1) % sites.length;
    for (const site of [...sites.slice(first), ...sites.slice(0, first)]) {
      const { name, slow } = site.contender;
      if (slow && size >= SLOW_PEER_SIZE && round > SLOW_PEER_ROUNDS) continue;
      if (!browser.isConnected()) browser = await launchBrowser();
      const sample = site.error ? { error: site.error } : await visit(browser, site);
      samples.push({ contender: name, size, round, ...sample });
      const outcome = sample.error ?? `first title in ${Math.round(sample.firstTitle)} ms`;
      console.error(`${size} findings, round ${round}, ${name}: ${outcome}`);
    }
  }
  for (const site of sites) site.close?.();
}

async function publish(contender, findings) {
  try {
    const files = contender.files(findings);
    return {
      contender,
      size: findings.length,
      inlineCodeBytes: inlineCodeBytes(files.get('/index.html')),
      ...(await serve(files)),
    };
  } catch (error) {
    return { contender, error: `preparing: ${error.message.split('\n')[0]}` };
  }
}

function describeMachine() {
  return {
    cpu: os.cpus()[0]?.model ?? 'Unknown CPU',
    cores: os.availableParallelism(),
    memory: os.totalmem(),
    system: `${os.type()} ${os.arch()}`,
    browser: browser.version(),
    node: process.versions.node,
  };
}
