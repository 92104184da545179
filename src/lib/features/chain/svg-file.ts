import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { Chain } from '$lib/core/model/chain.ts';
import { ShareMasker } from '$lib/core/secrets/share-masker.ts';
import { createYieldToMain, runYielding } from '$lib/core/time-slicing/slicer.ts';

/** The text in a graph that comes from the report, and so may hold secrets. `titles` are the steps' titles. */
export interface GraphTexts {
  chain: Chain;
  title: string;
  titles: string[];
}

export async function maskedTexts(
  { chain, title, titles }: GraphTexts,
  { shareId, code: { accepted: code }, share }: Visit,
): Promise<GraphTexts> {
  const masker = new ShareMasker();
  if (share)
    await runYielding(
      masker.learnSecrets({ shareId, code, share, records: [chain] }),
      createYieldToMain(),
    );
  return {
    chain: masker.record(chain),
    title: masker.text(title),
    titles: titles.map((each) => masker.text(each)),
  };
}

const namespace = 'http://www.w3.org/2000/svg';
const pageOnlyAttribute = /^(class|style|tabindex|role|aria-pressed|data-.*)$/;

/** The graph as a standalone SVG file, with a title and a white background. */
export function svgFile(drawing: SVGSVGElement, title: string): Blob {
  const copy = document.importNode(drawing, true);
  for (const element of [copy, ...copy.querySelectorAll('*')])
    for (const name of element.getAttributeNames())
      if (pageOnlyAttribute.test(name)) element.removeAttribute(name);

  const heading = document.createElementNS(namespace, 'title');
  heading.textContent = title;
  const background = document.createElementNS(namespace, 'rect');
  for (const [name, value] of Object.entries({ width: '100%', height: '100%', fill: '#fff' }))
    background.setAttribute(name, value);
  copy.prepend(heading, background);
  // Replaces U+FFFE, U+FFFF and control characters other than tabs and line breaks, most of which XML forbids.
  const text = new XMLSerializer()
    .serializeToString(copy)
    .replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff]/gu, '\ufffd');
  return new Blob([text], { type: 'image/svg+xml' });
}
