/* eslint-disable svelte/prefer-svelte-reactivity -- the map is replaced, never changed */
import { currentQuery, setOptions } from '$lib/app/address/navigation.ts';
import { translationsOf } from '$lib/app/appearance/appearance.svelte.ts';
import type { Checklist } from '$lib/app/checklist/checklist.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { terms } from '$lib/core/i18n/en/terms.ts';
import type { Json } from '$lib/core/json/json.ts';
import { isBareId, type Row, type Share } from '$lib/core/model/share.ts';
import { isClosedByMark } from '$lib/core/plan/progress.ts';
import { missingFindingCount } from '$lib/core/report/tally.ts';
import { runSliced } from '$lib/core/time-slicing/slicer.ts';
import { untrack } from 'svelte';
import { arrange, type Arranged } from './arrange.ts';
import { groupRows, type RowGroup } from './groups.ts';
import type { MarkOrder } from './mark-order.ts';
import { searchableText } from './search.ts';
import { traitsOf, type ListTraits } from './traits.ts';
import { needsDetails, readView, type View } from './view.ts';
import { Walk } from './walk.svelte.ts';

/** The search goes into the address only after this delay, because browsers limit how often that may change. */
const typingDelayMs = 150;
/** Long enough for a long list to be painted before other work starts. */
const paintDelayMs = 150;

/**
 * A list of up to this many rows has its traits worked out before it renders, and has every row in the DOM, where the
 * browser's own Find reaches it.
 */
export const maxShortList = 400;

/** The list under the current view. It outlives the landing page, for Back and for Previous and Next. */
export class ListState {
  arranged = $state.raw<Arranged>();
  traits = $state.raw<ListTraits>();
  /** The groups that the reader has opened or closed, by key. */
  opened = $state.raw<ReadonlyMap<string, boolean>>(new Map());
  /** The current page, in a frame that paginates the list instead of scrolling it. */
  pageIndex = $state(0);
  /** The row that the reader is coming back to, and how far down the window it belongs. */
  returning = $state.raw<{ key: string; top: number }>();
  /** A load has brought details that the list does not show yet. */
  isOutdated = $state(false);
  readonly walk: Walk;
  /** The rows as of the last `catchUp`, and the share that they belong to. */
  #frozen = $state.raw<{ share: Share | undefined; rows: Row[] }>();
  /** What is in the search box while the address has yet to catch up. */
  #typed = $state<string | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The view as JSON, which compares by value, so that a change to another option does not arrange the list again. */
  readonly #viewText = $derived.by(() => {
    const view = readView(currentQuery());
    return JSON.stringify({ ...view, q: this.#typed ?? view.q });
  });
  readonly view: View = $derived(JSON.parse(this.#viewText));
  readonly group = $derived(this.view.group ?? (this.traits?.sharesPlace ? 'fix' : 'none'));

  /**
   * The rows that the list works from. They lag behind the report's until `catchUp`, so that details that arrive
   * don't move rows while the reader is using them.
   */
  readonly rows: Row[] = $derived.by(() => {
    const { share } = this.visit;
    const source = this.#frozen?.share === share ? this.#frozen : share;
    return source?.rows ?? [];
  });

  #everStillReported: ReadonlySet<string> = new Set();
  /** The findings that were marked fixed but are still reported. The set only grows, or marking a row would move it. */
  readonly #stillReported = $derived.by(() => {
    const added = [...this.checklist.marks].flatMap(([key, { stillReported }]) =>
      stillReported && !this.#everStillReported.has(key) ? key : [],
    );
    if (added.length > 0) this.#everStillReported = new Set([...this.#everStillReported, ...added]);
    return this.#everStillReported;
  });
  #closedBefore = $state.raw<ReadonlySet<string>>(new Set());
  readonly #markOrder: MarkOrder = $derived({
    first: this.#stillReported,
    last: this.#closedBefore,
  });

  constructor(
    private readonly visit: Visit,
    private readonly checklist: Checklist,
  ) {
    this.walk = new Walk(visit);
    this.moveClosedToEnd();
  }

  /**
   * Moves the findings that the reader has closed to the end. It is called only at the start of a visit, so that
   * marking a row never moves it.
   */
  moveClosedToEnd(): void {
    const { marks } = this.checklist;
    this.#closedBefore = new Set([...marks.keys()].filter((key) => isClosedByMark(key, marks)));
  }

  detailOf = ({ key }: Row): Json | undefined => {
    const result = this.visit.answers.result('finding', key);
    return result?.ok ? result.value.body : undefined;
  };

  /** How many findings lack details that could change what this view shows. Undefined until that is known. */
  get lacking(): number | undefined {
    const { view, visit } = this;
    if (needsDetails(view)) return visit.report && missingFindingCount(visit.report.tally);
    return view.severity.length > 0 || view.category ? visit.rows.filter(isBareId).length : 0;
  }

  /** Updates the list's rows from the report: all of them, or only the given one. */
  catchUp(only?: Row): void {
    const { share, rows } = this.visit;
    const patched = only && this.rows.map((row) => (row.key === only.key ? only : row));
    this.#frozen = { share, rows: patched ?? rows };
    this.isOutdated &&= only !== undefined;
  }

  /** Fills the cache of searchable text, in the moment between focusing the search box and the first key. */
  prepareSearch(): void {
    const { rows, visit } = this;
    const { signal } = visit;
    runSliced(
      (function* () {
        for (const row of rows) if (!signal.aborted) yield void searchableText(row);
      })(),
    );
  }

  type(q: string): void {
    this.stopTyping();
    this.#typed = q;
    this.#timer = setTimeout(() => this.finishTyping(), typingDelayMs);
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

  /** A fix's group starts collapsed, except during a search. Other groups start open. */
  isOpen({ by, key }: RowGroup): boolean {
    return this.opened.get(key) ?? (by !== 'fix' || Boolean(this.arranged?.terms.length));
  }

  setOpen(groups: RowGroup[], isOpen: boolean): void {
    this.opened = new Map([...this.opened, ...groups.map(({ key }) => [key, isOpen] as const)]);
  }

  /** Run as an effect: works out the list's traits whenever its rows change. */
  followTraits(): () => void {
    const work = traitsOf(this.rows);
    const start = (): (() => void) => runSliced(work, (traits) => (this.traits = traits));
    if (this.rows.length <= maxShortList) return untrack(start);
    let stop = (): void => clearTimeout(timer);
    const timer = setTimeout(() => (stop = start()), paintDelayMs);
    return () => stop();
  }

  /** Run as an effect: arranges the list whenever its rows or its view change. */
  follow(): (() => void) | undefined {
    const { rows, view, group, detailOf, checklist } = this;
    // A short list waits for its traits, which decide how it is grouped by default.
    if (rows.length <= maxShortList && this.traits?.rows !== rows) return;
    // Marking a finding arranges the list again only if the view depends on marks. A search covers notes.
    const usesMarks = view.q !== '' || view.status.length > 0;
    const marks = usesMarks ? checklist.marks : untrack(() => checklist.marks);
    // Translations are fetched only for a search that is not all ASCII, and so could be in another language.
    const languages = [terms, ...(/[^ -~]/.test(view.q) ? translationsOf(terms) : [])];
    const markOrder = this.#markOrder;
    const previous = untrack(() => this.arranged);
    const work = arrange(
      rows,
      view,
      { detailOf, marks, languages },
      group === 'none' ? undefined : (chosen) => groupRows(chosen, group, view.sort, markOrder),
      previous,
      markOrder,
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
