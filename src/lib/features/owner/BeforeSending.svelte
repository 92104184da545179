<!-- Tells a signed-in owner what a recipient would get: whether a code is needed, the expiry, and what is withheld. -->
<script lang="ts">
  import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { checkAsRecipient, type RecipientCheck } from '$lib/app/owner/recipient-check.ts';
  import type { Visit } from '$lib/app/visit/visit.svelte.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { signIn } from '$lib/core/i18n/en/sign-in.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { hasPassed } from '$lib/core/model/moment.ts';
  import { isBareId, isPartial } from '$lib/core/model/share.ts';
  import { createClient } from '$lib/core/service/client.ts';
  import ServiceMessage from '$lib/features/access/ServiceMessage.svelte';
  import { describeFailure } from '$lib/features/access/wording.ts';
  import CopyInvitation from './CopyInvitation.svelte';

  const { visit, open }: { visit: Visit; open: boolean } = $props();
  const { config } = getSite();
  const t = $derived(messages(signIn).sending);

  let check = $state.raw<RecipientCheck>();
  let attempts = $state(0);
  const hasAnswered = $derived(visit.opened !== undefined);
  const code = $derived(visit.code.accepted);

  $effect(() => {
    // The retry button runs the check again by counting up.
    void attempts;
    check = undefined;
    if (!hasAnswered) return;
    const controller = new AbortController();
    void checkAsRecipient(createClient(config, visit.shareId), code, controller.signal).then(
      (result) => {
        if (!controller.signal.aborted) check = result;
      },
    );
    return () => controller.abort();
  });

  const recipientShare = $derived(check?.share?.listed ? check.share : undefined);
  /** The findings are counted in the recipient's list, or in the owner's own if the check got none. */
  const countedShare = $derived(recipientShare ?? (visit.share?.listed ? visit.share : undefined));
  const withheld = $derived(
    countedShare?.rows.filter(({ heading }) => heading.withheld).length ?? 0,
  );
  const bareIdCount = $derived(countedShare?.rows.filter(isBareId).length);
  const knownShare = $derived(check?.share ?? visit.share);
  const expiresAt = $derived(knownShare?.expiresAt ?? visit.share?.expiresAt ?? null);
  const expiryText = $derived.by(() => {
    if (expiresAt) return formatDate(expiresAt);
    return knownShare ? t.noExpiry : t.unknown;
  });
  const cause = $derived(check?.failure && describeFailure(check.failure, 'share').title);
  /** The owner's failure counts too: a recipient may just be asked for a code when the share has in fact expired. */
  const failures = $derived([check?.failure, visit.opened?.ok ? undefined : visit.opened?.failure]);
  const isGone = $derived(
    hasPassed(expiresAt) ||
      failures.some((failure) => failure?.kind === 'expired' || failure?.kind === 'not-found'),
  );
</script>

<details class="card" {open}>
  <summary><h2>{t.title}</h2></summary>
  <div class="stack">
    {#if check}
      <dl>
        <dt>{t.access}</dt>
        <dd>
          {#if check.code}{t.codes[check.code]}{/if}
          {#if check.failure && cause}
            <strong>{(check.code ? t.codeFailed : t.blocked)(cause)}</strong>
            <ServiceMessage failure={check.failure} />
            <button class="button" onclick={() => attempts++}>{messages(shell).retry}</button>
          {/if}
        </dd>
        <dt>{messages(terms).expires}</dt>
        <dd>
          {expiryText}
          {#if hasPassed(expiresAt)}<strong>{messages(overview).passed}</strong>{/if}
        </dd>
        <dt>{t.withheld}</dt>
        <dd>
          {#if countedShare}
            {t.withheldOf(withheld, countedShare.rows.length)}
            {#if isPartial(countedShare)}{messages(terms).partial}{/if}
            {#if bareIdCount}{messages(overview).unread(bareIdCount)}{/if}
            {#if !recipientShare}
              {t.ownView}
            {:else if visit.share && visit.share.rows.length !== recipientShare.rows.length}
              <strong>{t.fewer(recipientShare.rows.length, visit.share.rows.length)}</strong>
            {/if}
          {:else}
            {t.unknown}
          {/if}
        </dd>
      </dl>
    {:else}
      <p class="muted checking" role="status">{t.checking}</p>
    {/if}
    <div class="cluster">
      {#if check?.code && !isGone}<CopyInvitation {expiresAt} code={check.code} />{/if}
    </div>
  </div>
</details>

<style>
  details {
    padding-block: 0.4rem;
  }
  h2 {
    display: inline;
    color: var(--text);
    font-size: 1rem;
  }
  .stack {
    padding-block: 0.25rem 0.6rem;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.2rem 1rem;
    font-size: var(--small);
  }
  dt {
    color: var(--muted);
  }
  /* Reserves room for the check's results, so that the page does not jump when they come. */
  dl,
  .checking {
    min-height: 4.5rem;
  }
  .cluster {
    min-height: 2.5rem;
  }
</style>
