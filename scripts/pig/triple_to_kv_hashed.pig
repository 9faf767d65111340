-- Turns (id, key, value) triples into a row (id, key_value) for each id. Keys are hashed to their
-- ids, in one pass and with no index.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE, and a -p for each parameter that
-- you set. A table is a folder, and a partition is its sub-folder name=value[/name=value]. Pig cuts
-- a value at = or a space unless quotes reach it: -p "outputTablePartition='ds=2024-03-01'". For
-- HCatalog's tables, use the launcher's --print-script.
--
-- Required:
--   inputTableName             The table that holds the input.
--   inputSchema                The fields of the input in Pig, as name:type, ...
--   idColName                  The column of row ids.
--   keyColName                 The column of keys.
--   valueColName               The column of values: integers or doubles.
--   numFeatures                Hashes keys to the ids from 1 to this, with no index. Keys that
--                              collide are duplicates.
--   outputTableName            The table that receives the result.
--
-- Optional:
--   loader                     Pig's load function for the input. Default: PigStorage()
--   inputTablePartitions       The partition of the input to read.
--   kvDelimiter                What stands between a key and its value. Default: colon
--   pairDelimiter              What stands between two pairs. Default: comma
--   onDuplicate                What becomes of a key that a row repeats. It is one of sum, min,
--                              max, error. Default: sum
--   onBadValue                 A value that does not fit its type stops the job, or is null and
--                              counted. It is one of error, null. Default: error
--   inMapper                   In Pig, aggregate inside each mapper before the shuffle. Without it
--                              every row is shuffled, which is slower but safe after STREAM.
--                              Default: true
--   outputTablePartition       The partition that the result replaces.
--   storer                     Pig's store function for the result. Default: PigStorage()
--   lifecycle                  The days to keep the output. Recorded, not enforced.
--   coreNum                    How many reducers each step has.
--   memSizePerCore             Each task's memory, in MB.

%default forageJar 'forage-pig.jar'
%default loader 'PigStorage()'
%default inputTablePartitions ''
%default kvDelimiter ''
%default pairDelimiter ''
%default onDuplicate ''
%default onBadValue ''
%default inMapper ''
%default outputTablePartition ''
%default storer 'PigStorage()'
%default lifecycle ''
%default coreNum ''
%default memSizePerCore ''

REGISTER '$forageJar';
IMPORT 'forage/sparse.pig';
DEFINE Storer $storer;
-- Checks these tables before anything runs, and replaces no output until all are whole.
DEFINE Publish forage.pig.Publish(
    'reads=$inputTableName', 'partition=$inputTablePartitions',
    'writes=$outputTableName', 'partition=$outputTablePartition', 'storer=Storer',
        'onBadValue=$onBadValue', 'lifecycle=$lifecycle');

-- Without a value, SET only shows the site's setting.
SET default_parallel $coreNum;
SET mapreduce.map.memory.mb $memSizePerCore;
SET mapreduce.reduce.memory.mb $memSizePerCore;
SET tez.task.resource.memory.mb $memSizePerCore;

triples = LOAD '$inputTableName/$inputTablePartitions' USING $loader AS ($inputSchema);

kv_rows = triple_to_kv_with(
    triples, $idColName, $keyColName, $valueColName, '', '$kvDelimiter', '$pairDelimiter',
    'onDuplicate=$onDuplicate; onBadValue=$onBadValue; numFeatures=$numFeatures; inMapper=$inMapper');

ASSERT kv_rows BY SIZE('$numFeatures') > 0L, 'numFeatures is empty. Give the number of ids to hash the keys to.';

STORE kv_rows INTO '$outputTableName/$outputTablePartition' USING Publish;
