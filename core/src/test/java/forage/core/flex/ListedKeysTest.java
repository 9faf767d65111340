package forage.core.flex;

import static forage.core.flex.Calls.json;
import static forage.core.flex.Calls.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import forage.core.sparse.TableToKvFunction;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each option that takes a list of keys obeys types and AS, or refuses them. */
class ListedKeysTest {
  private final Calls calls = new Calls();

  private List<List<@Nullable Object>> features(String record, String... options) {
    return calls.rows(RecordToTripleFunction.DEFINITION, json(record), options);
  }

  @Test
  void aTypeDecidesBetweenANumberAndACategory() {
    assertThat(
            features(
                "{'n':8,'t':'2.5','b':'true','ok':true,'xs':[1,2],'z':null}",
                "include=n:string, t:double, b:boolean, ok:int, xs:array<int>, z:int"))
        .containsExactly(
            row("n=8", 1.0),
            row("t", 2.5),
            row("b", 1.0),
            row("ok", 1.0),
            row("xs=1", 1.0),
            row("xs=2", 1.0));
  }

  @Test
  void aValueMustFitItsType() {
    assertThatThrownBy(() -> features("{'n':1.5}", "include=n:int"))
        .hasMessageContaining("'1.5' of key 'n' does not fit int");
    assertThat(features("{'n':1.5,'m':2}", "include=n:int,m:int", "onBadValue=null"))
        .containsExactly(row("m", 2.0));
  }

  @Test
  void theNearestItemNamesAFeature() {
    assertThat(
            features(
                "{'user':{'age':3,'zip':7}}", "include=user AS u, user.zip:string AS z, user.zip"))
        .containsExactly(row("u.age", 3.0), row("z=7", 1.0), row("user.zip", 7.0));
  }

  @Test
  void anExcludedKeyGivesNothingUnderAnyTypeOrName() {
    assertThat(features("{'a':1,'b':2}", "exclude=a:string AS b")).containsExactly(row("b", 2.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a AS b", "a:int"})
  void keepWholeRefusesWhatItCannotObey(String item) {
    assertThatThrownBy(() -> features("{}", "keepWhole=" + item))
        .hasMessageContainingAll("keepWhole", "cannot obey '" + item + "'");
  }

  @Test
  void tableToKvHoldsAValueToItsType() {
    assertThat(kv(2.0, "columns=a:int")).hasToString("a:2");
    assertThat(kv(2.5, "columns=a:int", "onBadValue=null")).hasToString("");
    assertThatThrownBy(() -> kv(2.5, "columns=a:int")).hasMessageContaining("does not fit int");
    assertThatThrownBy(() -> kv(2.5, "columns=a:string")).hasMessageContaining("cannot obey");
  }

  private @Nullable Object kv(double value, String... options) {
    DataType struct = DataType.struct(new Column("a", DataType.DOUBLE));
    return calls.scalar(TableToKvFunction.DEFINITION, List.of(struct), row(row(value)), options);
  }
}
