<script lang="ts">
  import { visibleText } from '../markdown/controls.ts';
  import { site } from '../start/site.ts';
  import { catchFocus } from './attention.svelte.ts';

  const { title, within }: { title: string; within?: string | null } = $props();

  $effect(() => {
    const parts = [title, within, site.config.brand?.name];
    document.title = visibleText(parts.filter(Boolean).join(' · ').slice(0, 300));
  });
</script>

<h1 tabindex="-1" {@attach catchFocus}>{visibleText(title)}</h1>
