-- Adds a newer keys table to an approved one. Counts are summed, types widen, and approved keys
-- keep their column names. Write each day to a partition of its own, and a day can be run again
-- without counting it twice.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION flex_merge AS 'forage.hive.FlexMerge';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE old_keys PARTITION (ds = '1');
DESCRIBE new_keys PARTITION (ds = '1');

CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT
    CAST(NULL AS string) AS key_name,
    CAST(NULL AS bigint) AS frequency,
    CAST(NULL AS string) AS data_type_guess,
    CAST(NULL AS string) AS hive_type,
    CAST(NULL AS string) AS pig_type,
    CAST(NULL AS string) AS column_name,
    CAST(NULL AS bigint) AS null_count,
    CAST(NULL AS bigint) AS max_length
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
SELECT inline(flex_merge(old_keys, new_keys))
FROM (
  SELECT collect_list(IF(is_old, key_row, NULL)) AS old_keys,
         collect_list(IF(is_old, NULL, key_row)) AS new_keys
  FROM (
    SELECT true AS is_old, struct(key_name, frequency, data_type_guess, hive_type,
        pig_type, column_name, null_count, max_length) AS key_row
    FROM old_keys
    WHERE ds = '1'
    UNION ALL
    SELECT false AS is_old, struct(key_name, frequency, data_type_guess, hive_type,
        pig_type, column_name, null_count, max_length) AS key_row
    FROM new_keys
    WHERE ds = '1'
  ) tagged
) pair;
