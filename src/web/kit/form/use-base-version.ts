import { useEffect, useRef, type RefObject } from 'react';

/**
 * The version that a form's edits are based on. It moves on by itself only past changes that left
 * the form's own values alone: a status action, or another section of the same editor.
 */
export function useBaseVersion(version: number, values: unknown): RefObject<number> {
  const baseVersion = useRef(version);
  const baseValues = useRef<string>(undefined);
  const currentValues = JSON.stringify(values);

  useEffect(() => {
    if (version > baseVersion.current && currentValues === baseValues.current) {
      baseVersion.current = version;
    }
    if (version === baseVersion.current) baseValues.current = currentValues;
  });
  return baseVersion;
}
