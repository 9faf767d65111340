-- Turns numeric columns into a row (id, key_value), with nulls left out.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION table_to_kv AS 'forage.hive.TableToKv';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE wide PARTITION (ds = '1');

CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT t.id, table_to_kv(struct(a, c), 'columns=a,c') AS key_value
  FROM (SELECT * FROM wide WHERE ds = '1') t
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
SELECT t.id, table_to_kv(struct(a, c), 'columns=a,c') AS key_value
FROM (SELECT * FROM wide WHERE ds = '1') t;
