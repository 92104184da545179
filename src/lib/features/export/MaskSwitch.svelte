<!-- Turns the masking of secrets on or off. It shows beside each copy and export, and all share one setting. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';

  /** `hasLink`: the output holds the share's link or id, so the reader is warned if that alone opens the share. */
  const { hasLink = true }: { hasLink?: boolean } = $props();
  const { visit } = getShareContext();
  const { owner } = getSite();
  const id = $props.id();
  const t = $derived(messages(exportMessages));
</script>

<div class="masking screen-only">
  <p class="cluster">
    <label class="cluster">
      <input type="checkbox" aria-describedby={id} bind:checked={visit.masksSecrets} />
      {t.mask}
    </label>
    <span {id} class={visit.masksSecrets ? 'muted' : 'warning'}>
      {visit.masksSecrets ? t.maskOn : t.maskOff}
    </span>
  </p>
  {#if hasLink && !visit.saved && visit.code.accepted === null}
    <!-- A signed-in owner may get in with no code where a recipient would need one. -->
    <p class="muted">{owner.user ? t.linkMayOpen : t.linkOpens}</p>
  {/if}
</div>

<style>
  .masking {
    width: 100%;
    font-size: var(--small);
  }
  p {
    gap: 0 0.75rem;
  }
  .warning {
    color: var(--critical);
  }
  label {
    min-height: var(--control, 1.75rem);
    font-weight: 600;
  }
</style>
