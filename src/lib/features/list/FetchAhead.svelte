<!-- Fetches the details of the row that the reader is about to open. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';

  /** The pointer or the focus must have rested on it this long. */
  const restingMs = 250;

  const { visit } = getShareContext();
  let resting = $state<string>();

  $effect(() => {
    const row = resting === undefined ? undefined : visit.reporter.listedRow(resting);
    return row && visit.loader.expect(row, restingMs);
  });

  function rest({ target }: Event): void {
    const link = target instanceof Element ? target.closest<HTMLElement>('[data-finding]') : null;
    resting = link?.dataset.finding;
  }
</script>

<svelte:window onpointerover={rest} onfocusin={rest} onpointerout={() => (resting = undefined)} />
