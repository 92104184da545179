import { currentQuery, setOptions } from '$lib/app/address/navigation.ts';
import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { Checklist } from '$lib/app/checklist/checklist.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { terms } from '$lib/core/i18n/en/terms.ts';
import type { Json } from '$lib/core/model/json.ts';
import type { Row } from '$lib/core/model/share.ts';
import { runSliced } from '$lib/core/time-slicing/slicer.ts';
import { untrack } from 'svelte';
import type { CacheSnapshot } from 'virtua';
import { arrange, type Arranged } from './arrange.ts';
import { searchableText } from './search.ts';
import { readView, type View } from './view.ts';

/** Browsers limit how often the address may change. */
const typingPause = 150;

/** The list under the current view. It outlives the landing page, for Back and for previous and next. */
export class ListState {
  arranged = $state.raw<Arranged>();
  /** For a frame that shows pages instead of scrolling. */
  pageIndex = $state(0);
  /** The measured heights of a long list's rows, so that Back returns to the same place. */
  measured: { arranged: Arranged; sizes: CacheSnapshot } | undefined;
  /** What is in the search box while the address has yet to catch up. */
  #typed = $state<string | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** As text, so that a change to another part of the address does not arrange the list again. */
  readonly #viewText = $derived.by(() => {
    const view = readView(currentQuery());
    return JSON.stringify({ ...view, q: this.#typed ?? view.q });
  });
  readonly view: View = $derived(JSON.parse(this.#viewText));

  constructor(
    private readonly visit: Visit,
    private readonly checklist: Checklist,
  ) {}

  detailOf = ({ key }: Row): Json | undefined => {
    const result = this.visit.records.result('finding', key);
    return result?.ok ? result.value.body : undefined;
  };

  /** Uses the moment between focusing the search box and the first key. */
  prepareSearch(): void {
    const { records, signal } = this.visit;
    runSliced(
      (function* () {
        for (const { record } of records.rows)
          if (!signal.aborted) yield void searchableText(record);
      })(),
    );
  }

  type(q: string): void {
    this.stopTyping();
    this.#typed = q;
    this.#timer = setTimeout(async () => {
      await setOptions({ q });
      if (this.#typed === q) this.#typed = null;
    }, typingPause);
  }

  stopTyping(): void {
    clearTimeout(this.#timer);
    this.#typed = null;
  }

  /** Run as an effect: arranges the list whenever its rows or its view change. */
  follow(): () => void {
    const { view, detailOf } = this;
    const { rows } = this.visit.records;
    const marks =
      view.status.length > 0 ? this.checklist.marks : untrack(() => this.checklist.marks);
    const previous = untrack(() => this.arranged);
    const work = arrange(
      rows,
      view,
      { detailOf, marks, rankNames: messages(terms).ranks },
      previous,
    );
    return untrack(() =>
      runSliced(work, (arranged) => {
        if (this.arranged?.view !== view) this.pageIndex = 0;
        this.measured = undefined;
        this.arranged = arranged;
      }),
    );
  }
}
