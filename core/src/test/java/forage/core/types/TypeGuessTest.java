package forage.core.types;

import static org.assertj.core.api.Assertions.assertThat;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.bytes.Bytes;
import forage.core.value.DataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeGuessTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 -17                                      | bigint
          9007199254740993                           | bigint
          9223372036854775807 -9223372036854775808   | bigint
          9223372036854775808                        | decimal(38,0)
          -9223372036854775809                       | decimal(38,0)
          99999999999999999999999999999999999999     | decimal(38,0)
          100000000000000000000000000000000000000    | string
          0 0.25                                     | double
          1e3                                        | double
          0.5 9007199254740992 -9007199254740992     | double
          0.5 9007199254740993                       | decimal(17,1)
          0.00012345678901234567                     | double
          1.50000000000000000000000                  | double
          0.123456789012345678 12                    | decimal(20,18)
          0.123456789012345678 1e19                  | decimal(38,18)
          0.123456789012345678 1e20                  | string
          1.7976931348623157e308 4.9e-324 0e999      | double
          1.8e308                                    | string
          1e400                                      | string
          1e-400                                     | string
          1.2345e-323                                | string
          1e99999999999999999999999                  | string
          0042 17                                    | string
          -01                                        | string
          +1                                         | string
          .5                                         | string
          5.                                         | string
          1e                                         | string
          NaN                                        | string
          2.4.1                                      | string
          true FALSE                                 | boolean
          true 1                                     | string
          2024-02-29 0001-01-01                      | date
          2024-02-30                                 | string
          1900-02-29                                 | string
          0000-01-01                                 | string
          2024-01-01T10:00 2024-01-01T23:59:59.999   | timestamp
          2024-01-01T10:00:00.1234                   | string
          2024-01-01T10:00:00Z                       | string
          2024-01-01T24:00:00                        | string
          2024-01-01 2024-01-01T10:00:00             | string
          """)
  void textWidensToTheSameTypeWholeOrMerged(String values, String type) {
    TypeGuess whole = new TypeGuess();
    TypeGuess merged = new TypeGuess();
    for (String value : values.split(" ")) {
      whole.addText(Bytes.of(value));
      TypeGuess part = new TypeGuess();
      part.addText(Bytes.of(value));
      ByteWriter packed = new ByteWriter();
      part.writeTo(packed);
      merged.mergeFrom(new ByteReader().reset(packed.toArray()));
    }
    assertThat(whole.type()).hasToString(type).isEqualTo(merged.type());
    assertThat(whole.fits(whole.type())).isTrue();
    for (String value : values.split(" ")) {
      assertThat(TextParser.of(whole.type()).parse(Bytes.of(value))).as(value).isNotNull();
    }
  }

  @Test
  void aStringIsNeverANumber() {
    TypeGuess guess = new TypeGuess();
    guess.addString(Bytes.of("17"));
    assertThat(guess.type()).isEqualTo(DataType.STRING);
  }

  @Test
  void noValueAtAllIsAStringThatFitsAnyType() {
    assertThat(new TypeGuess().type()).isEqualTo(DataType.STRING);
    assertThat(new TypeGuess().fits(DataType.DATE)).isTrue();
  }

  @Test
  void arraysWidenByTheirElementsUntilAScalarComes() {
    TypeGuess guess = new TypeGuess();
    guess.addArray();
    assertThat(guess.type()).hasToString("array<string>");
    guess.addArray().addText(Bytes.of("4"));
    assertThat(guess.type()).hasToString("array<bigint>");
    guess.addText(Bytes.of("4"));
    assertThat(guess.type()).hasToString("string");
  }
}
