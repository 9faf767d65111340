CREATE TABLE t (id string, k string, n bigint, x double, json string) PARTITIONED BY (ds string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' STORED AS TEXTFILE;
LOAD DATA LOCAL INPATH '${hivevar:data}/rows.tsv' INTO TABLE t PARTITION (ds = '1');
CREATE TABLE kv (id string, key_value string) PARTITIONED BY (ds string) STORED AS ORC;
CREATE TABLE numbers LIKE kv;
CREATE TABLE joined (id string, k string, n bigint, x double, json string, name string)
PARTITIONED BY (ds string) STORED AS ORC;
