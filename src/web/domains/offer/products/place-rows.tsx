import { Box, Button, Group, Input, Paper, Stack, Text, ThemeIcon } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { use, type ReactElement, type ReactNode } from 'react';
import type { Schemas } from '../../../api/client';
import { Dialog } from '../../../kit/dialog';
import { Form } from '../../../kit/form/form';
import { ReadOnlyContext } from '../../../kit/form/read-only';
import { moved, OrderButtons } from '../../../kit/inputs/order-buttons';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import type { MapMarker } from '../../../kit/map/leaflet-map';
import { PlaceInputs, usePlaceForm } from '../../catalogue/places/place-form';
import { describePlace, placeSource } from '../../catalogue/places/source';
import type { Product } from './queries';
import { sectionTexts } from './section-texts';

type Placed = Schemas['Placed'];

export function placed({ id, name, position }: Placed): Placed {
  return { id, name, position };
}

export function markerOf({ name, position }: Placed, mark: string, quiet = false): MapMarker[] {
  return position ? [{ name, position, mark, quiet }] : [];
}

function NewPlace({
  product,
  onSaved,
}: {
  product: Product;
  onSaved: (place: Placed) => void;
}): ReactElement {
  const start = {
    destinationId: product.destination?.id ?? null,
    organizationId: product.organization.id,
  };
  const form = usePlaceForm(undefined, onSaved, start);
  return (
    <Form form={form} passing>
      <PlaceInputs form={form} />
    </Form>
  );
}

interface PlaceRowsProps<Row> {
  product: Product;
  label: string;
  path: string;
  rows: Row[];
  error?: ReactNode;
  /** The letter or number that a row has on the map. */
  markOf: (index: number) => string;
  newRow: (place: Placed) => Row;
  onChange: (rows: Row[]) => void;
  /** A row's own inputs. Short ones stand beside its name. */
  inputs: (index: number) => ReactNode;
  inline?: boolean;
  errorOf: (index: number) => ReactNode;
}

/**
 * An ordered list of places, each with its own inputs. A place that does not exist yet can be
 * created here.
 */
export function PlaceRows<Row extends { place: Placed }>(props: PlaceRowsProps<Row>): ReactElement {
  const { product, label, rows, onChange, inline } = props;
  const t = useTexts(sectionTexts).places;
  const [isCreating, creator] = useDisclosure();
  const add = (place: Placed): void => onChange([...rows, props.newRow(placed(place))]);

  return (
    <Stack role="group" aria-label={label} gap="xs">
      <Text fw={600}>{label}</Text>
      {rows.map(({ place }, index) => (
        <Paper
          key={index}
          role="group"
          aria-label={place.name}
          withBorder
          radius="md"
          px="sm"
          py="xs"
        >
          <Group gap="xs">
            <ThemeIcon radius="xl" size={24} fz="xs" fw={650} aria-hidden>
              {props.markOf(index)}
            </ThemeIcon>
            <Box flex="1 1 8rem">
              <Text fw={550}>{place.name}</Text>
              {!place.position && (
                <Text size="xs" c="dimmed">
                  {t.noPosition}
                </Text>
              )}
              <Input.Error>{props.errorOf(index)}</Input.Error>
            </Box>
            {inline && props.inputs(index)}
            <OrderButtons
              name={place.name}
              index={index}
              count={rows.length}
              onMove={(to) => onChange(moved(rows, index, to))}
              onRemove={() => onChange(rows.toSpliced(index, 1))}
            />
          </Group>
          {!inline && props.inputs(index)}
        </Paper>
      ))}
      {!use(ReadOnlyContext) && (
        <Group gap="xs" align="flex-start" wrap="nowrap">
          <Picker
            flex={1}
            aria-label={t.search}
            placeholder={t.search}
            data-path={props.path}
            error={props.error}
            source={placeSource({ usableBy: product.organization.id })}
            describe={describePlace}
            value={null}
            clearsOnPick
            onChange={(_id, place) => place && add(place)}
          />
          <Button variant="default" onClick={creator.open}>
            {t.create}
          </Button>
        </Group>
      )}
      <Dialog
        opened={isCreating}
        onClose={creator.close}
        closesOnClickOutside={false}
        title={t.create}
        size={1040}
      >
        <NewPlace
          product={product}
          onSaved={(place) => {
            add(place);
            creator.close();
          }}
        />
      </Dialog>
    </Stack>
  );
}
