<!-- These only make Hadoop quicker on a few records. -->
<configuration>
  <property><name>mapreduce.client.completion.pollinterval</name><value>20</value></property>
  <property><name>mapreduce.client.progressmonitor.pollinterval</name><value>20</value></property>
  <property><name>mapreduce.task.io.sort.mb</name><value>16</value></property>
</configuration>
