<script lang="ts">
  import { getSite } from '$lib/app/context/site.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { catchFocus } from '$lib/ui/browser/attention.svelte.ts';

  const { title, within }: { title: string; within?: string | null } = $props();

  const { brand } = getSite().config;

  $effect(() => {
    const parts = [title, within, brand?.name];
    document.title = visibleText(parts.filter(Boolean).join(' · ').slice(0, 300));
  });
</script>

<h1 tabindex="-1" {@attach catchFocus}>{visibleText(title)}</h1>
