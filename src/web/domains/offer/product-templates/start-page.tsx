import { Anchor, Group, Paper, SimpleGrid, Text, ThemeIcon } from '@mantine/core';
import { IconBus, IconMapRoute, IconTicket } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { id } from '../../../../shared/fields';
import { TEMPLATE_NAMES } from '../../../../shared/offer/product-templates/templates';
import { useLanguage, useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useMe } from '../../../kit/session';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { productTexts } from '../products/texts';
import { TemplateForm } from './template-form';
import { templateTexts } from './texts';
import { blankValues } from './values';

const ICONS = { TOUR: IconMapRoute, TICKET: IconTicket, TRANSFER: IconBus };

export function StartPage(): ReactElement {
  const t = useTexts(templateTexts);
  const products = useTexts(productTexts);
  const [params] = useUrlParams();
  const { organization } = useMe();
  const today = useToday();
  const language = useLanguage();
  const template = TEMPLATE_NAMES.find((name) => name.toLowerCase() === params.template);
  // An admin comes from an organization's own page.
  const named = id.safeParse(params.organizationId).data;
  const forNamed = named ? `?organizationId=${named}` : '';
  const here = `/products/start${forNamed}`;

  if (template) {
    const start = blankValues(template, organization?.id ?? named ?? null, today, language);
    return (
      <Page
        title={t.templates[template].title}
        description={t.lead}
        back={{ to: here, label: t.back }}
      >
        <TemplateForm key={template} start={start} />
      </Page>
    );
  }
  return (
    <Page title={t.title} description={t.lead} back={{ to: '/products', label: products.title }}>
      <SimpleGrid cols={{ base: 1, md: 3 }}>
        {TEMPLATE_NAMES.map((name) => {
          const Icon = ICONS[name];
          return (
            <Paper
              key={name}
              component={PathLink}
              to={`${here}${named ? '&' : '?'}template=${name.toLowerCase()}`}
              p="lg"
              c="inherit"
              td="none"
            >
              <Group wrap="nowrap" align="flex-start">
                <ThemeIcon variant="light" size={44} radius="md">
                  <Icon size={24} stroke={1.6} aria-hidden />
                </ThemeIcon>
                <div>
                  <Text fw={600} size="lg">
                    {t.templates[name].name}
                  </Text>
                  <Text c="dimmed">{t.templates[name].hint}</Text>
                </div>
              </Group>
            </Paper>
          );
        })}
      </SimpleGrid>
      <Anchor component={PathLink} to={`/products/new/editor${forNamed}`} mr="auto">
        {t.blank}
      </Anchor>
    </Page>
  );
}
