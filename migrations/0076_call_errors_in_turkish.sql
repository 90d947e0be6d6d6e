-- A reseller is answered in English, and the supplier may read the log in Turkish.
alter table partner_requests add error_tr text;
