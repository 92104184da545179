// The two things that a developer looks for first: the line at fault, and what to do about it.
import type { Block, Inline } from '../markdown/tree.ts';
import type { Finding, Remediation } from '../model/finding.ts';
import { lineAt, listingFinder, ownListings } from '../listings/listings.ts';
import { shortened } from '../text/slices.ts';

const longestGist = 240;

/** The code at a finding's place, where the record shows which line that is. */
export function sinkLine({ place, flow, snippets }: Finding): string | null {
  if (!place || place.line === null) return null;
  const step = flow.filter(({ file, line }) => file === place.file && line === place.line).at(-1);
  const listings = [
    ...(step ? ownListings(step) : []),
    ...listingFinder(snippets, [...flow, place])(place.file),
  ];
  const code = (lineAt(place, listings) ?? step?.code)?.trim();
  return code && !code.includes('\n') ? shortened(code, longestGist) : null;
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

/**
 * The text of the first paragraph or list item. Null if code comes first, since what follows code is no summary.
 * A paragraph that ends in a colon is joined to the first item of the list after it.
 */
function firstProse(blocks: Block[]): string | null {
  const [block, next] = blocks.filter(({ type }) => type !== 'heading');
  if (block?.type === 'plain') return block.text;
  if (block?.type === 'list') return firstProse(block.items.flat());
  if (block?.type !== 'paragraph') return null;
  const text = textOf(block.children);
  const leadsIntoList = /[:：]\s*$/.test(text) && next?.type === 'list';
  const item = leadsIntoList ? firstProse([next]) : null;
  return item ? `${text} ${item}` : text;
}

/** A list's number or bullet at the start of a text. `1.5` is not one. */
const leadingListMarker = /^\s*(\d{1,2}[.)、](?!\d)|[-*•] )\s*/;
const nextParagraphOrItem = /\n\s*(?:\n|\d{1,2}[.)、]|[-*•] )/;
/** After a Chinese full stop, or between an English one and a capital, unless it ends an abbreviation such as "e.g." */
const sentenceBreak = /(?<=[。！？])|(?<!\b(?:e\.g|i\.e|etc|vs)\.)(?<=[.!?]) (?=[A-Z])/;

/** The first sentence of the advice, in the assessment's own words. A final colon becomes an ellipsis. */
export function fixSentence(
  { principle, method, text, explanation }: Remediation,
  blocksOf: (text: string) => Block[] | undefined,
): string | null {
  const advice = principle ?? method ?? (text && firstProse(blocksOf(text) ?? [])) ?? explanation;
  const [firstParagraph = ''] = (advice ?? '')
    .slice(0, 1000)
    .replace(leadingListMarker, '')
    .split(nextParagraphOrItem);
  const [sentence = ''] = firstParagraph.replace(/\s+/g, ' ').split(sentenceBreak);
  return shortened(sentence.trim().replace(/[:：]$/, '…'), longestGist) || null;
}
