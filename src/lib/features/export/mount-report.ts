import type { Child } from '$lib/core/export/formats/html/element.ts';
import { pageOf } from '$lib/core/export/formats/html/page.ts';
import { tallyOf, type Tally } from '$lib/core/report/completeness.ts';
import { contentsOf } from '$lib/core/report/contents.ts';
import type { ExportOptions } from '$lib/core/report/options.ts';
import type { Snapshot } from '$lib/core/snapshot/snapshot.ts';
import { pacer } from '$lib/core/time-slicing/slicer.ts';

function nodeOf(child: Child, document: Document): Node {
  if (typeof child === 'string') return document.createTextNode(child);
  const element = document.createElement(child.name);
  for (const [key, value] of Object.entries(child.attributes)) element.setAttribute(key, value);
  for (const inner of child.children) element.appendChild(nodeOf(inner, document));
  return element;
}

/**
 * Replaces the target's children with the report, which report.css styles. The target changes
 * only once the report is whole, so an abort never leaves half of one to be printed.
 */
export async function mountReport(
  target: HTMLElement,
  snapshot: Snapshot,
  options: ExportOptions,
  signal?: AbortSignal,
): Promise<Tally> {
  const pause = pacer(signal);
  const { ownerDocument } = target;
  const report = ownerDocument.createElement('div');
  report.setAttribute('class', 'report');
  report.setAttribute('lang', options.language);
  const contents = await contentsOf(snapshot, options, pause);
  for (const section of pageOf(contents)) {
    report.appendChild(nodeOf(section, ownerDocument));
    await pause();
  }
  target.replaceChildren(report);
  return tallyOf(contents);
}
