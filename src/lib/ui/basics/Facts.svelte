<!-- A line of names and values. A fact with no value is left out. -->
<script lang="ts">
  import { visibleText } from '$lib/core/text/controls.ts';

  const { facts }: { facts: [name: string, value: string | null][] } = $props();
  const given = $derived(facts.filter(([, value]) => value));

  /** A single word with a digit in it, such as CWE-89, which the browser must not translate. */
  const looksLikeId = (value: string): boolean => /^\S*\d\S*$/.test(value);
</script>

{#if given.length > 0}
  <dl class="facts muted">
    {#each given as [name, value] (name)}
      <div>
        <dt>{name}</dt>
        <dd translate={looksLikeId(value ?? '') ? 'no' : undefined}>
          {visibleText(value ?? '')}
        </dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  .facts {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.5rem;
  }
  dt,
  dd {
    display: inline;
  }
  dd {
    color: var(--text);
  }
</style>
