<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { breakersOf } from '$lib/core/chain/breakers.ts';
  import { neighbours } from '$lib/core/chain/order.ts';
  import { chain as chainMessages } from '$lib/core/i18n/en/chain.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import type { Chain } from '$lib/core/model/chain.ts';
  import FindingLink from '$lib/features/navigation/FindingLink.svelte';

  interface Props {
    chain: Chain;
    /** The steps that still lie on a route, or null while nothing is ticked. */
    live: ReadonlySet<number> | null;
    fixed: string[];
    suppose: (fixed: string[]) => void;
  }
  const { chain, live, fixed, suppose }: Props = $props();
  const t = $derived(messages(chainMessages));
  const breakers = $derived(breakersOf(chain));
  const findings = $derived([
    ...new Set([...breakers, ...chain.steps.flatMap((step) => step.findingId ?? [])]),
  ]);
  const remaining = $derived(
    chain.steps.filter((_, index) => live?.has(index)).map(({ number }) => number),
  );
  const hasOpenJoin = $derived(
    neighbours(chain, 'from').some((inputs, at) => inputs.length > 1 && !chain.steps[at]?.needs),
  );
  const noBreaker = $derived(hasOpenJoin ? t.noSureBreaker : t.noBreaker);

  function toggle(id: string): void {
    suppose(fixed.includes(id) ? fixed.filter((each) => each !== id) : [...fixed, id]);
  }
</script>

<p>{breakers.length > 0 ? t.breakers(breakers.length) : noBreaker}</p>
<ul class="bare tiles" style:--tile="19rem">
  {#each findings as id, index (id)}
    <li class="card stack" data-breaks={breakers.includes(id)}>
      <div id="candidate-{index}"><FindingLink {id} /></div>
      <div class="cluster spread">
        <label class="cluster muted screen-only">
          <input
            type="checkbox"
            aria-describedby="candidate-{index}"
            checked={fixed.includes(id)}
            onchange={() => toggle(id)}
          />
          {t.ifFixed}
        </label>
        {#if breakers.includes(id)}<span class="tag good">{t.everyRoute}</span>{/if}
      </div>
    </li>
  {/each}
</ul>
<p class={['verdict', { broken: live?.size === 0 }]} role="status">
  {live === null ? t.tick : live.size === 0 ? t.broken : t.remains(remaining)}
</p>
<p class="muted">{messages(record).derived}</p>

<style>
  li {
    gap: 0.25rem;
    justify-content: space-between;
    padding-block: 0.75rem 0.5rem;
  }
  [data-breaks='true'] {
    border-color: var(--good);
  }
  label {
    min-height: var(--control, 2rem);
  }
  .verdict {
    font-weight: 550;
  }
  .broken {
    color: var(--good);
  }
</style>
