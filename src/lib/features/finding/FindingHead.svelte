<script lang="ts">
  import { linkTo } from '$lib/app/address/links.svelte.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { HeadField, HeadPosition, ShownField } from '$lib/core/fields/field.ts';
  import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import { cweAddress, whereText, type Finding } from '$lib/core/model/finding.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import ExternalLink from '$lib/ui/basics/ExternalLink.svelte';
  import Facts from '$lib/ui/basics/Facts.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import FindingGist from './FindingGist.svelte';
  import { phraseOf } from './phrase.ts';
  import TicketButton from './TicketButton.svelte';

  interface Props {
    id: string;
    finding: Finding;
    fields: ShownField[];
  }

  const { id, finding, fields }: Props = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(record));
  const shortId = $derived(visit.reporter.rowOf(id)?.shortId ?? id);
  const isIdShort = $derived(finding.id === shortId);
  const head = $derived(fields.filter((field) => field.position !== 'section'));
  const at = (wanted: HeadPosition): HeadField[] =>
    head.filter(({ position }) => position === wanted);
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
          <code translate="no" class="short-id">{visibleText(shortId)}</code>
        </span>
      {:else if value.type === 'score'}
        <span>CVSS <strong>{value.score}</strong></span>
      {:else if value.type === 'cwes'}
        {#each value.cwes as cwe (cwe)}
          <ExternalLink href={cweAddress(cwe)}>CWE-{cwe}</ExternalLink>
        {/each}
      {:else}
        <span
          class={['tag', { proven: name === 'verification' && finding.verification?.verified }]}
          title={value.type === 'word' ? value.given : undefined}
        >
          {label}{messages(terms).colon}{visibleText(phraseOf(value))}
        </span>
      {/if}
    {/each}
  </p>
  <FindingGist {finding} places={at('place')} />
  <Facts
    facts={at('fact')
      .filter(({ name }) => name === 'category')
      .map(({ label, value }) => [label, phraseOf(value)])}
  />
  <div class="cluster screen-only">
    {#if !visit.saved}
      <CopyButton text={() => linkTo('finding', id)} label={messages(findingMessages).copyLink} />
    {/if}
    <TicketButton {id} {shortId} {finding} />
  </div>
  {#each at('notice') as { name, value } (name)}
    <p class="notice">{visibleText(phraseOf(value))}</p>
  {/each}
</header>

<style>
  .proven {
    border-color: var(--edge);
    color: var(--text);
    font-weight: 600;
  }

  header {
    gap: 0.6rem;
  }
  .marks {
    column-gap: 1rem;
    font-size: var(--small);
  }
</style>
