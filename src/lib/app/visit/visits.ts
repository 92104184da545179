import { ShareCode } from '$lib/app/code/share-code.svelte.ts';
import { codesOf, forgetCodes, offerCode, type Codes } from '$lib/app/code/tab-codes.ts';
import type { Config } from '$lib/core/config/settings.ts';
import { fail, type Result } from '$lib/core/problems/failure.ts';
import { createClient, type ClientOptions, type Source } from '$lib/core/service/client.ts';
import { Visit, type SavedCopy } from './visit.svelte.ts';

const notSaved = async (): Promise<Result<never>> => fail({ kind: 'not-saved' });
const nothingSaved: Source = { share: notSaved, finding: notSaved, chain: notSaved };

/** Starts and ends a tab's visits. A tab shows one share at a time. */
export class Visits {
  /** The saved copy that is open. It is in memory only: a reload opens the kept copy, or asks for the file again. */
  savedCopy: SavedCopy | null = null;
  #current: Visit | undefined;

  constructor(
    /** Null when config.json is broken: the defaults could send a code to the wrong place. */
    private readonly config: Config | null,
    private readonly options: ClientOptions,
  ) {}

  /**
   * A visit to a share that the tab does not show, as for a retest. Its code serves only this visit, and is not
   * stored.
   */
  createDetached(shareId: string, code: string | null): Visit {
    const stored = codesOf(shareId);
    return this.#visitService(shareId, { ...stored, offered: code ?? stored.offered });
  }

  begin(shareId: string, saved: boolean): Visit {
    this.#current?.close();
    if (!saved) return (this.#current = this.#visitService(shareId));
    const { savedCopy } = this;
    const copy = savedCopy?.snapshot.shareId === shareId ? savedCopy : null;
    const context = { fields: copy?.snapshot.fields ?? {} };
    const source = copy?.source ?? nothingSaved;
    return (this.#current = new Visit(shareId, source, new ShareCode(shareId), context, copy));
  }

  end(visit: Visit): void {
    visit.close();
    if (this.#current === visit) this.#current = undefined;
  }

  /** For when an owner signs in or out, after which what was fetched may not be the reader's to see. */
  restart(): void {
    this.#current?.restart();
  }

  /**
   * Takes a code from a portal. If its share is open, the visit restarts with it, unless it is already the accepted
   * code.
   */
  offerCode(shareId: string, code: string): void {
    const current = this.#current;
    const visit = current?.shareId === shareId && !current.saved ? current : undefined;
    offerCode(shareId, code, true);
    if (visit?.code.accepted === code) visit.code.accept(code);
    else visit?.restart();
  }

  /** Forgets every code, and whatever was or is being fetched with one. */
  lock(): void {
    const visit = this.#current;
    if (visit) visit.code.locks++;
    // Restart only if a code was in use. A portal may answer every prompt with a lock, which would otherwise loop.
    if (forgetCodes()) visit?.lock();
  }

  /** As `lock`, except that a share which the portal's own code opened stays open. */
  lockTyped(): void {
    const visit = this.#current;
    const code = visit?.code.isFromPortal ? visit.code.accepted : null;
    if (!visit || code === null) return this.lock();
    forgetCodes();
    this.offerCode(visit.shareId, code);
  }

  #visitService(shareId: string, codes?: Codes): Visit {
    const { config, options } = this;
    const source = config ? createClient(config, shareId, options) : nothingSaved;
    const context = { fields: config?.fields ?? {} };
    return new Visit(shareId, source, new ShareCode(shareId, codes), context);
  }
}
