import { retryStylesheets } from './recovery.ts';

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- never rendered
const failedChunks = new Set<Lazy<unknown>>();

/**
 * A chunk that loads on first use. After that it is available synchronously, so Back renders the whole page at once.
 */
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

  /** Starts the first attempt. It never retries, which would remove a failure's notice while the reader looks at it. */
  preload(): Promise<T | undefined> {
    return (this.#loading ??= this.#attempt());
  }

  /** Loads the chunk, retrying if it failed before. Undefined means that this attempt failed. */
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

/** One lost connection may have failed several chunks, so all are retried. Returns whether all have loaded. */
export async function retryFailedChunks(): Promise<boolean> {
  await Promise.all([...failedChunks].map((chunk) => chunk.load()));
  return failedChunks.size === 0;
}
