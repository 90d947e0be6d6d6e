import { Box, Button, Group } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { FieldRow, Form } from '../../../kit/form/form';
import type { Submission } from '../../../kit/form/use-record-form';
import { OrderButtons } from '../../../kit/inputs/order-buttons';
import { Section } from '../../../kit/page';
import { useCan } from '../../../kit/session';

interface SectionFormProps {
  texts: { title: string; description: string };
  form: { submission: Submission };
  children: ReactNode;
}

/** A section of the editor that saves by itself. */
export function SectionForm({ texts, form, children }: SectionFormProps): ReactElement {
  const can = useCan();
  return (
    <Section title={texts.title} description={texts.description}>
      <Form form={form} readOnly={!can('update', 'Product')} leavesWith={['section']}>
        {children}
      </Form>
    </Section>
  );
}

export function AddRow({
  onClick,
  children,
}: {
  onClick: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <Button
      variant="subtle"
      px="xs"
      mr="auto"
      leftSection={<IconPlus size={16} aria-hidden />}
      onClick={onClick}
    >
      {children}
    </Button>
  );
}

/** One of a short list of rows in a form: its inputs, and the button that removes it. */
export function InputRow({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <Group role="group" aria-label={name} align="flex-start" wrap="nowrap" gap={4}>
      <Box flex={1} miw={0}>
        <FieldRow>{children}</FieldRow>
      </Box>
      <Box mt={28}>
        <OrderButtons name={name} index={0} count={1} onRemove={onRemove} />
      </Box>
    </Group>
  );
}
