import { syntaxTree } from '@codemirror/language';
import type { StateCommand } from '@codemirror/state';

const BARE_MARK = /^(?:>|[-*+](?: \[[ x]\])?|\d+[.)]) +$/;

/**
 * Enter on an empty line of a passage or a list ends it. The blank line that it leaves keeps the next words out of the
 * block: in a passage, the players would be shown them.
 */
export const leaveBlock: StateCommand = ({ state, dispatch }) => {
  const { empty, head } = state.selection.main;
  const { from, to, text } = state.doc.lineAt(head);
  if (!empty || head !== to || !BARE_MARK.test(text)) return false;
  if (/Code/.test(syntaxTree(state).resolveInner(from, 1).name)) return false;
  const insert = from > 0 && state.doc.lineAt(from - 1).text.trim() ? '\n' : '';
  dispatch(
    state.update({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      scrollIntoView: true,
      userEvent: 'input',
    }),
  );
  return true;
};
