-- What promo codes took off, so that no dashboard reads the ledger for it.
alter table sales_totals
  add column supplier_codes bigint not null default 0,
  add column platform_codes bigint not null default 0;
alter table product_sales
  add column supplier_codes bigint not null default 0,
  add column platform_codes bigint not null default 0;
