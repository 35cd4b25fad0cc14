import type { Attachment } from 'svelte/attachments';

const FIELDS = 'input:enabled, select:enabled, textarea:enabled, [role="menuitem"]:enabled';

/** Has the next Tab start in the screen rather than at the top of the rail. Nothing keeps the focus. */
export function tabFromScreen(): void {
  const main = document.querySelector('main');
  main?.focus({ preventScroll: true });
  main?.blur();
}

/** Gives the focus to a panel's first field as it opens, and back to where it was as the panel closes. */
export const borrowFocus: Attachment<HTMLElement> = (panel) => {
  const lender = document.activeElement;
  queueMicrotask(() => {
    const wanted = panel.querySelector<HTMLElement>('[data-autofocus], [autofocus]');
    (
      wanted ??
      (panel.matches('[data-reading]') ? null : panel.querySelector<HTMLElement>(FIELDS)) ??
      panel
    ).focus();
  });
  return () =>
    queueMicrotask(() => {
      const adrift = (): boolean => document.activeElement === document.body;
      if (lender instanceof HTMLElement && adrift()) lender.focus();
      if (panel instanceof HTMLDialogElement && adrift()) tabFromScreen();
    });
};
