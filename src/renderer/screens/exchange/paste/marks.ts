import type { Range } from '@codemirror/state';
import { Decoration, ViewPlugin, type DecorationSet, type EditorView } from '@codemirror/view';
import type { TracedPart, Target } from '@shared/tools/statblock/trace';
import { t } from '@renderer/ui';
import { creatureOf, finding, isDoubtful } from './creatures';
import { marginNames, wordPart } from './words';

function markOf(part: TracedPart, atCaret: boolean): Decoration {
  const title = [wordPart(part), ...part.doubts].map((words) => t(words)).join('\n');
  return Decoration.mark({
    class: atCaret ? 'part at-caret' : 'part',
    attributes: { 'data-status': part.status, title },
  });
}

function commonestTarget(parts: TracedPart[]): Target {
  const counts = new Map<Target, number>();
  for (const { target } of parts) counts.set(target!, (counts.get(target!) ?? 0) + 1);
  return [...counts].reduce((best, one) => (one[1] > best[1] ? one : best))[0];
}

function marksIn({ state, viewport }: EditorView): DecorationSet {
  const marks: Range<Decoration>[] = [];
  const { head } = state.selection.main;
  for (const [index, { from, to, source, exported }] of state.field(finding).all.entries()) {
    if (exported || to < viewport.from || from > viewport.to) continue;
    const start = state.doc.lineAt(from + Math.max(0, source.search(/\S/))).from;
    if (index > 0) marks.push(Decoration.line({ class: 'seam' }).range(start));
    const lines = new Map<number, TracedPart[]>();
    for (const part of creatureOf(state, index).parts) {
      if (part.from === part.to) continue;
      const atCaret = from + part.from <= head && head <= from + part.to;
      marks.push(markOf(part, atCaret).range(from + part.from, from + part.to));
      const line = state.doc.lineAt(from + part.from).from;
      if (part.target) lines.set(line, [...(lines.get(line) ?? []), part]);
    }
    let above = '';
    for (const [line, parts] of lines) {
      const field = t(marginNames[commonestTarget(parts)]);
      const attributes = { 'data-field': field === above ? '' : field };
      marks.push(Decoration.line({ class: parts.some(isDoubtful) ? 'doubted' : '', attributes }).range(line));
      above = field;
    }
  }
  return Decoration.set(marks, true);
}

/** Marks what each part became, and names its field in the margin. Only the creatures in sight are read. */
export const marks = ViewPlugin.define(
  (view) => ({
    decorations: marksIn(view),
    update() {
      this.decorations = marksIn(view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);
