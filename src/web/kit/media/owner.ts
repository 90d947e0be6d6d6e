export interface MediaOwner {
  kind: 'products' | 'destinations' | 'events' | 'websites';
  id: string;
}

/** Every owner has the same routes, so the types of one stand for all. */
export function mediaPath({ kind }: MediaOwner): '/api/v1/products/{id}/media' {
  return `/api/v1/${kind as 'products'}/{id}/media`;
}
