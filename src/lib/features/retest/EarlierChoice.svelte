<!-- The two ways to name what the open share is compared with. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Chosen } from '$lib/app/visit/kept-retest.svelte.ts';
  import { tidyCode } from '$lib/core/address/code.ts';
  import { readCodeField, readPasted } from '$lib/core/address/pasted.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import SnapshotPicker from '$lib/features/snapshot/SnapshotPicker.svelte';
  import { isEnter } from '$lib/ui/browser/attention.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';

  const { onchoose }: { onchoose: (chosen: Chosen) => void } = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(retest));
  let link = $state('');
  let typedCode = $state('');
  let problem = $state<'noLink' | 'manyLinks' | 'sameShare'>();

  function submit(): void {
    const read = readPasted(link, location);
    const others = read.choices.filter(({ target }) => target?.shareId !== visit.shareId);
    const pasted = others[0] ?? read;
    const shareId = pasted.target?.shareId;
    const isSame = shareId === visit.shareId && !visit.saved;
    if (others.length > 1) problem = 'manyLinks';
    else problem = shareId ? (isSame ? 'sameShare' : undefined) : 'noLink';
    const code = readCodeField(typedCode).code ?? (tidyCode(typedCode) || pasted.code);
    if (shareId && !problem) onchoose({ origin: 'link', shareId, code });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isEnter(event)) return;
    event.preventDefault();
    submit();
  }
</script>

<div class="tiles screen-only">
  <section class="card stack">
    <h2>{t.fromFile}</h2>
    <p class="muted">{t.fileHint}</p>
    <SnapshotPicker onopen={(opened) => onchoose({ origin: 'file', opened })} />
  </section>
  <!-- No form: a sandboxed frame may not submit one. -->
  <section class="card stack">
    <h2>{t.fromLink}</h2>
    <label class="stack">
      <span class="muted">{t.link}</span>
      <!-- A text area keeps the line breaks of a whole message, which tell its code from its link. -->
      <textarea
        class="field"
        rows="2"
        spellcheck="false"
        autocapitalize="off"
        bind:value={link}
        {onkeydown}></textarea>
    </label>
    <label class="stack">
      <span class="muted">{t.code}</span>
      <input
        class="field"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        bind:value={typedCode}
        {onkeydown}
      />
    </label>
    {#if problem}<p class="notice bad" role="alert">{t.problems[problem]}</p>{/if}
    <p><button class="button primary" onclick={singleClick(submit)}>{t.compare}</button></p>
  </section>
</div>

<style>
  .tiles {
    --tile: 22rem;
    gap: 0.75rem;
  }
  label {
    gap: 0.1rem;
  }
  textarea {
    resize: vertical;
  }
</style>
