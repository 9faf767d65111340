-- Sparse rows as the lines of a LIBSVM file.
--
--   IMPORT 'forage/libsvm.pig';
--   lines = libsvm_lines(kv_rows, id, key_value, labels, id, clicked, '', '', '');
--
-- The result has the rows' id and libsvm_line. The last three arguments are options of
-- forage.pig.LibsvmLine, or '' for the default. An id that has a label and no row is counted.
DEFINE libsvm_lines(rows, id, kv, labels, labelId, label, kvDelimiter, pairDelimiter, onMissingLabel) RETURNS out {
  DEFINE forage_line_$out forage.pig.LibsvmLine(
      'kvDelimiter=$kvDelimiter', 'pairDelimiter=$pairDelimiter', 'onMissingLabel=$onMissingLabel');
  DEFINE forage_has_row forage.pig.internal.CountedFilter('LABELS_WITHOUT_ROW');
  forage_rows = FOREACH $rows GENERATE forage.pig.internal.KeyName($id), $id AS forage_id, $kv AS forage_kv;
  forage_labels = FOREACH $labels GENERATE forage.pig.internal.KeyName($labelId), $label AS forage_label;
  forage_groups = COGROUP forage_rows BY $0, forage_labels BY $0;
  forage_paired = FILTER forage_groups BY forage_has_row((IsEmpty(forage_rows) ? false : true));
  forage_labelled = FOREACH forage_paired GENERATE
      FLATTEN(forage_rows.(forage_id, forage_kv)) AS (forage_id, forage_kv), forage_labels.forage_label AS forage_found;
  forage_made = FOREACH forage_labelled GENERATE
      forage_id AS $id, forage_line_$out(forage_id, forage_found, forage_kv) AS libsvm_line;
  $out = FILTER forage_made BY libsvm_line IS NOT NULL;
};
