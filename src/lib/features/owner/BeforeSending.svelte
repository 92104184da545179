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
  import { wordingOf } from '$lib/features/access/wording.ts';
  import CopyInvitation from './CopyInvitation.svelte';

  const { visit, open }: { visit: Visit; open: boolean } = $props();
  const { config } = getSite();
  const t = $derived(messages(signIn).sending);

  let check = $state.raw<RecipientCheck>();
  let attempts = $state(0);
  const hasAnswered = $derived(visit.opened !== undefined);
  const code = $derived(visit.code.accepted);

  $effect(() => {
    void attempts;
    check = undefined;
    if (!hasAnswered) return;
    const stop = new AbortController();
    void checkAsRecipient(createClient(config, visit.shareId), code, stop.signal).then(
      (result) => stop.signal.aborted || (check = result),
    );
    return () => stop.abort();
  });

  const theirs = $derived(check?.share?.listed ? check.share : undefined);
  const counted = $derived(theirs ?? (visit.share?.listed ? visit.share : undefined));
  const withheld = $derived(counted?.rows.filter(({ heading }) => heading.withheld).length ?? 0);
  const unread = $derived(counted?.rows.filter(isBareId).length);
  const known = $derived(check?.share ?? visit.share);
  const expiresAt = $derived(known?.expiresAt ?? visit.share?.expiresAt ?? null);
  const cause = $derived(check?.failure && wordingOf(check.failure, 'share').title);
  /** A share that asks a recipient for its code first may tell only its owner that it is gone. */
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
          {expiresAt ? formatDate(expiresAt) : known ? t.noExpiry : t.unknown}
          {#if hasPassed(expiresAt)}<strong>{messages(overview).passed}</strong>{/if}
        </dd>
        <dt>{t.withheld}</dt>
        <dd>
          {#if counted}
            {t.withheldOf(withheld, counted.rows.length)}
            {#if isPartial(counted)}{messages(terms).partial}{/if}
            {#if unread}{messages(overview).unread(unread)}{/if}
            {#if !theirs}
              {t.ownView}
            {:else if visit.share && visit.share.rows.length !== theirs.rows.length}
              <strong>{t.fewer(theirs.rows.length, visit.share.rows.length)}</strong>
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
  /* The answers come later. Their room is kept for them. */
  dl,
  .checking {
    min-height: 4.5rem;
  }
  .cluster {
    min-height: 2.5rem;
  }
</style>
