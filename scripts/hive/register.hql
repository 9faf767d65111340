-- Registers Forage's functions for this session.
--   beeline --hivevar forageJar=hdfs:///libs/forage-hive.jar -i register.hql

ADD JAR ${hivevar:forageJar};

CREATE TEMPORARY FUNCTION triple_to_kv AS 'forage.hive.TripleToKv';
CREATE TEMPORARY FUNCTION kv_to_triple AS 'forage.hive.KvToTriple';
CREATE TEMPORARY FUNCTION index_line AS 'forage.hive.IndexLine';
CREATE TEMPORARY FUNCTION cogroup_agg AS 'forage.hive.CoGroupAgg';
CREATE TEMPORARY FUNCTION forage_check AS 'forage.hive.internal.Check';
CREATE TEMPORARY FUNCTION forage_key_name AS 'forage.hive.internal.KeyName';
CREATE TEMPORARY FUNCTION forage_key_as AS 'forage.hive.internal.KeyAs';
CREATE TEMPORARY FUNCTION forage_earns_id AS 'forage.hive.internal.EarnsId';
CREATE TEMPORARY FUNCTION forage_new_id AS 'forage.hive.internal.NewId';
