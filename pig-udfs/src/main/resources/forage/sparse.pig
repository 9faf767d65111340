-- Macros for sparse rows. After REGISTER, take them in with IMPORT 'forage/sparse.pig';
--
-- "triples" is a relation, and id, key and value are names of its fields. Each macro that ends in
-- _with also takes options, as in 'minFrequency=5; maxKeys=1000', or '' for none. After STREAM,
-- give inMapper=false.
--
-- Inner names start with forage_, because Pig mistakes a field for an alias of the same name.

-- A new index, as (key, key_id).
DEFINE key_index(triples, id, key, value) RETURNS out {
  $out = key_index_with($triples, $id, $key, $value, '');
};

DEFINE key_index_with(triples, id, key, value, options) RETURNS out {
  DEFINE forage_number_$out forage.pig.internal.NumberKeys('options=$options');
  forage_counts = forage_key_counts($triples, $id, $key, $value, '$options');
  forage_all = GROUP forage_counts ALL;
  $out = FOREACH forage_all GENERATE FLATTEN(forage_number_$out(forage_counts, null)) AS (key, key_id);
};

-- The relation "given", whose two fields are a key and its id, and after it the new keys.
DEFINE key_index_append(triples, id, key, value, given) RETURNS out {
  $out = key_index_append_with($triples, $id, $key, $value, $given, '');
};

DEFINE key_index_append_with(triples, id, key, value, given, options) RETURNS out {
  DEFINE forage_number_$out forage.pig.internal.NumberKeys('options=$options');
  forage_counts = forage_key_counts($triples, $id, $key, $value, '$options');
  forage_all = COGROUP forage_counts ALL, $given ALL;
  $out = FOREACH forage_all GENERATE FLATTEN(forage_number_$out(forage_counts, $given)) AS (key, key_id);
};

-- The relation "given" as (key, key_id). The job fails if it repeats a key or an id.
DEFINE key_index_check(given) RETURNS out {
  DEFINE forage_number_$out forage.pig.internal.NumberKeys('maxKeys=0');
  forage_all = GROUP $given ALL;
  $out = FOREACH forage_all GENERATE FLATTEN(forage_number_$out(null, $given)) AS (key, key_id);
};

-- The triples, each key joined to its id in the relation "index". This is for an index beyond
-- memory: give the result to triple_to_kv, with no index path.
DEFINE key_index_join(triples, id, key, value, index) RETURNS out {
  forage_ids = FOREACH $index GENERATE forage.pig.internal.KeyName($0), $1;
  forage_named = FOREACH $triples GENERATE
      forage.pig.internal.KeyName($key), $id AS forage_id, $key AS forage_key, $value AS forage_value;
  -- Pig holds a key's rows in memory for every input but the last.
  forage_joined = JOIN forage_ids BY $0 RIGHT OUTER, forage_named BY $0;
  $out = FOREACH forage_joined GENERATE
      forage_id AS $id, TOTUPLE(forage_key, $1) AS $key, forage_value AS $value;
};

-- A row (id, key_value) for each id. "index" is the path of an index file, or '' to write the keys
-- as they are. If the script itself stores that index, put exec; after the STORE.
DEFINE triple_to_kv(triples, id, key, value, index) RETURNS out {
  $out = triple_to_kv_with($triples, $id, $key, $value, '$index', '', '', '');
};

-- The delimiters stand apart from the options, because one may be a semicolon. '' is the default.
DEFINE triple_to_kv_with(triples, id, key, value, index, kvDelimiter, pairDelimiter, options) RETURNS out {
  DEFINE forage_pack_$out forage.pig.internal.PackPairs(
      'index=$index', 'kvDelimiter=$kvDelimiter', 'pairDelimiter=$pairDelimiter', 'options=$options');
  DEFINE forage_merge_$out forage.pig.internal.MergePairs(
      'index=$index', 'kvDelimiter=$kvDelimiter', 'pairDelimiter=$pairDelimiter', 'options=$options');
  forage_packed = FOREACH $triples GENERATE FLATTEN(forage_pack_$out($id, $id, $key, $value));
  forage_groups = GROUP forage_packed BY $0;
  forage_rows = FOREACH forage_groups GENERATE
      forage.pig.internal.WrittenKey(group, forage_packed) AS $id, forage_merge_$out(forage_packed) AS key_value;
  -- Only the first test is ever true. Alone, Pig would run it before the group that it drops is counted.
  $out = FILTER forage_rows BY $0 IS NOT NULL OR key_value != '';
};

-- Internal: each key with the number of its triples.
DEFINE forage_key_counts(triples, id, key, value, options) RETURNS out {
  DEFINE forage_count_$out forage.pig.internal.CountKeys('options=$options');
  forage_partial = FOREACH $triples GENERATE FLATTEN(forage_count_$out($id, $id, $key, $value));
  forage_groups = GROUP forage_partial BY $0;
  $out = FOREACH forage_groups GENERATE group AS key, LongSum(forage_partial.$1) AS frequency;
};
