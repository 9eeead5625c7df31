<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-jvmlab">
    <comment>jvmlab experiment</comment>
    <comment xml:lang="zh_CN">jvmlab 实验</comment>
    <sub-class-of type="application/json"/>
    <icon name="jvmlab"/>
    <glob pattern="*.jvmlab"/>
  </mime-type>
</mime-info>
