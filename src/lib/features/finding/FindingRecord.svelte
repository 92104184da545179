<!-- The fold at the foot of a finding: its ids, its dates, the fields that the viewer doesn't know, and raw data. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { withoutBookkeeping } from '$lib/core/fields/bookkeeping.ts';
  import type { ShownField } from '$lib/core/fields/field.ts';
  import { finding as findingMessages } from '$lib/core/i18n/en/finding.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import type { Finding } from '$lib/core/model/finding.ts';
  import Facts from '$lib/ui/basics/Facts.svelte';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import ValueTree from '$lib/ui/record/ValueTree.svelte';
  import type { Snippet } from 'svelte';
  import { phraseOf } from './phrase.ts';

  interface Props {
    finding: Finding;
    fields: ShownField[];
    shortId: string | undefined;
    /** The viewer recognised none of the finding's main fields, so the fold starts open to show the unknown ones. */
    isUnfamiliar: boolean;
    children: Snippet;
  }
  const { finding, fields, shortId, isUnfamiliar, children }: Props = $props();
  const facts = $derived(
    fields.flatMap((field): [string, string][] =>
      field.position === 'fact' ? [[field.label, phraseOf(field.value)]] : [],
    ),
  );
  const distinctShortId = $derived(shortId && shortId !== finding.id ? shortId : null);
  const usefulOther = $derived(withoutBookkeeping(finding.other));
  const other = $derived(printing.now ? usefulOther : finding.other);
</script>

<Folded
  label={messages(findingMessages).record}
  startsOpen={isUnfamiliar && Object.keys(usefulOther).length > 0}
>
  <Facts facts={[[messages(record).shortId, distinctShortId], ...facts]} />
  {#if Object.keys(other).length > 0}<div data-section="other">
      <ValueTree value={other} />
    </div>{/if}
  {@render children()}
</Folded>
