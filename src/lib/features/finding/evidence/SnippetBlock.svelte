<script lang="ts">
  import type { Place, Snippet } from '$lib/core/model/finding.ts';
  import { codeOf } from '$lib/core/model/listings.ts';
  import { fileLanguage } from '$lib/ui/code/code-lines.ts';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';

  interface Props {
    snippet: Snippet;
    /** The places in this listing's file. Their lines are marked. */
    places: Place[];
    language: string | null;
    label?: string;
  }
  const { snippet, places, language, label }: Props = $props();
  const { file, header, lines } = $derived(snippet);
  const marked = $derived(new Set(places.map(({ line }) => line)));
  const isNumbered = $derived(lines.some(({ number }) => number !== null));
</script>

<CodeBlock
  text={codeOf(snippet)}
  label={label ?? header?.replace(/^(\/\/|#) ?/, '')}
  language={fileLanguage(file) ?? language}
  gutter={isNumbered ? lines.map(({ number }) => number) : undefined}
  roles={lines.map(({ number }) => (number !== null && marked.has(number) ? 'marked' : null))}
/>
