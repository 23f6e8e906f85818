// The button that copies a game from a report.

addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.matches(".game > button")) return;
  const text = /** @type {Element} */ (target.previousElementSibling);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    target.textContent = target.dataset.done ?? "";
  } catch {
    // Some viewers deny a page the clipboard. The user can still copy what is selected.
    getSelection()?.selectAllChildren(text);
  }
});
