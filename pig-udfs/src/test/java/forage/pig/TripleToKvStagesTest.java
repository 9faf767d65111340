package forage.pig;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mrunit.mapreduce.MapReduceDriver;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.Utils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Algebraic stages as a map, a combine and a reduce, with only bytes between them. */
class TripleToKvStagesTest {
  private static final TupleFactory TUPLES = TupleFactory.getInstance();
  private static final TripleToKv FUNCTION = new TripleToKv();

  private static final class InitialMapper extends Mapper<Text, Text, Text, BytesWritable> {
    @Override
    protected void map(Text id, Text pair, Context context)
        throws IOException, InterruptedException {
      String[] parts = pair.toString().split("=");
      Tuple row = TUPLES.newTuple(List.of(parts[0], Long.valueOf(parts[1])));
      context.write(id, bytes(stage(FUNCTION.getInitial(), List.of(row))));
    }
  }

  private static final class Combiner extends Reducer<Text, BytesWritable, Text, BytesWritable> {
    @Override
    protected void reduce(Text id, Iterable<BytesWritable> states, Context context)
        throws IOException, InterruptedException {
      context.write(id, bytes(stage(FUNCTION.getIntermed(), tuples(states))));
    }
  }

  private static final class FinalReducer extends Reducer<Text, BytesWritable, Text, Text> {
    @Override
    protected void reduce(Text id, Iterable<BytesWritable> states, Context context)
        throws IOException, InterruptedException {
      context.write(id, new Text((String) stage(FUNCTION.getFinal(), tuples(states))));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theCombinerChangesNothing(boolean combines) throws IOException {
    MapReduceDriver<Text, Text, Text, BytesWritable, Text, Text> job =
        MapReduceDriver.newMapReduceDriver(new InitialMapper(), new FinalReducer());
    if (combines) {
      job.setCombiner(new Combiner());
    }
    job.withInput(new Text("s"), new Text("a=" + Long.MAX_VALUE))
        .withInput(new Text("r"), new Text("b=2"))
        .withInput(new Text("s"), new Text("a=1"))
        .withInput(new Text("r"), new Text("a=1"))
        .withInput(new Text("s"), new Text("a=-2"))
        .withOutput(new Text("r"), new Text("a:1,b:2"))
        .withOutput(new Text("s"), new Text("a:" + (Long.MAX_VALUE - 1)))
        .runTest();
  }

  /** Makes the stage by its name, as Pig does, and gives it one bag. */
  private static Object stage(String className, List<Tuple> bag) throws IOException {
    EvalFunc<?> stage = (EvalFunc<?>) PigContext.instantiateFuncFromSpec(new FuncSpec(className));
    stage.setInputSchema(Utils.getSchemaFromString("pairs:{(k:chararray, v:long)}"));
    return stage.exec(TUPLES.newTuple(BagFactory.getInstance().newDefaultBag(bag)));
  }

  private static BytesWritable bytes(Object state) throws IOException {
    return new BytesWritable(((DataByteArray) ((Tuple) state).get(0)).get());
  }

  private static List<Tuple> tuples(Iterable<BytesWritable> states) {
    List<Tuple> tuples = new ArrayList<>();
    states.forEach(state -> tuples.add(TUPLES.newTuple(new DataByteArray(state.copyBytes()))));
    return tuples;
  }
}
