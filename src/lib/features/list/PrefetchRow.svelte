<!-- Prefetches the details of the row that the pointer or the focus rests on, since the reader may open it. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';

  /** How long the pointer or the focus must stay on a row. */
  const restingMs = 250;

  const { visit } = getShareContext();
  let restingKey = $state<string>();

  $effect(() => {
    const row = restingKey === undefined ? undefined : visit.reporter.listedRow(restingKey);
    return row && visit.loader.expect(row, restingMs);
  });

  function trackRow({ target }: Event): void {
    const link = target instanceof Element ? target.closest<HTMLElement>('[data-finding]') : null;
    restingKey = link?.dataset.finding;
  }
</script>

<svelte:window
  onpointerover={trackRow}
  onfocusin={trackRow}
  onpointerout={() => (restingKey = undefined)}
/>
