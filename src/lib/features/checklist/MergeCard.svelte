<!-- The card around a merge of marks from a file, a link or an earlier scan. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { focusOn } from '$lib/ui/browser/accessibility.svelte.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    /** Why there is nothing to merge. It is shown instead of `children`. */
    problem?: string;
    onclose: () => void;
    children: Snippet;
  }
  const { problem, onclose, children }: Props = $props();
  const t = $derived(messages(checklistFile));
</script>

<section class="card stack screen-only" aria-label={t.title}>
  <h2 tabindex="-1" {@attach focusOn}>{t.title}</h2>
  {#if problem}
    <p class="notice bad" role="alert">{visibleText(problem)} {t.unchanged}</p>
    <p><button class="button" onclick={onclose}>{t.close}</button></p>
  {:else}
    {@render children()}
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    border-color: var(--accent);
    font-size: var(--small);
  }
  section > :global(label) {
    flex-wrap: nowrap;
    min-height: var(--control, 2rem);
  }
</style>
