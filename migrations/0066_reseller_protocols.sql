alter table connections
  add protocol text not null default 'OCTO',
  add external_id text;

-- GetYourGuide and Viator are each called at one address, which is a setting.
alter table webhooks alter url drop not null;
create unique index webhooks_one_for_pushes on webhooks (connection_id) where url is null;
create index on webhook_deliveries (webhook_id) where status <> 'DELIVERED';

create table followed_options (
  organization_id uuid not null,
  connection_id uuid not null,
  package_id uuid not null,
  told jsonb not null,
  primary key (connection_id, package_id),
  foreign key (organization_id, connection_id) references connections (organization_id, id) on delete cascade,
  foreign key (organization_id, package_id) references packages (organization_id, id) on delete cascade
);
create index on followed_options (package_id);
alter table followed_options enable row level security;
create policy tenant on followed_options to kervan_tenant using (organization_id = current_organization());
grant select, insert, update, delete on followed_options to kervan_tenant;
call meter_storage('followed_options');
