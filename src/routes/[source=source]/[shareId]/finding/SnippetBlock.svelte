<script lang="ts">
  import type { Place, Snippet } from '$lib/model/finding.ts';
  import { fileLanguage } from '$lib/ui/code-lines.ts';
  import CodeBlock from '$lib/ui/CodeBlock.svelte';
  import { isSameFile } from './excerpts.ts';

  interface Props {
    snippet: Snippet;
    /** Lines at these places are marked. */
    places: Place[];
    language: string | null;
    label?: string;
  }
  const { snippet, places, language, label }: Props = $props();
  const { file, header, lines } = $derived(snippet);
  const marked = $derived(
    new Set(places.filter((place) => isSameFile(place.file, file)).map(({ line }) => line ?? 0)),
  );
  const isNumbered = $derived(lines.some(({ number }) => number !== null));
</script>

<CodeBlock
  text={lines.map(({ text }) => text).join('\n')}
  label={label ?? header?.replace(/^(\/\/|#) ?/, '')}
  language={fileLanguage(file) ?? language}
  gutter={isNumbered ? lines.map(({ number }) => number) : undefined}
  roles={lines.map(({ number }) => (number !== null && marked.has(number) ? 'marked' : null))}
/>
