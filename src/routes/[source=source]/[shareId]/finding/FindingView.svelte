<!-- Shows what the share's list holds of a finding at once, and the rest when it comes. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { decodeFinding } from '$lib/decode/finding.ts';
  import { text } from '$lib/i18n/en/text.ts';
  import { addressOf } from '$lib/reader/address.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import RawRecord from '$lib/ui/RawRecord.svelte';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import RecordObstacle from '../access/RecordObstacle.svelte';
  import { chainsThrough } from './chains-through.ts';
  import FindingBody from './FindingBody.svelte';
  import FindingHead from './FindingHead.svelte';
  import MarkForm from './MarkForm.svelte';
  import Outline from './Outline.svelte';
  import { sectionsOf } from './sections.ts';

  const { id }: { id: string } = $props();
  const { visit } = getReader();
  /** With no room beside the finding, the checklist follows it. */
  const isWide = new MediaQuery('min-width: 60rem');
  const { records } = $derived(visit);
  const row = $derived(records.byKey.get(id));
  const listed = $derived(row?.record);
  const result = $derived(records.result('finding', id));
  const reply = $derived(result?.ok ? result.value : undefined);
  const isKnown = $derived(reply !== undefined || (row !== undefined && row.holds !== 'id'));
  const finding = $derived(isKnown ? decodeFinding(reply?.body, listed, visit.context) : undefined);
  const chains = $derived(finding ? chainsThrough(visit, id, finding) : []);
  const sections = $derived(finding ? sectionsOf(finding, chains.length > 0) : []);

  // A row with no id of its own has no address at the service.
  $effect(() => untrack(() => void ((!row || row.id === id) && records.load('finding', id))));

  $effect(() => {
    if (!records.isChainInstead(id)) return;
    void goto(
      untrack(() => addressOf('chain', id)),
      { replaceState: true },
    );
  });
</script>

{#if finding}
  <article>
    <svelte:boundary onerror={(error) => console.error(error)}>
      <FindingHead {id} {finding} {chains} receivedAt={reply?.receivedAt} />
      <div class="stack side">
        {#if isWide.current}<MarkForm {id} />{/if}
        {#if sections.length > 3}<Outline {sections} />{/if}
      </div>
      <div class="stack body">
        {#if !reply && row?.holds !== 'all' && !(finding.withheld && result)}
          <RecordObstacle kind="finding" {id} within />
        {/if}
        <FindingBody {finding} {sections} {chains} />
        {#if !isWide.current}<MarkForm {id} />{/if}
        <RawRecord {reply} {listed} />
      </div>
      {#snippet failed()}
        <div class="stack body">
          <p class="notice">{words(text).sectionFailed}</p>
          <RawRecord {reply} {listed} />
        </div>
      {/snippet}
    </svelte:boundary>
  </article>
{:else}
  <RecordObstacle kind="finding" {id} within={false} />
{/if}

<style>
  article {
    display: grid;
    gap: 1rem 2.5rem;
    align-items: start;
  }
  .side:not(:has(*)) {
    display: none;
  }
  .body {
    gap: 2rem;
  }
  @media screen and (min-width: 60rem) {
    article {
      grid-template-columns: 1fr 16rem;
      grid-template-rows: auto 1fr;
    }
    .side {
      position: sticky;
      top: 1rem;
      grid-area: 1 / 2 / 3;
    }
  }
  @media print {
    article {
      display: block;
    }
    .side {
      margin-block: 1rem;
    }
  }
</style>
