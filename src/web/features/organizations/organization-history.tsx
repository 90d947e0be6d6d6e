import type { ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../api/client';
import { commonTexts } from '../../kit/common-texts';
import { History } from '../../kit/history';
import { useLanguage, useTexts } from '../../kit/language';
import { Section } from '../../kit/page';
import { useFormat } from '../../kit/use-format';
import { countryName, writePhone } from './describe';
import { fieldTexts } from './field-texts';
import { organizationTexts } from './texts';

type Organization = Schemas['Organization'];

function describeContact(contact: Organization['manager']): string {
  const { firstName, lastName, role, email, phone } = contact;
  return [`${firstName} ${lastName}`, role, email, writePhone(phone)].join(', ');
}

export function OrganizationHistory({ id }: { id: string }): ReactElement {
  const t = useTexts(organizationTexts);
  const { company, organizationTypes, companyTypes, licenseTypes } = useTexts(fieldTexts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const format = useFormat();

  function describeLicense(license: Organization['licenses'][number]): string {
    const { type, number, issueAuthority, issueDate, expirationDate } = license;
    const until = expirationDate ? format.date(expirationDate) : t.noExpiry;
    return `${licenseTypes[type]} ${number} (${issueAuthority}, ${format.date(issueDate)} – ${until})`;
  }

  return (
    <Section title={common.history}>
      <History
        queryKey={['organizations', id]}
        load={(query) =>
          bodyOf(api.GET('/api/v1/organizations/{id}/history', { params: { path: { id }, query } }))
        }
        actions={t.happened}
        fields={{
          ...company,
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
        }}
      />
    </Section>
  );
}
