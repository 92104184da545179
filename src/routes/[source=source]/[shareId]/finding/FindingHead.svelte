<script lang="ts">
  import { finding as findingWords } from '$lib/i18n/en/finding.ts';
  import { record } from '$lib/i18n/en/record.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import type { ChainMention } from '$lib/model/chain.ts';
  import {
    cweAddress,
    endpointText,
    placeText,
    whereText,
    type Finding,
  } from '$lib/model/finding.ts';
  import { linkTo } from '$lib/reader/address.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import ExternalLink from '$lib/ui/ExternalLink.svelte';
  import { look, when, words } from '$lib/ui/look.svelte.ts';
  import PageTitle from '$lib/ui/PageTitle.svelte';
  import PathText from '$lib/ui/PathText.svelte';
  import SeverityBadge from '$lib/ui/SeverityBadge.svelte';

  interface Props {
    id: string;
    finding: Finding;
    /** Those that it names, and those that name it. */
    chains: ChainMention[];
    receivedAt?: string;
  }
  const { id, finding, chains, receivedAt }: Props = $props();
  const { visit } = getReader();
  const t = $derived(words(record));
  const shared = $derived(words(terms));
  const title = $derived(finding.title ?? shared.untitledFinding);
  const shortId = $derived(visit.records.rowOf(id)?.shortId ?? id);
  const endpoint = $derived(endpointText(finding));
  const file = $derived(finding.place && placeText(finding.place));
  const places = $derived([
    [t.endpoint, endpoint],
    [t.file, file],
    [t.location, finding.location === file ? null : finding.location],
  ]);
  const facts = $derived([
    [t.id, finding.id === shortId ? null : finding.id],
    [t.category, finding.category === title ? null : finding.category],
    [shared.language, finding.language],
    [shared.created, finding.createdAt && when(finding.createdAt)],
    [t.updated, finding.updatedAt && when(finding.updatedAt)],
  ]);

  async function ticket(): Promise<string> {
    const [{ ticketOf }, { report }] = await Promise.all([
      import('$lib/export/ticket.ts'),
      import('$lib/i18n/en/report.ts'),
    ]);
    const about = {
      shortId,
      link: visit.saved ? null : linkTo('finding', id),
      shareTitle: visit.share?.title ?? null,
      receivedAt: receivedAt ?? (visit.opened?.ok ? visit.opened.value.reply.receivedAt : ''),
    };
    return ticketOf(
      { ...finding, chains },
      about,
      { terms: shared, record: t, report: words(report) },
      look.language,
    );
  }
</script>

<header class="stack">
  <PageTitle {title} within={whereText(finding) ?? shortId} />
  <p class="cluster marks">
    <SeverityBadge severity={finding.severity} />
    <span class="muted">
      {finding.id === shortId ? t.id : t.shortId}
      <code class="short-id">{visibleText(shortId)}</code>
    </span>
    {#if finding.score !== null}<span>CVSS <strong>{finding.score}</strong></span>{/if}
    {#each finding.cwes as cwe (cwe)}<ExternalLink href={cweAddress(cwe)}>
        CWE-{cwe}
      </ExternalLink>{/each}
    {#if finding.verification}
      {const { verified, word } = $derived(finding.verification)}
      <span class="tag" title={word}>
        {t.verification}{shared.colon}{verified === null
          ? visibleText(word)
          : verified
            ? t.verified
            : t.unverified}
      </span>
    {/if}
  </p>
  <dl class="places">
    {#each places.filter(([, value]) => value) as [name, value] (name)}
      <dt class="muted">{name}</dt>
      <dd><code><PathText text={value ?? ''} /></code></dd>
    {/each}
  </dl>
  <dl class="facts muted">
    {#each facts.filter(([, value]) => value) as [name, value] (name)}
      <div>
        <dt>{name}</dt>
        <dd>{visibleText(value ?? '')}</dd>
      </div>
    {/each}
  </dl>
  <div class="cluster screen-only">
    {#if !visit.saved}<CopyButton
        text={() => linkTo('finding', id)}
        label={words(findingWords).copyLink}
      />{/if}
    <CopyButton text={ticket} label={words(findingWords).copyTicket} />
  </div>
  {#if finding.withheld}
    <p class="notice">{t.withheldBecause(visibleText(finding.purchaseStatus ?? ''))}</p>
  {/if}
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
