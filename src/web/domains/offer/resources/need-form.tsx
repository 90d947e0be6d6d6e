import { Button, Checkbox, Group, Radio, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { MAX_PAGE_SIZE } from '../../../../shared/api';
import { newNeedInput } from '../../../../shared/offer/resources/need-schemas';
import type { ResourceKind } from '../../../../shared/resource-kinds';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { DurationInput } from '../../../kit/inputs/duration-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useCan } from '../../../kit/session';
import { productSource, usePackages } from '../products/queries';
import { needTexts, resourceTexts } from './texts';

/** An admin sees every organization's resources, so the product says whose they must be. */
function useResourcesOf(productId: string | null): Schemas['ResourceItem'][] | undefined {
  return useQuery({
    queryKey: ['resources', { productId }],
    enabled: productId !== null,
    async queryFn() {
      const params = { path: { id: productId ?? '' } };
      const { organization } = await bodyOf(api.GET('/api/v1/products/{id}', { params }));
      const all: Schemas['ResourceItem'][] = [];
      for (let page = 1; ; page++) {
        const query = { organizationId: organization.id, page, pageSize: MAX_PAGE_SIZE };
        const { items } = await bodyOf(api.GET('/api/v1/resources', { params: { query } }));
        all.push(...items);
        if (items.length < MAX_PAGE_SIZE) return all;
      }
    },
  }).data;
}

export function NeedForm({ need }: { need?: Schemas['ResourceNeed'] }): ReactElement {
  const t = useTexts(needTexts);
  const { kinds, statuses } = useTexts(resourceTexts);
  const can = useCan();
  const [productId, setProductId] = useState(need?.product.id ?? null);
  const [chosenKind, setKind] = useState(need?.kind);
  const resources = useResourcesOf(productId);
  const kind = chosenKind ?? resources?.[0]?.kind ?? 'VEHICLE';
  const choices = resources?.filter((each) => each.kind === kind) ?? [];
  const primaries = (usePackages(productId).data?.items ?? []).filter(
    ({ id, type, status }) =>
      (type === 'PRIMARY' && status !== 'ARCHIVED') || id === need?.package.id,
  );
  const hasChoice = primaries.length > 1;

  const form = useRecordForm({
    schema: newNeedInput,
    version: need?.version,
    initialValues: {
      packageId: need?.package.id ?? null,
      resourceIds: need?.resources.map(({ id }) => id) ?? [],
      isShared: need?.isShared ?? true,
      minutes: need?.minutes ?? null,
      turnaroundMinutes: need?.turnaroundMinutes ?? null,
    },
    toInput: (values) => ({
      ...values,
      packageId: values.packageId ?? (hasChoice ? undefined : primaries[0]?.id),
      turnaroundMinutes: values.turnaroundMinutes ?? 0,
    }),
    save: ({ packageId, ...body }, { version }) =>
      bodyOf(
        need
          ? api.PUT('/api/v1/resource-needs/{id}', {
              params: { path: { id: need.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/resource-needs', { body: { ...body, packageId } }),
      ),
  });

  return (
    <Form form={form} readOnly={!can('update', 'ResourceNeed')}>
      <Picker
        label={t.product}
        required
        source={productSource}
        preset={need?.product}
        disabled={need !== undefined}
        value={productId}
        onChange={(chosen) => {
          setProductId(chosen);
          form.setValues({ packageId: null, resourceIds: [] });
        }}
        data-path={hasChoice ? undefined : 'packageId'}
        error={!hasChoice && form.errors.packageId}
      />
      {hasChoice && (
        <Select
          label={t.package}
          required
          allowDeselect={false}
          disabled={need !== undefined}
          data={primaries.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.getInputProps('packageId')}
        />
      )}
      {resources && (
        <>
          <Select
            label={t.kind}
            allowDeselect={false}
            data={optionsFrom(kinds)}
            value={kind}
            onChange={(chosen) => {
              setKind(chosen as ResourceKind);
              form.setFieldValue('resourceIds', []);
            }}
          />
          <Checkbox.Group
            label={t.fields.resources}
            required
            {...form.getInputProps('resourceIds')}
          >
            {choices.length === 0 && <Text c="dimmed">{t.noneOfKind}</Text>}
            <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" my={6}>
              {choices.map(({ id, name, capacity, active }) => (
                <Checkbox
                  key={id}
                  value={id}
                  label={[name, capacity, !active && statuses.false].filter(Boolean).join(' · ')}
                />
              ))}
            </SimpleGrid>
            {choices.length > 1 && (
              <Group mb={4}>
                <Button
                  variant="subtle"
                  size="compact-sm"
                  onClick={() =>
                    form.setFieldValue(
                      'resourceIds',
                      choices.map(({ id }) => id),
                    )
                  }
                >
                  {t.chooseAll}
                </Button>
              </Group>
            )}
          </Checkbox.Group>
        </>
      )}
      <Radio.Group
        label={t.fields.isShared}
        value={String(form.values.isShared)}
        onChange={(value) => form.setFieldValue('isShared', value === 'true')}
      >
        <Stack gap="xs" mt={6}>
          {(['true', 'false'] as const).map((value) => (
            <Radio
              key={value}
              value={value}
              label={t.uses[value]}
              description={t.useHints[value]}
            />
          ))}
        </Stack>
      </Radio.Group>
      <FieldRow>
        <DurationInput
          label={t.fields.minutes}
          description={t.minutesHint}
          inputWrapperOrder={HINT_BELOW}
          required
          {...form.getInputProps('minutes')}
        />
        <DurationInput
          label={t.fields.turnaroundMinutes}
          description={t.turnaroundHint}
          inputWrapperOrder={HINT_BELOW}
          {...form.getInputProps('turnaroundMinutes')}
        />
      </FieldRow>
    </Form>
  );
}
