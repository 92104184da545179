<!-- Lets the reader choose the earlier scans to compare with: kept copies, saved files, or links and their code. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { ScanChoice } from '$lib/app/visit/retest-state.svelte.ts';
  import { tidyCode } from '$lib/core/address/code.ts';
  import { readCodeField, readPasted } from '$lib/core/address/pasted.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import SnapshotPicker from '$lib/features/snapshot/SnapshotPicker.svelte';
  import { isEnter } from '$lib/ui/browser/accessibility.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import KeptCopyPicker from './KeptCopyPicker.svelte';

  const { onchoose }: { onchoose: (chosen: ScanChoice[]) => void } = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(retest));
  let link = $state('');
  let typedCode = $state('');
  let problem = $state<'noLink' | 'sameShare'>();

  // Lock empties both fields, since either may hold a code.
  $effect(() => {
    if (visit.code.locks > 0) link = typedCode = '';
  });

  function submit(): void {
    const pasted = readPasted(link, location);
    const typed = readCodeField(typedCode).code ?? (tidyCode(typedCode) || null);
    const links = (pasted.choices.length > 0 ? pasted.choices : [pasted]).flatMap(
      ({ target, code }) => (target ? { shareId: target.shareId, code } : []),
    );
    // A saved copy can be compared with its own share's link, but a live share can't be compared with itself.
    const usable = links.filter(({ shareId }) => shareId !== visit.shareId || visit.saved);
    if (usable.length === 0) {
      problem = links.length === 0 ? 'noLink' : 'sameShare';
      return;
    }
    problem = undefined;
    // With one link, a typed code overrides the link's own. With several, it serves only the links that have none.
    const codeFor = (code: string | null): string | null =>
      usable.length > 1 ? (code ?? typed) : (typed ?? code);
    onchoose(usable.map(({ shareId, code }) => ({ origin: 'link', shareId, code: codeFor(code) })));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isEnter(event)) return;
    event.preventDefault();
    submit();
  }
</script>

<KeptCopyPicker {onchoose} />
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
      <!-- A text area keeps a pasted message's line breaks, which separate its code from its link. -->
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
