import { Anchor, Button, Stack, Text, TextInput } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Dialog } from '../../../kit/dialog';
import { FieldRow } from '../../../kit/form/form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { TimeInput } from '../../../kit/inputs/time-input';
import { WeekdayInput } from '../../../kit/inputs/weekday-input';
import { useTexts } from '../../../kit/language';
import { useConditionsText } from './conditions-text';
import type { RateRow } from './rate-rows';
import { pricingTexts } from './texts';

interface RateConditionsProps {
  row: RateRow;
  /** The row's name, for the dialog's title. */
  name: string;
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
  onChange: (changes: Partial<RateRow>) => void;
}

/** A row's conditions in a few words, which open a dialog to change them. */
export function RateConditions({
  row,
  name,
  isOpen,
  setOpen,
  onChange,
}: RateConditionsProps): ReactElement {
  const t = useTexts(pricingTexts);
  const text = useConditionsText()(row) || t.always;

  return (
    <>
      <Anchor
        component="button"
        type="button"
        size="xs"
        ta="left"
        mih={24}
        title={t.conditions}
        onClick={() => setOpen(true)}
      >
        {text} <IconPencil size={12} aria-hidden />
      </Anchor>
      <Dialog
        opened={isOpen}
        onClose={() => setOpen(false)}
        title={`${t.conditions}: ${name}`}
        size="lg"
      >
        <Stack>
          {row.kind === 'GROUP' && (
            <FieldRow>
              <TextInput
                label={t.label}
                placeholder={t.labelHint}
                data-autofocus
                value={row.label ?? ''}
                onChange={({ currentTarget }) => onChange({ label: currentTarget.value })}
              />
              <IntegerInput
                label={t.groupSize}
                required
                value={row.groupSize}
                onChange={(groupSize) => onChange({ groupSize })}
              />
            </FieldRow>
          )}
          {row.kind === 'PERSON' && (
            <IntegerInput
              label={t.minParty}
              data-autofocus
              value={row.minParty}
              onChange={(count) => onChange({ minParty: count as number })}
            />
          )}
          <WeekdayInput
            label={t.weekdays}
            value={row.weekdays}
            onChange={(weekdays) => onChange({ weekdays })}
          />
          <FieldRow>
            <TimeInput
              label={t.fromTime}
              value={row.fromTime}
              onChange={(fromTime) => onChange({ fromTime })}
            />
            <TimeInput
              label={t.toTime}
              value={row.toTime}
              onChange={(toTime) => onChange({ toTime })}
            />
          </FieldRow>
          <Text c="dimmed">{t.conditionsHint}</Text>
          <Button ml="auto" onClick={() => setOpen(false)}>
            {t.done}
          </Button>
        </Stack>
      </Dialog>
    </>
  );
}
