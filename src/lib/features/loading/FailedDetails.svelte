<!-- Says how many findings and chains failed to load, and why. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { causes } from '$lib/core/i18n/en/causes.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import type { Failures } from './failures.ts';

  const { failures }: { failures: Failures[] } = $props();
  const t = $derived(messages(list).loading);
  const { ofRecord } = $derived(messages(causes));

  /** Each cause in words, with its own count where there are several causes. */
  const causeTexts = (group: Failures): string[] =>
    [...group.causes].map(([cause, count]) =>
      count < group.count ? t.cause(ofRecord[cause], count) : ofRecord[cause],
    );
</script>

{#each failures as group (group.kind)}<p>
    {t.failed[group.kind](group.count, causeTexts(group))}
  </p>{/each}
