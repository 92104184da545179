<!-- Renders each section of a finding with the component for its type of value. -->
<script lang="ts" module>
  const cvssDetails = new Lazy(() => import('./evidence/CvssDetails.svelte'));
</script>

<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
  import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { weaknesses } from '$lib/core/i18n/en/weaknesses.ts';
  import type { Finding } from '$lib/core/model/finding.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { cheatSheetAddress } from '$lib/core/weakness/kinds.ts';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';
  import PlainText from '$lib/ui/basics/PlainText.svelte';
  import Section from '$lib/ui/basics/Section.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import Markdown from '$lib/ui/markdown/Markdown.svelte';
  import Screenshot from '$lib/ui/record/Screenshot.svelte';
  import ValueTree from '$lib/ui/record/ValueTree.svelte';
  import type { ChainThrough } from './chains-through.ts';
  import AdviceList from './evidence/AdviceList.svelte';
  import DataFlow from './evidence/DataFlow.svelte';
  import FixAdvice from './evidence/FixAdvice.svelte';
  import Listings from './evidence/Listings.svelte';
  import ProofOfConcept from './evidence/ProofOfConcept.svelte';
  import { phraseOf } from './phrase.ts';
  import SameFix from './SameFix.svelte';
  import { isEssential, type PageSection } from './sections.ts';

  interface Props {
    finding: Finding;
    sections: PageSection[];
    chains: ChainThrough[];
  }
  const { finding, sections, chains }: Props = $props();
</script>

{#each sections as section (section.name)}
  {const { name, label, value } = $derived(section)}
  <Section {name} title={label} foldsOnPhone={!isEssential(section)}>
    {#if value.type === 'markdown'}
      <Markdown text={value.text} />
    {:else if value.type === 'flow'}
      <DataFlow blocks={value.blocks} language={finding.language} />
    {:else if value.type === 'siblings'}
      <SameFix {...value.siblings} />
    {:else if value.type === 'general-fix'}
      {const { kinds, cheatSheet } = $derived(messages(weaknesses))}
      <PlainText text={kinds[value.kind].fix} />
      <p><ExternalLink href={cheatSheetAddress(value.kind)}>{cheatSheet}</ExternalLink></p>
    {:else if value.type === 'listings'}
      <Listings {finding} snippets={value.snippets} />
    {:else if value.type === 'proof'}
      <ProofOfConcept proof={value.proof} {finding} />
    {:else if value.type === 'pictures'}
      {#each value.pictures as { src, caption }, index (index)}<Screenshot {src} {caption} />{/each}
    {:else if value.type === 'fix'}
      <FixAdvice fix={value.fix} file={finding.place?.file} language={finding.language} />
    {:else if value.type === 'advice'}
      <AdviceList items={value.items} />
    {:else if value.type === 'chains'}
      <ul class="bare stack">
        {#each chains as chain (chain.id)}
          <li class="cluster">
            <a href={addressOf('chain', chain.id)}>
              {visibleText(chain.title ?? `${messages(terms).untitledChain} ${chain.id}`)}
            </a>
            {#if chain.breaks}<span class="tag good">
                {messages(findingMessages).breaksChain}
              </span>{/if}
          </li>
        {/each}
      </ul>
    {:else if value.type === 'vector'}
      <p><code translate="no">{visibleText(value.vector)}</code></p>
      <OnDemand chunk={cvssDetails}>
        {#snippet children({ default: CvssDetails })}<CvssDetails
            vector={value.vector}
            score={value.score}
          />{/snippet}
      </OnDemand>
    {:else if value.type === 'tree'}
      <ValueTree value={value.tree} />
    {:else}
      <PlainText text={phraseOf(value)} />
    {/if}
  </Section>
{/each}
