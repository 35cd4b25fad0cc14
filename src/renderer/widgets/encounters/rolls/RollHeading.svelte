<script lang="ts">
  import type { Prompt } from '@shared/rules/combat/prompt';
  import type { PromptView } from '@shared/rules/combat/view';
  import { purposeNames } from '@shared/rules/combat/words/combat';
  import { t } from '@renderer/ui';
  import { whoRolls } from './look';

  let { prompt, view }: { prompt: Prompt; view: Pick<PromptView, 'title' | 'roller' | 'other'> } = $props();

  // The attack roll has already named the weapon.
  const title = $derived(prompt.kind === 'damage' && prompt.strike ? purposeNames.damage : view.title);
  const who = $derived(whoRolls(prompt, view));
</script>

<span class="grow truncate" title={who}><b>{t(title)}</b> <span class="muted small">{who}</span></span>
