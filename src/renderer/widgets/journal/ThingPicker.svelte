<script lang="ts" generics="Kind extends ThingKind">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ComponentProps } from 'svelte';
  import type { ThingKind, ThingOf } from '@shared/document/schema';
  import { thingsOf } from '@shared/document/things';
  import { listedName } from '@shared/features/characters/death';
  import { compareNames } from '@shared/text/text';
  import { app } from '@renderer/state';
  import { Picker, t, type Option, type Words } from '@renderer/ui';
  import { nameOf } from './names.svelte';
  import { likenessOf, sortOf, type ThingMaker } from './things';

  /** The kit's picker over the campaign's things. With `none`, null is one of the choices. */
  interface Props extends Omit<ComponentProps<typeof Picker<string | null>>, 'options' | 'offer'> {
    kinds: readonly Kind[];
    filter?: (thing: ThingOf<Kind>) => boolean;
    none?: Words;
    make?: ThingMaker;
  }

  let { kinds, filter = () => true, none, make, onpick, ...picker }: Props = $props();

  const NEW = 'new ';

  function offer(query: string): Option<string> | null {
    const made = make?.(query);
    return made ? { value: NEW + query, label: made.label, hint: made.hint, icon: Plus } : null;
  }

  function pick(chosen: string | null): unknown {
    return chosen?.startsWith(NEW) ? make!(chosen.slice(NEW.length))!.run() : onpick(chosen);
  }

  const heroFirst = (id: string): number => Number(app.campaign.characters[id]?.role !== 'hero');

  function options(): Option<string | null>[] {
    const things = kinds.flatMap((kind) =>
      Object.values(thingsOf(app.campaign, kind))
        .filter(filter)
        .map(({ id, tags }) => {
          const { label, icon } = sortOf({ kind, id });
          const group = kinds.length > 1 ? label : undefined;
          const character = app.campaign.characters[id];
          const name = character ? t(listedName(character)) : (nameOf({ kind, id }) ?? '');
          return { value: id, label: name, hint: tags.join(', '), group, icon, face: likenessOf({ id }) };
        })
        .sort(
          (first, second) =>
            heroFirst(first.value) - heroFirst(second.value) || compareNames(first.label, second.label),
        ),
    );
    return [...(none ? [{ value: null, label: none }] : []), ...things];
  }
</script>

<Picker {...picker} {options} {offer} onpick={pick} />
