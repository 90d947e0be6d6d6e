import type { z } from 'zod';
import type { bulkResult } from '../../shared/api';
import { ApiError } from './client';

type RowResult = z.output<typeof bulkResult>;

/** A row's error, as the refusal that a call for that row alone would get. */
export function refusalOf({
  code,
  message: detail,
  params,
}: RowResult['errors'][number]): ApiError {
  return new ApiError({ type: code, title: detail, status: 409, code, detail, params, errors: [] });
}

/** A bulk call succeeds even when every row is refused, which must not be announced as done. */
export function refuseIfNoneDone(rows: RowResult[]): void {
  const error = rows[0]?.errors[0];
  if (error && !rows.some(({ ok }) => ok)) throw refusalOf(error);
}
