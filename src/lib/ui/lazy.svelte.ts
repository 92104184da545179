/** A module that loads when first used. Once loaded it is there at once, so Back finds the page whole. */
export class Lazy<T> {
  #module = $state.raw<T>();
  #loading: Promise<void> | undefined;
  failed = $state(false);

  constructor(private readonly fetchModule: () => Promise<T>) {}

  load(): Promise<void> {
    return (this.#loading ??= this.fetchModule().then(
      (module) => void (this.#module = module),
      () => void (this.failed = true),
    ));
  }

  get current(): T | undefined {
    void this.load();
    return this.#module;
  }
}
