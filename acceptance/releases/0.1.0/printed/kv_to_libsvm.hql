-- Joins rows of KV text to their labels, and writes the lines of a LIBSVM file.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION libsvm_line AS 'forage.hive.LibsvmLine';
CREATE TEMPORARY FUNCTION forage_key_name AS 'forage.hive.internal.KeyName';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE kv_rows PARTITION (ds = '1');
DESCRIBE labels PARTITION (ds = '1');

-- The LATERAL VIEW has each line made, and each skipped row counted, just once.
CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT made.libsvm_line
  FROM (
    SELECT t.id, array(libsvm_line(t.id, labels.found, t.key_value)) AS made_lines
    FROM (SELECT * FROM kv_rows WHERE ds = '1') t
    LEFT JOIN (
      SELECT forage_key_name(l.id) AS name, collect_set(l.label) AS found
      FROM (SELECT * FROM labels WHERE ds = '1') l
      GROUP BY forage_key_name(l.id)
    ) labels ON forage_key_name(t.id) = labels.name
  ) labelled
  LATERAL VIEW explode(made_lines) made AS libsvm_line
  WHERE made.libsvm_line IS NOT NULL
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
SELECT made.libsvm_line
FROM (
  SELECT t.id, array(libsvm_line(t.id, labels.found, t.key_value)) AS made_lines
  FROM (SELECT * FROM kv_rows WHERE ds = '1') t
  LEFT JOIN (
    SELECT forage_key_name(l.id) AS name, collect_set(l.label) AS found
    FROM (SELECT * FROM labels WHERE ds = '1') l
    GROUP BY forage_key_name(l.id)
  ) labels ON forage_key_name(t.id) = labels.name
) labelled
LATERAL VIEW explode(made_lines) made AS libsvm_line
WHERE made.libsvm_line IS NOT NULL;
