<!-- Opens saved copies that the reader picks or drops. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import type { SavedCopy } from '$lib/app/visit/visit.svelte.ts';
  import { home } from '$lib/core/i18n/en/home.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { visibleText } from '$lib/core/text/controls.ts';

  interface Props {
    onopen: (copies: [SavedCopy, ...SavedCopy[]]) => void;
    multiple?: boolean;
  }
  const { onopen, multiple = false }: Props = $props();
  const t = $derived(messages(home).snapshots);

  let input: HTMLInputElement;
  let dragging = $state(false);
  let reading = $state(false);
  /** A function, so that the message follows a change of language. */
  let problem = $state<(() => string) | null>(null);

  async function open(given: FileList | null | undefined): Promise<void> {
    const files = [...(given ?? [])];
    if (files.length === 0 || reading) return;
    if (files.length > 1 && !multiple) {
      problem = () => t.oneFile;
      return;
    }
    problem = null;
    reading = true;
    const [first, ...others] = await copiesIn(files);
    reading = false;
    if (first) onopen([first, ...others]);
  }

  /** Opens every file. If any fails, it sets `problem` and returns no copies. */
  async function copiesIn(files: File[]): Promise<SavedCopy[]> {
    const copies: SavedCopy[] = [];
    for (const file of files) {
      const tools = await chunks.tools.load();
      const opened = await tools?.openFile(file);
      if (typeof opened !== 'object') {
        const reason = opened ?? (() => messages(shell).partMissing);
        problem = files.length > 1 ? () => t.inFile(visibleText(file.name), reason()) : reason;
        return [];
      }
      copies.push(opened);
    }
    return copies;
  }

  /** The whole window takes a drop, since the browser would open a file dropped beside the box in place of the page. */
  function handleDrag(event: DragEvent): void {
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

<svelte:window ondragover={handleDrag} ondragleave={handleDrag} ondrop={handleDrag} />

<div class="cluster target" data-dragging={dragging}>
  <input type="file" hidden {multiple} bind:this={input} onchange={() => open(input.files)} />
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
