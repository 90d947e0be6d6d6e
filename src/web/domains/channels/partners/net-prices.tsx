import { Divider, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { OrderButtons } from '../../../kit/inputs/order-buttons';
import { type Named, Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { productsOf } from '../websites/sources';
import { partnerTexts } from './texts';

type NetPriceRow = Omit<Schemas['Connection']['netPrices'][number], 'amount'> & {
  amount: number | null;
};

export interface ConnectionValues extends Record<string, unknown> {
  organizationId?: string;
  products: Named[] | null;
  netPrices: NetPriceRow[];
}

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
            name: `${name} · ${sold.name}`,
          })),
      ),
    );
}

const keyOf = ({ packageId, guestType, groupSize, currency }: NetPriceRow): string =>
  [packageId, guestType, groupSize, currency].join();

export function NetPrices({ form }: { form: RecordForm<ConnectionValues> }): ReactElement {
  const { net, fields } = useTexts(partnerTexts);
  const { types } = useTexts(guestTypeTexts);
  const { netPrices, organizationId } = form.values;
  const adding = useMutation({
    mutationFn: rowsFor,
    onSuccess(rows) {
      const all = [...form.getValues().netPrices, ...rows];
      if (rows.length === 0) notify.refused(net.noPrices);
      form.setFieldValue(
        'netPrices',
        all.filter((row) => row === all.find((each) => keyOf(each) === keyOf(row))),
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
        return (
          <Group key={keyOf(row)} gap="xs" wrap="nowrap" align="flex-start">
            <Text flex={1} pt={6}>
              {label}
            </Text>
            <MoneyInput
              w={140}
              aria-label={label}
              currency={row.currency}
              {...form.getInputProps(`netPrices.${index}.amount`)}
            />
            <OrderButtons
              name={label}
              index={index}
              count={netPrices.length}
              onRemove={() => form.setFieldValue('netPrices', netPrices.toSpliced(index, 1))}
            />
          </Group>
        );
      })}
    </>
  );
}
