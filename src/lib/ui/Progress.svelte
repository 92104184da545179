<script lang="ts">
  import { shell } from '../i18n/en/shell.ts';
  import type { Batch } from '../reader/batch.svelte.ts';
  import { catchFocus } from './attention.svelte.ts';
  import { words } from './look.svelte.ts';

  const { batch, oncancel }: { batch: Batch; oncancel: () => void } = $props();
  const t = $derived(words(shell));
</script>

<div class="cluster muted screen-only">
  <progress max={batch.total} value={batch.running ? batch.done : undefined} aria-label={t.loading}
  ></progress>
  {batch.running ? t.progress(batch.done, batch.total) : t.working}
  <button class="button quiet" onclick={oncancel} {@attach catchFocus}>{t.cancel}</button>
</div>
