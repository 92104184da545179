<!-- Shows what the share's list holds of a finding at once, and the rest when it comes. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { decodeFinding } from '$lib/core/decode/finding/finding.ts';
  import { fieldsOf } from '$lib/core/fields/finding-fields.ts';
  import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { text } from '$lib/core/i18n/en/text.ts';
  import RecordStatus from '$lib/features/access/RecordStatus.svelte';
  import MarkForm from '$lib/features/checklist/MarkForm.svelte';
  import Facts from '$lib/ui/basics/Facts.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import RawRecord from '$lib/ui/record/RawRecord.svelte';
  import { untrack } from 'svelte';
  import { chainsThrough } from './chains-through.ts';
  import FindingBody from './FindingBody.svelte';
  import FindingHead from './FindingHead.svelte';
  import Outline from './Outline.svelte';
  import { phraseOf } from './phrase.ts';
  import { sectionsOf } from './sections.ts';
  import { siblingsOf } from './siblings.ts';

  const { id }: { id: string } = $props();
  const { visit } = getShareContext();
  const row = $derived(visit.reporter.listedRow(id));
  const listed = $derived(row?.record);
  const result = $derived(visit.answers.result('finding', id));
  const reply = $derived(result?.ok ? result.value : undefined);
  const isKnown = $derived(reply !== undefined || (row !== undefined && row.detailLevel !== 'id'));
  const finding = $derived(isKnown ? decodeFinding(reply?.body, listed, visit.context) : undefined);
  const chains = $derived(finding ? chainsThrough(visit.report, id, finding) : []);
  const fields = $derived(
    finding &&
      fieldsOf({ ...finding, chains }, { terms: messages(terms), record: messages(record) }),
  );
  const fixes = $derived(visit.report?.fixes ?? []);
  const sections = $derived(
    finding && fields ? sectionsOf(finding, fields, siblingsOf(id, finding, fixes)) : [],
  );
  /** They tell a reader little, and an auditor may need them. The head shows a short id whole. */
  const facts = $derived(
    (fields ?? []).flatMap((field): [string, string][] =>
      field.position !== 'fact' ||
      field.name === 'category' ||
      (field.name === 'id' && finding?.id === row?.shortId)
        ? []
        : [[field.label, phraseOf(field.value)]],
    ),
  );
  const hasOutline = $derived(sections.length > 3);

  $effect(() => void visit.loader.want('finding', id));
  $effect(() => {
    if (!visit.answers.isChainInstead(id)) return;
    void goto(
      untrack(() => addressOf('chain', id)),
      { replaceState: true },
    );
  });
</script>

{#if finding && fields}
  <article>
    <svelte:boundary onerror={(error) => console.error(error)}>
      <FindingHead {id} finding={{ ...finding, chains }} {fields} />
      <div class="stack side">
        <MarkForm {id} />
        {#if hasOutline}<Outline {sections} />{/if}
      </div>
      <div class="stack body">
        {#if !reply && row?.detailLevel !== 'all' && visit.loader.stateOf('finding', id).name !== 'withheld'}
          <RecordStatus kind="finding" {id} within />
        {/if}
        <FindingBody {finding} {sections} {chains} />
        <div>
          {#if facts.length > 0}<Folded label={messages(findingMessages).facts}>
              <Facts {facts} />
            </Folded>{/if}
          <RawRecord {reply} {listed} />
        </div>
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
  .side {
    gap: 0.25rem;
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
    /* With a reply open it may be taller than the window. */
    :global(:root:not([data-sized])) .side {
      max-height: calc(100vh - 2rem);
      overflow-y: auto;
    }
    .side > :global(*) {
      flex: none;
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
