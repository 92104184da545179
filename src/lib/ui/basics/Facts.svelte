<!-- A line of small facts. One with no value is left out, and one that looks like an id is not translated. -->
<script lang="ts">
  import { visibleText } from '$lib/core/text/controls.ts';

  const { facts }: { facts: [name: string, value: string | null][] } = $props();
  const given = $derived(facts.filter(([, value]) => value));
</script>

{#if given.length > 0}
  <dl class="facts muted">
    {#each given as [name, value] (name)}
      <div>
        <dt>{name}</dt>
        <dd translate={/^\S*\d\S*$/.test(value ?? '') ? 'no' : undefined}>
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
