<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { homebrewWords } from '@shared/features/homebrew/words';
  import { isHomebrew } from '@shared/rules/content/homebrew';
  import { designFrom } from '@shared/rules/content/treasure';
  import { SAMPLE_TREASURES } from '@shared/rules/content/treasure-samples';
  import { uiWords } from '@shared/text/common';
  import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';
  import type { Rule } from '@shared/tools/reference/rules';
  import { ruleWords } from '@shared/tools/reference/words';
  import { go, openRef, run } from '@renderer/state';
  import { Button, language, makeAndName } from '@renderer/ui';
  import { addAndOpen } from '@renderer/widgets/characters/actions';
  import PrintButton from '@renderer/widgets/print/PrintButton.svelte';
  import { brewable, createHomebrew, deleteHomebrew } from './homebrew/actions';

  let { rule }: { rule: Rule } = $props();

  const section = $derived(brewable(rule.section));

  async function addCreature(): Promise<void> {
    const creature = BESTIARY.find(({ id }) => id === rule.entry)!;
    await addAndOpen(creatureProfile(creature, language()));
  }

  async function addTreasure(): Promise<void> {
    const sample = SAMPLE_TREASURES.find(({ id }) => id === rule.entry)!;
    await makeAndName(
      () => run('treasure.create', { design: designFrom(sample, language()) }),
      (id) => openRef({ kind: 'treasure', id }),
    );
  }
</script>

{#if section && isHomebrew(rule.entry)}
  <Button
    icon={Pencil}
    label={uiWords.edit}
    key="e"
    onclick={() => go({ screen: 'rules', id: rule.id, view: 'edit' })}
  />
  <Button
    iconOnly
    icon={Copy}
    label={uiWords.duplicate}
    onclick={() => createHomebrew(section, rule.entry)}
  />
  <Button iconOnly icon={Trash} label={uiWords.delete} onclick={() => deleteHomebrew(rule)} />
{:else if section}
  <Button icon={Copy} label={homebrewWords.copy} onclick={() => createHomebrew(section, rule.entry)} />
{:else if rule.section === 'creatures' || rule.section === 'treasures'}
  <Button
    variant="primary"
    icon={Plus}
    label={ruleWords.addToCampaign}
    onclick={rule.section === 'creatures' ? addCreature : addTreasure}
  />
{/if}
{#if rule.section === 'spells'}<PrintButton of={{ kind: 'spell', id: rule.entry }} />{/if}
