import { ActionIcon, Alert, Group, Table, Text, VisuallyHidden } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ClipboardEvent, type ReactNode } from 'react';
import { GUEST_TYPES } from '../../../../shared/offer/products/enums';
import type { Currency } from '../../../../shared/money';
import { commonTexts } from '../../../kit/common-texts';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { OrderButtons } from '../../../kit/inputs/order-buttons';
import { useLanguage, useTexts } from '../../../kit/language';
import { guestTypeTexts } from '../products/guest-type-texts';
import type { GuestType, Package } from '../products/queries';
import { useConditionsText } from './conditions-text';
import { readCells } from './pasted-cells';
import { RateConditions } from './rate-conditions';
import {
  blankRow,
  filledCells,
  payingTypes,
  type GridKind,
  type RateColumn,
  type RateRow,
} from './rate-rows';
import { pricingTexts } from './texts';

interface RateGridProps {
  kind: GridKind;
  /** Every row of the contract, of which the grid shows those of its kind. */
  rows: RateRow[];
  packages: Package[];
  guestTypes: GuestType[];
  currency: Currency;
  errors: Record<string, ReactNode>;
  onChange: (rows: RateRow[]) => void;
}

export function RateGrid({
  kind,
  rows,
  packages,
  guestTypes,
  currency,
  errors,
  onChange,
}: RateGridProps): ReactNode {
  const t = useTexts(pricingTexts);
  const { types } = useTexts(guestTypeTexts);
  const common = useTexts(commonTexts);
  const conditionsText = useConditionsText();
  const language = useLanguage();
  const [editing, setEditing] = useState<number>();
  const [refusal, setRefusal] = useState<string>();

  const shown = rows.filter((row) => row.kind === kind);
  if (shown.length === 0) return null;
  const cells = filledCells(rows);
  const packageOf = (row: RateRow): Package | undefined =>
    packages.find(({ id }) => id === row.packageId);

  /** A price that is stored stays in sight, even if its guest type no longer pays that way. */
  function takes(row: RateRow, column: RateColumn): boolean {
    const item = packageOf(row);
    return (
      column === 'price' ||
      column in row.amounts ||
      (item !== undefined && payingTypes(item, guestTypes).includes(column))
    );
  }
  const columns: RateColumn[] =
    kind === 'PERSON'
      ? GUEST_TYPES.filter((type) => shown.some((row) => takes(row, type)))
      : ['price'];
  const titleOf = (column: RateColumn): string => (column === 'price' ? t.price : types[column]);
  const change = (row: RateRow, changes: Partial<RateRow>): void =>
    onChange(rows.with(rows.indexOf(row), { ...row, ...changes }));

  function paste(event: ClipboardEvent, top: number, left: number): void {
    const text = event.clipboardData.getData('text/plain');
    // Part of a number goes where the cursor is, as in any other box.
    if (/^[\d.,]*$/.test(text)) return;
    event.preventDefault();
    const read = readCells(text, language);
    if ('unreadable' in read) return setRefusal(t.unreadable(read.unreadable));

    const next = [...rows];
    for (const [down, line] of read.cells.entries()) {
      const row = shown[top + down];
      const amounts = { ...row?.amounts };
      for (const [across, amount] of line.entries()) {
        const column = columns[left + across];
        if (row && column && takes(row, column)) amounts[column] = amount;
        else if (amount !== null) return setRefusal(t.tooBig(read.cells.length, line.length));
      }
      if (row) next[rows.indexOf(row)] = { ...row, amounts };
    }
    setRefusal(undefined);
    onChange(next);
  }

  function cellOf(row: RateRow, column: RateColumn, name: string): ReactNode {
    const path = `rates.${cells.findIndex((cell) => cell.row === row && cell.column === column)}`;
    return (
      <MoneyInput
        miw={104}
        aria-label={`${name} · ${titleOf(column)}`}
        currency={currency}
        data-path={path}
        error={errors[path]}
        value={row.amounts[column] ?? null}
        onChange={(amount) => change(row, { amounts: { ...row.amounts, [column]: amount } })}
        onPaste={(event) => paste(event, shown.indexOf(row), columns.indexOf(column))}
      />
    );
  }

  function addAfter(row: RateRow): void {
    const index =
      rows.findLastIndex((each) => each.packageId === row.packageId && each.kind === kind) + 1;
    onChange(rows.toSpliced(index, 0, blankRow(kind, row.packageId)));
    setEditing(index);
  }

  return (
    <>
      <Table.ScrollContainer type="native" minWidth={220 + columns.length * 116} tabIndex={0}>
        <Table
          aria-label={t.grids[kind]}
          horizontalSpacing={6}
          verticalSpacing={6}
          borderColor="var(--kervan-line)"
        >
          <Table.Thead>
            <Table.Tr>
              <Table.Th pl={0}>{t.grids[kind]}</Table.Th>
              {columns.map((column) => (
                <Table.Th key={column} w={140}>
                  {titleOf(column)}
                </Table.Th>
              ))}
              <Table.Th w={60}>
                <VisuallyHidden>{common.actions}</VisuallyHidden>
              </Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {shown.map((row) => {
              const index = rows.indexOf(row);
              const packageName = packageOf(row)?.name ?? '';
              const name = [packageName, conditionsText(row)].filter(Boolean).join(' · ');
              const isOnly =
                shown.filter(({ packageId }) => packageId === row.packageId).length === 1;
              return (
                <Table.Tr key={index}>
                  <Table.Th scope="row" pl={0} fw={400}>
                    <Text fw={550}>{packageName}</Text>
                    <RateConditions
                      row={row}
                      name={packageName}
                      isOpen={editing === index}
                      setOpen={(isOpen) => setEditing(isOpen ? index : undefined)}
                      onChange={(changes) => change(row, changes)}
                    />
                  </Table.Th>
                  {columns.map((column) => (
                    <Table.Td key={column}>
                      {takes(row, column) && cellOf(row, column, name)}
                    </Table.Td>
                  ))}
                  <Table.Td px={0}>
                    <Group gap={0} wrap="nowrap">
                      <ActionIcon
                        variant="subtle"
                        aria-label={t.addRate(name)}
                        title={t.addRate(packageName)}
                        onClick={() => addAfter(row)}
                      >
                        <IconPlus size={16} aria-hidden />
                      </ActionIcon>
                      {!isOnly && (
                        <OrderButtons
                          name={name}
                          index={0}
                          count={1}
                          onRemove={() => onChange(rows.toSpliced(index, 1))}
                        />
                      )}
                    </Group>
                  </Table.Td>
                </Table.Tr>
              );
            })}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
      {refusal && (
        <Alert color="red" py="xs">
          {refusal}
        </Alert>
      )}
    </>
  );
}
