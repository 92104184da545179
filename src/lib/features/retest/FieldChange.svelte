<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import type { Change } from '$lib/core/retest/comparison.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import Difference from '$lib/ui/code/Difference.svelte';

  const { change }: { change: Change } = $props();
  const { field, before, after } = $derived(change);
  const label = $derived(messages(record).fields[field]);

  const isShort = (text: string | null): boolean =>
    !text || (text.length < 80 && !text.includes('\n'));

  function shown(text: string | null): string {
    const { ranks, states } = messages(terms);
    const names = field === 'severity' ? ranks : field === 'status' ? states : {};
    const name = Object.entries<string>(names).find(([key]) => key === text)?.[1];
    return name ?? visibleText(text ?? messages(retest).nothing);
  }
</script>

{#if isShort(before) && isShort(after)}
  <p>{label}{messages(terms).colon}<del>{shown(before)}</del> → <strong>{shown(after)}</strong></p>
{:else}
  <Difference before={before ?? ''} after={after ?? ''} {label} />
{/if}
