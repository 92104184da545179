<script lang="ts">
  import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { useFinding } from '$lib/core/i18n/en/use-finding.ts';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';

  const { write }: { write: () => Promise<string | undefined> } = $props();
  const t = $derived(messages(useFinding).advisory);
  let text = $state<string>();

  // The draft is written again when the language changes, and a result for an earlier language is dropped.
  $effect(() => {
    void appearance.language;
    let isCurrent = true;
    void write().then((written) => {
      if (isCurrent) text = written;
    });
    return () => (isCurrent = false);
  });
</script>

<p class="muted">{t.hint}</p>
{#if text === undefined}
  <p class="muted">{messages(shell).working}</p>
{:else}
  <CodeBlock {text} label={t.label} />
{/if}
