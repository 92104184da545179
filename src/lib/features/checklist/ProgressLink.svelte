<!-- What the copied progress link holds, or why there is none. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { longestLink } from '$lib/core/checklist/link.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import { statementsOf } from '$lib/core/marks/mark.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import { progressLink, type WrittenLink } from './progress-link.ts';

  /** `onsave` offers a checklist file instead of a link that is too long. */
  const { written: withoutNotes, onsave }: { written: WrittenLink; onsave: () => void } = $props();
  const share = getShareContext();
  const t = $derived(messages(checklistFile).link);
  /** The link that is described. Copying with the notes replaces it. */
  let latest = $derived(withoutNotes);
  const hasNotes = $derived(
    [...share.checklist.marks.values()].flatMap(statementsOf).some(({ note }) => note !== ''),
  );

  async function writeWithNotes(): Promise<string | undefined> {
    latest = await progressLink(share, true);
    return latest.link;
  }
</script>

<div class={['cluster screen-only', latest.link ? 'muted' : 'notice']}>
  <p role="status">
    {latest.link ? t.holds(latest.count, latest.hasNotes) : t.tooMany(longestLink, latest.hasNotes)}
  </p>
  {#if !latest.link}
    <button class="button" onclick={onsave}>{messages(checklistMessages).save}</button>
  {/if}
  {#if hasNotes && withoutNotes.link}<CopyButton
      text={writeWithNotes}
      label={t.withNotes}
      quiet
    />{/if}
</div>

<style>
  div {
    gap: 0.25rem;
  }
</style>
