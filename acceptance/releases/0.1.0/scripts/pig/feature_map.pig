-- Writes an index as XGBoost's feature map. If the ids start at 1, a feature named unused fills id
-- 0.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE, and a -p for each parameter that
-- you set. A table is a folder, named without a final slash, and a partition is its sub-folder
-- name=value[/name=value]. For HCatalog's tables, use the launcher's --print-script.
--
-- Required:
--   indexInputTableName        The table that holds the given index.
--   outputTableName            The table that receives the result.
--
-- Optional:
--   indexInputKeyColName       The given index's column of keys. Default: key
--   indexInputKeyIdColName     The given index's column of ids. Default: key_id
--   storer                     Pig's store function for the result. Default: PigStorage()
--   outputTablePartition       The partition that the result replaces.
--   coreNum                    How many reducers each step has.
--   memSizePerCore             Each task's memory, in MB.
--   lifecycle                  The days to keep the output. Recorded, not enforced.

%default forageJar 'forage-pig.jar'
%default indexInputKeyColName 'key'
%default indexInputKeyIdColName 'key_id'
%default storer 'PigStorage()'
%default outputTablePartition ''
%default coreNum ''
%default memSizePerCore ''
%default lifecycle ''

REGISTER '$forageJar';

-- Without a value, SET only shows the site's setting.
SET default_parallel $coreNum;
SET mapreduce.map.memory.mb $memSizePerCore;
SET mapreduce.reduce.memory.mb $memSizePerCore;
SET tez.task.resource.memory.mb $memSizePerCore;

checked_folders = LOAD 'nothing' USING forage.pig.internal.FolderCheck(
    '$outputTableName.pending-$outputTablePartition',
    '$outputTableName/$outputTablePartition');

-- SET fails on a path with a space in it, which rmf would take for two paths.
SET forage.output $outputTableName/$outputTablePartition;
rmf $outputTableName.pending-$outputTablePartition;

given = LOAD '$indexInputTableName'
    USING forage.pig.IndexLoader('$indexInputKeyColName', '$indexInputKeyIdColName');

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

STORE lines INTO '$outputTableName.pending-$outputTablePartition' USING $storer;

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d $outputTableName.pending-$outputTablePartition;

-- The rm fails on a folder of partitions, rather than delete them.
fs -touchz $outputTableName.pending-$outputTablePartition/_LIFECYCLE_$lifecycle;
fs -mkdir -p $outputTableName;
fs -mkdir -p $outputTableName/$outputTablePartition;
fs -rm -f $outputTableName/$outputTablePartition/?*;
rmf $outputTableName/$outputTablePartition;
mv $outputTableName.pending-$outputTablePartition $outputTableName/$outputTablePartition;
fs -test -d $outputTableName/$outputTablePartition;
