<!-- One field that differs between two scans: on one line if both values are short, and otherwise as a diff. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import type { Change } from '$lib/core/retest/comparison.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import Difference from '$lib/ui/code/Difference.svelte';

  const maxShortLength = 80;

  const { change }: { change: Change } = $props();
  const { field, before, after } = $derived(change);
  const label = $derived(messages(record).fields[field]);

  const isShort = (text: string | null): boolean =>
    !text || (text.length < maxShortLength && !text.includes('\n'));

  /** The translated names of this field's values, for the two fields that have them. */
  function valueNames(): Record<string, string> {
    const { ranks, states } = messages(terms);
    if (field === 'severity') return ranks;
    return field === 'status' ? states : {};
  }

  function displayed(text: string | null): string {
    const name = Object.entries(valueNames()).find(([key]) => key === text)?.[1];
    return name ?? visibleText(text ?? messages(retest).nothing);
  }
</script>

{#if isShort(before) && isShort(after)}
  <p>
    {label}{messages(terms).colon}<del>{displayed(before)}</del> →
    <strong>{displayed(after)}</strong>
  </p>
{:else}
  <Difference before={before ?? ''} after={after ?? ''} {label} />
{/if}
