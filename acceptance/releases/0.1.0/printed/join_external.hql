-- Writes each row with the columns of its matches in an external table, without a shuffle.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION join_external AS 'forage.hive.JoinExternal';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE triples PARTITION (ds = '1');

CREATE TABLE IF NOT EXISTS result PARTITIONED BY (ds) STORED AS ORC AS
SELECT shape.*, '' AS ds
FROM (
  SELECT id, item, n, matched.*
  FROM (SELECT * FROM triples WHERE ds = '1') t
  LATERAL VIEW join_external(
      struct(item),
      '/FOLDER/kinds.csv',
      'on=item',
      'leftColumns=id,item,n',
      'columnsExt=kind') matched
) shape
LIMIT 0;

INSERT OVERWRITE TABLE result PARTITION (ds = '1')
SELECT id, item, n, matched.*
FROM (SELECT * FROM triples WHERE ds = '1') t
LATERAL VIEW join_external(
    struct(item),
    '/FOLDER/kinds.csv',
    'on=item',
    'leftColumns=id,item,n',
    'columnsExt=kind') matched;
