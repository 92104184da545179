<!-- The page's heading, which also sets the tab's title. -->
<script lang="ts">
  import { getSite } from '$lib/app/context/site.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { recoverFocus } from '$lib/ui/browser/accessibility.svelte.ts';

  const maxTabTitleLength = 300;

  /** `within` names what the page belongs to, such as its share. It shows only in the tab's title. */
  const { title, within }: { title: string; within?: string | null } = $props();

  const { brand } = getSite().config;

  $effect(() => {
    const names = [title, within, brand?.name];
    document.title = visibleText(names.filter(Boolean).join(' · ').slice(0, maxTabTitleLength));
  });
</script>

<h1 tabindex="-1" {@attach recoverFocus}>{visibleText(title)}</h1>
