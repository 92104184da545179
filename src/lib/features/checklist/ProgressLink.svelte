<!-- What the copied progress link holds, or why there is none. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { longestLink } from '$lib/core/checklist/link.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import { statementsOf } from '$lib/core/marks/mark.ts';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import { progressLink, type Linked } from './progress-link.ts';

  /** `onsave` offers the file. */
  const { linked: first, onsave }: { linked: Linked; onsave: () => void } = $props();
  const share = getShareContext();
  const t = $derived(messages(checklistFile).link);
  let linked = $derived(first);
  const hasNotes = $derived(
    [...share.checklist.marks.values()].flatMap(statementsOf).some(({ note }) => note !== ''),
  );

  async function withNotes(): Promise<string | undefined> {
    linked = await progressLink(share, true);
    return linked.link;
  }
</script>

<div class={['cluster screen-only', linked.link ? 'muted' : 'notice']}>
  <p role="status">
    {linked.link ? t.holds(linked.count, linked.hasNotes) : t.tooMany(longestLink, linked.hasNotes)}
  </p>
  {#if !linked.link}
    <button class="button" onclick={onsave}>{messages(checklistMessages).save}</button>
  {/if}
  {#if hasNotes && first.link}<CopyButton text={withNotes} label={t.withNotes} quiet />{/if}
</div>

<style>
  div {
    gap: 0.25rem;
  }
</style>
