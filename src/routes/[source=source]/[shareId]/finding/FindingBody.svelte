<script lang="ts" module>
  import { Lazy } from '$lib/ui/lazy.svelte.ts';

  const cvssDetails = new Lazy(() => import('./CvssDetails.svelte'));
</script>

<script lang="ts">
  import { navigating } from '$app/state';
  import { finding as findingWords } from '$lib/i18n/en/finding.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import type { Finding } from '$lib/model/finding.ts';
  import { listingFinder } from '$lib/model/listings.ts';
  import { addressOf } from '$lib/reader/address.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import Markdown from '$lib/ui/Markdown.svelte';
  import { printing } from '$lib/ui/printing.svelte.ts';
  import Section from '$lib/ui/Section.svelte';
  import ValueTree from '$lib/ui/ValueTree.svelte';
  import AdviceList from './AdviceList.svelte';
  import type { ChainThrough } from './chains-through.ts';
  import DataFlow from './DataFlow.svelte';
  import FixAdvice from './FixAdvice.svelte';
  import ProofOfConcept from './ProofOfConcept.svelte';
  import type { SectionEntry } from './sections.ts';
  import SnippetBlock from './SnippetBlock.svelte';

  interface Props {
    finding: Finding;
    sections: SectionEntry[];
    chains: ChainThrough[];
  }
  const { finding, sections, chains }: Props = $props();
  const places = $derived([...finding.flow, ...(finding.place ? [finding.place] : [])]);
  const listingsOf = $derived(listingFinder(finding.snippets, places));

  /** Sections come one task at a time, so that the first is read sooner. Back needs them all, to scroll. */
  let drawn = $state(navigating.type === 'popstate' ? Infinity : 1);
  $effect(() => {
    if (drawn >= sections.length) return;
    const timer = setTimeout(() => drawn++, 20);
    return () => clearTimeout(timer);
  });
</script>

{#each printing.now ? sections : sections.slice(0, drawn) as { name, title } (name)}
  <Section {name} {title}>
    {#if name === 'description' || name === 'impact'}
      <Markdown text={finding[name] ?? ''} />
    {:else if name === 'flow'}
      <DataFlow {finding} {listingsOf} />
    {:else if name === 'evidence'}
      {#each finding.snippets as snippet, index (index)}
        {const within = $derived(places.filter(({ file }) => listingsOf(file).includes(snippet)))}
        <SnippetBlock {snippet} places={within} language={finding.language} />
      {/each}
    {:else if name === 'proof' && finding.proof}
      <ProofOfConcept proof={finding.proof} />
    {:else if name === 'fix' && finding.fix}
      <FixAdvice fix={finding.fix} file={finding.place?.file} language={finding.language} />
    {:else if name === 'references'}
      <AdviceList items={finding.references} />
    {:else if name === 'chains'}
      <ul class="bare stack">
        {#each chains as chain (chain.id)}
          <li class="cluster">
            <a href={addressOf('chain', chain.id)}>
              {visibleText(chain.title ?? `${words(terms).untitledChain} ${chain.id}`)}
            </a>
            {#if chain.breaks}<span class="tag good">{words(findingWords).breaksChain}</span>{/if}
          </li>
        {/each}
      </ul>
    {:else if name === 'cvss' && finding.vector}
      <p><code>{visibleText(finding.vector)}</code></p>
      {#if cvssDetails.current}
        <cvssDetails.current.default vector={finding.vector} score={finding.score} />
      {/if}
    {:else}
      <ValueTree value={finding.other} />
    {/if}
  </Section>
{/each}
