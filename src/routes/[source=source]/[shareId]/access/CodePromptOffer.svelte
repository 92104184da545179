<!-- A reply with no list may be a locked share's, in a form that the viewer does not recognise. -->
<script lang="ts">
  import { reading } from '$lib/i18n/en/reading.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';

  const { visit } = getReader();
</script>

<p><button class="button" onclick={() => visit.askForCode()}>{words(reading).haveCode}</button></p>
