INSERT OVERWRITE DIRECTORY '${out}'
SELECT k, avg(av), count(bv)
FROM (SELECT 'a' AS input, k, v AS av, NULL AS bv FROM a UNION ALL SELECT 'b', k, NULL, v FROM b) tagged
GROUP BY k, IF(k IS NULL, input, NULL);
