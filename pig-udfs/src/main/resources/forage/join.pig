-- Each row with the columns of its matches in an external table, without a shuffle.
--
--   IMPORT 'forage/join.pig';
--   joined = join_external(flights, 'origin', '/data/airports.csv', 'onExt=iata; how=inner');
--
-- "on" lists the key's fields, in quotes. The last argument holds any options of
-- forage.pig.JoinExternal, with semicolons between them, or is ''.

DEFINE join_external(rows, on, path, options) RETURNS joined {
  DEFINE JoinRow_$joined forage.pig.internal.JoinRow('$path', 'on=$on', 'options=$options');
  forage_flat = FOREACH $rows GENERATE *, FLATTEN(JoinRow_$joined(TOTUPLE(*)));
  -- Every row passes. Without a FILTER here, a later LIMIT would count the rows that had no match.
  $joined = FILTER forage_flat BY TOTUPLE(*) IS NOT NULL;
};
