-- Writes the drift from an approved keys table to a newer one: key_name, drift, old_type, new_type,
-- breaks. Then it fails if any drift breaks, so a scheduler stops here.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE, and a -p for each parameter that
-- you set. A table is a folder, named without a final slash, and a partition is its sub-folder
-- name=value[/name=value]. For HCatalog's tables, use the launcher's --print-script.
--
-- Required:
--   oldKeysTableName           The table that holds the approved keys.
--   newKeysTableName           The table that holds the newer keys.
--   outputTableName            The table that receives the result.
--
-- Optional:
--   oldKeysLoader              Pig's load function for the approved keys. Default:
--                              forage.pig.KeysStorage()
--   oldKeysSchema              The fields of the approved keys in Pig, as name:type, ... Default:
--                              key_name:chararray, frequency:long, data_type_guess:chararray,
--                              hive_type:chararray, pig_type:chararray, column_name:chararray,
--                              null_count:long, max_length:long
--   oldKeysTablePartitions     The partition of the approved keys to read.
--   newKeysLoader              Pig's load function for the newer keys. Default:
--                              forage.pig.KeysStorage()
--   newKeysSchema              The fields of the newer keys in Pig, as name:type, ... Default:
--                              key_name:chararray, frequency:long, data_type_guess:chararray,
--                              hive_type:chararray, pig_type:chararray, column_name:chararray,
--                              null_count:long, max_length:long
--   newKeysTablePartitions     The partition of the newer keys to read.
--   storer                     Pig's store function for the result. Default: PigStorage()
--   outputTablePartition       The partition that the result replaces.
--   coreNum                    How many reducers each step has.
--   memSizePerCore             Each task's memory, in MB.
--   lifecycle                  The days to keep the output. Recorded, not enforced.

%default forageJar 'forage-pig.jar'
%default oldKeysLoader 'forage.pig.KeysStorage()'
%default oldKeysSchema 'key_name:chararray, frequency:long, data_type_guess:chararray, hive_type:chararray, pig_type:chararray, column_name:chararray, null_count:long, max_length:long'
%default oldKeysTablePartitions ''
%default newKeysLoader 'forage.pig.KeysStorage()'
%default newKeysSchema 'key_name:chararray, frequency:long, data_type_guess:chararray, hive_type:chararray, pig_type:chararray, column_name:chararray, null_count:long, max_length:long'
%default newKeysTablePartitions ''
%default storer 'PigStorage()'
%default outputTablePartition ''
%default coreNum ''
%default memSizePerCore ''
%default lifecycle ''

REGISTER '$forageJar';
DEFINE StopOnBreak forage.pig.FlexDiff('onBreak=error');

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

old_keys = LOAD '$oldKeysTableName/$oldKeysTablePartitions'
    USING $oldKeysLoader AS ($oldKeysSchema);

new_keys = LOAD '$newKeysTableName/$newKeysTablePartitions'
    USING $newKeysLoader AS ($newKeysSchema);

pair = COGROUP old_keys ALL, new_keys ALL;

drift = FOREACH pair GENERATE FLATTEN(forage.pig.FlexDiff(old_keys, new_keys)) AS (
    key_name, drift, old_type, new_type, breaks);

STORE drift INTO '$outputTableName.pending-$outputTablePartition' USING $storer;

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

-- The report is in place, so now the script may fail.
passed = FOREACH pair GENERATE FLATTEN(StopOnBreak(old_keys, new_keys));
DUMP passed;
