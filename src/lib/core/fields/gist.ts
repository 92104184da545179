// The two things that a developer looks for first: the line at fault, and what to do about it.
import type { Block, Inline } from '../markdown/tree.ts';
import type { Finding, Remediation } from '../model/finding.ts';
import { lineAt, listingFinder, ownListings } from '../listings/listings.ts';
import { shortened } from '../text/slices.ts';

const longest = 240;

/** The code at a finding's place, where the record shows which line that is. */
export function sinkLine({ place, flow, snippets }: Finding): string | null {
  if (!place || place.line === null) return null;
  const step = flow.filter(({ file, line }) => file === place.file && line === place.line).at(-1);
  const listings = [
    ...(step ? ownListings(step) : []),
    ...listingFinder(snippets, [...flow, place])(place.file),
  ];
  const code = (lineAt(place, listings) ?? step?.code)?.trim();
  return code && !code.includes('\n') ? shortened(code, longest) : null;
}

function textOf(nodes: Inline[]): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      if ('children' in node) return textOf(node.children);
      return 'text' in node ? node.text : ' ';
    })
    .join('');
}

/** Null where code comes first: what follows it is no summary. A lead-in takes the first item of its list. */
function firstProse(blocks: Block[]): string | null {
  const [block, next] = blocks.filter(({ type }) => type !== 'heading');
  if (block?.type === 'plain') return block.text;
  if (block?.type === 'list') return firstProse(block.items.flat());
  if (block?.type !== 'paragraph') return null;
  const text = textOf(block.children);
  const item = /[:：]\s*$/.test(text) && next?.type === 'list' && firstProse([next]);
  return item ? `${text} ${item}` : text;
}

/** The first sentence of the advice, in the assessment's own words. An ellipsis says that it leads into more. */
export function fixSentence(
  { principle, method, text, explanation }: Remediation,
  blocksOf: (text: string) => Block[] | undefined,
): string | null {
  const advice = principle ?? method ?? (text && firstProse(blocksOf(text) ?? [])) ?? explanation;
  const start = (advice ?? '')
    .slice(0, 1000)
    .replace(/^\s*(\d{1,2}[.)、](?!\d)|[-*•] )\s*/, '')
    .split(/\n\s*(?:\n|\d{1,2}[.)、]|[-*•] )/)[0]
    ?.replace(/\s+/g, ' ');
  const [sentence = ''] =
    start?.split(/(?<=[。！？])|(?<!\b(?:e\.g|i\.e|etc|vs)\.)(?<=[.!?]) (?=[A-Z])/) ?? [];
  return shortened(sentence.trim().replace(/[:：]$/, '…'), longest) || null;
}
