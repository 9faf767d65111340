-- Turns rows of KV text into (id, key, value) triples. With an index, ids become keys again.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION kv_to_triple AS 'forage.hive.KvToTriple';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE kv_rows PARTITION (ds = '1');

CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT t.id, made.*
  FROM (SELECT * FROM kv_rows WHERE ds = '1') t
  LATERAL VIEW kv_to_triple(t.key_value) made
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
SELECT t.id, made.*
FROM (SELECT * FROM kv_rows WHERE ds = '1') t
LATERAL VIEW kv_to_triple(t.key_value) made;
