INSERT OVERWRITE TABLE word_ids
SELECT word, row_number() OVER (ORDER BY word) FROM (SELECT DISTINCT word FROM triples) words;
-- Padded ids sort as text. The padding is then taken out again.
INSERT OVERWRITE DIRECTORY '${out}'
SELECT /*+ MAPJOIN(word_ids) */ id, regexp_replace(
    concat_ws(',', sort_array(collect_list(concat(lpad(key_id, 8, '0'), ':', n)))), '(^|,)0+', '$1')
FROM triples JOIN word_ids ON word = `key` GROUP BY id;
