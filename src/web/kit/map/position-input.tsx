import { use, type ReactElement } from 'react';
import { position, type Position } from '../../../shared/fields';
import { ReadOnlyContext } from '../form/read-only';
import { TypedInput, type ValueInputProps } from '../inputs/typed-input';
import { useTexts } from '../language';
import { MapView } from './map-view';
import { readPosition, writePosition } from './position-text';
import { mapTexts } from './texts';

const UNREADABLE: Position = { latitude: NaN, longitude: NaN };

interface PositionInputProps extends ValueInputProps<Position> {
  /** What the marker is called. */
  name: string;
  around?: Position | null;
}

/** Coordinates and a map, each following the other. */
export function PositionInput({
  name,
  around,
  value,
  onChange,
  ...props
}: PositionInputProps): ReactElement {
  const t = useTexts(mapTexts);
  const readOnly = use(ReadOnlyContext);
  const known = position.safeParse(value).data;

  return (
    <>
      <TypedInput<string>
        label={t.position}
        description={!readOnly && t.positionHint}
        placeholder="38.6431, 34.8289"
        {...props}
        value={value ? writePosition(value) : null}
        onChange={(text) => onChange(text === null ? null : (readPosition(text) ?? UNREADABLE))}
        read={(text) => {
          const read = readPosition(text);
          return read && writePosition(read);
        }}
        write={(text) => (known ? text : '')}
        unreadable={() => writePosition(UNREADABLE)}
        advice={t.advice}
      />
      <MapView
        markers={known ? [{ position: known, name }] : []}
        around={around}
        onPick={readOnly ? undefined : onChange}
      />
    </>
  );
}
