<!-- One finding. Its summary from the share's list shows at once, and its details follow when they load. -->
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
  import Folded from '$lib/ui/basics/Folded.svelte';
  import RawRecord from '$lib/ui/record/RawRecord.svelte';
  import { untrack, type Snippet } from 'svelte';
  import { chainsThrough } from './chains-through.ts';
  import FindingBody from './FindingBody.svelte';
  import FindingHead from './FindingHead.svelte';
  import FindingRecord from './FindingRecord.svelte';
  import Outline from './Outline.svelte';
  import { sectionsOf } from './sections.ts';
  import { siblingsOf } from './siblings.ts';

  /** `shareDetails` is given when this is the share's only finding, and goes in the fold at the foot. */
  const { id, shareDetails }: { id: string; shareDetails?: Snippet } = $props();
  const { visit } = getShareContext();
  const row = $derived(visit.reporter.listedRow(id));
  const listed = $derived(row?.record);
  const result = $derived(visit.answers.result('finding', id));
  const reply = $derived(result?.ok ? result.value : undefined);
  /** There is more to show than a bare id. */
  const hasContent = $derived(
    reply !== undefined || (row !== undefined && row.detailLevel !== 'id'),
  );
  const finding = $derived(
    hasContent ? decodeFinding(reply?.body, listed, visit.context) : undefined,
  );
  const chains = $derived(finding ? chainsThrough(visit.report, id, finding) : []);
  const fields = $derived(
    finding &&
      fieldsOf({ ...finding, chains }, { terms: messages(terms), record: messages(record) }),
  );
  const fixes = $derived(visit.report?.fixes ?? []);
  const loadState = $derived(visit.loader.stateOf('finding', id).name);
  const hasDetails = $derived(reply !== undefined || row?.detailLevel === 'all');
  const sections = $derived.by(() => {
    if (!finding || !fields) return [];
    const isSettled = hasDetails || loadState === 'withheld';
    const all = sectionsOf(finding, fields, siblingsOf(id, finding, fixes), isSettled);
    // The unknown fields are shown by FindingRecord.
    return all.filter(({ name }) => name !== 'other');
  });
  const hasOutline = $derived(sections.length > 3);

  $effect(() => void visit.loader.want('finding', id));
  // The service may answer with a chain for an id that was listed as a finding.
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
      <FindingHead {id} finding={{ ...finding, chains }} {fields} {hasDetails} />
      <div class="stack side floats">
        <MarkForm {id} />
        {#if hasOutline}<Outline {sections} />{/if}
      </div>
      <div class="stack body">
        {#if !hasDetails && loadState !== 'withheld'}<RecordStatus
            kind="finding"
            {id}
            inline
          />{/if}
        <FindingBody {finding} {sections} {chains} />
        <FindingRecord
          {finding}
          {fields}
          shortId={row?.shortId}
          isUnfamiliar={hasDetails && !finding.description && !finding.proof && !finding.fix}
        >
          <RawRecord {reply} {listed} />
          {@render shareDetails?.()}
        </FindingRecord>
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
  <RecordStatus kind="finding" {id} inline={false} />
  {#if shareDetails}
    <Folded label={messages(findingMessages).record}>{@render shareDetails()}</Folded>
  {/if}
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
    gap: clamp(1.25rem, 4vw, 2rem);
  }
  @media screen and (min-width: 60rem) {
    article {
      grid-template-columns: 1fr 18rem;
      grid-template-rows: auto 1fr;
    }
    .side {
      position: sticky;
      top: calc(var(--view-top) + 1rem);
      grid-area: 1 / 2 / 3;
      /* With the reply editor open, the side column may be taller than the window. */
      max-height: calc(var(--view-height) - 2rem);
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
