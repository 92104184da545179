<!-- Shows what the share's list holds of a finding at once, and the rest when it comes. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import { decodeFinding } from '$lib/core/decode/finding/finding.ts';
  import { fieldsOf } from '$lib/core/fields/finding-fields.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { text } from '$lib/core/i18n/en/text.ts';
  import RecordStatus from '$lib/features/access/RecordStatus.svelte';
  import MarkForm from '$lib/features/checklist/MarkForm.svelte';
  import RawRecord from '$lib/ui/record/RawRecord.svelte';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { chainsThrough } from './chains-through.ts';
  import FindingBody from './FindingBody.svelte';
  import FindingHead from './FindingHead.svelte';
  import Outline from './Outline.svelte';

  const { id }: { id: string } = $props();
  const { visit } = getShareContext();
  /** With no room beside the finding, the checklist follows it. */
  const isWide = new MediaQuery('min-width: 60rem');
  const { records } = $derived(visit);
  const row = $derived(records.byKey.get(id));
  const listed = $derived(row?.record);
  const result = $derived(records.result('finding', id));
  const reply = $derived(result?.ok ? result.value : undefined);
  const isKnown = $derived(reply !== undefined || (row !== undefined && row.detailLevel !== 'id'));
  const finding = $derived(isKnown ? decodeFinding(reply?.body, listed, visit.context) : undefined);
  const chains = $derived(finding ? chainsThrough(visit, id, finding) : []);
  const fields = $derived(
    finding &&
      fieldsOf({ ...finding, chains }, { terms: messages(terms), record: messages(record) }),
  );
  const sections = $derived(
    ['section', 'appendix']
      .flatMap((wanted) => fields?.filter(({ position }) => position === wanted) ?? [])
      .sort((a, b) => Number(a.name === 'other') - Number(b.name === 'other')),
  );
  const hasOutline = $derived(sections.length > 3);

  $effect(() => void loaderOf(visit).want('finding', id));
  $effect(() => {
    if (!records.isChainInstead(id)) return;
    void goto(
      untrack(() => addressOf('chain', id)),
      { replaceState: true },
    );
  });
</script>

{#if finding && fields}
  <article>
    <svelte:boundary onerror={(error) => console.error(error)}>
      <FindingHead {id} finding={{ ...finding, chains }} {fields} receivedAt={reply?.receivedAt} />
      <div class={['stack side', { empty: !isWide.current && !hasOutline }]}>
        {#if isWide.current}<MarkForm {id} />{/if}
        {#if hasOutline}<Outline {sections} />{/if}
      </div>
      <div class="stack body">
        {#if !reply && row?.detailLevel !== 'all' && loaderOf(visit).stateOf('finding', id).name !== 'withheld'}
          <RecordStatus kind="finding" {id} within />
        {/if}
        <FindingBody {finding} {sections} {chains} />
        {#if !isWide.current}<MarkForm {id} />{/if}
        <RawRecord {reply} {listed} />
      </div>
      {#snippet failed()}
        <div class="stack body">
          <p class="notice">{messages(text).sectionFailed}</p>
          <RawRecord {reply} {listed} />
        </div>
      {/snippet}
    </svelte:boundary>
  </article>
{:else}
  <RecordStatus kind="finding" {id} within={false} />
{/if}

<style>
  article {
    display: grid;
    gap: 1rem 2.5rem;
    align-items: start;
  }
  .empty {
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
