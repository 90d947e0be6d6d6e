export interface MediaOwner {
  kind: 'products' | 'destinations' | 'events' | 'websites';
  id: string;
}

/** Every kind of owner has the same media routes, so the types of one kind are used for all. */
export function mediaPath({ kind }: MediaOwner): '/api/v1/products/{id}/media' {
  return `/api/v1/${kind as 'products'}/{id}/media`;
}
