import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { Chain } from '$lib/core/model/chain.ts';
import { ShareMasker } from '$lib/core/secrets/share-masker.ts';
import { pacer, runPaced } from '$lib/core/time-slicing/slicer.ts';

/** The assessment's own words in a drawing. `titles` are the steps'. */
export interface DrawnWords {
  chain: Chain;
  title: string;
  titles: string[];
}

export async function maskedWords(
  { chain, title, titles }: DrawnWords,
  { shareId, code: { accepted: code }, share }: Visit,
): Promise<DrawnWords> {
  const masker = new ShareMasker();
  if (share) await runPaced(masker.study({ shareId, code, share, records: [chain] }), pacer());
  return {
    chain: masker.record(chain),
    title: masker.text(title),
    titles: titles.map((each) => masker.text(each)),
  };
}

const namespace = 'http://www.w3.org/2000/svg';
const pageOnly = /^(class|style|tabindex|role|aria-pressed|data-.*)$/;

/** The drawing as a file that stands alone: titled, on white, with nothing that only the page needs. */
export function svgFile(drawing: SVGSVGElement, title: string): Blob {
  const copy = document.importNode(drawing, true);
  for (const element of [copy, ...copy.querySelectorAll('*')])
    for (const name of element.getAttributeNames())
      if (pageOnly.test(name)) element.removeAttribute(name);

  const heading = document.createElementNS(namespace, 'title');
  heading.textContent = title;
  const paper = document.createElementNS(namespace, 'rect');
  for (const [name, value] of Object.entries({ width: '100%', height: '100%', fill: '#fff' }))
    paper.setAttribute(name, value);
  copy.prepend(heading, paper);
  // XML has no way to write these characters.
  const text = new XMLSerializer()
    .serializeToString(copy)
    .replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff]/gu, '\ufffd');
  return new Blob([text], { type: 'image/svg+xml' });
}
