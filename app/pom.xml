<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lifeform</groupId>
    <artifactId>lifeform-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>lifeform-app</artifactId>
  <name>Lifeform command line, window and terminal</name>

  <dependencies>
    <dependency>
      <groupId>org.lifeform</groupId>
      <artifactId>lifeform-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
