// The editor. It is a file of its own, so that the first page does not wait for it.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage, bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { c, cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/**
 * @import {Box, Marks} from "./editor.js"
 * @import {DecorationSet} from "@codemirror/view"
 * @import {StateEffectType} from "@codemirror/state"
 */

const MODES = new Map(Object.entries({ c, cpp, java, python }).map(([name, mode]) => [name, StreamLanguage.define(mode)]));

/** @type {StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();
/** The marks move with their lines, so that the second fault can be found after the first is fixed. */
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((it) => it.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Puts an editor in the place of a plain text box.
 * @param {HTMLTextAreaElement} plain @param {(replacesAll: boolean) => void} onEdit @returns {Box} */
export function replace(plain, onEdit) {
  const mode = new Compartment();
  const hadFocus = document.activeElement === plain;
  const view = new EditorView({
    doc: plain.value,
    selection: { anchor: plain.selectionStart, head: plain.selectionEnd },
    extensions: [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      EditorState.tabSize.of(4),
      // That key starts a check.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
      syntaxHighlighting(classHighlighter),
      placeholder(plain.placeholder),
      mode.of([]),
      marks,
      EditorView.contentAttributes.of({ id: plain.id, "aria-label": plain.placeholder }),
      // The page reads a dropped file, in whichever encoding it was saved.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, changes, startState }) => {
        let replacesAll = false;
        changes.iterChangedRanges((from, to) => (replacesAll ||= to - from === startState.doc.length));
        if (docChanged) onEdit(replacesAll);
      }),
    ],
  });
  plain.replaceWith(view.dom);
  if (hadFocus) view.focus();

  return {
    read: () => view.state.doc.toString(),
    write: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    highlight(language) {
      const wanted = MODES.get(language) ?? [];
      if (mode.get(view.state) !== wanted) view.dispatch({ effects: mode.reconfigure(wanted) });
    },
    mark({ faulty, suspects }) {
      const { doc } = view.state;
      /** @param {number[]} numbers @param {string} kind */
      const lines = (numbers, kind) =>
        numbers.filter((it) => it <= doc.lines).map((it) => Decoration.line({ class: kind }).range(doc.line(it).from));
      const all = [...lines(suspects, "marked"), ...lines(faulty, "faulty")];
      view.dispatch({ effects: setMarks.of(Decoration.set(all, true)) });
      // Only the editor scrolls, since the page is showing the report.
      if (all.length > 0 && !view.hasFocus) view.scrollDOM.scrollTop = view.lineBlockAt(all[0].from).top - view.scrollDOM.clientHeight / 3;
    },
  };
}
