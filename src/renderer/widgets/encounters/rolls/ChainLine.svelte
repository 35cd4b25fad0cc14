<script lang="ts">
  import type { RulesContext } from '@shared/rules/combat/context';
  import type { Result } from '@shared/rules/combat/prompt';
  import { viewResult } from '@shared/rules/combat/view';
  import { t } from '@renderer/ui';
  import { isStrike, verdictTone, whoRolls } from './look';

  /** A roll and what followed from it, on one line: each total, then how it ended. */
  let { rules, chain, onclick }: { rules: RulesContext; chain: Result[]; onclick: () => void } = $props();

  const made = $derived(chain.filter(({ skipped }) => !skipped));
  const views = $derived(made.map((result) => viewResult(rules, result)));
  const first = $derived(views[0]!);
  const who = $derived(whoRolls(made[0]!.prompt, first));
  const last = $derived(views.at(-1)!);
</script>

<button type="button" class="row tight small" aria-expanded="false" {onclick}>
  <span class="grow truncate" title={who}>
    {#if !isStrike(made[0]!.prompt)}<b>{t(first.title)}</b>{/if}
    {who}
  </span>
  <span class="muted nowrap">{views.map(({ totals }) => totals.join(' | ')).join(' › ')}</span>
  <strong class="toned nowrap" data-tone={verdictTone(made.at(-1)!.prompt, last.succeeded)}>
    {t(last.verdict)}
  </strong>
</button>

<style>
  button {
    width: 100%;
    min-height: 22px;
    outline-offset: -2px;

    &:hover {
      color: var(--accent);
    }
  }
</style>
