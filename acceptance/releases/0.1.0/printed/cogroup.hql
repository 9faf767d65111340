-- Cogroups triples and labels, and writes one row for each group.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION cogroup_agg AS 'forage.hive.CoGroupAgg';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE triples PARTITION (ds = '1');
DESCRIBE labels PARTITION (ds = '1');

CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT
    result.id AS id,
    result.total AS total,
    result.label AS label
  FROM (
    SELECT cogroup_agg(
        input,
        named_struct(
            'triples.id', triples_id,
            'triples.n', triples_n,
            'labels.id', labels_id,
            'labels.label', labels_label),
        'by=triples.id, labels.id',
        'id=EMPTY(triples.id)',
        'total=SUM(triples.n)',
        'label=MAX(labels.label)') AS result
    FROM (
      SELECT
        'triples' AS input,
        id AS triples_id,
        n AS triples_n,
        NULL AS labels_id,
        NULL AS labels_label
      FROM triples
      WHERE ds = '1'
      UNION ALL
      SELECT
        'labels' AS input,
        NULL AS triples_id,
        NULL AS triples_n,
        id AS labels_id,
        label AS labels_label
      FROM labels
      WHERE ds = '1'
    ) tagged
    -- As in Pig, a key with a null in it forms one group for each input.
    GROUP BY
      COALESCE(triples_id, labels_id),
      IF(COALESCE(triples_id, labels_id) IS NULL, input, NULL)
  ) grouped
  WHERE result IS NOT NULL
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
SELECT
  result.id AS id,
  result.total AS total,
  result.label AS label
FROM (
  SELECT cogroup_agg(
      input,
      named_struct(
          'triples.id', triples_id,
          'triples.n', triples_n,
          'labels.id', labels_id,
          'labels.label', labels_label),
      'by=triples.id, labels.id',
      'id=EMPTY(triples.id)',
      'total=SUM(triples.n)',
      'label=MAX(labels.label)') AS result
  FROM (
    SELECT
      'triples' AS input,
      id AS triples_id,
      n AS triples_n,
      NULL AS labels_id,
      NULL AS labels_label
    FROM triples
    WHERE ds = '1'
    UNION ALL
    SELECT
      'labels' AS input,
      NULL AS triples_id,
      NULL AS triples_n,
      id AS labels_id,
      label AS labels_label
    FROM labels
    WHERE ds = '1'
  ) tagged
  -- As in Pig, a key with a null in it forms one group for each input.
  GROUP BY
    COALESCE(triples_id, labels_id),
    IF(COALESCE(triples_id, labels_id) IS NULL, input, NULL)
) grouped
WHERE result IS NOT NULL;
