<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import type { Share } from '$lib/core/model/share.ts';
  import CodePromptOffer from '$lib/features/access/CodePromptOffer.svelte';
  import Facts from '$lib/ui/basics/Facts.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import Markdown from '$lib/ui/markdown/Markdown.svelte';
  import RawRecord from '$lib/ui/record/RawRecord.svelte';
  import ValueTree from '$lib/ui/record/ValueTree.svelte';
  import { leadOf } from './lead.ts';

  const { share }: { share: Share } = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(terms));
  const hasOther = $derived(Object.keys(share.other).length > 0);
</script>

{#if !share.listed && !visit.saved}<CodePromptOffer />{/if}
<section class="stack">
  <h2>{messages(overview).aboutShare}</h2>
  {#if share.description && leadOf(share) === null}
    <Markdown text={share.description} />
  {/if}
  <Facts facts={[[t.language, share.language]]} />
  <div>
    {#if hasOther && !share.listed}
      <h3>{t.otherDetails}</h3>
      <ValueTree value={share.other} />
    {:else if hasOther}
      <Folded label={t.otherDetails}><ValueTree value={share.other} /></Folded>
    {/if}
    {#if visit.opened?.ok}<RawRecord reply={visit.opened.value.reply} />{/if}
  </div>
</section>

<style>
  section {
    gap: 0.25rem;
    margin-top: 0.75rem;
  }
</style>
