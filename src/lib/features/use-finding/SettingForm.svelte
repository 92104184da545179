<!-- Wraps the fields of a project setting with a Save button, any error, and whether the setting is stored. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { useFinding } from '$lib/core/i18n/en/use-finding.ts';
  import { isEnter } from '$lib/ui/browser/accessibility.svelte.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    /** Why the input was rejected. */
    problem: string | undefined;
    save: () => void;
    children: Snippet;
  }
  const { problem, save, children }: Props = $props();
  const { project } = getShareContext();
  const t = $derived(messages(useFinding));

  // This is not a <form>, because a portal's sandboxed frame may forbid submitting forms. So Enter is handled here.
  function onkeydown(event: KeyboardEvent): void {
    if (isEnter(event) && event.target instanceof HTMLInputElement) save();
  }
</script>

<div class="stack" role="presentation" {onkeydown}>
  {@render children()}
  {#if problem}<p class="notice bad" role="alert">{problem}</p>{/if}
  <p class="cluster">
    <button class="button" onclick={save}>{t.save}</button>
    <span class={project.isStored ? 'muted' : 'notice'} role="status">
      {project.isStored ? t.kept : t.notKept}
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
