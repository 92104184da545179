<script lang="ts">
  import { linkTo } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import type { HeadField, HeadPosition, ShownField } from '$lib/core/fields/field.ts';
  import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import { causeOf } from '$lib/core/model/failure.ts';
  import { cweAddress, whereText, type Finding } from '$lib/core/model/finding.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';
  import Facts from '$lib/ui/basics/Facts.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import PathText from '$lib/ui/basics/PathText.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import PartFailure from '$lib/ui/lazy/PartFailure.svelte';
  import { ticketWriter } from './parts.ts';
  import { phraseOf } from './phrase.ts';

  interface Props {
    id: string;
    finding: Finding;
    fields: ShownField[];
    receivedAt?: string;
  }

  const { id, finding, fields, receivedAt }: Props = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(record));
  const shortId = $derived(visit.records.rowOf(id)?.shortId ?? id);
  const isIdShort = $derived(finding.id === shortId);
  const head = $derived(fields.filter((field) => field.position !== 'section'));
  const at = (wanted: HeadPosition): HeadField[] =>
    head.filter(({ name, position }) => position === wanted && !(name === 'id' && isIdShort));

  const reason = $derived.by(() => {
    const state = loaderOf(visit).stateOf('finding', id);
    if (state.name === 'failed') return causeOf(state.failure);
    return state.name === 'loading' && !receivedAt && visit.records.rowOf(id)?.detailLevel !== 'all'
      ? 'loading'
      : undefined;
  });

  async function ticket(): Promise<string | undefined> {
    return (await ticketWriter.load())?.writeTicket(finding, {
      shortId,
      reason,
      link: visit.saved ? null : linkTo('finding', id),
      shareTitle: visit.share?.title ?? null,
      receivedAt: receivedAt ?? (visit.opened?.ok ? visit.opened.value.reply.receivedAt : ''),
    });
  }
</script>

<header class="stack">
  <PageTitle
    title={findingTitle(finding, messages(terms))}
    within={whereText(finding) ?? shortId}
  />
  <p class="cluster marks">
    {#each at('badge') as { name, label, value } (name)}
      {#if value.type === 'severity'}
        <SeverityBadge severity={value.severity} />
        <span class="muted">
          {isIdShort ? t.fields.id : t.shortId}
          <code class="short-id">{visibleText(shortId)}</code>
        </span>
      {:else if value.type === 'score'}
        <span>CVSS <strong>{value.score}</strong></span>
      {:else if value.type === 'cwes'}
        {#each value.cwes as cwe (cwe)}
          <ExternalLink href={cweAddress(cwe)}>CWE-{cwe}</ExternalLink>
        {/each}
      {:else}
        <span class="tag" title={value.type === 'word' ? value.given : undefined}>
          {label}{messages(terms).colon}{visibleText(phraseOf(value))}
        </span>
      {/if}
    {/each}
  </p>
  <dl class="places">
    {#each at('place') as { name, label, value } (name)}
      <dt class="muted">{label}</dt>
      <dd><code><PathText text={phraseOf(value)} /></code></dd>
    {/each}
  </dl>
  <Facts facts={at('fact').map(({ label, value }) => [label, phraseOf(value)])} />
  <div class="cluster screen-only">
    {#if !visit.saved}
      <CopyButton text={() => linkTo('finding', id)} label={messages(findingMessages).copyLink} />
    {/if}
    <CopyButton
      text={ticket}
      label={messages(findingMessages).copyTicket}
      copiedLabel={reason && messages(findingMessages).copiedInPart}
    />
  </div>
  {#if ticketWriter.failed}<PartFailure />{/if}
  {#each at('notice') as { name, value } (name)}
    <p class="notice">{visibleText(phraseOf(value))}</p>
  {/each}
</header>

<style>
  header {
    gap: 0.6rem;
  }
  .marks {
    column-gap: 1rem;
    font-size: var(--small);
  }
  .places {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.1rem 0.75rem;
    align-items: baseline;
  }
  dl:empty {
    display: none;
  }
</style>
