INSERT OVERWRITE DIRECTORY '${out}'
SELECT json_tuple(json, 'k0', 'k2', 'k4', 'k6', 'k8', 'k10', 'k12', 'k14', 'k16', 'k17') FROM records;
