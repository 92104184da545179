import { retryStylesheets } from './recovery.ts';

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const failedChunks = new Set<Lazy<unknown>>();

/** A chunk of the viewer that loads when first used. After that it is there at once, so Back finds the page whole. */
export class Lazy<T> {
  #module = $state.raw<T>();
  #loading: Promise<T | undefined> | undefined;
  failed = $state(false);

  constructor(private readonly importModule: () => Promise<T>) {}

  /** Reading this starts the first attempt. */
  get current(): T | undefined {
    void this.preload();
    return this.#module;
  }

  /** Fetches ahead. It never tries again, which would take a failure's notice from under the reader. */
  preload(): Promise<T | undefined> {
    return (this.#loading ??= this.#attempt());
  }

  /** Tries again after a failure. Undefined means that this attempt failed. */
  load(): Promise<T | undefined> {
    if (failedChunks.delete(this)) {
      this.failed = false;
      this.#loading = undefined;
      retryStylesheets();
    }
    return this.preload();
  }

  async #attempt(): Promise<T | undefined> {
    const module = await this.importModule().catch(() => undefined);
    this.failed = module === undefined;
    if (this.failed) failedChunks.add(this);
    return (this.#module = module);
  }
}

/** One lost connection may have cost several chunks. Answers whether all have now loaded. */
export async function retryFailedChunks(): Promise<boolean> {
  await Promise.all([...failedChunks].map((chunk) => chunk.load()));
  return failedChunks.size === 0;
}
