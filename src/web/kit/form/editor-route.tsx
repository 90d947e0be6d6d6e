import { skipToken, useQuery } from '@tanstack/react-query';
import { Navigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Subject } from '../../../shared/permissions';
import { QueryResult } from '../query-result';
import { useCan } from '../session';

interface EditorRouteProps<Item> {
  subject: Subject;
  queryKey: string;
  /** The route's parameter for the record, if not `id`. */
  param?: string;
  load: (id: string) => Promise<Item>;
  /** With no record, for a new one. */
  children: (record: Item | undefined) => ReactNode;
}

/** The record of a route whose `$id` may be `new`. */
export function EditorRoute<Item>({
  subject,
  queryKey,
  param = 'id',
  load,
  children,
}: EditorRouteProps<Item>): ReactNode {
  const can = useCan();
  const params: Record<string, string> = useParams({ strict: false });
  const id = params[param] ?? 'new';
  const query = useQuery({
    queryKey: [queryKey, id],
    queryFn: id === 'new' ? skipToken : () => load(id),
  });

  if (id === 'new')
    return can('create', subject) ? children(undefined) : <Navigate to="/not-authorized" replace />;
  return (
    <QueryResult key={id} query={query} main>
      {children}
    </QueryResult>
  );
}
