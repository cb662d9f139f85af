<?xml version="1.0" encoding="UTF-8"?>
<!-- A project of your own that uses the library. Run "mvn install" at Lifeform's root first, then "mvn compile exec:exec" here. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>lifeform-example</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <!-- For the Graphic interface, depend on lifeform-app instead. -->
    <dependency>
      <groupId>org.lifeform</groupId>
      <artifactId>lifeform-core</artifactId>
      <version>0.1.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <arguments>
            <!-- Without this the library steps with its scalar kernel. -->
            <argument>--add-modules=jdk.incubator.vector</argument>
            <argument>-classpath</argument>
            <classpath />
            <argument>example.Example</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
