// A browser that translates a page swaps its text nodes for its own. Svelte would go on writing to
// the old ones, and the page would keep showing a label or a count that is no longer true.

/**
 * Puts each swapped text back beside its translation, empty. When Svelte writes to it or removes it,
 * the translation goes, and the browser translates the new text. Returns a function that stops this.
 */
export function surviveTranslation(root: Node): () => void {
  /** Each emptied text and the node that stands in for it, both ways round. */
  const standIns = new WeakMap<Node, ChildNode>();
  const originals = new WeakMap<Node, { text: Text; data: string }>();
  const isNew = (node: Node | null | undefined): node is ChildNode =>
    Boolean(node?.parentNode) && !originals.has(node ?? root);

  function cover(text: Text, standIn: ChildNode, data = text.data): void {
    standIns.set(text, standIn);
    originals.set(standIn, { text, data });
    text.data = '';
    standIn.after(text);
    observer.observe(text, { characterData: true });
  }

  function uncover(text: Node): void {
    const standIn = standIns.get(text);
    standIns.delete(text);
    standIn?.remove();
  }

  function onRemoved(node: Node, record: MutationRecord): void {
    const { addedNodes, previousSibling, nextSibling } = record;
    const added = record.removedNodes.length === 1 ? addedNodes[0] : undefined;
    const original = originals.get(node);
    if (original && standIns.get(original.text) === node) {
      // The reader has asked for the original, or for another language.
      const { text, data } = original;
      standIns.delete(text);
      if (isNew(added) && added !== text) cover(text, added, data);
      else text.data ||= data;
    } else if (standIns.has(node)) {
      if (!node.parentNode) uncover(node);
    } else if (node instanceof Text && !node.parentNode) {
      const font = [previousSibling, nextSibling].find(
        (each) => each?.nodeName === 'FONT' && isNew(each),
      );
      const standIn = added ?? font;
      if (isNew(standIn)) cover(node, standIn);
    }
  }

  const observer = new MutationObserver((records) => {
    for (const record of records) {
      if (record.type === 'characterData') uncover(record.target);
      for (const node of record.removedNodes) onRemoved(node, record);
    }
    // Its own changes are no news.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, subtree: true });
  return () => observer.disconnect();
}
