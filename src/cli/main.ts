#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { run } from './run.ts';

// A program such as `head` may close the pipe early, which is not a failure of the command.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });

const siteDir = fileURLToPath(new URL(/* @vite-ignore */ '../build/', import.meta.url));
// No top-level await: a lazily loaded chunk that imports this module would wait for it for ever.
void run(process, { siteDir }).then((code) => (process.exitCode = code));
