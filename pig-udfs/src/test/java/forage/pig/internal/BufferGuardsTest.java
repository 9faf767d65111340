package forage.pig.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.state.BufferBudget;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.impl.util.Utils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way in which Pig can mistime the end of a task's input. */
class BufferGuardsTest {
  private final PackPairs pack = new PackPairs();

  @BeforeEach
  void declareTypes() throws IOException {
    pack.setInputSchema(
        Utils.getSchemaFromString("present:boolean, id:chararray, k:chararray, v:long"));
    runIn("MAPREDUCE");
  }

  @AfterEach
  void leaveTheTask() {
    UDFContext.getUDFContext().addJobConf(null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"SPARK", "SPARK_LOCAL", "a later mode", ""})
  void nothingIsHeldWhereTheEndMayNeverCome(String mode) {
    runIn(mode);
    assertThat(pack.exec(tuple(true, "r", "a", 1L)).size()).isEqualTo(1);
    pack.finish();
  }

  @ParameterizedTest
  @ValueSource(strings = {"LOCAL", "MAPREDUCE", "TEZ", "TEZ_LOCAL"})
  void rowsAreHeldWhereTheEndIsSignalled(String mode) {
    runIn(mode);
    theEndOfInputDrainsTheBuffer();
  }

  @Test
  void theEndOfInputDrainsTheBuffer() {
    assertThat(pack.exec(tuple(true, "r", "a", 1L)).size()).isZero();
    assertThat(pack.exec(tuple(true, "r", "b", 2L)).size()).isZero();
    pack.setEndOfAllInput(true);
    assertThat(pack.exec(tuple(null, null, null, null)).size()).isEqualTo(1);
    pack.finish();
  }

  @Test
  void rowsStillHeldAtTheFinishFailTheTask() {
    pack.exec(tuple(true, "r", "a", 1L));
    assertThatThrownBy(pack::finish).hasMessageContaining("inMapper=false");
  }

  @Test
  void aRowAfterTheEndFailsTheTask() {
    pack.setEndOfAllInput(true);
    assertThatThrownBy(() -> pack.exec(tuple(true, "r", "a", 1L)))
        .hasMessageContainingAll("after the end", "inMapper=false");
  }

  @Test
  void aRowOfNullsAfterTheEndIsNotTakenForIt() {
    pack.setEndOfAllInput(true);
    pack.exec(tuple(null, null, "a", 1L));
    assertThatThrownBy(() -> pack.exec(tuple(null, null, null, null)))
        .hasMessageContainingAll("after the end", "inMapper=false");
  }

  @Test
  void buffersInOneTaskShareOneBudget() {
    long hundredth = Runtime.getRuntime().maxMemory() / 8 / 100;
    BufferBudget first = PigEnvironment.openBudget();
    assertThat(first.isExceededBy(hundredth)).isFalse();
    List<BufferBudget> others = Stream.generate(PigEnvironment::openBudget).limit(200).toList();
    assertThat(first.isExceededBy(hundredth)).isTrue();
    others.forEach(BufferBudget::close);
    assertThat(first.isExceededBy(hundredth)).isFalse();
    first.close();
  }

  private static void runIn(String mode) {
    Configuration job = new Configuration(false);
    job.set("exectype", mode);
    UDFContext.getUDFContext().addJobConf(job);
  }

  private static Tuple tuple(Object... fields) {
    return TupleFactory.getInstance().newTuple(Arrays.asList(fields));
  }
}
