INSERT OVERWRITE DIRECTORY '${out}' SELECT max(hash(*)) FROM ${table};
