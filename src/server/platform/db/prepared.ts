import { isSelect } from './pipeline';

const MOST_PREPARED = 300;
const MOST_COUNTED = 3000;
const LONGEST = 20_000;
const PREPARED_FROM_USE = 10;

export type NameOf = (text: string, values: unknown[]) => string | undefined;

/**
 * Names the statements that are used often, so that each connection parses them once and can keep
 * their plans. Otherwise planning takes longer than running. Their number is limited, because the
 * database server keeps each in memory.
 */
export function namingOftenUsed(): NameOf {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();

  return (text, values) => {
    // Each cursor's FETCH has a text of its own, so naming them would use up the limit on prepared
    // statements.
    if (values.length === 0 && !isSelect(text)) return undefined;
    const name = names.get(text);
    if (name || names.size === MOST_PREPARED || text.length > LONGEST) return name;
    if (uses.size === MOST_COUNTED) uses.clear();
    const count = (uses.get(text) ?? 0) + 1;
    uses.set(text, count);
    if (count === PREPARED_FROM_USE) names.set(text, `kervan_${names.size}`);
    return names.get(text);
  };
}
