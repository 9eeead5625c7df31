<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AgesCard</name>
    <message>
        <source>Tenuring threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>promoted next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No survivors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age %1: %2
Up to this age: %3
Desired survivor size: %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AreaCharts</name>
    <message>
        <source>GCs: %1 young, %2 full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Humongous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in objects; a GC log counts whole TLABs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class space limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PermGen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buffers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real JVM&apos;s counters hold no direct memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>String table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 buckets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real JVM&apos;s counters hold no string table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames; the most was %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AreasCard</name>
    <message>
        <source>Runtime data areas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared by all threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every object and array. The collector frees them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes, their code and constant pools, in PermGen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes, their code and constant pools, in metaspace: native memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry in native memory for each interned string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes of direct buffers. The JVM specification does not list it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PC register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JVM stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undefined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the thread is in its method&apos;s bytecode. It is undefined in a native method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame for each call, with its locals and operand stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native method stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames of native methods. HotSpot keeps them on the JVM stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No overflow of its own</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BlocksCard</name>
    <message>
        <source>Native blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a machine with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program holds no direct buffer and no Unsafe block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real JVM does not publish these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>freed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program can still reach the buffer that owns this block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its buffer is garbage, but no collection has found that out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collection found its buffer dead. Its Cleaner waits for the Reference Handler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been given back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No object owns it. Only Unsafe.freeMemory gives it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lately freed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The DirectByteBuffer in the heap that owns the block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of which %2 is resident</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BucketPlots</name>
    <message>
        <source>Mean chain %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JVM start-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bucket %1: a chain of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnified: the chains of buckets %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buckets %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Areas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heap chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metaspace chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct memory chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>String table chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivors&apos; ages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G1 regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of collections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain lengths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File copy path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChainLengthsCard</name>
    <message>
        <source>Longest chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson: a perfect hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chains of %1: %2
A perfect hash would give %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChainsCard</name>
    <message>
        <source>Chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found in bucket %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in its bucket, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Hash code %2
