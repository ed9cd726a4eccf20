<?xml version="1.0"?>
<!-- RandomDefaults leaves this as Hadoop's only file of defaults. LocalJobRunner looks
     this key up in a new Configuration, rather than in the job's. -->
<configuration>
  <property>
    <name>fs.AbstractFileSystem.file.impl</name>
    <value>org.apache.hadoop.fs.local.LocalFs</value>
  </property>
</configuration>
