// Prints how each export's time and heap grow with the share: node tests/bench/growth.js [SIZE…]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { createServer, createServerModuleRunner } from 'vite';
import { generateFindings, shareOf } from './findings.js';

const JOBS = ['csv', 'sarif', 'markdown', 'json', 'html', 'open'];
const HEAP_SAMPLES = 8;

async function loadExports() {
  const server = await createServer({
    root: fileURLToPath(new URL('../..', import.meta.url)),
    configFile: false,
    // Vite would otherwise clear the development server's cache as out of date.
    cacheDir: 'node_modules/.vite-growth',
    logLevel: 'error',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const runner = createServerModuleRunner(server.environments.ssr, { hmr: false });
  const modules = await Promise.all(
    ['file', 'open', 'snapshots.fixture'].map((name) =>
      runner.import(`/src/lib/export/${name}.ts`),
    ),
  );
  return { ...modules[0], ...modules[1], ...modules[2], close: () => server.close() };
}

/** Builds the input, and returns the work to measure, which resolves to the file's size. */
async function prepare({ writeFile, openSnapshot, snapshotOf, english }, job, size) {
  const snapshot = snapshotOf(shareOf(generateFindings(size)));
  if (job !== 'open') return async () => (await writeFile(job, snapshot, english)).blob.size;
  const { blob } = await writeFile('json', snapshot, english);
  return async (sample) => {
    const opened = await openSnapshot(blob);
    sample?.();
    if (opened.mismatches?.length !== 0) throw new Error('The snapshot did not open whole.');
    return blob.size;
  };
}

function liveHeap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** Collecting garbage takes time, so the heap is measured in a second run. */
async function measure(job, size) {
  const exports = await loadExports();
  const warmUp = await prepare(exports, job, 1000);
  await warmUp();
  const work = await prepare(exports, job, size);
  const base = liveHeap();
  const started = performance.now();
  const used = process.cpuUsage();
  const bytes = await work();
  const milliseconds = performance.now() - started;
  // On a busy machine this is steadier than the clock.
  const { user, system } = process.cpuUsage(used);

  let peak = base;
  let timer;
  const sample = () => {
    peak = Math.max(peak, liveHeap());
    clearTimeout(timer);
    timer = setTimeout(sample, milliseconds / HEAP_SAMPLES);
  };
  sample();
  await work(sample);
  clearTimeout(timer);
  await exports.close();
  return { milliseconds, cpu: user + system, heap: peak - base, bytes };
}

function inChild(job, size) {
  const script = fileURLToPath(import.meta.url);
  const flags = ['--expose-gc', '--max-old-space-size=4096'];
  return JSON.parse(execFileSync(process.execPath, [...flags, script, '--one', job, String(size)]));
}

function printTable(sizes) {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log(
    'Heap is the most that is live beyond the input. A file’s bytes are not on the heap.\n',
  );
  console.log(
    '| Export | Findings | Time (s) | Ratio | CPU (s) | Ratio | Heap (MB) | Ratio | File (MB) |',
  );
  console.log('| --- | --: | --: | --: | --: | --: | --: | --: | --: |');
  for (const job of JOBS) {
    let last;
    for (const size of sizes) {
      const now = inChild(job, size);
      const ratio = (key) => (last ? (now[key] / last[key]).toFixed(1) : '');
      const megabytes = (key) => (now[key] / 1e6).toFixed(1);
      const time = [(now.milliseconds / 1000).toFixed(2), ratio('milliseconds')];
      const cpu = [(now.cpu / 1e6).toFixed(2), ratio('cpu')];
      const cells = [
        job,
        size.toLocaleString('en'),
        ...time,
        ...cpu,
        megabytes('heap'),
        ratio('heap'),
      ];
      console.log(`| ${cells.join(' | ')} | ${megabytes('bytes')} |`);
      last = now;
    }
  }
}

const given = process.argv.slice(2);
if (given[0] === '--one') console.log(JSON.stringify(await measure(given[1], Number(given[2]))));
else printTable(given.length > 0 ? given.map(Number) : [1000, 10_000, 100_000]);
