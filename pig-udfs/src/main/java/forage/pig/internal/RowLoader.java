package forage.pig.internal;

import static java.util.Objects.requireNonNull;

import forage.core.options.ColumnList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.security.Credentials;
import org.apache.pig.CollectableLoadFunc;
import org.apache.pig.Expression;
import org.apache.pig.FuncSpec;
import org.apache.pig.IndexableLoadFunc;
import org.apache.pig.LoadCaster;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.OrderedLoadFunc;
import org.apache.pig.PigConfiguration;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.JarManager;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/**
 * Gives each row of another loader as one typed tuple, named {@code row}. Pig copies a relation's
 * schema for every field that it casts or projects, so its time to plan a wide table grows with the
 * square of the width, unless the table has one field.
 *
 * <pre>
 * DEFINE Commas PigStorage(',');
 * rows = LOAD 'in' USING forage.pig.internal.RowLoader('Commas') AS (row:(id:long, x:double));
 * </pre>
 */
public final class RowLoader extends LoadFunc implements LoadMetadata {
  private static final String PLAN = "forage.load.plan";

  private final String alias;
  private final List<String> wanted = new ArrayList<>();
  private String signature = "";
  private @Nullable LoadFunc loader;
  private LoadPlan.@Nullable Casts casts;

  /** Takes the loader's alias, and then any lists of columns, outside which every field is null. */
  public RowLoader(String... aliasAndColumns) {
    alias = aliasAndColumns[0];
    for (int i = 1; i < aliasAndColumns.length; i++) {
      ColumnList.parse(aliasAndColumns[i]).forEach(column -> wanted.add(column.key()));
    }
  }

  @Override
  public void setUDFContextSignature(String site) {
    signature = site;
    if (loader != null) {
      loader.setUDFContextSignature(site);
    }
  }

  @Override
  public String relativeToAbsolutePath(String location, Path directory) throws IOException {
    return loader().relativeToAbsolutePath(location, directory);
  }

  /** Pig calls this as it parses the LOAD, and at no other time shows what follows AS. */
  @Override
  public ResourceSchema getSchema(String location, Job job) throws IOException {
    Schema script = Utils.getScriptSchema(signature, job.getConfiguration());
    Schema declared = script == null ? null : script.getField(0).schema;
    if (declared != null) {
      // The loader may ask for it too.
      job.getConfiguration()
          .set(Utils.getScriptSchemaKey(signature), ObjectSerializer.serialize(declared));
    }
    LoadFunc inner = loader();
    ResourceSchema found =
        inner instanceof LoadMetadata ? ((LoadMetadata) inner).getSchema(location, job) : null;
    LoadPlan plan = new LoadPlan(defined(), declared, found);
    if (!wanted.isEmpty()) {
      plan.keepOnly(wanted, inner);
    }
    context().setProperty(PLAN, ObjectSerializer.serialize(plan));
    return plan.schema();
  }

  @Override
  public void setLocation(String location, Job job) throws IOException {
    LoadFunc inner = loader();
    inner.setLocation(location, job);
    // Pig gives each split of these kinds a task of its own, but sees only this class.
    if (inner instanceof IndexableLoadFunc
        || (inner instanceof CollectableLoadFunc && inner instanceof OrderedLoadFunc)) {
      job.getConfiguration().setBoolean(PigConfiguration.PIG_NO_SPLIT_COMBINATION, true);
    }
  }

  /**
   * None, so that a later cast of a field with no type fails. Pig asks an instance that has no
   * signature, and so cannot learn how the loader reads bytes.
   */
  @Override
  public @Nullable LoadCaster getLoadCaster() {
    return null;
  }

  @Override
  public InputFormat<?, ?> getInputFormat() throws IOException {
    return loader().getInputFormat();
  }

  @Override
  @SuppressWarnings("rawtypes") // As Pig declares it.
  public void prepareToRead(RecordReader reader, PigSplit split) throws IOException {
    if (casts == null) {
      casts = plan().casts();
    }
    loader().prepareToRead(reader, split);
  }

  @Override
  public @Nullable Tuple getNext() throws IOException {
    Tuple row = loader().getNext();
    return row == null ? null : TupleFactory.getInstance().newTuple(requireNonNull(casts).of(row));
  }

  @Override
  public @Nullable ResourceStatistics getStatistics(String location, Job job) throws IOException {
    LoadFunc inner = loader();
    return inner instanceof LoadMetadata
        ? ((LoadMetadata) inner).getStatistics(location, job)
        : null;
  }

  @Override
  public String @Nullable [] getPartitionKeys(String location, Job job) {
    return null;
  }

  @Override
  public void setPartitionFilter(Expression filter) {
    throw new IllegalStateException("a row is no partition key");
  }

  /** Pig sends a cluster the jar of a LOAD's own class, whether or not it was registered. */
  @Override
  public List<String> getShipFiles() {
    List<String> files = new ArrayList<>();
    Optional.ofNullable(loader().getShipFiles()).ifPresent(files::addAll);
    if (!ScriptState.get().getPigContext().getExecType().isLocal()) {
      Optional.ofNullable(JarManager.findContainingJar(loader().getClass())).ifPresent(files::add);
    }
    return files;
  }

  @Override
  public @Nullable List<String> getCacheFiles() {
    return loader().getCacheFiles();
  }

  /** Overrides a method that came with Pig 0.18, in which a loader fetches its tokens. */
  public void addCredentials(Credentials credentials, Configuration configuration) {
    try {
      LoadFunc.class
          .getMethod("addCredentials", Credentials.class, Configuration.class)
          .invoke(loader(), credentials, configuration);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private LoadFunc loader() {
    if (loader == null) {
      FuncSpec function = context().containsKey(PLAN) ? plan().loader() : defined();
      loader = (LoadFunc) PigContext.instantiateFuncFromSpec(function);
      loader.setUDFContextSignature(signature);
    }
    return loader;
  }

  /** Only the client knows the script's aliases. */
  private FuncSpec defined() {
    return requireNonNull(ScriptState.get().getPigContext().getFuncSpecFromAlias(alias), alias);
  }

  private LoadPlan plan() {
    try {
      return (LoadPlan) ObjectSerializer.deserialize(context().getProperty(PLAN));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Properties context() {
    return UDFContext.getUDFContext().getUDFProperties(getClass(), new String[] {signature});
  }
}
