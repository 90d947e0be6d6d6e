ALTER TABLE "organizations" ADD COLUMN "reply_email" text;
ALTER TABLE "outbox" ADD COLUMN "reply_to" text;

-- When the last of a user's links expires. An organization may not read the links themselves, and
-- gets an answer only about its own staff.
create function links_expire_at(owner uuid) returns timestamptz
  language sql stable security definer set search_path = public, pg_temp
  return (
    select max(expires_at) from password_links join users on users.id = user_id
    where user_id = owner
      and (current_organization() is null or organization_id = current_organization()));
revoke execute on function links_expire_at from public;
grant execute on function links_expire_at to kervan_tenant;
