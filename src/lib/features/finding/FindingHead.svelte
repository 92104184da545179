<!-- What a finding is, whether it is proven, why it matters, and where it is. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { HeadField, HeadPosition, ShownField } from '$lib/core/fields/field.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { weaknesses } from '$lib/core/i18n/en/weaknesses.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import { whereText, type Finding } from '$lib/core/model/finding.ts';
  import { lacksVersion } from '$lib/core/project/tested-version.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { weaknessOf } from '$lib/core/weakness/kinds.ts';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import FindingGist from './FindingGist.svelte';
  import FindingMenu from './FindingMenu.svelte';
  import { phraseOf } from './phrase.ts';
  import Standards from './Standards.svelte';

  interface Props {
    id: string;
    finding: Finding;
    fields: ShownField[];
    /** The finding's full details have loaded. */
    hasDetails: boolean;
  }

  const { id, finding, fields, hasDetails }: Props = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(weaknesses));
  const shortId = $derived(visit.reporter.rowOf(id)?.shortId ?? id);
  const kind = $derived(weaknessOf(finding.cwes));
  const isProven = $derived(finding.verification?.verified ?? null);
  const headFields = $derived(fields.filter((field) => field.position !== 'section'));
  const fieldsAt = (wanted: HeadPosition): HeadField[] =>
    headFields.filter(({ position }) => position === wanted);
</script>

<header class="stack">
  <PageTitle
    title={findingTitle(finding, messages(terms))}
    within={whereText(finding) ?? shortId}
  />
  <div class="cluster marks">
    {#each fieldsAt('badge') as { name, label, value } (name)}
      {#if value.type === 'severity'}
        <SeverityBadge severity={value.severity} />
      {:else if value.type === 'score'}
        <span>CVSS <strong>{value.score}</strong></span>
      {:else if value.type !== 'cwes'}
        {const isProofBadge = $derived(name === 'verification' && isProven !== null)}
        <span
          class={['tag', isProofBadge && (isProven ? 'proven' : 'doubt')]}
          title={value.type === 'word' ? value.given : undefined}
        >
          {isProofBadge ? '' : label + messages(terms).colon}{visibleText(phraseOf(value))}
        </span>
      {/if}
    {/each}
    {#if finding.cwes.length > 0}<Standards cwes={finding.cwes} />{/if}
  </div>
  {#if kind}<p class="consequence">{t.consequence(t.kinds[kind].harm)}</p>{/if}
  <FindingGist
    {finding}
    places={fieldsAt('place')}
    lacksVersion={hasDetails && visit.share !== undefined && lacksVersion(visit.share, [finding])}
  />
  {#if finding.withheld}<p class="notice">{messages(record).withheld}</p>{/if}
  <FindingMenu {id} {shortId} {finding} />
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
    column-gap: 0.75rem;
    font-size: var(--small);
  }
  .consequence {
    max-width: 46rem;
    font-size: 1.0625rem;
    line-height: 1.4;
  }
</style>
