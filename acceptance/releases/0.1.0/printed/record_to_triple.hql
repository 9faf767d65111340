-- Turns each record's values into (id, key, value) triples of numeric features.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION record_to_triple AS 'forage.hive.RecordToTriple';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE records PARTITION (ds = '1');

CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT record_to_triple(t.json, 'idKey=id')
  FROM (SELECT * FROM records WHERE ds = '1') t
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
SELECT record_to_triple(t.json, 'idKey=id')
FROM (SELECT * FROM records WHERE ds = '1') t;
