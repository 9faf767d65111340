-- Writes JSON text or maps as typed columns, with one parse of each record.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION flex_tuple AS 'forage.hive.FlexTuple';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE records PARTITION (ds = '1');

CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT flex_tuple(t.json, 'id:bigint, a.b')
  FROM (SELECT * FROM records WHERE ds = '1') t
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
SELECT flex_tuple(t.json, 'id:bigint, a.b')
FROM (SELECT * FROM records WHERE ds = '1') t;
