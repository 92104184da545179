<!--
  A chain's findings, each with an "If this is fixed" box, and the steps that remain once the ticked ones are fixed.
-->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import type { Verdict } from '$lib/core/chain/verdict.ts';
  import { chain as chainMessages } from '$lib/core/i18n/en/chain.ts';
  import type { Chain } from '$lib/core/model/chain.ts';
  import FindingLink from '$lib/features/navigation/FindingLink.svelte';

  /** Above this many, the remaining steps are counted and not listed: the list would fill a phone's screen. */
  const maxListedSteps = 12;

  interface Props {
    chain: Chain;
    verdict: Verdict;
    /** The steps that still lie on a route, once what is ticked is fixed. */
    liveSteps: ReadonlySet<number> | null;
    /** The ids of the ticked findings. */
    supposedFixed: string[];
    onchange: (supposedFixed: string[]) => void;
  }
  const { chain, verdict, liveSteps, supposedFixed, onchange }: Props = $props();
  const { breakers, avoidable, gone } = $derived(verdict);
  const t = $derived(messages(chainMessages));
  const outcome = $derived.by(() => {
    if (supposedFixed.length === 0 || !liveSteps) return null;
    if (liveSteps.size === 0) return t.broken;
    if (liveSteps.size > maxListedSteps) return t.manyRemain(liveSteps.size);
    return t.remains(
      chain.steps.filter((_, index) => liveSteps.has(index)).map(({ number }) => number),
    );
  });

  function toggle(id: string): void {
    onchange(
      supposedFixed.includes(id)
        ? supposedFixed.filter((each) => each !== id)
        : [...supposedFixed, id],
    );
  }
</script>

<ul class="bare tiles" style:--tile="19rem">
  {#each [...breakers, ...avoidable, ...gone] as id, index (id)}
    <li class="card stack" data-breaks={breakers.includes(id)}>
      <div id="candidate-{index}"><FindingLink {id} /></div>
      {#if !gone.includes(id)}
        <div class="cluster spread">
          <label class="cluster muted screen-only">
            <input
              type="checkbox"
              aria-describedby="candidate-{index}"
              checked={supposedFixed.includes(id)}
              onchange={() => toggle(id)}
            />
            {t.ifFixed}
          </label>
          {#if avoidable.length > 0 && breakers.includes(id)}
            <span class="tag good">{t.everyRoute}</span>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>
<p
  class={[outcome ? 'card outcome floats' : 'visually-hidden', { broken: liveSteps?.size === 0 }]}
  role="status"
>
  {outcome}
</p>

<style>
  li {
    gap: 0.25rem;
    padding-block: 0.75rem 0.5rem;
  }
  li > :first-child {
    flex: 1;
  }
  [data-breaks='true'] {
    border-color: var(--good);
  }
  label {
    min-height: var(--control, 2rem);
  }
  /* The outcome must not cover the box that has the focus. */
  input {
    scroll-margin-bottom: 6rem;
  }
  .outcome {
    padding-block: 0.6rem;
    border-color: var(--accent);
    background: var(--tint);
    font-weight: 550;
  }
  .broken {
    border-color: var(--good);
    background: var(--good-surface);
    color: var(--good);
  }
  /* In a shorter window, a sticky outcome would cover the tick boxes. */
  @media screen and (min-height: 18rem) {
    .outcome {
      position: sticky;
      bottom: calc(var(--view-bottom) + 0.5rem);
    }
  }
</style>
