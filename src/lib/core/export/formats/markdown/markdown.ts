import type { Contents } from '../../../document/contents.ts';
import { fullReport } from '../../../document/full-report.ts';
import { writeSection } from '../../../document/sections.ts';
import type { YieldToMain } from '../../../time-slicing/slicer.ts';
import { blobOf } from '../blob.ts';
import type { FileFormat, WriteResult } from '../format.ts';
import { markdownOf } from './blocks.ts';

function* textsOf(contents: Contents): Generator<string> {
  const { messages } = contents;
  for (const section of fullReport(contents)) {
    const text = writeSection(section, messages, (parts) => markdownOf(parts, messages));
    if (text) yield `${section.kind === 'cover' ? '' : '\n'}${text}\n`;
  }
}

async function write(contents: Contents, yieldToMain: YieldToMain): Promise<WriteResult> {
  return { blob: await blobOf(textsOf(contents), yieldToMain) };
}

export const markdown: FileFormat = { extension: 'md', type: 'text/markdown;charset=utf-8', write };
