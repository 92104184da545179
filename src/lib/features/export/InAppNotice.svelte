<!-- Warns that a chat app's built-in browser may silently ignore a download or a print. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import { hostAppOf } from './host-app.ts';

  const { visit } = getShareContext();
  const app = hostAppOf(navigator.userAgent);
  const t = $derived(messages(exportMessages).inApp);
</script>

{#if app}
  <div class="notice cluster screen-only" role="note">
    <p><strong>{t.mayIgnore(t.names[app])}</strong> {t.openElsewhere} {t.staysHere}</p>
    {#if !visit.saved}<CopyButton text={() => location.href} label={t.copyLink} />{/if}
  </div>
{/if}
