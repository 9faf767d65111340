-- json_read refuses a nested value in a map of strings, so arrays are blanked first. No type is guessed.
INSERT OVERWRITE DIRECTORY '${out}'
SELECT k, count(*), max(length(v)) FROM records
LATERAL VIEW explode(json_read(regexp_replace(json, '\\[[^\\]]*\\]', '""'), 'map<string,string>')) pairs AS k, v
GROUP BY k;
