import { Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { CONTACT_SORTS } from '../../../../shared/channels/contacts/schemas';
import { enquiryStates, subscriberStates } from '../../../../shared/channels/contacts/states';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { contentTexts } from '../../../kit/content/texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { websiteSource } from '../websites/parts';
import { ContactForm } from './contact-form';
import { ContactBadge, ContactView } from './contact-view';
import { PersonalData } from './personal-data';
import { contactTexts } from './texts';

function ContactList({ isContactUs }: { isContactUs: boolean }): ReactElement {
  const t = useTexts(contactTexts);
  const common = useTexts(commonTexts);
  const { locales } = useTexts(contentTexts);
  const format = useFormat();
  const drawer = useDrawer('contact');
  const { title, description, add: addLabel } = isContactUs ? t.enquiries : t.subscriptions;
  const { statuses } = isContactUs ? enquiryStates : subscriberStates;
  const list = useList({
    queryKey: ['contacts', isContactUs],
    sorts: CONTACT_SORTS,
    defaultSort: '-createdAt',
    filters: { status: statuses, websiteId: id },
    load: (query) =>
      bodyOf(
        api.GET('/api/v1/contacts', {
          params: { query: { ...query, isContactUs: String(isContactUs) } },
        }),
      ),
  });
  const add = <AddButton to={drawer.linkTo('new')}>{addLabel}</AddButton>;
  const person = useCan()('read', 'PersonalData') && (
    <Button variant="default" onClick={() => drawer.open('person')}>
      {t.person}
    </Button>
  );
  const opened = id.safeParse(drawer.value).data;
  const isPerson = drawer.value === 'person';

  return (
    <Page
      title={title}
      description={description}
      actions={
        <>
          {person}
          {add}
        </>
      }
    >
      <List
        imports={isContactUs ? undefined : 'subscribers'}
        list={list}
        label={title}
        searchHint={t.searchHint}
        rowLink={(row) => drawer.linkTo(row.id)}
        empty={{ description, action: add }}
        filters={
          <>
            <SelectFilter
              list={list}
              name="status"
              label={common.status}
              labels={Object.fromEntries(statuses.map((each) => [each, t.statuses[each]]))}
            />
            <PickerFilter
              list={list}
              name="websiteId"
              label={t.fields.websiteId}
              source={websiteSource}
            />
          </>
        }
        columns={[
          {
            title: t.fields.email,
            sort: 'email',
            render: ({ email }) => email,
            detail: ({ name, phoneNumber }) => [name, phoneNumber].filter(Boolean).join(' · '),
          },
          isContactUs && {
            title: t.fields.message,
            render: ({ message }) => (
              <Text lineClamp={2} maw={320}>
                {message}
              </Text>
            ),
            detail: ({ type }) => t.types[type],
          },
          {
            title: t.fields.websiteId,
            secondary: true,
            render: ({ website }) => website.name,
            detail: ({ locale }) => locales[locale],
          },
          {
            title: t.received,
            sort: 'createdAt',
            render: ({ createdAt }) => format.instant(createdAt),
          },
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <ContactBadge status={status} />,
          },
        ]}
      />
      <FormDrawer drawer={drawer} title={opened ? common.details : isPerson ? t.person : addLabel}>
        {opened ? (
          <ContactView id={opened} />
        ) : isPerson ? (
          <PersonalData />
        ) : (
          <ContactForm isContactUs={isContactUs} />
        )}
      </FormDrawer>
    </Page>
  );
}

export function EnquiryList(): ReactElement {
  return <ContactList isContactUs />;
}

export function SubscriptionList(): ReactElement {
  return <ContactList isContactUs={false} />;
}
