-- Turns (id, key, value) triples into a row (id, key_value) for each id. It numbers the keys in a
-- new index. The engine joins keys to their ids, so the index may be of any size.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION triple_to_kv AS 'forage.hive.TripleToKv';
CREATE TEMPORARY FUNCTION forage_key_name AS 'forage.hive.internal.KeyName';
CREATE TEMPORARY FUNCTION forage_key_as AS 'forage.hive.internal.KeyAs';
CREATE TEMPORARY FUNCTION forage_new_id AS 'forage.hive.internal.NewId';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE triples PARTITION (ds = '1');

-- The comparison leaves out null, NaN and infinite values, whose keys earn no id by them.
DROP TABLE IF EXISTS forage_tmp_index;
CREATE TEMPORARY TABLE forage_tmp_index STORED AS ORC AS
WITH counted AS (
  SELECT t.item AS `key`, count(*) AS frequency
  FROM (SELECT * FROM triples WHERE ds = '1') t
  WHERE t.id IS NOT NULL AND abs(CAST(t.n AS DOUBLE)) <= 1.7976931348623157E308D
  GROUP BY t.item
), new_keys AS (
  SELECT forage_key_as(c.`key`, c.`key`) AS `key`, sum(c.frequency) AS frequency
  FROM counted c
  WHERE forage_key_name(IF(c.frequency > 0, c.`key`, NULL)) IS NOT NULL
  GROUP BY forage_key_as(c.`key`, c.`key`)
)
SELECT `key`, forage_new_id(CAST(NULL AS BIGINT), place) AS key_id
FROM (SELECT `key`, row_number() OVER (ORDER BY `key`) AS place FROM new_keys) sorted_keys;

-- Triples without an id form a group with no pairs, so that they are counted. The second test in
-- the WHERE is never true: it keeps Hive from dropping them sooner.
CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT t.id, '' AS key_value FROM (SELECT * FROM triples WHERE ds = '1') t
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
SELECT row_id AS id, key_value
FROM (
  SELECT t.id AS row_id, triple_to_kv(struct(t.item, i.key_id), IF(t.id IS NULL, NULL, t.n)) AS key_value
  FROM (SELECT * FROM triples WHERE ds = '1') t
  LEFT JOIN forage_tmp_index i ON forage_key_name(t.item) = forage_key_name(i.`key`)
  GROUP BY t.id
) kv_rows
WHERE row_id IS NOT NULL OR key_value != '';

CREATE TABLE IF NOT EXISTS new_index STORED AS ORC AS
SELECT shape.*
FROM (
  SELECT `key`, key_id FROM forage_tmp_index
) shape
LIMIT 0;

INSERT OVERWRITE TABLE new_index
SELECT `key`, key_id FROM forage_tmp_index SORT BY key_id;
