import { Checkbox, Select, SimpleGrid } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { moveInput } from '../../../../shared/operations/runs/schemas';
import { api, bodyOf } from '../../../api/client';
import { Dialog } from '../../../kit/dialog';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { freePlacesOn, type Moving, type Party, type Run, useBoard } from './board-context';
import { planTexts } from './texts';

const NO_RUN = 'none';

interface SplitFormProps {
  party: Party;
  from: Run | null;
  onClose: () => void;
}

function SplitForm({ party, from, onClose }: SplitFormProps): ReactElement {
  const t = useTexts(planTexts);
  const { types } = useTexts(guestTypeTexts);
  const view = useBoard();
  const { board, kind } = view;
  const { guests } = party;
  const everyone = (view.parties.get(party.id) ?? party).guests.map(({ id }) => id);
  const others = view.runs.filter(({ id }) => id !== from?.id);
  const freeOn = (run: Run): number => freePlacesOn(view, run) ?? Infinity;

  /** As many as fit, or half of them where all do. */
  function valuesFor(run: Run | undefined): { to: string; guestIds: string[] } {
    const free = run ? Math.max(0, freeOn(run)) : Infinity;
    const count = free < guests.length ? free : Math.floor(guests.length / 2);
    return { to: run?.id ?? NO_RUN, guestIds: guests.slice(0, count).map(({ id }) => id) };
  }
  const leavesWithThem = others.filter(({ departsAt }) => departsAt === party.startsAt);
  const [roomiest] = leavesWithThem.toSorted((a, b) => freeOn(b) - freeOn(a) || 0);
  const form = useRecordForm({
    schema: moveInput,
    initialValues: valuesFor(roomiest ?? others[0]),
    toInput: ({ to, guestIds }) => ({
      ...{ date: board.date, organizationId: board.organizationId, kind, guestIds },
      reservationIds: [party.id],
      runId: to === NO_RUN ? null : to,
      seenOn: from?.id ?? null,
    }),
    save: (body) => bodyOf(api.POST('/api/v1/plan/moves', { body })),
    done: null,
    onSaved: onClose,
  });
  const { to, guestIds } = form.values;
  const targets = others.map((run) => {
    const free = freePlacesOn(view, run);
    const label = free === null ? run.name : `${run.name} · ${t.move.free(Math.max(0, free))}`;
    return { value: run.id, label };
  });

  return (
    <Form
      form={form}
      passing
      submitLabel={t.split.submit(guestIds.length)}
      isHeld={guestIds.length === 0}
    >
      <Select
        label={t.move.to}
        allowDeselect={false}
        data={from ? [...targets, { value: NO_RUN, label: t.unassigned }] : targets}
        value={to}
        onChange={(chosen) => form.setValues(valuesFor(others.find(({ id }) => id === chosen)))}
      />
      <Checkbox.Group label={t.split.who} {...form.getInputProps('guestIds')}>
        <SimpleGrid cols={2} spacing="xs" mt={6}>
          {guests.map(({ id, name, type, weight }) => (
            <Checkbox
              key={id}
              value={id}
              label={[
                name ?? `${everyone.indexOf(id) + 1} · ${types[type]}`,
                weight && t.kilograms(String(weight)),
              ]
                .filter(Boolean)
                .join(' · ')}
            />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    </Form>
  );
}

/** Moves some of a party's guests to another run. */
export function SplitDialog({
  moving: { parties, from },
  onClose,
}: {
  moving: Moving;
  onClose: () => void;
}): ReactNode {
  const t = useTexts(planTexts);
  const [party] = parties;
  return (
    party && (
      <Dialog opened title={t.split.title(party.name)} onClose={onClose}>
        <SplitForm party={party} from={from} onClose={onClose} />
      </Dialog>
    )
  );
}
