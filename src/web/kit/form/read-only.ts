import { createContext } from 'react';

/** Whether the form around shows its values with no way to change them. */
export const ReadOnlyContext = createContext(false);
