-- Joins rows of KV text to their labels, and writes the lines of a LIBSVM file.
--
-- Run it with beeline --hivevar forageJar=hdfs:///path/to/forage-hive.jar -f FILE, and a --hivevar
-- for every parameter below, since HiveQL has no defaults. A partition is written as in Hive:
-- ds='2024-01-01', region='eu'. Output tables must exist. To set coreNum and memSizePerCore, add -i
-- resources.hql. For tables without partitions, or to have the output created, use the launcher's
-- --print-script.
--
-- Required:
--   inputTableName             The table that holds the input.
--   inputTablePartitions       The partition of the input to read.
--   kvColName                  The column of KV text. Usually: key_value
--   idColName                  The column of row ids.
--   labelsIdColName            The labels' column of row ids. The launcher's default is the rows'
--                              own.
--   labelColName               The labels' column of numbers or booleans.
--   labelsTableName            The table that holds the labels.
--   labelsTablePartitions      The partition of the labels to read.
--   outputTableName            The table that receives the result.
--   outputTablePartition       The partition that the result replaces.
--
-- May be empty, for the default:
--   kvDelimiter                What stands between a key and its value. Default: colon
--   pairDelimiter              What stands between two pairs. Default: comma
--   onMissingLabel             A row without a label stops the job, or is skipped and counted. It
--                              is one of error, skip. Default: error
--   lifecycle                  The days to keep the output. Recorded, not enforced.

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION libsvm_line AS 'forage.hive.LibsvmLine';
CREATE TEMPORARY FUNCTION forage_key_name AS 'forage.hive.internal.KeyName';

-- Fails on a missing partition, which a query would take for an empty one.
DESCRIBE ${hivevar:inputTableName} PARTITION (${hivevar:inputTablePartitions});
DESCRIBE ${hivevar:labelsTableName} PARTITION (${hivevar:labelsTablePartitions});

-- The LATERAL VIEW has each line made, and each skipped row counted, just once.
INSERT OVERWRITE TABLE ${hivevar:outputTableName} PARTITION (${hivevar:outputTablePartition})
SELECT made.libsvm_line
FROM (
  SELECT t.`${hivevar:idColName}`, array(libsvm_line(
      t.`${hivevar:idColName}`,
      labels.found,
      t.`${hivevar:kvColName}`,
      'kvDelimiter=${hivevar:kvDelimiter}',
      'pairDelimiter=${hivevar:pairDelimiter}',
      'onMissingLabel=${hivevar:onMissingLabel}')) AS made_lines
  FROM (SELECT * FROM ${hivevar:inputTableName} WHERE least(true, ${hivevar:inputTablePartitions})) t
  LEFT JOIN (
    SELECT forage_key_name(l.`${hivevar:labelsIdColName}`) AS name, collect_set(l.`${hivevar:labelColName}`) AS found
    FROM (SELECT * FROM ${hivevar:labelsTableName} WHERE least(true, ${hivevar:labelsTablePartitions})) l
    GROUP BY forage_key_name(l.`${hivevar:labelsIdColName}`)
  ) labels ON forage_key_name(t.`${hivevar:idColName}`) = labels.name
) labelled
LATERAL VIEW explode(made_lines) made AS libsvm_line
WHERE made.libsvm_line IS NOT NULL;

ALTER TABLE ${hivevar:outputTableName} SET TBLPROPERTIES ('forage.lifecycle.days' = '${hivevar:lifecycle}');
