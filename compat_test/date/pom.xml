<?xml version="1.0" encoding="UTF-8"?>
<!-- Joda-Time, for the advice on porting it. The tests use this file only to fetch jars. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>howdah</groupId>
  <artifactId>compat-date</artifactId>
  <version>0</version>
  <dependencies>
    <dependency>
      <groupId>joda-time</groupId>
      <artifactId>joda-time</artifactId>
      <version>2.12.7</version>
    </dependency>
  </dependencies>
</project>
