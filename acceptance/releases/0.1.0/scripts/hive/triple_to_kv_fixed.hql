-- Turns (id, key, value) triples into a row (id, key_value) for each id. Only the keys of the given
-- index are allowed. The engine joins keys to their ids, so the index may be of any size.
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
--   indexInputTableName        The table that holds the given index.
--   indexInputKeyColName       The given index's column of keys. Usually: key
--   indexInputKeyIdColName     The given index's column of ids. Usually: key_id
--   outputTablePartition       The partition that the result replaces.
--
-- May be empty, for the default:
--   kvDelimiter                What stands between a key and its value. Default: colon
--   pairDelimiter              What stands between two pairs. Default: comma
--   onDuplicate                What becomes of a key that a row repeats. It is one of sum, min,
--                              max, error. Default: sum
--   onBadValue                 A value that does not fit its type stops the job, or is null and
--                              counted. It is one of error, null. Default: error
--   onUnknownKey               A pair that is not in the index stops the job, or is left out and
--                              counted. It is one of error, skip. Default: error
--   lifecycle                  The days to keep the output. Recorded, not enforced.

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION triple_to_kv AS 'forage.hive.TripleToKv';
CREATE TEMPORARY FUNCTION forage_check AS 'forage.hive.internal.Check';
CREATE TEMPORARY FUNCTION forage_key_name AS 'forage.hive.internal.KeyName';
CREATE TEMPORARY FUNCTION forage_key_as AS 'forage.hive.internal.KeyAs';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE ${hivevar:inputTableName} PARTITION (${hivevar:inputTablePartitions});

SELECT forage_check(substring_index(lower(concat(current_database(), '.', '${hivevar:outputTableName}')), '.', -2)
    != substring_index(lower(concat(current_database(), '.', '${hivevar:indexInputTableName}')), '.', -2),
    'the rows and the index would replace each other. Give each a table of its own.');

DROP TABLE IF EXISTS forage_tmp_given;
CREATE TEMPORARY TABLE forage_tmp_given STORED AS ORC AS
SELECT `${hivevar:indexInputKeyColName}` AS `key`, forage_key_as(`${hivevar:indexInputKeyIdColName}`, 0L) AS key_id
FROM ${hivevar:indexInputTableName};

-- The given index must pair keys and ids one to one.
SELECT
  forage_check(count(forage_key_name(`key`)) = count(*) AND count(key_id) = count(*),
    'the index has a row that lacks its key or its id.'),
  forage_check(count(*) > 0, 'the index is empty. To start a new index, give none.')
FROM forage_tmp_given;
SELECT forage_check(count(*) = 1, printf('the index has key \'%s\' twice, with ids %d and %d.',
    forage_key_name(`key`), min(key_id), max(key_id)))
FROM forage_tmp_given GROUP BY forage_key_name(`key`) HAVING count(*) > 1;
SELECT forage_check(count(*) = 1, printf('the index gives id %d to both \'%s\' and \'%s\'.',
    key_id, min(forage_key_name(`key`)), max(forage_key_name(`key`))))
FROM forage_tmp_given GROUP BY key_id HAVING count(*) > 1;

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
      'onUnknownKey=${hivevar:onUnknownKey}') AS key_value
  FROM (SELECT * FROM ${hivevar:inputTableName} WHERE least(true, ${hivevar:inputTablePartitions})) t
  LEFT JOIN forage_tmp_given i ON forage_key_name(t.`${hivevar:keyColName}`) = forage_key_name(i.`key`)
  GROUP BY t.`${hivevar:idColName}`
) kv_rows
WHERE row_id IS NOT NULL OR key_value != '';

ALTER TABLE ${hivevar:outputTableName} SET TBLPROPERTIES ('forage.lifecycle.days' = '${hivevar:lifecycle}');
