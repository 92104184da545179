<!-- A link to a finding from a chain's page. Many findings share a title, so the short id and place are shown too. -->
<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chain } from '$lib/core/i18n/en/chain.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import { whereText } from '$lib/core/model/finding.ts';
  import { isNotable } from '$lib/core/marks/tallies.ts';
  import { isClosed } from '$lib/core/model/service-status.ts';
  import type { Failure } from '$lib/core/problems/failure.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import MarkTag from '$lib/features/checklist/MarkTag.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import StatusTag from '$lib/ui/basics/StatusTag.svelte';

  /** Failures that mean the report does not include the finding, so a link would lead nowhere. */
  const absentKinds: Failure['kind'][] = ['not-found', 'not-saved', 'bad-id', 'refused'];

  const { id }: { id: string } = $props();
  const { visit, checklist } = getShareContext();
  const row = $derived(visit.reporter.rowOf(id));
  const mark = $derived(checklist.marks.get(id));
  const where = $derived(row && whereText(row.heading));
  const result = $derived(visit.answers.result('finding', id));
  const failure = $derived(result?.ok === false ? result.failure.kind : null);
  /** A finding that is not in the report has no short id. A long hexadecimal id is cut to its first 8 digits. */
  const name = $derived(visibleText(id.replace(/^([\da-f]{8})[\da-f]{24,}$/i, '$1')));
  const isAbsent = $derived(failure !== null && absentKinds.includes(failure));
</script>

{#if row}
  <span>
    <a href={addressOf('finding', id)}>
      {visibleText(findingTitle(row.heading, messages(terms)))}
    </a>
    <code translate="no" class="short-id">{visibleText(row.shortId)}</code>
    <span class="rank"><SeverityBadge severity={row.severity} /></span>
    {#if mark && isNotable(mark)}<MarkTag {mark} />{/if}
    {#if row.status && isClosed(row.status)}<StatusTag status={row.status} />{/if}
    {#if where}<code translate="no" class="muted where">{visibleText(where)}</code>{/if}
  </span>
{:else if isAbsent}
  <span class="muted" title={visibleText(id)}>{messages(chain).notInReport(name)}</span>
{:else}
  <a href={addressOf('finding', id)}>
    {failure ? messages(chain).notLoaded(name) : name}
  </a>
{/if}

<style>
  a,
  .short-id {
    margin-right: 0.25rem;
  }
  a {
    font-weight: 600;
  }
  .rank {
    display: inline-block;
  }
  .where {
    display: block;
    font-size: 0.8rem;
  }
</style>
