-- Joins rows of KV text to their labels, and writes the lines of a LIBSVM file.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE, and a -p for each parameter that
-- you set. A table is a folder, and a partition is its sub-folder name=value[/name=value]. Pig cuts
-- a value at = or a space unless quotes reach it: -p "outputTablePartition='ds=2024-03-01'". For
-- HCatalog's tables, use the launcher's --print-script.
--
-- Required:
--   inputTableName             The table that holds the input.
--   inputSchema                The fields of the input in Pig, as name:type, ...
--   labelsTableName            The table that holds the labels.
--   labelsSchema               The fields of the labels in Pig, as name:type, ...
--   idColName                  The column of row ids.
--   labelsIdColName            The labels' column of row ids. The launcher's default is the rows'
--                              own.
--   labelColName               The labels' column of numbers or booleans.
--   outputTableName            The table that receives the result.
--
-- Optional:
--   loader                     Pig's load function for the input. Default: PigStorage()
--   inputTablePartitions       The partition of the input to read.
--   kvColName                  The column of KV text. Default: key_value
--   labelsLoader               Pig's load function for the labels. Default: PigStorage()
--   labelsTablePartitions      The partition of the labels to read.
--   kvDelimiter                What stands between a key and its value. Default: colon
--   pairDelimiter              What stands between two pairs. Default: comma
--   onMissingLabel             A row without a label stops the job, or is skipped and counted. It
--                              is one of error, skip. Default: error
--   outputTablePartition       The partition that the result replaces.
--   storer                     Pig's store function for the result. Default: PigStorage()
--   lifecycle                  The days to keep the output. Recorded, not enforced.
--   coreNum                    How many reducers each step has.
--   memSizePerCore             Each task's memory, in MB.

%default forageJar 'forage-pig.jar'
%default loader 'PigStorage()'
%default inputTablePartitions ''
%default kvColName 'key_value'
%default labelsLoader 'PigStorage()'
%default labelsTablePartitions ''
%default kvDelimiter ''
%default pairDelimiter ''
%default onMissingLabel ''
%default outputTablePartition ''
%default storer 'PigStorage()'
%default lifecycle ''
%default coreNum ''
%default memSizePerCore ''

REGISTER '$forageJar';
IMPORT 'forage/libsvm.pig';
DEFINE Storer $storer;
-- Checks these tables before anything runs, and replaces no output until all are whole.
DEFINE Publish forage.pig.Publish(
    'reads=$inputTableName', 'partition=$inputTablePartitions',
    'writes=$outputTableName', 'partition=$outputTablePartition', 'holds=lines', 'storer=Storer',
        'lifecycle=$lifecycle',
    'reads=$labelsTableName', 'partition=$labelsTablePartitions');

-- Without a value, SET only shows the site's setting.
SET default_parallel $coreNum;
SET mapreduce.map.memory.mb $memSizePerCore;
SET mapreduce.reduce.memory.mb $memSizePerCore;
SET tez.task.resource.memory.mb $memSizePerCore;

kv_rows = LOAD '$inputTableName/$inputTablePartitions' USING $loader AS ($inputSchema);

label_rows = LOAD '$labelsTableName/$labelsTablePartitions' USING $labelsLoader AS ($labelsSchema);

labelled = libsvm_lines(
    kv_rows, $idColName, $kvColName, label_rows, $labelsIdColName, $labelColName, '$kvDelimiter',
    '$pairDelimiter', '$onMissingLabel');

lines = FOREACH labelled GENERATE libsvm_line;

STORE lines INTO '$outputTableName/$outputTablePartition' USING Publish;
