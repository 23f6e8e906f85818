// Finding and making elements.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} classes @param {string | number} text */
export function element(tag, classes = "", text = "") {
  return Object.assign(document.createElement(tag), { className: classes, textContent: `${text}` });
}

/** Whether a key is one that the field or the dialog with the focus may need. @param {KeyboardEvent} event */
export function isForAField({ target, code }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio]")) return code.startsWith("Arrow");
  return target.matches("textarea, select, input:not([type=range]), [contenteditable], dialog, dialog *");
}

/** @param {Element} item @param {boolean} isCurrent @param {string} kind */
export function setCurrent(item, isCurrent, kind) {
  if (isCurrent) item.setAttribute("aria-current", kind);
  else item.removeAttribute("aria-current");
}
