// The button that copies a game from a report.

const COPIED_MS = 1500;

/** Makes a button say for a moment that it has copied. @param {HTMLElement} button @param {string} word */
export function sayCopied(button, word) {
  button.dataset.label ??= button.textContent ?? "";
  button.style.minWidth = `${button.offsetWidth}px`;
  button.textContent = word;
  setTimeout(() => (button.textContent = button.dataset.label ?? ""), COPIED_MS);
}

addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.matches(".game > button")) return;
  const text = /** @type {Element} */ (target.previousElementSibling);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    sayCopied(target, target.dataset.done ?? "");
  } catch {
    // Some viewers deny a page the clipboard. The user can still copy what is selected.
    getSelection()?.selectAllChildren(text);
  }
});
