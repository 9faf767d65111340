INSERT OVERWRITE DIRECTORY '${out}'
SELECT key_name, frequency, max_length FROM (SELECT inline(flex_keys(json)) FROM records) profile;
