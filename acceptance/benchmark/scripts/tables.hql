-- Points the tables at one folder of data. The last statement warms the engine up.
DROP TABLE IF EXISTS triples;
DROP TABLE IF EXISTS records;
DROP TABLE IF EXISTS a;
DROP TABLE IF EXISTS b;
DROP TABLE IF EXISTS visits;
DROP TABLE IF EXISTS side;
DROP TABLE IF EXISTS word_ids;
DROP TABLE IF EXISTS kv_rows;
DROP TABLE IF EXISTS summary;

CREATE EXTERNAL TABLE triples (id string, word string, n int) PARTITIONED BY (p int)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
ALTER TABLE triples ADD PARTITION (p=1) LOCATION '${data}/triples';
CREATE EXTERNAL TABLE records (json string) PARTITIONED BY (p int);
ALTER TABLE records ADD PARTITION (p=1) LOCATION '${data}/records';
CREATE EXTERNAL TABLE a (k string, v int) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION '${data}/left';
CREATE EXTERNAL TABLE b (k string, v int) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION '${data}/right';
CREATE EXTERNAL TABLE visits (k bigint, n int) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION '${data}/visits';
CREATE EXTERNAL TABLE side (k bigint, score int) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION '${data}/side';

CREATE TABLE word_ids (`key` string, key_id bigint);
CREATE EXTERNAL TABLE kv_rows (id string, key_value string) PARTITIONED BY (p int);
ALTER TABLE kv_rows ADD PARTITION (p=1) LOCATION '${out}';
CREATE EXTERNAL TABLE summary (k string, mean double, n bigint) LOCATION '${out}';

SELECT count(*) FROM word_ids GROUP BY key_id;
