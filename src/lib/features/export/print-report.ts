import '$lib/core/export/formats/html/report.css';
import './print-report.css';
import type { TaskContext } from '$lib/app/tasks/task.svelte.ts';
import type { ExportOptions } from '$lib/core/document/options.ts';
import type { Section } from '$lib/core/document/sections.ts';
import type { HtmlNode } from '$lib/core/export/formats/html/element.ts';
import { pageOf } from '$lib/core/export/formats/html/page.ts';

const svgNamespace = 'http://www.w3.org/2000/svg';

function nodeOf(child: HtmlNode, isInSvg = false): Node {
  if (typeof child === 'string') return document.createTextNode(child);
  const { name, attributes, children } = child;
  const isSvg = isInSvg || name === 'svg';
  const element = isSvg
    ? document.createElementNS(svgNamespace, name)
    : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  for (const inner of children) element.appendChild(nodeOf(inner, isSvg));
  return element;
}

/**
 * Removes the printable report at the reader's next action, which could make it out of date. It can't go sooner: on a
 * phone, `print` returns before the pages are laid out. Returns a signal that aborts when the report is removed.
 */
function removeWhenStale(paper: HTMLElement, signal: AbortSignal): AbortSignal {
  const listening = new AbortController();
  const remove = (event: Event): void => {
    // The second click of a double click on Print is not a new action.
    if (event instanceof MouseEvent && event.detail > 1) return;
    paper.remove();
    listening.abort();
  };
  signal.addEventListener('abort', remove);
  for (const type of ['click', 'input', 'popstate'])
    window.addEventListener(type, remove, { capture: true, signal: listening.signal });
  return listening.signal;
}

/** A browser prints the tab's title in the margin, and names a PDF by it. The usual title is not masked. */
function showTitleOnPaper(title: string, signal: AbortSignal): void {
  const usualTitle = document.title;
  document.title = title;
  // The browser normalises a title's white space, so the title is read back.
  const printedTitle = document.title;
  signal.addEventListener('abort', () => {
    if (document.title === printedTitle) document.title = usualTitle;
  });
}

/** A browser may print the page's address in the margin too. That holds the share's id and the reader's search. */
function showAddressOnPaper(address: string, signal: AbortSignal): void {
  let realAddress: string | null = null;
  const hide = (): void => {
    realAddress ??= location.href;
    history.replaceState(history.state, '', address);
  };
  const restore = (): void => {
    if (realAddress !== null) history.replaceState(history.state, '', realAddress);
    realAddress = null;
  };
  window.addEventListener('beforeprint', hide, { signal });
  window.addEventListener('afterprint', restore, { signal });
  signal.addEventListener('abort', restore);
}

/** Adds a report to the page, to be printed instead of everything else, and opens the print dialog. */
export async function printReport(
  sections: Iterable<Section>,
  {
    messages,
    language,
    isSummaryOnly,
  }: Pick<ExportOptions, 'messages' | 'language' | 'isSummaryOnly'>,
  { signal, yieldToMain }: TaskContext,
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
  // The summary is for outsiders, so its address leaves out the share's id as well as the search.
  showAddressOnPaper(isSummaryOnly ? location.pathname : withoutSearch, removed);
  window.print();
}
