import { nextTask } from '$lib/core/time-slicing/slicer.ts';
import { retryStylesheets } from './recovery.ts';

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const failedParts = new Set<Lazy<unknown>>();
/** Parts that come in one file are each drawn in a task of their own, so that a key never waits for them all. */
let lastTurn = Promise.resolve();

/** A part of the viewer that loads when first used. After that it is there at once, so Back finds the page whole. */
export class Lazy<T> {
  #module = $state.raw<T>();
  #loading: Promise<T | undefined> | undefined;
  failed = $state(false);

  constructor(private readonly importModule: () => Promise<T>) {}

  /** Reading this starts the first attempt. */
  get current(): T | undefined {
    this.preload();
    return this.#module;
  }

  /** Fetches ahead. It never tries again, which would take a failure's notice from under the reader. */
  preload(): void {
    this.#loading ??= this.#attempt();
  }

  /** Tries again after a failure. Undefined means that this attempt failed. */
  load(): Promise<T | undefined> {
    if (failedParts.delete(this)) {
      this.failed = false;
      this.#loading = undefined;
      retryStylesheets();
    }
    return (this.#loading ??= this.#attempt());
  }

  async #attempt(): Promise<T | undefined> {
    const module = await this.importModule().catch(() => undefined);
    await (lastTurn = lastTurn.then(nextTask));
    this.failed = module === undefined;
    if (this.failed) failedParts.add(this);
    return (this.#module = module);
  }
}

/** One lost connection may have cost several parts. Answers whether all have now loaded. */
export async function retryFailedParts(): Promise<boolean> {
  await Promise.all([...failedParts].map((part) => part.load()));
  return failedParts.size === 0;
}
