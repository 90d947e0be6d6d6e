import { Button, Divider, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { OrderButtons } from '../../../kit/inputs/order-buttons';
import { type Named, Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { productsOf } from '../websites/sources';
import { termsTexts } from './texts';
import type { NetPriceRow, TermsValues } from './values';

/** A row for each kind of rate that the product has, at first with no price. */
async function rowsFor({ id, name }: Named): Promise<NetPriceRow[]> {
  const params = { path: { id } };
  const { items: packages } = await bodyOf(api.GET('/api/v1/products/{id}/packages', { params }));
  const { items: contracts } = await bodyOf(
    api.GET('/api/v1/products/{id}/price-contracts', { params }),
  );
  return packages
    .filter(({ type }) => type === 'PRIMARY')
    .flatMap((sold) =>
      contracts.flatMap(({ currency, rates }) =>
        rates
          .filter(({ packageId }) => packageId === sold.id)
          .map(({ packageId, guestType, groupSize }) => ({
            packageId,
            guestType,
            groupSize,
            currency,
            amount: null,
            isSeasonal: false,
            name: `${name} · ${sold.name}`,
          })),
      ),
    );
}

const keyOf = ({ packageId, guestType, groupSize, currency }: NetPriceRow): string =>
  [packageId, guestType, groupSize, currency].join();

export function NetPrices({ form }: { form: RecordForm<TermsValues> }): ReactElement {
  const { net, fields, from, to } = useTexts(termsTexts);
  const { types } = useTexts(guestTypeTexts);
  const { netPrices, organizationId } = form.values;
  const adding = useMutation({
    mutationFn: rowsFor,
    onSuccess(rows) {
      const all = [...form.getValues().netPrices, ...rows];
      if (rows.length === 0) notify.refused(net.noPrices);
      form.setFieldValue(
        'netPrices',
        all.filter(
          (row) =>
            row.isSeasonal ||
            row === all.find((each) => !each.isSeasonal && keyOf(each) === keyOf(row)),
        ),
      );
    },
    onError: notify.failed,
  });
  return (
    <>
      <Divider label={fields.netPrices} labelPosition="left" />
      <Picker
        label={net.add}
        description={net.hint}
        source={productsOf(organizationId)}
        clearsOnPick
        onChange={(_id, product) => product && adding.mutate(product)}
      />
      {netPrices.map((row, index) => {
        const label = `${row.name} · ${row.guestType ? types[row.guestType] : net.group(row.groupSize ?? 0)}`;
        const path = `netPrices.${index}`;
        const season = { ...row, amount: null, from: null, to: null, isSeasonal: true };
        return (
          <Stack key={`${keyOf(row)} ${index}`} gap={4}>
            <Group gap="xs" wrap="nowrap" align="flex-start">
              <Stack flex={1} gap={0} pt={6} align="flex-start">
                <Text>{row.isSeasonal ? `${label} · ${net.season}` : label}</Text>
                <Button
                  variant="subtle"
                  size="compact-xs"
                  onClick={() =>
                    form.setFieldValue('netPrices', netPrices.toSpliced(index + 1, 0, season))
                  }
                >
                  {net.addSeason}
                </Button>
              </Stack>
              <MoneyInput
                w={140}
                aria-label={row.isSeasonal ? `${label} · ${net.season}` : label}
                currency={row.currency}
                {...form.getInputProps(`${path}.amount`)}
              />
              <OrderButtons
                name={label}
                index={index}
                count={netPrices.length}
                onRemove={() => form.setFieldValue('netPrices', netPrices.toSpliced(index, 1))}
              />
            </Group>
            {row.isSeasonal && (
              <FieldRow>
                <DateInput label={from} required {...form.getInputProps(`${path}.from`)} />
                <DateInput
                  label={to}
                  required
                  minDate={row.from}
                  {...form.getInputProps(`${path}.to`)}
                />
              </FieldRow>
            )}
          </Stack>
        );
      })}
    </>
  );
}
