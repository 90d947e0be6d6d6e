import { Anchor, Group, Text } from '@mantine/core';
import { friendlyFormatIBAN } from 'ibantools';
import type { ReactElement } from 'react';
import type { Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { MailLink } from '../../../kit/mail-link';
import { Facts, Section } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { countryName, writePhone } from './describe';
import { ExpiryBadge } from './expiry-badge';
import { fieldTexts } from './field-texts';
import classes from './organization.module.css';
import { organizationTexts } from './texts';

interface Props {
  organization: Schemas['Organization'];
}

export function Company({ organization }: Props): ReactElement {
  const t = useTexts(organizationTexts);
  const { company, organizationTypes, companyTypes } = useTexts(fieldTexts);
  const language = useLanguage();
  const can = useCan();
  const { website } = organization;
  return (
    <Section title={t.company}>
      <Facts
        items={[
          { label: company.legalTitle, value: organization.legalTitle },
          {
            label: company.organizationType,
            value: organizationTypes[organization.organizationType],
          },
          { label: company.companyType, value: companyTypes[organization.companyType] },
          { label: company.country, value: countryName(organization.country, language) },
          { label: company.city, value: organization.city },
          { label: company.taxOffice, value: organization.taxOffice },
          { label: company.taxNumber, value: organization.taxNumber },
          can('read', 'Agreement') && {
            label: company.iban,
            value: organization.iban && friendlyFormatIBAN(organization.iban),
          },
          { label: company.replyEmail, value: organization.replyEmail },
          {
            label: company.website,
            value: website && (
              <Anchor href={website} target="_blank" rel="noreferrer">
                {website.replace(/^https:\/\//, '')}
              </Anchor>
            ),
          },
        ]}
      />
    </Section>
  );
}

export function Licenses({ organization: { licenses } }: Props): ReactElement {
  const t = useTexts(organizationTexts);
  const fields = useTexts(fieldTexts);
  const format = useFormat();

  return (
    <Section title={fields.company.licenses}>
      {licenses.length === 0 ? (
        <Text c="dimmed">{t.noLicenses}</Text>
      ) : (
        <ul className={classes.licenses}>
          {licenses.map(({ type, number, issueAuthority, issueDate, expirationDate }, index) => (
            <li key={index}>
              <Group gap="xs">
                <Text fw={550}>
                  {fields.licenseTypes[type]} · {number}
                </Text>
                <ExpiryBadge lastDay={expirationDate} />
              </Group>
              <Text c="dimmed">
                {issueAuthority} · {format.date(issueDate)} –{' '}
                {expirationDate ? format.date(expirationDate) : t.noExpiry}
              </Text>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

function Person({ contact }: { contact: Props['organization']['manager'] }): ReactElement {
  const t = useTexts(organizationTexts);
  const labels = useTexts(fieldTexts).contact;
  const { firstName, lastName, role, email, phone } = contact;

  return (
    <Facts
      items={[
        { label: t.name, value: `${firstName} ${lastName}` },
        { label: labels.role, value: role },
        { label: labels.email, value: <MailLink address={email} /> },
        {
          label: labels.phone,
          value: <Anchor href={`tel:${phone.dialCode}${phone.number}`}>{writePhone(phone)}</Anchor>,
        },
      ]}
    />
  );
}

export function Contacts({
  organization: { manager, registrant, submittedAt },
}: Props): ReactElement {
  const t = useTexts(organizationTexts);
  const isSame = JSON.stringify(manager) === JSON.stringify(registrant);
  return (
    <>
      <Section title={t.manager} description={isSame && submittedAt && t.sameAsManager}>
        <Person contact={manager} />
      </Section>
      {!isSame && (
        <Section title={t.registrant}>
          <Person contact={registrant} />
        </Section>
      )}
    </>
  );
}

export function Application({ organization }: Props): ReactElement {
  const t = useTexts(organizationTexts);
  const format = useFormat();
  const { createdAt, submittedAt, account } = organization;
  return (
    <Section title={t.application}>
      <Facts
        items={[
          { label: t.registered, value: format.instant(createdAt) },
          { label: t.submitted, value: submittedAt && format.instant(submittedAt) },
          {
            label: t.account,
            value: account && (
              <>
                <div>{account.name}</div>
                <Text c="dimmed" mb={4}>
                  {account.email}
                </Text>
                <StatusBadge tone={account.emailConfirmed ? 'good' : 'waiting'}>
                  {account.emailConfirmed ? t.confirmed : t.unconfirmed}
                </StatusBadge>
              </>
            ),
          },
        ]}
      />
    </Section>
  );
}
