package forage.pig.internal;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Random;
import org.apache.pig.data.InterSedesFactory;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.junit.jupiter.api.Test;

class BlockBytesTest {
  @Test
  void aBlockComesBackAndNeverHoldsPigsMarkOfARecord() throws IOException {
    Random random = new Random(1);
    // Among these lengths is 258, which Pig writes as the bytes 1, 2.
    for (int length = 0; length < 400; length++) {
      for (int round = 0; round < 20; round++) {
        byte[] block = new byte[length];
        for (int i = 0; i < length; i++) {
          block[i] = (byte) random.nextInt(4);
        }
        Tuple tuple = TupleFactory.getInstance().newTuple(BlockBytes.wrap(block));
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        InterSedesFactory.getInterSedesInstance().writeDatum(new DataOutputStream(written), tuple);

        assertThat(written.toString("ISO-8859-1")).doesNotContain("\1\2\3");
        assertThat(requireNonNull(BlockBytes.unwrap(tuple, 0)).copy()).isEqualTo(block);
      }
    }
  }
}
