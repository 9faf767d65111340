package forage.launcher.oozie;

import java.util.Map;
import java.util.TreeMap;

/** A workflow for each job, which runs it as a pig or a hive2 action. */
public final class Workflows {
  private static final String WORKFLOW =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <!-- %2$s
           The property "engine" is pig or hive. See job.properties for the others. -->
      <workflow-app xmlns="uri:oozie:workflow:1.0" name="forage-%1$s">
        <!-- For a secured cluster. An action uses its entry only if that entry's principal is set. -->
        <credentials>
          <credential name="hcat" type="hcat">
            <property><name>hcat.metastore.uri</name><value>${wf:conf('hcatUri')}</value></property>
            <property><name>hcat.metastore.principal</name><value>${wf:conf('hcatPrincipal')}</value></property>
          </credential>
          <credential name="hive2" type="hive2">
            <property><name>hive2.jdbc.url</name><value>${wf:conf('jdbcUrl')}</value></property>
            <property><name>hive2.server.principal</name><value>${wf:conf('hive2Principal')}</value></property>
          </credential>
        </credentials>

        <start to="engine"/>

        <decision name="engine">
          <switch>
            <case to="pig">${engine eq 'pig'}</case>
            <case to="hive">${engine eq 'hive'}</case>
            <default to="unknown-engine"/>
          </switch>
        </decision>

        <action name="pig" cred="hcat">
          <pig>
            <resource-manager>${resourceManager}</resource-manager>
            <name-node>${nameNode}</name-node>
            <configuration>
              <property><name>mapreduce.job.queuename</name><value>${queueName}</value></property>
              <property><name>oozie.credentials.skip</name><value>${empty wf:conf('hcatPrincipal')}</value></property>
            </configuration>
            <script>pig/%3$s.pig</script>
      %4$s    </pig>
          <ok to="end"/>
          <error to="failed"/>
        </action>

        <action name="hive" cred="hive2">
          <hive2 xmlns="uri:oozie:hive2-action:1.0">
            <resource-manager>${resourceManager}</resource-manager>
            <name-node>${nameNode}</name-node>
            <configuration>
              <property><name>mapreduce.job.queuename</name><value>${queueName}</value></property>
              <property><name>oozie.credentials.skip</name><value>${empty wf:conf('hive2Principal')}</value></property>
            </configuration>
            <jdbc-url>${jdbcUrl}</jdbc-url>
            <script>hive/%3$s.hql</script>
            <param>forageJar=${wf:appPath()}/lib/forage-hive.jar</param>
      %5$s    </hive2>
          <ok to="end"/>
          <error to="failed"/>
        </action>

        <kill name="unknown-engine">
          <message>engine must be pig or hive, not '${engine}'.</message>
        </kill>

        <kill name="failed">
          <message>%1$s failed in ${wf:lastErrorNode()}: ${wf:errorMessage(wf:lastErrorNode())}. For the cause, run: yarn logs -applicationId ${wf:actionExternalId(wf:lastErrorNode())}</message>
        </kill>

        <end name="end"/>
      </workflow-app>
      """;

  /** The variant that the given indexes call for, unless the property "script" names one. */
  private static final String SPARSE_VARIANT =
      "${not empty wf:conf('script') ? wf:conf('script')"
          + " : (not empty wf:conf('numFeatures') ? 'triple_to_kv_hashed'"
          + " : (empty wf:conf('indexInputTableName') ? 'triple_to_kv'"
          + " : ((empty wf:conf('indexOutputTableName') or wf:conf('onUnknownKey') eq 'skip'"
          + " or wf:conf('onUnknownKey') eq 'error') ? 'triple_to_kv_fixed'"
          + " : 'triple_to_kv_append')))}";

  private final Map<String, String> scripts;
  private final Map<String, String> files = new TreeMap<>();

  private Workflows(Map<String, String> scripts) {
    this.scripts = new TreeMap<>(scripts);
  }

  /** The files that run the shipped scripts. Both are by their path below {@code scripts}. */
  public static Map<String, String> around(Map<String, String> scripts) {
    Workflows all = new Workflows(scripts);
    all.add("triple-to-kv", "Turns triples into sparse rows.", SPARSE_VARIANT);
    all.add("flex-keys", "Finds the keys of JSON records, and their types.", "flex_keys");
    all.add("flex-diff", "Compares two keys tables, and fails on breaking drift.", "flex_diff");
    all.add("join-external", "Joins each row to an external table.", "join_external");
    all.add("cogroup", "Runs the script that forage cogroup printed.", "cogroup");
    return all.files;
  }

  private void add(String job, String summary, String script) {
    ScriptParameters pig = parameters("pig/" + job.replace('-', '_'));
    ScriptParameters hive = parameters("hive/" + job.replace('-', '_'));
    // Pig takes an empty value, or one with a space, only in quotes.
    files.put(
        "oozie/" + job + "/workflow.xml",
        WORKFLOW.formatted(job, summary, script, params(pig, "\""), params(hive, "")));
    files.put("oozie/" + job + "/config-default.xml", defaults(pig.defaults()));
  }

  private ScriptParameters parameters(String prefix) {
    return ScriptParameters.of(
        scripts.keySet().stream()
            .filter(path -> path.startsWith(prefix))
            .map(scripts::get)
            .toList());
  }

  /** Oozie refuses an unset {@code ${name}} by its name, and gives wf:conf the empty text. */
  private static String params(ScriptParameters parameters, String quote) {
    StringBuilder xml = new StringBuilder();
    for (String name : parameters.names()) {
      String value = parameters.required().contains(name) ? name : "wf:conf('" + name + "')";
      xml.append("      <param>%s=%s${%s}%2$s</param>\n".formatted(name, quote, value));
    }
    return xml.toString();
  }

  private static String defaults(Map<String, String> ofScripts) {
    Map<String, String> all = new TreeMap<>(ofScripts);
    all.putAll(Map.of("engine", "pig", "queueName", "default"));
    StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml.append("<configuration>\n");
    all.forEach(
        (name, value) ->
            xml.append(
                "  <property><name>%s</name><value>%s</value></property>\n"
                    .formatted(name, value)));
    return xml.append("</configuration>\n").toString();
  }
}
