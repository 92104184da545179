<!-- A reply with no list may be a locked share's, in a form that the viewer does not recognise. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';

  const { visit } = getShareContext();
</script>

<p>
  <button class="button" onclick={() => visit.askForCode()}>{messages(overview).haveCode}</button>
</p>
