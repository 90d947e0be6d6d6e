import type { ReactElement, ReactNode } from 'react';
import classes from './availability.module.css';

type Row = [label: ReactNode, amount: string];

/** Amounts that lead up to one. A row that is `false` is left out. */
export function Amounts({
  label,
  rows,
  total,
}: {
  label: string;
  rows: (Row | false)[];
  total: Row;
}): ReactElement {
  const drawn = ([name, amount]: Row, index: number): ReactElement => (
    <tr key={index}>
      <th scope="row">{name}</th>
      <td>{amount}</td>
    </tr>
  );
  return (
    <table className={classes.quote} aria-label={label}>
      <tbody>{rows.filter((row) => row !== false).map(drawn)}</tbody>
      <tfoot>{drawn(total, 0)}</tfoot>
    </table>
  );
}
