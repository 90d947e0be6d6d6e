import { Anchor, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconChevronLeft } from '@tabler/icons-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import classes from './page.module.css';
import { PathLink } from './path-link';

interface PageProps {
  title: string;
  description?: ReactNode;
  badge?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({
  title,
  description,
  badge,
  back,
  actions,
  children,
}: PageProps): ReactElement {
  useDocumentTitle(`${title} · Kervan`);
  return (
    <Stack gap="lg">
      <div>
        {back && (
          <Anchor component={PathLink} to={back.to} className={classes.back}>
            <IconChevronLeft size={14} aria-hidden />
            {back.label}
          </Anchor>
        )}
        <div className={classes.heading}>
          <div className={classes.titles} data-described={description ? true : undefined}>
            <Group gap="xs">
              <Title order={1} data-names-tab>
                {title}
              </Title>
              {badge}
            </Group>
            {description && (
              <Text component="div" c="dimmed" mt={2}>
                {description}
              </Text>
            )}
          </div>
          {actions && <Group gap="xs">{actions}</Group>}
        </div>
      </div>
      {children}
    </Stack>
  );
}

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, description, actions, children }: SectionProps): ReactElement {
  const titleId = useId();
  return (
    <Paper component="section" aria-labelledby={titleId} p={{ base: 'md', sm: 'lg' }} miw={0}>
      <Stack gap="md">
        <div className={classes.heading}>
          <div className={classes.titles}>
            <Title id={titleId} order={2} size="h3">
              {title}
            </Title>
            {description && (
              <Text component="div" c="dimmed" mt={2}>
                {description}
              </Text>
            )}
          </div>
          {actions && <Group gap="xs">{actions}</Group>}
        </div>
        {children}
      </Stack>
    </Paper>
  );
}

interface Fact {
  label: string;
  value: ReactNode;
}

/** Labels and their values. A missing value shows as a dash; an item that is `false` is left out. */
export function Facts({ items }: { items: (Fact | false)[] }): ReactElement {
  return (
    <dl className={classes.facts}>
      {items
        .filter((item) => item !== false)
        .map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value == null || value === '' ? '—' : value}</dd>
          </div>
        ))}
    </dl>
  );
}
