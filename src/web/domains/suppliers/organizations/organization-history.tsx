import type { ReactElement } from 'react';
import type { Schemas } from '../../../api/client';
import type { HistoryWording } from '../../../kit/history';
import { useLanguage, useTexts } from '../../../kit/language';
import { RecordHistory } from '../../../kit/record-history';
import { useFormat } from '../../../kit/use-format';
import { countryName, writePhone } from './describe';
import { fieldTexts } from './field-texts';
import { organizationTexts } from './texts';

type Organization = Schemas['Organization'];

function describeContact(contact: Organization['manager']): string {
  const { firstName, lastName, role, email, phone } = contact;
  return [`${firstName} ${lastName}`, role, email, writePhone(phone)].join(', ');
}

export function useOrganizationWording(): HistoryWording {
  const t = useTexts(organizationTexts);
  const { company, organizationTypes, companyTypes, licenseTypes } = useTexts(fieldTexts);

  const language = useLanguage();
  const format = useFormat();

  function describeLicense(license: Organization['licenses'][number]): string {
    const { type, number, issueAuthority, issueDate, expirationDate } = license;
    const until = expirationDate ? format.date(expirationDate) : t.noExpiry;
    return `${licenseTypes[type]} ${number} (${issueAuthority}, ${format.date(issueDate)} – ${until})`;
  }

  return {
    actions: t.happened,
    fields: {
      ...company,
      saasPackages: t.tabs.plan,
      trusted: t.trusted,
      country: {
        label: company.country,
        format: (code: string) => countryName(code, language),
      },
      organizationType: {
        label: company.organizationType,
        format: (type: Organization['organizationType']) => organizationTypes[type],
      },
      companyType: {
        label: company.companyType,
        format: (type: Organization['companyType']) => companyTypes[type],
      },
      licenses: {
        label: company.licenses,
        format: (held: Organization['licenses']) => held.map(describeLicense).join('; '),
      },
      manager: { label: t.manager, format: describeContact },
      registrant: { label: t.registrant, format: describeContact },
    },
  };
}

export function OrganizationHistory({ id }: { id: string }): ReactElement {
  return <RecordHistory of="organizations" id={id} {...useOrganizationWording()} />;
}
