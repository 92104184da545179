// A browser that translates a page swaps its text nodes for its own. Svelte would go on writing to
// the old ones, and the page would keep showing a label or a count that is no longer true.

/**
 * Puts each swapped-out text node back, empty, beside its translation. When Svelte writes to that node or removes it,
 * the translation is removed, and the browser translates any new text. Returns a function that stops the watching.
 */
export function surviveTranslation(root: Node): () => void {
  /** From each emptied text node to the browser's translation of it. */
  const translations = new WeakMap<Node, ChildNode>();
  /** From each translation to the text node that it replaced, and that node's text before it was emptied. */
  const originals = new WeakMap<Node, { text: Text; data: string }>();
  /** The node is in the page, and is not yet recorded as a translation. */
  const isNew = (node: Node | null | undefined): node is ChildNode =>
    Boolean(node?.parentNode) && !originals.has(node ?? root);

  function restoreEmptied(text: Text, translation: ChildNode, data = text.data): void {
    translations.set(text, translation);
    originals.set(translation, { text, data });
    text.data = '';
    translation.after(text);
    observer.observe(text, { characterData: true });
  }

  function removeTranslation(text: Node): void {
    const translation = translations.get(text);
    translations.delete(text);
    translation?.remove();
  }

  function onRemoved(node: Node, record: MutationRecord): void {
    const { addedNodes, previousSibling, nextSibling } = record;
    const added = record.removedNodes.length === 1 ? addedNodes[0] : undefined;
    const original = originals.get(node);
    if (original && translations.get(original.text) === node) {
      // The browser removed a translation: the reader has asked for the original, or for another language.
      const { text, data } = original;
      translations.delete(text);
      if (isNew(added) && added !== text) restoreEmptied(text, added, data);
      else text.data ||= data;
    } else if (translations.has(node)) {
      // Svelte removed an emptied text node. One that still has a parent was only moved.
      if (!node.parentNode) removeTranslation(node);
    } else if (node instanceof Text && !node.parentNode) {
      // The browser may have swapped this text node, in one step or by first inserting a <font> beside it.
      const font = [previousSibling, nextSibling].find(
        (each) => each?.nodeName === 'FONT' && isNew(each),
      );
      const translation = added ?? font;
      if (isNew(translation)) restoreEmptied(node, translation);
    }
  }

  const observer = new MutationObserver((records) => {
    for (const record of records) {
      if (record.type === 'characterData') removeTranslation(record.target);
      for (const node of record.removedNodes) onRemoved(node, record);
    }
    // Discards the records of the changes that this callback has just made.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, subtree: true });
  return () => observer.disconnect();
}
