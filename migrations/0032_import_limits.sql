ALTER TABLE "imports" ADD COLUMN "mail_limited" integer DEFAULT 0 NOT NULL;

-- An author may delete an import, and its rows go with it.
grant delete on imports to kervan_tenant;
