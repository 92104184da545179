import '$lib/core/export/formats/html/report.css';
import './print-report.css';
import type { Steps } from '$lib/app/tasks/task.svelte.ts';
import type { ExportOptions } from '$lib/core/document/options.ts';
import type { Section } from '$lib/core/document/sections.ts';
import type { Child } from '$lib/core/export/formats/html/element.ts';
import { pageOf } from '$lib/core/export/formats/html/page.ts';

const svg = 'http://www.w3.org/2000/svg';

function nodeOf(child: Child, isInDrawing = false): Node {
  if (typeof child === 'string') return document.createTextNode(child);
  const { name, attributes, children } = child;
  const isDrawn = isInDrawing || name === 'svg';
  const element = isDrawn ? document.createElementNS(svg, name) : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  for (const inner of children) element.appendChild(nodeOf(inner, isDrawn));
  return element;
}

/**
 * On a phone, `print` returns before the pages are made, so the paper stays until the reader does
 * something else. That may change what it says. Gives a signal that ends with the paper.
 */
function removeWhenStale(paper: HTMLElement, signal: AbortSignal): AbortSignal {
  const listening = new AbortController();
  const remove = (event: Event): void => {
    if (event instanceof MouseEvent && event.detail > 1) return;
    paper.remove();
    listening.abort();
  };
  signal.addEventListener('abort', remove);
  for (const type of ['click', 'input', 'popstate'])
    window.addEventListener(type, remove, { capture: true, signal: listening.signal });
  return listening.signal;
}

/** A browser prints the page's title in the margin, and names a PDF by it. The page's own title is not masked. */
function showTitleOnPaper(title: string, signal: AbortSignal): void {
  const own = document.title;
  document.title = title;
  const shown = document.title;
  signal.addEventListener('abort', () => {
    if (document.title === shown) document.title = own;
  });
}

/** A browser may print the page's address in the margin too. That holds the share's id and the reader's search. */
function showAddressOnPaper(address: string, signal: AbortSignal): void {
  let hidden: string | null = null;
  const hide = (): void => {
    hidden ??= location.href;
    history.replaceState(history.state, '', address);
  };
  const restore = (): void => {
    if (hidden !== null) history.replaceState(history.state, '', hidden);
    hidden = null;
  };
  window.addEventListener('beforeprint', hide, { signal });
  window.addEventListener('afterprint', restore, { signal });
  signal.addEventListener('abort', restore);
}

/** Puts a report in the page, where it stands in for everything else on paper, and opens the print dialog. */
export async function printReport(
  sections: Iterable<Section>,
  {
    messages,
    language,
    isSummaryOnly,
  }: Pick<ExportOptions, 'messages' | 'language' | 'isSummaryOnly'>,
  { signal, yieldToMain }: Steps,
): Promise<void> {
  const paper = Object.assign(document.createElement('div'), { id: 'paper' });
  const report = Object.assign(document.createElement('div'), {
    className: 'report',
    lang: language,
  });
  for (const section of pageOf(sections, messages)) {
    report.appendChild(nodeOf(section));
    await yieldToMain();
  }
  paper.append(report);
  document.getElementById(paper.id)?.remove();
  document.body.prepend(paper);
  const removed = removeWhenStale(paper, signal);
  const withoutSearch = location.href.replace(/\?[^#]*$/, '');
  showTitleOnPaper(report.querySelector('h1')?.textContent ?? '', removed);
  showAddressOnPaper(isSummaryOnly ? location.pathname : withoutSearch, removed);
  window.print();
}
