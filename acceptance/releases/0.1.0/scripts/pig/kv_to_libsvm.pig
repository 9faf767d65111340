-- Joins rows of KV text to their labels, and writes the lines of a LIBSVM file.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE, and a -p for each parameter that
-- you set. A table is a folder, named without a final slash, and a partition is its sub-folder
-- name=value[/name=value]. For HCatalog's tables, use the launcher's --print-script.
--
-- Required:
--   inputTableName             The table that holds the input.
--   inputSchema                The fields of the input in Pig, as name:type, ...
--   idColName                  The column of row ids.
--   labelsTableName            The table that holds the labels.
--   labelsSchema               The fields of the labels in Pig, as name:type, ...
--   labelsIdColName            The labels' column of row ids. The launcher's default is the rows'
--                              own.
--   labelColName               The labels' column of numbers or booleans.
--   outputTableName            The table that receives the result.
--
-- Optional:
--   loader                     Pig's load function for the input. Default: PigStorage()
--   inputTablePartitions       The partition of the input to read.
--   kvColName                  The column of KV text. Default: key_value
--   kvDelimiter                What stands between a key and its value. Default: colon
--   pairDelimiter              What stands between two pairs. Default: comma
--   onMissingLabel             A row without a label stops the job, or is skipped and counted. It
--                              is one of error, skip. Default: error
--   labelsLoader               Pig's load function for the labels. Default: PigStorage()
--   labelsTablePartitions      The partition of the labels to read.
--   storer                     Pig's store function for the result. Default: PigStorage()
--   outputTablePartition       The partition that the result replaces.
--   coreNum                    How many reducers each step has.
--   memSizePerCore             Each task's memory, in MB.
--   lifecycle                  The days to keep the output. Recorded, not enforced.

%default forageJar 'forage-pig.jar'
%default loader 'PigStorage()'
%default inputTablePartitions ''
%default kvColName 'key_value'
%default kvDelimiter ''
%default pairDelimiter ''
%default onMissingLabel ''
%default labelsLoader 'PigStorage()'
%default labelsTablePartitions ''
%default storer 'PigStorage()'
%default outputTablePartition ''
%default coreNum ''
%default memSizePerCore ''
%default lifecycle ''

REGISTER '$forageJar';
DEFINE LibsvmLine forage.pig.LibsvmLine(
    'kvDelimiter=$kvDelimiter',
    'pairDelimiter=$pairDelimiter',
    'onMissingLabel=$onMissingLabel');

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

kv_rows = LOAD '$inputTableName/$inputTablePartitions' USING $loader AS ($inputSchema);

label_rows = LOAD '$labelsTableName/$labelsTablePartitions' USING $labelsLoader AS ($labelsSchema);

labels = FOREACH label_rows GENERATE forage.pig.internal.KeyName($labelsIdColName) AS name, $labelColName AS label;
named_rows = FOREACH kv_rows GENERATE forage.pig.internal.KeyName($idColName) AS name, $idColName AS id, $kvColName AS kv;
paired = COGROUP named_rows BY name, labels BY name;
labelled = FOREACH paired GENERATE FLATTEN(named_rows.(id, kv)) AS (id, kv), labels.label AS found;
made = FOREACH labelled GENERATE id AS $idColName, LibsvmLine(id, found, kv) AS libsvm_line;
kept = FILTER made BY libsvm_line IS NOT NULL;

lines = FOREACH kept GENERATE libsvm_line;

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