The String is in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClassesCard</name>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>initialized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loaded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CollectionsCard</name>
    <message>
        <source>%1 are listed; the older ones were thinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times are simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concurrent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it ran, and what moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No collection has run yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConstantPoolCard</name>
    <message>
        <source>Constant pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resolved, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>symbolic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resolved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CopyPathCard</name>
    <message>
        <source>Copied in memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 system calls and %2 of simulated time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>direct or C buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiagramCard</name>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>are drawn; the rest are folded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>click one to see why it is alive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has no frames now. Step, or go back, to see its objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real JVM does not publish its objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open to its real fields, or close again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>without %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>There is nothing to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no view named %1. The views are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run reaches no stop named %1. Its stops are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated JDK %1, %2 collector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped before its end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FramesCard</name>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of “%1”, innermost first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread has no Java frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… %1 more frames …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>native</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>monitors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InstructionSentence</name>
    <message>
        <source>A native method runs. It has no bytecode, and the PC is undefined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pushes %1 onto the operand stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pushes %1 from the constant pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pushes %1, the value in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pops %1 and stores it in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adds %1 to %2, without the operand stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pushes element %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stores %1 in element %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discards %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discards the top two slots of the operand stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pushes a second copy of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copies the top two slots of the operand stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copies the top of the operand stack to a place further down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swaps %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pops two values and pushes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaces %1 with its negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>converts %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compares %1 with %2, and pushes -1, 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jumps to %1 if %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jumps to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pushes a return address and jumps to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jumps to the address in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pops %1 and jumps to its case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ends the method, and its frame is popped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hands %1 to the caller, and this frame is popped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls %1 through a call site that is linked on first use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls %1 in a new frame, whose first locals are the arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throws %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocates a %1 in the heap, and pushes a reference to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocates an array of %1 elements in the heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocates an array of arrays in the heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pushes the length of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pushes the static field %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stores %1 in the static field %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pushes the field %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stores %1 in the field %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throws ClassCastException unless %1 is null or a %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pushes 1 if %1 is a %2, and 0 if not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>locks the monitor of %1, or waits until it is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unlocks the monitor of %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Ageing and the dynamic threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivors grow older with each collection, until they are promoted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MaxTenuringThreshold is 15. Does an object always survive 15 young collections before it is promoted?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, that is only the most. When the survivors fill over half of their space, the threshold drops to the age at which they pass that half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the newcomer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crowded survivor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roomy survivor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block survived one collection, so it is in a survivor space at age {local.block.age}. The age is four bits of its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each collection copies it to the other survivor space and adds one: age {local.block.age}. The threshold is still {gc.threshold}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The survivors now take {survivor_used}, over the target of {gc.desired_survivor}, which is half their space. So the threshold drops to {gc.threshold}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The survivors take {survivor_used}, under the target of {gc.desired_survivor}, so the threshold stays at {gc.threshold}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block was promoted at age 4, long before 15. Make the newcomer smaller, and the block stays young.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block stays young, at age {local.block.age}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After 16 collections the block is old in any case: its age cannot count past 15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the heap step up by one large array and fall back, then draw its sawtooth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program sets its only reference to a 10 MB array to null. When does the heap get the 10 MB back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not until a collection runs. Dropping a reference frees nothing: it only makes the array garbage, and garbage stays where it is until the JVM needs the room or is asked to collect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small arrays kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has made nothing yet. The {heap_used} in the heap is what the JVM made while it started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array takes {exact(local.block.size)} bytes, more than half of a {region_size} region. G1 calls that humongous: it gets whole regions of its own, counts as old, and never enters eden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden stepped up by {exact(local.block.size)} bytes: {param.megabytes} MB of elements and a 16-byte header. New objects start in eden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block is null, so the array is garbage. The heap still holds {heap_used}: dropping a reference frees nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System.gc() found no path to the array. The heap fell from {dropped.heap_used} to {heap_used}. Next come 3,000 small arrays, of which {param.kept}% are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden filled up, so a young collection ran by itself. It copied the {gc.copied} still alive to a survivor space and freed the other {gc.freed}. Each tooth of the sawtooth is one such collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept arrays grow one collection older each time they survive. The oldest {gc.promoted} reached the tenuring threshold and moved to the old generation, where young collections leave them alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program allocated {heap_allocated - collected.heap_allocated} in small arrays and kept none. Every tooth fell back to the same floor, and the old generation did not grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{heap_allocated - collected.heap_allocated} of small arrays went through a heap of {size(flag.MaxHeapSize)}. Most died young in eden. The {size(local.count * 32K)} that were kept raised the floor of the sawtooth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks and the PC register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The string table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct and native memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten thousand classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated classes fill the method area, and the error depends on the JDK.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On JDK 8 with -XX:MaxMetaspaceSize=10m, which OutOfMemoryError ends a flood of empty classes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;Compressed class space&quot;, with metaspace only half full: that limit also shrinks the class space, to 2 MB. With 8m the JVM does not start, and with 16m all 10,000 classes fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compressed class pointers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JDK 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JDK 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thousand empty classes have gone to the permanent generation, which now holds {metaspace_used}. It has a fixed limit, MaxPermSize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thousand empty classes have taken about 700 bytes each. Metaspace is native memory, outside the heap, and by default has no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the limit, a full collection looks for classes to unload. It finds none, because their loader is alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, after {count.class_load - 1} classes. Metaspace holds only {metaspace_used} of {metaspace_max}, but its class space of {class_space_max} is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, after {count.class_load - 1} classes. JDK 8 replaced the permanent generation with metaspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, after {count.class_load - 1} classes. Metaspace has committed {metaspace_committed}, and MaxMetaspaceSize allows no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a class is initialized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading a class and running its static block are separate steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Child extends Parent, and the program reads Child.inherited, a field of Parent. Whose static blocks run?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Parent&apos;s: the class that declares the field. A constant or an array of the class initializes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>javac copied the constant into this method, so Child has not even been loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array of Child loads Parent and Child into the method area, but runs no static block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field is declared in Parent, so only Parent is initialized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first &quot;new&quot; initializes Child. That happens once: the second prints nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From buffer to freeMemory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a dead buffer through its Cleaner and the Reference Handler thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which thread frees a direct buffer&apos;s memory: the program&apos;s, or the collector&apos;s?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither, as a rule. The collector only finds the buffer dead. The Reference Handler thread then runs its Cleaner, a phantom reference, which calls Unsafe.freeMemory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constructor reserved {direct_used}, took it from Unsafe.allocateMemory, and made a Cleaner: a phantom reference to the buffer, which remembers the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buffer is garbage, but nothing knows that yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collection found the buffer dead, and put its Cleaner on the pending list. The collector itself frees no native memory: {direct_used} is still taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread &quot;{event.thread}&quot; ran Cleaner.clean(), which called Unsafe.freeMemory. See its frames in the Stacks tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining variables, folding constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;a&quot; + &quot;b&quot; and a + b give equal strings, but not the same object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a = &quot;a&quot; and b = &quot;b&quot;: is a + b == &quot;ab&quot;? And is &quot;a&quot; + &quot;b&quot; == &quot;ab&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, and yes. Variables are joined at run time, into a new object. javac folds constants, so the class file holds only the literal &quot;ab&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three literals, three Strings, each with an entry in the string table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a + b built a new String at run time. It has the same characters as &quot;ab&quot;, but it is another object, and the table does not know it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;a&quot; + &quot;b&quot; made nothing. javac had already folded it to &quot;ab&quot;, so this is the same ldc and the same object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>intern() found &quot;ab&quot; in the table, and returned that one. &quot;joined&quot; still refers to its own copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constant pool of hello world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytecode names things by number, and each name is resolved when it is first used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When is the name &quot;System.out&quot; turned into a real field: by javac, when the class is loaded, or when the instruction runs?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the instruction first runs. Until then the run-time constant pool holds only a symbolic reference: a class name, a field name and a type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HelloWorld is loaded, with its constant pool, but nothing in that is resolved. Step by bytecode: getstatic, ldc and invokevirtual each resolve one entry. Try &quot;javap -v HelloWorld&quot; in the Tools panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those three entries now point straight at the field, the string and the method. The entries of the branch that is not taken stay symbolic for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cycle is collected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two objects refer to each other, and nothing else refers to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of two objects holds a reference to the other. Once the program drops both, can they be collected?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes. Counting references would leave each at 1 for ever, but HotSpot traces from the roots, and no path leads to either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each object has two references to it: a local, which is a root, and its partner&apos;s field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;b&quot; is null, yet the collection kept both objects. The second is still reachable, by way of the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No root leads to them now. A reference count would still be 1 for each, and would never free them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collection freed {island.heap_used - heap_used}. It never looked at the cycle: whatever the trace does not reach is garbage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent delegation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loader asks its parent first, and a class is its name and its loader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two loaders each define a class from the same bytes. Is that one class or two?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two. A class is identified by its name together with the loader that defined it. Delegation is what keeps classes such as String unique.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request for String went up the chain of parents, and the bootstrap loader answered. Our findClass was never called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No parent has Plugin, so this loader defined it. Asked again, it gave the same class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second loader defined its own Plugin, in its own part of the method area. The name is the same, but the classes differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 73rd buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep 100 MB buffers until direct memory reaches its default limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no flags, how many direct buffers of 100 MB fit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It depends on the machine. The default limit is the heap&apos;s usable maximum, a little under a quarter of its memory: on JDK 8, 72 buffers with 32 GB, and 36 with 16 GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32 GB machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 GB machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No flag sets a limit, so it is Runtime.maxMemory(): {direct_max}. That is on top of the heap, and not a part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the limit the JDK calls System.gc(), but the list keeps every buffer alive, so nothing is freed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError after {direct_buffers} buffers, which hold {direct_used}. The heap holds {heap_used}, so a heap dump would show almost nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeing a 1 GB buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By System.gc(), by a young collection, or by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With -XX:+DisableExplicitGC, is a dropped direct buffer stuck until the next full collection?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. Any collection that finds the buffer dead frees its memory, a young one too, unless the buffer has been promoted. Its Cleaner can also be run by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disable explicit GC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A young collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, after promotion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free it by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explicit GC enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explicit GC disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process has grown by {direct_used}, and a task manager shows it, since a new buffer is filled with zeros. Press Enter in the console.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System.gc() was ignored, so the {direct_used} is still taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System.gc() ran, but the program has kept a reference in order to free the buffer by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System.gc() found the buffer dead, and its Cleaner gave the 1 GB back. Tick &quot;Disable explicit GC&quot; and run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the Cleaner by hand freed the memory at once, with no collection. Using the buffer after that could crash a real JVM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ordinary young collection found the buffer dead, and freed it. No full collection was needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buffer had been promoted before it died, so young collections never look at it. A few bytes in the old generation pin {direct_used}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct memory is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New objects go to eden, and a full eden starts a young collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heap has 20 MB, and holds about 7. Why does allocating 2 MB more start a collection?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New objects go only to eden, which has 8 MB. The room in the old generation does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the program has made anything, the JVM&apos;s own start-up has put {eden_used} in eden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three arrays went to eden, which now holds {eden_used} of {eden_committed}. The next one will not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A young collection: it copied the {gc.copied} that are alive to a survivor space, and the other {gc.freed} were simply left behind. Eden is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kept array is in a survivor space, at age {local.kept.age}. The new one is in eden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explicit GC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop direct buffers up to their limit, with System.gc() working and then disabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This program never calls System.gc(), and keeps none of its buffers. Can -XX:+DisableExplicitGC make it run out of memory?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes. A direct buffer&apos;s memory is freed only after a collection finds the buffer dead. The heap is nearly empty, so none comes by itself, and the JDK relies on its own call of System.gc() at the limit. The flag silences that call too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffer size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct memory limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buffer&apos;s {direct_used} lie outside the heap. The heap holds only a small object that owns them, and the program has already dropped it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{direct_used} of {direct_max} is taken, and the next buffer will not fit. All of it is garbage, but the heap holds only {heap_used}, so no collection has had a reason to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JDK itself called System.gc(), in Bits.reserveMemory. The collection found the buffers dead, and their Cleaners now go to the Reference Handler thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Cleaners freed {limit.direct_used}, and the new buffer fits. What happens if that call does nothing? Tick &quot;Disable explicit GC&quot; to see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JDK called System.gc() to find dead buffers, and -XX:+DisableExplicitGC made the call do nothing. It will wait and try again, but nothing is going to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError, after {time - ignored.time} of waiting. {direct_used} of garbage fills direct memory, while the heap holds only {heap_used}. One collection would have freed it all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twelve buffers, {12 * param.megabytes * 1M} in all, went through a limit of {direct_max}. Each fall of the curve is a full collection that the program never asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stream copies each byte into the heap and out again. A direct buffer does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a copy through a direct buffer three times as fast as one through a stream?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not as a rule. It saves two copies in memory, which on a real JVM made later passes over a 200 MB file 1.1 to 1.4 times as fast. The factor of three shows only on the first pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of 32 MB is ready. The kernel cannot read into a Java array, because a collection may move that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By stream: {time - start.time} of simulated time. Each byte went from the kernel to native memory, into the heap, and all the way back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By direct buffer: {time - stream.time}. The kernel reads and writes the buffer&apos;s native memory, and no byte enters the heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding a leak from a dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collection frees almost nothing. Find what holds the memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class histogram says that byte[] takes most of the heap. Does that name the leak?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. It shows what is large, and not what keeps it alive. Sort by retained size, and follow the path from a root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full collection has just run, and {heap_used} is still alive. Type &quot;jmap -histo:live&quot; with the process ID in the Tools panel, or open the class histogram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By retained size one ArrayList comes first, and its path from a root is the local &quot;students&quot;. Save a heap dump now, and VisualVM finds the same list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the list cleared, the same collection frees {kept.heap_used - heap_used}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G1 regions and humongous objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G1 cuts the heap into regions, and gives whole ones to a large array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions are 1 MB. How much of the heap does an array of exactly 1 MB take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 MB. With its 16-byte header it spills into a second region, and nothing else may use the rest of that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array of under half a region is an ordinary object, in an eden region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At over half a region, this one is humongous. It has a region to itself, never enters eden, and counts as old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 1 MB array takes two regions, because of its header. Nearly all of the second is wasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A young pause copied the live objects to survivor regions, and freed every eden region. It also freed the dropped humongous array at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocate against allocateDirect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two kinds of ByteBuffer, with their bytes in different places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does ByteBuffer.allocate give direct memory?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, it gives a HeapByteBuffer around an ordinary byte array. Only allocateDirect takes memory outside the heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heap holds {heap_used}, and there is no direct memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocate made a HeapByteBuffer: the heap grew by {heap_used - start.heap_used}, and direct memory not at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocateDirect took {direct_used} of native memory. In the heap is only a DirectByteBuffer of {local.direct.size}, which holds the address, and its Cleaner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heap overflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of ever longer strings fills the heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collector frees memory by itself. How can the heap still run out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It frees only what cannot be reached. The list keeps every string reachable, and each is twice as long as the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heap size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After 15 rounds the heap holds only {heap_used}. But each round now adds as much as all the rounds before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before it gives up, the JVM runs a full collection. But the list still refers to every string, so {heap_used} stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}. The next string needs {event.bytes} in one piece, with {heap_used} of {heap_max} in use. A heap twice as large would last one more round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the buckets of the string table, and watch each collection empty them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program interns 100,000 different strings and keeps none of them. How many are in the string table at the end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of them. The table refers to its strings weakly, so a collection frees an interned string that nothing else uses, and removes its entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each string is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strings kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strings dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The string table is a hash table of {string_table_buckets} buckets, nearly all empty. Its {string_table_entries} entries are from the JVM&apos;s start-up and this program&apos;s literals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden filled up and a collection ran, but the array kept holds every string. The table still has {string_table_entries} entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden filled up and a young collection ran, but this collector&apos;s young collections leave the table alone. Its {string_table_entries} entries wait for a collection of the whole heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strings live in the heap, and they filled eden. The collection found them unused, so the table fell from {peak.string_table_entries} entries to {string_table_entries}. An entry does not keep its string alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}. The table itself is in native memory, but its {string_table_entries} strings are in the heap, and the program keeps them all. -Xmx sets that limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All {param.count} strings are in the table, which makes {string_table_entries / string_table_buckets} for each bucket. Will System.gc() remove any?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program interned {param.count} strings, and the table has {string_table_entries} entries. Collections so far: {count.collection}. The strings made since the last one are garbage that nothing has found yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System.gc() left {string_table_entries} entries, and the heap holds {heap_used}. An interned string lives for as long as the program refers to it, like any other object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System.gc() left {string_table_entries} entries, against {start.string_table_entries} at the start. Only the JVM&apos;s own strings and the literals remain: interning a string does not make it live for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The intern() puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same three lines give true or false, by their order and by the JDK.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s is built at run time, then s.intern() is called, and then comes the literal. Is s == the literal?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True from JDK 7: the table records s itself, and the literal then finds it. False on JDK 6, where intern() puts a copy in the permanent generation. If the literal comes first, it is false on both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JDK 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The literal came first, so the table already had &quot;cd&quot;, and intern() changed nothing. Two objects: false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s2 is &quot;ef&quot;, in the heap. The table has no such string yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>intern() found no &quot;ef&quot;, so it copied the string into the permanent generation, and entered the copy. s2 is not in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>intern() found no &quot;ef&quot;, so the table now points at s2 itself. Nothing was copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The literal found the copy in the permanent generation. Two objects: false. (JDK 6 is modelled from JDK 7 with -XX:+JavaObjectsInPerm.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The literal looked in the table, and found s2. One object: true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where interned strings live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep interning until something overflows, and read the error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program interns strings and keeps them all. Which area runs out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The permanent generation on JDK 6, and the heap from JDK 7. Never metaspace. The table itself is native memory on every JDK: only its strings are in the heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On JDK 6 an interned string lives in the permanent generation, which only a full collection cleans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An interned string is an ordinary object in the heap, born in eden. So even a young collection can free it, once it is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, with {string_table_entries} entries, while the heap holds only {heap_used}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, with {string_table_entries} entries. JDK 7 still has a permanent generation, but it has not grown at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, with {string_table_entries} entries. Metaspace has not grown at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching the heap with jmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run jmap -heap before a 10 MB array, after it, and after a collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable is set to null. Does jmap show the heap smaller at once?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. The array is garbage, but it keeps its room until a collection runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Tools panel, type &quot;jps&quot; for the process ID. Since JDK 9, &quot;jmap -heap&quot; is refused: use &quot;jhsdb jmap --heap --pid&quot; with that ID. Eden holds {eden_used}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Tools panel, type &quot;jps&quot; for the process ID, then &quot;jmap -heap&quot; with that ID. Eden holds {eden_used}, and jmap shows more: it counts the thread&apos;s whole allocation buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it again: eden has grown by {eden_used - before.eden_used}, the array and its 16-byte header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array is garbage now, and the figures have not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After System.gc() eden is empty, and the {old_used} that were still alive have moved to the old generation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overflow by large frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More locals make each frame larger, so fewer fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two methods recurse on the same stack. One has twenty long locals. How much sooner does it overflow?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About five times sooner. A frame has a fixed part of 80 or 88 bytes, and 8 bytes for each local slot. A long takes two slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame with no locals takes {frame.size}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{event.count} small frames filled the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame has {frame.slots} local slots, so it takes {frame.size}. It would take that even if the variables were never used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same stack is full after only {event.count} large frames, against {first.event.count} small ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways to reach the old generation without growing old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 2 MB array survives its first collection, and a survivor space has 1 MB. Where does it go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight to the old generation. An object that is too large for eden goes there too, with no collection at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three live arrays of 2 MB are in eden, and the next will not fit. None of them would fit in a survivor space of {survivor_committed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The young collection had to promote {gc.overflowed} early, because the survivor space was too small. If these arrays die now, only a full collection can free them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 9 MB array is larger than eden, so it was made in the old generation, and no collection ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Literals enter lazily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A literal becomes a String only when its instruction first runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class with several string literals has been loaded. How many of them are in the string table?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. They are only symbols in the constant pool, until an ldc instruction asks for each. The exception is a static final String field, which is set when its class is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class is loaded, and the table has only the JVM&apos;s own {string_table_entries} entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first ldc made a String, and entered it: {string_table_entries} entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two more lines, two more entries: {string_table_entries}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second &quot;apricot&quot; is the same object, so there are still {string_table_entries}. The literal in the branch below will never enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each collection leaves a little more than the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a chart of the heap, what tells a leak from a busy program?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor, not the peaks. Peaks show only how much garbage eden holds. If what is left after each collection keeps rising, something holds on to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first collection freed {gc.freed} and left {heap_used}. One tooth says nothing about a leak: watch where the next ones end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor has risen from {first.heap_used} to {heap_used}. One request in five stays in a static list, and so can never be collected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full collections have begun, and this one left {heap_used}. The program now spends its time collecting. A real service would be slow here, long before it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}. A larger heap would only have put it off. Untick &quot;Leak&quot; to see a healthy sawtooth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With old sessions removed, the program went through {heap_allocated} and finished. A collection always brings the heap back down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime data areas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One small program touches every area of JVM memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JVM has stacks, PC registers, a heap, a method area and direct memory. Which do threads share, and which one can never overflow?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each thread has its own stack and PC register. The heap, the method area, the string table and direct memory are shared. Only the PC register cannot overflow: it holds one address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each call pushes a frame: {stack_depth} of them take {stack_used} of this thread&apos;s own stack. Its PC register says which instruction is next. A full stack is a StackOverflowError.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames are gone, and the array is in the heap, which all threads share. The frame holds only a reference to it. A full heap is &quot;OutOfMemoryError: Java heap space&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first &quot;new Point&quot; loaded its class: {metaspace_used - heap.metaspace_used} more in the method area, which is shared too. The object itself went to the heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interned word has an entry in the string table, and the buffer&apos;s {direct_used} are direct memory. Both lie outside the heap. Direct memory has its own limit, here {direct_max}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call into a native method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A native method has a frame on the same stack, and no PC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does HotSpot keep the frames of native methods, and what does the PC register hold meanwhile?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the same stack as the Java frames: HotSpot has no separate native method stack. The PC is undefined, since a native method has no bytecode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread &quot;sleeper&quot; is in Java code, so its PC holds the index of its next bytecode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now &quot;sleeper&quot; is inside a native method, which is machine code. Its frame lies on top of the Java frames, on the same stack, and the PC is undefined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The native method has returned. The Java frame beneath kept its place, so the PC goes on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object sizes and headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every object has a header, and is padded to a multiple of 8 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An int takes 4 bytes. How many does an Integer take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16, and 4 more for the reference to it. The header alone is 12 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compressed references</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncompressed references</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact headers (JDK 25)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With compact headers, the class pointer is packed into the mark word, and an object with no fields takes {local.empty.size}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object with no fields takes {local.empty.size}: a mark word for its hash, age and lock, a pointer to its class, and padding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Integer takes {local.boxed.size} to hold 4 bytes of value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A boolean, a long and a reference take {local.mixed.size}. The JVM reorders fields to keep each aligned with the least padding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array also stores its length. Ten ints take {local.ints.size}, and ten references {local.references.size}: uncompressed, each takes 8 bytes, as in any heap over 32 GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array also stores its length. Ten ints take {local.ints.size}, and ten references {local.references.size}: with compressed references, each is as small as an int.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a running program your own orders, and watch every area answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four strengths of reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong, soft, weak and phantom, and a finalizer that revives its object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three arrays are held only by a soft, a weak and a phantom reference. Which survive System.gc()?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the softly held one, and only until memory runs short. The weak reference is cleared, and the phantom one is put on its queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four arrays of 4 MB: one held by a local, and the others only through a soft, a weak and a phantom reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collection cleared the weak reference, and put the phantom one on its queue, to say that its array is dead. The softly held array is still there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program asked for more than there is. Before it threw OutOfMemoryError, the JVM cleared the soft reference. The strongly held array is never given up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This object was unreachable, so the Finalizer thread ran its finalize(), which stored it in a static field. It is alive again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped a second time, it is gone: finalize() runs only once for an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside a frame: a = b + i</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through one addition, slot by slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the method void add(int i), which local slot holds i?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot 1. An instance method keeps &quot;this&quot; in slot 0. Only a static method has its first parameter there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call pushed a frame with {frame.slots} local slots, a number that javac fixed. Slot 0 holds &quot;this&quot;, so i is in slot {local.i.slot}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by bytecode four times. iload_2 and iload_1 push b and i on the operand stack, iadd replaces them with their sum, and istore_3 pops it into a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a is {local.a}, and the operand stack is empty again. The sum never touched the heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A static method has no &quot;this&quot;, so here i is in slot {local.i.slot}, and the frame has only {frame.slots} slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overflow by many frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recursion with no end fills its thread&apos;s stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the stack is twice as large, does the recursion get exactly twice as deep?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deeper than that. About 100 KB of every stack goes to guard pages and the JVM&apos;s own frames, whatever its size, so all that is added goes to Java frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>256 KB stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>512 KB stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call has returned, so every frame is still there: {stack_depth} frames take {stack_used}. With no locals at all, each still takes {frame.size}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StackOverflowError at a depth of {event.count}. Of the {event.bytes} that -Xss gives, Java frames could use {stack_max}. The heap is nearly empty, and cannot help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error unwound every frame up to the catch, and the stack is free again with no collection. Try another stack size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,009 buckets against 200,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long chains make intern() slow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200,000 strings are interned. How much slower is a table of 1,009 buckets than one of 200,000?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several times: each intern() walks a chain of up to 200 entries, against about one. More buckets cost 8 bytes each, of native memory: a million take 7.6 MB, and no heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,009</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,000,003</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,009 buckets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200,000 buckets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has {string_table_buckets} buckets, which take {size(string_table_buckets * 8)} of native memory and none of the heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That took {local.ms} simulated milliseconds. With {string_table_entries} entries in only {string_table_buckets} buckets, every new string is first compared with a long chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That took {local.ms} simulated milliseconds. With {string_table_entries} entries in {string_table_buckets} buckets, most chains are short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to JDK 8 the table never grows, and on 8 it must have at least 1,009 buckets. From JDK 11 it can grow, and the least is 128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From JDK 11 the size is a power of two, at least 128, and it doubles after a collection if chains are long: now {string_table_buckets} buckets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chains are short, so the table keeps its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ThreadLocal leak in a pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool&apos;s threads live on, and so does what each has stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task stores 2 MB in a ThreadLocal, and ends. The ThreadLocal itself is then garbage. Is the 2 MB freed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not while the pool&apos;s thread lives. The thread&apos;s map holds the key weakly but the value strongly, and clears stale entries only by chance. Call remove() in a finally block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call remove()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without remove()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With remove()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight tasks have ended, and the program refers to none of their ThreadLocals. The pool&apos;s threads wait for more work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each task removed its value, so the collection leaves only {heap_used}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full collection cleared the weak keys, yet {heap_used} is alive. The path is thread, map, entry, value. Tick &quot;Call remove()&quot; and compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the threads end, their maps go with them. In a server they never do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private locals, escaping objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A local stays in its frame, but the object it refers to may reach another thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a local variable always safe from other threads?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable is: no other thread can reach a frame. The object that it refers to is safe only until a reference to it escapes, as an argument, a result or a field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local &quot;counter&quot; is in main&apos;s frame, but its array is in the heap. For now only this thread can reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both threads run the same method, each with its own frame and its own &quot;own&quot;. The array has escaped: both frames lead to the same one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This thread&apos;s private count is exactly {local.own}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shared count is {local.total}, not 100,000. ++ is a read, an add and a write, and a switch of threads between them loses updates. On a real JVM the figure changes from run to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger stacks, fewer threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every thread reserves a whole stack, so a machine holds only so many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a larger -Xss always better?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. It allows deeper calls, but each thread reserves that much, so fewer threads fit. It makes nothing faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 MB stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8 MB stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten threads have each reserved {param.stack * 1M} for a stack, though they use only a few hundred bytes of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No room for another stack after {count.thread_start} threads, while the heap holds only {heap_used}. This simulated machine has 256 MB and does not overcommit. A real Linux often stops at its limit of processes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unloading classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes go only together with their loader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loader defined 3,000 classes, and the program keeps just one of them. How many can be unloaded?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. A class keeps its loader alive, and a loader keeps all of its classes. They go all at once or not at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loader has defined 3,000 classes, and the method area holds {metaspace_used}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program dropped the loader, and a full collection unloaded nothing. One Class object is enough to keep all 3,000. This is how a redeployed web application leaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With that last reference gone, {classes_unloaded} classes were unloaded, and {pinned.metaspace_used - metaspace_used} came back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Unsafe leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks that are never freed, written or not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program leaks 1,000 MB of Unsafe blocks, and never writes to them. What does the task manager show?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Almost no change. A page takes real memory only when it is first written. The leak shows only in the virtual size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process has {process_virtual} of address space, of which {process_resident} is resident.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{unsafe_used} has leaked, and all of it is resident. The heap holds {heap_used}, so no heap tool shows the leak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{unsafe_used} has leaked, and the virtual size shows it, but resident memory is still {process_resident}. Tick &quot;Write the pages&quot; and compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsafe: 1 GB by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory behind a direct buffer, with no limit and no Cleaner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MaxDirectMemorySize is 10 MB. Can Unsafe.allocateMemory take 1 GB?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes. The limit is only a counter that ByteBuffer keeps. Unsafe calls malloc directly, and no collection ever frees the block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsafe took {unsafe_used}, far over the limit of {direct_max}. So far it is only address space: resident memory is {process_resident}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the pages made them resident: now {process_resident}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full collection changed nothing. The address is just a long, and the collector knows nothing of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only freeMemory gives it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving heap with intern()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a word list ten times, with and without intern().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program keeps 200,000 strings, but only 20,000 different words. How much heap does intern() save?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine tenths of the strings. Each repeat becomes garbage at once, and the list refers to the one copy in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call intern()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without intern()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With intern()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has written 20,000 made-up words to a file. With an empty list, the heap holds {heap_used}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words keep only {heap_used - start.heap_used} alive. The list has 200,000 references to 20,000 Strings, and the repeats died young.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words keep {heap_used - start.heap_used} alive: each line that was read is its own String. Tick &quot;Call intern()&quot; and compare.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LoadCard</name>
    <message>
        <source>Buckets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of native memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All buckets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel zooms. A click shows the chains there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LoadersCard</name>
    <message>
        <source>Loaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unused in their chunks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waste</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>%1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to This Moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Source Line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemoryMapCard</name>
    <message>
        <source>Used: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Committed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory map, to scale: the Java heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Java heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MethodAreaTable</name>
    <message>
        <source>None yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real JVM does not publish these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bootstrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Compiling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 uses %2, which jvmlab&apos;s class library lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 does not compile: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Run to start the program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ended with exit status %1. The console has what it printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real JVM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space to go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ObjectCard</name>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it is alive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No strong path leads to it. It is garbage, unless a soft reference or a finalizer holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A local of %1, in the thread “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operand of %1, in the thread “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A static field of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JVM itself holds it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its life so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was made before main.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, age %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has moved since. Click to update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elements, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at offset %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not exist at this moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, age %2, at 0x%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ObjectDiagram</name>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operand %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>statics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>String table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Cannot save %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The name %1 must end in .png, .pdf, .svg or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagram cannot be saved as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RegionsCard</name>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1 reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only G1 divides the heap into regions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Humongous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Humongous, continued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region %1: %2, %3 used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Humongous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PermGen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Young GC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full GC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concurrent start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed GC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System.gc() ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct memory freed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsafe allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsafe memory freed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class unloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>String table resized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JVM has started, and main is next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 of %2 was allocated in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System.gc() did nothing, because of -XX:+DisableExplicitGC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A direct buffer reserved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Cleaner freed the %1 of a direct buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of direct memory did not fit. The thread sleeps %2 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsafe allocated %1, outside every limit of the JVM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsafe freed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes unloaded: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was unloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The string table now has %1 buckets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StackOverflowError at a depth of %1 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread “%1” started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread “%1” ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System.gc() asked for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metaspace reached the size at which the JVM looks for classes to unload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metaspace was still full, so soft references were cleared too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PermGen was full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tool asked for the live objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heap dump asked for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause was “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden had no room for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden was full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old had no room for what had to be promoted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old had less room than the next promotion was expected to need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collection before had not made room for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was the last try before an OutOfMemoryError, so it cleared soft references.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run of free regions could hold %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old and humongous regions passed the threshold that starts marking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concurrent marking had finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking had found old regions that are mostly garbage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was freed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was copied to a survivor space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was promoted to old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not fit in the survivor space, and went to old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was compacted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promotion failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was freed or moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reserved, and System.gc() was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reserved, and System.gc() could not free enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in use after a full collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is committed to classes whose loaders are alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the class space is committed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-XX:CompressedClassSpaceSize sets the limit, and a small -XX:MaxMetaspaceSize lowers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine could not give %1 more. No flag sets this limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine has no room for another stack. A smaller -Xss allows more threads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No heap can hold an array so long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in use, and collections free almost nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in use after a full collection, and no space has room for %2 more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlowMotionCard</name>
    <message>
        <source>Slow motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real JVM&apos;s collections cannot be replayed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying the collection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No collection has run yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile is one object, of any size. The JVM&apos;s start-up objects are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile is one object. Only some are drawn; the figures count them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compacting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outlined objects are held by frames or statics, or are old objects that were written to. The search starts from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outlined objects are held by frames or statics. The search starts from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that the roots lead to is alive: %1 objects, %2. What stays pale is garbage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References to dead objects are cleared: %1 soft, %2 weak and %3 phantom. %4 objects wait to be finalized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 objects, %2, are copied to the empty survivor space, and are one collection older.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 objects, %2, slide together over the gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 objects, %2, move to the old generation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing leads to the other %1 objects, so their %2 is free again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivor: from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivor: to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Humongous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PermGen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, age %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SpacesCard</name>
    <message>
        <source>Spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used, of committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StackCard</name>
    <message>
        <source>No thread is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real JVM does not publish its stacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PC undefined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PC %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ThreadsCard</name>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each has its own stack and PC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Java frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard pages and the JVM&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimeCard</name>
    <message>
        <source>&amp;Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By &amp;Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By &amp;Order of Events</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimePlot</name>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JVM start-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to switch between time and the order of events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This JVM does not publish this figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time, real JVM</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CaptionPanel</name>
    <message>
        <source>What just happened</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Card</name>
    <message>
        <source>Nothing has run yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to enlarge, or to go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Enlarge or Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CodePanel</name>
    <message>
        <source>Bytecode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next instruction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CompareDialog</name>
    <message>
        <source>Compare Two Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two runs are still the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What differs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same program runs a second time, beside the first. Change what should differ.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ConsolePanel</name>
    <message>
        <source>Console output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has printed nothing so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input: type a line and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of Input</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Desk</name>
    <message>
        <source>Experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed, from slow motion to flat out. At 1× each event gets about a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or Show the Side Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in the Source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::EventsModel</name>
    <message>
        <source>Double-click to go to this moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::EventsPanel</name>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ExperimentsPanel</name>
    <message>
        <source>Playground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JVM that takes its orders from buttons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Both Ways</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FileActions</name>
    <message>
        <source>&amp;New Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments and programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Folder of Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source &amp;Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No&amp;tes and Stops…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Java Source As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Samples as &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the window, pick the file&apos;s encoding under File &gt; Source Encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This experiment has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FilesPanel</name>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path in the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Input File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Input File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path that the program opens:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input file is an ordinary file of at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (the first %2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FlagBar</name>
    <message>
        <source>JDK version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JDK whose memory behaviour is simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage collector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HotSpot flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HotSpot flags, such as -Xmx64m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No flag was found in this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FramesView</name>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames further down: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>native</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operand stack: empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operand stack, top first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::GcLogPanel</name>
    <message>
        <source>GC log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No collection so far. Hover over a line of the log to have its fields explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Young generation (eden and one survivor space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivor space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Humongous regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compressed class space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permanent generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds since the JVM started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date and time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log level. -Xlog chooses how much is printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tags by which -Xlog selects this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collection&apos;s number, from 0. Its lines all carry the same one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A young collection: it empties eden, and leaves the old generation alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full collection: it traces and compacts the whole heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mixed collection: the young regions, and some old ones with much garbage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phase of G1&apos;s marking cycle, which finds the live objects in old regions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What asked for the collection. &quot;Allocation Failure&quot; is no error: eden was full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no room for the objects that had to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the figures that follow are about this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: in use before the collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: in use after the collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: its present size, used or not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: regions before the collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: regions after the collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the regions that it may take next time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the program stood still. Here it is simulated, from a cost model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor time in the JVM and in the kernel, and time by the clock. Simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How full a survivor space should be: half, unless TargetSurvivorRatio is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next young collection promotes objects of this age and more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest that the threshold can be: MaxTenuringThreshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many young collections these objects have survived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes of this age.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes of this age and younger. Once past the desired size, it sets the threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The addresses at which the space starts, is filled to, and ends.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::HomePage</name>
    <message>
        <source>Watch a JVM&apos;s memory at work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Playground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocate, intern and load classes with buttons, and see what the JVM does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Java source, or drop a .java, .class, .jar or .jvmlab file here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::MainWindow</name>
    <message>
        <source>&amp;First Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unsaved work cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Presenter Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About jvmlab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jvmlab runs real Java programs on a simulated HotSpot, and draws its memory. Sizes, collections and errors follow measurements of real JDKs. Times are simulated.

It is built with Qt, QCustomPlot and QScintilla, and comes under the GNU General Public License.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About jvmlab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::NotesDialog</name>
    <message>
        <source>Notes and Stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens &amp;on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Program arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note can quote figures, such as {heap_used}, {eden_used} or {direct_used}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::NotesPanel</name>
    <message>
        <source>Pause at stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson&apos;s notes appear here. File &gt; Notes and Stops adds your own to any program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for Space at each point that the lesson talks about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source&apos;s comments name flags: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use These Flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes apply on restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::OutputTabs</name>
    <message>
        <source>Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GC log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::PlaygroundControls</name>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocate one byte array in the heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocate this much in small arrays, and drop each at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intern this many new strings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocate one direct buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load this many classes in a new loader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a reference to what the buttons make, so that no collection can free it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go of all that was kept</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Presenter</name>
    <message>
        <source>Space or Page Down: forward   ·   Page Up: back   ·   A: answer   ·   1 to 9: view   ·   V: second view   ·   N: next lesson   ·   Esc: leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::RunActions</name>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run or pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perform &amp;GC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call System.gc() in the running program (Ctrl+G)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause &amp;at Stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step One &amp;Bytecode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the Next Allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the Next Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back One Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back One Bytecode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Last Allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Last Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::SourceEditor</name>
    <message>
        <source>jvmlab&apos;s class library lacks %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::SourcePanel</name>
    <message>
        <source>Java source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no source for this code.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Stage</name>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, or use the arrow keys, to go to another moment of the run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ToolActions</name>
    <message>
        <source>&amp;Compare Two Runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both Runs on &amp;One Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;VM Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Heap Dump…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Heap Dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VM Summary (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ToolsPanel</name>
    <message>
        <source>Output of the tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command of jps, jmap, jstat, jstack, jinfo, jcmd or javap, or pick one from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ViewPane</name>
    <message>
        <source>The same set-up</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
