<!--
  After Lock, asks whether to erase the report's kept copies, which open without a code. The report is locked before
  this is asked, so it stays locked if the reader walks away.
-->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getVisit } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { eraseCopies } from '$lib/app/forget/forget.ts';
  import { keeping } from '$lib/core/i18n/en/keeping.ts';
  import { announce, focusOn } from '$lib/ui/browser/accessibility.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';

  const { shareId } = getVisit();
  const site = getSite();
  const t = $derived(messages(keeping));
  const copies = $derived(site.myReports.copies.of(shareId));
  let answer = $state<'left' | 'not-erased'>();

  const focusTitle = (): void => focusOn(document.querySelector<HTMLElement>('main h1'));

  async function erase(): Promise<void> {
    const doneMessage = t.erased;
    if (!(await eraseCopies(site, copies))) {
      answer = 'not-erased';
      return;
    }
    announce(doneMessage);
    focusTitle();
  }

  function leave(): void {
    answer = 'left';
    focusTitle();
  }
</script>

{#if answer !== 'left'}
  <div class="notice stack">
    <p role="alert">{answer ? t.notErased : t.lock.question(copies.length)}</p>
    <p class="cluster">
      <button class="button" onclick={singleClick(erase)}>{t.lock.erase(copies.length)}</button>
      <button class="button" onclick={singleClick(leave)}>{t.lock.leave(copies.length)}</button>
    </p>
  </div>
{/if}

<style>
  div {
    gap: 0.5rem;
    max-width: 34rem;
    margin: 0 auto 0.75rem;
  }
</style>
