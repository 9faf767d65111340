-- Writes an index as XGBoost's feature map. If the ids start at 1, a feature named unused fills id
-- 0.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';

rmf /FOLDER/result.pending-ds=1;

given = LOAD '/FOLDER/given_index' USING forage.pig.IndexLoader('key', 'key_id');

key_ids = FOREACH given GENERATE $0 AS key, (long) $1 AS key_id;
span = FOREACH (GROUP key_ids ALL) {
  ids = DISTINCT key_ids.key_id;
  GENERATE MIN(ids) AS first_id, MAX(ids) AS last_id, COUNT(ids) AS id_count, COUNT_STAR(key_ids) AS key_count;
};
ASSERT span BY first_id >= 0 AND first_id <= 1 AND last_id - first_id + 1 == id_count AND id_count == key_count,
    'a feature map needs ids that start at 0 or 1, with no gap or repeat.';
filler = FOREACH (FILTER span BY first_id == 1) GENERATE 0L AS key_id, forage.pig.FeatureMapLine('unused', 0L) AS feature_map_line;
named = FOREACH key_ids GENERATE key_id, forage.pig.FeatureMapLine(key, key_id) AS feature_map_line;
features = UNION filler, named;
lines = FOREACH (ORDER features BY key_id PARALLEL 1) GENERATE feature_map_line;

STORE lines INTO '/FOLDER/result.pending-ds=1' USING PigStorage();

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d /FOLDER/result.pending-ds=1;

-- The rm fails on a folder of partitions, rather than delete them.
fs -mkdir -p /FOLDER/result/ds=1;
fs -rm -f /FOLDER/result/ds=1/?*;
rmf /FOLDER/result/ds=1;
mv /FOLDER/result.pending-ds=1 /FOLDER/result/ds=1;
fs -test -d /FOLDER/result/ds=1;
