import { blobOf } from './blob.ts';
import type { Contents } from './contents.ts';
import type { Written } from './file.ts';
import { markdownOf } from './markdown-text.ts';
import type { Pause } from './pace.ts';
import { sectionsOf, written } from './sections.ts';

function* textsOf(contents: Contents): Generator<string> {
  const { words } = contents;
  for (const section of sectionsOf(contents)) {
    const text = written(section, words, (parts) => markdownOf(parts, words));
    if (text) yield `${section.kind === 'cover' ? '' : '\n'}${text}\n`;
  }
}

export async function write(contents: Contents, pause: Pause): Promise<Written> {
  return { blob: await blobOf(textsOf(contents), pause) };
}
