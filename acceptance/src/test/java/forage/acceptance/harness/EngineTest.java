package forage.acceptance.harness;

import forage.launcher.engine.EngineKind;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * A test that runs once on each engine, and takes a {@link TestEngine}. With {@code
 * -Dforage.engine=pig} or {@code hive}, the other engine is left out.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(EachEngine.class)
public @interface EngineTest {
  EngineKind[] value() default {EngineKind.PIG, EngineKind.HIVE};
}
