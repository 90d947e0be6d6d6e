/** Splits the address of a list's rows into its route, and its query without the page. */
export function partsOf(source = ''): { path: string; filters: Record<string, string> } {
  const { pathname, searchParams } = new URL(source);
  for (const name of ['page', 'pageSize']) searchParams.delete(name);
  return {
    path: pathname.slice(pathname.indexOf('/api/v1/')),
    filters: Object.fromEntries(searchParams),
  };
}
