import { plainText } from '@shared/document/prose/plain';
import { callName, readCall } from '@shared/document/prose/table-calls';
import { ownTableWords } from '@shared/document/prose/table-words';
import { called, ownTables, rollTable, shelve, type Shelved } from '@shared/features/world/own-tables';
import { seededDice } from '@shared/rules/dice/dice';
import { uiWords } from '@shared/text/common';
import { joined } from '@shared/text/text';
import { app, freshSeed } from '@renderer/state';
import { drawing } from '@renderer/state/drawing.svelte';
import { toast } from '@renderer/ui';
import { nameOf } from './names.svelte';

/** Rolls the table that a button heads or calls, and marks the row that came if the table is on the page. */
export function rollFromPage(button: HTMLElement, source: string): void {
  const { notes } = app.campaign;
  const shelf = shelve(source);
  const call = readCall(button.dataset.call ?? '');
  // It may be another note's, embedded in this one.
  const isHeaded = ({ table }: Shelved): boolean => table.key === button.closest('table')?.dataset.table;
  const shelved = call
    ? called(call, shelf[0]?.neighbours ?? [], notes)
    : (shelf.find(isHeaded) ?? ownTables(notes).find(isHeaded));
  if (!shelved)
    return toast(ownTableWords.missing(call ? callName(call) : button.innerText), { tone: 'danger' });
  const seed = freshSeed();
  const { total, rows, text, faults } = rollTable(shelved, notes, seededDice(seed));
  const shown = call
    ? button.closest('.markdown')!.querySelector(`[data-table="${shelved.table.key}"]`)
    : button.closest('table');
  for (const row of shown?.querySelectorAll<HTMLElement>('[data-row]') ?? []) {
    row.ariaCurrent = rows.includes(Number(row.dataset.row)) ? 'true' : null;
  }
  toast(
    joined(
      [`${shelved.table.die.name} → ${total}`, plainText(text, { nameOf }), ...faults].filter(Boolean),
      ' · ',
    ),
    {
      tone: faults.length > 0 ? 'warning' : 'accent',
      action: { label: uiWords.open, run: () => (drawing.request = { table: shelved, seed }) },
    },
  );
}
