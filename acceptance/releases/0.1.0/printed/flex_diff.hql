-- Writes the drift from an approved keys table to a newer one: key_name, drift, old_type, new_type,
-- breaks. Then it fails if any drift breaks, so a scheduler stops here.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION flex_diff AS 'forage.hive.FlexDiff';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE old_keys PARTITION (ds = '1');
DESCRIBE new_keys PARTITION (ds = '1');

CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT
    CAST(NULL AS string) AS key_name,
    CAST(NULL AS string) AS drift,
    CAST(NULL AS string) AS old_type,
    CAST(NULL AS string) AS new_type,
    CAST(NULL AS boolean) AS breaks
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
SELECT flex_diff(old_keys, new_keys)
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

-- The report is in place, so now the script may fail.
SELECT flex_diff(old_keys, new_keys, 'onBreak=error')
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
