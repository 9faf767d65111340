-- Vertica's recipe for compute_flextable_keys(), in plain Pig Latin. The macro flex_keys gives the
-- same three columns, and five more, without shuffling a row for each key of each record.
--
--   pig -p forageJar=forage-pig.jar -p records=events.jsonl -p declared=columns.tsv \
--       -p output=keys -f vertica_keys.pig
--
-- The file of declared columns has a name and a type on each line, and may be empty.

REGISTER '$forageJar';

records = LOAD '$records' USING TextLoader() AS (json:chararray);
declared = LOAD '$declared' AS (column_name:chararray, data_type:chararray);

info = FOREACH records GENERATE FLATTEN(forage.pig.MapKeysInfo(json))
    AS (keys, length, type_oid, row_num, field_num);

found = FOREACH (GROUP info BY keys) GENERATE
    group AS key_name,
    COUNT_STAR(info) AS frequency,
    MAX(info.length) AS length,
    MAX(info.type_oid) AS type_oid;

joined = JOIN found BY key_name LEFT OUTER, declared BY column_name;

guessed = FOREACH joined GENERATE
    key_name AS key_name,
    frequency AS frequency,
    (data_type IS NULL ? forage.pig.GuessKeyType(type_oid, length) : data_type) AS data_type_guess;

ordered = ORDER guessed BY frequency DESC, key_name;

STORE ordered INTO '$output';
