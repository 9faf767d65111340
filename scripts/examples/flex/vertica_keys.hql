-- Vertica's recipe for compute_flextable_keys(), in plain HiveQL. flex_keys gives the same three
-- columns, and five more, without shuffling a row for each key of each record.
--
--   beeline --hivevar forageJar=... -i register.hql -f vertica_keys.hql \
--       --hivevar records=events --hivevar column=json --hivevar declared=event_columns
--
-- The table of declared columns has column_name and data_type, and may be empty.

SELECT found.key_name,
       found.frequency,
       coalesce(declared.data_type, guess_key_type(found.type_oid, found.length)) AS data_type_guess
FROM (
  SELECT info.keys AS key_name,
         count(*) AS frequency,
         max(info.length) AS length,
         max(info.type_oid) AS type_oid
  FROM ${hivevar:records} src
  LATERAL VIEW map_keys_info(src.${hivevar:column}) info
  GROUP BY info.keys
) found
LEFT OUTER JOIN ${hivevar:declared} declared ON declared.column_name = found.key_name
ORDER BY frequency DESC, key_name;
