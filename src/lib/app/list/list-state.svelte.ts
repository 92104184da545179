/* eslint-disable svelte/prefer-svelte-reactivity -- the map is replaced, never changed */
import { currentQuery, setOptions } from '$lib/app/address/navigation.ts';
import { translationsOf } from '$lib/app/appearance/appearance.svelte.ts';
import type { Checklist } from '$lib/app/checklist/checklist.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { terms } from '$lib/core/i18n/en/terms.ts';
import type { Json } from '$lib/core/json/json.ts';
import { isBareId, type Row, type Share } from '$lib/core/model/share.ts';
import { isClosedByMark } from '$lib/core/plan/progress.ts';
import { lackingIn } from '$lib/core/report/tally.ts';
import { runSliced } from '$lib/core/time-slicing/slicer.ts';
import { untrack } from 'svelte';
import { arrange, type Arranged } from './arrange.ts';
import { groupRows, type RowGroup } from './groups.ts';
import type { Placing } from './placing.ts';
import { searchableText } from './search.ts';
import { traitsOf, type Traits } from './traits.ts';
import { needsDetails, readView, type View } from './view.ts';
import { Walk } from './walk.svelte.ts';

/** Browsers limit how often the address may change. */
const typingPause = 150;

/** A share of up to this many is looked over before it is drawn, and has every row in the page. */
export const maxShortList = 400;

/** The list under the current view. It outlives the landing page, for Back and for previous and next. */
export class ListState {
  arranged = $state.raw<Arranged>();
  traits = $state.raw<Traits>();
  /** The groups that the reader has opened or closed, by key. */
  opened = $state.raw<ReadonlyMap<string, boolean>>(new Map());
  /** For a frame that shows pages instead of scrolling. */
  pageIndex = $state(0);
  /** The row that the reader is coming back to, and how far down the window it belongs. */
  returning = $state.raw<{ key: string; top: number }>();
  /** A load has brought details that the list does not show yet. */
  isOutdated = $state(false);
  readonly walk: Walk;
  #held = $state.raw<{ share: Share | undefined; rows: Row[] }>();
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

  /** The report's rows as they last were when the list could be rearranged without moving under the reader. */
  readonly rows: Row[] = $derived.by(() => {
    const { share } = this.visit;
    return (this.#held?.share === share ? this.#held : share)?.rows ?? [];
  });

  #everFailed: ReadonlySet<string> = new Set();
  /** The findings that were marked fixed, and are still reported. None leaves it, or marking a row would move it. */
  readonly #failed = $derived.by(() => {
    const added = [...this.checklist.marks].flatMap(([key, { stillReported }]) =>
      stillReported && !this.#everFailed.has(key) ? key : [],
    );
    if (added.length > 0) this.#everFailed = new Set([...this.#everFailed, ...added]);
    return this.#everFailed;
  });
  #closedBefore = $state.raw<ReadonlySet<string>>(new Set());
  readonly #placing: Placing = $derived({ first: this.#failed, last: this.#closedBefore });

  constructor(
    private readonly visit: Visit,
    private readonly checklist: Checklist,
  ) {
    this.walk = new Walk(visit);
    this.sinkClosed();
  }

  /** Moves what the reader has closed to the end. Only the start of a visit does, so that marking a row never moves it. */
  sinkClosed(): void {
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
    if (needsDetails(view)) return visit.report && lackingIn(visit.report.tally);
    return view.severity.length > 0 || view.category ? visit.rows.filter(isBareId).length : 0;
  }

  /** Lets the list show all that has come, or one row of it. */
  catchUp(only?: Row): void {
    const { share, rows } = this.visit;
    const kept = only && this.rows.map((row) => (row.key === only.key ? only : row));
    this.#held = { share, rows: kept ?? rows };
    this.isOutdated &&= only !== undefined;
  }

  /** Uses the moment between focusing the search box and the first key. */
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
    const work = traitsOf(this.rows);
    const look = (): (() => void) => runSliced(work, (traits) => (this.traits = traits));
    if (this.rows.length <= maxShortList) return untrack(look);
    // A long list is painted first.
    let stop = (): void => clearTimeout(timer);
    const timer = setTimeout(() => (stop = look()), typingPause);
    return () => stop();
  }

  /** Run as an effect: arranges the list whenever its rows or its view change. */
  follow(): (() => void) | undefined {
    const { rows, view, group, detailOf, checklist } = this;
    if (rows.length <= maxShortList && this.traits?.rows !== rows) return;
    const marks =
      view.q || view.status.length > 0 ? checklist.marks : untrack(() => checklist.marks);
    // Other languages' words are fetched only for a search that could be in one.
    const languages = [terms, ...(/[^ -~]/.test(view.q) ? translationsOf(terms) : [])];
    const placing = this.#placing;
    const previous = untrack(() => this.arranged);
    const work = arrange(
      rows,
      view,
      { detailOf, marks, languages },
      group === 'none' ? undefined : (chosen) => groupRows(chosen, group, view.sort, placing),
      previous,
      placing,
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
