INSERT OVERWRITE DIRECTORY '${out}'
SELECT k, avg(av), count(bv)
FROM (SELECT k, v AS av, NULL AS bv FROM a UNION ALL SELECT k, NULL, v FROM b) tagged GROUP BY k;
