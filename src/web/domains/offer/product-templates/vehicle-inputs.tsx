import { Box, Button, Checkbox, Group, Input, Stack, Text, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { OrderButtons } from '../../../kit/inputs/order-buttons';
import { useTexts } from '../../../kit/language';
import { templateTexts } from './texts';
import { sizesOf, type TemplateValues, type Vehicle } from './values';

interface Props {
  form: RecordForm<TemplateValues>;
}

function useFleet(organizationId: string | null): Vehicle[] {
  const { data } = useQuery({
    queryKey: ['resources', 'vehicles', organizationId],
    queryFn: organizationId
      ? () =>
          bodyOf(
            api.GET('/api/v1/resources', {
              params: { query: { organizationId, kind: 'VEHICLE', active: 'true', pageSize: 100 } },
            }),
          )
      : skipToken,
  });
  return data?.items.map(({ id, name, capacity }) => ({ id, name, seats: capacity ?? 0 })) ?? [];
}

export function VehicleInputs({ form }: Props): ReactElement {
  const t = useTexts(templateTexts);
  const { organizationId, vehicles, newVehicles } = form.values;
  const fleet = useFleet(organizationId);

  function choose(ids: string[]): void {
    form.setValues({
      vehicles: fleet.filter(({ id }) => ids.includes(id)),
      // A row that was never filled in would be refused.
      newVehicles: newVehicles.filter(({ name, seats }) => name !== '' || seats !== null),
    });
    form.clearFieldError('newVehicles');
  }

  return (
    <>
      {fleet.length > 0 && (
        <Checkbox.Group
          label={t.ownVehicles}
          data-path="vehicleIds"
          error={form.errors.vehicleIds}
          value={vehicles.map(({ id }) => id)}
          onChange={choose}
        >
          <Group mt={6} mb={4}>
            {fleet.map(({ id, name, seats }) => (
              <Checkbox key={id} value={id} label={`${name} (${seats})`} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <Input.Wrapper data-path="newVehicles" error={form.errors.newVehicles}>
        <Stack gap="sm">
          {newVehicles.map((_vehicle, index) => (
            <Group key={index} gap="xs" wrap="nowrap" align="flex-start">
              <Box flex={1} miw={0}>
                <FieldRow>
                  <TextInput
                    label={t.vehicle(index + 1)}
                    placeholder={t.vehicleExample}
                    required
                    {...form.getInputProps(`newVehicles.${index}.name`)}
                  />
                  <IntegerInput
                    label={t.vehicleSeats(index + 1)}
                    required
                    {...form.getInputProps(`newVehicles.${index}.seats`)}
                  />
                </FieldRow>
              </Box>
              <Box mt={28}>
                <OrderButtons
                  name={t.vehicle(index + 1)}
                  index={index}
                  count={newVehicles.length}
                  onRemove={() => form.removeListItem('newVehicles', index)}
                />
              </Box>
            </Group>
          ))}
          <Button
            variant="subtle"
            px="xs"
            mr="auto"
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() => {
              form.insertListItem('newVehicles', { name: '', seats: null });
              form.clearFieldError('newVehicles');
            }}
          >
            {t.addVehicle}
          </Button>
        </Stack>
      </Input.Wrapper>
      <Text c="dimmed">{t.vehicleHint}</Text>
    </>
  );
}

export function VehiclePrices({ form }: Props): ReactElement {
  const t = useTexts(templateTexts);
  const sizes = sizesOf(form.values);
  if (sizes.length === 0) return <Text c="dimmed">{t.pricesFollow}</Text>;
  return (
    <FieldRow>
      {sizes.map((seats) => (
        <MoneyInput
          key={seats}
          label={t.vehiclePrice(seats)}
          required
          currency={form.values.currency}
          {...form.getInputProps(`vehiclePrices.${seats}`)}
        />
      ))}
    </FieldRow>
  );
}
