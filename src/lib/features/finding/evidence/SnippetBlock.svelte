<script lang="ts">
  import type { Place, Snippet } from '$lib/core/model/finding.ts';
  import { codeOf } from '$lib/core/listings/listings.ts';
  import CodeLink from '$lib/features/navigation/CodeLink.svelte';
  import PathText from '$lib/ui/basics/PathText.svelte';
  import { fileLanguage } from '$lib/ui/code/code-lines.ts';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';

  interface Props {
    snippet: Snippet;
    /** The places in this listing's file. Their lines are highlighted, and a step's line shows the step's number. */
    places: (Place & { number?: number })[];
    language: string | null;
    label?: string;
  }
  const { snippet, places, language, label }: Props = $props();
  const { file, header, lines } = $derived(snippet);
  const stepNumbersAt = (number: number | null): (number | undefined)[] =>
    places.filter(({ line }) => line !== null && line === number).map((place) => place.number);
  /** For each line, one entry for each place on it: the step's number, or undefined for a place that is no step. */
  const stepsByLine = $derived(lines.map(({ number }) => stepNumbersAt(number)));
  const commentMarker = /^(\/\/|#) ?/;
  const title = $derived(label ?? header?.replace(commentMarker, '') ?? file);
  const start = $derived({ file: places[0]?.file ?? file, line: lines[0]?.number ?? null });
  const isNumbered = $derived(lines.some(({ number }) => number !== null));
</script>

<CodeBlock
  text={codeOf(snippet)}
  label={title}
  language={fileLanguage(file) ?? language}
  gutter={isNumbered ? lines.map(({ number }) => number) : undefined}
  roles={stepsByLine.map(({ length }) => (length > 0 ? 'marked' : null))}
  badges={stepsByLine.map((numbers) => numbers.filter(Boolean).join() || undefined)}
>
  {#snippet caption()}
    <span translate="no"><CodeLink place={start}><PathText text={title ?? ''} /></CodeLink></span>
  {/snippet}
</CodeBlock>
