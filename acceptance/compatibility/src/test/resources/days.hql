-- The tables of a daily job. The output has its columns in an order of its own.
CREATE TABLE t (id string, k string, n bigint) PARTITIONED BY (ds string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' STORED AS TEXTFILE;
LOAD DATA LOCAL INPATH '${hivevar:data}/rows.tsv' INTO TABLE t PARTITION (ds='1');
CREATE TABLE ids STORED AS ORC AS SELECT 'b' AS `key`, 1 AS key_id;
CREATE TABLE kv (key_value string, id string) PARTITIONED BY (ds string)
TBLPROPERTIES ('forage.lifecycle.days' = '28');
