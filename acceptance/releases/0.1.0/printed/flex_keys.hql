-- Finds the keys of JSON text or maps, and a type for each that fits all its values. The result is
-- a keys table: key_name, frequency, data_type_guess, hive_type, pig_type, column_name, null_count,
-- max_length.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION flex_keys AS 'forage.hive.FlexKeys';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE records PARTITION (ds = '1');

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
SELECT inline(flex_keys(json))
FROM records
WHERE ds = '1';
