<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property>
    <name>archive.dir</name>
    <value>/weather/${year}</value>
  </property>
  <property>
    <name>mapreduce.job.reduces</name>
    <value>3</value>
  </property>
</configuration>
