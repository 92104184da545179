// The full report as one HTML file, which runs no script and makes no request.
import { sha256 } from '@noble/hashes/sha2.js';
import type { Contents } from '../../../document/contents.ts';
import { fullReport } from '../../../document/full-report.ts';
import { shareTitle } from '../../../i18n/names.ts';
import { visibleText } from '../../../text/controls.ts';
import type { YieldToMain } from '../../../time-slicing/slicer.ts';
import { blobOf } from '../blob.ts';
import type { FileFormat, WriteResult } from '../format.ts';
import { htmlOf, tag } from './element.ts';
import { pageOf } from './page.ts';
import stylesheet from './report.css?raw';

function* textsOf(contents: Contents): Generator<string> {
  // A browser hashes the style after turning CRLF into LF, and a checkout may have either.
  const style = stylesheet.replaceAll('\r\n', '\n');
  const hash = btoa(String.fromCharCode(...sha256(new TextEncoder().encode(style))));
  const policy = `default-src 'none'; style-src 'sha256-${hash}'; img-src data:; base-uri 'none'; form-action 'none'`;
  const head = [
    tag('meta', { charset: 'utf-8' }),
    tag('meta', { 'http-equiv': 'Content-Security-Policy', content: policy }),
    tag('meta', { 'http-equiv': 'x-dns-prefetch-control', content: 'off' }),
    tag('meta', { name: 'referrer', content: 'no-referrer' }),
    tag('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    tag('title', {}, [visibleText(shareTitle(contents.share, contents.messages.terms))]),
  ];
  yield `<!doctype html>\n<html lang="${contents.language}">\n<head>\n${head.map(htmlOf).join('\n')}\n`;
  yield `<style>${style}</style>\n</head>\n<body>\n<main class="report">`;
  for (const section of pageOf(fullReport(contents), contents.messages))
    yield `${htmlOf(section)}\n`;
  yield '</main>\n</body>\n</html>\n';
}

async function write(contents: Contents, yieldToMain: YieldToMain): Promise<WriteResult> {
  return { blob: await blobOf(textsOf(contents), yieldToMain) };
}

export const html: FileFormat = { extension: 'html', type: 'text/html;charset=utf-8', write };
