// CodeMirror, as a control whose text comes from the state.
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  Compartment,
  EditorState,
  Prec,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { minimalSetup } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Code } from "../state/model.js";

/** The nearest one colours the other languages well enough. */
const grammars = {
  python,
  pypy: python,
  cpp,
  c: cpp,
  go: cpp,
  rust: cpp,
  javascript,
  java,
  kotlin: java,
  csharp: java,
};
const settings = new Compartment();
const fromState = Annotation.define<true>();
const setSuspects = StateEffect.define<number[]>();

/** They move with their lines while the text is edited. */
const suspects = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const lines = effects.find((effect) => effect.is(setSuspects))?.value as number[] | undefined;
    if (!lines) return marks.map(changes);
    const starts = lines
      .filter((line) => line <= newDoc.lines)
      .map((line) => newDoc.line(line).from);
    return Decoration.set(
      starts.map((at) => Decoration.line({ class: "suspect" }).range(at)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface Props {
  name: string;
  label: string;
  text: string;
  language?: Code["language"];
  placeholder?: string;
  suspects?: number[];
  mistake?: { line: number; message: string };
  onEdit: (text: string, pasted: boolean) => void;
}

function viewOf(name: string): EditorView | null {
  const node = document.querySelector<HTMLElement>(`[data-editor="${name}"] .cm-editor`);
  return node && EditorView.findFromDOM(node);
}

export function goToLine(name: string, line: number): void {
  const view = viewOf(name);
  if (!view) return;
  const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).from;
  view.dom.scrollIntoView({ block: "center" });
  view.dispatch({ selection: { anchor }, scrollIntoView: true });
  view.focus();
}

export function CodeEditor(props: Props): JSX.Element {
  const { label, text, language, mistake } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const onEdit = useRef(props.onEdit);
  onEdit.current = props.onEdit;

  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged || transactions.some((change) => change.annotation(fromState))) return;
      const pasted = transactions.some((change) => change.isUserEvent("input.paste"));
      onEdit.current(state.doc.toString(), pasted);
    });
    view.current = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        ...[minimalSetup, lineNumbers(), bracketMatching(), indentOnInput(), suspects, listener],
        ...[indentUnit.of("    "), EditorState.tabSize.of(4), settings.of([])],
        // The screen has a use for Ctrl-Enter, and for a dropped file.
        Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true }])),
        EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    view.current?.dispatch({
      effects: settings.reconfigure([
        language ? grammars[language]() : lintGutter(),
        placeholder(props.placeholder ?? ""),
        EditorView.contentAttributes.of({ "aria-label": label }),
      ]),
    });
  }, [language, label, props.placeholder]);

  useLayoutEffect(() => {
    const { state } = view.current ?? {};
    if (!state || state.doc.eq(state.toText(text))) return;
    const changes = { from: 0, to: state.doc.length, insert: text };
    view.current?.dispatch({
      changes,
      annotations: fromState.of(true),
      effects: setSuspects.of([]),
    });
  }, [text]);

  useLayoutEffect(() => {
    if (props.suspects) view.current?.dispatch({ effects: setSuspects.of(props.suspects) });
  }, [props.suspects?.join(), text]);

  useLayoutEffect(() => {
    const { state } = view.current ?? {};
    if (!state || language) return;
    const line = mistake && state.doc.line(Math.min(mistake.line, state.doc.lines));
    const marks = line
      ? [{ from: line.from, to: line.to, severity: "error" as const, message: mistake.message }]
      : [];
    view.current?.dispatch(setDiagnostics(state, marks));
  }, [mistake?.line, mistake?.message]);

  return <div ref={parent} data-editor={props.name} />;
}
