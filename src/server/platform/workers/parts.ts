/**
 * A task's input or output may have `parts`, and each of those is sent as a message of its own.
 * Copying a large file into one message, or out of it, would hold up other requests.
 */

export interface Part {
  part: Buffer;
}

function hasParts(value: unknown): value is { parts: Buffer[] } {
  return typeof value === 'object' && value !== null && 'parts' in value;
}

/** Sends the value's parts, and gives the rest of it. */
export async function sendParts(
  value: unknown,
  send: (message: Part) => Promise<unknown>,
): Promise<unknown> {
  if (!hasParts(value)) return value;
  for (const part of value.parts) await send({ part });
  return { ...value, parts: [] };
}

export function withParts(value: unknown, parts: Buffer[]): unknown {
  return hasParts(value) ? { ...value, parts } : value;
}
