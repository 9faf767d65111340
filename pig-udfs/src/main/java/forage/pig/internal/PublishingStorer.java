package forage.pig.internal;

import forage.core.ForageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.StoreFunc;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.StoreMetadata;
import org.apache.pig.StoreResources;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/**
 * Has another storer write to a draft, and tells the {@link PigRun} how that went.
 *
 * <p>In the client Pig asks for the location while it parses, shows the schema and the location
 * just before it starts a job, and reports success or failure afterwards. Any other instance gets
 * only the signature, under which it finds the {@link StorePlan}.
 */
public abstract class PublishingStorer extends StoreFunc implements StoreMetadata, StoreResources {
  private static final String PLAN = "forage.store.plan";

  private final List<String> declaration;
  private String signature = "";
  private @Nullable ResourceSchema unplanned;
  private @Nullable StoreFuncInterface storer;
  private UnaryOperator<Tuple> rows = UnaryOperator.identity();

  protected PublishingStorer(String... declaration) {
    this.declaration = Arrays.asList(declaration);
  }

  @Override
  public final void setStoreFuncUDFContextSignature(String site) {
    signature = site;
  }

  @Override
  public final String relToAbsPathForStoreLocation(String location, Path directory)
      throws IOException {
    return PigRun.of(declaration, directory).output(location).draft().path().toString();
  }

  @Override
  public final void checkSchema(ResourceSchema schema) {
    unplanned = schema;
  }

  @Override
  public final void setStoreLocation(String location, Job job) throws IOException {
    if (unplanned != null) {
      PigRun run = PigRun.of(declaration);
      run.start();
      StorePlan plan = run.output(location).plan(unplanned, ScriptState.get().getPigContext());
      unplanned = null;
      context().setProperty(PLAN, ObjectSerializer.serialize(plan));
      storer().checkSchema(plan.schema());
    }
    storer().setStoreLocation(location, job);
  }

  @Override
  public final OutputFormat<?, ?> getOutputFormat() throws IOException {
    return storer().getOutputFormat();
  }

  @Override
  @SuppressWarnings("rawtypes") // As Pig declares it.
  public final void prepareToWrite(RecordWriter writer) throws IOException {
    rows = plan().rows();
    storer().prepareToWrite(writer);
  }

  @Override
  public final void putNext(Tuple row) throws IOException {
    storer().putNext(rows.apply(row));
  }

  @Override
  public final void storeSchema(ResourceSchema relation, String location, Job job)
      throws IOException {
    if (storer() instanceof StoreMetadata) {
      ((StoreMetadata) storer()).storeSchema(plan().schema(), location, job);
    }
  }

  @Override
  public final void storeStatistics(ResourceStatistics statistics, String location, Job job)
      throws IOException {
    if (storer() instanceof StoreMetadata) {
      ((StoreMetadata) storer()).storeStatistics(statistics, location, job);
    }
  }

  @Override
  public final @Nullable List<String> getShipFiles() {
    return resources().map(StoreResources::getShipFiles).orElse(null);
  }

  @Override
  public final @Nullable List<String> getCacheFiles() {
    return resources().map(StoreResources::getCacheFiles).orElse(null);
  }

  @Override
  public final void cleanupOnSuccess(String location, Job job) throws IOException {
    PigRun run = PigRun.of(declaration);
    PigOutput output = run.output(location);
    // Pig has emptied the UDFContext by now.
    StoreFuncInterface finished = output.plan().newStorer();
    finished.setStoreFuncUDFContextSignature(signature);
    finished.cleanupOnSuccess(location, job);
    run.succeeded(output);
  }

  @Override
  public final void cleanupOnFailure(String location, Job job) {
    PigRun.of(declaration).discard();
  }

  /** There are none in EXPLAIN, which makes no plan. */
  private Optional<StoreResources> resources() {
    try {
      return context().containsKey(PLAN) && storer() instanceof StoreResources
          ? Optional.of((StoreResources) storer())
          : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private StoreFuncInterface storer() throws IOException {
    if (storer == null) {
      storer = plan().newStorer();
      storer.setStoreFuncUDFContextSignature(signature);
    }
    return storer;
  }

  private StorePlan plan() throws IOException {
    String plan = context().getProperty(PLAN);
    if (plan == null) {
      throw new ForageException("Publish needs a relation with a schema. Declare it with AS.");
    }
    return (StorePlan) ObjectSerializer.deserialize(plan);
  }

  private Properties context() {
    return UDFContext.getUDFContext().getUDFProperties(getClass(), new String[] {signature});
  }
}
