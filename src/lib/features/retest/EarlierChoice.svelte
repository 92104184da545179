<!-- The ways to name what the open share is compared with. -->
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
  import KeptChoice from './KeptChoice.svelte';

  const { onchoose }: { onchoose: (chosen: Chosen[]) => void } = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(retest));
  let link = $state('');
  let typedCode = $state('');
  let problem = $state<'noLink' | 'sameShare'>();

  $effect(() => {
    if (visit.code.locks > 0) link = typedCode = '';
  });

  function submit(): void {
    const read = readPasted(link, location);
    const typed = readCodeField(typedCode).code ?? (tidyCode(typedCode) || null);
    const links = (read.choices.length > 0 ? read.choices : [read]).flatMap(({ target, code }) =>
      target ? { shareId: target.shareId, code } : [],
    );
    const others = links.filter(({ shareId }) => shareId !== visit.shareId || visit.saved);
    problem = links.length === 0 ? 'noLink' : others.length === 0 ? 'sameShare' : undefined;
    if (problem) return;
    // Among several links, a typed code is for those that came with none.
    const codeFor = (code: string | null): string | null =>
      others.length > 1 ? (code ?? typed) : (typed ?? code);
    onchoose(others.map(({ shareId, code }) => ({ origin: 'link', shareId, code: codeFor(code) })));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isEnter(event)) return;
    event.preventDefault();
    submit();
  }
</script>

<KeptChoice {onchoose} />
<div class="tiles screen-only">
  <section class="card stack">
    <h2>{t.fromFile}</h2>
    <p class="muted">{t.fileHint}</p>
    <SnapshotPicker
      multiple
      onopen={(copies) => onchoose(copies.map((opened) => ({ origin: 'file', opened })))}
    />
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
