<!-- What a reader can do with a finding: try it, find it in their code, and pass it on. -->
<script lang="ts">
  import { linkTo } from '$lib/app/address/links.svelte.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
  import { useFinding } from '$lib/core/i18n/en/use-finding.ts';
  import { causeOf } from '$lib/core/problems/failure.ts';
  import type { Finding } from '$lib/core/model/finding.ts';
  import { canRerun } from '$lib/core/proof/rerun.ts';
  import MaskSwitch from '$lib/features/export/MaskSwitch.svelte';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import AdvisoryDraft from './AdvisoryDraft.svelte';
  import OpenInCode from './OpenInCode.svelte';
  import RunOnHost from './RunOnHost.svelte';
  import { writeText, type TextKind } from './texts.ts';

  type Panel = keyof typeof useFinding.panels;

  const { id, shortId, finding }: { id: string; shortId: string; finding: Finding } = $props();
  const share = getShareContext();
  const { visit } = share;
  const { config } = getSite();
  const t = $derived(messages(useFinding));
  const proof = $derived(canRerun(finding.proof, finding) ? finding.proof : null);
  const place = $derived([finding.place, ...finding.flow].find((each) => each?.file));
  /** One thing shows under the buttons at a time: a panel, or how the last copy was masked. */
  let shown = $state<Panel | 'ticket' | 'task'>();

  /** Why the finding's details are missing, if they are. A copied text then says that it is incomplete. */
  const reason = $derived.by(() => {
    const state = visit.loader.stateOf('finding', id);
    if (finding.withheld) return undefined;
    if (state.name === 'failed') return causeOf(state.failure);
    const hasDetails = visit.reporter.rowOf(id)?.detailLevel === 'all';
    return state.name === 'loading' && !hasDetails ? 'loading' : undefined;
  });

  function write(kind: TextKind): Promise<string | undefined> {
    return writeText(kind, { key: id, shortId, finding, reason }, share, config);
  }

  function textToCopy(kind: 'ticket' | 'task'): Promise<string | undefined> {
    shown = kind;
    return write(kind);
  }
</script>

{#snippet panelButton(panel: Panel)}
  <button
    class="button"
    aria-expanded={shown === panel}
    onclick={() => (shown = shown === panel ? undefined : panel)}
  >
    {t.panels[panel]}
  </button>
{/snippet}

{#snippet copyButton(kind: 'ticket' | 'task', label: string)}
  <CopyButton text={() => textToCopy(kind)} {label} copiedLabel={reason && t.copiedInPart} />
{/snippet}

<section class="card stack" aria-label={messages(findingMessages).menu}>
  <div class="tiles">
    {#if proof}{@render panelButton('run')}{/if}
    {#if place}{@render panelButton('code')}{/if}
    {@render copyButton('ticket', t.copyTicket)}
    {@render copyButton('task', t.copyTask)}
    {@render panelButton('advisory')}
    {#if !visit.saved}<CopyButton
        text={() => linkTo('finding', id)}
        label={messages(findingMessages).copyLink}
      />{/if}
  </div>
  {#if shown === 'run' && proof}
    <RunOnHost {proof} {finding} />
  {:else if shown === 'code' && place}
    <OpenInCode {place} />
  {:else if shown === 'advisory'}
    <AdvisoryDraft write={() => write('advisory')} />
  {:else if shown === 'ticket' || shown === 'task'}
    <MaskSwitch hasLink={shown === 'ticket'} />
  {/if}
</section>

<style>
  section {
    padding: 0.6rem;
  }
  .tiles {
    --tile: max(8.5rem, 30%);
    gap: 0.4rem;
  }
  .tiles > :global(.button) {
    line-height: 1.2;
  }
  /* If the clipboard is unavailable, CopyButton shows the text in a field, which takes a row of its own. */
  .tiles > :global(label) {
    grid-column: 1 / -1;
  }
  [aria-expanded='true'] {
    border-color: var(--accent);
    background: var(--tint);
  }
</style>
