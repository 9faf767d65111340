-- Writes an index as XGBoost's feature map. If the ids start at 1, a feature named unused fills id
-- 0.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE, and a --hivevar
-- for every parameter below, since HiveQL has no defaults. A partition is written as in Hive:
-- ds='2024-01-01', region='eu'. Output tables must exist. To set coreNum and memSizePerCore, add -i
-- resources.hql. For tables without partitions, or to have the output created, use the launcher's
-- --print-script.
--
-- Required:
--   indexInputKeyColName       The given index's column of keys. Usually: key
--   indexInputKeyIdColName     The given index's column of ids. Usually: key_id
--   indexInputTableName        The table that holds the given index.
--   outputTableName            The table that receives the result.
--   outputTablePartition       The partition that the result replaces.
--
-- May be empty, for the default:
--   lifecycle                  The days to keep the output. Recorded, not enforced.

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION feature_map_line AS 'forage.hive.FeatureMapLine';
CREATE TEMPORARY FUNCTION forage_check AS 'forage.hive.internal.Check';
CREATE TEMPORARY FUNCTION forage_key_as AS 'forage.hive.internal.KeyAs';

DROP TABLE IF EXISTS forage_tmp_given;
CREATE TEMPORARY TABLE forage_tmp_given STORED AS ORC AS
SELECT `${hivevar:indexInputKeyColName}` AS `key`, forage_key_as(`${hivevar:indexInputKeyIdColName}`, 0L) AS key_id
FROM ${hivevar:indexInputTableName};

INSERT OVERWRITE TABLE ${hivevar:outputTableName} PARTITION (${hivevar:outputTablePartition})
SELECT feature_map_line FROM (
  SELECT key_id, feature_map_line(`key`, key_id) AS feature_map_line FROM forage_tmp_given
  UNION ALL
  SELECT 0L AS key_id, feature_map_line('unused', 0L) AS feature_map_line FROM (
    SELECT min(key_id) AS first_id, max(key_id) AS last_id, count(DISTINCT key_id) AS ids, count(*) AS entries FROM forage_tmp_given
  ) span
  WHERE IF(forage_check(first_id IN (0, 1) AND last_id - first_id + 1 = ids AND ids = entries,
      'a feature map needs ids that start at 0 or 1, with no gap or repeat.'), first_id, -1) = 1
  ORDER BY key_id LIMIT 2147483647
) features;

ALTER TABLE ${hivevar:outputTableName} SET TBLPROPERTIES ('forage.lifecycle.days' = '${hivevar:lifecycle}');
