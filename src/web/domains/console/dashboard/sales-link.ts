export function salesLink(filters: Record<string, string>): string {
  return `/dashboard/sales?${new URLSearchParams(filters)}`;
}
