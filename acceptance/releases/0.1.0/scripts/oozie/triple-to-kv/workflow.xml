<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns triples into sparse rows.
     The property "engine" is pig or hive. See job.properties for the others. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="forage-triple-to-kv">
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
      <script>pig/${not empty wf:conf('script') ? wf:conf('script') : (not empty wf:conf('numFeatures') ? 'triple_to_kv_hashed' : (empty wf:conf('indexInputTableName') ? 'triple_to_kv' : ((empty wf:conf('indexOutputTableName') or wf:conf('onUnknownKey') eq 'skip' or wf:conf('onUnknownKey') eq 'error') ? 'triple_to_kv_fixed' : 'triple_to_kv_append')))}.pig</script>
      <param>inputTableName="${inputTableName}"</param>
      <param>inputSchema="${inputSchema}"</param>
      <param>idColName="${idColName}"</param>
      <param>keyColName="${keyColName}"</param>
      <param>valueColName="${valueColName}"</param>
      <param>indexOutputTableName="${wf:conf('indexOutputTableName')}"</param>
      <param>outputTableName="${outputTableName}"</param>
      <param>loader="${wf:conf('loader')}"</param>
      <param>inputTablePartitions="${wf:conf('inputTablePartitions')}"</param>
      <param>firstId="${wf:conf('firstId')}"</param>
      <param>minFrequency="${wf:conf('minFrequency')}"</param>
      <param>maxKeys="${wf:conf('maxKeys')}"</param>
      <param>inMapper="${wf:conf('inMapper')}"</param>
      <param>kvDelimiter="${wf:conf('kvDelimiter')}"</param>
      <param>pairDelimiter="${wf:conf('pairDelimiter')}"</param>
      <param>onDuplicate="${wf:conf('onDuplicate')}"</param>
      <param>onBadValue="${wf:conf('onBadValue')}"</param>
      <param>storer="${wf:conf('storer')}"</param>
      <param>outputTablePartition="${wf:conf('outputTablePartition')}"</param>
      <param>coreNum="${wf:conf('coreNum')}"</param>
      <param>memSizePerCore="${wf:conf('memSizePerCore')}"</param>
      <param>lifecycle="${wf:conf('lifecycle')}"</param>
      <param>indexInputTableName="${wf:conf('indexInputTableName')}"</param>
      <param>indexInputKeyColName="${wf:conf('indexInputKeyColName')}"</param>
      <param>indexInputKeyIdColName="${wf:conf('indexInputKeyIdColName')}"</param>
      <param>onUnknownKey="${wf:conf('onUnknownKey')}"</param>
      <param>numFeatures="${wf:conf('numFeatures')}"</param>
    </pig>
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
      <script>hive/${not empty wf:conf('script') ? wf:conf('script') : (not empty wf:conf('numFeatures') ? 'triple_to_kv_hashed' : (empty wf:conf('indexInputTableName') ? 'triple_to_kv' : ((empty wf:conf('indexOutputTableName') or wf:conf('onUnknownKey') eq 'skip' or wf:conf('onUnknownKey') eq 'error') ? 'triple_to_kv_fixed' : 'triple_to_kv_append')))}.hql</script>
      <param>forageJar=${wf:appPath()}/lib/forage-hive.jar</param>
      <param>inputTableName=${inputTableName}</param>
      <param>inputTablePartitions=${inputTablePartitions}</param>
      <param>idColName=${idColName}</param>
      <param>keyColName=${keyColName}</param>
      <param>valueColName=${valueColName}</param>
      <param>outputTableName=${outputTableName}</param>
      <param>indexOutputTableName=${wf:conf('indexOutputTableName')}</param>
      <param>outputTablePartition=${outputTablePartition}</param>
      <param>minFrequency=${wf:conf('minFrequency')}</param>
      <param>maxKeys=${wf:conf('maxKeys')}</param>
      <param>firstId=${wf:conf('firstId')}</param>
      <param>kvDelimiter=${wf:conf('kvDelimiter')}</param>
      <param>pairDelimiter=${wf:conf('pairDelimiter')}</param>
      <param>onDuplicate=${wf:conf('onDuplicate')}</param>
      <param>onBadValue=${wf:conf('onBadValue')}</param>
      <param>lifecycle=${wf:conf('lifecycle')}</param>
      <param>indexInputTableName=${wf:conf('indexInputTableName')}</param>
      <param>indexInputKeyColName=${wf:conf('indexInputKeyColName')}</param>
      <param>indexInputKeyIdColName=${wf:conf('indexInputKeyIdColName')}</param>
      <param>workDir=${wf:conf('workDir')}</param>
      <param>onUnknownKey=${wf:conf('onUnknownKey')}</param>
      <param>numFeatures=${wf:conf('numFeatures')}</param>
    </hive2>
    <ok to="end"/>
    <error to="failed"/>
  </action>

  <kill name="unknown-engine">
    <message>engine must be pig or hive, not '${engine}'.</message>
  </kill>

  <kill name="failed">
    <message>triple-to-kv failed in ${wf:lastErrorNode()}: ${wf:errorMessage(wf:lastErrorNode())}. For the cause, run: yarn logs -applicationId ${wf:actionExternalId(wf:lastErrorNode())}</message>
  </kill>

  <end name="end"/>
</workflow-app>
