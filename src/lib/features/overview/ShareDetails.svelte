<!-- The share's own dates, unknown fields and raw response, for the fold at the foot of the page. -->
<script lang="ts">
  import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { withoutBookkeeping } from '$lib/core/fields/bookkeeping.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import type { Share } from '$lib/core/model/share.ts';
  import Facts from '$lib/ui/basics/Facts.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import RawRecord from '$lib/ui/record/RawRecord.svelte';
  import ValueTree from '$lib/ui/record/ValueTree.svelte';

  const { share }: { share: Share } = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(terms));
  const other = $derived(printing.now ? withoutBookkeeping(share.other) : share.other);
</script>

<Facts
  facts={[
    [t.project, share.project],
    [t.created, share.createdAt && formatDate(share.createdAt)],
    [t.expires, share.expiresAt && formatDate(share.expiresAt)],
    [t.language, share.language],
  ]}
/>
{#if Object.keys(other).length > 0}<ValueTree value={other} />{/if}
{#if visit.opened?.ok}<RawRecord reply={visit.opened.value.reply} />{/if}
