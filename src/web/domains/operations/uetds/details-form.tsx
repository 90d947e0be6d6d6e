import { Button, Fieldset, Group, Select, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { detailsFields } from '../../../../shared/operations/uetds/passengers';
import { FILING_ZONE } from '../../../../shared/operations/uetds/schemas';
import { SEXES } from '../../../../shared/resource-kinds';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { CopyField } from '../../../kit/copy-field';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { CountryInput } from '../../../kit/inputs/country-input';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { SendButton } from '../../../kit/sending';
import { useFormat } from '../../../kit/use-format';
import { uetdsTexts } from './texts';

const PATH = '/api/v1/reservations/{id}/passenger-details';

interface Props {
  id: string;
  party: Schemas['PassengerDetails'];
}

function OwnLink({ id, party, link }: Props & { link: string }): ReactElement {
  const { details: t } = useTexts(uetdsTexts);
  const format = useFormat();
  const isLacking = party.guests.some(({ missing }) => missing.length > 0);
  return (
    <Stack gap="xs">
      <Text fw={550}>
        {t.link} · {party.reference}
      </Text>
      <CopyField label={t.link} value={link} />
      <Group gap="xs">
        {party.hasContact && isLacking && (
          <SendButton
            label={t.ask}
            wording={{ QUEUED: t.asked }}
            send={() => bodyOf(api.POST(`${PATH}/ask`, { params: { path: { id } } }))}
          />
        )}
        {party.whatsAppUrl && (
          <Button
            component="a"
            variant="default"
            href={party.whatsAppUrl}
            target="_blank"
            rel="noreferrer"
          >
            WhatsApp
          </Button>
        )}
        {party.askedAt && (
          <Text c="dimmed">{t.askedAt(format.instant(party.askedAt, FILING_ZONE))}</Text>
        )}
      </Group>
    </Stack>
  );
}

function Fields({ id, party }: Props): ReactElement {
  const { details: t } = useTexts(uetdsTexts);
  const initialValues = {
    guests: party.guests.map(({ id: guestId, firstName, lastName, sex, nationality, number }) => ({
      id: guestId,
      firstName: firstName ?? '',
      lastName: lastName ?? '',
      sex,
      nationality,
      number: number ?? '',
    })),
  };
  const form = useRecordForm({
    schema: detailsFields,
    version: party.version,
    initialValues,
    // A guest who was not touched is not sent, so a party can be filled in bit by bit.
    toInput: ({ guests }): unknown => ({
      guests: guests.map((guest, index) => (isEdited(guest, index) ? guest : null)),
    }),
    save: ({ guests }, { version }) =>
      bodyOf(api.PUT(PATH, { params: { path: { id } }, body: { guests, version } })),
  });
  function isEdited(guest: object, index: number): boolean {
    return JSON.stringify(guest) !== JSON.stringify(form.getInitialValues().guests[index]);
  }
  return (
    <Form form={form} readOnly={!party.link}>
      {party.link && <OwnLink id={id} party={party} link={party.link} />}
      {form.values.guests.map((guest, index) => {
        const input = (name: Exclude<keyof typeof guest, 'id'>) => ({
          label: t[name],
          ...form.getInputProps(`guests.${index}.${name}`),
        });
        return (
          <Fieldset key={guest.id} legend={party.guests.find((each) => each.id === guest.id)?.name}>
            <Stack>
              <FieldRow>
                <TextInput {...input('firstName')} />
                <TextInput {...input('lastName')} />
              </FieldRow>
              <FieldRow>
                <Select
                  {...input('sex')}
                  data={SEXES.map((value) => ({ value, label: t.sexes[value] }))}
                />
                <CountryInput {...input('nationality')} />
              </FieldRow>
              <TextInput {...input('number')} autoComplete="off" />
            </Stack>
          </Fieldset>
        );
      })}
      <Text c="dimmed">{t.kept}</Text>
    </Form>
  );
}

export function DetailsForm({ reservationId: id }: { reservationId: string }): ReactElement {
  const query = useQuery({
    queryKey: ['passenger-details', id],
    queryFn: () => bodyOf(api.GET(PATH, { params: { path: { id } } })),
  });
  return <QueryResult query={query}>{(party) => <Fields id={id} party={party} />}</QueryResult>;
}
