-- Turns (id, key, value) triples into a row (id, key_value) for each id. It numbers the keys in a
-- new index. The engine joins keys to their ids, so the index may be of any size.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE, and a --hivevar
-- for every parameter below, since HiveQL has no defaults. A partition is written as in Hive:
-- ds='2024-01-01', region='eu'. Output tables must exist. To set coreNum and memSizePerCore, add -i
-- resources.hql. For tables without partitions, or to have the output created, use the launcher's
-- --print-script.
--
-- Required:
--   inputTableName             The table that holds the input.
--   inputTablePartitions       The partition of the input to read.
--   idColName                  The column of row ids.
--   keyColName                 The column of keys.
--   valueColName               The column of values: integers or doubles.
--   outputTableName            The table that receives the result.
--   indexOutputTableName       The table that receives the index.
--   outputTablePartition       The partition that the result replaces.
--
-- May be empty, for the default:
--   minFrequency               A new key needs this many triples to earn an id. Default: 1
--   maxKeys                    At most this many new keys earn an id: the most frequent, and of
--                              equals the smallest.
--   firstId                    The first id of a new index. Default: 1
--   kvDelimiter                What stands between a key and its value. Default: colon
--   pairDelimiter              What stands between two pairs. Default: comma
--   onDuplicate                What becomes of a key that a row repeats. It is one of sum, min,
--                              max, error. Default: sum
--   onBadValue                 A value that does not fit its type stops the job, or is null and
--                              counted. It is one of error, null. Default: error
--   lifecycle                  The days to keep the output. Recorded, not enforced.

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION triple_to_kv AS 'forage.hive.TripleToKv';
CREATE TEMPORARY FUNCTION forage_check AS 'forage.hive.internal.Check';
CREATE TEMPORARY FUNCTION forage_key_name AS 'forage.hive.internal.KeyName';
CREATE TEMPORARY FUNCTION forage_key_as AS 'forage.hive.internal.KeyAs';
CREATE TEMPORARY FUNCTION forage_earns_id AS 'forage.hive.internal.EarnsId';
CREATE TEMPORARY FUNCTION forage_new_id AS 'forage.hive.internal.NewId';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE ${hivevar:inputTableName} PARTITION (${hivevar:inputTablePartitions});

SELECT forage_check(substring_index(lower(concat(current_database(), '.', '${hivevar:outputTableName}')), '.', -2)
    != substring_index(lower(concat(current_database(), '.', '${hivevar:indexOutputTableName}')), '.', -2),
    'the rows and the index would replace each other. Give each a table of its own.');

-- The comparison leaves out null, NaN and infinite values, whose keys earn no id by them.
DROP TABLE IF EXISTS forage_tmp_index;
CREATE TEMPORARY TABLE forage_tmp_index STORED AS ORC AS
WITH counted AS (
  SELECT t.`${hivevar:keyColName}` AS `key`, count(*) AS frequency
  FROM (SELECT * FROM ${hivevar:inputTableName} WHERE least(true, ${hivevar:inputTablePartitions})) t
  WHERE t.`${hivevar:idColName}` IS NOT NULL AND abs(CAST(t.`${hivevar:valueColName}` AS DOUBLE)) <= 1.7976931348623157E308D
  GROUP BY t.`${hivevar:keyColName}`
), new_keys AS (
  SELECT forage_key_as(c.`key`, c.`key`) AS `key`, sum(c.frequency) AS frequency
  FROM counted c
  WHERE forage_key_name(IF(c.frequency > 0, c.`key`, NULL)) IS NOT NULL
  GROUP BY forage_key_as(c.`key`, c.`key`)
), earning AS (
  SELECT `key`
  FROM (
    SELECT `key`, frequency, row_number() OVER (ORDER BY frequency DESC, `key`) AS place
    FROM new_keys
  ) ranked
  WHERE forage_earns_id(
      frequency,
      place,
      'minFrequency=${hivevar:minFrequency}',
      'maxKeys=${hivevar:maxKeys}')
)
SELECT `key`, forage_new_id(CAST(NULL AS BIGINT), place, 'firstId=${hivevar:firstId}') AS key_id
FROM (SELECT `key`, row_number() OVER (ORDER BY `key`) AS place FROM earning) sorted_keys;

-- Triples without an id form a group with no pairs, so that they are counted. The second test in
-- the WHERE is never true: it keeps Hive from dropping them sooner.
INSERT OVERWRITE TABLE ${hivevar:outputTableName} PARTITION (${hivevar:outputTablePartition})
SELECT row_id AS `${hivevar:idColName}`, key_value
FROM (
  SELECT t.`${hivevar:idColName}` AS row_id, triple_to_kv(
      struct(t.`${hivevar:keyColName}`, i.key_id),
      IF(t.`${hivevar:idColName}` IS NULL, NULL, t.`${hivevar:valueColName}`),
      'kvDelimiter=${hivevar:kvDelimiter}',
      'pairDelimiter=${hivevar:pairDelimiter}',
      'onDuplicate=${hivevar:onDuplicate}',
      'onBadValue=${hivevar:onBadValue}',
      'onUnknownKey=skip') AS key_value
  FROM (SELECT * FROM ${hivevar:inputTableName} WHERE least(true, ${hivevar:inputTablePartitions})) t
  LEFT JOIN forage_tmp_index i ON forage_key_name(t.`${hivevar:keyColName}`) = forage_key_name(i.`key`)
  GROUP BY t.`${hivevar:idColName}`
) kv_rows
WHERE row_id IS NOT NULL OR key_value != '';

ALTER TABLE ${hivevar:outputTableName} SET TBLPROPERTIES ('forage.lifecycle.days' = '${hivevar:lifecycle}');

INSERT OVERWRITE TABLE ${hivevar:indexOutputTableName}
SELECT `key`, key_id FROM forage_tmp_index SORT BY key_id;

ALTER TABLE ${hivevar:indexOutputTableName} SET TBLPROPERTIES ('forage.lifecycle.days' = '${hivevar:lifecycle}');
