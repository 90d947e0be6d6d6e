import { ActionIcon, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCopy } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { addYears, type DateRange } from '../../../../shared/dates';
import { copyInput } from '../../../../shared/offer/products/contract-fields';
import { api } from '../../../api/client';
import { Dialog } from '../../../kit/dialog';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { PercentInput } from '../../../kit/inputs/percent-input';
import { defineTexts, useTexts } from '../../../kit/language';
import { SeasonDates } from './season-fields';
import { contractTexts } from './texts';

const closureTexts = defineTexts({
  en: {
    hint: 'The contract’s closed dates are copied to the same days of the new season. Closures and capacities that were set in the calendar stay on their own dates, and are not copied.',
  },
  tr: {
    hint: 'Sözleşmenin kapalı tarihleri yeni sezonun aynı günlerine kopyalanır. Takvimde yapılan kapatmalar ve kapasite değişiklikleri kendi tarihlerinde kalır, kopyalanmaz.',
  },
});

interface CopyContractProps {
  kind: 'price-contracts' | 'quota-contracts';
  contract: DateRange & { id: string; name: string };
}

/**
 * The same days in the first later year in which they do not overlap this season. A year in the
 * name is moved by as much.
 */
function nextSeason({
  name,
  startDate,
  endDate,
}: CopyContractProps['contract']): DateRange & { name: string } {
  let years = 1;
  while (addYears(startDate, years) <= endDate) years++;
  const start = addYears(startDate, years);
  const renamed = name.replace(/\b(19|20)\d\d\b/g, (year) => String(Number(year) + years));
  return {
    name: renamed === name ? `${name} ${start.slice(0, 4)}` : renamed,
    startDate: start,
    endDate: addYears(endDate, years),
  };
}

function CopyForm({
  kind,
  contract,
  onDone,
}: CopyContractProps & { onDone: () => void }): ReactElement {
  const t = useTexts(contractTexts);
  const closures = useTexts(closureTexts);
  const form = useRecordForm({
    schema: copyInput,
    initialValues: { ...nextSeason(contract), change: 0 },
    save: (body) =>
      api.POST(`/api/v1/${kind}/{id}/copy`, { params: { path: { id: contract.id } }, body }),
    onSaved: onDone,
  });

  return (
    <Form form={form} passing submitLabel={t.copy}>
      <TextInput label={t.fields.name} required data-autofocus {...form.getInputProps('name')} />
      <SeasonDates form={form} />
      <PercentInput
        label={kind === 'price-contracts' ? t.priceChange : t.capacityChange}
        description={t.changeHint}
        inputMode="text"
        {...form.getInputProps('change')}
      />
      {kind === 'quota-contracts' && <Text c="dimmed">{closures.hint}</Text>}
    </Form>
  );
}

export function CopyContract(props: CopyContractProps): ReactElement {
  const t = useTexts(contractTexts);
  const [opened, { open, close }] = useDisclosure();
  const title = `${t.copyTitle}: ${props.contract.name}`;
  return (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={title}
        title={t.copyTitle}
        onClick={open}
      >
        <IconCopy size={16} aria-hidden />
      </ActionIcon>
      <Dialog opened={opened} onClose={close} title={title} size="lg">
        <CopyForm {...props} onDone={close} />
      </Dialog>
    </>
  );
}
