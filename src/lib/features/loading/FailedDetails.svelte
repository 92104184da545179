<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { causes } from '$lib/core/i18n/en/causes.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import type { Failures } from './failures.ts';

  const { failures }: { failures: Failures[] } = $props();
  const t = $derived(messages(list).loading);
  const { ofRecord } = $derived(messages(causes));

  const named = (all: Failures): string[] =>
    [...all.causes].map(([cause, count]) =>
      count < all.count ? t.cause(ofRecord[cause], count) : ofRecord[cause],
    );
</script>

{#each failures as all (all.kind)}<p>{t.failed[all.kind](all.count, named(all))}</p>{/each}
