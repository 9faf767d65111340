-- Each row starts with > and the function's name. functions.hql gives the same rows.
%default table '$data/rows.tsv'
%default loader 'PigStorage()'
REGISTER '$forageJar';
IMPORT 'forage/sparse.pig';
IMPORT 'forage/flex.pig';
IMPORT 'forage/join.pig';
DEFINE Hashed forage.pig.TripleToKv('numFeatures=1');
DEFINE Pairs forage.pig.KvToTriple('valueType=long');
DEFINE Wide forage.pig.KvToTable('a');
DEFINE View forage.pig.FlexView('table=t', 'column=json');
DEFINE Columns forage.pig.FlexTuple('a:int, d:date, t:timestamp, n:decimal(38,0)');
DEFINE Agg forage.pig.CoGroupAgg('mean=AVG(t.n)', 'last=MAX(t.k)');

loaded = LOAD '$table' USING $loader;
t = FOREACH loaded GENERATE (chararray) $0 AS id, (chararray) $1 AS k, (long) $2 AS n, (double) $3 AS x,
    (chararray) $4 AS json;
first = FILTER t BY k == 'b';
second = FILTER t BY n == 1;
third = FILTER t BY id == 'r2';
kv = triple_to_kv(t, id, k, x, '');
by_id = GROUP t BY id;
hashed = FOREACH by_id GENERATE group AS id, Hashed(t.(k, n)) AS text;
whole_keys = flex_keys(t, json, '');
part = FOREACH (GROUP third ALL) GENERATE forage.pig.FlexKeys(third.json) AS part;
profiles = CROSS part, (GROUP whole_keys ALL);
typed = FOREACH first GENERATE FLATTEN(Columns(json));
drifts = FOREACH profiles GENERATE FLATTEN(forage.pig.FlexDiff(part, whole_keys));
joined = join_external(t, 'k', '$data/names.csv', 'how=inner');

r1 = FOREACH kv GENERATE '>triple_to_kv', id, key_value;
r2 = FOREACH hashed GENERATE '>kv_to_triple', id, FLATTEN(Pairs(text));
r3 = FOREACH kv GENERATE '>kv_to_table', id, FLATTEN(Wide(key_value));
r4 = FOREACH hashed GENERATE '>libsvm_line', forage.pig.LibsvmLine(id, (id == 'r1' ? true : false), text);
r5 = FOREACH first GENERATE '>table_to_kv', forage.pig.TableToKv(TOTUPLE(n, x));
r6 = FOREACH first GENERATE '>index_line', forage.pig.IndexLine(k, n);
r7 = FOREACH first GENERATE '>feature_map_line', forage.pig.FeatureMapLine(k, n);
r8 = FOREACH whole_keys GENERATE '>flex_keys', key_name, frequency, hive_type;
r9 = FOREACH profiles GENERATE '>flex_view', (INDEXOF(View(part), 'flex_tuple') > 0 ? true : false);
r10 = FOREACH profiles GENERATE '>flex_merge', SIZE(forage.pig.FlexMerge(part, whole_keys));
r11 = FOREACH (FILTER drifts BY key_name == 'n') GENERATE '>flex_diff', key_name, drift;
r12 = FOREACH typed GENERATE '>flex_tuple', a, GetDay(d), GetSecond(t), n;
r13 = FOREACH first GENERATE '>flex_map', SIZE(forage.pig.FlexMap(json));
r14 = FOREACH second GENERATE '>map_lookup', forage.pig.MapLookup(forage.pig.FlexMap(json), 'u.x');
r15 = FOREACH third GENERATE '>map_keys_info', FLATTEN(forage.pig.MapKeysInfo(json));
r16 = FOREACH third GENERATE '>guess_key_type', forage.pig.GuessKeyType(116, n + 5);
r17 = FOREACH second GENERATE '>record_to_triple', FLATTEN(forage.pig.RecordToTriple(json));
r18 = FOREACH joined GENERATE '>join_external', id, name;
r19 = FOREACH by_id GENERATE '>cogroup_agg', group, FLATTEN(Agg(group, t));
STORE r1 INTO '$out/1';
STORE r2 INTO '$out/2';
STORE r3 INTO '$out/3';
STORE r4 INTO '$out/4';
STORE r5 INTO '$out/5';
STORE r6 INTO '$out/6';
STORE r7 INTO '$out/7';
STORE r8 INTO '$out/8';
STORE r9 INTO '$out/9';
STORE r10 INTO '$out/10';
STORE r11 INTO '$out/11';
STORE r12 INTO '$out/12';
STORE r13 INTO '$out/13';
STORE r14 INTO '$out/14';
STORE r15 INTO '$out/15';
STORE r16 INTO '$out/16';
STORE r17 INTO '$out/17';
STORE r18 INTO '$out/18';
STORE r19 INTO '$out/19';
