<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.jvmlab.jvmlab</id>
  <name>jvmlab</name>
  <summary>Watch JVM memory at work</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      jvmlab runs real Java programs on a simulated HotSpot JVM, and plots the heap's generations, metaspace, direct
      memory and the string table as they change. It has lessons for a JVM course, and a presenter mode for lectures.
    </p>
  </description>
  <launchable type="desktop-id">jvmlab.desktop</launchable>
  <provides>
    <binary>jvmlab</binary>
    <mediatype>application/x-jvmlab</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
