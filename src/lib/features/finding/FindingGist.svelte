<!-- Where a finding is, the line at fault, and the fix in a sentence. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import type { HeadField } from '$lib/core/fields/field.ts';
  import { fixSentence, sinkLine } from '$lib/core/fields/gist.ts';
  import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import type { Finding } from '$lib/core/model/finding.ts';
  import { splitPath } from '$lib/core/text/paths.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import CodeLink from '$lib/features/navigation/CodeLink.svelte';
  import PathText from '$lib/ui/basics/PathText.svelte';
  import { blocksOf } from '$lib/ui/markdown/parser.ts';
  import { phraseOf } from './phrase.ts';

  interface Props {
    finding: Finding;
    places: HeadField[];
    /** Nothing in the report could be the version that was tested, and the page says so. */
    lacksVersion: boolean;
  }
  const { finding, places, lacksVersion }: Props = $props();
  const t = $derived(messages(record));
  const line = $derived(sinkLine(finding));
  const sentence = $derived(finding.fix && fixSentence(finding.fix, blocksOf));
  const file = $derived(places.find(({ name }) => name === 'file'));
</script>

{#if places.length > 0 || sentence}
  <dl class="card">
    {#if file}
      {const [folder, name] = $derived(splitPath(phraseOf(file.value)))}
      <dt class="muted">{file.label}</dt>
      <dd>
        <code translate="no">
          <span class="muted"><PathText text={folder} /></span><strong>
            <CodeLink place={finding.place}><PathText text={name} /></CodeLink>
          </strong>
        </code>
        {#if line}<code class="sink" translate="no">{visibleText(line)}</code>{/if}
      </dd>
    {/if}
    {#each places.filter((place) => place !== file) as { name, label, value } (name)}
      <dt class="muted">{label}</dt>
      <dd><code translate="no"><PathText text={phraseOf(value)} /></code></dd>
    {/each}
    {#if sentence}
      <dt class="muted">{t.fields.fix}</dt>
      <dd class="sentence">{visibleText(sentence)}</dd>
    {/if}
  </dl>
{/if}
{#if lacksVersion}<p class="muted">{messages(findingMessages).noVersion}</p>{/if}

<style>
  dl {
    padding-block: 0.6rem;
    line-height: 1.4;
  }
  dd + dt {
    margin-top: 0.4rem;
  }
  code .muted {
    font-size: 0.75rem;
  }
  .sink {
    display: block;
    margin-top: 0.3rem;
    padding: 0.3rem 0.6rem;
    background: var(--highlight);
    box-shadow: inset 3px 0 var(--medium);
    font-size: 0.8125rem;
    white-space: pre-wrap;
  }
  p {
    line-height: 1.3;
  }
  .sentence {
    font-weight: 550;
  }
  @media (min-width: 40rem) {
    dl {
      display: grid;
      grid-template-columns: max-content 1fr;
      gap: 0.1rem 1rem;
      align-items: baseline;
    }
  }
</style>
