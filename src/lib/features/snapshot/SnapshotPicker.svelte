<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { parts } from '$lib/app/lazy/parts.ts';
  import type { SavedCopy } from '$lib/app/visit/visit.svelte.ts';
  import { home } from '$lib/core/i18n/en/home.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';

  const { onopen }: { onopen: (copy: SavedCopy) => void } = $props();
  const t = $derived(messages(home).snapshots);

  let input: HTMLInputElement;
  let dragging = $state(false);
  let reading = $state(false);
  let problem = $state<(() => string) | null>(null);

  async function open(files: FileList | null | undefined): Promise<void> {
    const [file, second] = files ?? [];
    if (!file || reading) return;
    problem = second ? () => t.oneFile : null;
    if (second) return;
    reading = true;
    const opened = await (await parts.tools.load())?.openFile(file);
    if (typeof opened === 'object') onopen(opened);
    else problem = opened ?? (() => messages(shell).partMissing);
    reading = false;
  }

  /** A file dropped beside the box would otherwise replace the page. */
  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dragging = event.type === 'dragover';
    if (event.type === 'drop') void open(event.dataTransfer.files);
  }

  function pick(): void {
    // Choosing the same file again must count as a change.
    input.value = '';
    input.click();
  }
</script>

<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

<div class="cluster target" data-dragging={dragging}>
  <input type="file" hidden bind:this={input} onchange={() => open(input.files)} />
  <button class="button" onclick={pick}>{t.choose}</button>
  <span class="muted" role="status">{reading ? t.checking : t.orDrop}</span>
</div>
{#if problem}<p class="notice bad" role="alert">{problem()}</p>{/if}

<style>
  .target {
    padding: 0.75rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
  [data-dragging='true'] {
    border-color: var(--accent);
    background: var(--tint);
  }
</style>
