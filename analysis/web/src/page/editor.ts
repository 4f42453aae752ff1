// CodeMirror, set up for scenarios and game files.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { python } from "@codemirror/legacy-modes/mode/python";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { isGameFile } from "./files.ts";

/** The rule language is laid out as Python is, and adds dice. */
const gameLanguage = StreamLanguage.define({
  ...python,
  token(stream, state: { tokenize: { isString?: boolean } }) {
    if (!state.tokenize.isString && !stream.sol() && stream.match(/^\d*d\d+\b/)) return "unit";
    return python.token(stream, state);
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#66625a", fontStyle: "italic" },
  { tag: [tags.keyword, tags.meta], color: "#7a2f8f", fontWeight: "600" },
  { tag: tags.string, color: "#1d6b37" },
  { tag: [tags.number, tags.atom, tags.bool], color: "#9a4300" },
  { tag: tags.unit, color: "#a3241a", fontWeight: "700" },
  { tag: [tags.propertyName, tags.definition(tags.variableName)], color: "#14568a" },
]);

const fromOutside = Annotation.define<boolean>();

function languageOf(name: string): Extension {
  if (isGameFile(name)) return gameLanguage;
  return /\.toml$/i.test(name) ? StreamLanguage.define(toml) : [];
}

export interface Fault {
  line: number;
  column: number | undefined;
  message: string;
}

/** Those of the library's lines that start with "name:line:", "name:line:column:" or, in a sheet, "name, row N". */
export function faultsIn(name: string, messages: string): Fault[] {
  return messages.split("\n").flatMap((line) => {
    const found = line.startsWith(name) ? /^(?::|, row )(\d+)(?::(\d+))?[:,] (.*)/.exec(line.slice(name.length)) : null;
    return found
      ? [{ line: Number(found[1]), column: found[2] ? Number(found[2]) : undefined, message: found[3] ?? "" }]
      : [];
  });
}

export class Editor {
  private readonly view: EditorView;

  constructor(parent: Element, name: string, text: string, onChange: (text: string) => void) {
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        highlightActiveLine(),
        bracketMatching(),
        indentUnit.of("    "),
        keymap.of([...defaultKeymap, ...historyKeymap, ...(isGameFile(name) ? [indentWithTab] : [])]),
        languageOf(name),
        syntaxHighlighting(colours),
        EditorView.contentAttributes.of({
          "aria-label": `The text of ${name}`,
          "aria-describedby": "editor-keys",
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) onChange(state.doc.toString());
        }),
      ],
    });
  }

  show(text: string): void {
    const { doc } = this.view.state;
    if (doc.toString() !== text)
      this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations: fromOutside.of(true) });
  }

  private rangeOf({ line, column }: Fault): { from: number; to: number } {
    const { doc } = this.view.state;
    const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    if (column === undefined) return { from, to };
    const before = Array.from(text)
      .slice(0, column - 1)
      .join("").length;
    return { from: from + before, to: from + before + (/^(\w+|.)/.exec(text.slice(before))?.[0].length ?? 0) };
  }

  mark(faults: Fault[]): void {
    const marks = faults.map((fault): Diagnostic => ({
      ...this.rangeOf(fault),
      severity: "error",
      message: fault.message,
    }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goTo(fault: Fault): void {
    this.view.dispatch({ selection: { anchor: this.rangeOf(fault).from }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}
