<!-- One kept copy: its date, what it lacks, and its file. `children` are more buttons. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import type { CopyContents, KeptCopy } from '$lib/app/my-reports/kept-copies.svelte.ts';
  import { fileName } from '$lib/core/export/file-name.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { keeping } from '$lib/core/i18n/en/keeping.ts';
  import { download } from '$lib/ui/browser/download.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import type { Snippet } from 'svelte';
  import { keptCopyLabel } from './kept-copy-label.ts';

  const { copy, children }: { copy: KeptCopy; children?: Snippet } = $props();
  const t = $derived(messages(keeping).copy);
  let written = $state<string>();

  function save({ file, about, savedAt }: CopyContents): void {
    written = fileName(about.title ?? about.project, savedAt, 'json');
    download(file, written);
  }
</script>

<p class="cluster">
  {keptCopyLabel(copy)}
  <span class="cluster">
    {@render children?.()}
    {#if copy.contents}
      {const contents = $derived(copy.contents)}
      <button class="button quiet" onclick={singleClick(() => save(contents))}>{t.save}</button>
    {/if}
  </span>
</p>
<p role="status">
  {#if written}<strong>{messages(exportMessages).written(written)}</strong>{/if}
</p>

<style>
  .cluster {
    gap: 0.2rem 0.4rem;
  }
</style>
