-- Writes an index as XGBoost's feature map. If the ids start at 1, a feature named unused fills id
-- 0.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE, and a -p for each parameter that
-- you set. A table is a folder, and a partition is its sub-folder name=value[/name=value]. Pig cuts
-- a value at = or a space unless quotes reach it: -p "outputTablePartition='ds=2024-03-01'". For
-- HCatalog's tables, use the launcher's --print-script.
--
-- Required:
--   indexInputTableName        The table that holds the given index.
--   outputTableName            The table that receives the result.
--
-- Optional:
--   indexInputKeyColName       The given index's column of keys. Default: key
--   indexInputKeyIdColName     The given index's column of ids. Default: key_id
--   outputTablePartition       The partition that the result replaces.
--   storer                     Pig's store function for the result. Default: PigStorage()
--   lifecycle                  The days to keep the output. Recorded, not enforced.
--   coreNum                    How many reducers each step has.
--   memSizePerCore             Each task's memory, in MB.

%default forageJar 'forage-pig.jar'
%default indexInputKeyColName 'key'
%default indexInputKeyIdColName 'key_id'
%default outputTablePartition ''
%default storer 'PigStorage()'
%default lifecycle ''
%default coreNum ''
%default memSizePerCore ''

REGISTER '$forageJar';
DEFINE Storer $storer;
-- Checks these tables before anything runs, and replaces no output until all are whole.
DEFINE Publish forage.pig.Publish(
    'reads=$indexInputTableName',
    'writes=$outputTableName', 'partition=$outputTablePartition', 'holds=lines', 'storer=Storer',
        'lifecycle=$lifecycle');

-- Without a value, SET only shows the site's setting.
SET default_parallel $coreNum;
SET mapreduce.map.memory.mb $memSizePerCore;
SET mapreduce.reduce.memory.mb $memSizePerCore;
SET tez.task.resource.memory.mb $memSizePerCore;

given = LOAD '$indexInputTableName'
    USING forage.pig.IndexLoader('$indexInputKeyColName', '$indexInputKeyIdColName');

key_ids = FOREACH given GENERATE $0 AS key, (long) $1 AS key_id;
lines = FOREACH (GROUP key_ids ALL) GENERATE FLATTEN(forage.pig.FeatureMap(key_ids)) AS feature_map_line;

STORE lines INTO '$outputTableName/$outputTablePartition' USING Publish;
