<!-- The frame of a form for one of the reader's own settings: its button, its problem, and where it is kept. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { useFinding } from '$lib/core/i18n/en/use-finding.ts';
  import { isEnter } from '$lib/ui/browser/attention.svelte.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    /** Why what was typed was not taken. */
    problem: string | undefined;
    save: () => void;
    children: Snippet;
  }
  const { problem, save, children }: Props = $props();
  const { project } = getShareContext();
  const t = $derived(messages(useFinding));

  // A portal's sandbox may forbid forms, so this is none.
  function onkeydown(event: KeyboardEvent): void {
    if (isEnter(event) && event.target instanceof HTMLInputElement) save();
  }
</script>

<div class="stack" role="presentation" {onkeydown}>
  {@render children()}
  {#if problem}<p class="notice bad" role="alert">{problem}</p>{/if}
  <p class="cluster">
    <button class="button" onclick={save}>{t.save}</button>
    <span class={project.isKept ? 'muted' : 'notice'} role="status">
      {project.isKept ? t.kept : t.notKept}
    </span>
  </p>
</div>

<style>
  div {
    gap: 0.5rem;
  }
  span {
    flex: 1 1 10rem;
    line-height: 1.3;
  }
</style>
