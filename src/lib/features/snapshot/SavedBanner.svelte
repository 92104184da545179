<!-- The banner above a report that was opened from a saved copy: its date, source, integrity and gaps. -->
<script lang="ts">
  import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { home } from '$lib/core/i18n/en/home.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { momentOf } from '$lib/core/model/moment.ts';
  import type { OpenedSnapshot } from '$lib/core/snapshot/open.ts';
  import { repliesIn } from '$lib/core/snapshot/snapshot.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import Integrity from './Integrity.svelte';
  import MissingList from './MissingList.svelte';

  const { copy }: { copy: OpenedSnapshot } = $props();
  const t = $derived(messages(home).snapshots);
  const { savedAt, service, missing } = $derived(copy.snapshot);
  const isGarbled = $derived([...repliesIn(copy.snapshot)].some(([, , reply]) => reply.notUtf8));
</script>

<section
  class={['notice banner stack', { bad: copy.mismatches.length > 0 }]}
  aria-label={t.savedCopy}
>
  <p>
    <strong>{t.savedCopy}</strong> ·
    {t.savedFrom(formatDate(momentOf(savedAt)), visibleText(service))}
  </p>
  <Integrity opened={copy} />
  {#if isGarbled}<p>{messages(terms).notUtf8}</p>{/if}
  {#if missing.length > 0}<MissingList {missing} />{/if}
</section>

<style>
  section {
    gap: 0.2rem;
  }
</style>
