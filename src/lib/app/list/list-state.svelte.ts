/* eslint-disable svelte/prefer-svelte-reactivity -- the map is replaced, never changed */
import { currentQuery, setOptions } from '$lib/app/address/navigation.ts';
import { translationsOf } from '$lib/app/appearance/appearance.svelte.ts';
import type { Checklist } from '$lib/app/checklist/checklist.svelte.ts';
import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { terms } from '$lib/core/i18n/en/terms.ts';
import type { Json } from '$lib/core/model/json.ts';
import type { Row } from '$lib/core/model/share.ts';
import { runSliced } from '$lib/core/time-slicing/slicer.ts';
import type { AfterNavigate } from '@sveltejs/kit';
import { untrack } from 'svelte';
import { arrange, type Arranged } from './arrange.ts';
import type { RowGroup } from './groups.ts';
import { searchableText } from './search.ts';
import { traitsOf, type Traits } from './traits.ts';
import { readView, type View } from './view.ts';

/** Browsers limit how often the address may change. */
const typingPause = 150;

/** A share of up to this many is looked over before it is drawn, and has every row in the page. */
export const maxShortList = 400;

export const grouping = new Lazy(() => import('./groups.ts'));

/** The list under the current view. It outlives the landing page, for Back and for previous and next. */
export class ListState {
  arranged = $state.raw<Arranged>();
  traits = $state.raw<Traits>();
  /** The groups that the reader has opened or closed, by key. */
  opened = $state.raw<ReadonlyMap<string, boolean>>(new Map());
  /** For a frame that shows pages instead of scrolling. */
  pageIndex = $state(0);
  /** The last navigation. What brings the reader back to their row may load only after it. */
  arrival = $state.raw<AfterNavigate>();
  /** The row that the reader is coming back to, and how far down the window it belongs. */
  returning = $state.raw<{ key: string; top: number }>();
  /** The list has been drawn before, so the reader may be coming back to any part of it. */
  wasShown = false;
  /** What is in the search box while the address has yet to catch up. */
  #typed = $state<string | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** As text, so that a change to another part of the address does not arrange the list again. */
  readonly #viewText = $derived.by(() => {
    const view = readView(currentQuery());
    return JSON.stringify({ ...view, q: this.#typed ?? view.q });
  });
  readonly view: View = $derived(JSON.parse(this.#viewText));
  readonly group = $derived(this.view.group ?? (this.traits?.sharesPlace ? 'fix' : 'none'));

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
        for (const row of records.rows) if (!signal.aborted) yield void searchableText(row);
      })(),
    );
  }

  type(q: string): void {
    this.stopTyping();
    this.#typed = q;
    this.#timer = setTimeout(() => this.finishTyping(), typingPause);
  }

  /** Puts what was typed in the address now, where a row's link and Back will find it. */
  async finishTyping(): Promise<void> {
    const q = this.#typed;
    if (q === null) return;
    clearTimeout(this.#timer);
    await setOptions({ q });
    if (this.#typed === q) this.#typed = null;
  }

  stopTyping(): void {
    clearTimeout(this.#timer);
    this.#typed = null;
  }

  /** A fix is folded until it is opened, or searched. */
  isOpen({ by, key }: RowGroup): boolean {
    return this.opened.get(key) ?? (by !== 'fix' || Boolean(this.arranged?.terms.length));
  }

  setOpen(groups: RowGroup[], isOpen: boolean): void {
    this.opened = new Map([...this.opened, ...groups.map(({ key }) => [key, isOpen] as const)]);
  }

  /** Run as an effect. */
  followTraits(): () => void {
    const work = traitsOf(this.visit.records.rows);
    const look = (): (() => void) => runSliced(work, (traits) => (this.traits = traits));
    if (this.visit.records.rows.length <= maxShortList) return untrack(look);
    // A long list is painted first.
    let stop = (): void => clearTimeout(timer);
    const timer = setTimeout(() => (stop = look()), typingPause);
    return () => stop();
  }

  /** Run as an effect: arranges the list whenever its rows or its view change. */
  follow(): (() => void) | undefined {
    const { view, group, detailOf, checklist } = this;
    const { rows } = this.visit.records;
    if (rows.length <= maxShortList && this.traits?.rows !== rows) return;
    const groups = group === 'none' ? undefined : grouping.current;
    if (group !== 'none' && !groups && !grouping.failed) return;
    const marks =
      view.q || view.status.length > 0 ? checklist.marks : untrack(() => checklist.marks);
    // Other languages' words are fetched only for a search that could be in one.
    const languages = [terms, ...(/[^ -~]/.test(view.q) ? translationsOf(terms) : [])];
    const previous = untrack(() => this.arranged);
    const work = arrange(
      rows,
      view,
      { detailOf, marks, languages },
      groups && group !== 'none'
        ? (chosen) => groups.groupRows(chosen, group, view.sort)
        : undefined,
      previous,
    );
    return untrack(() =>
      runSliced(work, (arranged) => {
        if (previous?.view !== view) this.pageIndex = 0;
        if (previous?.view.q !== view.q || previous.view.group !== view.group)
          this.opened = new Map();
        this.arranged = arranged;
      }),
    );
  }
}
