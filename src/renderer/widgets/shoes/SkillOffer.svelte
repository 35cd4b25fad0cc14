<script lang="ts">
  import { untrack } from 'svelte';
  import { skillName } from '@shared/features/shoes/words';
  import { mayLearn, xpForAllSixes } from '@shared/rules/shoes/rules';
  import type { ShoesContest } from '@shared/rules/shoes/schema';
  import { app, run } from '@renderer/state';
  import { keepUnsent } from '@renderer/state/unsent.svelte';
  import { Button, t, TextField } from '@renderer/ui';
  import { tableWords } from './words';

  let { contest, side }: { contest: ShoesContest; side: 'acting' | 'opposing' } = $props();

  let name = $state('');
  keepUnsent(
    untrack(() => `${side} skill`),
    () => name,
    (kept) => (name = kept),
  );
  const rolled = $derived(contest[side]);
  const actor = $derived(app.campaign.actors[rolled?.actor ?? '']);
  const skill = $derived(actor?.skills.find(({ id }) => id === rolled?.skill));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (name.trim()) void run('shoes.learn', { contest: contest.id, side, name });
  }
</script>

{#if rolled && actor && skill && mayLearn(actor, rolled)}
  {const price = $derived(xpForAllSixes(rolled))}
  <form class="stack tight" {onsubmit}>
    <p class="small">
      {t(
        price === 0
          ? tableWords.freeSkill(actor.name, skill.level + 1)
          : tableWords.paidSkill(actor.name, skill.level + 1, price),
      )}
    </p>
    <div class="row">
      <div class="grow">
        <TextField
          hideLabel
          label={tableWords.newSkillOf(actor.name)}
          placeholder={tableWords.narrower(skillName(skill.name))}
          bind:value={name}
        />
      </div>
      <Button
        type="submit"
        variant={price === 0 ? 'primary' : 'secondary'}
        label={tableWords.gain}
        disabled={!name.trim()}
      />
    </div>
  </form>
{/if}
