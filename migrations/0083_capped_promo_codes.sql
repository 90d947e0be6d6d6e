-- With a percentage, the amount is the most that the code takes off one reservation.
alter table promo_codes drop constraint promo_codes_check,
  add constraint promo_codes_discount check (
    num_nonnulls(discount_rate, amount) > 0 and (amount is null) = (currency is null));
