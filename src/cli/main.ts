#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { run } from './run.ts';

// A reader such as `head` may close the pipe early, which is no failure of ours.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });

const siteDir = fileURLToPath(new URL(/* @vite-ignore */ '../build/', import.meta.url));
// No top-level await: a chunk loaded on demand may import this one, and would wait for ever.
void run(process, { siteDir }).then((code) => (process.exitCode = code));
