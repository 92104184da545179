<script lang="ts">
  import { leadOf } from '$lib/glance/overview.ts';
  import { reading } from '$lib/i18n/en/reading.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import type { Share } from '$lib/model/share.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import Folded from '$lib/ui/Folded.svelte';
  import { words } from '$lib/ui/look.svelte.ts';
  import PlainText from '$lib/ui/PlainText.svelte';
  import RawRecord from '$lib/ui/RawRecord.svelte';
  import ValueTree from '$lib/ui/ValueTree.svelte';
  import CodePromptOffer from '../access/CodePromptOffer.svelte';
  import { markdown } from '../parts.ts';

  const { share }: { share: Share } = $props();
  const { visit } = getReader();
  const t = $derived(words(terms));
  const hasOther = $derived(Object.keys(share.other).length > 0);
</script>

{#if !share.listed && visit.code === null && !visit.saved}<CodePromptOffer />{/if}
<section class="stack">
  <h2>{words(reading).aboutShare}</h2>
  {#if share.description && leadOf(share) === null}
    {#if markdown.current}
      <markdown.current.default text={share.description} />
    {:else}
      <PlainText text={share.description} />
    {/if}
  {/if}
  {#if share.language}
    <p class="muted">{t.language} <span class="value">{share.language}</span></p>
  {/if}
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
  .value {
    color: var(--text);
  }
</style>
