-- Writes an index as XGBoost's feature map. If the ids start at 1, a feature named unused fills id
-- 0.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION feature_map_line AS 'forage.hive.FeatureMapLine';
CREATE TEMPORARY FUNCTION forage_check AS 'forage.hive.internal.Check';
CREATE TEMPORARY FUNCTION forage_key_as AS 'forage.hive.internal.KeyAs';

DROP TABLE IF EXISTS forage_tmp_given;
CREATE TEMPORARY TABLE forage_tmp_given STORED AS ORC AS
SELECT key AS `key`, forage_key_as(key_id, 0L) AS key_id
FROM given_index;

CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT feature_map_line FROM (
    SELECT key_id, feature_map_line(`key`, key_id) AS feature_map_line FROM forage_tmp_given
    UNION ALL
    SELECT 0L AS key_id, feature_map_line('unused', 0L) AS feature_map_line FROM (
      SELECT min(key_id) AS first_id, max(key_id) AS last_id, count(DISTINCT key_id) AS ids, count(*) AS entries FROM forage_tmp_given
    ) span
    WHERE IF(forage_check(first_id IN (0, 1) AND last_id - first_id + 1 = ids AND ids = entries,
        'a feature map needs ids that start at 0 or 1, with no gap or repeat.'), first_id, -1) = 1
    ORDER BY key_id LIMIT 2147483647
  ) features
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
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
