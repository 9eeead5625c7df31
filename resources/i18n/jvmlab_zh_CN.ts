<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AddressesCard</name>
    <message>
        <source>The heap by address</source>
        <translation>按地址看堆</translation>
    </message>
    <message>
        <source>%1 is running</source>
        <translation>正在进行：%1</translation>
    </message>
    <message>
        <source>pause to see the objects</source>
        <translation>暂停后可看到对象</translation>
    </message>
    <message>
        <source>A real JVM does not publish where its objects lie.</source>
        <translation>真实 JVM 不公开其对象的位置。</translation>
    </message>
    <message>
        <source>This needs more of the computer&apos;s memory than jvmlab may use.</source>
        <translation>这需要的本机内存超出了 jvmlab 的限额。</translation>
    </message>
</context>
<context>
    <name>AgesCard</name>
    <message>
        <source>Tenuring threshold</source>
        <translation>晋升阈值</translation>
    </message>
    <message>
        <source>of at most %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>promoted next</source>
        <translation>下次晋升</translation>
    </message>
    <message>
        <source>No survivors</source>
        <translation>没有幸存对象</translation>
    </message>
    <message>
        <source>Age %1: %2
Up to this age: %3
Desired survivor size: %4</source>
        <translation>年龄 %1：%2
此年龄及以下：%3
期望的幸存区大小：%4</translation>
    </message>
    <message>
        <source>This collector does not age objects.</source>
        <translation>这个回收器不记录对象的年龄。</translation>
    </message>
    <message>
        <source>The log does not give the ages.</source>
        <translation>日志中没有年龄数据。</translation>
    </message>
</context>
<context>
    <name>AreaCharts</name>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>in objects; a GC log counts whole TLABs</source>
        <translation>按对象计；GC 日志按整个 TLAB 计</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>Class space</source>
        <translation>类空间</translation>
    </message>
    <message>
        <source>Class space limit</source>
        <translation>类空间上限</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 个类</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>PermGen</source>
        <translation>永久代</translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation>元空间</translation>
    </message>
    <message>
        <source>buffers: %1</source>
        <translation>%1 个缓冲区</translation>
    </message>
    <message>
        <source>Direct memory</source>
        <translation>直接内存</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>A real JVM&apos;s counters hold no direct memory.</source>
        <translation>真实 JVM 的计数器不含直接内存。</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>String table</source>
        <translation>串池</translation>
    </message>
    <message>
        <source>in %1 buckets</source>
        <translation>共 %1 个桶</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>A real JVM&apos;s counters hold no string table.</source>
        <translation>真实 JVM 的计数器不含串池。</translation>
    </message>
    <message>
        <source>Stack depth</source>
        <translation>栈深度</translation>
    </message>
    <message>
        <source>frames; the most was %1</source>
        <translation>个栈帧；最多时 %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>栈帧</translation>
    </message>
    <message>
        <source>Deepest stack</source>
        <translation>最深的栈</translation>
    </message>
    <message>
        <source>never collected</source>
        <translation>从不回收</translation>
    </message>
    <message>
        <source>%1, since start-up</source>
        <translation>%1（自启动以来）</translation>
    </message>
    <message>
        <source>(-Xmx less a survivor space)</source>
        <translation>（-Xmx 减去一个幸存区）</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>Used in all</source>
        <translation>共已用</translation>
    </message>
    <message>
        <source>in the machine</source>
        <translation>机器内存</translation>
    </message>
    <message>
        <source>at the StackOverflowError</source>
        <translation>（StackOverflowError 时）</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>现在 %1</translation>
    </message>
    <message>
        <source>(its share of MaxMetaspaceSize)</source>
        <translation>（它在 MaxMetaspaceSize 中的份额）</translation>
    </message>
    <message>
        <source>does not count Unsafe&apos;s %1</source>
        <translation>不计入 Unsafe 的 %1</translation>
    </message>
    <message>
        <source>in RAM; %1 of addresses</source>
        <translation>在物理内存中；地址空间 %1</translation>
    </message>
    <message>
        <source>In RAM (resident)</source>
        <translation>物理内存（常驻）</translation>
    </message>
    <message>
        <source>Addresses (virtual)</source>
        <translation>地址空间（虚拟）</translation>
    </message>
    <message>
        <source>Handed out to classes</source>
        <translation>已分给类</translation>
    </message>
    <message>
        <source>while all of metaspace holds only %1</source>
        <translation>而整个元空间只用了 %1</translation>
    </message>
    <message>
        <source>limit is committed</source>
        <translation>上限已全部提交</translation>
    </message>
    <message>
        <source>Direct and Unsafe</source>
        <translation>直接内存和 Unsafe</translation>
    </message>
    <message>
        <source>The JVM itself</source>
        <translation>JVM 自身</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Container&apos;s limit</source>
        <translation>容器的上限</translation>
    </message>
    <message>
        <source>in RAM, in a container</source>
        <translation>驻留内存，在容器中</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>被杀死</translation>
    </message>
    <message>
        <source>the heap was %1% full</source>
        <translation>堆只用了 %1%</translation>
    </message>
    <message>
        <source>Interpreter and stubs</source>
        <translation>解释器和桩代码</translation>
    </message>
    <message>
        <source>Profiling code</source>
        <translation>带性能采集的代码</translation>
    </message>
    <message>
        <source>Optimized code</source>
        <translation>优化后的代码</translation>
    </message>
    <message>
        <source>A real JVM&apos;s counters hold no code cache.</source>
        <translation>真实 JVM 的计数器中没有代码缓存。</translation>
    </message>
    <message>
        <source>nothing compiled</source>
        <translation>没有编译任何方法</translation>
    </message>
    <message>
        <source>It filled up</source>
        <translation>曾被填满</translation>
    </message>
    <message>
        <source>%1 of it is methods&apos; machine code</source>
        <translation>其中 %1 是方法的机器码</translation>
    </message>
</context>
<context>
    <name>AreasCard</name>
    <message>
        <source>Runtime data areas</source>
        <translation>运行时数据区</translation>
    </message>
    <message>
        <source>Shared by all threads</source>
        <translation>所有线程共享</translation>
    </message>
    <message>
        <source>One for each thread</source>
        <translation>每个线程一份</translation>
    </message>
    <message>
        <source>Method area</source>
        <translation>方法区</translation>
    </message>
    <message>
        <source>PC register</source>
        <translation>程序计数器</translation>
    </message>
    <message>
        <source>JVM stack</source>
        <translation>虚拟机栈</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>未定义</translation>
    </message>
    <message>
        <source>Native method stack</source>
        <translation>本地方法栈</translation>
    </message>
    <message>
        <source>No overflow of its own</source>
        <translation>自身不会溢出</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>Every object and array</source>
        <translation>所有对象和数组</translation>
    </message>
    <message>
        <source>Classes and their code, in PermGen</source>
        <translation>类及其代码，位于永久代</translation>
    </message>
    <message>
        <source>Classes and their code, in metaspace</source>
        <translation>类及其代码，位于元空间</translation>
    </message>
    <message>
        <source>One for each interned string</source>
        <translation>每个入池的字符串一个</translation>
    </message>
    <message>
        <source>The bytes of direct buffers</source>
        <translation>直接缓冲区的字节</translation>
    </message>
    <message>
        <source>bytecode %1</source>
        <translation>字节码 %1</translation>
    </message>
    <message>
        <source>One for each thread: here “%1”</source>
        <translation>每个线程一份：此处是“%1”</translation>
    </message>
    <message>
        <source>The place in the method</source>
        <translation>方法中执行到的位置</translation>
    </message>
    <message>
        <source>A frame for each call</source>
        <translation>每次调用一个栈帧</translation>
    </message>
    <message>
        <source>HotSpot keeps native frames on the JVM stack</source>
        <translation>HotSpot 把本地栈帧放在虚拟机栈上</translation>
    </message>
    <message>
        <source>If full: %1</source>
        <translation>满时：%1</translation>
    </message>
    <message>
        <source>Compiled machine code</source>
        <translation>编译出的机器码</translation>
    </message>
    <message>
        <source>compiling stops</source>
        <translation>停止编译</translation>
    </message>
</context>
<context>
    <name>BlocksCard</name>
    <message>
        <source>Native blocks</source>
        <translation>本地内存块</translation>
    </message>
    <message>
        <source>on a machine with %1</source>
        <translation>机器内存 %1</translation>
    </message>
    <message>
        <source>The program holds no direct buffer and no Unsafe block.</source>
        <translation>程序没有持有直接缓冲区或 Unsafe 内存块。</translation>
    </message>
    <message>
        <source>A real JVM does not publish these.</source>
        <translation>真实 JVM 不公开这些数据。</translation>
    </message>
    <message>
        <source>reachable</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>已入队</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>The program can still reach the buffer that owns this block.</source>
        <translation>程序仍能访问拥有此内存块的缓冲区。</translation>
    </message>
    <message>
        <source>Its buffer is garbage, but no collection has found that out.</source>
        <translation>它的缓冲区已是垃圾，但还没有回收发现这一点。</translation>
    </message>
    <message>
        <source>A collection found its buffer dead. Its Cleaner waits for the Reference Handler.</source>
        <translation>回收发现它的缓冲区已死。它的 Cleaner 在等待 Reference Handler。</translation>
    </message>
    <message>
        <source>It has been given back.</source>
        <translation>已经归还。</translation>
    </message>
    <message>
        <source>No object owns it. Only Unsafe.freeMemory gives it back.</source>
        <translation>不属于任何对象。只有 Unsafe.freeMemory 能归还它。</translation>
    </message>
    <message>
        <source>lately freed</source>
        <translation>最近释放</translation>
    </message>
    <message>
        <source>The DirectByteBuffer in the heap that owns the block</source>
        <translation>堆中拥有此内存块的 DirectByteBuffer</translation>
    </message>
    <message>
        <source>%1, of which %2 is resident</source>
        <translation>%1，其中 %2 常驻</translation>
    </message>
    <message>
        <source>The JDK copied a heap buffer here for I/O. This thread keeps the block until it ends.</source>
        <translation>JDK 为了 I/O 把堆缓冲区复制到这里。该线程会一直持有这块内存，直到线程结束。</translation>
    </message>
    <message>
        <source>JDK&apos;s copy, kept to reuse</source>
        <translation>JDK 的副本，留待复用</translation>
    </message>
</context>
<context>
    <name>BucketPlots</name>
    <message>
        <source>Mean chain %1</source>
        <translation>平均链长 %1</translation>
    </message>
    <message>
        <source>Longest %1</source>
        <translation>最长 %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>JVM start-up</source>
        <translation>JVM 启动</translation>
    </message>
    <message>
        <source>Bucket %1: a chain of %2</source>
        <translation>桶 %1：链长 %2</translation>
    </message>
    <message>
        <source>Magnified: the chains of buckets %1 to %2</source>
        <translation>放大：桶 %1 至 %2 的链</translation>
    </message>
    <message>
        <source>Buckets %1 to %2</source>
        <translation>桶 %1 至 %2</translation>
    </message>
    <message>
        <source>All empty</source>
        <translation>全部为空</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>回收前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>回收后</translation>
    </message>
    <message>
        <source>%1: %2 entries in all</source>
        <translation>%1：共 %2 个条目</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Buckets %1 to %2. Hollow: just removed by a collection</source>
        <translation>桶 %1 至 %2。空心：刚被回收移除</translation>
    </message>
    <message>
        <source>Hollow: just collected</source>
        <translation>空心：刚被回收</translation>
    </message>
    <message>
        <source>%1: the %2 still in use</source>
        <translation>%1：仍在使用的 %2 个</translation>
    </message>
    <message>
        <source>These are empty again</source>
        <translation>这些桶又空了</translation>
    </message>
</context>
<context>
    <name>BufferPathCard</name>
    <message>
        <source>Direct memory</source>
        <translation>直接内存</translation>
    </message>
    <message>
        <source>and what must happen to free it</source>
        <translation>以及释放它要经过的步骤</translation>
    </message>
    <message>
        <source>The program has made no direct buffer yet.</source>
        <translation>程序还没有创建直接缓冲区。</translation>
    </message>
    <message>
        <source>It has no memory any more</source>
        <translation>它已经没有内存了</translation>
    </message>
    <message>
        <source>It was garbage, and is collected</source>
        <translation>它是垃圾，已被回收</translation>
    </message>
    <message>
        <source>%1 buffers are in use</source>
        <translation>%1 个缓冲区在使用中</translation>
    </message>
    <message>
        <source>It is in use</source>
        <translation>它在使用中</translation>
    </message>
    <message>
        <source>In use: “%1” refers to it</source>
        <translation>使用中：“%1”引用着它</translation>
    </message>
    <message>
        <source>All %1 buffers are garbage</source>
        <translation>%1 个缓冲区全是垃圾</translation>
    </message>
    <message>
        <source>Garbage: nothing refers to it</source>
        <translation>垃圾：没有任何引用指向它</translation>
    </message>
    <message>
        <source>%1 in use, %2 garbage</source>
        <translation>%1 个在使用，%2 个是垃圾</translation>
    </message>
    <message>
        <source>Only %1, in %2</source>
        <translation>只有 %1，位于%2</translation>
    </message>
    <message>
        <source>%1; made at line %2</source>
        <translation>%1；创建于第 %2 行</translation>
    </message>
    <message>
        <source>Waits for a GC to find the buffer dead</source>
        <translation>等待 GC 发现缓冲区已死亡</translation>
    </message>
    <message>
        <source>It is a phantom reference to the buffer</source>
        <translation>它是指向缓冲区的虚引用</translation>
    </message>
    <message>
        <source>Waits for a GC that looks in Old</source>
        <translation>等待一次检查老年代的 GC</translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>被忽略：%1</translation>
    </message>
    <message>
        <source>A young GC never does</source>
        <translation>新生代 GC 从不检查老年代</translation>
    </message>
    <message>
        <source>No GC has noticed yet</source>
        <translation>还没有 GC 发现</translation>
    </message>
    <message>
        <source>It was run by hand, with no GC</source>
        <translation>它被手动运行，没有经过 GC</translation>
    </message>
    <message>
        <source>A %1 found the buffer dead</source>
        <translation>一次 %1 发现缓冲区已死亡</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Pending list</source>
        <translation>待处理链表</translation>
    </message>
    <message>
        <source>The GC will put the Cleaner here</source>
        <translation>GC 将把 Cleaner 放到这里</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>The GC put %1 Cleaners here</source>
        <translation>GC 把 %1 个 Cleaner 放到了这里</translation>
    </message>
    <message>
        <source>The GC put the Cleaner here</source>
        <translation>GC 把 Cleaner 放到了这里</translation>
    </message>
    <message>
        <source>This thread will call its clean()</source>
        <translation>这个线程将调用它的 clean()</translation>
    </message>
    <message>
        <source>The Cleaner&apos;s clean() is running</source>
        <translation>Cleaner 的 clean() 正在运行</translation>
    </message>
    <message>
        <source>This thread called its clean()</source>
        <translation>这个线程调用了它的 clean()</translation>
    </message>
    <message>
        <source>“%1” did this thread&apos;s work</source>
        <translation>“%1”代替这个线程完成了工作</translation>
    </message>
    <message>
        <source>It was waiting for direct memory</source>
        <translation>它当时正在等待直接内存</translation>
    </message>
    <message>
        <source>Only this gives the memory back</source>
        <translation>只有这一步才归还内存</translation>
    </message>
    <message>
        <source>It gave %1 back</source>
        <translation>它归还了 %1</translation>
    </message>
    <message>
        <source>On the thread “%1”</source>
        <translation>在线程“%1”上</translation>
    </message>
    <message>
        <source>Last time it gave %1 back</source>
        <translation>上一次归还了 %1</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>still taken</source>
        <translation>仍被占用</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>No GC came: System.gc() was ignored</source>
        <translation>没有发生 GC：System.gc() 被忽略了</translation>
    </message>
    <message>
        <source>The GC itself frees no direct memory</source>
        <translation>GC 本身不释放直接内存</translation>
    </message>
    <message>
        <source>Direct
memory</source>
        <translation>直接
内存</translation>
    </message>
</context>
<context>
    <name>BytesCard</name>
    <message>
        <source>Bytes of each object</source>
        <translation>每个对象的字节</translation>
    </message>
    <message>
        <source>8 in each row</source>
        <translation>每行 8 字节</translation>
    </message>
    <message>
        <source>No variable of the program refers to an object now.</source>
        <translation>程序此刻没有变量指向对象。</translation>
    </message>
    <message>
        <source>%1 at offset %2</source>
        <translation>%1，偏移量 %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 个</translation>
    </message>
    <message>
        <source>header: mark word</source>
        <translation>对象头：Mark Word</translation>
    </message>
    <message>
        <source>mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>class pointer</source>
        <translation>类指针</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>对齐填充</translation>
    </message>
    <message>
        <source>pad</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>%1 header</source>
        <translation>对象头 %1</translation>
    </message>
    <message>
        <source>+ %1 data</source>
        <translation>+ 数据 %1</translation>
    </message>
    <message>
        <source>+ %1 padding</source>
        <translation>+ 填充 %1</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Line %1 uses %2, which jvmlab&apos;s class library lacks.</source>
        <translation>第 %1 行用到了 %2，jvmlab 的类库没有它。</translation>
    </message>
    <message>
        <source>Line %1 does not compile: %2</source>
        <translation>第 %1 行无法编译：%2</translation>
    </message>
    <message>
        <source>Press Run to start the program.</source>
        <translation>按“运行”启动程序。</translation>
    </message>
    <message>
        <source>The program ended with exit status %1. The console has what it printed.</source>
        <translation>程序已结束，退出状态为 %1。它的输出在控制台里。</translation>
    </message>
    <message>
        <source>Real JVM</source>
        <translation>真实 JVM</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在重放</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Space to go on</source>
        <translation>按空格继续</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>At a breakpoint</source>
        <translation>停在断点</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Waiting for input</source>
        <translation>等待输入</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>The JVM is waiting. Press one of the Playground&apos;s buttons to make it allocate.</source>
        <translation>JVM 正在等待。按下“自由实验”的任一按钮，让它分配内存。</translation>
    </message>
</context>
<context>
    <name>CardTableCard</name>
    <message>
        <source>Card table</source>
        <translation>卡表</translation>
    </message>
    <message>
        <source>%1 of %2 cards are dirty</source>
        <translation>%2 张卡中有 %1 张是脏卡</translation>
    </message>
    <message>
        <source>A real JVM does not publish its cards.</source>
        <translation>真实 JVM 不公开其卡表。</translation>
    </message>
    <message>
        <source>This collector has no young generation, so it needs no cards.</source>
        <translation>这个回收器没有新生代，因此不需要卡表。</translation>
    </message>
    <message>
        <source>This is too much work while the program runs. Pause it.</source>
        <translation>程序运行时计算量太大。请先暂停。</translation>
    </message>
    <message>
        <source>The old generation is empty, so no card is dirty.</source>
        <translation>老年代是空的，因此没有脏卡。</translation>
    </message>
    <message>
        <source>a clean card: 512 bytes</source>
        <translation>一张干净的卡：512 字节</translation>
    </message>
    <message>
        <source>%1 clean cards of 512 bytes</source>
        <translation>%1 张干净的卡，每张 512 字节</translation>
    </message>
    <message>
        <source>dirty: a reference was stored here</source>
        <translation>脏卡：这里写入过引用</translation>
    </message>
    <message>
        <source>No old object refers to a young one.</source>
        <translation>没有老年代对象引用新生代对象。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 个</translation>
    </message>
    <message>
        <source>stored in %1</source>
        <translation>存入 %1</translation>
    </message>
    <message>
        <source>Each young region has a remembered set: the cards that refer into it.</source>
        <translation>每个新生代 Region 都有一个记忆集：引用了它的那些卡。</translation>
    </message>
    <message>
        <source>%1, region %2</source>
        <translation>%1，Region %2</translation>
    </message>
    <message>
        <source>cards: %1</source>
        <translation>卡：%1</translation>
    </message>
    <message>
        <source>A young GC scans none of old&apos;s %1.</source>
        <translation>新生代 GC 完全不必扫描老年代的 %1。</translation>
    </message>
    <message>
        <source>Young GC scans only dirty cards: %1 of %2.</source>
        <translation>新生代 GC 只扫描脏卡：%2 中的 %1。</translation>
    </message>
    <message>
        <source>This collector has no cards. Each old page has a bit for each of its fields.</source>
        <translation>这个回收器没有卡表。每个老年代页面为其中的每个字段保留一位。</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Method area</source>
        <translation>方法区</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接内存</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>GC</source>
        <translation>GC</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Heap chart</source>
        <translation>堆图表</translation>
    </message>
    <message>
        <source>Metaspace chart</source>
        <translation>元空间图表</translation>
    </message>
    <message>
        <source>Direct memory chart</source>
        <translation>直接内存图表</translation>
    </message>
    <message>
        <source>String table chart</source>
        <translation>串池图表</translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation>内存分布图</translation>
    </message>
    <message>
        <source>Survivors&apos; ages</source>
        <translation>幸存对象的年龄</translation>
    </message>
    <message>
        <source>Table of collections</source>
        <translation>回收记录表</translation>
    </message>
    <message>
        <source>Constant pool</source>
        <translation>常量池</translation>
    </message>
    <message>
        <source>Chain lengths</source>
        <translation>链长分布</translation>
    </message>
    <message>
        <source>Process memory</source>
        <translation>进程内存</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>栈帧</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Class histogram</source>
        <translation>类直方图</translation>
    </message>
    <message>
        <source>Heap spaces</source>
        <translation>堆的各空间</translation>
    </message>
    <message>
        <source>Eden chart</source>
        <translation>伊甸园曲线</translation>
    </message>
    <message>
        <source>Survivor chart</source>
        <translation>幸存区曲线</translation>
    </message>
    <message>
        <source>Old generation chart</source>
        <translation>老年代曲线</translation>
    </message>
    <message>
        <source>Method area&apos;s spaces</source>
        <translation>方法区的各空间</translation>
    </message>
    <message>
        <source>Loaders</source>
        <translation>类加载器</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链</translation>
    </message>
    <message>
        <source>String table entries</source>
        <translation>串池条目数</translation>
    </message>
    <message>
        <source>Native blocks</source>
        <translation>本地内存块</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Stack depth chart</source>
        <translation>栈深度曲线</translation>
    </message>
    <message>
        <source>Object diagram</source>
        <translation>对象图</translation>
    </message>
    <message>
        <source>Objects&apos; bytes</source>
        <translation>对象的字节</translation>
    </message>
    <message>
        <source>References</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Path from a root</source>
        <translation>GC Root 路径</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>One object</source>
        <translation>单个对象</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Map of the areas</source>
        <translation>运行时数据区图</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Bytecode</source>
        <translation>字节码</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>GC log</source>
        <translation>GC 日志</translation>
    </message>
    <message>
        <source>Heap regions</source>
        <translation>堆的区域</translation>
    </message>
    <message>
        <source>Chart of a heap with one pool</source>
        <translation>单一内存池的堆曲线</translation>
    </message>
    <message>
        <source>Young generation chart</source>
        <translation>新生代曲线</translation>
    </message>
    <message>
        <source>Tree of loaders</source>
        <translation>加载器树</translation>
    </message>
    <message>
        <source>Classes&apos; steps</source>
        <translation>类的各个阶段</translation>
    </message>
    <message>
        <source>A file&apos;s way</source>
        <translation>文件的传输路径</translation>
    </message>
    <message>
        <source>A buffer&apos;s way</source>
        <translation>缓冲区的释放路径</translation>
    </message>
    <message>
        <source>All stacks</source>
        <translation>所有的栈</translation>
    </message>
    <message>
        <source>One stack</source>
        <translation>单个栈</translation>
    </message>
    <message>
        <source>Magnified buckets</source>
        <translation>放大的桶</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Program and collector</source>
        <translation>程序与回收器</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>One line of the GC log</source>
        <translation>GC 日志中的一行</translation>
    </message>
    <message>
        <source>The heap by address</source>
        <translation>按地址看堆</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>卡表</translation>
    </message>
    <message>
        <source>Code cache chart</source>
        <translation>代码缓存图表</translation>
    </message>
    <message>
        <source>Table of methods</source>
        <translation>方法表</translation>
    </message>
    <message>
        <source>Mark words</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>The chosen collection&apos;s line</source>
        <translation>所选回收的日志行</translation>
    </message>
</context>
<context>
    <name>ChainLengthsCard</name>
    <message>
        <source>Longest chain</source>
        <translation>最长的链</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>Poisson: a perfect hash</source>
        <translation>泊松分布：理想的哈希</translation>
    </message>
    <message>
        <source>Chain length</source>
        <translation>链长</translation>
    </message>
    <message>
        <source>Chains of %1: %2
A perfect hash would give %3</source>
        <translation>长度为 %1 的链：%2
理想的哈希应为 %3</translation>
    </message>
</context>
<context>
    <name>ChainsCard</name>
    <message>
        <source>Chains</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Find a string</source>
        <translation>查找字符串</translation>
    </message>
    <message>
        <source>found in bucket %1</source>
        <translation>在桶 %1 中找到</translation>
    </message>
    <message>
        <source>not in its bucket, %1</source>
        <translation>不在它对应的桶 %1 中</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>前面还有 %1 个</translation>
    </message>
    <message>
        <source>%1
Hash code %2
The String is in %3</source>
        <translation>%1
哈希码 %2
该 String 位于%3</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 个</translation>
    </message>
</context>
<context>
    <name>ClassHistogramCard</name>
    <message>
        <source>Heap by class</source>
        <translation>按类统计的堆</translation>
    </message>
    <message>
        <source>changes since %1</source>
        <translation>自 %1 以来的变化</translation>
    </message>
    <message>
        <source>garbage included</source>
        <translation>含垃圾</translation>
    </message>
    <message>
        <source>A real JVM does not publish its objects.</source>
        <translation>真实 JVM 不公开它的对象。</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Compare from here</source>
        <translation>从此刻起比较</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Retained</source>
        <translation>保留大小</translation>
    </message>
    <message>
        <source>± Objects</source>
        <translation>± 对象数</translation>
    </message>
    <message>
        <source>± Size</source>
        <translation>± 大小</translation>
    </message>
    <message>
        <source>JVM start-up</source>
        <translation>JVM 启动</translation>
    </message>
    <message>
        <source>over limit</source>
        <translation>超出上限</translation>
    </message>
</context>
<context>
    <name>ClassLivesCard</name>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>%1 loaded, %2 initialized</source>
        <translation>已加载 %1 个，已初始化 %2 个</translation>
    </message>
    <message>
        <source>%1 more are left out</source>
        <translation>另有 %1 个未显示</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>还没有。</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>its file is read</source>
        <translation>读入类文件</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>its code is verified</source>
        <translation>验证字节码</translation>
    </message>
    <message>
        <source>Initialized</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>its static block runs</source>
        <translation>运行静态块</translation>
    </message>
    <message>
        <source>unloaded</source>
        <translation>已卸载</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>未加载</translation>
    </message>
    <message>
        <source>not linked</source>
        <translation>未链接</translation>
    </message>
    <message>
        <source>not initialized</source>
        <translation>未初始化</translation>
    </message>
    <message>
        <source>still running</source>
        <translation>仍在运行</translation>
    </message>
    <message>
        <source>it threw an exception</source>
        <translation>抛出了异常</translation>
    </message>
    <message>
        <source>static block ran</source>
        <translation>静态块已运行</translation>
    </message>
    <message>
        <source>nothing to run</source>
        <translation>没有静态块</translation>
    </message>
    <message>
        <source>by line %1</source>
        <translation>由第 %1 行触发</translation>
    </message>
    <message>
        <source>the JVM&apos;s launch</source>
        <translation>JVM 启动</translation>
    </message>
    <message>
        <source>supertype of %1</source>
        <translation>%1 的父类型</translation>
    </message>
    <message>
        <source>to verify %1</source>
        <translation>为了验证 %1</translation>
    </message>
</context>
<context>
    <name>ClassesCard</name>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>initialized</source>
        <translation>已初始化</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>已加载</translation>
    </message>
</context>
<context>
    <name>CodeCard</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>There is no source for this code.</source>
        <translation>这段代码没有源代码。</translation>
    </message>
    <message>
        <source>The source has no %1.</source>
        <translation>源代码中没有 %1。</translation>
    </message>
</context>
<context>
    <name>CollectionsCard</name>
    <message>
        <source>%1 are listed; the older ones were thinned</source>
        <translation>列出 %1 条；较早的已精简</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>回收</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>回收前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>回收后</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Why it ran, and what moved</source>
        <translation>为何发生，移动了什么</translation>
    </message>
    <message>
        <source>No collection has run yet.</source>
        <translation>还没有发生过回收。</translation>
    </message>
    <message>
        <source>Young GC</source>
        <translation>新生代 GC</translation>
    </message>
    <message>
        <source>with simulated times</source>
        <translation>时间为模拟值</translation>
    </message>
    <message>
        <source>concurrent cycles: %1</source>
        <translation>并发周期：%1</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 are listed: the longest, and the heap&apos;s extremes</source>
        <translation>列出了 %1 次：最长的停顿和堆的极值</translation>
    </message>
    <message>
        <source>real JVM; click a row to have its line explained</source>
        <translation>真实 JVM；单击一行可查看其日志的解释</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>CompilerSentences</name>
    <message>
        <source>Interpreted</source>
        <translation>解释执行</translation>
    </message>
    <message>
        <source>Optimized (tier %1)</source>
        <translation>已优化（第 %1 层）</translation>
    </message>
    <message>
        <source>Compiled (tier %1)</source>
        <translation>已编译（第 %1 层）</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>已内联</translation>
    </message>
    <message>
        <source>compiled, tier %1</source>
        <translation>已编译，第 %1 层</translation>
    </message>
    <message>
        <source>never read again</source>
        <translation>不会再被读取</translation>
    </message>
    <message>
        <source>%1, no heap</source>
        <translation>%1，不占堆</translation>
    </message>
    <message>
        <source>being compiled</source>
        <translation>正在编译</translation>
    </message>
    <message>
        <source>after %1 loop turns</source>
        <translation>循环 %1 次之后</translation>
    </message>
    <message>
        <source>at the first call</source>
        <translation>首次调用时</translation>
    </message>
    <message>
        <source>after %1 calls</source>
        <translation>调用 %1 次之后</translation>
    </message>
    <message>
        <source>lambda</source>
        <translation>lambda</translation>
    </message>
    <message>
        <source>new %1, in the library’s %2()</source>
        <translation>new %1，在类库的 %2() 中</translation>
    </message>
    <message>
        <source>new %1, line %2</source>
        <translation>new %1，第 %2 行</translation>
    </message>
    <message>
        <source>No heap: it never leaves this code, so only its fields are kept</source>
        <translation>不占堆：它从不离开这段代码，所以只保留它的字段</translation>
    </message>
    <message>
        <source>In the heap: %1</source>
        <translation>在堆中：%1</translation>
    </message>
    <message>
        <source>a method</source>
        <translation>某个方法</translation>
    </message>
    <message>
        <source>escape analysis is turned off</source>
        <translation>逃逸分析已关闭</translation>
    </message>
    <message>
        <source>it does not escape, but EliminateAllocations is turned off</source>
        <translation>它没有逃逸，但 EliminateAllocations 已关闭</translation>
    </message>
    <message>
        <source>it is locked, and EliminateLocks is turned off</source>
        <translation>它被加锁，而 EliminateLocks 已关闭</translation>
    </message>
    <message>
        <source>the collector must know of a reference, or of an object with a finalizer</source>
        <translation>引用对象和带终结器的对象必须让收集器知道</translation>
    </message>
    <message>
        <source>%1() stores it in a static field</source>
        <translation>%1() 把它存入静态字段</translation>
    </message>
    <message>
        <source>an object of the heap holds it</source>
        <translation>堆中的对象持有它</translation>
    </message>
    <message>
        <source>%1() returns it</source>
        <translation>%1() 返回它</translation>
    </message>
    <message>
        <source>%1() throws it</source>
        <translation>%1() 抛出它</translation>
    </message>
    <message>
        <source>a variable in %1() holds either it or something else</source>
        <translation>%1() 中的一个变量可能指向它，也可能指向别的东西</translation>
    </message>
    <message>
        <source>another new object holds it, which this JDK cannot follow</source>
        <translation>另一个新对象持有它，此 JDK 无法跟踪这种情况</translation>
    </message>
    <message>
        <source>%1() compares this box with ==</source>
        <translation>%1() 用 == 比较这个装箱对象</translation>
    </message>
    <message>
        <source>its length is not a constant</source>
        <translation>它的长度不是常量</translation>
    </message>
    <message>
        <source>the array is too long to keep as separate values</source>
        <translation>数组太长，无法拆成单独的值</translation>
    </message>
    <message>
        <source>%1() uses an index that is not a constant</source>
        <translation>%1() 使用的下标不是常量</translation>
    </message>
    <message>
        <source>Only its array is in the heap: the builder never leaves this code</source>
        <translation>只有它的数组在堆中：构建器本身从不离开这段代码</translation>
    </message>
    <message>
        <source>an object of this method was seen to escape</source>
        <translation>曾发现此方法的对象逃逸</translation>
    </message>
    <message>
        <source>it is passed to %1, which is native</source>
        <translation>它被传给 %1，那是本地方法</translation>
    </message>
    <message>
        <source>it is passed to %1, which is too large to inline</source>
        <translation>它被传给 %1，该方法太大，无法内联</translation>
    </message>
    <message>
        <source>it is passed to %1, which lies too deep to inline</source>
        <translation>它被传给 %1，该调用层次太深，无法内联</translation>
    </message>
    <message>
        <source>it is passed to %1, which had not yet run there</source>
        <translation>它被传给 %1，该方法当时还没在那里运行过</translation>
    </message>
    <message>
        <source>it is passed to %1, which is called on too many classes to inline</source>
        <translation>它被传给 %1，该调用涉及的类太多，无法内联</translation>
    </message>
    <message>
        <source>it is passed to %1, which the flags keep from being inlined</source>
        <translation>它被传给 %1，参数禁止内联该方法</translation>
    </message>
</context>
<context>
    <name>ConstantPoolCard</name>
    <message>
        <source>Constant pool</source>
        <translation>常量池</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>resolved, in %1</source>
        <translation>已解析，属于 %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>symbolic</source>
        <translation>符号引用</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>已解析</translation>
    </message>
</context>
<context>
    <name>CostFigures</name>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Concurrent</source>
        <translation>并发</translation>
    </message>
    <message>
        <source>All concurrent phases together. They use processors of their own.</source>
        <translation>所有并发阶段的总和。它们使用各自的处理器。</translation>
    </message>
    <message>
        <source>Longest stall</source>
        <translation>最长阻塞</translation>
    </message>
    <message>
        <source>Longest pause</source>
        <translation>最长停顿</translation>
    </message>
    <message>
        <source>The longest that the program has had to wait for the collector.</source>
        <translation>程序等待回收器的最长一次时间。</translation>
    </message>
    <message>
        <source>Pauses and stalls</source>
        <translation>停顿与阻塞</translation>
    </message>
    <message>
        <source>All pauses</source>
        <translation>停顿总计</translation>
    </message>
    <message>
        <source>How long the program has been stopped in all.</source>
        <translation>程序一共停顿了多久。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>The share of the run in which the program was not stopped. Time asleep counts as running.</source>
        <translation>整个运行中程序没有停顿的时间所占的比例。睡眠的时间算作运行。</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>分配速率</translation>
    </message>
    <message>
        <source>%1 has been allocated since main began.</source>
        <translation>自 main 开始以来共分配了 %1。</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>晋升</translation>
    </message>
    <message>
        <source>%1 has been moved from young to old.</source>
        <translation>共有 %1 从新生代移到了老年代。</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>内存占用</translation>
    </message>
    <message>
        <source>The most heap that has been committed.</source>
        <translation>堆曾经提交的最大容量。</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>From the start of main.</source>
        <translation>从 main 开始算起。</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>How often the collector has stopped the program.</source>
        <translation>回收器让程序停顿的次数。</translation>
    </message>
    <message>
        <source>Promoted to old</source>
        <translation>晋升到老年代</translation>
    </message>
    <message>
        <source>All that has been moved from young to old.</source>
        <translation>从新生代移到老年代的全部字节。</translation>
    </message>
    <message>
        <source>Did not fit in survivor</source>
        <translation>幸存区放不下</translation>
    </message>
    <message>
        <source>What was promoted only because the survivor space was full.</source>
        <translation>只因幸存区已满而晋升的部分。</translation>
    </message>
    <message>
        <source>Full GCs</source>
        <translation>Full GC 次数</translation>
    </message>
    <message>
        <source>How often the whole heap has been collected in one pause.</source>
        <translation>在一次停顿中回收整个堆的次数。</translation>
    </message>
    <message>
        <source>The log does not say.</source>
        <translation>日志中没有这项信息。</translation>
    </message>
</context>
<context>
    <name>DeckWriter</name>
    <message>
        <source>A deck is a PDF, so the name %1 must end in .pdf.</source>
        <translation>整套幻灯片是一个 PDF，因此文件名 %1 必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>DiagramCard</name>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>are drawn; the rest are folded</source>
        <translation>个已画出；其余已折叠</translation>
    </message>
    <message>
        <source>click one to see why it is alive</source>
        <translation>点击对象，查看它为何存活</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>The program has no frames now. Step, or go back, to see its objects.</source>
        <translation>程序现在没有栈帧。单步执行或回退即可看到它的对象。</translation>
    </message>
    <message>
        <source>A real JVM does not publish its objects.</source>
        <translation>真实 JVM 不公开它的对象。</translation>
    </message>
    <message>
        <source>Open to its real fields, or close again</source>
        <translation>展开为真实字段，或再次收起</translation>
    </message>
    <message>
        <source>Variables and objects</source>
        <translation>变量与对象</translation>
    </message>
    <message>
        <source>Heap: %1</source>
        <translation>堆：%1</translation>
    </message>
    <message>
        <source>No object of the program</source>
        <translation>没有程序的对象</translation>
    </message>
    <message>
        <source>In the frame: only the fields</source>
        <translation>在栈帧中：只有字段</translation>
    </message>
    <message>
        <source>Compiled code has replaced this object by its fields. It has no address.</source>
        <translation>编译后的代码已把此对象替换为它的字段。它没有地址。</translation>
    </message>
</context>
<context>
    <name>Differences</name>
    <message>
        <source>without %1</source>
        <translation>无 %1</translation>
    </message>
    <message>
        <source>no arguments</source>
        <translation>无参数</translation>
    </message>
    <message>
        <source>arguments: %1</source>
        <translation>参数：%1</translation>
    </message>
</context>
<context>
    <name>Entries</name>
    <message>
        <source>Untitled course</source>
        <translation>未命名教案</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>This jvmlab has no lesson “%1”. A newer one may have it.</source>
        <translation>这个 jvmlab 没有课程“%1”。较新的版本中可能有。</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>There is nothing to export.</source>
        <translation>没有可导出的内容。</translation>
    </message>
    <message>
        <source>There is no view named %1. The views are: %2.</source>
        <translation>没有名为 %1 的视图。可用的视图有：%2。</translation>
    </message>
    <message>
        <source>The run reaches no stop named %1. Its stops are: %2.</source>
        <translation>本次运行没有到达名为 %1 的讲解点。它的讲解点有：%2。</translation>
    </message>
    <message>
        <source>Simulated JDK %1, %2 collector</source>
        <translation>模拟的 JDK %1，%2 回收器</translation>
    </message>
    <message>
        <source>stopped before its end</source>
        <translation>未运行到结束</translation>
    </message>
</context>
<context>
    <name>FailedRequests</name>
    <message>
        <source>Collections free almost nothing</source>
        <translation>回收几乎释放不了任何空间</translation>
    </message>
    <message>
        <source>No region is free</source>
        <translation>没有空闲区域</translation>
    </message>
    <message>
        <source>No run of free regions is so long</source>
        <translation>没有这么长的连续空闲区域</translation>
    </message>
    <message>
        <source>No space has so much free in one piece</source>
        <translation>没有哪个空间有这么大的连续空闲</translation>
    </message>
    <message>
        <source>It must fit in one space: %1 has only %2 free</source>
        <translation>它必须放进同一个空间：%1 只剩 %2</translation>
    </message>
    <message>
        <source>%1 did not fit</source>
        <translation>%1 放不下</translation>
    </message>
    <message>
        <source>The next class did not fit</source>
        <translation>下一个类放不下</translation>
    </message>
    <message>
        <source>Limit: %1 frames fill the stack of %2</source>
        <translation>上限：%1 个栈帧占满 %2 的栈</translation>
    </message>
    <message>
        <source>The machine has no room for another stack of %1</source>
        <translation>机器再也放不下一个 %1 的栈</translation>
    </message>
    <message>
        <source>The next class or string did not fit</source>
        <translation>下一个类或字符串放不下</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>Local variable %1</source>
        <translation>局部变量 %1</translation>
    </message>
    <message>
        <source>Static field %1</source>
        <translation>静态字段 %1</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Highest so far</source>
        <translation>迄今最高值</translation>
    </message>
    <message>
        <source>The stop&apos;s event</source>
        <translation>讲解点的事件</translation>
    </message>
    <message>
        <source>Latest collection</source>
        <translation>最近一次回收</translation>
    </message>
    <message>
        <source>Pauses so far</source>
        <translation>迄今的停顿</translation>
    </message>
    <message>
        <source>The running frame</source>
        <translation>正在执行的栈帧</translation>
    </message>
    <message>
        <source>Method %1</source>
        <translation>方法 %1</translation>
    </message>
    <message>
        <source>Number so far</source>
        <translation>迄今的次数</translation>
    </message>
    <message>
        <source>Latest concurrent phase</source>
        <translation>最近的并发阶段</translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation>最近一次：%1</translation>
    </message>
    <message>
        <source>Flag %1</source>
        <translation>参数 %1</translation>
    </message>
    <message>
        <source>Parameter %1</source>
        <translation>课程参数 %1</translation>
    </message>
    <message>
        <source>At the stop %1</source>
        <translation>在讲解点 %1</translation>
    </message>
    <message>
        <source>Whether it has been reached</source>
        <translation>是否已经到达</translation>
    </message>
    <message>
        <source>Following the run</source>
        <translation>随运行更新</translation>
    </message>
    <message>
        <source>Eden in use</source>
        <translation>伊甸园已使用</translation>
    </message>
    <message>
        <source>Eden&apos;s present size</source>
        <translation>伊甸园当前大小</translation>
    </message>
    <message>
        <source>Eden&apos;s limit</source>
        <translation>伊甸园上限</translation>
    </message>
    <message>
        <source>Survivor space in use</source>
        <translation>幸存区已使用</translation>
    </message>
    <message>
        <source>Survivor space&apos;s present size</source>
        <translation>幸存区当前大小</translation>
    </message>
    <message>
        <source>Survivor space&apos;s limit</source>
        <translation>幸存区上限</translation>
    </message>
    <message>
        <source>First survivor space in use</source>
        <translation>第一个幸存区已使用</translation>
    </message>
    <message>
        <source>Second survivor space in use</source>
        <translation>第二个幸存区已使用</translation>
    </message>
    <message>
        <source>Young generation in use, where it is one pool</source>
        <translation>新生代已使用（新生代为单一内存池时）</translation>
    </message>
    <message>
        <source>Young generation&apos;s present size, where it is one pool</source>
        <translation>新生代当前大小（新生代为单一内存池时）</translation>
    </message>
    <message>
        <source>Young generation&apos;s limit, where it is one pool</source>
        <translation>新生代上限（新生代为单一内存池时）</translation>
    </message>
    <message>
        <source>Old generation in use</source>
        <translation>老年代已使用</translation>
    </message>
    <message>
        <source>Old generation&apos;s present size</source>
        <translation>老年代当前大小</translation>
    </message>
    <message>
        <source>Old generation&apos;s limit</source>
        <translation>老年代上限</translation>
    </message>
    <message>
        <source>Humongous regions in use</source>
        <translation>巨型对象区域已使用</translation>
    </message>
    <message>
        <source>Old generation and survivors in use, together</source>
        <translation>老年代与幸存区合计已使用</translation>
    </message>
    <message>
        <source>Heap in use</source>
        <translation>堆已使用</translation>
    </message>
    <message>
        <source>Heap&apos;s present size</source>
        <translation>堆当前大小</translation>
    </message>
    <message>
        <source>Heap&apos;s limit</source>
        <translation>堆上限</translation>
    </message>
    <message>
        <source>All that has been allocated in the heap</source>
        <translation>堆中累计分配量</translation>
    </message>
    <message>
        <source>Reachable objects in the heap</source>
        <translation>堆中的可达对象</translation>
    </message>
    <message>
        <source>Garbage in the heap</source>
        <translation>堆中的垃圾</translation>
    </message>
    <message>
        <source>Garbage in eden</source>
        <translation>伊甸园中的垃圾</translation>
    </message>
    <message>
        <source>Garbage in the survivor space</source>
        <translation>幸存区中的垃圾</translation>
    </message>
    <message>
        <source>Garbage in the old generation</source>
        <translation>老年代中的垃圾</translation>
    </message>
    <message>
        <source>Garbage in humongous regions</source>
        <translation>巨型对象区域中的垃圾</translation>
    </message>
    <message>
        <source>Number of young collections</source>
        <translation>新生代回收次数</translation>
    </message>
    <message>
        <source>Number of full collections</source>
        <translation>Full GC 次数</translation>
    </message>
    <message>
        <source>Age at which objects are promoted</source>
        <translation>对象晋升的年龄</translation>
    </message>
    <message>
        <source>Metaspace or PermGen in use</source>
        <translation>元空间或永久代已使用</translation>
    </message>
    <message>
        <source>Metaspace&apos;s or PermGen&apos;s present size</source>
        <translation>元空间或永久代当前大小</translation>
    </message>
    <message>
        <source>Metaspace&apos;s or PermGen&apos;s limit</source>
        <translation>元空间或永久代上限</translation>
    </message>
    <message>
        <source>Metaspace&apos;s size at which a collection starts</source>
        <translation>触发回收的元空间大小</translation>
    </message>
    <message>
        <source>Class space in use</source>
        <translation>类空间已使用</translation>
    </message>
    <message>
        <source>Class space&apos;s present size</source>
        <translation>类空间当前大小</translation>
    </message>
    <message>
        <source>Class space&apos;s limit</source>
        <translation>类空间上限</translation>
    </message>
    <message>
        <source>Number of classes that are loaded</source>
        <translation>已加载的类数</translation>
    </message>
    <message>
        <source>Number of classes that were unloaded</source>
        <translation>已卸载的类数</translation>
    </message>
    <message>
        <source>Direct memory in use</source>
        <translation>直接内存已使用</translation>
    </message>
    <message>
        <source>Direct memory&apos;s limit</source>
        <translation>直接内存上限</translation>
    </message>
    <message>
        <source>Number of direct buffers</source>
        <translation>直接缓冲区个数</translation>
    </message>
    <message>
        <source>Direct memory of reachable buffers</source>
        <translation>可达缓冲区占用的直接内存</translation>
    </message>
    <message>
        <source>Direct memory of buffers that are garbage</source>
        <translation>已成垃圾的缓冲区占用的直接内存</translation>
    </message>
    <message>
        <source>Memory taken through Unsafe</source>
        <translation>通过 Unsafe 取得的内存</translation>
    </message>
    <message>
        <source>Number of entries in the string table</source>
        <translation>串池条目数</translation>
    </message>
    <message>
        <source>Number of buckets in the string table</source>
        <translation>串池的桶数</translation>
    </message>
    <message>
        <source>Number of entries whose strings are garbage</source>
        <translation>字符串已成垃圾的条目数</translation>
    </message>
    <message>
        <source>Deepest stack in use</source>
        <translation>最深的栈已使用</translation>
    </message>
    <message>
        <source>Deepest stack&apos;s limit</source>
        <translation>最深的栈的上限</translation>
    </message>
    <message>
        <source>Number of frames on the deepest stack</source>
        <translation>最深的栈的栈帧数</translation>
    </message>
    <message>
        <source>Number of threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Code cache in use</source>
        <translation>代码缓存已使用</translation>
    </message>
    <message>
        <source>Code cache&apos;s present size</source>
        <translation>代码缓存当前大小</translation>
    </message>
    <message>
        <source>Code cache&apos;s limit</source>
        <translation>代码缓存上限</translation>
    </message>
    <message>
        <source>The JVM&apos;s own code in the code cache</source>
        <translation>代码缓存中 JVM 自身的代码</translation>
    </message>
    <message>
        <source>Profiled code in the code cache</source>
        <translation>代码缓存中带性能采集的代码</translation>
    </message>
    <message>
        <source>Optimized code in the code cache</source>
        <translation>代码缓存中优化后的代码</translation>
    </message>
    <message>
        <source>Address space of the process</source>
        <translation>进程的地址空间</translation>
    </message>
    <message>
        <source>Resident memory of the process</source>
        <translation>进程的常驻内存</translation>
    </message>
    <message>
        <source>The container&apos;s limit</source>
        <translation>容器的上限</translation>
    </message>
    <message>
        <source>Resident memory of the JVM itself</source>
        <translation>JVM 自身的常驻内存</translation>
    </message>
    <message>
        <source>Resident memory of the code cache</source>
        <translation>代码缓存的常驻内存</translation>
    </message>
    <message>
        <source>Resident memory of metaspace</source>
        <translation>元空间的常驻内存</translation>
    </message>
    <message>
        <source>Resident memory of the heap</source>
        <translation>堆的常驻内存</translation>
    </message>
    <message>
        <source>Resident memory of the stacks</source>
        <translation>栈的常驻内存</translation>
    </message>
    <message>
        <source>Resident memory of native blocks</source>
        <translation>本地内存块的常驻内存</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>回收</translation>
    </message>
    <message>
        <source>End of a concurrent phase</source>
        <translation>并发阶段结束</translation>
    </message>
    <message>
        <source>Large allocation</source>
        <translation>大对象分配</translation>
    </message>
    <message>
        <source>Much becomes garbage</source>
        <translation>大量对象成为垃圾</translation>
    </message>
    <message>
        <source>System.gc() ignored</source>
        <translation>System.gc() 被忽略</translation>
    </message>
    <message>
        <source>Direct allocation</source>
        <translation>分配直接内存</translation>
    </message>
    <message>
        <source>Direct memory freed</source>
        <translation>释放直接内存</translation>
    </message>
    <message>
        <source>Direct allocation retried</source>
        <translation>重试分配直接内存</translation>
    </message>
    <message>
        <source>Unsafe allocation</source>
        <translation>Unsafe 分配</translation>
    </message>
    <message>
        <source>Unsafe memory freed</source>
        <translation>Unsafe 释放</translation>
    </message>
    <message>
        <source>Class loaded</source>
        <translation>类已加载</translation>
    </message>
    <message>
        <source>Class unloaded</source>
        <translation>类已卸载</translation>
    </message>
    <message>
        <source>String table resized</source>
        <translation>串池扩容</translation>
    </message>
    <message>
        <source>Code cache full</source>
        <translation>代码缓存已满</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>内存溢出</translation>
    </message>
    <message>
        <source>Stack overflow</source>
        <translation>栈溢出</translation>
    </message>
    <message>
        <source>Process killed</source>
        <translation>进程被杀死</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Thread started</source>
        <translation>线程启动</translation>
    </message>
    <message>
        <source>Thread ended</source>
        <translation>线程结束</translation>
    </message>
    <message>
        <source>Every thread waits</source>
        <translation>所有线程都在等待</translation>
    </message>
    <message>
        <source>Line of input</source>
        <translation>输入一行</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>A lesson&apos;s stop</source>
        <translation>课程的讲解点</translation>
    </message>
    <message>
        <source>JDK version</source>
        <translation>JDK 版本</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>回收器</translation>
    </message>
    <message>
        <source>Size of a region</source>
        <translation>区域的大小</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>退出状态</translation>
    </message>
    <message>
        <source>Simulated time</source>
        <translation>模拟时间</translation>
    </message>
    <message>
        <source>How often the stop&apos;s line or event has come</source>
        <translation>讲解点所在的行或事件是第几次出现</translation>
    </message>
    <message>
        <source>Last line of the console</source>
        <translation>控制台的最后一行</translation>
    </message>
    <message>
        <source>All of the console</source>
        <translation>控制台的全部内容</translation>
    </message>
    <message>
        <source>All of the GC log</source>
        <translation>GC 日志的全部内容</translation>
    </message>
    <message>
        <source>All holes in the free lists</source>
        <translation>空闲列表中的全部空洞</translation>
    </message>
    <message>
        <source>Largest hole in the free lists</source>
        <translation>空闲列表中最大的空洞</translation>
    </message>
    <message>
        <source>Number of virtual threads</source>
        <translation>虚拟线程数</translation>
    </message>
    <message>
        <source>Virtual threads&apos; stacks in the heap</source>
        <translation>虚拟线程在堆中的栈</translation>
    </message>
    <message>
        <source>Reserved for platform threads&apos; stacks</source>
        <translation>为平台线程的栈预留的内存</translation>
    </message>
    <message>
        <source>Whether a concurrent marking is under way</source>
        <translation>是否正在并发标记</translation>
    </message>
    <message>
        <source>Number of concurrent cycles</source>
        <translation>并发周期数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Its number, such as a depth</source>
        <translation>它的数目，例如深度</translation>
    </message>
    <message>
        <source>Its type, class or message</source>
        <translation>它的类型、类或消息</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Length of the pause</source>
        <translation>停顿时长</translation>
    </message>
    <message>
        <source>Size of the request that did not fit</source>
        <translation>放不下的那次请求的大小</translation>
    </message>
    <message>
        <source>Memory freed</source>
        <translation>释放的内存</translation>
    </message>
    <message>
        <source>Number of objects freed</source>
        <translation>释放的对象数</translation>
    </message>
    <message>
        <source>Copied to the survivor space</source>
        <translation>复制到幸存区</translation>
    </message>
    <message>
        <source>Promoted to the old generation</source>
        <translation>晋升到老年代</translation>
    </message>
    <message>
        <source>Promoted early, for lack of room</source>
        <translation>因放不下而提前晋升</translation>
    </message>
    <message>
        <source>Whether promotion failed</source>
        <translation>晋升是否失败</translation>
    </message>
    <message>
        <source>Desired size of the survivors</source>
        <translation>幸存对象的期望大小</translation>
    </message>
    <message>
        <source>Age of the oldest survivor</source>
        <translation>最老的幸存对象的年龄</translation>
    </message>
    <message>
        <source>Eden in use before it</source>
        <translation>之前伊甸园已使用</translation>
    </message>
    <message>
        <source>Old generation in use before it</source>
        <translation>之前老年代已使用</translation>
    </message>
    <message>
        <source>Heap in use before it</source>
        <translation>之前堆已使用</translation>
    </message>
    <message>
        <source>Heap in use after it</source>
        <translation>之后堆已使用</translation>
    </message>
    <message>
        <source>Metaspace in use before it</source>
        <translation>之前元空间已使用</translation>
    </message>
    <message>
        <source>Number of soft references cleared</source>
        <translation>清除的软引用数</translation>
    </message>
    <message>
        <source>Number of weak references cleared</source>
        <translation>清除的弱引用数</translation>
    </message>
    <message>
        <source>Number of phantom references cleared</source>
        <translation>清除的虚引用数</translation>
    </message>
    <message>
        <source>Number of objects to finalize</source>
        <translation>待终结的对象数</translation>
    </message>
    <message>
        <source>Its name in the log</source>
        <translation>它在日志中的名称</translation>
    </message>
    <message>
        <source>How long it ran</source>
        <translation>运行时长</translation>
    </message>
    <message>
        <source>All that it moved</source>
        <translation>它移动的总量</translation>
    </message>
    <message>
        <source>Number of pauses</source>
        <translation>停顿次数</translation>
    </message>
    <message>
        <source>Number of stalls</source>
        <translation>阻塞次数</translation>
    </message>
    <message>
        <source>Longest pause or stall</source>
        <translation>最长的停顿或阻塞</translation>
    </message>
    <message>
        <source>Mean pause</source>
        <translation>平均停顿</translation>
    </message>
    <message>
        <source>Time that the program stood still</source>
        <translation>程序停下的总时间</translation>
    </message>
    <message>
        <source>Time of concurrent work</source>
        <translation>并发工作的时间</translation>
    </message>
    <message>
        <source>Throughput, in percent</source>
        <translation>吞吐量（百分比）</translation>
    </message>
    <message>
        <source>Allocated each second</source>
        <translation>每秒分配量</translation>
    </message>
    <message>
        <source>Promoted each second</source>
        <translation>每秒晋升量</translation>
    </message>
    <message>
        <source>Footprint of the heap</source>
        <translation>堆的内存占用</translation>
    </message>
    <message>
        <source>Number of local slots</source>
        <translation>局部变量槽数</translation>
    </message>
    <message>
        <source>Number of values on the operand stack</source>
        <translation>操作数栈上值的个数</translation>
    </message>
    <message>
        <source>PC of the next instruction</source>
        <translation>下一条指令的 PC</translation>
    </message>
    <message>
        <source>Compiler tier</source>
        <translation>编译层级</translation>
    </message>
    <message>
        <source>Slot in the frame</source>
        <translation>在栈帧中的槽位</translation>
    </message>
    <message>
        <source>Whether compiled code never reads it again</source>
        <translation>编译后的代码是否不再读取它</translation>
    </message>
    <message>
        <source>Area that its object lies in</source>
        <translation>其对象所在的区域</translation>
    </message>
    <message>
        <source>Size of its object</source>
        <translation>其对象的大小</translation>
    </message>
    <message>
        <source>Age of its object</source>
        <translation>其对象的年龄</translation>
    </message>
    <message>
        <source>Class of its object</source>
        <translation>其对象的类</translation>
    </message>
    <message>
        <source>Number of its object</source>
        <translation>其对象的编号</translation>
    </message>
    <message>
        <source>Address of its object</source>
        <translation>其对象的地址</translation>
    </message>
    <message>
        <source>Whether it is an interned string</source>
        <translation>是否是已入池的字符串</translation>
    </message>
    <message>
        <source>State of its object&apos;s lock</source>
        <translation>其对象的锁状态</translation>
    </message>
    <message>
        <source>Whether its object has an identity hash</source>
        <translation>其对象是否已有标识哈希值</translation>
    </message>
    <message>
        <source>Colour of its object in the marking</source>
        <translation>其对象在标记中的颜色</translation>
    </message>
    <message>
        <source>Number of calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Number of its allocations that take no heap</source>
        <translation>其中不占用堆的分配个数</translation>
    </message>
    <message>
        <source>Wait for a safepoint</source>
        <translation>等待安全点</translation>
    </message>
</context>
<context>
    <name>FileWaysCard</name>
    <message>
        <source>The way of a file&apos;s bytes</source>
        <translation>文件字节经过的路径</translation>
    </message>
    <message>
        <source>%1 copied</source>
        <translation>共复制 %1</translation>
    </message>
    <message>
        <source>not used so far</source>
        <translation>尚未使用</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>used in place</source>
        <translation>就地使用</translation>
    </message>
    <message>
        <source>page cache</source>
        <translation>页缓存</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>本地内存</translation>
    </message>
    <message>
        <source>go-between</source>
        <translation>中转缓冲区</translation>
    </message>
    <message>
        <source>direct buffer</source>
        <translation>直接缓冲区</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不经过</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读</translation>
    </message>
    <message>
        <source>write</source>
        <translation>写</translation>
    </message>
    <message>
        <source>copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Through the heap</source>
        <translation>经过堆</translation>
    </message>
    <message>
        <source>Through a direct buffer</source>
        <translation>经过直接缓冲区</translation>
    </message>
    <message>
        <source>From file to file</source>
        <translation>从文件到文件</translation>
    </message>
    <message>
        <source>Through a mapping</source>
        <translation>经过内存映射</translation>
    </message>
    <message>
        <source>%1, in %2()</source>
        <translation>%1，在 %2() 中</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
</context>
<context>
    <name>FramesCard</name>
    <message>
        <source>Frames</source>
        <translation>栈帧</translation>
    </message>
    <message>
        <source>This thread has no Java frames.</source>
        <translation>该线程没有 Java 栈帧。</translation>
    </message>
    <message>
        <source>… %1 more frames …</source>
        <translation>… 还有 %1 个栈帧 …</translation>
    </message>
    <message>
        <source>native</source>
        <translation>本地方法</translation>
    </message>
    <message>
        <source>monitors: %1</source>
        <translation>监视器：%1</translation>
    </message>
    <message>
        <source>Locals</source>
        <translation>局部变量</translation>
    </message>
    <message>
        <source>Operands</source>
        <translation>操作数</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 个</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation>1 个栈帧</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 个栈帧</translation>
    </message>
    <message>
        <source>in the thread “%1”</source>
        <translation>属于线程“%1”</translation>
    </message>
    <message>
        <source>at bytecode %1 (PC)</source>
        <translation>位于字节码 %1（PC）</translation>
    </message>
    <message>
        <source>%1 frame</source>
        <translation>栈帧占 %1</translation>
    </message>
    <message>
        <source>Next, %1</source>
        <translation>下一步 %1</translation>
    </message>
    <message>
        <source>native and Java, on the one stack of “%1”</source>
        <translation>本地帧和 Java 帧同在“%1”的一个栈上</translation>
    </message>
    <message>
        <source>Machine code has no bytecode, so the program counter (PC) points at nothing</source>
        <translation>机器码没有字节码，所以程序计数器（PC）不指向任何位置</translation>
    </message>
    <message>
        <source>of “%1”, parked in the heap</source>
        <translation>属于“%1”，停放在堆中</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>no heap</source>
        <translation>不占堆</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Making the Slides</source>
        <translation>正在生成幻灯片</translation>
    </message>
    <message>
        <source>Lesson %1 of %2: %3</source>
        <translation>第 %1 课，共 %2 课：%3</translation>
    </message>
    <message>
        <source>The slides are saved in %1. Pages: %2.</source>
        <translation>幻灯片已保存到 %1，共 %2 页。</translation>
    </message>
    <message>
        <source>Cannot save %1</source>
        <translation>无法保存 %1</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since this window read it. Save under another name to keep both versions.</source>
        <translation>本窗口读取 %1 之后，另一个窗口或程序修改了它。另存为其他名称即可保留两个版本。</translation>
    </message>
</context>
<context>
    <name>HeapPainter</name>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 放不下</translation>
    </message>
    <message>
        <source>%1, retired</source>
        <translation>%1，已退役</translation>
    </message>
    <message>
        <source>largest hole: %1</source>
        <translation>最大的空洞：%1</translation>
    </message>
    <message>
        <source>root: %1</source>
        <translation>根：%1</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移走</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未用</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>the last %1 of %2</source>
        <translation>%2 的最后 %1</translation>
    </message>
    <message>
        <source>Free, and how many</source>
        <translation>空闲及其个数</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>TLAB of the thread %1</source>
        <translation>线程 %1 的 TLAB</translation>
    </message>
</context>
<context>
    <name>HomeworkText</name>
    <message>
        <source>Skip the Prediction</source>
        <translation>跳过预测</translation>
    </message>
    <message>
        <source>The answer has been opened, so this prediction is fixed.</source>
        <translation>答案已经揭晓，这个预测不能再改。</translation>
    </message>
    <message>
        <source>Type a number, such as 1200 or 2.5.</source>
        <translation>请输入一个数，例如 1200 或 2.5。</translation>
    </message>
    <message>
        <source>Type an amount, such as 2.5 %1.</source>
        <translation>请输入一个数量，例如 2.5 %1。</translation>
    </message>
    <message>
        <source>This run: %1</source>
        <translation>本次运行：%1</translation>
    </message>
    <message>
        <source>This run: %1 (within %2 counts)</source>
        <translation>本次运行：%1（误差在 %2 以内算对）</translation>
    </message>
    <message>
        <source>Running to the end, to see what is right…</source>
        <translation>正在运行到结束，看看哪个是对的…</translation>
    </message>
    <message>
        <source>No prediction was made.</source>
        <translation>没有做出预测。</translation>
    </message>
    <message>
        <source>Undecided.</source>
        <translation>无法判定。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>错误。</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>你的预测：%1</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>尚未完成。</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>检查被中止。</translation>
    </message>
    <message>
        <source>Not allowed.</source>
        <translation>不允许。</translation>
    </message>
    <message>
        <source>It cannot be checked.</source>
        <translation>无法检查。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Changed. Restart to check it.</source>
        <translation>已修改。重新运行即可检查。</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>满足</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>It prints “%1” and ends</source>
        <translation>打印“%1”并结束</translation>
    </message>
    <message>
        <source>It prints its %1 lines, up to “%2”, and ends</source>
        <translation>打印规定的 %1 行（最后一行是“%2”）并结束</translation>
    </message>
    <message>
        <source>the collector (%1)</source>
        <translation>回收器（%1）</translation>
    </message>
    <message>
        <source>the JDK (%1)</source>
        <translation>JDK（%1）</translation>
    </message>
    <message>
        <source>You may change only:</source>
        <translation>只可以修改：</translation>
    </message>
</context>
<context>
    <name>InstancesCard</name>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>those that retain the most; choose one to see why it is alive</source>
        <translation>保留大小最大的几个；选一个查看它为何存活</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Pause the run to see them.</source>
        <translation>暂停运行即可查看。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Humongous</source>
        <translation>巨型对象</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Retained</source>
        <translation>保留大小</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>They follow once the heap has been traced.</source>
        <translation>遍历完堆之后就会列出。</translation>
    </message>
    <message>
        <source>those that retain the most</source>
        <translation>保留内存最多的实例</translation>
    </message>
</context>
<context>
    <name>InstructionSentence</name>
    <message>
        <source>A native method runs. It has no bytecode, and the PC is undefined.</source>
        <translation>正在执行本地方法。它没有字节码，程序计数器未定义。</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽 %1</translation>
    </message>
    <message>
        <source>slot %1 (%2)</source>
        <translation>槽 %1（%2）</translation>
    </message>
    <message>
        <source>does nothing.</source>
        <translation>什么也不做。</translation>
    </message>
    <message>
        <source>pushes %1 onto the operand stack.</source>
        <translation>把 %1 压入操作数栈。</translation>
    </message>
    <message>
        <source>pushes %1 from the constant pool.</source>
        <translation>从常量池取出 %1 压栈。</translation>
    </message>
    <message>
        <source>pushes %1, the value in %2.</source>
        <translation>把%2 中的值 %1 压栈。</translation>
    </message>
    <message>
        <source>pops %1 and stores it in %2.</source>
        <translation>弹出 %1 并存入%2。</translation>
    </message>
    <message>
        <source>adds %1 to %2, without the operand stack.</source>
        <translation>给%2 加上 %1，不经过操作数栈。</translation>
    </message>
    <message>
        <source>pushes element %1 of %2.</source>
        <translation>把 %2 的第 %1 号元素压栈。</translation>
    </message>
    <message>
        <source>stores %1 in element %2 of %3.</source>
        <translation>把 %1 存入 %3 的第 %2 号元素。</translation>
    </message>
    <message>
        <source>discards %1.</source>
        <translation>丢弃 %1。</translation>
    </message>
    <message>
        <source>discards the top two slots of the operand stack.</source>
        <translation>丢弃操作数栈顶的两个槽。</translation>
    </message>
    <message>
        <source>pushes a second copy of %1.</source>
        <translation>再压入一份 %1。</translation>
    </message>
    <message>
        <source>copies the top two slots of the operand stack.</source>
        <translation>复制操作数栈顶的两个槽。</translation>
    </message>
    <message>
        <source>copies the top of the operand stack to a place further down.</source>
        <translation>把操作数栈顶复制到更靠下的位置。</translation>
    </message>
    <message>
        <source>swaps %1 and %2.</source>
        <translation>交换 %1 和 %2。</translation>
    </message>
    <message>
        <source>pops two values and pushes %1.</source>
        <translation>弹出两个值，压入 %1。</translation>
    </message>
    <message>
        <source>replaces %1 with its negative.</source>
        <translation>把 %1 换成它的相反数。</translation>
    </message>
    <message>
        <source>converts %1 to %2.</source>
        <translation>把 %1 转换为 %2。</translation>
    </message>
    <message>
        <source>compares %1 with %2, and pushes -1, 0 or 1.</source>
        <translation>比较 %1 和 %2，压入 -1、0 或 1。</translation>
    </message>
    <message>
        <source>jumps to %1 if %2.</source>
        <translation>如果 %2，跳转到 %1。</translation>
    </message>
    <message>
        <source>jumps to %1.</source>
        <translation>跳转到 %1。</translation>
    </message>
    <message>
        <source>pushes a return address and jumps to %1.</source>
        <translation>压入返回地址并跳转到 %1。</translation>
    </message>
    <message>
        <source>jumps to the address in %1.</source>
        <translation>跳转到%1 中的地址。</translation>
    </message>
    <message>
        <source>pops %1 and jumps to its case.</source>
        <translation>弹出 %1 并跳转到对应的分支。</translation>
    </message>
    <message>
        <source>ends the method, and its frame is popped.</source>
        <translation>结束方法，弹出它的栈帧。</translation>
    </message>
    <message>
        <source>hands %1 to the caller, and this frame is popped.</source>
        <translation>把 %1 交给调用者，弹出本栈帧。</translation>
    </message>
    <message>
        <source>calls %1 through a call site that is linked on first use.</source>
        <translation>通过首次使用时链接的调用点调用 %1。</translation>
    </message>
    <message>
        <source>calls %1 in a new frame, whose first locals are the arguments.</source>
        <translation>在新栈帧中调用 %1，参数成为它最前面的局部变量。</translation>
    </message>
    <message>
        <source>throws %1.</source>
        <translation>抛出 %1。</translation>
    </message>
    <message>
        <source>allocates a %1 in the heap, and pushes a reference to it.</source>
        <translation>在堆中分配一个 %1，并压入它的引用。</translation>
    </message>
    <message>
        <source>allocates an array of %1 elements in the heap.</source>
        <translation>在堆中分配一个有 %1 个元素的数组。</translation>
    </message>
    <message>
        <source>allocates an array of arrays in the heap.</source>
        <translation>在堆中分配一个多维数组。</translation>
    </message>
    <message>
        <source>pushes the length of %1.</source>
        <translation>压入 %1 的长度。</translation>
    </message>
    <message>
        <source>pushes the static field %1.</source>
        <translation>压入静态字段 %1。</translation>
    </message>
    <message>
        <source>stores %1 in the static field %2.</source>
        <translation>把 %1 存入静态字段 %2。</translation>
    </message>
    <message>
        <source>pushes the field %1 of %2.</source>
        <translation>压入 %2 的字段 %1。</translation>
    </message>
    <message>
        <source>stores %1 in the field %2 of %3.</source>
        <translation>把 %1 存入 %3 的字段 %2。</translation>
    </message>
    <message>
        <source>throws ClassCastException unless %1 is null or a %2.</source>
        <translation>除非 %1 是 null 或 %2，否则抛出 ClassCastException。</translation>
    </message>
    <message>
        <source>pushes 1 if %1 is a %2, and 0 if not.</source>
        <translation>如果 %1 是 %2 则压入 1，否则压入 0。</translation>
    </message>
    <message>
        <source>locks the monitor of %1, or waits until it is free.</source>
        <translation>锁定 %1 的监视器，或等待它空闲。</translation>
    </message>
    <message>
        <source>unlocks the monitor of %1.</source>
        <translation>释放 %1 的监视器。</translation>
    </message>
</context>
<context>
    <name>InstructionsCard</name>
    <message>
        <source>Bytecode</source>
        <translation>字节码</translation>
    </message>
    <message>
        <source>A native method has none.</source>
        <translation>本地方法没有字节码。</translation>
    </message>
    <message>
        <source>No thread is running.</source>
        <translation>没有线程在运行。</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽 %1</translation>
    </message>
    <message>
        <source>push %1</source>
        <translation>压入 %1</translation>
    </message>
    <message>
        <source>pop to %1</source>
        <translation>弹出到 %1</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>作用</translation>
    </message>
</context>
<context>
    <name>LanePainter</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最长 %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>已进行 %1</translation>
    </message>
    <message>
        <source>program waits %1</source>
        <translation>程序等待 %1</translation>
    </message>
    <message>
        <source>program stopped %1</source>
        <translation>程序停顿 %1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>回收器</translation>
    </message>
    <message>
        <source>Young cycle</source>
        <translation>新生代周期</translation>
    </message>
    <message>
        <source>Old cycle</source>
        <translation>老年代周期</translation>
    </message>
    <message>
        <source>the caller waits, other threads run on</source>
        <translation>调用者等待，其他线程继续运行</translation>
    </message>
    <message>
        <source>others run on</source>
        <translation>其他线程继续</translation>
    </message>
    <message>
        <source>program runs on</source>
        <translation>程序继续运行</translation>
    </message>
    <message>
        <source>runs on</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>program runs</source>
        <translation>程序运行</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>collector works</source>
        <translation>回收器工作</translation>
    </message>
    <message>
        <source>works</source>
        <translation>工作</translation>
    </message>
</context>
<context>
    <name>LanesCard</name>
    <message>
        <source>Program and collector</source>
        <translation>程序与回收器</translation>
    </message>
    <message>
        <source>pauses: %1</source>
        <translation>停顿：%1 次</translation>
    </message>
    <message>
        <source>the older ones were thinned</source>
        <translation>较早的已被抽稀</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整个运行</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>可见范围</translation>
    </message>
    <message>
        <source>One cycle</source>
        <translation>一个周期</translation>
    </message>
    <message>
        <source>Latest pauses</source>
        <translation>最近的停顿</translation>
    </message>
    <message>
        <source>stopped %1 of %2</source>
        <translation>%2 中停顿 %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>%1. Not to scale where dotted: short steps are drawn wider</source>
        <translation>%1。虚线处不按比例：短的步骤被画宽了</translation>
    </message>
    <message>
        <source>%1, not to scale</source>
        <translation>%1，不按比例</translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>不按比例</translation>
    </message>
    <message>
        <source>%1. Short pauses are drawn wider than they are</source>
        <translation>%1。短的停顿画得比实际宽</translation>
    </message>
    <message>
        <source>%1, pauses widened</source>
        <translation>%1，停顿已加宽</translation>
    </message>
    <message>
        <source>Pauses widened</source>
        <translation>停顿已加宽</translation>
    </message>
    <message>
        <source>No collection has run yet, so the program has never been stopped.</source>
        <translation>还没有发生过回收，所以程序从未停顿。</translation>
    </message>
    <message>
        <source>This collector never collects, so it never stops the program.</source>
        <translation>这个回收器从不回收，所以从不让程序停顿。</translation>
    </message>
    <message>
        <source>The log has no times.</source>
        <translation>日志没有时间戳。</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Ageing and the dynamic threshold</source>
        <translation>对象年龄与动态晋升阈值</translation>
    </message>
    <message>
        <source>Survivors grow older with each collection, until they are promoted.</source>
        <translation>幸存对象每经历一次回收就长一岁，直到晋升。</translation>
    </message>
    <message>
        <source>MaxTenuringThreshold is 15. Does an object always survive 15 young collections before it is promoted?</source>
        <translation>MaxTenuringThreshold 是 15。对象总要熬过 15 次新生代回收才晋升吗？</translation>
    </message>
    <message>
        <source>No, that is only the most. When the survivors fill over half of their space, the threshold drops to the age at which they pass that half.</source>
        <translation>不是，15 只是上限。幸存对象占到幸存区一半以上时，阈值会降到累计超过一半的那个年龄。</translation>
    </message>
    <message>
        <source>Size of the newcomer</source>
        <translation>新对象的大小</translation>
    </message>
    <message>
        <source>KB</source>
        <translation>KB</translation>
    </message>
    <message>
        <source>Crowded survivor</source>
        <translation>幸存区拥挤</translation>
    </message>
    <message>
        <source>Roomy survivor</source>
        <translation>幸存区宽裕</translation>
    </message>
    <message>
        <source>The block survived one collection, so it is in a survivor space at age {local.block.age}. The age is four bits of its header.</source>
        <translation>这个数组熬过了一次回收，现在在幸存区，年龄为 {local.block.age}。年龄存放在对象头的四个二进制位里。</translation>
    </message>
    <message>
        <source>Each collection copies it to the other survivor space and adds one: age {local.block.age}. The threshold is still {gc.threshold}.</source>
        <translation>每次回收都把它复制到另一个幸存区，年龄加一：现在是 {local.block.age}。阈值仍是 {gc.threshold}。</translation>
    </message>
    <message>
        <source>The survivors now take {survivor_used}, over the target of {gc.desired_survivor}, which is half their space. So the threshold drops to {gc.threshold}.</source>
        <translation>幸存对象现在占 {survivor_used}，超过了 {gc.desired_survivor} 的目标，即幸存区的一半。于是阈值降到 {gc.threshold}。</translation>
    </message>
    <message>
        <source>The survivors take {survivor_used}, under the target of {gc.desired_survivor}, so the threshold stays at {gc.threshold}.</source>
        <translation>幸存对象占 {survivor_used}，低于 {gc.desired_survivor} 的目标，所以阈值保持为 {gc.threshold}。</translation>
    </message>
    <message>
        <source>The block stays young, at age {local.block.age}.</source>
        <translation>这个数组仍在新生代，年龄为 {local.block.age}。</translation>
    </message>
    <message>
        <source>After 16 collections the block is old in any case: its age cannot count past 15.</source>
        <translation>经过 16 次回收，它无论如何都已进入老年代：年龄最多只能记到 15。</translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation>分配对象</translation>
    </message>
    <message>
        <source>Watch the heap step up by one large array and fall back, then draw its sawtooth.</source>
        <translation>看堆因一个大数组而上升、回落，再画出锯齿。</translation>
    </message>
    <message>
        <source>A program sets its only reference to a 10 MB array to null. When does the heap get the 10 MB back?</source>
        <translation>程序把指向 10 MB 数组的唯一引用置为 null。堆什么时候收回这 10 MB？</translation>
    </message>
    <message>
        <source>Not until a collection runs. Dropping a reference frees nothing: it only makes the array garbage, and garbage stays where it is until the JVM needs the room or is asked to collect.</source>
        <translation>要等到发生回收。丢弃引用不会释放任何内存，只是让数组变成垃圾；垃圾一直留在原地，直到 JVM 需要空间或被要求回收。</translation>
    </message>
    <message>
        <source>Large array</source>
        <translation>大数组</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>Small arrays kept</source>
        <translation>保留的小数组</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>G1</source>
        <translation>G1</translation>
    </message>
    <message>
        <source>The program has made nothing yet. The {heap_used} in the heap is what the JVM made while it started.</source>
        <translation>程序还没有创建任何对象。堆里的 {heap_used} 是 JVM 启动时创建的。</translation>
    </message>
    <message>
        <source>The array takes {exact(local.block.size)} bytes, more than half of a {region_size} region. G1 calls that humongous: it gets whole regions of its own, counts as old, and never enters eden.</source>
        <translation>数组占 {exact(local.block.size)} 字节，超过 {region_size} 区域的一半。G1 称之为巨型对象：它独占整个区域，算作老年代，从不进入伊甸园。</translation>
    </message>
    <message>
        <source>Eden stepped up by {exact(local.block.size)} bytes: {param.megabytes} MB of elements and a 16-byte header. New objects start in eden.</source>
        <translation>伊甸园上升了 {exact(local.block.size)} 字节：{param.megabytes} MB 的元素加 16 字节的对象头。新对象都从伊甸园开始。</translation>
    </message>
    <message>
        <source>block is null, so the array is garbage. The heap still holds {heap_used}: dropping a reference frees nothing.</source>
        <translation>block 已是 null，数组成了垃圾。堆里仍有 {heap_used}：丢弃引用不会释放内存。</translation>
    </message>
    <message>
        <source>System.gc() found no path to the array. The heap fell from {dropped.heap_used} to {heap_used}. Next come 3,000 small arrays, of which {param.kept}% are kept.</source>
        <translation>System.gc() 找不到通向数组的路径。堆从 {dropped.heap_used} 降到 {heap_used}。接下来分配 3,000 个小数组，保留其中的 {param.kept}%。</translation>
    </message>
    <message>
        <source>Eden filled up, so a young collection ran by itself. It copied the {gc.copied} still alive to a survivor space and freed the other {gc.freed}. Each tooth of the sawtooth is one such collection.</source>
        <translation>伊甸园满了，新生代回收自动发生。它把仍存活的 {gc.copied} 复制到幸存区，释放了其余的 {gc.freed}。锯齿的每个齿都是一次这样的回收。</translation>
    </message>
    <message>
        <source>Kept arrays grow one collection older each time they survive. The oldest {gc.promoted} reached the tenuring threshold and moved to the old generation, where young collections leave them alone.</source>
        <translation>保留的数组每熬过一次回收就长一岁。最老的 {gc.promoted} 达到晋升阈值，进入老年代，新生代回收不再理会它们。</translation>
    </message>
    <message>
        <source>The program allocated {heap_allocated - collected.heap_allocated} in small arrays and kept none. Every tooth fell back to the same floor, and the old generation did not grow.</source>
        <translation>程序分配了 {heap_allocated - collected.heap_allocated} 的小数组，一个也没保留。每个齿都落回同一高度，老年代没有增长。</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Stacks and the PC register</source>
        <translation>虚拟机栈与程序计数器</translation>
    </message>
    <message>
        <source>The heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>The method area</source>
        <translation>方法区</translation>
    </message>
    <message>
        <source>The string table</source>
        <translation>串池</translation>
    </message>
    <message>
        <source>Direct and native memory</source>
        <translation>直接内存与本地内存</translation>
    </message>
    <message>
        <source>Garbage collection</source>
        <translation>垃圾回收</translation>
    </message>
    <message>
        <source>Class loading</source>
        <translation>类加载</translation>
    </message>
    <message>
        <source>Ten thousand classes</source>
        <translation>一万个类</translation>
    </message>
    <message>
        <source>Generated classes fill the method area, and the error depends on the JDK.</source>
        <translation>动态生成的类填满方法区，报什么错取决于 JDK。</translation>
    </message>
    <message>
        <source>On JDK 8 with -XX:MaxMetaspaceSize=10m, which OutOfMemoryError ends a flood of empty classes?</source>
        <translation>在 JDK 8 上设置 -XX:MaxMetaspaceSize=10m，不断加载空类，最后是哪种 OutOfMemoryError？</translation>
    </message>
    <message>
        <source>&quot;Compressed class space&quot;, with metaspace only half full: that limit also shrinks the class space, to 2 MB. With 8m the JVM does not start, and with 16m all 10,000 classes fit.</source>
        <translation>是“Compressed class space”，此时元空间只用了一半：这个上限同时把类空间缩小到 2 MB。设为 8m 时 JVM 无法启动，设为 16m 时 10,000 个类都放得下。</translation>
    </message>
    <message>
        <source>JDK 7</source>
        <translation>JDK 7</translation>
    </message>
    <message>
        <source>JDK 8</source>
        <translation>JDK 8</translation>
    </message>
    <message>
        <source>A thousand empty classes have gone to the permanent generation, which now holds {metaspace_used}. It has a fixed limit, MaxPermSize.</source>
        <translation>一千个空类进入了永久代，它现在占 {metaspace_used}。永久代有固定的上限 MaxPermSize。</translation>
    </message>
    <message>
        <source>A thousand empty classes have taken about 700 bytes each. Metaspace is native memory, outside the heap, and by default has no limit.</source>
        <translation>一千个空类每个约占 700 字节。元空间是堆外的本地内存，默认没有上限。</translation>
    </message>
    <message>
        <source>At the limit, a full collection looks for classes to unload. It finds none, because their loader is alive.</source>
        <translation>到达上限时，Full GC 寻找可以卸载的类。一个也没找到，因为它们的类加载器还活着。</translation>
    </message>
    <message>
        <source>When a class is initialized</source>
        <translation>类何时初始化</translation>
    </message>
    <message>
        <source>Loading a class and running its static block are separate steps.</source>
        <translation>加载类和执行它的静态代码块是两个步骤。</translation>
    </message>
    <message>
        <source>Child extends Parent, and the program reads Child.inherited, a field of Parent. Whose static blocks run?</source>
        <translation>Child 继承 Parent，程序读取 Child.inherited，这是 Parent 的字段。谁的静态代码块会执行？</translation>
    </message>
    <message>
        <source>Only Parent&apos;s: the class that declares the field. A constant or an array of the class initializes nothing.</source>
        <translation>只有 Parent 的，因为字段是它声明的。使用常量或创建该类的数组都不会触发初始化。</translation>
    </message>
    <message>
        <source>javac copied the constant into this method, so Child has not even been loaded.</source>
        <translation>javac 已把常量复制到本方法中，所以 Child 连加载都没有。</translation>
    </message>
    <message>
        <source>An array of Child loads Parent and Child into the method area, but runs no static block.</source>
        <translation>创建 Child 数组会把 Parent 和 Child 加载到方法区，但不执行静态代码块。</translation>
    </message>
    <message>
        <source>The field is declared in Parent, so only Parent is initialized.</source>
        <translation>字段声明在 Parent 中，所以只初始化 Parent。</translation>
    </message>
    <message>
        <source>The first &quot;new&quot; initializes Child. That happens once: the second prints nothing.</source>
        <translation>第一个 new 初始化了 Child。初始化只发生一次：第二个不再输出。</translation>
    </message>
    <message>
        <source>From buffer to freeMemory</source>
        <translation>从缓冲区到 freeMemory</translation>
    </message>
    <message>
        <source>Follow a dead buffer through its Cleaner and the Reference Handler thread.</source>
        <translation>跟随一个死去的缓冲区，经过它的 Cleaner 和 Reference Handler 线程。</translation>
    </message>
    <message>
        <source>Which thread frees a direct buffer&apos;s memory: the program&apos;s, or the collector&apos;s?</source>
        <translation>直接缓冲区的内存由哪个线程释放：程序的线程，还是回收器的线程？</translation>
    </message>
    <message>
        <source>Neither, as a rule. The collector only finds the buffer dead. The Reference Handler thread then runs its Cleaner, a phantom reference, which calls Unsafe.freeMemory.</source>
        <translation>通常都不是。回收器只负责发现缓冲区已死。随后 Reference Handler 线程执行它的 Cleaner（一个虚引用），由后者调用 Unsafe.freeMemory。</translation>
    </message>
    <message>
        <source>The constructor reserved {direct_used}, took it from Unsafe.allocateMemory, and made a Cleaner: a phantom reference to the buffer, which remembers the address.</source>
        <translation>构造方法预留了 {direct_used}，通过 Unsafe.allocateMemory 取得内存，并创建 Cleaner：一个指向缓冲区的虚引用，记着内存地址。</translation>
    </message>
    <message>
        <source>The buffer is garbage, but nothing knows that yet.</source>
        <translation>缓冲区已是垃圾，只是还没有谁知道。</translation>
    </message>
    <message>
        <source>The collection found the buffer dead, and put its Cleaner on the pending list. The collector itself frees no native memory: {direct_used} is still taken.</source>
        <translation>回收发现缓冲区已死，把它的 Cleaner 放入待处理链表。回收器本身不释放本地内存：{direct_used} 仍被占用。</translation>
    </message>
    <message>
        <source>Joining variables, folding constants</source>
        <translation>变量拼接与常量折叠</translation>
    </message>
    <message>
        <source>&quot;a&quot; + &quot;b&quot; and a + b give equal strings, but not the same object.</source>
        <translation>&quot;a&quot; + &quot;b&quot; 和 a + b 得到相等的字符串，却不是同一个对象。</translation>
    </message>
    <message>
        <source>With a = &quot;a&quot; and b = &quot;b&quot;: is a + b == &quot;ab&quot;? And is &quot;a&quot; + &quot;b&quot; == &quot;ab&quot;?</source>
        <translation>设 a = &quot;a&quot;，b = &quot;b&quot;：a + b == &quot;ab&quot; 吗？&quot;a&quot; + &quot;b&quot; == &quot;ab&quot; 吗？</translation>
    </message>
    <message>
        <source>No, and yes. Variables are joined at run time, into a new object. javac folds constants, so the class file holds only the literal &quot;ab&quot;.</source>
        <translation>前者不是，后者是。变量在运行时拼接，得到新对象。常量由 javac 折叠，类文件里只有字面量 &quot;ab&quot;。</translation>
    </message>
    <message>
        <source>Three literals, three Strings, each with an entry in the string table.</source>
        <translation>三个字面量，三个 String，各在串池中有一个条目。</translation>
    </message>
    <message>
        <source>a + b built a new String at run time. It has the same characters as &quot;ab&quot;, but it is another object, and the table does not know it.</source>
        <translation>a + b 在运行时创建了新的 String。它的字符与 &quot;ab&quot; 相同，但是另一个对象，不在串池中。</translation>
    </message>
    <message>
        <source>&quot;a&quot; + &quot;b&quot; made nothing. javac had already folded it to &quot;ab&quot;, so this is the same ldc and the same object.</source>
        <translation>&quot;a&quot; + &quot;b&quot; 没有创建任何对象。javac 早已把它折叠成 &quot;ab&quot;，所以是同一条 ldc、同一个对象。</translation>
    </message>
    <message>
        <source>intern() found &quot;ab&quot; in the table, and returned that one. &quot;joined&quot; still refers to its own copy.</source>
        <translation>intern() 在串池中找到了 &quot;ab&quot;，返回的就是它。joined 仍指向自己的那一份。</translation>
    </message>
    <message>
        <source>The constant pool of hello world</source>
        <translation>hello world 的常量池</translation>
    </message>
    <message>
        <source>Bytecode names things by number, and each name is resolved when it is first used.</source>
        <translation>字节码用编号指代名字，每个名字在首次使用时才解析。</translation>
    </message>
    <message>
        <source>When is the name &quot;System.out&quot; turned into a real field: by javac, when the class is loaded, or when the instruction runs?</source>
        <translation>名字“System.out”何时变成真正的字段：javac 编译时、类加载时，还是指令执行时？</translation>
    </message>
    <message>
        <source>When the instruction first runs. Until then the run-time constant pool holds only a symbolic reference: a class name, a field name and a type.</source>
        <translation>指令首次执行时。在此之前，运行时常量池里只有符号引用：类名、字段名和类型。</translation>
    </message>
    <message>
        <source>A cycle of references</source>
        <translation>循环引用</translation>
    </message>
    <message>
        <source>Two objects refer to each other, and nothing else refers to them.</source>
        <translation>两个对象互相引用，此外再无引用指向它们。</translation>
    </message>
    <message>
        <source>Each of two objects holds a reference to the other. Once the program drops both, can they be collected?</source>
        <translation>两个对象各持有对方的引用。程序丢弃它们之后，它们能被回收吗？</translation>
    </message>
    <message>
        <source>Yes. Counting references would leave each at 1 for ever, but HotSpot traces from the roots, and no path leads to either.</source>
        <translation>能。用引用计数法，两者的计数永远是 1；但 HotSpot 从 GC Roots 出发做可达性分析，没有路径通向它们。</translation>
    </message>
    <message>
        <source>Each object has two references to it: a local, which is a root, and its partner&apos;s field.</source>
        <translation>每个对象都有两个引用指向它：作为 GC Root 的局部变量，以及对方的字段。</translation>
    </message>
    <message>
        <source>&quot;b&quot; is null, yet the collection kept both objects. The second is still reachable, by way of the first.</source>
        <translation>b 已是 null，回收却保留了两个对象。第二个仍可经由第一个到达。</translation>
    </message>
    <message>
        <source>No root leads to them now. A reference count would still be 1 for each, and would never free them.</source>
        <translation>现在没有 GC Root 通向它们。引用计数仍各为 1，永远不会释放它们。</translation>
    </message>
    <message>
        <source>The collection freed {island.heap_used - heap_used}. It never looked at the cycle: whatever the trace does not reach is garbage.</source>
        <translation>回收释放了 {island.heap_used - heap_used}。它根本没有查看这个环：追踪不到的就是垃圾。</translation>
    </message>
    <message>
        <source>Parent delegation</source>
        <translation>双亲委派</translation>
    </message>
    <message>
        <source>A loader asks its parent first, and a class is its name and its loader.</source>
        <translation>类加载器先问父加载器；一个类由名字和加载器共同确定。</translation>
    </message>
    <message>
        <source>Two loaders each define a class from the same bytes. Is that one class or two?</source>
        <translation>两个类加载器用同样的字节各定义一个类。这是一个类还是两个？</translation>
    </message>
    <message>
        <source>Two. A class is identified by its name together with the loader that defined it. Delegation is what keeps classes such as String unique.</source>
        <translation>两个。类由名字和定义它的加载器共同确定。正是委派保证了 String 这样的类只有一个。</translation>
    </message>
    <message>
        <source>The request for String went up the chain of parents, and the bootstrap loader answered. Our findClass was never called.</source>
        <translation>加载 String 的请求沿父加载器逐级向上，由启动类加载器完成。我们的 findClass 没有被调用。</translation>
    </message>
    <message>
        <source>A second loader defined its own Plugin, in its own part of the method area. The name is the same, but the classes differ.</source>
        <translation>第二个加载器在方法区中属于它的那部分定义了自己的 Plugin。名字相同，却是不同的类。</translation>
    </message>
    <message>
        <source>The limit of direct memory</source>
        <translation>直接内存的上限</translation>
    </message>
    <message>
        <source>Keep 100 MB buffers until direct memory reaches its default limit.</source>
        <translation>不断保留 100 MB 的缓冲区，直到直接内存达到默认上限。</translation>
    </message>
    <message>
        <source>With no flags, how many direct buffers of 100 MB fit?</source>
        <translation>不加任何参数，能放下多少个 100 MB 的直接缓冲区？</translation>
    </message>
    <message>
        <source>Machine memory</source>
        <translation>机器内存</translation>
    </message>
    <message>
        <source>32 GB</source>
        <translation>32 GB</translation>
    </message>
    <message>
        <source>16 GB</source>
        <translation>16 GB</translation>
    </message>
    <message>
        <source>32 GB machine</source>
        <translation>32 GB 的机器</translation>
    </message>
    <message>
        <source>16 GB machine</source>
        <translation>16 GB 的机器</translation>
    </message>
    <message>
        <source>No flag sets a limit, so it is Runtime.maxMemory(): {direct_max}. That is on top of the heap, and not a part of it.</source>
        <translation>没有参数设置上限，所以上限是 Runtime.maxMemory()：{direct_max}。这是堆之外另算的，不是堆的一部分。</translation>
    </message>
    <message>
        <source>At the limit the JDK calls System.gc(), but the list keeps every buffer alive, so nothing is freed.</source>
        <translation>到达上限时 JDK 调用 System.gc()，但列表让所有缓冲区都活着，什么也没释放。</translation>
    </message>
    <message>
        <source>OutOfMemoryError after {direct_buffers} buffers, which hold {direct_used}. The heap holds {heap_used}, so a heap dump would show almost nothing.</source>
        <translation>分配 {direct_buffers} 个缓冲区、共 {direct_used} 之后抛出 OutOfMemoryError。堆里只有 {heap_used}，所以堆转储几乎看不出问题。</translation>
    </message>
    <message>
        <source>Freeing a 1 GB buffer</source>
        <translation>释放 1 GB 的缓冲区</translation>
    </message>
    <message>
        <source>By System.gc(), by a young collection, or by hand.</source>
        <translation>靠 System.gc()、靠新生代回收，或者手动释放。</translation>
    </message>
    <message>
        <source>With -XX:+DisableExplicitGC, is a dropped direct buffer stuck until the next full collection?</source>
        <translation>加上 -XX:+DisableExplicitGC 后，丢弃的直接缓冲区是否要等到下一次 Full GC 才能释放？</translation>
    </message>
    <message>
        <source>No. Any collection that finds the buffer dead frees its memory, a young one too, unless the buffer has been promoted. Its Cleaner can also be run by hand.</source>
        <translation>不是。任何一次回收只要发现缓冲区已死就会释放它的内存，新生代回收也行，除非缓冲区已经晋升。也可以手动执行它的 Cleaner。</translation>
    </message>
    <message>
        <source>Disable explicit GC</source>
        <translation>禁用显式 GC</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>A young collection</source>
        <translation>新生代回收</translation>
    </message>
    <message>
        <source>The same, after promotion</source>
        <translation>晋升后再做新生代回收</translation>
    </message>
    <message>
        <source>Free it by hand</source>
        <translation>手动释放</translation>
    </message>
    <message>
        <source>Explicit GC enabled</source>
        <translation>启用显式 GC</translation>
    </message>
    <message>
        <source>Explicit GC disabled</source>
        <translation>已禁用显式 GC</translation>
    </message>
    <message>
        <source>System.gc() was ignored, so the {direct_used} is still taken.</source>
        <translation>System.gc() 被忽略，{direct_used} 仍被占用。</translation>
    </message>
    <message>
        <source>Running the Cleaner by hand freed the memory at once, with no collection. Using the buffer after that could crash a real JVM.</source>
        <translation>手动执行 Cleaner 立即释放了内存，无需回收。此后再使用该缓冲区可能使真实的 JVM 崩溃。</translation>
    </message>
    <message>
        <source>An ordinary young collection found the buffer dead, and freed it. No full collection was needed.</source>
        <translation>一次普通的新生代回收发现缓冲区已死，释放了它。并不需要 Full GC。</translation>
    </message>
    <message>
        <source>The buffer had been promoted before it died, so young collections never look at it. A few bytes in the old generation pin {direct_used}.</source>
        <translation>缓冲区死去之前已经晋升，新生代回收不会再查看它。老年代里的几十个字节拖住了 {direct_used}。</translation>
    </message>
    <message>
        <source>Direct memory is empty.</source>
        <translation>直接内存已清空。</translation>
    </message>
    <message>
        <source>Eden first</source>
        <translation>优先在伊甸园分配</translation>
    </message>
    <message>
        <source>New objects go to eden, and a full eden starts a young collection.</source>
        <translation>新对象进入伊甸园，伊甸园满了就触发新生代回收。</translation>
    </message>
    <message>
        <source>The heap has 20 MB, and holds about 7. Why does allocating 2 MB more start a collection?</source>
        <translation>堆有 20 MB，只用了约 7 MB。为什么再分配 2 MB 就触发了回收？</translation>
    </message>
    <message>
        <source>New objects go only to eden, which has 8 MB. The room in the old generation does not count.</source>
        <translation>新对象只进入伊甸园，而它只有 8 MB。老年代的空闲空间不算数。</translation>
    </message>
    <message>
        <source>Before the program has made anything, the JVM&apos;s own start-up has put {eden_used} in eden.</source>
        <translation>程序还没创建任何对象，JVM 自身的启动就已在伊甸园放了 {eden_used}。</translation>
    </message>
    <message>
        <source>All three arrays went to eden, which now holds {eden_used} of {eden_committed}. The next one will not fit.</source>
        <translation>三个数组都进了伊甸园，{eden_committed} 中已用 {eden_used}。下一个放不下了。</translation>
    </message>
    <message>
        <source>The kept array is in a survivor space, at age {local.kept.age}. The new one is in eden.</source>
        <translation>保留的数组在幸存区，年龄为 {local.kept.age}。新数组在伊甸园。</translation>
    </message>
    <message>
        <source>Explicit GC</source>
        <translation>显式 GC</translation>
    </message>
    <message>
        <source>Drop direct buffers up to their limit, with System.gc() working and then disabled.</source>
        <translation>不断丢弃直接缓冲区直到上限，先让 System.gc() 生效，再禁用它。</translation>
    </message>
    <message>
        <source>This program never calls System.gc(), and keeps none of its buffers. Can -XX:+DisableExplicitGC make it run out of memory?</source>
        <translation>这个程序从不调用 System.gc()，也不保留任何缓冲区。-XX:+DisableExplicitGC 会让它内存溢出吗？</translation>
    </message>
    <message>
        <source>Yes. A direct buffer&apos;s memory is freed only after a collection finds the buffer dead. The heap is nearly empty, so none comes by itself, and the JDK relies on its own call of System.gc() at the limit. The flag silences that call too.</source>
        <translation>会。只有回收发现缓冲区已死，它的内存才会释放。堆几乎是空的，回收不会自行发生，JDK 全靠到达上限时自己调用 System.gc()。这个参数让那次调用也失效了。</translation>
    </message>
    <message>
        <source>Buffer size</source>
        <translation>缓冲区大小</translation>
    </message>
    <message>
        <source>Direct memory limit</source>
        <translation>直接内存上限</translation>
    </message>
    <message>
        <source>The buffer&apos;s {direct_used} lie outside the heap. The heap holds only a small object that owns them, and the program has already dropped it.</source>
        <translation>缓冲区的 {direct_used} 在堆外。堆里只有一个拥有这块内存的小对象，而程序已经丢弃了它。</translation>
    </message>
    <message>
        <source>{direct_used} of {direct_max} is taken, and the next buffer will not fit. All of it is garbage, but the heap holds only {heap_used}, so no collection has had a reason to run.</source>
        <translation>{direct_max} 中已占用 {direct_used}，下一个缓冲区放不下了。这些全是垃圾，但堆里只有 {heap_used}，回收没有理由发生。</translation>
    </message>
    <message>
        <source>The JDK itself called System.gc(), in Bits.reserveMemory. The collection found the buffers dead, and their Cleaners now go to the Reference Handler thread.</source>
        <translation>JDK 自己在 Bits.reserveMemory 里调用了 System.gc()。回收发现缓冲区已死，它们的 Cleaner 被交给 Reference Handler 线程。</translation>
    </message>
    <message>
        <source>The JDK called System.gc() to find dead buffers, and -XX:+DisableExplicitGC made the call do nothing. It will wait and try again, but nothing is going to change.</source>
        <translation>JDK 调用 System.gc() 来寻找死去的缓冲区，-XX:+DisableExplicitGC 却让调用落空。它会等待并重试，但不会有任何变化。</translation>
    </message>
    <message>
        <source>OutOfMemoryError, after {time - ignored.time} of waiting. {direct_used} of garbage fills direct memory, while the heap holds only {heap_used}. One collection would have freed it all.</source>
        <translation>等待 {time - ignored.time} 之后抛出 OutOfMemoryError。{direct_used} 的垃圾填满了直接内存，而堆里只有 {heap_used}。只要一次回收就能全部释放。</translation>
    </message>
    <message>
        <source>Copying a file</source>
        <translation>复制文件</translation>
    </message>
    <message>
        <source>A stream copies each byte into the heap and out again. A direct buffer does not.</source>
        <translation>流把每个字节复制进堆再复制出去，直接缓冲区则不用。</translation>
    </message>
    <message>
        <source>Is a copy through a direct buffer three times as fast as one through a stream?</source>
        <translation>用直接缓冲区复制文件，速度是用流的三倍吗？</translation>
    </message>
    <message>
        <source>Not as a rule. It saves two copies in memory, which on a real JVM made later passes over a 200 MB file 1.1 to 1.4 times as fast. The factor of three shows only on the first pass.</source>
        <translation>通常不是。它省去两次内存复制；在真实 JVM 上重复复制 200 MB 的文件，速度是 1.1 到 1.4 倍。三倍只出现在第一遍。</translation>
    </message>
    <message>
        <source>A file of 32 MB is ready. The kernel cannot read into a Java array, because a collection may move that.</source>
        <translation>32 MB 的文件已准备好。内核不能直接读入 Java 数组，因为回收可能移动它。</translation>
    </message>
    <message>
        <source>By stream: {time - start.time} of simulated time. Each byte went from the kernel to native memory, into the heap, and all the way back.</source>
        <translation>用流：模拟时间 {time - start.time}。每个字节从内核到本地内存，再到堆，然后原路返回。</translation>
    </message>
    <message>
        <source>By direct buffer: {time - stream.time}. The kernel reads and writes the buffer&apos;s native memory, and no byte enters the heap.</source>
        <translation>用直接缓冲区：{time - stream.time}。内核直接读写缓冲区的本地内存，没有字节进入堆。</translation>
    </message>
    <message>
        <source>Finding a leak from a dump</source>
        <translation>从堆转储中查找泄漏</translation>
    </message>
    <message>
        <source>A collection frees almost nothing. Find what holds the memory.</source>
        <translation>回收几乎释放不了内存。找出是谁占着它。</translation>
    </message>
    <message>
        <source>A class histogram says that byte[] takes most of the heap. Does that name the leak?</source>
        <translation>类直方图显示 byte[] 占了堆的大部分。这就找到泄漏了吗？</translation>
    </message>
    <message>
        <source>No. It shows what is large, and not what keeps it alive. Sort by retained size, and follow the path from a root.</source>
        <translation>没有。它只说明什么东西大，不说明是谁让它活着。按保留大小排序，再沿着从 GC Root 出发的路径找。</translation>
    </message>
    <message>
        <source>With the list cleared, the same collection frees {kept.heap_used - heap_used}.</source>
        <translation>清空列表后，同样的回收释放了 {kept.heap_used - heap_used}。</translation>
    </message>
    <message>
        <source>G1 regions and humongous objects</source>
        <translation>G1 的区域与巨型对象</translation>
    </message>
    <message>
        <source>G1 cuts the heap into regions, and gives whole ones to a large array.</source>
        <translation>G1 把堆切成区域，大数组独占整个区域。</translation>
    </message>
    <message>
        <source>Regions are 1 MB. How much of the heap does an array of exactly 1 MB take?</source>
        <translation>区域大小是 1 MB。一个正好 1 MB 的数组占多少堆？</translation>
    </message>
    <message>
        <source>2 MB. With its 16-byte header it spills into a second region, and nothing else may use the rest of that.</source>
        <translation>2 MB。加上 16 字节的对象头，它跨入第二个区域，而该区域剩下的部分别的对象不能用。</translation>
    </message>
    <message>
        <source>An array of under half a region is an ordinary object, in an eden region.</source>
        <translation>小于半个区域的数组是普通对象，位于伊甸园区域。</translation>
    </message>
    <message>
        <source>At over half a region, this one is humongous. It has a region to itself, never enters eden, and counts as old.</source>
        <translation>这个数组超过半个区域，是巨型对象。它独占一个区域，从不进入伊甸园，算作老年代。</translation>
    </message>
    <message>
        <source>The 1 MB array takes two regions, because of its header. Nearly all of the second is wasted.</source>
        <translation>因为对象头，1 MB 的数组占了两个区域。第二个几乎全被浪费。</translation>
    </message>
    <message>
        <source>A young pause copied the live objects to survivor regions, and freed every eden region. It also freed the dropped humongous array at once.</source>
        <translation>新生代暂停把存活对象复制到幸存区域，释放了所有伊甸园区域，还顺便释放了已丢弃的巨型数组。</translation>
    </message>
    <message>
        <source>allocate against allocateDirect</source>
        <translation>allocate 与 allocateDirect</translation>
    </message>
    <message>
        <source>Two kinds of ByteBuffer, with their bytes in different places.</source>
        <translation>两种 ByteBuffer，字节存放在不同的地方。</translation>
    </message>
    <message>
        <source>Does ByteBuffer.allocate give direct memory?</source>
        <translation>ByteBuffer.allocate 得到的是直接内存吗？</translation>
    </message>
    <message>
        <source>No, it gives a HeapByteBuffer around an ordinary byte array. Only allocateDirect takes memory outside the heap.</source>
        <translation>不是，得到的是包装普通字节数组的 HeapByteBuffer。只有 allocateDirect 才使用堆外内存。</translation>
    </message>
    <message>
        <source>The heap holds {heap_used}, and there is no direct memory.</source>
        <translation>堆里有 {heap_used}，还没有直接内存。</translation>
    </message>
    <message>
        <source>allocate made a HeapByteBuffer: the heap grew by {heap_used - start.heap_used}, and direct memory not at all.</source>
        <translation>allocate 创建了 HeapByteBuffer：堆增长了 {heap_used - start.heap_used}，直接内存毫无变化。</translation>
    </message>
    <message>
        <source>allocateDirect took {direct_used} of native memory. In the heap is only a DirectByteBuffer of {local.direct.size}, which holds the address, and its Cleaner.</source>
        <translation>allocateDirect 占用了 {direct_used} 本地内存。堆里只有一个 {local.direct.size} 的 DirectByteBuffer（记着地址）和它的 Cleaner。</translation>
    </message>
    <message>
        <source>Heap overflow</source>
        <translation>堆内存溢出</translation>
    </message>
    <message>
        <source>A list of ever longer strings fills the heap.</source>
        <translation>越来越长的字符串存入列表，把堆填满。</translation>
    </message>
    <message>
        <source>The collector frees memory by itself. How can the heap still run out?</source>
        <translation>回收器会自动释放内存，堆怎么还会耗尽？</translation>
    </message>
    <message>
        <source>It frees only what cannot be reached. The list keeps every string reachable, and each is twice as long as the last.</source>
        <translation>它只释放不可达的对象。列表让每个字符串都可达，而每个都是上一个的两倍长。</translation>
    </message>
    <message>
        <source>Heap size</source>
        <translation>堆大小</translation>
    </message>
    <message>
        <source>After 15 rounds the heap holds only {heap_used}. But each round now adds as much as all the rounds before it.</source>
        <translation>15 轮之后堆里只有 {heap_used}。但现在每一轮增加的量都等于之前的总和。</translation>
    </message>
    <message>
        <source>Before it gives up, the JVM runs a full collection. But the list still refers to every string, so {heap_used} stays.</source>
        <translation>放弃之前，JVM 先做一次 Full GC。但列表仍引用着每个字符串，所以 {heap_used} 都留了下来。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}. The next string needs {event.bytes} in one piece, with {heap_used} of {heap_max} in use. A heap twice as large would last one more round.</source>
        <translation>OutOfMemoryError: {event.subject}。下一个字符串需要连续的 {event.bytes}，而 {heap_max} 中已用 {heap_used}。堆加大一倍也只能多撑一轮。</translation>
    </message>
    <message>
        <source>Intern</source>
        <translation>字符串入池</translation>
    </message>
    <message>
        <source>Fill the buckets of the string table, and watch each collection empty them again.</source>
        <translation>填充串池的桶，看每次回收把它们重新清空。</translation>
    </message>
    <message>
        <source>A program interns 100,000 different strings and keeps none of them. How many are in the string table at the end?</source>
        <translation>程序让 100,000 个不同的字符串入池，一个也不保留。最后串池里还剩多少？</translation>
    </message>
    <message>
        <source>None of them. The table refers to its strings weakly, so a collection frees an interned string that nothing else uses, and removes its entry.</source>
        <translation>一个也不剩。串池对字符串是弱引用，所以回收会释放无人使用的入池字符串，并删除它的条目。</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>Each string is</source>
        <translation>每个字符串</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Strings kept</source>
        <translation>保留字符串</translation>
    </message>
    <message>
        <source>Strings dropped</source>
        <translation>丢弃字符串</translation>
    </message>
    <message>
        <source>Eden filled up and a collection ran, but the array kept holds every string. The table still has {string_table_entries} entries.</source>
        <translation>伊甸园满了，发生了回收，但数组 kept 持有每个字符串。串池仍有 {string_table_entries} 个条目。</translation>
    </message>
    <message>
        <source>Eden filled up and a young collection ran, but this collector&apos;s young collections leave the table alone. Its {string_table_entries} entries wait for a collection of the whole heap.</source>
        <translation>伊甸园满了，发生了新生代回收，但这个回收器的新生代回收不清理串池。{string_table_entries} 个条目要等整堆回收。</translation>
    </message>
    <message>
        <source>The strings live in the heap, and they filled eden. The collection found them unused, so the table fell from {peak.string_table_entries} entries to {string_table_entries}. An entry does not keep its string alive.</source>
        <translation>字符串存放在堆里，把伊甸园填满了。回收发现它们无人使用，串池从 {peak.string_table_entries} 个条目降到 {string_table_entries} 个。条目不会让字符串存活。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}. The table itself is in native memory, but its {string_table_entries} strings are in the heap, and the program keeps them all. -Xmx sets that limit.</source>
        <translation>OutOfMemoryError: {event.subject}。串池本身在本地内存，但它的 {string_table_entries} 个字符串在堆里，而且程序全都保留着。上限由 -Xmx 决定。</translation>
    </message>
    <message>
        <source>All {param.count} strings are in the table, which makes {string_table_entries / string_table_buckets} for each bucket. Will System.gc() remove any?</source>
        <translation>{param.count} 个字符串全在串池里，平均每个桶 {string_table_entries / string_table_buckets} 个。System.gc() 会删除其中一些吗？</translation>
    </message>
    <message>
        <source>The program interned {param.count} strings, and the table has {string_table_entries} entries. Collections so far: {count.collection}. The strings made since the last one are garbage that nothing has found yet.</source>
        <translation>程序让 {param.count} 个字符串入池，串池现有 {string_table_entries} 个条目。至今回收 {count.collection} 次。上次回收之后创建的字符串是尚未被发现的垃圾。</translation>
    </message>
    <message>
        <source>System.gc() left {string_table_entries} entries, and the heap holds {heap_used}. An interned string lives for as long as the program refers to it, like any other object.</source>
        <translation>System.gc() 之后剩 {string_table_entries} 个条目，堆里有 {heap_used}。入池的字符串和其他对象一样，只要程序还引用它就活着。</translation>
    </message>
    <message>
        <source>System.gc() left {string_table_entries} entries, against {start.string_table_entries} at the start. Only the JVM&apos;s own strings and the literals remain: interning a string does not make it live for ever.</source>
        <translation>System.gc() 之后剩 {string_table_entries} 个条目，开始时是 {start.string_table_entries} 个。只剩下 JVM 自己的字符串和字面量：入池不会让字符串永生。</translation>
    </message>
    <message>
        <source>The intern() puzzle</source>
        <translation>intern() 面试题</translation>
    </message>
    <message>
        <source>The same three lines give true or false, by their order and by the JDK.</source>
        <translation>同样三行代码，结果是 true 还是 false，取决于顺序和 JDK。</translation>
    </message>
    <message>
        <source>s2 is built at run time, then s2.intern() is called, and then comes the literal. Is s2 == the literal?</source>
        <translation>s2 在运行时创建，接着调用 s2.intern()，之后才出现字面量。s2 == 字面量吗？</translation>
    </message>
    <message>
        <source>True from JDK 7: the table records s2 itself, and the literal then finds it. False on JDK 6, where intern() puts a copy in the permanent generation. If the literal comes first, it is false on both.</source>
        <translation>从 JDK 7 起是 true：串池记录的就是 s2，字面量随后找到它。在 JDK 6 上是 false，intern() 会在永久代放一个副本。如果字面量在先，两者都是 false。</translation>
    </message>
    <message>
        <source>JDK 6</source>
        <translation>JDK 6</translation>
    </message>
    <message>
        <source>The literal came first, so the table already had &quot;cd&quot;, and intern() changed nothing. Two objects: false.</source>
        <translation>字面量在先，串池里已有 &quot;cd&quot;，intern() 什么也没改变。两个对象：false。</translation>
    </message>
    <message>
        <source>s2 is &quot;ef&quot;, in the heap. The table has no such string yet.</source>
        <translation>s2 是堆中的 &quot;ef&quot;。串池里还没有这个字符串。</translation>
    </message>
    <message>
        <source>intern() found no &quot;ef&quot;, so it copied the string into the permanent generation, and entered the copy. s2 is not in the table.</source>
        <translation>intern() 没找到 &quot;ef&quot;，于是把字符串复制到永久代，放入串池的是副本。s2 不在串池中。</translation>
    </message>
    <message>
        <source>intern() found no &quot;ef&quot;, so the table now points at s2 itself. Nothing was copied.</source>
        <translation>intern() 没找到 &quot;ef&quot;，于是串池直接指向 s2 本身。没有复制。</translation>
    </message>
    <message>
        <source>The literal found the copy in the permanent generation. Two objects: false. (JDK 6 is modelled from JDK 7 with -XX:+JavaObjectsInPerm.)</source>
        <translation>字面量找到的是永久代中的副本。两个对象：false。（JDK 6 是依据加了 -XX:+JavaObjectsInPerm 的 JDK 7 建模的。）</translation>
    </message>
    <message>
        <source>The literal looked in the table, and found s2. One object: true.</source>
        <translation>字面量在串池中找到了 s2。同一个对象：true。</translation>
    </message>
    <message>
        <source>Where interned strings live</source>
        <translation>入池的字符串存放在哪里</translation>
    </message>
    <message>
        <source>Keep interning until something overflows, and read the error.</source>
        <translation>不断入池直到溢出，再看看报的是什么错。</translation>
    </message>
    <message>
        <source>A program interns strings and keeps them all. Which area runs out?</source>
        <translation>程序让字符串入池并全部保留。哪个区域会耗尽？</translation>
    </message>
    <message>
        <source>The permanent generation on JDK 6, and the heap from JDK 7. Never metaspace. The table itself is native memory on every JDK: only its strings are in the heap.</source>
        <translation>JDK 6 是永久代，从 JDK 7 起是堆，绝不会是元空间。串池本身在每个 JDK 上都是本地内存，只有其中的字符串在堆里。</translation>
    </message>
    <message>
        <source>On JDK 6 an interned string lives in the permanent generation, which only a full collection cleans.</source>
        <translation>在 JDK 6 上，入池的字符串存放在永久代，只有 Full GC 才清理那里。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, with {string_table_entries} entries, while the heap holds only {heap_used}.</source>
        <translation>OutOfMemoryError: {event.subject}，此时有 {string_table_entries} 个条目，而堆里只有 {heap_used}。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, with {string_table_entries} entries. JDK 7 still has a permanent generation, but it has not grown at all.</source>
        <translation>OutOfMemoryError: {event.subject}，此时有 {string_table_entries} 个条目。JDK 7 仍有永久代，但它丝毫没有增长。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, with {string_table_entries} entries. Metaspace has not grown at all.</source>
        <translation>OutOfMemoryError: {event.subject}，此时有 {string_table_entries} 个条目。元空间丝毫没有增长。</translation>
    </message>
    <message>
        <source>Watching the heap with jmap</source>
        <translation>用 jmap 观察堆</translation>
    </message>
    <message>
        <source>Run jmap -heap before a 10 MB array, after it, and after a collection.</source>
        <translation>在分配 10 MB 数组之前、之后以及回收之后运行 jmap -heap。</translation>
    </message>
    <message>
        <source>The variable is set to null. Does jmap show the heap smaller at once?</source>
        <translation>变量被置为 null。jmap 会立刻显示堆变小吗？</translation>
    </message>
    <message>
        <source>No. The array is garbage, but it keeps its room until a collection runs.</source>
        <translation>不会。数组成了垃圾，但在回收发生之前仍占着空间。</translation>
    </message>
    <message>
        <source>Run it again: eden has grown by {eden_used - before.eden_used}, the array and its 16-byte header.</source>
        <translation>再运行一次：伊甸园增长了 {eden_used - before.eden_used}，即数组加 16 字节的对象头。</translation>
    </message>
    <message>
        <source>The array is garbage now, and the figures have not changed.</source>
        <translation>数组现在是垃圾，数字却没有变化。</translation>
    </message>
    <message>
        <source>After System.gc() eden is empty, and the {old_used} that were still alive have moved to the old generation.</source>
        <translation>System.gc() 之后伊甸园空了，仍存活的 {old_used} 移到了老年代。</translation>
    </message>
    <message>
        <source>Overflow by large frames</source>
        <translation>栈帧过大导致溢出</translation>
    </message>
    <message>
        <source>More locals make each frame larger, so fewer fit.</source>
        <translation>局部变量越多，栈帧越大，放得下的就越少。</translation>
    </message>
    <message>
        <source>About five times sooner. A frame has a fixed part of 80 or 88 bytes, and 8 bytes for each local slot. A long takes two slots.</source>
        <translation>深度大约只有五分之一。栈帧有 80 或 88 字节的固定部分，每个局部变量槽再占 8 字节。一个 long 占两个槽。</translation>
    </message>
    <message>
        <source>{event.count} small frames filled the stack.</source>
        <translation>{event.count} 个小栈帧填满了栈。</translation>
    </message>
    <message>
        <source>Large objects</source>
        <translation>大对象</translation>
    </message>
    <message>
        <source>Two ways to reach the old generation without growing old.</source>
        <translation>不必变老也能进入老年代的两条路。</translation>
    </message>
    <message>
        <source>A 2 MB array survives its first collection, and a survivor space has 1 MB. Where does it go?</source>
        <translation>一个 2 MB 的数组熬过了第一次回收，而幸存区只有 1 MB。它会去哪里？</translation>
    </message>
    <message>
        <source>Straight to the old generation. An object that is too large for eden goes there too, with no collection at all.</source>
        <translation>直接进入老年代。伊甸园放不下的对象也直接进入老年代，连回收都不需要。</translation>
    </message>
    <message>
        <source>Three live arrays of 2 MB are in eden, and the next will not fit. None of them would fit in a survivor space of {survivor_committed}.</source>
        <translation>伊甸园里有三个存活的 2 MB 数组，下一个放不下了。{survivor_committed} 的幸存区一个也装不下。</translation>
    </message>
    <message>
        <source>The young collection had to promote {gc.overflowed} early, because the survivor space was too small. If these arrays die now, only a full collection can free them.</source>
        <translation>幸存区太小，新生代回收只好让 {gc.overflowed} 提前晋升。这些数组即使现在死去，也只有 Full GC 才能释放。</translation>
    </message>
    <message>
        <source>The 9 MB array is larger than eden, so it was made in the old generation, and no collection ran.</source>
        <translation>9 MB 的数组比伊甸园还大，所以直接在老年代分配，没有发生回收。</translation>
    </message>
    <message>
        <source>Literals enter lazily</source>
        <translation>字面量延迟入池</translation>
    </message>
    <message>
        <source>A literal becomes a String only when its instruction first runs.</source>
        <translation>字面量要到它的指令首次执行时才变成 String。</translation>
    </message>
    <message>
        <source>A class with several string literals has been loaded. How many of them are in the string table?</source>
        <translation>一个含有若干字符串字面量的类已经加载。其中有几个在串池里？</translation>
    </message>
    <message>
        <source>None yet. They are only symbols in the constant pool, until an ldc instruction asks for each. The exception is a static final String field, which is set when its class is loaded.</source>
        <translation>还一个都没有。在 ldc 指令用到之前，它们只是常量池里的符号。例外是 static final 的 String 字段，它在类加载时就已赋值。</translation>
    </message>
    <message>
        <source>The class is loaded, and the table has only the JVM&apos;s own {string_table_entries} entries.</source>
        <translation>类已加载，串池里只有 JVM 自己的 {string_table_entries} 个条目。</translation>
    </message>
    <message>
        <source>The first ldc made a String, and entered it: {string_table_entries} entries.</source>
        <translation>第一条 ldc 创建了 String 并放入串池：{string_table_entries} 个条目。</translation>
    </message>
    <message>
        <source>Two more lines, two more entries: {string_table_entries}.</source>
        <translation>又执行两行，又多两个条目：{string_table_entries}。</translation>
    </message>
    <message>
        <source>A leak</source>
        <translation>内存泄漏</translation>
    </message>
    <message>
        <source>Each collection leaves a little more than the one before.</source>
        <translation>每次回收之后剩下的都比上一次多一点。</translation>
    </message>
    <message>
        <source>On a chart of the heap, what tells a leak from a busy program?</source>
        <translation>在堆的曲线上，怎样区分泄漏和繁忙的程序？</translation>
    </message>
    <message>
        <source>The floor, not the peaks. Peaks show only how much garbage eden holds. If what is left after each collection keeps rising, something holds on to it.</source>
        <translation>看谷底，不看峰顶。峰顶只说明伊甸园里有多少垃圾。如果每次回收之后剩下的量不断上升，就是有东西占着不放。</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>泄漏</translation>
    </message>
    <message>
        <source>Leaking</source>
        <translation>有泄漏</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>The first collection freed {gc.freed} and left {heap_used}. One tooth says nothing about a leak: watch where the next ones end.</source>
        <translation>第一次回收释放了 {gc.freed}，剩下 {heap_used}。一个齿说明不了泄漏：看后面的齿落在哪里。</translation>
    </message>
    <message>
        <source>The floor has risen from {first.heap_used} to {heap_used}. One request in five stays in a static list, and so can never be collected.</source>
        <translation>谷底已从 {first.heap_used} 升到 {heap_used}。每五个请求就有一个留在静态列表里，永远无法回收。</translation>
    </message>
    <message>
        <source>Full collections have begun, and this one left {heap_used}. The program now spends its time collecting. A real service would be slow here, long before it fails.</source>
        <translation>Full GC 开始了，这一次剩下 {heap_used}。程序的时间都花在回收上。真实的服务远在崩溃之前就会在这里变慢。</translation>
    </message>
    <message>
        <source>With old sessions removed, the program went through {heap_allocated} and finished. A collection always brings the heap back down.</source>
        <translation>移除旧会话后，程序共分配了 {heap_allocated} 并顺利结束。回收总能让堆回落。</translation>
    </message>
    <message>
        <source>The runtime data areas</source>
        <translation>运行时数据区</translation>
    </message>
    <message>
        <source>One small program touches every area of JVM memory.</source>
        <translation>一个小程序，用到 JVM 内存的每个区域。</translation>
    </message>
    <message>
        <source>A JVM has stacks, PC registers, a heap, a method area and direct memory. Which do threads share, and which one can never overflow?</source>
        <translation>JVM 有虚拟机栈、程序计数器、堆、方法区和直接内存。哪些是线程共享的？哪一个永远不会溢出？</translation>
    </message>
    <message>
        <source>Each thread has its own stack and PC register. The heap, the method area, the string table and direct memory are shared. Only the PC register cannot overflow: it holds one address.</source>
        <translation>每个线程有自己的栈和程序计数器。堆、方法区、串池和直接内存是共享的。只有程序计数器不会溢出：它只存一个地址。</translation>
    </message>
    <message>
        <source>Each call pushes a frame: {stack_depth} of them take {stack_used} of this thread&apos;s own stack. Its PC register says which instruction is next. A full stack is a StackOverflowError.</source>
        <translation>每次调用压入一个栈帧：{stack_depth} 个栈帧占了本线程私有栈的 {stack_used}。程序计数器记着下一条指令。栈满了就是 StackOverflowError。</translation>
    </message>
    <message>
        <source>The frames are gone, and the array is in the heap, which all threads share. The frame holds only a reference to it. A full heap is &quot;OutOfMemoryError: Java heap space&quot;.</source>
        <translation>栈帧都已弹出，数组在所有线程共享的堆里，栈帧中只有它的引用。堆满了就是“OutOfMemoryError: Java heap space”。</translation>
    </message>
    <message>
        <source>The first &quot;new Point&quot; loaded its class: {metaspace_used - heap.metaspace_used} more in the method area, which is shared too. The object itself went to the heap.</source>
        <translation>第一次 new Point 加载了这个类：同样是共享的方法区多了 {metaspace_used - heap.metaspace_used}。对象本身进了堆。</translation>
    </message>
    <message>
        <source>The interned word has an entry in the string table, and the buffer&apos;s {direct_used} are direct memory. Both lie outside the heap. Direct memory has its own limit, here {direct_max}.</source>
        <translation>入池的字符串在串池中有了条目，缓冲区的 {direct_used} 是直接内存。两者都在堆外。直接内存有自己的上限，这里是 {direct_max}。</translation>
    </message>
    <message>
        <source>A call into a native method</source>
        <translation>调用本地方法</translation>
    </message>
    <message>
        <source>A native method has a frame on the same stack, and no PC.</source>
        <translation>本地方法的栈帧在同一个栈上，并且没有程序计数器的值。</translation>
    </message>
    <message>
        <source>Where does HotSpot keep the frames of native methods, and what does the PC register hold meanwhile?</source>
        <translation>HotSpot 把本地方法的栈帧放在哪里？此时程序计数器里是什么？</translation>
    </message>
    <message>
        <source>On the same stack as the Java frames: HotSpot has no separate native method stack. The PC is undefined, since a native method has no bytecode.</source>
        <translation>和 Java 栈帧在同一个栈上：HotSpot 没有单独的本地方法栈。程序计数器的值未定义，因为本地方法没有字节码。</translation>
    </message>
    <message>
        <source>The native method has returned. The Java frame beneath kept its place, so the PC goes on from there.</source>
        <translation>本地方法返回了。下面的 Java 栈帧记着自己的位置，程序计数器从那里继续。</translation>
    </message>
    <message>
        <source>Object sizes and headers</source>
        <translation>对象大小与对象头</translation>
    </message>
    <message>
        <source>Every object has a header, and is padded to a multiple of 8 bytes.</source>
        <translation>每个对象都有对象头，并填充到 8 字节的整数倍。</translation>
    </message>
    <message>
        <source>An int takes 4 bytes. How many does an Integer take?</source>
        <translation>int 占 4 字节。Integer 占多少？</translation>
    </message>
    <message>
        <source>16, and 4 more for the reference to it. The header alone is 12 bytes.</source>
        <translation>16 字节，指向它的引用还要 4 字节。光对象头就有 12 字节。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Compressed references</source>
        <translation>压缩引用</translation>
    </message>
    <message>
        <source>Uncompressed references</source>
        <translation>不压缩引用</translation>
    </message>
    <message>
        <source>Compact headers (JDK 25)</source>
        <translation>紧凑对象头（JDK 25）</translation>
    </message>
    <message>
        <source>With compact headers, the class pointer is packed into the mark word, and an object with no fields takes {local.empty.size}.</source>
        <translation>使用紧凑对象头时，类指针并入 Mark Word，没有字段的对象占 {local.empty.size}。</translation>
    </message>
    <message>
        <source>An object with no fields takes {local.empty.size}: a mark word for its hash, age and lock, a pointer to its class, and padding.</source>
        <translation>没有字段的对象占 {local.empty.size}：存放哈希值、年龄和锁的 Mark Word，类指针，以及对齐填充。</translation>
    </message>
    <message>
        <source>An Integer takes {local.boxed.size} to hold 4 bytes of value.</source>
        <translation>Integer 用 {local.boxed.size} 来存放 4 字节的值。</translation>
    </message>
    <message>
        <source>A boolean, a long and a reference take {local.mixed.size}. The JVM reorders fields to keep each aligned with the least padding.</source>
        <translation>一个 boolean、一个 long 和一个引用共占 {local.mixed.size}。JVM 会重排字段，用最少的填充让每个字段对齐。</translation>
    </message>
    <message>
        <source>An array also stores its length. Ten ints take {local.ints.size}, and ten references {local.references.size}: uncompressed, each takes 8 bytes, as in any heap over 32 GB.</source>
        <translation>数组还要存放长度。十个 int 占 {local.ints.size}，十个引用占 {local.references.size}：不压缩时每个引用 8 字节，超过 32 GB 的堆都是如此。</translation>
    </message>
    <message>
        <source>An array also stores its length. Ten ints take {local.ints.size}, and ten references {local.references.size}: with compressed references, each is as small as an int.</source>
        <translation>数组还要存放长度。十个 int 占 {local.ints.size}，十个引用占 {local.references.size}：压缩后的引用和 int 一样小。</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>自由实验</translation>
    </message>
    <message>
        <source>Give a running program your own orders, and watch every area answer.</source>
        <translation>向运行中的程序下达指令，看每个区域如何反应。</translation>
    </message>
    <message>
        <source>Four strengths of reference</source>
        <translation>四种引用</translation>
    </message>
    <message>
        <source>Strong, soft, weak and phantom, and a finalizer that revives its object.</source>
        <translation>强引用、软引用、弱引用、虚引用，以及让对象复活的终结器。</translation>
    </message>
    <message>
        <source>Three arrays are held only by a soft, a weak and a phantom reference. Which survive System.gc()?</source>
        <translation>三个数组分别只被软引用、弱引用和虚引用持有。哪些能熬过 System.gc()？</translation>
    </message>
    <message>
        <source>Only the softly held one, and only until memory runs short. The weak reference is cleared, and the phantom one is put on its queue.</source>
        <translation>只有软引用的那个，而且只到内存不足为止。弱引用被清除，虚引用被放入引用队列。</translation>
    </message>
    <message>
        <source>Four arrays of 4 MB: one held by a local, and the others only through a soft, a weak and a phantom reference.</source>
        <translation>四个 4 MB 的数组：一个由局部变量持有，其余分别只通过软引用、弱引用和虚引用持有。</translation>
    </message>
    <message>
        <source>The collection cleared the weak reference, and put the phantom one on its queue, to say that its array is dead. The softly held array is still there.</source>
        <translation>回收清除了弱引用，并把虚引用放入队列，表示它的数组已死。软引用的数组还在。</translation>
    </message>
    <message>
        <source>The program asked for more than there is. Before it threw OutOfMemoryError, the JVM cleared the soft reference. The strongly held array is never given up.</source>
        <translation>程序要的内存超过了现有的。抛出 OutOfMemoryError 之前，JVM 先清除了软引用。强引用的数组绝不会被放弃。</translation>
    </message>
    <message>
        <source>This object was unreachable, so the Finalizer thread ran its finalize(), which stored it in a static field. It is alive again.</source>
        <translation>这个对象已不可达，于是 Finalizer 线程执行了它的 finalize()，把它存入静态字段。它复活了。</translation>
    </message>
    <message>
        <source>Dropped a second time, it is gone: finalize() runs only once for an object.</source>
        <translation>再次丢弃后它就消失了：一个对象的 finalize() 只执行一次。</translation>
    </message>
    <message>
        <source>Inside a frame: a = b + i</source>
        <translation>栈帧内部：a = b + i</translation>
    </message>
    <message>
        <source>Step through one addition, slot by slot.</source>
        <translation>逐个槽位地单步执行一次加法。</translation>
    </message>
    <message>
        <source>In the method void add(int i), which local slot holds i?</source>
        <translation>在方法 void add(int i) 中，i 在哪个局部变量槽？</translation>
    </message>
    <message>
        <source>Slot 1. An instance method keeps &quot;this&quot; in slot 0. Only a static method has its first parameter there.</source>
        <translation>槽 1。实例方法的槽 0 存放 this。只有静态方法的第一个参数才在槽 0。</translation>
    </message>
    <message>
        <source>The call pushed a frame with {frame.slots} local slots, a number that javac fixed. Slot 0 holds &quot;this&quot;, so i is in slot {local.i.slot}.</source>
        <translation>调用压入了一个有 {frame.slots} 个局部变量槽的栈帧，槽数由 javac 确定。槽 0 存放 this，所以 i 在槽 {local.i.slot}。</translation>
    </message>
    <message>
        <source>a is {local.a}, and the operand stack is empty again. The sum never touched the heap.</source>
        <translation>a 是 {local.a}，操作数栈又空了。整个加法没有用到堆。</translation>
    </message>
    <message>
        <source>A static method has no &quot;this&quot;, so here i is in slot {local.i.slot}, and the frame has only {frame.slots} slots.</source>
        <translation>静态方法没有 this，所以这里 i 在槽 {local.i.slot}，栈帧只有 {frame.slots} 个槽。</translation>
    </message>
    <message>
        <source>Overflow by many frames</source>
        <translation>栈帧过多导致溢出</translation>
    </message>
    <message>
        <source>A recursion with no end fills its thread&apos;s stack.</source>
        <translation>没有尽头的递归填满线程的栈。</translation>
    </message>
    <message>
        <source>If the stack is twice as large, does the recursion get exactly twice as deep?</source>
        <translation>栈加大一倍，递归深度正好翻倍吗？</translation>
    </message>
    <message>
        <source>Deeper than that. About 100 KB of every stack goes to guard pages and the JVM&apos;s own frames, whatever its size, so all that is added goes to Java frames.</source>
        <translation>不止翻倍。无论栈多大，都有约 100 KB 用于保护页和 JVM 自己的栈帧，所以增加的部分全归 Java 栈帧。</translation>
    </message>
    <message>
        <source>Stack size</source>
        <translation>栈大小</translation>
    </message>
    <message>
        <source>256 KB stack</source>
        <translation>256 KB 的栈</translation>
    </message>
    <message>
        <source>512 KB stack</source>
        <translation>512 KB 的栈</translation>
    </message>
    <message>
        <source>No call has returned, so every frame is still there: {stack_depth} frames take {stack_used}. With no locals at all, each still takes {frame.size}.</source>
        <translation>没有一次调用返回，所以每个栈帧都还在：{stack_depth} 个栈帧占 {stack_used}。即使没有局部变量，每个也要占 {frame.size}。</translation>
    </message>
    <message>
        <source>1,009 buckets against 200,000</source>
        <translation>1,009 个桶与 200,000 个桶</translation>
    </message>
    <message>
        <source>Long chains make intern() slow.</source>
        <translation>链越长，intern() 越慢。</translation>
    </message>
    <message>
        <source>200,000 strings are interned. How much slower is a table of 1,009 buckets than one of 200,000?</source>
        <translation>让 200,000 个字符串入池。1,009 个桶的串池比 200,000 个桶的慢多少？</translation>
    </message>
    <message>
        <source>Several times: each intern() walks a chain of up to 200 entries, against about one. More buckets cost 8 bytes each, of native memory: a million take 7.6 MB, and no heap.</source>
        <translation>慢好几倍：每次 intern() 要遍历多达 200 个条目的链，而不是大约一个。每多一个桶只多 8 字节本地内存：一百万个桶占 7.6 MB，不占堆。</translation>
    </message>
    <message>
        <source>1,009</source>
        <translation>1,009</translation>
    </message>
    <message>
        <source>200,000</source>
        <translation>200,000</translation>
    </message>
    <message>
        <source>1,000,003</source>
        <translation>1,000,003</translation>
    </message>
    <message>
        <source>1,009 buckets</source>
        <translation>1,009 个桶</translation>
    </message>
    <message>
        <source>200,000 buckets</source>
        <translation>200,000 个桶</translation>
    </message>
    <message>
        <source>The table has {string_table_buckets} buckets, which take {size(string_table_buckets * 8)} of native memory and none of the heap.</source>
        <translation>串池有 {string_table_buckets} 个桶，占 {size(string_table_buckets * 8)} 本地内存，不占堆。</translation>
    </message>
    <message>
        <source>That took {local.ms} simulated milliseconds. With {string_table_entries} entries in only {string_table_buckets} buckets, every new string is first compared with a long chain.</source>
        <translation>耗时 {local.ms} 毫秒（模拟）。{string_table_entries} 个条目挤在 {string_table_buckets} 个桶里，每个新字符串都要先和一条长链比较。</translation>
    </message>
    <message>
        <source>That took {local.ms} simulated milliseconds. With {string_table_entries} entries in {string_table_buckets} buckets, most chains are short.</source>
        <translation>耗时 {local.ms} 毫秒（模拟）。{string_table_entries} 个条目分布在 {string_table_buckets} 个桶里，大多数链都很短。</translation>
    </message>
    <message>
        <source>Up to JDK 8 the table never grows, and on 8 it must have at least 1,009 buckets. From JDK 11 it can grow, and the least is 128.</source>
        <translation>直到 JDK 8，串池都不会扩容，JDK 8 上至少要有 1,009 个桶。从 JDK 11 起它可以扩容，最少 128 个。</translation>
    </message>
    <message>
        <source>From JDK 11 the size is a power of two, at least 128, and it doubles after a collection if chains are long: now {string_table_buckets} buckets.</source>
        <translation>从 JDK 11 起桶数是 2 的幂，至少 128；链太长时会在回收后翻倍：现在有 {string_table_buckets} 个桶。</translation>
    </message>
    <message>
        <source>The chains are short, so the table keeps its size.</source>
        <translation>链很短，所以串池大小不变。</translation>
    </message>
    <message>
        <source>A ThreadLocal leak in a pool</source>
        <translation>线程池中的 ThreadLocal 泄漏</translation>
    </message>
    <message>
        <source>A pool&apos;s threads live on, and so does what each has stored.</source>
        <translation>线程池的线程一直活着，它们存放的东西也是。</translation>
    </message>
    <message>
        <source>A task stores 2 MB in a ThreadLocal, and ends. The ThreadLocal itself is then garbage. Is the 2 MB freed?</source>
        <translation>任务在 ThreadLocal 里存了 2 MB 后结束，ThreadLocal 本身成了垃圾。这 2 MB 会释放吗？</translation>
    </message>
    <message>
        <source>Not while the pool&apos;s thread lives. The thread&apos;s map holds the key weakly but the value strongly, and clears stale entries only by chance. Call remove() in a finally block.</source>
        <translation>只要池中的线程还活着就不会。线程的映射表对键是弱引用，对值却是强引用，过期条目只会碰巧被清除。请在 finally 块里调用 remove()。</translation>
    </message>
    <message>
        <source>Call remove()</source>
        <translation>调用 remove()</translation>
    </message>
    <message>
        <source>Without remove()</source>
        <translation>不调用 remove()</translation>
    </message>
    <message>
        <source>With remove()</source>
        <translation>调用 remove()</translation>
    </message>
    <message>
        <source>Eight tasks have ended, and the program refers to none of their ThreadLocals. The pool&apos;s threads wait for more work.</source>
        <translation>八个任务都已结束，程序不再引用它们的 ThreadLocal。池中的线程在等待新任务。</translation>
    </message>
    <message>
        <source>Each task removed its value, so the collection leaves only {heap_used}.</source>
        <translation>每个任务都移除了自己的值，所以回收后只剩 {heap_used}。</translation>
    </message>
    <message>
        <source>When the threads end, their maps go with them. In a server they never do.</source>
        <translation>线程结束时，它们的映射表随之消失。而在服务器里，线程永远不会结束。</translation>
    </message>
    <message>
        <source>Private locals, escaping objects</source>
        <translation>私有的局部变量，逃逸的对象</translation>
    </message>
    <message>
        <source>A local stays in its frame, but the object it refers to may reach another thread.</source>
        <translation>局部变量留在栈帧里，它指向的对象却可能到达别的线程。</translation>
    </message>
    <message>
        <source>Is a local variable always safe from other threads?</source>
        <translation>局部变量一定是线程安全的吗？</translation>
    </message>
    <message>
        <source>The variable is: no other thread can reach a frame. The object that it refers to is safe only until a reference to it escapes, as an argument, a result or a field.</source>
        <translation>变量本身是：别的线程访问不到栈帧。它指向的对象则只在引用没有通过参数、返回值或字段逃逸时才安全。</translation>
    </message>
    <message>
        <source>The local &quot;counter&quot; is in main&apos;s frame, but its array is in the heap. For now only this thread can reach it.</source>
        <translation>局部变量 counter 在 main 的栈帧里，它的数组却在堆里。目前只有本线程能访问它。</translation>
    </message>
    <message>
        <source>Both threads run the same method, each with its own frame and its own &quot;own&quot;. The array has escaped: both frames lead to the same one.</source>
        <translation>两个线程执行同一个方法，各有自己的栈帧和自己的 own。数组已经逃逸：两个栈帧指向同一个数组。</translation>
    </message>
    <message>
        <source>This thread&apos;s private count is exactly {local.own}.</source>
        <translation>本线程私有的计数正好是 {local.own}。</translation>
    </message>
    <message>
        <source>Larger stacks, fewer threads</source>
        <translation>栈越大，线程越少</translation>
    </message>
    <message>
        <source>Every thread reserves a whole stack, so a machine holds only so many.</source>
        <translation>每个线程都预留一整个栈，所以一台机器能容纳的线程有限。</translation>
    </message>
    <message>
        <source>Is a larger -Xss always better?</source>
        <translation>-Xss 越大越好吗？</translation>
    </message>
    <message>
        <source>No. It allows deeper calls, but each thread reserves that much, so fewer threads fit. It makes nothing faster.</source>
        <translation>不是。它允许更深的调用，但每个线程都要预留这么多，能容纳的线程就少了。它不会让程序变快。</translation>
    </message>
    <message>
        <source>2 MB stacks</source>
        <translation>2 MB 的栈</translation>
    </message>
    <message>
        <source>8 MB stacks</source>
        <translation>8 MB 的栈</translation>
    </message>
    <message>
        <source>Unloading classes</source>
        <translation>卸载类</translation>
    </message>
    <message>
        <source>Classes go only together with their loader.</source>
        <translation>类只会和它的加载器一起卸载。</translation>
    </message>
    <message>
        <source>A loader defined 3,000 classes, and the program keeps just one of them. How many can be unloaded?</source>
        <translation>一个加载器定义了 3,000 个类，程序只保留其中一个。能卸载多少个？</translation>
    </message>
    <message>
        <source>None. A class keeps its loader alive, and a loader keeps all of its classes. They go all at once or not at all.</source>
        <translation>一个也不能。类让它的加载器活着，加载器又让它所有的类活着。要么全部卸载，要么都不卸载。</translation>
    </message>
    <message>
        <source>The loader has defined 3,000 classes, and the method area holds {metaspace_used}.</source>
        <translation>加载器已定义 3,000 个类，方法区里有 {metaspace_used}。</translation>
    </message>
    <message>
        <source>The program dropped the loader, and a full collection unloaded nothing. One Class object is enough to keep all 3,000. This is how a redeployed web application leaks.</source>
        <translation>程序丢弃了加载器，Full GC 却什么也没卸载。一个 Class 对象就足以留住全部 3,000 个类。Web 应用重新部署时就是这样泄漏的。</translation>
    </message>
    <message>
        <source>With that last reference gone, {classes_unloaded} classes were unloaded, and {pinned.metaspace_used - metaspace_used} came back.</source>
        <translation>最后一个引用消失后，{classes_unloaded} 个类被卸载，收回了 {pinned.metaspace_used - metaspace_used}。</translation>
    </message>
    <message>
        <source>An Unsafe leak</source>
        <translation>Unsafe 内存泄漏</translation>
    </message>
    <message>
        <source>Blocks that are never freed, written or not.</source>
        <translation>永不释放的内存块，写入或不写入。</translation>
    </message>
    <message>
        <source>A program leaks 1,000 MB of Unsafe blocks, and never writes to them. What does the task manager show?</source>
        <translation>程序泄漏了 1,000 MB 的 Unsafe 内存块，但从不写入。任务管理器会显示什么？</translation>
    </message>
    <message>
        <source>Almost no change. A page takes real memory only when it is first written. The leak shows only in the virtual size.</source>
        <translation>几乎没有变化。内存页首次写入时才占用物理内存。泄漏只体现在虚拟内存大小上。</translation>
    </message>
    <message>
        <source>Write the pages</source>
        <translation>写入内存页</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>未写入</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>The process has {process_virtual} of address space, of which {process_resident} is resident.</source>
        <translation>进程有 {process_virtual} 的地址空间，其中 {process_resident} 常驻内存。</translation>
    </message>
    <message>
        <source>{unsafe_used} has leaked, and all of it is resident. The heap holds {heap_used}, so no heap tool shows the leak.</source>
        <translation>已泄漏 {unsafe_used}，而且全部常驻内存。堆里只有 {heap_used}，所以任何堆工具都看不出泄漏。</translation>
    </message>
    <message>
        <source>Unsafe: 1 GB by hand</source>
        <translation>Unsafe：手动管理 1 GB</translation>
    </message>
    <message>
        <source>The memory behind a direct buffer, with no limit and no Cleaner.</source>
        <translation>直接缓冲区背后的内存，没有上限，也没有 Cleaner。</translation>
    </message>
    <message>
        <source>MaxDirectMemorySize is 10 MB. Can Unsafe.allocateMemory take 1 GB?</source>
        <translation>MaxDirectMemorySize 是 10 MB。Unsafe.allocateMemory 能分配 1 GB 吗？</translation>
    </message>
    <message>
        <source>Yes. The limit is only a counter that ByteBuffer keeps. Unsafe calls malloc directly, and no collection ever frees the block.</source>
        <translation>能。这个上限只是 ByteBuffer 维护的一个计数器。Unsafe 直接调用 malloc，任何回收都不会释放这块内存。</translation>
    </message>
    <message>
        <source>Unsafe took {unsafe_used}, far over the limit of {direct_max}. So far it is only address space: resident memory is {process_resident}.</source>
        <translation>Unsafe 分配了 {unsafe_used}，远超 {direct_max} 的上限。目前它只是地址空间：常驻内存是 {process_resident}。</translation>
    </message>
    <message>
        <source>Writing the pages made them resident: now {process_resident}.</source>
        <translation>写入之后这些页成为常驻内存：现在是 {process_resident}。</translation>
    </message>
    <message>
        <source>A full collection changed nothing. The address is just a long, and the collector knows nothing of it.</source>
        <translation>Full GC 没有带来任何变化。地址只是一个 long，回收器对它一无所知。</translation>
    </message>
    <message>
        <source>Saving heap with intern()</source>
        <translation>用 intern() 节省堆内存</translation>
    </message>
    <message>
        <source>Read a word list ten times, with and without intern().</source>
        <translation>把词表读十遍，分别使用和不使用 intern()。</translation>
    </message>
    <message>
        <source>A program keeps 200,000 strings, but only 20,000 different words. How much heap does intern() save?</source>
        <translation>程序保留 200,000 个字符串，其中只有 20,000 个不同的单词。intern() 能省多少堆？</translation>
    </message>
    <message>
        <source>Nine tenths of the strings. Each repeat becomes garbage at once, and the list refers to the one copy in the table.</source>
        <translation>省下九成的字符串。重复的字符串立即成为垃圾，列表引用的是串池里的那一份。</translation>
    </message>
    <message>
        <source>Call intern()</source>
        <translation>调用 intern()</translation>
    </message>
    <message>
        <source>Without intern()</source>
        <translation>不用 intern()</translation>
    </message>
    <message>
        <source>With intern()</source>
        <translation>使用 intern()</translation>
    </message>
    <message>
        <source>The program has written 20,000 made-up words to a file. With an empty list, the heap holds {heap_used}.</source>
        <translation>程序已把 20,000 个随意生成的单词写入文件。列表为空时，堆里有 {heap_used}。</translation>
    </message>
    <message>
        <source>{heap_allocated - collected.heap_allocated} of small arrays went through a heap of {heap_max}. Most died young in eden. The {size(local.count * 32K)} that were kept raised the floor of the sawtooth.</source>
        <translation>共有 {heap_allocated - collected.heap_allocated} 的小数组经过了一个 {heap_max} 的堆。大多数在伊甸园里朝生夕死。保留下来的 {size(local.count * 32K)} 抬高了锯齿的底部。</translation>
    </message>
    <message>
        <source>The thread is in Java code, so its PC holds the index of its next bytecode.</source>
        <translation>线程正在执行 Java 代码，程序计数器里是下一条字节码的位置。</translation>
    </message>
    <message>
        <source>Now it is inside a native method, which is machine code. Its frame lies on top of the Java frames, on the same stack, and the PC is undefined.</source>
        <translation>现在它在本地方法里，那是机器码。本地方法的栈帧在同一个栈上，压在 Java 栈帧之上，程序计数器未定义。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, after {count.class_load - 2} classes. Metaspace holds only {metaspace_used} of {metaspace_max}, but its class space of {class_space_max} is full.</source>
        <translation>加载 {count.class_load - 2} 个类后抛出 OutOfMemoryError: {event.subject}。元空间只用了 {metaspace_max} 中的 {metaspace_used}，但其中 {class_space_max} 的类空间已满。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, after {count.class_load - 2} classes. JDK 8 replaced the permanent generation with metaspace.</source>
        <translation>加载 {count.class_load - 2} 个类后抛出 OutOfMemoryError: {event.subject}。JDK 8 用元空间取代了永久代。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}, after {count.class_load - 2} classes. Metaspace has committed {metaspace_committed}, and MaxMetaspaceSize allows no more.</source>
        <translation>加载 {count.class_load - 2} 个类后抛出 OutOfMemoryError: {event.subject}。元空间已提交 {metaspace_committed}，MaxMetaspaceSize 不允许更多。</translation>
    </message>
    <message>
        <source>It depends on the machine. The default limit is the heap&apos;s usable maximum: a quarter of its memory under G1, and one survivor space less under Parallel and Serial. On JDK 8 that is 72 buffers with 32 GB, and 36 with 16 GB.</source>
        <translation>取决于机器。默认上限是堆的最大可用容量：用 G1 时正好是机器内存的四分之一，用 Parallel 和 Serial 时要再减去一个幸存区。在 JDK 8 上，32 GB 放得下 72 个，16 GB 放得下 36 个。</translation>
    </message>
    <message>
        <source>An interned string is an ordinary object in the heap, born in eden. On this JDK, Serial&apos;s young collections keep every string in the table, so only a full one can free it.</source>
        <translation>入池的字符串是堆中的普通对象，生于伊甸园。在这个 JDK 上，Serial 的新生代回收会保留串池中的所有字符串，所以只有 Full GC 才能释放它。</translation>
    </message>
    <message>
        <source>An interned string is an ordinary object in the heap, born in eden. A collection can free it, once it is dropped.</source>
        <translation>入池的字符串是堆中的普通对象，生于伊甸园。一旦被丢弃，垃圾回收就能释放它。</translation>
    </message>
    <message>
        <source>On this JDK Thread.sleep is Java code, and it has called a native method, which is machine code. That frame lies on top of the Java frames, on the same stack, and the PC is undefined.</source>
        <translation>在这个 JDK 上，Thread.sleep 是 Java 代码，它调用了一个本地方法，那是机器码。本地方法的栈帧在同一个栈上，压在 Java 栈帧之上，程序计数器未定义。</translation>
    </message>
    <message>
        <source>Compressed class pointers (JDK 8 and 11)</source>
        <translation>压缩类指针（JDK 8 和 11）</translation>
    </message>
    <message>
        <source>The shared count is {local.total}, not 100,000: between one thread&apos;s read and its write, the other wrote too. ++ has the same gap, but far narrower, so on a real JVM it fails only now and then.</source>
        <translation>共享的计数是 {local.total}，而不是 100,000：在一个线程的读和写之间，另一个线程也写了。++ 也有同样的空隙，只是窄得多，所以在真实 JVM 上只是偶尔出错。</translation>
    </message>
    <message>
        <source>The thread &quot;{event.thread}&quot; ran Cleaner.clean(), which called Unsafe.freeMemory.</source>
        <translation>线程“{event.thread}”执行了 Cleaner.clean()，后者调用 Unsafe.freeMemory。</translation>
    </message>
    <message>
        <source>HelloWorld is loaded, with its constant pool, but nothing in that is resolved. getstatic, ldc and invokevirtual will each resolve one entry.</source>
        <translation>HelloWorld 连同常量池已加载，但其中的条目都未解析。getstatic、ldc 和 invokevirtual 将各解析一个条目。</translation>
    </message>
    <message>
        <source>The entries that println&apos;s line used now point straight at a field, a string, a method and their classes. Those of the branch that is not taken stay symbolic for ever.</source>
        <translation>println 那一行用到的条目现在直接指向字段、字符串、方法和它们的类。未执行的分支用到的条目永远是符号引用。</translation>
    </message>
    <message>
        <source>The process has grown by {direct_used}, and a task manager shows it, since a new buffer is filled with zeros.</source>
        <translation>进程增长了 {direct_used}，任务管理器里看得到，因为新缓冲区会被填零。</translation>
    </message>
    <message>
        <source>System.gc() found the buffer dead, and its Cleaner gave the 1 GB back.</source>
        <translation>System.gc() 发现缓冲区已死，它的 Cleaner 归还了 1 GB。</translation>
    </message>
    <message>
        <source>The Cleaners freed {limit.direct_used}, and the new buffer fits. What happens if that call does nothing?</source>
        <translation>Cleaner 释放了 {limit.direct_used}，新缓冲区放得下了。如果那次调用不起作用会怎样？</translation>
    </message>
    <message>
        <source>A full collection has just run, and {heap_used} is still alive.</source>
        <translation>刚做完 Full GC，仍有 {heap_used} 存活。</translation>
    </message>
    <message>
        <source>Eden holds {eden_used}. Since JDK 9, &quot;jmap -heap&quot; is refused, and &quot;jhsdb jmap --heap&quot; shows it.</source>
        <translation>伊甸园里有 {eden_used}。从 JDK 9 起 jmap -heap 不再可用，改用 jhsdb jmap --heap 查看。</translation>
    </message>
    <message>
        <source>Eden holds {eden_used}, and &quot;jmap -heap&quot; shows more: it counts the thread&apos;s whole allocation buffer.</source>
        <translation>伊甸园里有 {eden_used}，jmap -heap 显示的更多：它把线程的整个分配缓冲区（TLAB）都算作已用。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}. A larger heap would only have put it off.</source>
        <translation>OutOfMemoryError: {event.subject}。加大堆只能推迟它。</translation>
    </message>
    <message>
        <source>iload_2 and iload_1 push b and i on the operand stack, iadd replaces them with their sum, and istore_3 pops it into a.</source>
        <translation>iload_2 和 iload_1 把 b 和 i 压入操作数栈，iadd 把它们换成两者之和，istore_3 把和弹出存入 a。</translation>
    </message>
    <message>
        <source>The error unwound every frame up to the catch, and the stack is free again with no collection.</source>
        <translation>错误一路弹出栈帧直到 catch，栈无需回收就空了。</translation>
    </message>
    <message>
        <source>A full collection cleared the weak keys, yet {heap_used} is alive. The path is thread, map, entry, value.</source>
        <translation>Full GC 清除了弱引用的键，却仍有 {heap_used} 存活。路径是线程、映射表、条目、值。</translation>
    </message>
    <message>
        <source>{unsafe_used} has leaked, and the virtual size shows it, but resident memory is still {process_resident}.</source>
        <translation>已泄漏 {unsafe_used}，虚拟内存大小看得出来，常驻内存却仍是 {process_resident}。</translation>
    </message>
    <message>
        <source>Without a collector: Epsilon</source>
        <translation>没有回收器：Epsilon</translation>
    </message>
    <message>
        <source>Epsilon only allocates, so garbage alone fills the heap.</source>
        <translation>Epsilon 只分配、不回收，光是垃圾就能把堆填满。</translation>
    </message>
    <message>
        <source>The heap has 64 MB. The program makes twenty arrays of 5 MB, and drops each at once. Can it run out?</source>
        <translation>堆有 64 MB。程序创建二十个 5 MB 的数组，每个都立即丢弃。内存会耗尽吗？</translation>
    </message>
    <message>
        <source>Yes, if nothing collects. Dropping a reference frees nothing: only a collector does. Under Epsilon the JVM ends at the thirteenth array.</source>
        <translation>如果没有回收，就会耗尽。丢弃引用并不释放内存，只有回收器才会释放。在 Epsilon 下，JVM 在第十三个数组处退出。</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Serial</translation>
    </message>
    <message>
        <source>Six arrays were made and dropped. None can be reached, but the heap still holds {heap_used}.</source>
        <translation>已创建并丢弃了六个数组。它们都已不可达，但堆中仍占用 {heap_used}。</translation>
    </message>
    <message>
        <source>Six arrays were made and dropped. A young collection has already freed {gc.freed} of them.</source>
        <translation>已创建并丢弃了六个数组。一次新生代回收已经释放了其中的 {gc.freed}。</translation>
    </message>
    <message>
        <source>System.gc() is only a request, and Epsilon ignores it. The heap stays at {heap_used}.</source>
        <translation>System.gc() 只是一个请求，Epsilon 会忽略它。堆仍占用 {heap_used}。</translation>
    </message>
    <message>
        <source>The heap holds {heap_used} of {heap_max}, nearly all garbage, and the next array does not fit. Epsilon ends the JVM at once, with status 3.</source>
        <translation>堆的 {heap_max} 中已用 {heap_used}，几乎全是垃圾，下一个数组放不下了。Epsilon 立即结束 JVM，退出状态为 3。</translation>
    </message>
    <message>
        <source>All 100 MB went through the heap, which never held more than {peak.heap_used}.</source>
        <translation>100 MB 全部经过了堆，而堆的占用从未超过 {peak.heap_used}。</translation>
    </message>
    <message>
        <source>Step by bytecode, or try &quot;javap -v HelloWorld&quot; in the Tools panel.</source>
        <translation>可按字节码单步，或在“工具”面板输入 javap -v HelloWorld。</translation>
    </message>
    <message>
        <source>Press Enter in the console.</source>
        <translation>请在控制台按回车。</translation>
    </message>
    <message>
        <source>Press Run Both Ways to see.</source>
        <translation>按“两种都运行”看看。</translation>
    </message>
    <message>
        <source>Type &quot;jmap -histo:live&quot; with the process ID in the Tools panel, or open the class histogram.</source>
        <translation>在“工具”面板输入 jmap -histo:live 加进程号，或打开类直方图。</translation>
    </message>
    <message>
        <source>In the Tools panel, type &quot;jps&quot; for the process ID, then &quot;jhsdb jmap --heap --pid&quot; with that ID.</source>
        <translation>在“工具”面板输入 jps 得到进程号，再输入 jhsdb jmap --heap --pid 加进程号。</translation>
    </message>
    <message>
        <source>In the Tools panel, type &quot;jps&quot; for the process ID, then &quot;jmap -heap&quot; with that ID.</source>
        <translation>在“工具”面板输入 jps 得到进程号，再输入 jmap -heap 加进程号。</translation>
    </message>
    <message>
        <source>Untick &quot;Leak&quot; to see a healthy sawtooth.</source>
        <translation>取消勾选“泄漏”，看看正常的锯齿。</translation>
    </message>
    <message>
        <source>Try another stack size.</source>
        <translation>换一个栈大小试试。</translation>
    </message>
    <message>
        <source>Tick &quot;Call remove()&quot; and compare.</source>
        <translation>勾选“调用 remove()”比较一下。</translation>
    </message>
    <message>
        <source>The block was promoted at age 4, long before 15.</source>
        <translation>这个数组在 4 岁时就晋升了，远不到 15。</translation>
    </message>
    <message>
        <source>Make the newcomer smaller, and the block stays young.</source>
        <translation>把新对象调小，它就会留在新生代。</translation>
    </message>
    <message>
        <source>In the histogram byte[] is largest. But one ArrayList of only {local.students.size} retains it all, and its root is the local &quot;students&quot;.</source>
        <translation>直方图里 byte[] 最大。但一个只有 {local.students.size} 的 ArrayList 保留着这一切，它的 GC Root 是局部变量 &quot;students&quot;。</translation>
    </message>
    <message>
        <source>Save a heap dump now, and VisualVM finds the same list.</source>
        <translation>现在保存堆转储，VisualVM 也会找到这个列表。</translation>
    </message>
    <message>
        <source>Nothing of the program refers to the new Phoenix. But its class has a finalize(), so the JVM made a Finalizer for it: a reference of its own.</source>
        <translation>程序没有任何引用指向这个新的 Phoenix。但它的类有 finalize()，所以 JVM 为它创建了一个 Finalizer：JVM 自己的一个引用。</translation>
    </message>
    <message>
        <source>Step into allocateDirect to read it.</source>
        <translation>单步进入 allocateDirect 可以阅读它的代码。</translation>
    </message>
    <message>
        <source>No parent has Plugin, so the request came back down, and our findClass defined it.</source>
        <translation>父加载器都没有 Plugin，于是请求又向下返回，由我们的 findClass 定义了它。</translation>
    </message>
    <message>
        <source>Asked again, the loader gives the class that it has. It never defines a name twice.</source>
        <translation>再次请求时，加载器给出它已有的那个类。同一个名字它不会定义两次。</translation>
    </message>
    <message>
        <source>The buffer dies young</source>
        <translation>缓冲区在新生代死亡</translation>
    </message>
    <message>
        <source>It is promoted first</source>
        <translation>缓冲区先被晋升</translation>
    </message>
    <message>
        <source>Untick &quot;Disable explicit GC&quot; to see it work.</source>
        <translation>取消勾选“禁用显式 GC”，就能看到它起作用。</translation>
    </message>
    <message>
        <source>With that last reference gone, {classes_unloaded} classes were unloaded. PermGen counts their room as used until a later collection compacts it.</source>
        <translation>最后一个引用消失后，{classes_unloaded} 个类被卸载了。在以后的某次回收整理永久代之前，它们的空间仍被计为已用。</translation>
    </message>
    <message>
        <source>Each new thread reserves a whole stack, though it uses only a few hundred bytes of it.</source>
        <translation>每个新线程都保留一整个栈，尽管它只用了其中几百字节。</translation>
    </message>
    <message>
        <source>No room for another stack, though the heap is nearly empty. This simulated machine does not overcommit; a real Linux often stops at its limit of processes first.</source>
        <translation>再也放不下一个栈了，而堆几乎是空的。这台模拟机器不允许超额分配；真实的 Linux 往往先碰到进程数上限。</translation>
    </message>
    <message>
        <source>Eden had no room, so a young collection ran. It copied the {gc.copied} that are alive to a survivor space, and left the other {gc.freed} behind.</source>
        <translation>伊甸园放不下了，于是进行了一次新生代回收：存活的 {gc.copied} 被复制到幸存区，其余 {gc.freed} 被直接丢下。</translation>
    </message>
    <message>
        <source>Two methods recurse on stacks of the same size. One has twenty long locals. How much sooner does it overflow?</source>
        <translation>两个方法在同样大小的栈上递归，其中一个有二十个 long 局部变量。它会早多少溢出？</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>small(): no locals</source>
        <translation>small()：没有局部变量</translation>
    </message>
    <message>
        <source>large(): 20 longs</source>
        <translation>large()：20 个 long</translation>
    </message>
    <message>
        <source>All threads share the heap, the method area, the string table and direct memory. Each thread has its own stack and PC register.</source>
        <translation>所有线程共享堆、方法区、串池和直接内存。每个线程有自己的栈和程序计数器。</translation>
    </message>
    <message>
        <source>StackOverflowError at a depth of {event.count}. Of the {event.bytes} that -Xss gives, Java frames could use {stack_max}.</source>
        <translation>深度 {event.count} 时抛出 StackOverflowError。-Xss 给出的 {event.bytes} 中，Java 栈帧能用 {stack_max}。</translation>
    </message>
    <message>
        <source>The limit of {direct_max} never counted the block, and no collection freed it. Only freeMemory gives it back.</source>
        <translation>{direct_max} 的上限从未计入这块内存，回收也没有释放它。只有 freeMemory 能归还它。</translation>
    </message>
    <message>
        <source>The Strings take only {heap_used - start.heap_used}. The list has 200,000 references to 20,000 Strings, and the repeats died young.</source>
        <translation>这些 String 只占 {heap_used - start.heap_used}。列表的 200,000 个引用指向 20,000 个 String，重复的早已死去。</translation>
    </message>
    <message>
        <source>The Strings take {heap_used - start.heap_used}: each line that was read is its own String.</source>
        <translation>这些 String 占 {heap_used - start.heap_used}：读到的每一行都是一个独立的 String。</translation>
    </message>
    <message>
        <source>A frame with no locals has only the fixed part.</source>
        <translation>没有局部变量的栈帧只有固定部分。</translation>
    </message>
    <message>
        <source>large() has 40 local slots of 8 bytes. Its frame would have them even if the variables were never used.</source>
        <translation>large() 有 40 个局部变量槽，每个 8 字节。即使这些变量从未用到，栈帧里也有它们。</translation>
    </message>
    <message>
        <source>A stack of the same size is full after only {event.count} large frames.</source>
        <translation>同样大小的栈，只放了 {event.count} 个大栈帧就满了。</translation>
    </message>
    <message>
        <source>{12 * param.megabytes * 1M} of buffers went through a limit of {direct_max}. At the limit the JDK itself calls System.gc(), and Cleaners then free the dead buffers.</source>
        <translation>共 {12 * param.megabytes * 1M} 的缓冲区通过了 {direct_max} 的上限。到达上限时 JDK 自己调用 System.gc()，随后 Cleaner 释放已死的缓冲区。</translation>
    </message>
    <message>
        <source>The string table is a hash table of {string_table_buckets} buckets. Its {string_table_entries} entries are from the JVM&apos;s start-up and this program&apos;s literals.</source>
        <translation>串池是一个有 {string_table_buckets} 个桶的哈希表。其中的 {string_table_entries} 个条目来自 JVM 启动过程和本程序的字面量。</translation>
    </message>
    <message>
        <source>Step by bytecode.</source>
        <translation>按字节码单步执行。</translation>
    </message>
    <message>
        <source>b and i have been copied from their slots to the operand stack. iadd works only there.</source>
        <translation>b 和 i 已从各自的槽复制到操作数栈。iadd 只在操作数栈上运算。</translation>
    </message>
    <message>
        <source>Three literals ran, and entered the table. The one in the skipped branch never became a String.</source>
        <translation>三个字面量执行过，进入了串池。被跳过的分支里的那个从未成为 String。</translation>
    </message>
    <message>
        <source>The second &quot;cherry&quot; is the same object, so there are still {string_table_entries} entries.</source>
        <translation>第二个 &quot;cherry&quot; 是同一个对象，所以仍是 {string_table_entries} 个条目。</translation>
    </message>
    <message>
        <source>HotSpot&apos;s collectors</source>
        <translation>HotSpot 的回收器</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Reading a GC log</source>
        <translation>读懂 GC 日志</translation>
    </message>
    <message>
        <source>One line of the log says what ran, why, what it freed and how long the program stood still.</source>
        <translation>一行日志说明了发生了哪种回收、原因、释放了多少，以及程序停顿了多久。</translation>
    </message>
    <message>
        <source>A log line says &quot;Allocation Failure&quot;. Has something gone wrong?</source>
        <translation>日志里有一行写着 &quot;Allocation Failure&quot;。是出错了吗？</translation>
    </message>
    <message>
        <source>No. Eden had no room for a new object, which is the usual reason for a young collection.</source>
        <translation>不是。伊甸园放不下新对象了，这正是新生代回收最常见的原因。</translation>
    </message>
    <message>
        <source>JDK 17</source>
        <translation>JDK 17</translation>
    </message>
    <message>
        <source>A line begins with what ran, and why. &quot;Allocation Failure&quot; is no error: eden had no room for {gc.request}.</source>
        <translation>一行的开头是回收的种类和原因。&quot;Allocation Failure&quot; 不是错误：伊甸园放不下 {gc.request} 了。</translation>
    </message>
    <message>
        <source>Sizes read before-&gt;after(size). Young fell by more than the whole heap did, and the difference of {gc.promoted} was promoted to old.</source>
        <translation>大小的读法是：回收前-&gt;回收后(容量)。新生代比整个堆降得更多，相差的 {gc.promoted} 晋升到了老年代。</translation>
    </message>
    <message>
        <source>Sizes read before-&gt;after(size), here for the whole heap. It fell by {gc.heap_before - gc.heap_after}.</source>
        <translation>大小的读法是：回收前-&gt;回收后(容量)，这里指整个堆。它下降了 {gc.heap_before - gc.heap_after}。</translation>
    </message>
    <message>
        <source>-Xlog:gc* adds a line for each generation.</source>
        <translation>-Xlog:gc* 会为每一代再加一行。</translation>
    </message>
    <message>
        <source>Eden was full, so a young collection took the heap from {gc.heap_before} to {gc.heap_after}. The program stood still for {gc.pause}.</source>
        <translation>伊甸园满了，一次新生代回收把堆从 {gc.heap_before} 降到 {gc.heap_after}。程序停顿了 {gc.pause}。</translation>
    </message>
    <message>
        <source>&quot;Full&quot; collects old too, and here the program asked for it. What is left after one, {gc.heap_after}, is what is really alive.</source>
        <translation>&quot;Full&quot; 连老年代一起回收，这一次是程序自己要求的。回收后剩下的 {gc.heap_after} 才是真正存活的对象。</translation>
    </message>
    <message>
        <source>Premature promotion</source>
        <translation>过早晋升</translation>
    </message>
    <message>
        <source>Short-lived objects that do not fit in the survivor space fill old, and bring full collections.</source>
        <translation>幸存区放不下的短命对象会填满老年代，引发 Full GC。</translation>
    </message>
    <message>
        <source>No object of this program lives for long, and only 2 MB are ever in use. Can it need a full collection?</source>
        <translation>这个程序的对象都活不长，同时在用的只有 2 MB。它会需要 Full GC 吗？</translation>
    </message>
    <message>
        <source>Yes, if the survivor space is smaller than those 2 MB. What does not fit is promoted at once, dies in old, and stays there until a full collection.</source>
        <translation>会，只要幸存区小于这 2 MB。放不下的对象立即晋升，在老年代里死去，并一直留到 Full GC。</translation>
    </message>
    <message>
        <source>Survivor space, beside an eden of 8 MB</source>
        <translation>幸存区（伊甸园为 8 MB）</translation>
    </message>
    <message>
        <source>0.5 MB</source>
        <translation>0.5 MB</translation>
    </message>
    <message>
        <source>4 MB</source>
        <translation>4 MB</translation>
    </message>
    <message>
        <source>Large survivor space</source>
        <translation>幸存区大</translation>
    </message>
    <message>
        <source>Small survivor space</source>
        <translation>幸存区小</translation>
    </message>
    <message>
        <source>Only {gc.copied} of the live messages fit in the survivor space. The other {gc.overflowed} go to old, though they will be dead in a moment.</source>
        <translation>存活的消息中只有 {gc.copied} 放得进幸存区。其余 {gc.overflowed} 进入老年代，尽管它们马上就会死去。</translation>
    </message>
    <message>
        <source>All {gc.copied} of live messages fit in the survivor space. They will be dead before the next collection.</source>
        <translation>{gc.copied} 存活的消息全都放得进幸存区。它们在下一次回收之前就会死去。</translation>
    </message>
    <message>
        <source>Old is full of dead messages, and only a full collection can free them. It takes {gc.pause}.</source>
        <translation>老年代塞满了已死的消息，只有 Full GC 能释放它们。它用了 {gc.pause}。</translation>
    </message>
    <message>
        <source>{pauses.overflowed} of short-lived messages overflowed into old and died there. Full collections to clear them: {full_collections}.</source>
        <translation>{pauses.overflowed} 短命的消息溢出到老年代，并在那里死去。为清除它们发生了 {full_collections} 次 Full GC。</translation>
    </message>
    <message>
        <source>The messages die young. Only {pauses.promoted} was promoted, and no full collection ran.</source>
        <translation>消息都死在新生代。只有 {pauses.promoted} 晋升，没有发生 Full GC。</translation>
    </message>
    <message>
        <source>Throughput or short pauses</source>
        <translation>吞吐量还是短停顿</translation>
    </message>
    <message>
        <source>A larger young generation gives fewer pauses and less of them in all, but each is longer.</source>
        <translation>新生代越大，停顿次数越少、总时间越短，但每一次更长。</translation>
    </message>
    <message>
        <source>The young generation is made sixteen times as large. Does the program now wait less for the collector?</source>
        <translation>把新生代扩大到十六倍。程序等待回收器的时间会变少吗？</translation>
    </message>
    <message>
        <source>Less in all, but longer at a time. More objects die before a collection comes, so less is copied in all. But each collection finds more survivors. A batch job wants the first, and a server may mind the second.</source>
        <translation>总时间变少，但每一次更长。更多对象在回收到来之前就已死去，所以复制的总量更少。但每次回收遇到的存活对象更多。批处理任务看重前者，服务器则可能在意后者。</translation>
    </message>
    <message>
        <source>Young generation</source>
        <translation>新生代</translation>
    </message>
    <message>
        <source>Small young generation</source>
        <translation>新生代小</translation>
    </message>
    <message>
        <source>Large young generation</source>
        <translation>新生代大</translation>
    </message>
    <message>
        <source>A quarter of the work is done. Pauses so far: {pauses.count}, of up to {pauses.longest}. A young pause is as long as it takes to copy the survivors.</source>
        <translation>工作完成了四分之一。至今停顿 {pauses.count} 次，最长 {pauses.longest}。新生代停顿的长短，取决于复制存活对象要多久。</translation>
    </message>
    <message>
        <source>A large eden fills only {pauses.count} times, so the program is stopped for just {pauses.total} in all. But each pause has more to copy, and takes up to {pauses.longest}.</source>
        <translation>大的伊甸园只满了 {pauses.count} 次，所以程序总共只停顿 {pauses.total}。但每次停顿要复制的更多，最长达 {pauses.longest}。</translation>
    </message>
    <message>
        <source>Tools &gt; Try Every Collector shows the same figures for the other collectors.</source>
        <translation>“工具 &gt; 试用每种回收器”会给出其他回收器的同样数据。</translation>
    </message>
    <message>
        <source>A small eden fills {pauses.count} times. No pause is over {pauses.longest}, but together they take {pauses.total}.</source>
        <translation>小的伊甸园满了 {pauses.count} 次。每次停顿都不超过 {pauses.longest}，但加起来有 {pauses.total}。</translation>
    </message>
    <message>
        <source>ZGC: moving objects while the program runs</source>
        <translation>ZGC：程序运行时移动对象</translation>
    </message>
    <message>
        <source>A barrier on every load lets ZGC compact the heap with almost no pause.</source>
        <translation>每次读取引用都经过屏障，ZGC 因此几乎不停顿就能整理堆。</translation>
    </message>
    <message>
        <source>A collector moves an array while the program is using it. How does the program find its new address?</source>
        <translation>程序正在使用一个数组，回收器却移动了它。程序怎样找到它的新地址？</translation>
    </message>
    <message>
        <source>Each time it loads a reference, a barrier checks it. If the object is to move, the barrier moves it or looks up its new address, and heals the reference. So no pause has to update them all.</source>
        <translation>程序每次读取引用，读屏障都会检查它。如果对象要移动，屏障就移动它或查出它的新地址，并修复这个引用。因此不需要停顿来更新所有引用。</translation>
    </message>
    <message>
        <source>ZGC&apos;s heap is made of pages of 2 MB. Of the 40 arrays in them, only one in five is still reachable.</source>
        <translation>ZGC 的堆由 2 MB 的页面组成。其中的 40 个数组，只有五分之一仍然可达。</translation>
    </message>
    <message>
        <source>Marking ran beside the program, and measured each page. Those that are mostly garbage are chosen to be emptied.</source>
        <translation>标记与程序并发进行，并统计了每个页面。大部分是垃圾的页面被选中清空。</translation>
    </message>
    <message>
        <source>The program loaded wanted before the collector had reached it. The load barrier moved the array from {sparse.static.wanted.address} to {static.wanted.address}, and healed the reference.</source>
        <translation>回收器还没处理到 wanted，程序就读取了它。读屏障把这个数组从 {sparse.static.wanted.address} 移到 {static.wanted.address}，并修复了引用。</translation>
    </message>
    <message>
        <source>The collector moved the rest, and the emptied pages are free. A reference that still has an old address is healed when it is next loaded, or by the next marking.</source>
        <translation>回收器移走了其余对象，清空的页面已经空闲。仍是旧地址的引用，会在下次被读取时或下一次标记时修复。</translation>
    </message>
    <message>
        <source>{emptied.phase.copied} of objects moved while the program ran. The pause before that took {healed.gc.pause}.</source>
        <translation>程序运行期间移动了 {emptied.phase.copied} 的对象。此前的停顿只有 {healed.gc.pause}。</translation>
    </message>
    <message>
        <source>A CMS cycle, and its failure</source>
        <translation>CMS 的一个周期及其失败</translation>
    </message>
    <message>
        <source>CMS marks and sweeps the old generation beside the program, until the program fills it too fast.</source>
        <translation>CMS 与程序并发地标记、清除老年代，直到程序填得太快。</translation>
    </message>
    <message>
        <source>CMS collects the old generation while the program goes on filling it. What if the program is faster?</source>
        <translation>CMS 回收老年代时，程序仍在往里填。如果程序更快呢？</translation>
    </message>
    <message>
        <source>That is a concurrent mode failure. CMS gives up its cycle, stops the program, and compacts the whole heap with one thread: the long pause that it was chosen to avoid. A cycle that starts earlier has more room to finish in.</source>
        <translation>这就是并发模式失败。CMS 放弃本周期，暂停程序，用单个线程整理整个堆：这正是选用它想要避免的长停顿。周期开始得越早，留给它完成的余地就越大。</translation>
    </message>
    <message>
        <source>Start a cycle at</source>
        <translation>周期开始于</translation>
    </message>
    <message>
        <source>80% full</source>
        <translation>占用 80%</translation>
    </message>
    <message>
        <source>30% full</source>
        <translation>占用 30%</translation>
    </message>
    <message>
        <source>Old holds {old_used} of {old_committed}, which is past the threshold, so a cycle begins. Its first pause takes {gc.pause}, and marks only what the roots and the young objects refer to.</source>
        <translation>老年代的 {old_committed} 已用 {old_used}，超过了阈值，于是一个周期开始。第一次停顿用时 {gc.pause}，只标记根和新生代对象直接引用的对象。</translation>
    </message>
    <message>
        <source>CMS&apos;s thread has traced old for {phase.elapsed}. The program ran meanwhile, and went on filling it.</source>
        <translation>CMS 的线程追踪老年代用了 {phase.elapsed}。其间程序照常运行，继续往里填。</translation>
    </message>
    <message>
        <source>A second pause of {gc.pause} catches up with what the program changed. Nothing has been freed yet.</source>
        <translation>第二次停顿用时 {gc.pause}，补上程序其间所做的改动。此时还没有释放任何内存。</translation>
    </message>
    <message>
        <source>The sweep freed {phase.freed} beside the program, and moved nothing. Blocks that were made or dropped during the cycle stay until the next one: they are floating garbage.</source>
        <translation>清除与程序并发进行，释放了 {phase.freed}，没有移动任何对象。周期内新建或丢弃的块要留到下一个周期：它们是浮动垃圾。</translation>
    </message>
    <message>
        <source>So far CMS has kept up, with short pauses only. Now the program makes its garbage several times as fast.</source>
        <translation>到目前为止 CMS 跟得上，只有短停顿。现在程序产生垃圾的速度要快上几倍。</translation>
    </message>
    <message>
        <source>Concurrent mode failure: old was full before the cycle had ended. CMS gave it up, and stopped the program for {gc.pause} to compact the heap. A remark took {remark.gc.pause}.</source>
        <translation>并发模式失败：周期还没结束，老年代就满了。CMS 放弃了这个周期，暂停程序 {gc.pause} 来整理堆。而一次重新标记只用了 {remark.gc.pause}。</translation>
    </message>
    <message>
        <source>Start the cycles at 30% instead.</source>
        <translation>改为在占用 30% 时开始周期。</translation>
    </message>
    <message>
        <source>System.gc() without the long pause</source>
        <translation>没有长停顿的 System.gc()</translation>
    </message>
    <message>
        <source>Direct buffers need System.gc(). One flag keeps its effect, and takes away its full pause.</source>
        <translation>直接缓冲区需要 System.gc()。一个参数既保留它的效果，又去掉它的 Full GC 停顿。</translation>
    </message>
    <message>
        <source>At the direct memory limit the JDK calls System.gc(), which is a full pause. Disabling it ends in an OutOfMemoryError. Is there a third way?</source>
        <translation>直接内存到达上限时，JDK 会调用 System.gc()，这是一次 Full GC 停顿。禁用它又会导致 OutOfMemoryError。有第三条路吗？</translation>
    </message>
    <message>
        <source>Yes: -XX:+ExplicitGCInvokesConcurrent. The call then runs a young collection and a concurrent cycle, and only the caller waits for it. The dead buffers are found all the same, and the other threads stop only for short pauses.</source>
        <translation>有：-XX:+ExplicitGCInvokesConcurrent。这时该调用会执行一次新生代回收和一个并发周期，只有调用者等待。死亡的缓冲区照样会被发现，其他线程只经历短停顿。</translation>
    </message>
    <message>
        <source>Concurrent explicit GC</source>
        <translation>显式 GC 并发执行</translation>
    </message>
    <message>
        <source>System.gc() is a full pause</source>
        <translation>System.gc() 是 Full GC 停顿</translation>
    </message>
    <message>
        <source>System.gc() is a concurrent cycle</source>
        <translation>System.gc() 是并发周期</translation>
    </message>
    <message>
        <source>At the limit the JDK called System.gc(), which ran a young collection and then a concurrent cycle. The dead buffers are freed, and the remark stopped the program for only {gc.pause}.</source>
        <translation>到达上限时 JDK 调用了 System.gc()，它先执行新生代回收，再执行一个并发周期。死亡的缓冲区已释放，重新标记只让程序暂停了 {gc.pause}。</translation>
    </message>
    <message>
        <source>At the limit the JDK called System.gc(). The dead buffers are freed, but every thread stood still for {gc.pause}.</source>
        <translation>到达上限时 JDK 调用了 System.gc()。死亡的缓冲区已释放，但所有线程都暂停了 {gc.pause}。</translation>
    </message>
    <message>
        <source>All 12 buffers went through a limit of {direct_max}, with no full pause. Only the thread that asked had to wait.</source>
        <translation>12 个缓冲区都通过了 {direct_max} 的上限，没有 Full GC。只有发出请求的线程需要等待。</translation>
    </message>
    <message>
        <source>All 12 buffers went through a limit of {direct_max}, at the price of {full_collections} full pauses.</source>
        <translation>12 个缓冲区都通过了 {direct_max} 的上限，代价是 {full_collections} 次 Full GC 停顿。</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>内存碎片</translation>
    </message>
    <message>
        <source>A sweep frees half of the old generation, and a large array still finds no room.</source>
        <translation>清除释放了老年代的一半，大数组却仍然放不下。</translation>
    </message>
    <message>
        <source>After a sweep, 10 MB of the old generation is free. Does an array of 4 MB fit?</source>
        <translation>清除之后，老年代有 10 MB 空闲。4 MB 的数组放得下吗？</translation>
    </message>
    <message>
        <source>No. A sweep moves nothing, so the free room lies in holes between the live objects, and an array needs one piece. Only a pause that compacts the heap joins the holes.</source>
        <translation>放不下。清除不移动对象，空闲空间散落在存活对象之间的空洞里，而数组需要连续的一整块。只有整理堆的停顿才能把空洞合并起来。</translation>
    </message>
    <message>
        <source>Array size</source>
        <translation>数组大小</translation>
    </message>
    <message>
        <source>Nineteen blocks lie side by side in the old generation, and every other one is garbage. CMS will now sweep it.</source>
        <translation>十九个块在老年代里紧挨着，每隔一个就是垃圾。CMS 现在要清除它们。</translation>
    </message>
    <message>
        <source>The sweep moved nothing, and left holes of {holes.largest}. The array is just small enough for one of them.</source>
        <translation>清除没有移动任何对象，留下了 {holes.largest} 的空洞。这个数组刚好能放进其中一个。</translation>
    </message>
    <message>
        <source>{old_committed - old_used} of old is free, but the sweep moved nothing, so it lies in pieces of at most {holes.largest}. The array needs {param.megabytes * 1M} in one piece.</source>
        <translation>老年代有 {old_committed - old_used} 空闲，但清除没有移动任何对象，所以每一块最多只有 {holes.largest}。数组需要连续的 {param.megabytes * 1M}。</translation>
    </message>
    <message>
        <source>No hole fitted, so CMS stopped the program for {gc.pause} and slid the live blocks together. That freed almost nothing: it only joined the holes.</source>
        <translation>没有一个空洞放得下，于是 CMS 暂停程序 {gc.pause}，把存活的块滑动到一起。这几乎没有释放内存，只是合并了空洞。</translation>
    </message>
    <message>
        <source>The array took the first hole that fitted it, and no pause was needed.</source>
        <translation>数组放进了第一个合适的空洞，不需要停顿。</translation>
    </message>
    <message>
        <source>Make the array larger.</source>
        <translation>把数组调大一些。</translation>
    </message>
    <message>
        <source>The live blocks now lie together, and the array lies after them. A collector that always compacts never has such holes.</source>
        <translation>存活的块现在紧挨在一起，数组位于它们之后。总是整理堆的回收器不会有这样的空洞。</translation>
    </message>
    <message>
        <source>Shenandoah</source>
        <translation>Shenandoah</translation>
    </message>
    <message>
        <source>Regions are evacuated while the program runs, unless the program outruns the collector.</source>
        <translation>区域在程序运行的同时被疏散，除非程序跑得比回收器还快。</translation>
    </message>
    <message>
        <source>Can a collector move objects that the program is using? What if the heap fills up meanwhile?</source>
        <translation>回收器能移动程序正在使用的对象吗？如果这期间堆满了呢？</translation>
    </message>
    <message>
        <source>Yes. The old copy leads to the new one, and a barrier checks each reference that the program loads. If the heap fills up first, Shenandoah slows the program down, and then stops it to finish: a degenerated collection.</source>
        <translation>能。旧副本指向新副本，屏障会检查程序读取的每个引用。如果堆先满了，Shenandoah 先让程序减速，再停下程序完成回收：这就是退化回收。</translation>
    </message>
    <message>
        <source>Marking ran beside the program and found {gc.freed} of garbage. This pause of {gc.pause} only chooses the regions that are mostly garbage.</source>
        <translation>标记与程序同时进行，找到了 {gc.freed} 垃圾。这次 {gc.pause} 的停顿只是选出大半是垃圾的区域。</translation>
    </message>
    <message>
        <source>The live objects were copied out while the program ran. Each old copy leads to the new one. If the program loads an object first, its barrier makes the copy.</source>
        <translation>存活对象在程序运行的同时被复制出去。每个旧副本都指向新副本。如果程序先读到某个对象，就由它的读屏障来复制。</translation>
    </message>
    <message>
        <source>Every reference has its new address, so the chosen regions are free. The longest pause of the whole cycle was {pauses.longest}.</source>
        <translation>每个引用都已换成新地址，选中的区域因此空了出来。整个周期中最长的停顿是 {pauses.longest}。</translation>
    </message>
    <message>
        <source>So far the collector has kept up. Now the program does nothing but allocate.</source>
        <translation>到目前为止回收器都跟得上。现在程序除了分配什么也不做。</translation>
    </message>
    <message>
        <source>The program outran the cycle. The pacer held it back, but there was still no room for {gc.request}. So the cycle was finished in a pause of {gc.pause}: a degenerated collection.</source>
        <translation>程序跑得比回收周期还快。步调限速拖慢了它，但仍然放不下 {gc.request}。于是周期在一次 {gc.pause} 的停顿中完成：这就是退化回收。</translation>
    </message>
    <message>
        <source>String deduplication</source>
        <translation>字符串去重</translation>
    </message>
    <message>
        <source>The collector lets equal Strings share one array.</source>
        <translation>回收器让内容相同的 String 共用一个数组。</translation>
    </message>
    <message>
        <source>Two equal Strings are deduplicated. Is a == b true afterwards?</source>
        <translation>两个内容相同的 String 去重之后，a == b 成立吗？</translation>
    </message>
    <message>
        <source>No. They stay two objects, and only the array with the text is shared. intern() is what gives one object.</source>
        <translation>不成立。它们仍是两个对象，共用的只是存放文本的数组。要得到同一个对象，得用 intern()。</translation>
    </message>
    <message>
        <source>Deduplication</source>
        <translation>去重</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Deduplication off</source>
        <translation>不去重</translation>
    </message>
    <message>
        <source>Deduplication on</source>
        <translation>去重</translation>
    </message>
    <message>
        <source>The two Strings are equal, and each has an array of its own.</source>
        <translation>两个 String 内容相同，各有一个自己的数组。</translation>
    </message>
    <message>
        <source>The collection made the Strings old. A thread beside the program then pointed both at one array.</source>
        <translation>这次回收让两个 String 进入老年代。随后，一个与程序并发的线程让它们指向同一个数组。</translation>
    </message>
    <message>
        <source>The collection made the Strings old, and each kept its own array.</source>
        <translation>这次回收让两个 String 进入老年代，它们仍各用各的数组。</translation>
    </message>
    <message>
        <source>The next collection freed the spare array. The Strings are still two objects, so a == b is false.</source>
        <translation>下一次回收释放了多余的数组。两个 String 仍是两个对象，所以 a == b 为 false。</translation>
    </message>
    <message>
        <source>The text stays in memory twice.</source>
        <translation>同一段文本在内存里仍有两份。</translation>
    </message>
    <message>
        <source>G1: garbage first</source>
        <translation>G1：垃圾优先</translation>
    </message>
    <message>
        <source>G1 marks beside the program, and then empties the old regions with the most garbage first.</source>
        <translation>G1 与程序并发标记，然后优先清空垃圾最多的老年代区域。</translation>
    </message>
    <message>
        <source>Old regions hold different amounts of garbage. Which does G1 empty first?</source>
        <translation>各个老年代区域的垃圾有多有少。G1 先清空哪一个？</translation>
    </message>
    <message>
        <source>The one with the most garbage. Emptying a region costs the copying of its live objects, and always frees a whole region. Hence the name, Garbage First.</source>
        <translation>垃圾最多的那个。清空一个区域的代价是复制其中的存活对象，而换来的总是一整个区域。Garbage First（垃圾优先）由此得名。</translation>
    </message>
    <message>
        <source>The program has dropped some blocks in old. G1 does not know which: a young pause never looks there.</source>
        <translation>程序丢弃了老年代里的一些块。G1 并不知道是哪些：新生代暂停不查找那里的垃圾。</translation>
    </message>
    <message>
        <source>Old fills over 30% of the heap, so this young pause also starts a marking. The blocks begin white: not found yet.</source>
        <translation>老年代已超过堆的 30%，所以这次新生代暂停同时开始标记。各个块起初都是白色：尚未找到。</translation>
    </message>
    <message>
        <source>G1&apos;s own thread has marked old, and the program did not stop for it. What it did not find is dead.</source>
        <translation>G1 自己的线程标记完了老年代，程序没有为此停顿。它没找到的就是死对象。</translation>
    </message>
    <message>
        <source>Now G1 knows how much of each region is alive. It chooses those under 85%, and leaves the full ones alone.</source>
        <translation>现在 G1 知道每个区域有多少存活对象。它选中存活不足 85% 的区域，不动那些满的。</translation>
    </message>
    <message>
        <source>The first mixed pause takes the region with the most garbage. A little copying frees a whole region.</source>
        <translation>第一次混合暂停处理垃圾最多的区域。只复制一点，就释放一整个区域。</translation>
    </message>
    <message>
        <source>Each mixed pause took one more region. Old fell from {chosen.old_used} to {old_used}, with no full collection.</source>
        <translation>每次混合暂停再处理一个区域。老年代从 {chosen.old_used} 降到 {old_used}，没有发生 Full GC。</translation>
    </message>
    <message>
        <source>The card table</source>
        <translation>卡表</translation>
    </message>
    <message>
        <source>A store into an old object dirties a card, and a young collection scans only the dirty cards.</source>
        <translation>向老年代对象写入引用会弄脏一张卡，新生代回收只扫描脏卡。</translation>
    </message>
    <message>
        <source>Only an old array refers to a young object. Must a young collection read all of old to find that out?</source>
        <translation>只有一个老年代数组引用某个新生代对象。新生代回收必须读遍整个老年代才能发现这一点吗？</translation>
    </message>
    <message>
        <source>No. Each reference store marks its 512 bytes of the heap, a card, as dirty. The collection reads only those cards.</source>
        <translation>不必。每次写入引用都会把所在的 512 字节（一张卡）标记为脏。回收时只读这些卡。</translation>
    </message>
    <message>
        <source>The array is old now. The JVM keeps one byte for each 512 bytes of old, a card, and the array&apos;s are clean.</source>
        <translation>数组现在位于老年代。JVM 为老年代的每 512 字节（一张卡）保留一个字节，这个数组的卡都是干净的。</translation>
    </message>
    <message>
        <source>The store put a young object into the old array. Its write barrier marked that one card as dirty.</source>
        <translation>这次写入把一个新生代对象放进了老年代数组。写屏障把那一张卡标记为脏。</translation>
    </message>
    <message>
        <source>Three stores have dirtied three cards. A young collection takes those cards as roots, and skips the rest of the {old_used} in old.</source>
        <translation>三次写入弄脏了三张卡。新生代回收把这些卡当作根，跳过老年代 {old_used} 中的其余部分。</translation>
    </message>
    <message>
        <source>A young collection found the items through their cards, and copied them. The cards stay dirty for as long as the items are young.</source>
        <translation>新生代回收通过卡找到了这些对象并复制了它们。只要它们还在新生代，这些卡就保持为脏。</translation>
    </message>
    <message>
        <source>Sweep, compact, copy</source>
        <translation>清除、整理、复制</translation>
    </message>
    <message>
        <source>Three ways to get back the room of the same garbage, and what each leaves behind.</source>
        <translation>收回同一批垃圾所占空间的三种方法，以及各自留下的结果。</translation>
    </message>
    <message>
        <source>Marking has found three live blocks among seven. How does the collector get the rest back?</source>
        <translation>标记发现七个块中有三个存活。回收器怎样收回其余的空间？</translation>
    </message>
    <message>
        <source>It can sweep, which moves nothing and leaves holes. It can compact, which slides the live blocks together. Or it can copy them to an empty space, which it must keep in reserve.</source>
        <translation>可以清除：不移动对象，但留下空洞。可以整理：把存活的块滑动到一起。也可以把它们复制到一块空的空间，但必须预留这块空间。</translation>
    </message>
    <message>
        <source>Seven blocks lie in the old generation. Only a, b and c can still be reached.</source>
        <translation>老年代中有七个块。只有 a、b 和 c 仍然可达。</translation>
    </message>
    <message>
        <source>CMS has swept. Nothing moved, so the program did not have to stop. But the free room is in pieces, and a large block fits none of the holes.</source>
        <translation>CMS 已完成清除。没有对象移动，所以程序不必停下。但空闲空间是零散的，大块放不进任何一个空洞。</translation>
    </message>
    <message>
        <source>Press Play to see it step by step.</source>
        <translation>按“播放”可逐步观看。</translation>
    </message>
    <message>
        <source>New garbage filled the holes, and a full collection has compacted. The free room is one piece, but the program stood still while the blocks moved.</source>
        <translation>新的垃圾填满了空洞，随后 Full GC 做了整理。空闲空间连成一整块，但移动这些块时程序是停止的。</translation>
    </message>
    <message>
        <source>A sweep moves nothing, but leaves holes. Compacting leaves none, but moves what lives. Copying touches only what lives, but needs an empty space.</source>
        <translation>清除不移动对象，但留下空洞。整理不留空洞，但要移动存活对象。复制只处理存活对象，但需要一块空的空间。</translation>
    </message>
    <message>
        <source>Point at any line on the GC log tab to have its pieces explained.</source>
        <translation>在“GC 日志”标签页中指向任意一行，就能看到各部分的解释。</translation>
    </message>
    <message>
        <source>The heap holds {heap_used}, in 90,000 live objects. A full pause has to mark every one of them.</source>
        <translation>堆中有 {heap_used}，共 9 万个存活对象。Full GC 必须在停顿中逐个标记它们。</translation>
    </message>
    <message>
        <source>The lost object</source>
        <translation>漏标的对象</translation>
    </message>
    <message>
        <source>Two stores hide a live object from a concurrent marker. A write barrier catches one of them.</source>
        <translation>两次写入让一个存活对象躲过了并发标记。写屏障会截住其中一次。</translation>
    </message>
    <message>
        <source>While the marker runs, the program moves the only reference to C from B, which waits to be read, into A, which is done. Does the marker find C?</source>
        <translation>标记进行时，程序把指向 C 的唯一引用从还没读的 B 挪到了已完成的 A。标记线程还能找到 C 吗？</translation>
    </message>
    <message>
        <source>Not by itself, so a live object would be freed. It takes both stores, and catching either is enough: CMS notes the reference that is written, and G1 the one that is overwritten.</source>
        <translation>单靠它自己找不到，于是存活对象会被释放。两次写入缺一不可，截住任何一次就够了：CMS 记下写入的引用，G1 记下被覆盖的引用。</translation>
    </message>
    <message>
        <source>Write barrier</source>
        <translation>写屏障</translation>
    </message>
    <message>
        <source>What-if, no barrier</source>
        <translation>假设没有屏障</translation>
    </message>
    <message>
        <source>With the write barrier</source>
        <translation>有写屏障</translation>
    </message>
    <message>
        <source>The marker is done with A, and B is next. Only B leads to C. Now the program makes two stores.</source>
        <translation>标记线程处理完了 A，下一个是 B。只有 B 通向 C。现在程序要做两次写入。</translation>
    </message>
    <message>
        <source>CMS&apos;s barrier notes the store into black A, so C will be marked. This is incremental update.</source>
        <translation>CMS 的屏障记下了对黑色对象 A 的写入，所以 C 会被标记。这就是增量更新。</translation>
    </message>
    <message>
        <source>Black A now refers to white C. No harm is done yet, since the marker would still find C through B.</source>
        <translation>黑色的 A 现在引用了白色的 C。暂时还没事，因为标记线程仍能经由 B 找到 C。</translation>
    </message>
    <message>
        <source>Now only black A leads to C, and the marker never reads a black object again.</source>
        <translation>现在只有黑色的 A 通向 C，而标记线程不会再读黑色对象。</translation>
    </message>
    <message>
        <source>Cutting B&apos;s reference does no harm: CMS&apos;s barrier caught C at the first store.</source>
        <translation>切断 B 的引用没有害处：CMS 的屏障在第一次写入时就截住了 C。</translation>
    </message>
    <message>
        <source>G1&apos;s barrier hands the marker each reference that is overwritten, so C turns grey. All that was alive at the start gets marked: a snapshot.</source>
        <translation>G1 的屏障把每个被覆盖的引用交给标记线程，所以 C 变灰。开始时存活的对象都会被标记：这就是原始快照。</translation>
    </message>
    <message>
        <source>Choose the collector CMS to see the other barrier, which catches the first store.</source>
        <translation>把回收器换成 CMS，看看另一种屏障，它截住的是第一次写入。</translation>
    </message>
    <message>
        <source>Marking has ended and C is still white, though A refers to it. Freeing it would crash the JVM.</source>
        <translation>标记结束了，C 仍是白色，可 A 还引用着它。释放它会让 JVM 崩溃。</translation>
    </message>
    <message>
        <source>The cycle is over, and C is still there. The price is a little work at every store of a reference.</source>
        <translation>这一周期结束了，C 还在。代价是每次写入引用都要多做一点事。</translation>
    </message>
    <message>
        <source>Three-colour marking</source>
        <translation>三色标记</translation>
    </message>
    <message>
        <source>A marker works through five objects while the program runs, slowed down so that each step shows.</source>
        <translation>程序运行的同时，标记线程逐个处理五个对象；速度已放慢，好看清每一步。</translation>
    </message>
    <message>
        <source>A concurrent marker can be interrupted at any moment. How does it know where it was, and when it is done?</source>
        <translation>并发标记随时可能被打断。它怎么知道自己做到了哪里，又怎么知道做完了？</translation>
    </message>
    <message>
        <source>By three colours. White is not found yet, grey is found but not read, and black is done. The grey objects are its list of work, and when none is left, all that is still white is garbage.</source>
        <translation>靠三种颜色。白色是还没发现，灰色是已发现但还没读，黑色是已完成。灰色对象就是它的待办清单；没有灰色对象时，仍是白色的都是垃圾。</translation>
    </message>
    <message>
        <source>All objects begin white. A short pause has turned grey what the roots refer to, which is A. The marker is slowed down here, as a what-if.</source>
        <translation>所有对象起初都是白色。一次短暂停顿把根引用的对象，也就是 A，变成了灰色。作为假设情形，这里的标记被放慢了。</translation>
    </message>
    <message>
        <source>The marker has read A&apos;s fields: B and C turn grey, and A turns black. Grey always lies between black and white.</source>
        <translation>标记线程读完了 A 的字段：B 和 C 变灰，A 变黑。黑色与白色之间总隔着灰色。</translation>
    </message>
    <message>
        <source>It takes any grey object and does the same: C turns black, and D grey. The program runs all the while.</source>
        <translation>它任取一个灰色对象，如法炮制：C 变黑，D 变灰。程序一直在运行。</translation>
    </message>
    <message>
        <source>No grey object is left, so the marking is done. Nothing led to E, which is still white: it is garbage.</source>
        <translation>没有灰色对象了，标记就此完成。没有引用通向 E，它仍是白色：它是垃圾。</translation>
    </message>
    <message>
        <source>The cycle is over. The black objects stay, and the white one is gone.</source>
        <translation>这一周期结束了。黑色对象留下，白色的那个不见了。</translation>
    </message>
    <message>
        <source>A buffer for each thread</source>
        <translation>每个线程一块缓冲区</translation>
    </message>
    <message>
        <source>Three threads take turns to allocate, yet each one&apos;s objects lie side by side.</source>
        <translation>三个线程轮流分配，各自的对象却紧挨在一起。</translation>
    </message>
    <message>
        <source>Three threads take turns to make the arrays n[1], n[2], n[3] and so on. Do the arrays lie in eden in that order?</source>
        <translation>三个线程轮流创建数组 n[1]、n[2]、n[3]……这些数组在伊甸区里也按这个顺序排列吗？</translation>
    </message>
    <message>
        <source>No. Each thread takes a piece of eden for itself, a TLAB, and allocates in it by moving a pointer. Threads compete only when one needs a new buffer.</source>
        <translation>不是。每个线程从伊甸区取一块归自己用，叫作 TLAB，在里面分配只需移动指针。只有需要新缓冲区时，线程之间才会竞争。</translation>
    </message>
    <message>
        <source>At its first array each thread has taken a buffer from eden. They are tiny here, so that single objects show.</source>
        <translation>创建第一个数组时，每个线程都从伊甸区取了一块缓冲区。这里的缓冲区很小，好看清单个对象。</translation>
    </message>
    <message>
        <source>The arrays were made in the order of their numbers, yet each thread&apos;s lie side by side: it only moved its own pointer.</source>
        <translation>数组是按编号顺序创建的，但同一线程的数组紧挨在一起：它只是移动了自己的指针。</translation>
    </message>
    <message>
        <source>The fourth array did not fit, so each thread retired its buffer and took a new one. The unused ends are wasted until the next collection.</source>
        <translation>第四个数组放不下，于是每个线程都弃用旧缓冲区，取了一块新的。没用完的末尾要浪费到下一次回收。</translation>
    </message>
    <message>
        <source>On JDK 17, add the flag -Xlog:gc+tlab=trace to see each refill.</source>
        <translation>在 JDK 17 上加上参数 -Xlog:gc+tlab=trace，就能看到每次换缓冲区。</translation>
    </message>
    <message>
        <source>The compilers</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Killed in a container</source>
        <translation>在容器中被杀死</translation>
    </message>
    <message>
        <source>The process dies with its heap half empty, and Java says nothing.</source>
        <translation>堆还空着一半，进程却死了，Java 什么也没说。</translation>
    </message>
    <message>
        <source>A container has 256 MB, and the heap may take 200 MB. The heap is only half full. Can the program still run out of memory?</source>
        <translation>容器有 256 MB，堆最多可用 200 MB。堆只用了一半，程序还会内存不足吗？</translation>
    </message>
    <message>
        <source>Yes. The limit counts the whole process: heap, direct memory, stacks, classes and code. Past it the kernel kills the JVM with status 137: no OutOfMemoryError, no finally and no shutdown hook.</source>
        <translation>会。上限针对整个进程：堆、直接内存、栈、类和代码。一旦超过，内核就杀死 JVM，退出状态为 137：没有 OutOfMemoryError，不执行 finally，也不执行关闭钩子。</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Limit direct memory to 40 MB</source>
        <translation>把直接内存限制为 40 MB</translation>
    </message>
    <message>
        <source>Killed from outside</source>
        <translation>被外部杀死</translation>
    </message>
    <message>
        <source>Stopped by its own limit</source>
        <translation>被自己的上限拦住</translation>
    </message>
    <message>
        <source>The container allows {process_limit} for the whole process. Before it does anything, the JVM takes {process_resident}.</source>
        <translation>容器允许整个进程使用 {process_limit}。还什么都没做，JVM 就占了 {process_resident}。</translation>
    </message>
    <message>
        <source>The cache fills half of the heap: {heap_used} of {heap_max}. Now each client gets a buffer outside the heap.</source>
        <translation>缓存占了堆的一半：{heap_max} 中的 {heap_used}。接下来每个客户端得到一个堆外的缓冲区。</translation>
    </message>
    <message>
        <source>Heap and buffers together passed the container&apos;s {process_limit}, so the kernel killed the process. The heap held only {heap_used} of {heap_max}: Java saw no error, and finally never ran.</source>
        <translation>堆和缓冲区加起来超过了容器的 {process_limit}，于是内核杀死了进程。堆只用了 {heap_max} 中的 {heap_used}：Java 没有看到任何错误，finally 也没有执行。</translation>
    </message>
    <message>
        <source>Limit direct memory, and the JVM stops first, with an error that names the cause.</source>
        <translation>限制直接内存，JVM 就会先停下，并给出说明原因的错误。</translation>
    </message>
    <message>
        <source>The JVM&apos;s own limit of {direct_max} comes first. The program gets an OutOfMemoryError with a stack trace, and finally runs.</source>
        <translation>先碰到的是 JVM 自己 {direct_max} 的上限。程序得到带堆栈跟踪的 OutOfMemoryError，finally 也执行了。</translation>
    </message>
    <message>
        <source>All of it fits: {process_resident} of the container&apos;s {process_limit}.</source>
        <translation>全都放得下：容器的 {process_limit} 中用了 {process_resident}。</translation>
    </message>
    <message>
        <source>Still in scope</source>
        <translation>仍在作用域内</translation>
    </message>
    <message>
        <source>Compiled code lets go of an object after its last use, while its variable is still in scope.</source>
        <translation>编译后的代码在最后一次使用之后就放开对象，尽管它的变量仍在作用域内。</translation>
    </message>
    <message>
        <source>The variable data is still in scope when System.gc() runs, and was never set to null. Is its array freed?</source>
        <translation>System.gc() 运行时，变量 data 仍在作用域内，也从未被置为 null。它的数组会被释放吗？</translation>
    </message>
    <message>
        <source>Yes, once the loop has made main hot. A compiled frame keeps only the locals that it will read again. The interpreter keeps them all. Reference.reachabilityFence(data) keeps an object alive up to that call.</source>
        <translation>会，只要循环已让 main 成为热点。编译后的栈帧只保留还会再读取的局部变量，解释器则全部保留。Reference.reachabilityFence(data) 能让对象存活到该调用处。</translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>main starts in the interpreter, where data keeps its array alive.</source>
        <translation>main 起初由解释器执行，此时 data 使它的数组保持存活。</translation>
    </message>
    <message>
        <source>The interpreter keeps every local, whether or not it is read again.</source>
        <translation>解释器保留每个局部变量，不管它是否还会被读取。</translation>
    </message>
    <message>
        <source>The loop has got main compiled. No later line reads data, so the compiled frame has dropped it.</source>
        <translation>循环已使 main 被编译。后面没有代码读取 data，所以编译后的栈帧已丢弃它。</translation>
    </message>
    <message>
        <source>The interpreted frame still holds data, so the array stays.</source>
        <translation>解释执行的栈帧仍持有 data，所以数组还在。</translation>
    </message>
    <message>
        <source>data is still in scope, but compiled code never reads it again. So System.gc() has freed its array.</source>
        <translation>data 仍在作用域内，但编译后的代码不会再读取它。所以 System.gc() 释放了它的数组。</translation>
    </message>
    <message>
        <source>Escape analysis</source>
        <translation>逃逸分析</translation>
    </message>
    <message>
        <source>An object that never leaves its method takes no heap, once that method is compiled.</source>
        <translation>方法被编译后，从不离开该方法的对象不占用堆。</translation>
    </message>
    <message>
        <source>A loop makes a million Points of 24 bytes, and eden holds about 4 MB. How many collections does it cause?</source>
        <translation>一个循环创建一百万个 24 字节的 Point，Eden 区约有 4 MB。它会引起多少次回收？</translation>
    </message>
    <message>
        <source>None. The optimizing compiler sees that the Point never leaves area(), and keeps just x and y, as if they were locals. With -XX:-DoEscapeAnalysis, or if even one Point in a hundred is stored, every one goes to the heap.</source>
        <translation>一次也没有。优化编译器看出 Point 从不离开 area()，于是只保留 x 和 y，就像局部变量一样。若加上 -XX:-DoEscapeAnalysis，或者哪怕一百个 Point 中只存下一个，每个 Point 都会进入堆。</translation>
    </message>
    <message>
        <source>area(): keeps none</source>
        <translation>area()：一个不留</translation>
    </message>
    <message>
        <source>keep(): keeps 1 in 100</source>
        <translation>keep()：每 100 个留 1 个</translation>
    </message>
    <message>
        <source>Escape analysis off</source>
        <translation>关闭逃逸分析</translation>
    </message>
    <message>
        <source>Escape analysis on</source>
        <translation>开启逃逸分析</translation>
    </message>
    <message>
        <source>keep() stores one Point in a hundred, so every Point is allocated: {count.collection} collections.</source>
        <translation>keep() 每一百个 Point 存下一个，所以每个 Point 都要分配：共 {count.collection} 次回收。</translation>
    </message>
    <message>
        <source>Without the analysis, a million Points fill eden again and again: {count.collection} collections.</source>
        <translation>没有逃逸分析，一百万个 Point 一次次填满 Eden 区：共 {count.collection} 次回收。</translation>
    </message>
    <message>
        <source>The Point never leaves area(). Once that is optimized, no Point is allocated, and nothing is collected.</source>
        <translation>Point 从不离开 area()。该方法优化之后，不再分配 Point，也没有任何回收。</translation>
    </message>
    <message>
        <source>Choose keep() to let one Point in a hundred escape.</source>
        <translation>选择 keep()，让每一百个 Point 中有一个逃逸。</translation>
    </message>
    <message>
        <source>The direct buffer that nobody asked for</source>
        <translation>没人申请过的直接缓冲区</translation>
    </message>
    <message>
        <source>Writing a heap buffer leaves a direct buffer of the same size with the thread.</source>
        <translation>写出一个堆缓冲区，线程手里就会留下一个同样大的直接缓冲区。</translation>
    </message>
    <message>
        <source>Four threads each write one heap buffer of 8 MB to a file. How much direct memory is in use afterwards?</source>
        <translation>四个线程各把一个 8 MB 的堆缓冲区写入文件。之后占用了多少直接内存？</translation>
    </message>
    <message>
        <source>32 MB. The kernel cannot read a Java array, so the JDK copies it to a direct buffer, which the thread keeps for next time. Write in smaller pieces, or set -Djdk.nio.maxCachedBufferSize.</source>
        <translation>32 MB。内核不能读取 Java 数组，所以 JDK 先把它复制到直接缓冲区，线程会留着它下次再用。可以分成小块写，或设置 -Djdk.nio.maxCachedBufferSize。</translation>
    </message>
    <message>
        <source>Keep none over 256 KB</source>
        <translation>超过 256 KB 的不保留</translation>
    </message>
    <message>
        <source>By default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>With maxCachedBufferSize</source>
        <translation>设置 maxCachedBufferSize</translation>
    </message>
    <message>
        <source>Each write copied the heap buffer to a temporary direct buffer, and the kernel took the bytes from there.</source>
        <translation>每次写入都先把堆缓冲区复制到临时直接缓冲区，内核再从那里取走字节。</translation>
    </message>
    <message>
        <source>Each temporary buffer was over the cap, so it was freed straight after its write.</source>
        <translation>每个临时缓冲区都超过了上限，所以写完就立即释放。</translation>
    </message>
    <message>
        <source>A full collection freed the heap buffers, but not the {direct_used} of copies. Each idle thread holds its own.</source>
        <translation>Full GC 回收了堆缓冲区，却没有回收 {direct_used} 的副本。每个空闲线程都持有自己的那一份。</translation>
    </message>
    <message>
        <source>Tick &quot;Keep none over 256 KB&quot; and compare.</source>
        <translation>勾选“超过 256 KB 的不保留”再比较。</translation>
    </message>
    <message>
        <source>A thread frees its buffers when it ends. In a server it never does.</source>
        <translation>线程结束时才释放它的缓冲区。而在服务器里，线程永不结束。</translation>
    </message>
    <message>
        <source>Biased, thin and inflated locks</source>
        <translation>偏向锁、轻量级锁和重量级锁</translation>
    </message>
    <message>
        <source>A lock starts as a few bits, and gets a monitor only when a thread must wait for it.</source>
        <translation>锁起初只是几个位，有线程必须等待时才会得到监视器。</translation>
    </message>
    <message>
        <source>Does every synchronized block ask the operating system for a lock?</source>
        <translation>每个 synchronized 块都要向操作系统申请锁吗？</translation>
    </message>
    <message>
        <source>No. While no thread waits, the lock is only the object&apos;s mark word. It is inflated to a monitor, which has a queue, when a second thread wants it at the same time.</source>
        <translation>不。没有线程等待时，锁只是对象的 Mark Word。第二个线程同时想要它时，它才膨胀为带队列的监视器。</translation>
    </message>
    <message>
        <source>Biased locking (up to JDK 17)</source>
        <translation>偏向锁（JDK 17 及以前）</translation>
    </message>
    <message>
        <source>With biased locking, a new object ends in 101: it will be reserved for the first thread that locks it.</source>
        <translation>启用偏向锁时，新对象以 101 结尾：它将偏向第一个给它加锁的线程。</translation>
    </message>
    <message>
        <source>Without biased locking, a new object is simply unlocked.</source>
        <translation>没有偏向锁时，新对象就是未加锁状态。</translation>
    </message>
    <message>
        <source>Two objects are biased to main, which can lock them again for almost nothing. twoInTurn was biased to another thread, so its bias is revoked and it has a thin lock.</source>
        <translation>两个对象偏向 main，它再次加锁几乎没有开销。twoInTurn 原先偏向另一个线程，所以偏向被撤销，成为轻量级锁。</translation>
    </message>
    <message>
        <source>No thread waits, so all three locks are thin: each took one atomic write to the mark word.</source>
        <translation>没有线程等待，所以三个都是轻量级锁：每个只需对 Mark Word 做一次原子写入。</translation>
    </message>
    <message>
        <source>Used by one thread, a lock stays biased. Used by two in turn, it is thin. Wanted by two at once, it is inflated to a monitor, where a thread can wait.</source>
        <translation>只有一个线程使用，锁保持偏向。两个线程轮流使用，是轻量级锁。两个线程同时想要，就膨胀为监视器，线程可以在那里等待。</translation>
    </message>
    <message>
        <source>Threads that take turns leave a lock thin. Wanted by two at once, it is inflated to a monitor, where a thread can wait.</source>
        <translation>线程轮流使用时，锁保持轻量级。两个线程同时想要，就膨胀为监视器，线程可以在那里等待。</translation>
    </message>
    <message>
        <source>All are released. A thin lock is undone at once, but the monitor stays for the next thread.</source>
        <translation>锁都已释放。轻量级锁立即还原，但监视器会留给下一个线程。</translation>
    </message>
    <message>
        <source>Locks do go back down: the collection&apos;s pause has deflated the idle monitor.</source>
        <translation>锁是会降级的：这次回收的停顿收回了空闲的监视器。</translation>
    </message>
    <message>
        <source>A collection leaves the idle monitor. A thread of the JVM deflates it later, within a minute.</source>
        <translation>回收不处理空闲的监视器。JVM 的一个线程稍后会收回它，不超过一分钟。</translation>
    </message>
    <message>
        <source>The mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>An object&apos;s first 8 bytes hold its hash, its age and its lock.</source>
        <translation>对象的前 8 个字节保存它的哈希码、年龄和锁。</translation>
    </message>
    <message>
        <source>An Object has no fields. Where does it keep its hash code, its age and its lock?</source>
        <translation>Object 没有字段。它的哈希码、年龄和锁存在哪里？</translation>
    </message>
    <message>
        <source>In the mark word, the first 8 bytes of its header. The last bits say how to read the rest.</source>
        <translation>在 Mark Word 里，即对象头的前 8 个字节。最后几位决定其余各位的含义。</translation>
    </message>
    <message>
        <source>Compact headers</source>
        <translation>紧凑对象头</translation>
    </message>
    <message>
        <source>A compact header is the mark word alone, so the class is in it too. A new object has no hash yet, and its age is 0.</source>
        <translation>紧凑对象头只有 Mark Word，所以类也在其中。新对象还没有哈希码，年龄为 0。</translation>
    </message>
    <message>
        <source>A new object&apos;s mark word is almost empty: no hash yet, age 0, and the lock bits 01 for unlocked.</source>
        <translation>新对象的 Mark Word 几乎是空的：还没有哈希码，年龄为 0，锁标志位 01 表示未加锁。</translation>
    </message>
    <message>
        <source>Each young collection that it survives adds 1 to its age. Four bits count only to 15, so that is the highest tenuring threshold.</source>
        <translation>每熬过一次新生代回收，年龄加 1。4 个位最多只能数到 15，所以晋升阈值最大是 15。</translation>
    </message>
    <message>
        <source>The first hashCode() draws a random number and stores it in the mark word. That is why it stays the same when the object moves.</source>
        <translation>第一次调用 hashCode() 会取一个随机数并存入 Mark Word。所以对象移动后哈希码不变。</translation>
    </message>
    <message>
        <source>The same 8 bytes hold the age, the hash and the lock. Locking changes only the last two bits, from 01 to 00.</source>
        <translation>同样的 8 个字节保存年龄、哈希码和锁。加锁只把最后两位从 01 改为 00。</translation>
    </message>
    <message>
        <source>The same 8 bytes hold the age, the hash and the lock. While it is locked, they point to a copy of the old word on the owner&apos;s stack.</source>
        <translation>同样的 8 个字节保存年龄、哈希码和锁。加锁期间，它们指向持有者栈上原 Mark Word 的副本。</translation>
    </message>
    <message>
        <source>Generated proxies</source>
        <translation>动态生成的代理</translation>
    </message>
    <message>
        <source>A proxy is a small object, but its class is written at run time and fills the method area.</source>
        <translation>代理是个小对象，但它的类在运行时生成，会填满方法区。</translation>
    </message>
    <message>
        <source>A program keeps 1,000 proxies, each a tiny object. Can that run out of memory?</source>
        <translation>程序保留 1,000 个代理，每个都只是很小的对象。这会耗尽内存吗？</translation>
    </message>
    <message>
        <source>Yes, in the method area. Each new loader gets a new proxy class, as each proxy does from cglib with its cache turned off. With one loader, all the proxies share one class.</source>
        <translation>会，耗尽的是方法区。每个新加载器都得到一个新的代理类，就像关闭缓存的 cglib 为每个代理生成一个类。只用一个加载器时，所有代理共用一个类。</translation>
    </message>
    <message>
        <source>Share one loader</source>
        <translation>共用一个加载器</translation>
    </message>
    <message>
        <source>A new loader for each proxy</source>
        <translation>每个代理一个新加载器</translation>
    </message>
    <message>
        <source>One loader for all</source>
        <translation>共用一个加载器</translation>
    </message>
    <message>
        <source>100 proxies, and one class: Proxy remembers the class that it wrote for this loader.</source>
        <translation>100 个代理，只有一个类：Proxy 记得它为这个加载器生成过的类。</translation>
    </message>
    <message>
        <source>100 proxies, and 100 classes: Proxy writes a class for each loader that it has not met before.</source>
        <translation>100 个代理，100 个类：Proxy 为每个没见过的加载器生成一个类。</translation>
    </message>
    <message>
        <source>OutOfMemoryError: {event.subject}. Each proxy got a new loader, and so a new class. The list keeps the proxies, so none of those classes can be unloaded.</source>
        <translation>OutOfMemoryError: {event.subject}。每个代理都用了新的加载器，于是也得到新的类。列表留住了这些代理，所以这些类都无法卸载。</translation>
    </message>
    <message>
        <source>Tick &quot;Share one loader&quot;.</source>
        <translation>勾选“共用一个加载器”。</translation>
    </message>
    <message>
        <source>All 1,000 proxies share one class, and the method area has hardly grown.</source>
        <translation>1,000 个代理共用一个类，方法区几乎没有增长。</translation>
    </message>
    <message>
        <source>A plug-in that cannot go</source>
        <translation>卸不掉的插件</translation>
    </message>
    <message>
        <source>One forgotten listener keeps a whole old version of a plug-in.</source>
        <translation>一个被遗忘的监听器留住了插件的整个旧版本。</translation>
    </message>
    <message>
        <source>A server deploys a plug-in of 2,000 classes three times, and takes it down each time. The plug-in leaves one small object in the server&apos;s list. How many of its classes stay?</source>
        <translation>服务器把一个有 2,000 个类的插件部署了三次，每次都将它停用。插件在服务器的列表里留下一个小对象。它的类会留下多少？</translation>
    </message>
    <message>
        <source>All 6,000. An object keeps its class, a class its loader, and a loader all of its classes. Remove the listener when the plug-in stops.</source>
        <translation>全部 6,000 个。对象留住它的类，类留住它的加载器，加载器又留住它所有的类。插件停止时要移除监听器。</translation>
    </message>
    <message>
        <source>Remove the listener</source>
        <translation>移除监听器</translation>
    </message>
    <message>
        <source>The listener stays</source>
        <translation>保留监听器</translation>
    </message>
    <message>
        <source>The listener is removed</source>
        <translation>已移除监听器</translation>
    </message>
    <message>
        <source>The plug-in has a loader of its own, with 2,000 classes. It has put one object in the server&apos;s list.</source>
        <translation>插件有自己的加载器，其中有 2,000 个类。它往服务器的列表里放了一个对象。</translation>
    </message>
    <message>
        <source>Each version took its object off the list, so all {classes_unloaded} classes were unloaded.</source>
        <translation>每个版本都把自己的对象从列表中移除了，所以 {classes_unloaded} 个类全部被卸载。</translation>
    </message>
    <message>
        <source>All three versions were taken down, yet no class was unloaded. Each left an object in the list, and that keeps its loader and all 2,000 classes.</source>
        <translation>三个版本都已停用，却没有一个类被卸载。每个版本都在列表里留下一个对象，它留住了加载器和全部 2,000 个类。</translation>
    </message>
    <message>
        <source>Tick &quot;Remove the listener&quot;.</source>
        <translation>勾选“移除监听器”。</translation>
    </message>
    <message>
        <source>JDK 6&apos;s substring</source>
        <translation>JDK 6 的 substring</translation>
    </message>
    <message>
        <source>Two letters keep a whole text alive.</source>
        <translation>两个字母让整段文本无法回收。</translation>
    </message>
    <message>
        <source>A program keeps the first two letters of 200 long texts. Can that overflow a heap of 32 MB?</source>
        <translation>程序只保留 200 段长文本各自的前两个字母。这会让 32 MB 的堆溢出吗？</translation>
    </message>
    <message>
        <source>On JDK 6 it can: a substring shares its parent&apos;s array, and new String(part) is the cure. From JDK 7 update 6 substring copies. JDK 6&apos;s String is modelled from its documented fields, and not checked against a real one.</source>
        <translation>在 JDK 6 上会：子串与原字符串共用同一个数组，解决办法是 new String(part)。从 JDK 7u6 起 substring 会复制。JDK 6 的 String 按文档记载的字段建模，未与真实的 JDK 6 核对。</translation>
    </message>
    <message>
        <source>Keep new String(part)</source>
        <translation>保留 new String(part)</translation>
    </message>
    <message>
        <source>JDK 8 copies the two letters</source>
        <translation>JDK 8 复制这两个字母</translation>
    </message>
    <message>
        <source>JDK 6 holds on to the whole text</source>
        <translation>JDK 6 抓着整段文本不放</translation>
    </message>
    <message>
        <source>The substring points into the array of the whole text, so all 512 KB stay alive. This is modelled from JDK 6&apos;s documented fields.</source>
        <translation>子串指向整段文本的数组，所以 512 KB 全都存活。这是按 JDK 6 文档记载的字段建模的。</translation>
    </message>
    <message>
        <source>Tick &quot;Keep new String(part)&quot; and compare.</source>
        <translation>勾选“保留 new String(part)”再比较。</translation>
    </message>
    <message>
        <source>new String(part) copied the two letters, so the long text is garbage.</source>
        <translation>new String(part) 复制了这两个字母，所以长文本成了垃圾。</translation>
    </message>
    <message>
        <source>The substring has an array of its own, so the long text is garbage.</source>
        <translation>子串有自己的数组，所以长文本成了垃圾。</translation>
    </message>
    <message>
        <source>A few dozen strings of two letters have filled {heap_used}.</source>
        <translation>几十个只有两个字母的字符串就占满了 {heap_used}。</translation>
    </message>
    <message>
        <source>All 200 strings are kept, and the heap holds only {heap_used}.</source>
        <translation>200 个字符串全部保留，堆只用了 {heap_used}。</translation>
    </message>
    <message>
        <source>10,000 virtual threads</source>
        <translation>10,000 个虚拟线程</translation>
    </message>
    <message>
        <source>A platform thread reserves a whole stack. A waiting virtual thread keeps only its frames, in the heap.</source>
        <translation>平台线程保留一整个栈。等待中的虚拟线程只把自己的栈帧留在堆中。</translation>
    </message>
    <message>
        <source>10,000 threads sleep. How much memory do their stacks take?</source>
        <translation>10,000 个线程在休眠。它们的栈占多少内存？</translation>
    </message>
    <message>
        <source>Platform threads reserve 1 MB each, about 10 GB in all. Virtual threads share a few carriers&apos; stacks, and one that waits takes a kilobyte or two of heap.</source>
        <translation>平台线程各保留 1 MB，共约 10 GB。虚拟线程共用少数几个载体线程的栈，等待中的虚拟线程只占一两 KB 的堆。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Virtual</source>
        <translation>虚拟</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Platform threads</source>
        <translation>平台线程</translation>
    </message>
    <message>
        <source>Virtual threads</source>
        <translation>虚拟线程</translation>
    </message>
    <message>
        <source>Their stacks reserve {native_stacks} outside the heap, though they write to little of it.</source>
        <translation>它们的栈在堆外保留了 {native_stacks}，但只写入其中很少一部分。</translation>
    </message>
    <message>
        <source>A virtual thread that sleeps moves its frames to the heap and frees its carrier. All 10,000 stacks take {virtual.stacks}.</source>
        <translation>休眠的虚拟线程把栈帧移到堆中，并让出载体线程。10,000 个栈共占 {virtual.stacks}。</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>A method gets faster as it is compiled, twice, and its code goes to the code cache.</source>
        <translation>方法经过两次编译越来越快，它的代码存入代码缓存。</translation>
    </message>
    <message>
        <source>The same method is timed three times in one run. Does a call take as long each time?</source>
        <translation>在一次运行中给同一个方法计时三次。每次调用的耗时一样吗？</translation>
    </message>
    <message>
        <source>No. It is interpreted at first. After some 200 calls a quick compiler makes machine code for it, and after 5,000 more the optimizing compiler makes better code. Machine code lies in the code cache, outside the heap.</source>
        <translation>不一样。它起初是解释执行的。约 200 次调用之后，快速编译器为它生成机器码；再过 5,000 次，优化编译器生成更好的代码。机器码位于堆外的代码缓存中。</translation>
    </message>
    <message>
        <source>The interpreter runs work(), one bytecode at a time, and counts its calls: {method.work.calls} so far.</source>
        <translation>解释器逐条字节码地执行 work()，并统计它的调用次数：目前 {method.work.calls} 次。</translation>
    </message>
    <message>
        <source>work() has been compiled quickly. That code also notes which branches are taken, for the next compiler.</source>
        <translation>work() 已被快速编译。这份代码还会记录走了哪些分支，供下一个编译器使用。</translation>
    </message>
    <message>
        <source>Compiled twice, work() is several times as fast as at first. Its machine code lies in the code cache.</source>
        <translation>经过两次编译，work() 比起初快好几倍。它的机器码位于代码缓存中。</translation>
    </message>
    <message>
        <source>Interpreted: keeps all locals</source>
        <translation>解释执行：保留所有局部变量</translation>
    </message>
    <message>
        <source>Compiled: drops unused ones</source>
        <translation>编译后：丢弃不再使用的</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立刻</translation>
    </message>
    <message>
        <source>At the next collection</source>
        <translation>下一次回收时</translation>
    </message>
    <message>
        <source>Not even after System.gc()</source>
        <translation>即使在 System.gc() 之后也不会</translation>
    </message>
    <message>
        <source>Buffers with no collection</source>
        <translation>等不到回收的缓冲区</translation>
    </message>
    <message>
        <source>Explicit GC is disabled, so nothing frees the direct buffers that the program drops.</source>
        <translation>显式 GC 被禁用，程序丢弃的直接缓冲区得不到释放。</translation>
    </message>
    <message>
        <source>Pass on all 100 messages in 4 MB of direct memory.</source>
        <translation>只用 4 MB 直接内存转发全部 100 条消息。</translation>
    </message>
    <message>
        <source>Only two buffers are in use at a time. One that is given back can be cleared and used again, or its Cleaner can be run by hand.</source>
        <translation>同一时刻只有两个缓冲区在用。还回来的缓冲区可以清空后再用，也可以手动运行它的 Cleaner。</translation>
    </message>
    <message>
        <source>Direct memory never runs out</source>
        <translation>直接内存从不耗尽</translation>
    </message>
    <message>
        <source>At most 4 MB of direct memory at a time</source>
        <translation>直接内存同一时刻至多 4 MB</translation>
    </message>
    <message>
        <source>Two buffers are in use at a time, yet {direct_used} is taken. The rest were dropped, and wait for a collection that never comes.</source>
        <translation>同一时刻只有两个缓冲区在用，却已占用 {direct_used}。其余的都已丢弃，在等一次永远不来的回收。</translation>
    </message>
    <message>
        <source>Direct memory held {peak.direct_used} at most.</source>
        <translation>直接内存最多时占用 {peak.direct_used}。</translation>
    </message>
    <message>
        <source>No full collection</source>
        <translation>不发生 Full GC</translation>
    </message>
    <message>
        <source>Baskets that live only briefly end up in the old generation, and fill it.</source>
        <translation>寿命很短的购物篮进入了老年代，并把它填满。</translation>
    </message>
    <message>
        <source>Finish with no full collection, by flags alone, in 64 MB.</source>
        <translation>只改 HotSpot 参数，在 64 MB 内运行完毕且不发生 Full GC。</translation>
    </message>
    <message>
        <source>A basket is promoted if the survivor space cannot hold it. About 3 MB of baskets are alive at a time, and the old generation needs room for the catalogue&apos;s 20 MB.</source>
        <translation>幸存区放不下的购物篮会被晋升。同一时刻存活的购物篮约有 3 MB，而老年代要给商品目录留出 20 MB。</translation>
    </message>
    <message>
        <source>At most 20 young collections</source>
        <translation>新生代回收至多 20 次</translation>
    </message>
    <message>
        <source>Baskets that no survivor space can hold go to the old generation: {pauses.overflowed} in this run. Full collections: {full_collections}.</source>
        <translation>幸存区放不下的购物篮进入老年代：本次运行共 {pauses.overflowed}。Full GC 次数：{full_collections}。</translation>
    </message>
    <message>
        <source>Mend the leak</source>
        <translation>修复泄漏</translation>
    </message>
    <message>
        <source>Only 50 visits are open at a time, yet the heap runs out.</source>
        <translation>同一时刻只有 50 个访问未关闭，堆却耗尽了。</translation>
    </message>
    <message>
        <source>Serve all 2,000 visits, and keep nothing of those that are closed.</source>
        <translation>处理全部 2,000 次访问，已关闭的访问什么也不留下。</translation>
    </message>
    <message>
        <source>The path from a root shows what holds the arrays. Whatever open() puts somewhere, close() must take out again.</source>
        <translation>从根出发的路径能看出是谁持有这些数组。open() 放进去的东西，close() 都要再取出来。</translation>
    </message>
    <message>
        <source>The heap never runs out</source>
        <translation>堆从不耗尽</translation>
    </message>
    <message>
        <source>Under 4 MB is in use at the end</source>
        <translation>结束时堆的占用不到 4 MB</translation>
    </message>
    <message>
        <source>The 50 open visits need under 2 MB, yet {heap_used} is still reachable. Something keeps the closed ones.</source>
        <translation>50 个未关闭的访问需要的内存不到 2 MB，却仍有 {heap_used} 可达。有东西留住了已关闭的访问。</translation>
    </message>
    <message>
        <source>After a full collection, {heap_used} is alive.</source>
        <translation>一次 Full GC 之后，仍存活 {heap_used}。</translation>
    </message>
    <message>
        <source>Let the old versions go</source>
        <translation>让旧版本离开</translation>
    </message>
    <message>
        <source>Metaspace grows with each upgrade, although only the latest version is in use.</source>
        <translation>只有最新版本在用，元空间却随每次升级而增长。</translation>
    </message>
    <message>
        <source>Have the classes of all 29 old versions unloaded, and still remember each version&apos;s name.</source>
        <translation>让 29 个旧版本的类全部卸载，同时仍记得每个版本的名字。</translation>
    </message>
    <message>
        <source>One Class object keeps its loader, and the loader keeps all of its classes. A String keeps neither.</source>
        <translation>一个 Class 对象会留住它的加载器，加载器又留住它所有的类。String 则两者都不留。</translation>
    </message>
    <message>
        <source>All 5,800 old classes are unloaded</source>
        <translation>5,800 个旧类全部卸载</translation>
    </message>
    <message>
        <source>Thirty versions of 200 classes were installed, and only the last is in use. Classes unloaded: {classes_unloaded}.</source>
        <translation>共安装了三十个版本，每个 200 个类，只有最后一个在用。已卸载的类：{classes_unloaded}。</translation>
    </message>
    <message>
        <source>Never a millisecond</source>
        <translation>停顿不到一毫秒</translation>
    </message>
    <message>
        <source>Each collection stops the program while it copies the quotes that are still alive.</source>
        <translation>每次回收都要停下程序，复制仍然存活的报价。</translation>
    </message>
    <message>
        <source>Never keep the program waiting for 1 ms, in a heap of at most 128 MB.</source>
        <translation>在至多 128 MB 的堆里，不让程序等待达到 1 ms。</translation>
    </message>
    <message>
        <source>A pause that copies grows with what is alive. A collector that moves objects while the program runs has short pauses, but it needs free room to work in, or the program stalls.</source>
        <translation>复制对象的停顿随存活对象增多而变长。在程序运行时移动对象的回收器停顿很短，但它需要空闲空间才能工作，否则程序会因分配而阻塞。</translation>
    </message>
    <message>
        <source>No pause or stall reaches 1 ms</source>
        <translation>没有停顿或分配阻塞达到 1 ms</translation>
    </message>
    <message>
        <source>The heap&apos;s limit is at most 128 MB</source>
        <translation>堆的上限至多 128 MB</translation>
    </message>
    <message>
        <source>The program was stopped {pauses.count} times, for up to {pauses.longest}.</source>
        <translation>程序被停下 {pauses.count} 次，最长 {pauses.longest}。</translation>
    </message>
    <message>
        <source>A cache that gives way</source>
        <translation>懂得让路的缓存</translation>
    </message>
    <message>
        <source>A cache holds on to every photo, until the heap runs out.</source>
        <translation>缓存抓住每一张照片不放，直到堆耗尽。</translation>
    </message>
    <message>
        <source>Load no photo twice while there is room, and give the room back when it is needed.</source>
        <translation>有空间时不重复加载任何照片，需要空间时把它还回去。</translation>
    </message>
    <message>
        <source>A weak reference is cleared by the next collection. A soft one is kept until memory runs short.</source>
        <translation>弱引用在下一次回收时就被清除。软引用则保留到内存紧张为止。</translation>
    </message>
    <message>
        <source>Each of the 116 photos is loaded once</source>
        <translation>116 张照片各只加载一次</translation>
    </message>
    <message>
        <source>The cache could load any photo again, but its map refers to each strongly. So the collector cannot free one, and {heap_used} stays alive.</source>
        <translation>任何照片都可以重新加载，但缓存的 Map 对每张都是强引用。于是回收器一张也释放不了，{heap_used} 一直存活。</translation>
    </message>
    <message>
        <source>Photos loaded: {static.loads}.</source>
        <translation>已加载的照片：{static.loads}。</translation>
    </message>
    <message>
        <source>Too deep</source>
        <translation>太深了</translation>
    </message>
    <message>
        <source>A sum that works for short bills overflows the stack on long ones.</source>
        <translation>对短账单管用的求和，遇到长账单就栈溢出。</translation>
    </message>
    <message>
        <source>Add up a bill of 100,000 items on a stack of 256 KB.</source>
        <translation>在 256 KB 的栈上，算出一张 100,000 项账单的总额。</translation>
    </message>
    <message>
        <source>Each call that has not returned keeps a frame. How many frames does a loop need?</source>
        <translation>每个尚未返回的调用都占一个栈帧。循环需要几个栈帧？</translation>
    </message>
    <message>
        <source>The stack never overflows</source>
        <translation>栈从不溢出</translation>
    </message>
    <message>
        <source>No other thread lends its stack</source>
        <translation>不借用其他线程的栈</translation>
    </message>
    <message>
        <source>Each item of the bill takes one more frame, and the stack is full after {event.count} of them.</source>
        <translation>账单的每一项都多占一个栈帧，{event.count} 个之后栈就满了。</translation>
    </message>
    <message>
        <source>All five bills have been added up.</source>
        <translation>五张账单都已算完。</translation>
    </message>
    <message>
        <source>One string for each town</source>
        <translation>每个城镇一个字符串</translation>
    </message>
    <message>
        <source>Each parcel has its own copy of its town&apos;s name, and the string table is too small to help.</source>
        <translation>每个包裹都有一份自己的城镇名，而字符串表又太小，帮不上忙。</translation>
    </message>
    <message>
        <source>Keep each name once, in the string table, and give the table a size that fits.</source>
        <translation>每个名字只在字符串表里保留一份，并给表一个合适的大小。</translation>
    </message>
    <message>
        <source>intern() gives the one string that stands for all equal ones. On JDK 8 the table never grows, so a lookup walks a long chain unless it has about a bucket for each entry.</source>
        <translation>intern() 返回代表所有相等字符串的那一个。JDK 8 的表不会扩容，除非每个条目大约有一个桶，否则查找要走很长的链。</translation>
    </message>
    <message>
        <source>Under 2 MB is alive at the end</source>
        <translation>结束时存活的不到 2 MB</translation>
    </message>
    <message>
        <source>The table has all 10,000 names</source>
        <translation>表中有全部 10,000 个名字</translation>
    </message>
    <message>
        <source>At most 1 entry for each bucket</source>
        <translation>平均每个桶至多 1 个条目</translation>
    </message>
    <message>
        <source>At most 30,000 buckets</source>
        <translation>至多 30,000 个桶</translation>
    </message>
    <message>
        <source>There are only 10,000 different names, and the heap holds {heap_used}. The string table has {string_table_entries} entries in {string_table_buckets} buckets.</source>
        <translation>不同的名字只有 10,000 个，堆却占用 {heap_used}。字符串表有 {string_table_entries} 个条目，分在 {string_table_buckets} 个桶里。</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>In this run:</source>
        <translation>在本次运行中：</translation>
    </message>
    <message>
        <source>Java heap space</source>
        <translation>Java heap space（堆）</translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation>元空间</translation>
    </message>
    <message>
        <source>Compressed class space</source>
        <translation>压缩类空间</translation>
    </message>
    <message>
        <source>PermGen space</source>
        <translation>PermGen space（永久代）</translation>
    </message>
    <message>
        <source>None: all the classes fit</source>
        <translation>都不是：所有的类都放得下</translation>
    </message>
    <message>
        <source>Only Parent&apos;s</source>
        <translation>只有 Parent 的</translation>
    </message>
    <message>
        <source>Only Child&apos;s</source>
        <translation>只有 Child 的</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两个都运行</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>两个都不运行</translation>
    </message>
    <message>
        <source>Yes, both are freed</source>
        <translation>能，两个都被释放</translation>
    </message>
    <message>
        <source>No, each keeps the other alive</source>
        <translation>不能，它们互相留住对方</translation>
    </message>
    <message>
        <source>The array is freed</source>
        <translation>数组被释放</translation>
    </message>
    <message>
        <source>The array stays</source>
        <translation>数组还在</translation>
    </message>
    <message>
        <source>How many fit in this run?</source>
        <translation>本次运行能放下多少个？</translation>
    </message>
    <message>
        <source>How many collections are there in this run?</source>
        <translation>本次运行发生多少次回收？</translation>
    </message>
    <message>
        <source>How does this run end?</source>
        <translation>本次运行如何结束？</translation>
    </message>
    <message>
        <source>All twelve buffers are made</source>
        <translation>十二个缓冲区全部分配成功</translation>
    </message>
    <message>
        <source>The heap runs out</source>
        <translation>堆耗尽</translation>
    </message>
    <message>
        <source>Direct memory runs out</source>
        <translation>直接内存耗尽</translation>
    </message>
    <message>
        <source>How much in this run?</source>
        <translation>本次运行是多少？</translation>
    </message>
    <message>
        <source>In this run, after its last System.gc():</source>
        <translation>本次运行在最后一次 System.gc() 之后：</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部都在</translation>
    </message>
    <message>
        <source>About half</source>
        <translation>大约一半</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>一个也没有</translation>
    </message>
    <message>
        <source>The heap runs out first</source>
        <translation>堆先耗尽了</translation>
    </message>
    <message>
        <source>On this JDK:</source>
        <translation>在这个 JDK 上：</translation>
    </message>
    <message>
        <source>Yes, they are one object</source>
        <translation>是，它们是同一个对象</translation>
    </message>
    <message>
        <source>No, they are two objects</source>
        <translation>不是，它们是两个对象</translation>
    </message>
    <message>
        <source>The permanent generation</source>
        <translation>永久代</translation>
    </message>
    <message>
        <source>Native memory</source>
        <translation>本地内存</translation>
    </message>
    <message>
        <source>It stays in eden</source>
        <translation>留在伊甸园</translation>
    </message>
    <message>
        <source>To a survivor space</source>
        <translation>进入幸存区</translation>
    </message>
    <message>
        <source>To the old generation</source>
        <translation>进入老年代</translation>
    </message>
    <message>
        <source>All twenty arrays are made</source>
        <translation>二十个数组全部分配成功</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>How many stay in this run?</source>
        <translation>本次运行留下多少个？</translation>
    </message>
    <message>
        <source>Where Java keeps things</source>
        <translation>Java 把东西放在哪里</translation>
    </message>
    <message>
        <source>A 90-minute lecture on the runtime data areas, the string table and direct memory.</source>
        <translation>一堂 90 分钟的课：运行时数据区、串池和直接内存。</translation>
    </message>
    <message>
        <source>The areas, and a thread&apos;s stack</source>
        <translation>各个区域与线程的栈</translation>
    </message>
    <message>
        <source>Direct memory</source>
        <translation>直接内存</translation>
    </message>
    <message>
        <source>How garbage is collected</source>
        <translation>垃圾是怎样回收的</translation>
    </message>
    <message>
        <source>A 90-minute lecture on garbage collection, from reachability to G1, ZGC and tuning.</source>
        <translation>一堂 90 分钟的垃圾回收课：从可达性讲到 G1、ZGC 和调优。</translation>
    </message>
    <message>
        <source>Finding garbage, and freeing it</source>
        <translation>找出垃圾并释放它</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>分代</translation>
    </message>
    <message>
        <source>Marking while the program runs</source>
        <translation>一边运行一边标记</translation>
    </message>
    <message>
        <source>Today&apos;s collectors</source>
        <translation>当今的回收器</translation>
    </message>
    <message>
        <source>When collection goes wrong</source>
        <translation>回收出问题的时候</translation>
    </message>
</context>
<context>
    <name>LessonPages</name>
    <message>
        <source>It could not run: %1</source>
        <translation>无法运行：%1</translation>
    </message>
    <message>
        <source>This lesson could not run</source>
        <translation>这一课无法运行</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>The code beside the question needs %1 pages, and only the first %2 are in the deck.</source>
        <translation>问题旁的代码需要 %1 页，幻灯片中只有前 %2 页。</translation>
    </message>
    <message>
        <source>code %1 of %2</source>
        <translation>代码 %1/%2</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>讲解点 %1</translation>
    </message>
    <message>
        <source>The program had not ended after %1 million instructions, and was stopped here.</source>
        <translation>程序执行了 %1 百万条指令仍未结束，在此停止。</translation>
    </message>
    <message>
        <source>The program waits here for input.</source>
        <translation>程序在这里等待输入。</translation>
    </message>
    <message>
        <source>The end of the run</source>
        <translation>运行结束</translation>
    </message>
    <message>
        <source>The stop “%1” was never reached, and has no page.</source>
        <translation>讲解点“%1”始终没有到达，因此没有对应的页。</translation>
    </message>
    <message>
        <source>In this run:</source>
        <translation>在这次运行中：</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The note on page %1 is too long, and is cut short.</source>
        <translation>第 %1 页的讲解太长，已被截断。</translation>
    </message>
    <message>
        <source>The text on page %1 is too long, and is cut short.</source>
        <translation>第 %1 页的文字太长，已被截断。</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Not true of this run: “%1”</source>
        <translation>不符合本次运行：“%1”</translation>
    </message>
</context>
<context>
    <name>LoadCard</name>
    <message>
        <source>Buckets</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>%1 of native memory</source>
        <translation>占 %1 本地内存</translation>
    </message>
    <message>
        <source>All buckets</source>
        <translation>全部的桶</translation>
    </message>
    <message>
        <source>The wheel zooms. A click shows the chains there.</source>
        <translation>滚轮缩放。点击可查看那里的链。</translation>
    </message>
</context>
<context>
    <name>LoaderTreeCard</name>
    <message>
        <source>Class loaders</source>
        <translation>类加载器</translation>
    </message>
    <message>
        <source>%1 more are left out</source>
        <translation>另有 %1 个未显示</translation>
    </message>
    <message>
        <source>each below its parent</source>
        <translation>每个都画在其父加载器之下</translation>
    </message>
    <message>
        <source>%1 is asked for %2</source>
        <translation>向 %1 请求 %2</translation>
    </message>
    <message>
        <source>No loader has it.</source>
        <translation>没有哪个加载器有这个类。</translation>
    </message>
    <message>
        <source>The search goes on.</source>
        <translation>查找还在进行。</translation>
    </message>
    <message>
        <source>%1 defines %2</source>
        <translation>%1 定义 %2</translation>
    </message>
    <message>
        <source>It calls defineClass(), and asks no parent.</source>
        <translation>它直接调用 defineClass()，不询问父加载器。</translation>
    </message>
    <message>
        <source>It knows that class already, and asks no parent.</source>
        <translation>它已经认识这个类，不再询问父加载器。</translation>
    </message>
    <message>
        <source>Parents come first, and %1 has it.</source>
        <translation>父加载器优先，而%1有这个类。</translation>
    </message>
    <message>
        <source>No parent has it, so %1 defines it.</source>
        <translation>父加载器都没有，所以由 %1 定义。</translation>
    </message>
    <message>
        <source>%1 defines it, and asks no parent.</source>
        <translation>%1 不询问父加载器，自己定义了它。</translation>
    </message>
    <message>
        <source>%1 Same name, another class.</source>
        <translation>%1名字相同，却是另一个类。</translation>
    </message>
    <message>
        <source>asks its parent</source>
        <translation>询问父加载器</translation>
    </message>
    <message>
        <source>asks</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>没找到</translation>
    </message>
    <message>
        <source>here it is</source>
        <translation>找到了</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 个类</translation>
    </message>
    <message>
        <source>no class of its own</source>
        <translation>没有自己的类</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Bootstrap</source>
        <translation>启动类加载器</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>扩展类加载器</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台类加载器</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用类加载器</translation>
    </message>
    <message>
        <source>Unloaded, with all its classes at once, by a %1 (%2).</source>
        <translation>已被一次 %1（%2）连同它所有的类一起卸载。</translation>
    </message>
    <message>
        <source>Nothing holds it, so a GC can unload its classes.</source>
        <translation>没有任何东西持有它，GC 可以卸载它的类。</translation>
    </message>
    <message>
        <source>“%1” holds it.</source>
        <translation>“%1”持有它。</translation>
    </message>
    <message>
        <source>No GC can unload any of them: “%1” holds %2, which holds its loader, which holds them all.</source>
        <translation>GC 一个也卸载不了：“%1”持有 %2，%2 持有它的加载器，加载器又持有所有的类。</translation>
    </message>
    <message>
        <source>No GC can unload any of them: “%1” holds an instance of %2, whose class holds its loader.</source>
        <translation>GC 一个也卸载不了：“%1”持有 %2 的实例，而这个类持有它的加载器。</translation>
    </message>
    <message>
        <source>Its child holds it.</source>
        <translation>它的子加载器持有它。</translation>
    </message>
    <message>
        <source>A path from “%1” holds it.</source>
        <translation>从“%1”出发的一条路径持有它。</translation>
    </message>
    <message>
        <source>Built in: %1</source>
        <translation>内置加载器：%1</translation>
    </message>
</context>
<context>
    <name>LoadersCard</name>
    <message>
        <source>Loaders</source>
        <translation>类加载器</translation>
    </message>
    <message>
        <source>%1 unused in their chunks</source>
        <translation>它们的内存块中有 %1 未使用</translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>前 %1 个</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>加载器</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>浪费</translation>
    </message>
</context>
<context>
    <name>LockWords</name>
    <message>
        <source>Unlocked</source>
        <translation>未加锁</translation>
    </message>
    <message>
        <source>Ready for a bias</source>
        <translation>可偏向</translation>
    </message>
    <message>
        <source>Biased lock</source>
        <translation>偏向锁</translation>
    </message>
    <message>
        <source>Thin lock</source>
        <translation>轻量级锁</translation>
    </message>
    <message>
        <source>Inflated lock</source>
        <translation>重量级锁</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 个线程</translation>
    </message>
    <message>
        <source>held by “%1”</source>
        <translation>由线程“%1”持有</translation>
    </message>
    <message>
        <source>%1 must wait</source>
        <translation>%1必须等待</translation>
    </message>
    <message>
        <source>%1 in wait()</source>
        <translation>%1在 wait() 中</translation>
    </message>
    <message>
        <source>nobody holds it now</source>
        <translation>目前无人持有</translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation>未加锁</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>thin lock</source>
        <translation>轻量级锁</translation>
    </message>
    <message>
        <source>inflated</source>
        <translation>重量级锁</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>its class</source>
        <translation>它的类</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>no hash code yet</source>
        <translation>还没有哈希码</translation>
    </message>
    <message>
        <source>hash</source>
        <translation>哈希码</translation>
    </message>
    <message>
        <source>hash code %1</source>
        <translation>哈希码 %1</translation>
    </message>
    <message>
        <source>for the first thread that locks it</source>
        <translation>留给第一个给它加锁的线程</translation>
    </message>
    <message>
        <source>no thread</source>
        <translation>无线程</translation>
    </message>
    <message>
        <source>reserved for a thread that has ended</source>
        <translation>偏向一个已结束的线程</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>reserved for thread “%1”</source>
        <translation>专为线程“%1”保留</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>纪元</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>年龄 %1</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>points into the stack of thread “%1”</source>
        <translation>指向线程“%1”的栈</translation>
    </message>
    <message>
        <source>points into a stack</source>
        <translation>指向栈</translation>
    </message>
    <message>
        <source>points to a monitor: a lock with a queue of threads</source>
        <translation>指向监视器：带线程队列的锁</translation>
    </message>
    <message>
        <source>points to a monitor</source>
        <translation>指向监视器</translation>
    </message>
    <message>
        <source>Cheapest: its one thread only checks that it is still its own.</source>
        <translation>开销最小：唯一的线程只需确认锁仍属于自己。</translation>
    </message>
    <message>
        <source>Cheap: a thread swaps these bits to enter, and nobody queues.</source>
        <translation>开销小：线程交换这些位即可进入，无人排队。</translation>
    </message>
    <message>
        <source>Costly: the system must stop and wake the threads that queue.</source>
        <translation>开销大：系统必须挂起并唤醒排队的线程。</translation>
    </message>
</context>
<context>
    <name>LogLineCard</name>
    <message>
        <source>The GC log has no such line yet.</source>
        <translation>GC 日志中还没有这样的行。</translation>
    </message>
    <message>
        <source>One line of the GC log</source>
        <translation>GC 日志中的一行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>LogOpener</name>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Pasted lines</source>
        <translation>粘贴的日志</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>It has no line of a HotSpot GC log.</source>
        <translation>其中没有 HotSpot GC 日志的行。</translation>
    </message>
</context>
<context>
    <name>LogPieces</name>
    <message>
        <source>Seconds since start</source>
        <translation>启动后的秒数</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Log level</source>
        <translation>日志级别</translation>
    </message>
    <message>
        <source>Log tags</source>
        <translation>日志标签</translation>
    </message>
    <message>
        <source>Its number</source>
        <translation>回收的编号</translation>
    </message>
    <message>
        <source>A young collection</source>
        <translation>新生代回收</translation>
    </message>
    <message>
        <source>A full collection</source>
        <translation>一次 Full GC</translation>
    </message>
    <message>
        <source>A mixed collection</source>
        <translation>一次混合回收</translation>
    </message>
    <message>
        <source>A step of a cycle</source>
        <translation>周期中的一步</translation>
    </message>
    <message>
        <source>A concurrent cycle</source>
        <translation>一个并发周期</translation>
    </message>
    <message>
        <source>A thread waits for room</source>
        <translation>线程在等待空间</translation>
    </message>
    <message>
        <source>The cycle was too late</source>
        <translation>周期来不及完成</translation>
    </message>
    <message>
        <source>Why it ran</source>
        <translation>回收的原因</translation>
    </message>
    <message>
        <source>No room to move to</source>
        <translation>没有空间可移入</translation>
    </message>
    <message>
        <source>Area: %1</source>
        <translation>区域：%1</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>%1 回收前</translation>
    </message>
    <message>
        <source>%1 after</source>
        <translation>%1 回收后</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 已用</translation>
    </message>
    <message>
        <source>%1 size</source>
        <translation>%1 容量</translation>
    </message>
    <message>
        <source>%1 next time</source>
        <translation>%1 下次可用</translation>
    </message>
    <message>
        <source>Program stopped</source>
        <translation>程序停顿</translation>
    </message>
    <message>
        <source>This part took</source>
        <translation>这部分用时</translation>
    </message>
    <message>
        <source>Beside the program</source>
        <translation>与程序同时运行</translation>
    </message>
    <message>
        <source>Processor time, and time by the clock</source>
        <translation>处理器时间和实际时间</translation>
    </message>
    <message>
        <source>Survivors&apos; target</source>
        <translation>幸存区目标</translation>
    </message>
    <message>
        <source>Promotion age</source>
        <translation>晋升年龄</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>Of this age</source>
        <translation>该年龄的字节</translation>
    </message>
    <message>
        <source>Up to this age</source>
        <translation>累计到该年龄</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Why it ran: a new object did not fit</source>
        <translation>回收原因：新对象放不下</translation>
    </message>
</context>
<context>
    <name>LogSentences</name>
    <message>
        <source>Simulated: %1</source>
        <translation>模拟：%1</translation>
    </message>
    <message>
        <source>Real JVM: %1</source>
        <translation>真实 JVM：%1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Lines not understood: %1 of %2, listed in the Console.</source>
        <translation>未能理解的行：%1 / %2，已列在控制台中。</translation>
    </message>
    <message>
        <source>Lines not understood: %1 of %2.</source>
        <translation>未能理解的行：%1 / %2。</translation>
    </message>
    <message>
        <source>Its %1 runs lie end to end.</source>
        <translation>其中的 %1 次运行首尾相接。</translation>
    </message>
    <message>
        <source>It has no times.</source>
        <translation>它没有时间戳。</translation>
    </message>
    <message>
        <source>Its gzip data is cut or damaged, and was read up to there.</source>
        <translation>它的 gzip 数据被截断或已损坏，只读到了该处。</translation>
    </message>
    <message>
        <source>The GC log panel has the last %1.</source>
        <translation>GC 日志面板显示最后 %1 行。</translation>
    </message>
    <message>
        <source>Pauses: %1, together %2, the longest %3.</source>
        <translation>停顿 %1 次，共 %2，最长 %3。</translation>
    </message>
    <message>
        <source>The program ran for %1 of %2.</source>
        <translation>在 %2 中，程序运行的时间占 %1。</translation>
    </message>
    <message>
        <source>The heap held at most %1.</source>
        <translation>堆最多用到 %1。</translation>
    </message>
    <message>
        <source>%1, or %2/s</source>
        <translation>%1，即 %2/s</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Most heap in use</source>
        <translation>堆的最大使用量</translation>
    </message>
    <message>
        <source>Most heap committed</source>
        <translation>堆的最大提交量</translation>
    </message>
    <message>
        <source>Most in use after a full GC</source>
        <translation>Full GC 后的最大使用量</translation>
    </message>
    <message>
        <source>Freed</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>Promoted to old</source>
        <translation>晋升到老年代</translation>
    </message>
    <message>
        <source>Most metaspace or PermGen in use</source>
        <translation>元空间或永久代的最大使用量</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>All pauses</source>
        <translation>停顿总计</translation>
    </message>
    <message>
        <source>Concurrent cycles</source>
        <translation>并发周期</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>All safepoints, for any purpose</source>
        <translation>所有安全点（不论用途）</translation>
    </message>
</context>
<context>
    <name>LogSummary</name>
    <message>
        <source>Summary of the GC Log</source>
        <translation>GC 日志概要</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>In this log</source>
        <translation>本日志中</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
</context>
<context>
    <name>MagnifierCard</name>
    <message>
        <source>Buckets, close up</source>
        <translation>放大的桶</translation>
    </message>
    <message>
        <source>each bead is an interned string</source>
        <translation>每个圆点是一个入池的字符串</translation>
    </message>
    <message>
        <source>○ a string that no variable holds</source>
        <translation>○ 没有变量引用的字符串</translation>
    </message>
</context>
<context>
    <name>MarkWordCard</name>
    <message>
        <source>Mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>the first 64 bits of each object</source>
        <translation>每个对象的前 64 位</translation>
    </message>
    <message>
        <source>No variable of the program refers to an object now.</source>
        <translation>程序此刻没有变量指向对象。</translation>
    </message>
    <message>
        <source>survived a young collection</source>
        <translation>熬过了一次新生代回收</translation>
    </message>
    <message>
        <source>survived %1 young collections</source>
        <translation>熬过了 %1 次新生代回收</translation>
    </message>
    <message>
        <source>Bits %1 to %2: %3</source>
        <translation>第 %1 至 %2 位：%3</translation>
    </message>
</context>
<context>
    <name>MarkingLegend</name>
    <message>
        <source>Concurrent marking</source>
        <translation>并发标记</translation>
    </message>
    <message>
        <source>what-if: no barrier</source>
        <translation>假设：没有屏障</translation>
    </message>
    <message>
        <source>snapshot barrier</source>
        <translation>原始快照屏障</translation>
    </message>
    <message>
        <source>incremental update</source>
        <translation>增量更新</translation>
    </message>
    <message>
        <source>what-if: slowed down</source>
        <translation>假设：已放慢</translation>
    </message>
    <message>
        <source>Marking missed a live object: the JVM would crash</source>
        <translation>标记漏掉了存活对象：JVM 会崩溃</translation>
    </message>
    <message>
        <source>follows the arrows from the variables: white → grey → black</source>
        <translation>从变量出发沿箭头查找：白 → 灰 → 黑</translation>
    </message>
    <message>
        <source>white: not found yet; freed if it never is</source>
        <translation>白：尚未找到；始终找不到就回收</translation>
    </message>
    <message>
        <source>grey: found; its arrows are followed next</source>
        <translation>灰：已找到；接下来沿它的箭头查找</translation>
    </message>
    <message>
        <source>black: all its arrows were followed</source>
        <translation>黑：它的箭头都已查完</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1，时刻 %2</translation>
    </message>
    <message>
        <source>&amp;Go to This Moment</source>
        <translation>转到此刻(&amp;G)</translation>
    </message>
    <message>
        <source>Show the &amp;Source Line</source>
        <translation>显示源代码行(&amp;S)</translation>
    </message>
    <message>
        <source>GC ignored</source>
        <translation>GC 被忽略</translation>
    </message>
    <message>
        <source>System.gc() ignored</source>
        <translation>System.gc() 被忽略</translation>
    </message>
    <message>
        <source>Full GC</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Young or mixed GC</source>
        <translation>新生代或混合 GC</translation>
    </message>
    <message>
        <source>Young GC</source>
        <translation>新生代 GC</translation>
    </message>
    <message>
        <source>Remark or cleanup</source>
        <translation>重新标记或清理</translation>
    </message>
    <message>
        <source>Full GC of the dashed run</source>
        <translation>虚线那次运行的 Full GC</translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>被忽略：%1</translation>
    </message>
    <message>
        <source>The JDK&apos;s System.gc() is ignored</source>
        <translation>JDK 的 System.gc() 被忽略</translation>
    </message>
    <message>
        <source>The JDK calls System.gc()</source>
        <translation>JDK 调用 System.gc()</translation>
    </message>
    <message>
        <source>JDK&apos;s System.gc()</source>
        <translation>JDK 的 System.gc()</translation>
    </message>
    <message>
        <source>(not all marked)</source>
        <translation>（未全部标出）</translation>
    </message>
    <message>
        <source>Full or degenerated GC</source>
        <translation>Full GC 或退化 GC</translation>
    </message>
    <message>
        <source>Allocation stall</source>
        <translation>分配阻塞</translation>
    </message>
    <message>
        <source>Pause of a cycle</source>
        <translation>周期中的停顿</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>被杀死</translation>
    </message>
    <message>
        <source>Code cache full</source>
        <translation>代码缓存已满</translation>
    </message>
</context>
<context>
    <name>MemoryMapCard</name>
    <message>
        <source>Used: %1</source>
        <translation>已使用：%1</translation>
    </message>
    <message>
        <source>Committed: %1</source>
        <translation>已提交：%1</translation>
    </message>
    <message>
        <source>At most: %1</source>
        <translation>最大：%1</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接内存</translation>
    </message>
    <message>
        <source>Outside the heap</source>
        <translation>堆外</translation>
    </message>
    <message>
        <source>Memory map, to scale: the Java heap</source>
        <translation>内存分布图（按比例）：Java 堆</translation>
    </message>
    <message>
        <source>Java heap</source>
        <translation>Java 堆</translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation>内存分布图</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>A GC log does not say how memory is laid out.</source>
        <translation>GC 日志没有说明内存的布局。</translation>
    </message>
</context>
<context>
    <name>MethodAreaTable</name>
    <message>
        <source>None yet.</source>
        <translation>还没有。</translation>
    </message>
    <message>
        <source>A real JVM does not publish these.</source>
        <translation>真实 JVM 不公开这些数据。</translation>
    </message>
    <message>
        <source>Bootstrap</source>
        <translation>启动类加载器</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用类加载器</translation>
    </message>
</context>
<context>
    <name>MethodsCard</name>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>the more one runs, the better it is compiled</source>
        <translation>运行得越多，编译得越好</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Loop turns</source>
        <translation>循环次数</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>去向</translation>
    </message>
    <message>
        <source>A real JVM does not publish its methods.</source>
        <translation>真实的 JVM 不公开它的方法。</translation>
    </message>
    <message>
        <source>The compilers are off, so every method is interpreted.</source>
        <translation>编译器已关闭，所有方法都解释执行。</translation>
    </message>
    <message>
        <source>No method of the program has run yet.</source>
        <translation>程序的方法还没有运行过。</translation>
    </message>
    <message>
        <source>calls counted: %1</source>
        <translation>已计调用：%1</translation>
    </message>
    <message>
        <source>loop turns: %1</source>
        <translation>循环次数：%1</translation>
    </message>
    <message>
        <source>deoptimized: %1</source>
        <translation>逆优化：%1</translation>
    </message>
    <message>
        <source>Counting ends once the last tier has been asked for.</source>
        <translation>请求最后一层编译之后就不再计数。</translation>
    </message>
    <message>
        <source>Inlined into it: %1</source>
        <translation>内联到其中的方法：%1</translation>
    </message>
    <message>
        <source>at first</source>
        <translation>起初</translation>
    </message>
    <message>
        <source>%1 in the code cache</source>
        <translation>在代码缓存中占 %1</translation>
    </message>
</context>
<context>
    <name>ObjectCard</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Why it is alive</source>
        <translation>它为何存活</translation>
    </message>
    <message>
        <source>No strong path leads to it. It is garbage, unless a soft reference or a finalizer holds it.</source>
        <translation>没有强引用路径通向它。除非软引用或终结器持有它，否则它就是垃圾。</translation>
    </message>
    <message>
        <source>A local of %1, in the thread “%2”</source>
        <translation>线程“%2”中 %1 的局部变量</translation>
    </message>
    <message>
        <source>An operand of %1, in the thread “%2”</source>
        <translation>线程“%2”中 %1 的操作数</translation>
    </message>
    <message>
        <source>A static field of %1</source>
        <translation>%1 的静态字段</translation>
    </message>
    <message>
        <source>The JVM itself holds it</source>
        <translation>JVM 自身持有它</translation>
    </message>
    <message>
        <source>Its life so far</source>
        <translation>它的经历</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>正在重放…</translation>
    </message>
    <message>
        <source>Allocated in %1</source>
        <translation>分配于 %1</translation>
    </message>
    <message>
        <source>It was made before main.</source>
        <translation>它在 main 之前就已创建。</translation>
    </message>
    <message>
        <source>%1: %2, age %3</source>
        <translation>%1：%2，年龄 %3</translation>
    </message>
    <message>
        <source>It has moved since. Click to update.</source>
        <translation>此后它移动过。点击更新。</translation>
    </message>
    <message>
        <source>mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>class pointer</source>
        <translation>类指针</translation>
    </message>
    <message>
        <source>elements, %1</source>
        <translation>元素，%1</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>空隙</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>对齐填充</translation>
    </message>
    <message>
        <source>%1 at offset %2</source>
        <translation>%1，偏移量 %2</translation>
    </message>
    <message>
        <source>It does not exist at this moment.</source>
        <translation>此刻它并不存在。</translation>
    </message>
    <message>
        <source>Click an object.</source>
        <translation>请点击一个对象。</translation>
    </message>
    <message>
        <source>%1, age %2, at 0x%3</source>
        <translation>%1，年龄 %2，地址 0x%3</translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation>布局：%1</translation>
    </message>
    <message>
        <source>The replay was not finished. Click to try again.</source>
        <translation>重放没有完成。点击重试。</translation>
    </message>
    <message>
        <source>Mark word: 0x%1</source>
        <translation>Mark Word：0x%1</translation>
    </message>
</context>
<context>
    <name>ObjectDiagram</name>
    <message>
        <source>frame</source>
        <translation>栈帧</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽 %1</translation>
    </message>
    <message>
        <source>operand %1</source>
        <translation>操作数 %1</translation>
    </message>
    <message>
        <source>statics</source>
        <translation>静态字段</translation>
    </message>
    <message>
        <source>String table</source>
        <translation>串池</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>… %1 more</source>
        <translation>… 还有 %1 个</translation>
    </message>
    <message>
        <source>garbage: no root leads here</source>
        <translation>垃圾：GC Root 不可达</translation>
    </message>
    <message>
        <source>not strongly held</source>
        <translation>没有强引用</translation>
    </message>
    <message>
        <source>shared by %1 threads</source>
        <translation>%1 个线程共享</translation>
    </message>
    <message>
        <source>not in the table</source>
        <translation>不在串池中</translation>
    </message>
    <message>
        <source>Only in the constant pool</source>
        <translation>只在常量池中</translation>
    </message>
    <message>
        <source>not run, so no String</source>
        <translation>未执行，所以没有 String</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>LOST: still in use</source>
        <translation>漏标：仍在使用</translation>
    </message>
    <message>
        <source>The program cut %1 → %2</source>
        <translation>程序切断了 %1 → %2</translation>
    </message>
    <message>
        <source>The program added %1 → %2</source>
        <translation>程序新增了 %1 → %2</translation>
    </message>
    <message>
        <source>%1: the barrier marks %2</source>
        <translation>%1：屏障标记了 %2</translation>
    </message>
    <message>
        <source>saved by the barrier</source>
        <translation>被屏障救回</translation>
    </message>
    <message>
        <source>no heap</source>
        <translation>不占堆</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Cannot save %1</source>
        <translation>无法保存 %1</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
</context>
<context>
    <name>PathCard</name>
    <message>
        <source>A real JVM does not publish these.</source>
        <translation>真实 JVM 不公开这些数据。</translation>
    </message>
    <message>
        <source>This is too much work while the program runs. Pause it.</source>
        <translation>程序运行时计算量太大。请先暂停。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>the JDK&apos;s own System.gc()</source>
        <translation>JDK 自己调用的 System.gc()</translation>
    </message>
</context>
<context>
    <name>PausesCard</name>
    <message>
        <source>with simulated times</source>
        <translation>时间为模拟值</translation>
    </message>
    <message>
        <source>since watching began</source>
        <translation>自开始观察以来</translation>
    </message>
    <message>
        <source>stalls: %1</source>
        <translation>阻塞：%1 次</translation>
    </message>
    <message>
        <source>older bars were thinned, and the figures are exact</source>
        <translation>较早的柱已抽稀，数字仍然精确</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Try every collector…</source>
        <translation>试用每种回收器…</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>dashed: %1</source>
        <translation>虚线：%1</translation>
    </message>
    <message>
        <source>Pause of a cycle</source>
        <translation>周期中的停顿</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>上次运行</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No pause of this JVM has been seen yet.</source>
        <translation>还没有看到这个 JVM 的停顿。</translation>
    </message>
    <message>
        <source>The program has never been stopped.</source>
        <translation>程序从未停顿。</translation>
    </message>
    <message>
        <source>real JVM</source>
        <translation>真实 JVM</translation>
    </message>
    <message>
        <source>This log gives no pauses. One written with -Xlog:gc* does.</source>
        <translation>这份日志没有列出停顿。用 -Xlog:gc* 写出的日志才有。</translation>
    </message>
</context>
<context>
    <name>Phases</name>
    <message>
        <source>Allocation Stall</source>
        <translation>分配阻塞</translation>
    </message>
    <message>
        <source>Concurrent Abortable Preclean</source>
        <translation>可中止的并发预清理</translation>
    </message>
    <message>
        <source>Concurrent Cleanup for Next Mark</source>
        <translation>为下次标记做并发清理</translation>
    </message>
    <message>
        <source>Concurrent Clear Claimed Marks</source>
        <translation>并发清除认领标记</translation>
    </message>
    <message>
        <source>Concurrent Destroy Detached Pages</source>
        <translation>并发销毁已分离的页</translation>
    </message>
    <message>
        <source>Concurrent Final Roots</source>
        <translation>并发最终根处理</translation>
    </message>
    <message>
        <source>Concurrent Init Update Refs</source>
        <translation>并发初始引用更新</translation>
    </message>
    <message>
        <source>Concurrent Mark</source>
        <translation>并发标记</translation>
    </message>
    <message>
        <source>Concurrent Mark Free</source>
        <translation>并发释放标记栈</translation>
    </message>
    <message>
        <source>Concurrent Mark From Roots</source>
        <translation>从根并发标记</translation>
    </message>
    <message>
        <source>Concurrent Preclean</source>
        <translation>并发预清理</translation>
    </message>
    <message>
        <source>Concurrent Prepare Relocation Set</source>
        <translation>并发准备转移集</translation>
    </message>
    <message>
        <source>Concurrent Process Non-Strong</source>
        <translation>并发处理非强引用</translation>
    </message>
    <message>
        <source>Concurrent Process Non-Strong References</source>
        <translation>并发处理非强引用</translation>
    </message>
    <message>
        <source>Concurrent Rebuild Remembered Sets</source>
        <translation>并发重建记忆集</translation>
    </message>
    <message>
        <source>Concurrent Rebuild Remembered Sets and Scrub Regions</source>
        <translation>并发重建记忆集并擦洗区域</translation>
    </message>
    <message>
        <source>Concurrent Relocate</source>
        <translation>并发转移</translation>
    </message>
    <message>
        <source>Concurrent Remap Roots</source>
        <translation>并发重映射根</translation>
    </message>
    <message>
        <source>Concurrent Reset</source>
        <translation>并发重置</translation>
    </message>
    <message>
        <source>Concurrent Reset Relocation Set</source>
        <translation>并发重置转移集</translation>
    </message>
    <message>
        <source>Concurrent Scan Root Regions</source>
        <translation>并发扫描根区域</translation>
    </message>
    <message>
        <source>Concurrent Select Relocation Set</source>
        <translation>并发选择转移集</translation>
    </message>
    <message>
        <source>Concurrent Sweep</source>
        <translation>并发清除</translation>
    </message>
    <message>
        <source>Concurrent class unloading</source>
        <translation>并发类卸载</translation>
    </message>
    <message>
        <source>Concurrent cleanup</source>
        <translation>并发清理</translation>
    </message>
    <message>
        <source>Concurrent evacuation</source>
        <translation>并发疏散</translation>
    </message>
    <message>
        <source>Concurrent marking</source>
        <translation>并发标记</translation>
    </message>
    <message>
        <source>Concurrent marking roots</source>
        <translation>并发标记根</translation>
    </message>
    <message>
        <source>Concurrent reset</source>
        <translation>并发重置</translation>
    </message>
    <message>
        <source>Concurrent reset after collect</source>
        <translation>回收后并发重置</translation>
    </message>
    <message>
        <source>Concurrent strong roots</source>
        <translation>并发处理强根</translation>
    </message>
    <message>
        <source>Concurrent thread roots</source>
        <translation>并发处理线程根</translation>
    </message>
    <message>
        <source>Concurrent uncommit</source>
        <translation>并发归还内存</translation>
    </message>
    <message>
        <source>Concurrent update references</source>
        <translation>并发更新引用</translation>
    </message>
    <message>
        <source>Concurrent update thread roots</source>
        <translation>并发更新线程根</translation>
    </message>
    <message>
        <source>Concurrent weak references</source>
        <translation>并发处理弱引用</translation>
    </message>
    <message>
        <source>Concurrent weak roots</source>
        <translation>并发处理弱根</translation>
    </message>
    <message>
        <source>Pacing</source>
        <translation>步调限速</translation>
    </message>
    <message>
        <source>Concurrent cycle</source>
        <translation>并发周期</translation>
    </message>
    <message>
        <source>Concurrent String Deduplication</source>
        <translation>并发字符串去重</translation>
    </message>
    <message>
        <source>Garbage Collection</source>
        <translation>垃圾回收周期</translation>
    </message>
    <message>
        <source>Major Collection</source>
        <translation>主回收周期</translation>
    </message>
    <message>
        <source>Minor Collection</source>
        <translation>次回收周期</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The name %1 must end in .png, .pdf, .svg or .csv.</source>
        <translation>文件名 %1 必须以 .png、.pdf、.svg 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>A diagram cannot be saved as CSV.</source>
        <translation>示意图不能保存为 CSV。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>jvmlab for Windows writes no SVG. A PDF has the same paths and text.</source>
        <translation>Windows 版 jvmlab 不能输出 SVG。PDF 包含同样的路径和文字。</translation>
    </message>
</context>
<context>
    <name>PictureChoiceCard</name>
    <message>
        <source>Pictures</source>
        <translation>图示</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Before</source>
        <translation>回收前</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>GC Roots</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>滑动整理</translation>
    </message>
    <message>
        <source>Relocating</source>
        <translation>重定位</translation>
    </message>
    <message>
        <source>After</source>
        <translation>回收后</translation>
    </message>
    <message>
        <source>This phase runs beside the program. What that makes shows at the end.</source>
        <translation>这个阶段与程序并发运行。程序在此期间创建的对象在最后一帧显示。</translation>
    </message>
    <message>
        <source>The collector cannot see what is alive. It starts with these objects white.</source>
        <translation>回收器并不知道哪些对象存活。开始时这些对象都是白色。</translation>
    </message>
    <message>
        <source>%1 of dead objects joins the free list, as one hole.</source>
        <translation>%1 的死亡对象成为一个空洞，加入空闲列表。</translation>
    </message>
    <message>
        <source>another object</source>
        <translation>另一个对象</translation>
    </message>
    <message>
        <source>It refers to nothing, so it turns black.</source>
        <translation>它不引用任何对象，因此直接变黑。</translation>
    </message>
    <message>
        <source>It turns grey.</source>
        <translation>它变为灰色。</translation>
    </message>
    <message>
        <source>%1 is old and has a dirty card, so it is scanned like a root.</source>
        <translation>%1 在老年代且有脏卡，因此像根一样被扫描。</translation>
    </message>
    <message>
        <source>Marking follows a reference from %1 to %2.</source>
        <translation>标记沿着引用从 %1 到达 %2。</translation>
    </message>
    <message>
        <source>A root holds %1.</source>
        <translation>一个根持有 %1。</translation>
    </message>
    <message>
        <source>All references of %1 have been followed. It turns black.</source>
        <translation>%1 的所有引用都已处理，它变为黑色。</translation>
    </message>
    <message>
        <source>The program stores into %1, and the write barrier saves %2.</source>
        <translation>程序写入 %1，写屏障保住了 %2。</translation>
    </message>
    <message>
        <source>The referent of %1 is dead, so the reference is cleared.</source>
        <translation>%1 的引用对象已死亡，因此该引用被清除。</translation>
    </message>
    <message>
        <source>%1 (%2) is copied to %3. Its old place forwards to the new.</source>
        <translation>%1（%2）被复制到%3。旧位置转发到新位置。</translation>
    </message>
    <message>
        <source>%1 (%2) slides down to the first free address.</source>
        <translation>%1（%2）滑动到第一个空闲地址。</translation>
    </message>
    <message>
        <source>%1 (%2) is copied out of its chosen region.</source>
        <translation>%1（%2）被复制出选中的 Region。</translation>
    </message>
    <message>
        <source>The program loads %1 from %2, and its load barrier moves it.</source>
        <translation>程序从 %2 读取 %1，读屏障把它移走。</translation>
    </message>
    <message>
        <source>The collector moves %1 (%2), and notes where it went.</source>
        <translation>回收器移动 %1（%2），并记下它的去向。</translation>
    </message>
    <message>
        <source>The reference from %1 to %2 is healed: it gets the new address.</source>
        <translation>从 %1 到 %2 的引用自愈：它得到新地址。</translation>
    </message>
    <message>
        <source>The JVM&apos;s own objects (%1, %2)</source>
        <translation>JVM 自己的对象（%1 个，%2）</translation>
    </message>
    <message>
        <source>Small objects (%1, %2)</source>
        <translation>小对象（%1 个，%2）</translation>
    </message>
    <message>
        <source>%1 have dirty cards, and are scanned like roots.</source>
        <translation>%1有脏卡，像根一样被扫描。</translation>
    </message>
    <message>
        <source>%1 are scanned, and turn black.</source>
        <translation>%1被扫描，变为黑色。</translation>
    </message>
    <message>
        <source>References to dead objects are cleared: %1.</source>
        <translation>指向死亡对象的引用被清除：%1 个。</translation>
    </message>
    <message>
        <source>%1 are copied as they are found.</source>
        <translation>%1一经发现即被复制。</translation>
    </message>
    <message>
        <source>%1 are copied to %2.</source>
        <translation>%1被复制到%2。</translation>
    </message>
    <message>
        <source>%1 move together.</source>
        <translation>%1被移到一起。</translation>
    </message>
    <message>
        <source>%1 are moved while the program runs.</source>
        <translation>%1在程序运行的同时被移动。</translation>
    </message>
    <message>
        <source>References get their new addresses: %1.</source>
        <translation>得到新地址的引用：%1 个。</translation>
    </message>
    <message>
        <source>%1 joins the free lists, in small holes.</source>
        <translation>%1 以小空洞的形式加入空闲列表。</translation>
    </message>
    <message>
        <source>Nothing led to the other %1. That is garbage.</source>
        <translation>其余 %1 无法到达，它们是垃圾。</translation>
    </message>
    <message>
        <source>%1 are found.</source>
        <translation>%1被发现。</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Live objects (%1) are copied to %2. The garbage (%3) is left behind.</source>
        <translation>存活对象（%1）被复制到%2。垃圾（%3）被留下。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Nothing moves. The garbage becomes holes between the live objects.</source>
        <translation>对象都不移动。垃圾变成存活对象之间的空洞。</translation>
    </message>
    <message>
        <source>Relocate</source>
        <translation>重定位</translation>
    </message>
    <message>
        <source>Live objects (%1) have moved out of what was chosen.</source>
        <translation>存活对象（%1）已移出选中的区域。</translation>
    </message>
    <message>
        <source>References now lead to the new addresses.</source>
        <translation>引用现在指向新地址。</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Nothing has moved. The marking is not over yet.</source>
        <translation>没有对象移动。标记尚未结束。</translation>
    </message>
    <message>
        <source>Nothing has moved.</source>
        <translation>没有对象移动。</translation>
    </message>
    <message>
        <source>Black: scanned</source>
        <translation>黑色：已扫描</translation>
    </message>
    <message>
        <source>Grey: found, to be scanned</source>
        <translation>灰色：已发现，待扫描</translation>
    </message>
    <message>
        <source>White: not found yet</source>
        <translation>白色：尚未发现</translation>
    </message>
    <message>
        <source>Live objects</source>
        <translation>存活对象</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>Taken, but unused</source>
        <translation>已占用但未使用</translation>
    </message>
    <message>
        <source>Moved away</source>
        <translation>已移走</translation>
    </message>
    <message>
        <source>Dead, not yet reclaimed</source>
        <translation>已死亡，尚未回收</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 个空闲</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>%1, chosen: %2% live</source>
        <translation>%1，已选中：%2% 存活</translation>
    </message>
    <message>
        <source>Chosen: %1% live</source>
        <translation>已选中：%1% 存活</translation>
    </message>
    <message>
        <source>%1% live</source>
        <translation>%1% 存活</translation>
    </message>
    <message>
        <source>Small objects: %1</source>
        <translation>小对象：%1 个</translation>
    </message>
    <message>
        <source>%1 is free, in one piece.</source>
        <translation>空闲 %1，连成一整块。</translation>
    </message>
    <message>
        <source>%1 is free, in %2 holes. The largest has %3.</source>
        <translation>空闲 %1，分散在 %2 个空洞中。最大的只有 %3。</translation>
    </message>
    <message>
        <source>Chosen to be emptied: %1. Moving their %2 of live objects frees %3.</source>
        <translation>选中 %1 个待清空。移走其中 %2 的存活对象即可腾出 %3。</translation>
    </message>
    <message>
        <source>Objects moved: %1. Each old address forwards to the new one.</source>
        <translation>已移动 %1 个对象。每个旧地址都转发到新地址。</translation>
    </message>
    <message>
        <source>%1 is garbage that still takes room.</source>
        <translation>%1 是仍占着空间的垃圾。</translation>
    </message>
    <message>
        <source>A page with nothing alive in it is free again, as a whole.</source>
        <translation>没有存活对象的页面整页释放。</translation>
    </message>
    <message>
        <source>%1 is promoted where it lies, with its page.</source>
        <translation>%1 随所在页面原地晋升。</translation>
    </message>
    <message>
        <source>The program loads %1 from %2, and its load barrier marks it.</source>
        <translation>程序从 %2 读取 %1，读屏障标记了它。</translation>
    </message>
    <message>
        <source>The program runs on while %1 moves. When it loads %2, a barrier moves that object and heals the reference.</source>
        <translation>移动 %1 期间程序照常运行。它读取 %2 时，屏障移动该对象并修复引用。</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>晋升</translation>
    </message>
    <message>
        <source>Nothing moves. Whole pages become old, with %1 of live objects.</source>
        <translation>没有对象移动。整页转入老年代，其中有 %1 存活对象。</translation>
    </message>
    <message>
        <source>Nothing moves. Pages with nothing alive in them are free again.</source>
        <translation>没有对象移动。没有存活对象的页面被释放。</translation>
    </message>
    <message>
        <source>The array “%1” is %2 of elements + a %3 header. So it spills into one more region, which nothing else may use.</source>
        <translation>数组“%1”是 %2 的元素加 %3 的对象头，因此多占一个 Region，而该 Region 不能再作他用。</translation>
    </message>
    <message>
        <source>%1, emptied</source>
        <translation>%1，已清空</translation>
    </message>
    <message>
        <source>Emptied</source>
        <translation>已清空</translation>
    </message>
    <message>
        <source>Only the live objects (%1) are copied, and that frees whole regions.</source>
        <translation>只复制存活对象（%1），就释放出整个区域。</translation>
    </message>
    <message>
        <source>Another %1 is free at the end.</source>
        <translation>末尾另有 %1 空闲。</translation>
    </message>
    <message>
        <source>Live objects slide together (%1 must move), and the holes become one free piece.</source>
        <translation>存活对象滑动到一起（需移动 %1），空洞合成一整块空闲空间。</translation>
    </message>
    <message>
        <source>Live objects slide together over the garbage (%1 must move).</source>
        <translation>存活对象越过垃圾滑动到一起（需移动 %1）。</translation>
    </message>
    <message>
        <source>Survivor has room for only %1. The other %2 of live objects overflows into Old.</source>
        <translation>幸存区只放得下 %1，其余 %2 存活对象溢出到老年代。</translation>
    </message>
    <message>
        <source>Each thread fills only its own thread-local allocation buffer (TLAB), so none waits for another.</source>
        <translation>每个线程只填自己的线程本地分配缓冲区（TLAB），所以互不等待。</translation>
    </message>
</context>
<context>
    <name>PicturesView</name>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Tree of loaders</source>
        <translation>加载器树</translation>
    </message>
    <message>
        <source>Classes&apos; steps</source>
        <translation>类的各个阶段</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>内存块</translation>
    </message>
    <message>
        <source>A buffer&apos;s way</source>
        <translation>缓冲区的释放路径</translation>
    </message>
    <message>
        <source>A file&apos;s way</source>
        <translation>文件的传输路径</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>对象图</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>References</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Path from a root</source>
        <translation>GC Root 路径</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>栈帧</translation>
    </message>
    <message>
        <source>All stacks</source>
        <translation>所有的栈</translation>
    </message>
    <message>
        <source>One stack</source>
        <translation>单个栈</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>Program and collector</source>
        <translation>程序与回收器</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Heap now</source>
        <translation>当前的堆</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>卡表</translation>
    </message>
    <message>
        <source>Code cache</source>
        <translation>代码缓存</translation>
    </message>
    <message>
        <source>Mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
</context>
<context>
    <name>ReferencesCard</name>
    <message>
        <source>References</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>%1 more are left out</source>
        <translation>另有 %1 个未显示</translation>
    </message>
    <message>
        <source>The program has no soft, weak or phantom reference now, and nothing to finalize.</source>
        <translation>程序此刻没有软引用、弱引用或虚引用，也没有需要终结的对象。</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>GC Root</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Referent</source>
        <translation>被引用的对象</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>强引用</translation>
    </message>
    <message>
        <source>its queue</source>
        <translation>引用队列</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>已进入 %1</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已回收</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>active</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>Revived. finalize() will not run again</source>
        <translation>已复活。finalize() 不会再执行</translation>
    </message>
    <message>
        <source>finalize() is running</source>
        <translation>finalize() 正在执行</translation>
    </message>
    <message>
        <source>Dead, but kept for finalize()</source>
        <translation>已死，但为 finalize() 而保留</translation>
    </message>
    <message>
        <source>In use. Its finalize() has not run</source>
        <translation>使用中。finalize() 尚未执行</translation>
    </message>
    <message>
        <source>Kept: it is strongly held too</source>
        <translation>保留：还有强引用</translation>
    </message>
    <message>
        <source>Kept until memory runs short</source>
        <translation>保留到内存不足为止</translation>
    </message>
    <message>
        <source>Kept: it is softly held too</source>
        <translation>保留：还有软引用</translation>
    </message>
    <message>
        <source>Dropped: a GC will have it finalized</source>
        <translation>已丢弃：GC 将安排它终结</translation>
    </message>
    <message>
        <source>Dead, but this JDK keeps it until clear()</source>
        <translation>已死，但此 JDK 保留它直到 clear()</translation>
    </message>
    <message>
        <source>A GC will queue its reference</source>
        <translation>GC 将把它的引用放入队列</translation>
    </message>
    <message>
        <source>A GC will free it</source>
        <translation>GC 将回收它</translation>
    </message>
    <message>
        <source>The program cleared it</source>
        <translation>程序清除了它</translation>
    </message>
    <message>
        <source>finalize() has run</source>
        <translation>finalize() 已执行</translation>
    </message>
    <message>
        <source>A GC found it only weakly held</source>
        <translation>GC 发现它只有弱引用</translation>
    </message>
    <message>
        <source>A GC found it dead</source>
        <translation>GC 发现它已死</translation>
    </message>
    <message>
        <source>Given up when %1 found no room</source>
        <translation>%1 放不下时被放弃</translation>
    </message>
    <message>
        <source>Given up when memory ran short</source>
        <translation>内存不足时被放弃</translation>
    </message>
    <message>
        <source>It went unused for too long</source>
        <translation>太久没有使用</translation>
    </message>
    <message>
        <source>A GC found it only softly held</source>
        <translation>GC 发现它只有软引用</translation>
    </message>
    <message>
        <source>not yet in %1</source>
        <translation>尚未进入 %1</translation>
    </message>
    <message>
        <source>Never freed while strongly held</source>
        <translation>只要强引用还在，就不回收</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统是只读的</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>&quot;%1&quot; waits to lock a %2 held by &quot;%3&quot;</source>
        <translation>“%1”在等待锁定由“%3”持有的 %2</translation>
    </message>
    <message>
        <source>The listing of this class is longer than 64 MB.</source>
        <translation>这个类的清单超过了 64 MB。</translation>
    </message>
    <message>
        <source>%1 has no effect in jvmlab.</source>
        <translation>%1 在 jvmlab 中不起作用。</translation>
    </message>
    <message>
        <source>The flags are longer than 64 KB.</source>
        <translation>参数的长度超过了 64 KB。</translation>
    </message>
    <message>
        <source>A heap of over 1024 GB is not modelled.</source>
        <translation>不模拟超过 1024 GB 的堆。</translation>
    </message>
    <message>
        <source>-Xlog:%1 has no effect in jvmlab.</source>
        <translation>-Xlog:%1 在 jvmlab 中不起作用。</translation>
    </message>
    <message>
        <source>JDK %1 is not modelled. Choose one of %2.</source>
        <translation>没有模拟 JDK %1。请从 %2 中选择。</translation>
    </message>
    <message>
        <source>There are more than %1 flags.</source>
        <translation>参数超过了 %1 个。</translation>
    </message>
    <message>
        <source>There is no program to run.</source>
        <translation>没有可运行的程序。</translation>
    </message>
    <message>
        <source>the bytes of %1 are not in hexadecimal</source>
        <translation>%1 的字节不是十六进制的</translation>
    </message>
    <message>
        <source>an input is of no known kind</source>
        <translation>有一项输入的类型未知</translation>
    </message>
    <message>
        <source>the inputs are out of order</source>
        <translation>输入的顺序不对</translation>
    </message>
    <message>
        <source>The class path is too large to save.</source>
        <translation>类路径太大，无法保存。</translation>
    </message>
    <message>
        <source>The experiment is larger than jvmlab&apos;s limit of %1 MB.</source>
        <translation>这个实验超过了 jvmlab 的 %1 MB 上限。</translation>
    </message>
    <message>
        <source>it asks for JDK %1, which is not modelled</source>
        <translation>它要求 JDK %1，而这个版本没有被模拟</translation>
    </message>
    <message>
        <source>it nests too deeply</source>
        <translation>嵌套太深</translation>
    </message>
    <message>
        <source>it does not name its format</source>
        <translation>没有写明格式</translation>
    </message>
    <message>
        <source>its version is wrong</source>
        <translation>版本号不对</translation>
    </message>
    <message>
        <source>This is not a jvmlab experiment, or it is damaged: %1.</source>
        <translation>这不是 jvmlab 实验文件，或者文件已损坏：%1。</translation>
    </message>
    <message>
        <source>This experiment was saved by a newer jvmlab, in format %1; this one reads up to format %2.</source>
        <translation>这个实验由较新的 jvmlab 以格式 %1 保存；当前版本最高只能读取格式 %2。</translation>
    </message>
    <message>
        <source>There is no compiled program to save.</source>
        <translation>没有已编译的程序可以保存。</translation>
    </message>
    <message>
        <source>The experiment cannot be saved, because some of its text is not valid UTF-8.</source>
        <translation>无法保存这个实验，因为其中有些文本不是有效的 UTF-8。</translation>
    </message>
    <message>
        <source>the weight in &quot;%1&quot; is not from 1 to %2</source>
        <translation>“%1”中的权重不在 1 到 %2 之间</translation>
    </message>
    <message>
        <source>a focus names &quot;%1&quot; twice</source>
        <translation>焦点中“%1”出现了两次</translation>
    </message>
    <message>
        <source>a focus has more than %1 cards</source>
        <translation>焦点中的卡片超过了 %1 张</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 entries</source>
        <translation>“%1”的条目超过了 %2 个</translation>
    </message>
    <message>
        <source>&quot;output&quot; is true, false or a number of lines up to %1</source>
        <translation>“output”应为 true、false 或不超过 %1 的行数</translation>
    </message>
    <message>
        <source>the sides are &quot;beside&quot;, &quot;stacked&quot; or &quot;overlaid&quot;</source>
        <translation>两侧的排列应为“beside”“stacked”或“overlaid”</translation>
    </message>
    <message>
        <source>the stop &quot;%1&quot; has no event, and no line ends in &quot;// stop: %1&quot;</source>
        <translation>讲解点“%1”没有事件，也没有哪一行以“// stop: %1”结尾</translation>
    </message>
    <message>
        <source>there is no event named &quot;%1&quot;</source>
        <translation>没有名为“%1”的事件</translation>
    </message>
    <message>
        <source>an object is expected</source>
        <translation>此处应为一个对象</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not known</source>
        <translation>无法识别键“%1”</translation>
    </message>
    <message>
        <source>the axis is &quot;time&quot; or &quot;events&quot;</source>
        <translation>横轴应为“time”或“events”</translation>
    </message>
    <message>
        <source>an operator is missing</source>
        <translation>缺少运算符</translation>
    </message>
    <message>
        <source>text cannot be calculated with</source>
        <translation>文本不能参与计算</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>缺少值</translation>
    </message>
    <message>
        <source>there is no figure named %1</source>
        <translation>没有名为 %1 的数值</translation>
    </message>
    <message>
        <source>brackets nest too deeply</source>
        <translation>括号嵌套太深</translation>
    </message>
    <message>
        <source>a bracket is not closed</source>
        <translation>括号没有闭合</translation>
    </message>
    <message>
        <source>there is no such function</source>
        <translation>没有这个函数</translation>
    </message>
    <message>
        <source>a quotation is not closed</source>
        <translation>引号没有闭合</translation>
    </message>
    <message>
        <source>a size ends in B, K, M or G</source>
        <translation>大小应以 B、K、M 或 G 结尾</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2.</source>
        <translation>在“%1”中：%2。</translation>
    </message>
    <message>
        <source>The parameter %1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>参数 %1 应为 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>The parameter %1 takes %2, not &quot;%3&quot;.</source>
        <translation>参数 %1 应为 %2，而不是“%3”。</translation>
    </message>
    <message>
        <source>The lesson %1 has no parameter &quot;%2&quot;. It has %3%4.</source>
        <translation>课程 %1 没有参数“%2”。它的参数：%3%4。</translation>
    </message>
    <message>
        <source>it offers no JDK</source>
        <translation>没有提供任何 JDK</translation>
    </message>
    <message>
        <source>a pair has two sides</source>
        <translation>一组对比应有两侧</translation>
    </message>
    <message>
        <source>its chapter is not in chapters.json</source>
        <translation>它的章节不在 chapters.json 中</translation>
    </message>
    <message>
        <source>its slide names no stop</source>
        <translation>它的幻灯片指定的讲解点不存在</translation>
    </message>
    <message>
        <source>The lesson &quot;%1&quot; is faulty: %2.</source>
        <translation>课程“%1”有错误：%2。</translation>
    </message>
    <message>
        <source>There is no lesson &quot;%1&quot;. The command `jvmlab lessons` lists them.</source>
        <translation>没有课程“%1”。命令 `jvmlab lessons` 会列出所有课程。</translation>
    </message>
    <message>
        <source>The source is larger than jvmlab&apos;s limit of %1 MB.</source>
        <translation>源代码超过了 jvmlab 的 %1 MB 上限。</translation>
    </message>
    <message>
        <source>Two sources would both be %1.</source>
        <translation>有两个源文件都会被命名为 %1。</translation>
    </message>
    <message>
        <source>There is no source to compile.</source>
        <translation>没有可编译的源代码。</translation>
    </message>
    <message>
        <source>The source declares no class.</source>
        <translation>源代码中没有声明任何类。</translation>
    </message>
    <message>
        <source>Unable to access jarfile %1</source>
        <translation>无法访问 jar 文件 %1</translation>
    </message>
    <message>
        <source>Invalid or corrupt jarfile %1</source>
        <translation>jar 文件 %1 无效或已损坏</translation>
    </message>
    <message>
        <source>no main manifest attribute, in %1</source>
        <translation>%1 中没有主清单属性</translation>
    </message>
    <message>
        <source>There is no encoding named &quot;%1&quot;. Try UTF-8, GBK, Big5 or ISO-8859-1.</source>
        <translation>没有名为“%1”的编码。请试试 UTF-8、GBK、Big5 或 ISO-8859-1。</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2. Name the file&apos;s encoding, as in --encoding GBK.</source>
        <translation>第 %1 行不是有效的 %2。请指明文件的编码，例如 --encoding GBK。</translation>
    </message>
    <message>
        <source>There is no .java file in %1.</source>
        <translation>%1 中没有 .java 文件。</translation>
    </message>
    <message>
        <source>The sources in %1 are larger than jvmlab&apos;s limit of %2 MB.</source>
        <translation>%1 中的源代码超过了 jvmlab 的 %2 MB 上限。</translation>
    </message>
    <message>
        <source>The program printed more than jvmlab&apos;s limit of %1 MB.</source>
        <translation>程序的输出超过了 jvmlab 的 %1 MB 上限。</translation>
    </message>
    <message>
        <source>This computer has no more memory for the run.</source>
        <translation>本机已没有更多内存可供这次运行使用。</translation>
    </message>
    <message>
        <source>Every thread waits for ever; a real JVM would hang here.</source>
        <translation>所有线程都在永远等待；真实的 JVM 会在这里挂起。</translation>
    </message>
    <message>
        <source>Deadlock: %1. A real JVM would hang here.</source>
        <translation>死锁：%1。真实的 JVM 会在这里挂起。</translation>
    </message>
    <message>
        <source>Unable to create %1: %2</source>
        <translation>无法创建 %1：%2</translation>
    </message>
    <message>
        <source>There is no process %1. As jps shows, the simulated JVM is %2.</source>
        <translation>没有进程 %1。如 jps 所示，模拟的 JVM 是 %2。</translation>
    </message>
    <message>
        <source>The argument %1 is not modelled. Type help for those that are.</source>
        <translation>没有模拟参数 %1。输入 help 可查看已模拟的参数。</translation>
    </message>
    <message>
        <source>The run was cut short, so its heap cannot be collected. Ask for all objects, not the live ones.</source>
        <translation>这次运行被提前终止，无法回收它的堆。请查询所有对象，而不只是存活的对象。</translation>
    </message>
    <message>
        <source>The collection ran on a copy, so the recorded run is unchanged.</source>
        <translation>这次回收是在副本上进行的，已记录的运行没有改变。</translation>
    </message>
    <message>
        <source>%1 is from jvmlab&apos;s own class library, not the JDK&apos;s.</source>
        <translation>%1 来自 jvmlab 自己的类库，而不是 JDK 的。</translation>
    </message>
    <message>
        <source>class not found: %1</source>
        <translation>找不到类：%1</translation>
    </message>
    <message>
        <source>The option %1 of -dump is not modelled.</source>
        <translation>没有模拟 -dump 的选项 %1。</translation>
    </message>
    <message>
        <source>No dump file specified</source>
        <translation>没有指定转储文件</translation>
    </message>
    <message>
        <source>Dumping heap to %1 ...</source>
        <translation>正在将堆转储到 %1 ...</translation>
    </message>
    <message>
        <source>jmap is modelled with -heap, -histo[:live] and -dump.</source>
        <translation>jmap 模拟了 -heap、-histo[:live] 和 -dump。</translation>
    </message>
    <message>
        <source>On this JDK, type jhsdb jmap --heap --pid %1</source>
        <translation>在这个 JDK 上，请输入 jhsdb jmap --heap --pid %1</translation>
    </message>
    <message>
        <source>This JDK has no jhsdb. Type jmap -heap.</source>
        <translation>这个 JDK 没有 jhsdb。请输入 jmap -heap。</translation>
    </message>
    <message>
        <source>jhsdb is modelled with jmap --heap.</source>
        <translation>jhsdb 只模拟了 jmap --heap。</translation>
    </message>
    <message>
        <source>The list of locked ownable synchronizers is not modelled.</source>
        <translation>没有模拟已锁定的可拥有同步器列表。</translation>
    </message>
    <message>
        <source>An interval or a count must be a positive number, not %1.</source>
        <translation>间隔或次数必须是正数，而不是 %1。</translation>
    </message>
    <message>
        <source>These rows look back over the run so far, in simulated time. The last is the present.</source>
        <translation>这些行按模拟时间回顾到目前为止的运行。最后一行是当前状态。</translation>
    </message>
    <message>
        <source>jstat is modelled with -gc, -gcutil and -gccause.</source>
        <translation>jstat 模拟了 -gc、-gcutil 和 -gccause。</translation>
    </message>
    <message>
        <source>Start the program with -XX:NativeMemoryTracking=summary.</source>
        <translation>请用 -XX:NativeMemoryTracking=summary 启动程序。</translation>
    </message>
    <message>
        <source>Changing a flag of a running JVM is not modelled.</source>
        <translation>没有模拟修改运行中 JVM 的参数。</translation>
    </message>
    <message>
        <source>no such flag &apos;%1&apos;</source>
        <translation>没有参数“%1”</translation>
    </message>
    <message>
        <source>jps takes -q, -l, -m and -v.</source>
        <translation>jps 接受 -q、-l、-m 和 -v。</translation>
    </message>
    <message>
        <source>jinfo is modelled with -flags and -flag NAME.</source>
        <translation>jinfo 模拟了 -flags 和 -flag NAME。</translation>
    </message>
    <message>
        <source>The command %1 is not modelled. Type jcmd help for those that are.</source>
        <translation>没有模拟命令 %1。输入 jcmd help 可查看已模拟的命令。</translation>
    </message>
    <message>
        <source>PID is %1, and may be left out.</source>
        <translation>PID 是 %1，可以省略。</translation>
    </message>
    <message>
        <source>There is no tool %1 here. Type help for a list.</source>
        <translation>这里没有工具 %1。输入 help 可查看列表。</translation>
    </message>
    <message>
        <source>This is no shell: it has no pipes or redirection.</source>
        <translation>这不是 shell：不支持管道和重定向。</translation>
    </message>
    <message>
        <source>%1 is larger than jvmlab&apos;s limit of %2 MB.</source>
        <translation>%1 超过了 jvmlab 的 %2 MB 上限。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>realloc(): %1 is not an allocated block</source>
        <translation>realloc()：%1 不是已分配的内存块</translation>
    </message>
    <message>
        <source>free(): %1 is not an allocated block</source>
        <translation>free()：%1 不是已分配的内存块</translation>
    </message>
    <message>
        <source>An access of %1 bytes at %2 lies outside every block of native memory</source>
        <translation>在 %2 处对 %1 个字节的访问不在任何本地内存块之内</translation>
    </message>
    <message>
        <source>A string table of more than %1 buckets is not modelled.</source>
        <translation>不模拟超过 %1 个桶的串池。</translation>
    </message>
    <message>
        <source>The program used a mapped file after unmapping it, or past the file&apos;s end.</source>
        <translation>程序在解除映射之后，或在文件末尾之外，使用了映射文件。</translation>
    </message>
    <message>
        <source>Unsafe used a reference in native memory, which jvmlab does not model.</source>
        <translation>Unsafe 在本地内存中使用了引用，jvmlab 没有模拟这种用法。</translation>
    </message>
    <message>
        <source>jcmd reports the string table only from JDK 9.</source>
        <translation>jcmd 从 JDK 9 起才报告串池。</translation>
    </message>
    <message>
        <source>jcmd reports direct memory only from JDK 11, under -XX:NativeMemoryTracking=summary.</source>
        <translation>jcmd 从 JDK 11 起才报告直接内存，且需要 -XX:NativeMemoryTracking=summary。</translation>
    </message>
    <message>
        <source>Attaching needs the JDK&apos;s jcmd, which is neither on the PATH nor under JAVA_HOME.</source>
        <translation>附加需要 JDK 的 jcmd，但它既不在 PATH 中，也不在 JAVA_HOME 下。</translation>
    </message>
    <message>
        <source>it has exited.</source>
        <translation>它已经退出。</translation>
    </message>
    <message>
        <source>it refused.</source>
        <translation>它拒绝了请求。</translation>
    </message>
    <message>
        <source>Cannot attach to the JVM:</source>
        <translation>无法附加到 JVM：</translation>
    </message>
    <message>
        <source>The check was refused.</source>
        <translation>对照被拒绝了。</translation>
    </message>
    <message>
        <source>it is truncated or damaged</source>
        <translation>文件不完整或已损坏</translation>
    </message>
    <message>
        <source>it is still empty</source>
        <translation>文件还是空的</translation>
    </message>
    <message>
        <source>it is not a HotSpot counter file</source>
        <translation>这不是 HotSpot 的计数器文件</translation>
    </message>
    <message>
        <source>it has version %1 of the format, and only version %2 is known</source>
        <translation>它的格式版本是 %1，而已知的只有版本 %2</translation>
    </message>
    <message>
        <source>the JVM is still starting</source>
        <translation>JVM 仍在启动</translation>
    </message>
    <message>
        <source>Cannot read the counters in %1: %2.</source>
        <translation>无法读取 %1 中的计数器：%2。</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>%1 is not a JDK&apos;s `java` program.</source>
        <translation>%1 不是 JDK 的 `java` 程序。</translation>
    </message>
    <message>
        <source>%1 does not say which version it is.</source>
        <translation>%1 没有说明自己的版本。</translation>
    </message>
    <message>
        <source>This JVM&apos;s counters describe no heap.</source>
        <translation>这个 JVM 的计数器没有描述任何堆。</translation>
    </message>
    <message>
        <source>A real JVM would take the main class %1 for an option.</source>
        <translation>真实的 JVM 会把主类 %1 当作选项。</translation>
    </message>
    <message>
        <source>There is no JVM of yours with process ID %1, or it was started with -XX:-UsePerfData or -XX:+PerfDisableSharedMem. `jvmlab ps` lists those that can be watched.</source>
        <translation>你没有进程 ID 为 %1 的 JVM，或者它是用 -XX:-UsePerfData 或 -XX:+PerfDisableSharedMem 启动的。`jvmlab ps` 会列出可以观察的 JVM。</translation>
    </message>
    <message>
        <source>%1 is stale: the JVM that wrote it is no longer running.</source>
        <translation>%1 已过时：写入它的 JVM 已不在运行。</translation>
    </message>
    <message>
        <source>The program has made more than %1 files, which is jvmlab&apos;s limit.</source>
        <translation>程序创建的文件超过了 jvmlab 的上限 %1 个。</translation>
    </message>
    <message>
        <source>The program&apos;s files would take more than %1 MB, which is jvmlab&apos;s limit.</source>
        <translation>程序的文件将超过 jvmlab 的 %1 MB 上限。</translation>
    </message>
    <message>
        <source>The program needs more of this computer&apos;s memory than jvmlab&apos;s limit of %1 MB.</source>
        <translation>程序需要的本机内存超过了 jvmlab 的 %1 MB 上限。</translation>
    </message>
    <message>
        <source>The JVM did not start: %1: %2</source>
        <translation>JVM 没有启动：%1：%2</translation>
    </message>
    <message>
        <source>The program has %1 threads, which is jvmlab&apos;s limit.</source>
        <translation>程序已有 %1 个线程，达到了 jvmlab 的上限。</translation>
    </message>
    <message>
        <source>The program needs more of this computer&apos;s memory than jvmlab&apos;s limit of %1 MB. With -Xmx%2m its heap would be full first.</source>
        <translation>程序需要的本机内存超过了 jvmlab 的 %1 MB 上限。若使用 -Xmx%2m，它的堆会先被占满。</translation>
    </message>
    <message>
        <source>That needs more of this computer&apos;s memory than jvmlab may use.</source>
        <translation>这项操作需要的本机内存超过了 jvmlab 的上限。</translation>
    </message>
    <message>
        <source>The program defined more than jvmlab&apos;s limit of %1 classes.</source>
        <translation>程序定义的类超过了 jvmlab 的上限 %1 个。</translation>
    </message>
    <message>
        <source>Flags are not read from a file such as %1. Give its text to --flags.</source>
        <translation>jvmlab 不从 %1 这样的文件读取参数。请把文件内容交给 --flags。</translation>
    </message>
    <message>
        <source>%1 is not modelled, since jvmlab has no modules. Put the classes on the class path.</source>
        <translation>jvmlab 没有模块系统，因此不模拟 %1。请把这些类放到类路径上。</translation>
    </message>
    <message>
        <source>%1 is a heap dump, which jvmlab writes but does not read. Open it in VisualVM or Eclipse Memory Analyzer.</source>
        <translation>%1 是堆转储，jvmlab 能写出但不能读取它。请用 VisualVM 或 Eclipse Memory Analyzer 打开。</translation>
    </message>
    <message>
        <source>%1 is a flight recording, not Java source. Open it in JDK Mission Control.</source>
        <translation>%1 是飞行记录（JFR），不是 Java 源代码。请用 JDK Mission Control 打开。</translation>
    </message>
    <message>
        <source>%1 is a class file, not Java source. To run it, end its name with .class.</source>
        <translation>%1 是类文件，不是 Java 源代码。要运行它，请让文件名以 .class 结尾。</translation>
    </message>
    <message>
        <source>%1 is a zip archive, not Java source. Unpack it and open the folder, or if it is a jar, end its name with .jar.</source>
        <translation>%1 是 zip 压缩包，不是 Java 源代码。请解压后打开文件夹；如果它是 jar，请让文件名以 .jar 结尾。</translation>
    </message>
    <message>
        <source>%1 is a binary file, not Java source. jvmlab opens .java, .class, .jar and .jvmlab files.</source>
        <translation>%1 是二进制文件，不是 Java 源代码。jvmlab 可以打开 .java、.class、.jar 和 .jvmlab 文件。</translation>
    </message>
    <message>
        <source>The jars of the class path are larger than jvmlab&apos;s limit of %1 MB.</source>
        <translation>类路径上的 jar 合计超过了 jvmlab 的 %1 MB 上限。</translation>
    </message>
    <message>
        <source>This is javac %1, which is older than JDK %2: if the code is newer than Java %1, install JDK %2 and set JAVA_HOME to it.</source>
        <translation>所用的 javac %1 比 JDK %2 旧：如果代码比 Java %1 新，请安装 JDK %2 并让 JAVA_HOME 指向它。</translation>
    </message>
    <message>
        <source>This program was compiled by javac %1, which is older than JDK %2, so + on strings makes a StringBuilder that JDK %2 would not make: install JDK %2 and set JAVA_HOME to it.</source>
        <translation>此程序由 javac %1 编译，它比 JDK %2 旧，因此字符串的 + 会创建 JDK %2 本不会创建的 StringBuilder：请安装 JDK %2 并让 JAVA_HOME 指向它。</translation>
    </message>
    <message>
        <source>%1 in %2 is larger than jvmlab&apos;s limit of %3 MB.</source>
        <translation>%2 中的 %1 超过了 jvmlab 的 %3 MB 上限。</translation>
    </message>
    <message>
        <source>Compiling Java source needs javac 8 or later, and %1 is version %2. Install a newer JDK, and set JAVA_HOME to it.</source>
        <translation>编译 Java 源代码需要 javac 8 或更高版本，而 %1 的版本是 %2。请安装更新的 JDK，并让 JAVA_HOME 指向它。</translation>
    </message>
    <message>
        <source>No collector is called %1.</source>
        <translation>没有名为 %1 的回收器。</translation>
    </message>
    <message>
        <source>%1 has no effect in jvmlab under %2.</source>
        <translation>在 %2 下，%1 在 jvmlab 中不起作用。</translation>
    </message>
    <message>
        <source>it has too many parts</source>
        <translation>组成部分太多</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot make the temporary folder %1: %2.</source>
        <translation>无法创建临时文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>What-if, not HotSpot: concurrent marking has no write barrier, and can lose objects.</source>
        <translation>假设情形，并非 HotSpot：并发标记没有写屏障，可能漏标对象。</translation>
    </message>
    <message>
        <source>What-if, not HotSpot: concurrent marking takes 100 ms for each of the program&apos;s objects.</source>
        <translation>假设情形，并非 HotSpot：并发标记扫描程序的每个对象都要 100 ms。</translation>
    </message>
    <message>
        <source>%1 is no option. The what-ifs are -Xjvmlab:NoMarkingBarrier and -Xjvmlab:SlowMarking.</source>
        <translation>没有 %1 这个选项。假设选项只有 -Xjvmlab:NoMarkingBarrier 和 -Xjvmlab:SlowMarking。</translation>
    </message>
    <message>
        <source>What-if: with no write barrier, marking lost %1, which %2 still refers to. It would now be freed, and the JVM would crash.</source>
        <translation>假设情形：没有写屏障，标记漏掉了 %1，而 %2 仍引用着它。它此刻会被释放，JVM 随之崩溃。</translation>
    </message>
    <message>
        <source>%1 is a what-if of jvmlab&apos;s own, so no real JVM can run this experiment.</source>
        <translation>%1 是 jvmlab 自己的假设选项，真实的 JVM 无法运行这个实验。</translation>
    </message>
    <message>
        <source>-XX:%1=%2 is not modelled.</source>
        <translation>-XX:%1=%2 未被模拟。</translation>
    </message>
    <message>
        <source>A heap of over 65536 regions is not modelled.</source>
        <translation>不模拟超过 65536 个 Region 的堆。</translation>
    </message>
    <message>
        <source>This JDK has no GC.heap_info. Use jmap -heap.</source>
        <translation>此 JDK 没有 GC.heap_info。请使用 jmap -heap。</translation>
    </message>
    <message>
        <source>The code cache is too small for the JVM&apos;s own code. Raise -XX:ReservedCodeCacheSize.</source>
        <translation>代码缓存太小，放不下 JVM 自己的代码。请增大 -XX:ReservedCodeCacheSize。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no size of memory. Write it as 256m, 256Mi or 1.5g.</source>
        <translation>“%1”不是内存大小。请写成 256m、256Mi 或 1.5g。</translation>
    </message>
    <message>
        <source>A container has from 6 MB to 1 TB, and &quot;%1&quot; is %2 bytes. Write a size as 256m.</source>
        <translation>容器的内存应在 6 MB 到 1 TB 之间，而“%1”是 %2 字节。大小请写成 256m 这样的形式。</translation>
    </message>
    <message>
        <source>Every carrier is pinned by a virtual thread that waits, so no other can run; a real JVM would hang here.</source>
        <translation>每个载体线程都被一个等待中的虚拟线程固定，其他虚拟线程无法运行；真实的 JVM 会在这里挂起。</translation>
    </message>
    <message>
        <source>Left out %1, which does not compile.</source>
        <translation>%1 无法编译，已略过。</translation>
    </message>
    <message>
        <source>%1 has too many classes for one file.</source>
        <translation>%1 中的类太多，无法放在一个文件里。</translation>
    </message>
    <message>
        <source>Added imports to %1 for %2.</source>
        <translation>已为 %1 导入 %2。</translation>
    </message>
    <message>
        <source>Added to %1 a log that only prints its messages, in place of Lombok&apos;s, which takes more memory.</source>
        <translation>已为 %1 添加一个只打印消息的 log，代替 Lombok 的日志对象（后者占用更多内存）。</translation>
    </message>
    <message>
        <source>Left out the Markdown around the code of %1.</source>
        <translation>已略过 %1 中代码周围的 Markdown。</translation>
    </message>
    <message>
        <source>Left out the line numbers in %1.</source>
        <translation>已略过 %1 中的行号。</translation>
    </message>
    <message>
        <source>Compiled each public class of %1 as a file of its own.</source>
        <translation>%1 中的每个 public 类已分别作为单独的文件编译。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name for a Java class.</source>
        <translation>“%1”不是合法的 Java 类名。</translation>
    </message>
    <message>
        <source>The program already has a %1.</source>
        <translation>程序中已有 %1。</translation>
    </message>
    <message>
        <source>%1 already uses the name %2.</source>
        <translation>%1 已使用名称 %2。</translation>
    </message>
    <message>
        <source>Added the class %1 around the code of %2.</source>
        <translation>已在 %2 的代码外添加类 %1。</translation>
    </message>
    <message>
        <source>Added the class %1 and a main method around the code of %2.</source>
        <translation>已在 %2 的代码外添加类 %1 和 main 方法。</translation>
    </message>
    <message>
        <source>Made %1 static in %2.</source>
        <translation>已将 %2 中的 %1 改为 static。</translation>
    </message>
    <message>
        <source>Added to %1 the public static main method that this JDK needs.</source>
        <translation>已为 %1 添加此 JDK 所需的 public static main 方法。</translation>
    </message>
    <message>
        <source>Added to %1, in place of JUnit, a main method that calls %2.</source>
        <translation>已为 %1 添加调用 %2 的 main 方法，代替 JUnit。</translation>
    </message>
    <message>
        <source>Added to %1 a main method that calls %2.</source>
        <translation>已为 %1 添加调用 %2 的 main 方法。</translation>
    </message>
    <message>
        <source>Lombok writes code while a program compiles, and jvmlab does not run it, so write that code out.</source>
        <translation>Lombok 在编译时生成代码，而 jvmlab 不运行它，请手动写出这些代码。</translation>
    </message>
    <message>
        <source>jvmlab does not come with JUnit, so add its jar to the class path or take out its assertions.</source>
        <translation>jvmlab 不附带 JUnit，请把它的 jar 加入类路径，或去掉断言。</translation>
    </message>
    <message>
        <source>If %1 is a library&apos;s, jvmlab needs its jar on the class path (-cp, or File &gt; Program Files).</source>
        <translation>如果 %1 来自某个库，jvmlab 需要类路径上有它的 jar（-cp，或“文件 &gt; 程序文件”）。</translation>
    </message>
    <message>
        <source>%1 names several classes, and jvmlab cannot tell which, so import one.</source>
        <translation>有多个类名为 %1，jvmlab 无法确定是哪一个，请导入其中之一。</translation>
    </message>
    <message>
        <source>The scale is KB, MB or GB.</source>
        <translation>scale 只能是 KB、MB 或 GB。</translation>
    </message>
    <message>
        <source>The heap, classes, stacks, code, strings and direct memory follow the run. The rest is as at a real JVM&apos;s start.</source>
        <translation>堆、类、栈、代码、字符串和直接内存随运行变化，其余取自真实 JVM 启动时的数值。</translation>
    </message>
    <message>
        <source>This JDK has no Compiler.codecache. It came with JDK 9.</source>
        <translation>这个 JDK 没有 Compiler.codecache，它从 JDK 9 起才有。</translation>
    </message>
    <message>
        <source>Unsafe used offset %1 of a %2, where it has no field or element of that type. Its header and its padding can only be read.</source>
        <translation>Unsafe 使用了 %2 的偏移量 %1，但那里没有该类型的字段或元素。对象头和填充只能读取。</translation>
    </message>
    <message>
        <source>This experiment runs in a container. Nothing would stop a real JVM at its limit, so none is started.</source>
        <translation>这个实验在容器中运行。真实的 JVM 到了上限也不会被拦住，所以不启动它。</translation>
    </message>
    <message>
        <source>%1 is longer than jvmlab&apos;s limit of %2 GB for a GC log. Open a part of it.</source>
        <translation>%1 超过了 jvmlab 对 GC 日志的 %2 GB 上限。请打开其中一部分。</translation>
    </message>
    <message>
        <source>%1 is a GC log, but it has no collection, so there is nothing to draw.</source>
        <translation>%1 是 GC 日志，但其中没有任何回收，因此无图可画。</translation>
    </message>
    <message>
        <source>%1 has no line of a HotSpot GC log, and is no program that jvmlab can open.</source>
        <translation>%1 中没有 HotSpot GC 日志的行，也不是 jvmlab 能打开的程序。</translation>
    </message>
    <message>
        <source>The times in this log add up to more than 40 years, so it is damaged.</source>
        <translation>这份日志中的时间合计超过 40 年，说明它已损坏。</translation>
    </message>
    <message>
        <source>Added to %1 the members that Lombok would write.</source>
        <translation>已为 %1 添加 Lombok 本会生成的成员。</translation>
    </message>
    <message>
        <source>there is no figure named %1.</source>
        <translation>没有名为 %1 的数值。</translation>
    </message>
    <message>
        <source>%1 must stand in plain braces, as {{%1}}.</source>
        <translation>%1 要写在一对半角花括号之间，即 {{%1}}。</translation>
    </message>
    <message>
        <source>%1 has no value at this stop.</source>
        <translation>%1 在这个讲解点没有值。</translation>
    </message>
    <message>
        <source>never reached: the run never comes to %1.</source>
        <translation>永远到不了：运行不会经过 %1。</translation>
    </message>
    <message>
        <source>never reached: its condition never holds at %1, which comes %2 %3.</source>
        <translation>永远到不了：它的条件在 %1 从不成立（经过 %2 %3）。</translation>
    </message>
    <message>
        <source>not reached before the run was left.</source>
        <translation>离开运行时还没有到达。</translation>
    </message>
    <message>
        <source>A stop has a mistake, so no slide was made. Mend it in Notes and Stops.%1</source>
        <translation>有讲解点写错了，所以没有生成幻灯片。请在“讲义和讲解点”中改正。%1</translation>
    </message>
    <message>
        <source>The run stands at no line of the program and at no event. Step to one, and add the stop there.</source>
        <translation>运行既不在程序的某一行，也不在某个事件上。请先单步到那里，再添加讲解点。</translation>
    </message>
    <message>
        <source>The course has more than jvmlab&apos;s limit of %1 lessons and headings.</source>
        <translation>教案中的课程和小标题超过了 jvmlab 的上限 %1 个。</translation>
    </message>
    <message>
        <source>an entry is one heading, lesson or experiment</source>
        <translation>每一项只能是一个小标题、一个课程或一个实验</translation>
    </message>
    <message>
        <source>This is not a jvmlab course, or it is damaged: %1.</source>
        <translation>这不是 jvmlab 教案，或者它已损坏：%1。</translation>
    </message>
    <message>
        <source>The course cannot be saved, because some of its text is not valid UTF-8.</source>
        <translation>教案无法保存，因为其中有些文字不是有效的 UTF-8。</translation>
    </message>
    <message>
        <source>its entries are not a list</source>
        <translation>它的 entries 不是列表</translation>
    </message>
    <message>
        <source>This course was saved by a newer jvmlab, in format %1; this one reads up to format %2.</source>
        <translation>这份教案由较新的 jvmlab 以格式 %1 保存；当前版本最高只能读取格式 %2。</translation>
    </message>
    <message>
        <source>Entry %1 of the course cannot be read: %2</source>
        <translation>无法读取教案的第 %1 项：%2</translation>
    </message>
    <message>
        <source>The course is larger than jvmlab&apos;s limit of %1 MB.</source>
        <translation>教案超过了 jvmlab 的上限 %1 MB。</translation>
    </message>
    <message>
        <source>There is no course &quot;%1&quot;. The built-in ones are: %2.</source>
        <translation>没有教案“%1”。内置的教案有：%2。</translation>
    </message>
    <message>
        <source>This is a course of lessons, not one experiment. Open it in the window, or make its slides with `jvmlab export --deck`.</source>
        <translation>这是一份包含多个课程的教案，不是单个实验。请在窗口中打开它，或用 `jvmlab export --deck` 生成幻灯片。</translation>
    </message>
    <message>
        <source>The program had not ended after %1 steps.</source>
        <translation>程序执行 %1 步之后仍未结束。</translation>
    </message>
    <message>
        <source>The program waits for input that never comes.</source>
        <translation>程序在等待永远不会到来的输入。</translation>
    </message>
    <message>
        <source>The program had not ended after %1 simulated hours.</source>
        <translation>程序在模拟的 %1 小时之后仍未结束。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no condition: compare it with something.</source>
        <translation>“%1”不是条件：请拿它和某个值比较。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no number or size.</source>
        <translation>“%1”不是数或大小。</translation>
    </message>
    <message>
        <source>A challenge needs at least one condition.</source>
        <translation>挑战至少需要一个条件。</translation>
    </message>
    <message>
        <source>Each condition needs its words and its expression.</source>
        <translation>每个条件都需要文字和表达式。</translation>
    </message>
    <message>
        <source>A challenge needs the lines that its program must print, since they show that the work was done.</source>
        <translation>挑战需要规定程序必须打印的行，因为它们表明工作确实做了。</translation>
    </message>
    <message>
        <source>A challenge&apos;s budget is from 1 to %1 steps.</source>
        <translation>挑战的步数预算须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>A challenge must let something be changed.</source>
        <translation>挑战必须允许修改某些东西。</translation>
    </message>
    <message>
        <source>A challenge needs its program&apos;s source.</source>
        <translation>挑战需要程序的源码。</translation>
    </message>
    <message>
        <source>The main class sets the work and checks it, so its source cannot be one that may be changed.</source>
        <translation>主类负责布置并检查工作，所以它的源码不能设为可修改。</translation>
    </message>
    <message>
        <source>The challenge&apos;s program has no source %1.</source>
        <translation>挑战的程序没有源文件 %1。</translation>
    </message>
    <message>
        <source>JDK %1 is not modelled.</source>
        <translation>没有模拟 JDK %1。</translation>
    </message>
    <message>
        <source>No JDK has the flag %1.</source>
        <translation>没有哪个 JDK 有参数 %1。</translation>
    </message>
    <message>
        <source>The flag %1 must stay as it is.</source>
        <translation>参数 %1 必须保持不变。</translation>
    </message>
    <message>
        <source>The flag %1 is not allowed.</source>
        <translation>不允许使用参数 %1。</translation>
    </message>
    <message>
        <source>There are over %1 flags.</source>
        <translation>参数超过 %1 个。</translation>
    </message>
    <message>
        <source>JDK %1 is not allowed.</source>
        <translation>不允许使用 JDK %1。</translation>
    </message>
    <message>
        <source>The program&apos;s arguments must stay as they are.</source>
        <translation>程序的命令行参数必须保持不变。</translation>
    </message>
    <message>
        <source>The container&apos;s limit must stay as it is.</source>
        <translation>容器的内存限制必须保持不变。</translation>
    </message>
    <message>
        <source>The collector %1 is not allowed.</source>
        <translation>不允许使用回收器 %1。</translation>
    </message>
    <message>
        <source>These flags enlarge the heap to %1 MB.</source>
        <translation>这些参数把堆扩大到了 %1 MB。</translation>
    </message>
    <message>
        <source>It holds no .jvmlab file, no source of this challenge and no list of flags.</source>
        <translation>其中没有 .jvmlab 文件，没有本挑战的源码，也没有参数列表。</translation>
    </message>
    <message>
        <source>Its comments hold several lists of flags, so it is not clear which is meant.</source>
        <translation>注释里有好几组参数，不清楚指的是哪一组。</translation>
    </message>
    <message>
        <source>The file has no goal of its own.</source>
        <translation>文件自身没有目标。</translation>
    </message>
    <message>
        <source>The goal in the file was changed, or is another challenge&apos;s, and was not used.</source>
        <translation>文件中的目标被改过，或属于另一个挑战，未被采用。</translation>
    </message>
    <message>
        <source>The classes in the file are not what its source compiles to, and were not used.</source>
        <translation>文件中的类与其源码编译的结果不同，未被采用。</translation>
    </message>
    <message>
        <source>The file&apos;s own jars were not used.</source>
        <translation>文件自带的 jar 未被采用。</translation>
    </message>
    <message>
        <source>The file&apos;s own inputs were not used.</source>
        <translation>文件自带的输入未被采用。</translation>
    </message>
    <message>
        <source>The experiment has none of this challenge&apos;s sources.</source>
        <translation>这个实验不含本挑战的任何源码。</translation>
    </message>
    <message>
        <source>It holds over %1 files.</source>
        <translation>其中的文件超过 %1 个。</translation>
    </message>
    <message>
        <source>The JVM does not start: %1</source>
        <translation>JVM 无法启动：%1</translation>
    </message>
    <message>
        <source>The source does not compile: %1:%2: %3</source>
        <translation>源码无法编译：%1:%2: %3</translation>
    </message>
    <message>
        <source>The program ends with %1.</source>
        <translation>程序因 %1 而结束。</translation>
    </message>
    <message>
        <source>The program exits with status %1.</source>
        <translation>程序以状态 %1 退出。</translation>
    </message>
    <message>
        <source>The fixed source does not print &quot;%1&quot;.</source>
        <translation>固定的源码没有打印“%1”。</translation>
    </message>
    <message>
        <source>The program also prints &quot;%1&quot;.</source>
        <translation>程序多打印了“%1”。</translation>
    </message>
    <message>
        <source>The program prints &quot;%1&quot; in place of &quot;%2&quot;.</source>
        <translation>程序打印了“%1”，而不是“%2”。</translation>
    </message>
    <message>
        <source>A prediction needs either choices or a figure.</source>
        <translation>预测需要选项或数值，二者取一。</translation>
    </message>
    <message>
        <source>A prediction takes from 2 to %1 choices.</source>
        <translation>预测须有 2 到 %1 个选项。</translation>
    </message>
    <message>
        <source>Each choice needs its words and its condition.</source>
        <translation>每个选项都需要文字和条件。</translation>
    </message>
    <message>
        <source>There is no unit &quot;%1&quot;.</source>
        <translation>没有“%1”这个单位。</translation>
    </message>
    <message>
        <source>The tolerance &quot;%1&quot; is neither a share such as 10% nor an amount in the figure&apos;s unit.</source>
        <translation>容差“%1”既不是 10% 这样的比例，也不是以该数值的单位表示的数量。</translation>
    </message>
    <message>
        <source>None of the choices is true of this run.</source>
        <translation>没有一个选项符合本次运行。</translation>
    </message>
    <message>
        <source>This run has no such figure.</source>
        <translation>本次运行没有这个数值。</translation>
    </message>
    <message>
        <source>There are two versions of %1.</source>
        <translation>%1 有两个版本。</translation>
    </message>
    <message>
        <source>The source %1 must stay as it is.</source>
        <translation>源文件 %1 必须保持不变。</translation>
    </message>
    <message>
        <source>The changed source may not call %1.</source>
        <translation>修改后的源码不可以调用 %1。</translation>
    </message>
    <message>
        <source>The class %1 would hide one that the fixed source uses.</source>
        <translation>类 %1 会遮蔽固定源码所用的同名类。</translation>
    </message>
    <message>
        <source>The names %1 and %2 differ only in case, so this system&apos;s files cannot tell them apart. Rename one.</source>
        <translation>名称 %1 和 %2 只有大小写不同，此系统的文件无法区分它们。请重命名其中一个。</translation>
    </message>
    <message>
        <source>Compiling Java source needs javac, and no JDK was found. Install one, version 8 or later (from adoptium.net, or with: winget install EclipseAdoptium.Temurin.21.JDK), or pick yours under Tools &gt; Choose javac. Lessons and compiled classes run without one.</source>
        <translation>编译 Java 源代码需要 javac，但没有找到 JDK。请安装 8 或更高版本（从 adoptium.net 下载，或执行：winget install EclipseAdoptium.Temurin.21.JDK），或在“工具 &gt; 选择 javac”中指定你已有的。课程和已编译的类不需要它也能运行。</translation>
    </message>
    <message>
        <source>Compiling Java source needs javac, which is not on the PATH. Install a JDK, version 8 or later (on Debian or Ubuntu: sudo apt install default-jdk-headless), or pick yours under Tools &gt; Choose javac. Lessons and compiled classes run without one.</source>
        <translation>编译 Java 源代码需要 javac，但 PATH 中没有它。请安装 8 或更高版本的 JDK（Debian 或 Ubuntu：sudo apt install default-jdk-headless），或在“工具 &gt; 选择 javac”中指定你已有的。课程和已编译的类不需要它也能运行。</translation>
    </message>
    <message>
        <source>Cannot write %1: Windows allows no file of that name.</source>
        <translation>无法写入 %1：Windows 不允许使用这个文件名。</translation>
    </message>
    <message>
        <source>%1 is not a JDK&apos;s `javac` program.</source>
        <translation>%1 不是 JDK 的 `javac` 程序。</translation>
    </message>
    <message>
        <source>%1 is a GC log of %2. jvmlab reads only those of HotSpot.</source>
        <translation>%1 是 %2 的 GC 日志。jvmlab 只能读取 HotSpot 的 GC 日志。</translation>
    </message>
    <message>
        <source>A program reads only its own folder and its input files.</source>
        <translation>程序只能读取它自己的文件夹和它的输入文件。</translation>
    </message>
    <message>
        <source>A JVM ignores %1. Its GC log is -verbose:gc.</source>
        <translation>JVM 会忽略 %1。GC 日志的选项是 -verbose:gc。</translation>
    </message>
</context>
<context>
    <name>RegionsCard</name>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>of %1 reserved</source>
        <translation>共预留 %1</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Not committed</source>
        <translation>未提交</translation>
    </message>
    <message>
        <source>Region %1: %2, %3 used</source>
        <translation>区域 %1：%2，已使用 %3</translation>
    </message>
    <message>
        <source>This collector does not divide the heap into regions.</source>
        <translation>这个回收器不把堆划分为区域。</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 区域</translation>
    </message>
    <message>
        <source>Humongous: one object of over half a region</source>
        <translation>巨型：一个超过半个区域的对象</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>（续）</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>已使用</translation>
    </message>
</context>
<context>
    <name>ResolutionCard</name>
    <message>
        <source>Constant pool</source>
        <translation>常量池</translation>
    </message>
    <message>
        <source>%1 of %2 resolved</source>
        <translation>%2 项中已解析 %1 项</translation>
    </message>
    <message>
        <source>in %1()</source>
        <translation>%1() 所引用</translation>
    </message>
    <message>
        <source>No running method of this class names an entry.</source>
        <translation>这个类没有正在运行且引用常量池的方法。</translation>
    </message>
    <message>
        <source>A real JVM does not publish these.</source>
        <translation>真实 JVM 不公开这些数据。</translation>
    </message>
    <message>
        <source>Used once, so resolved to a pointer</source>
        <translation>用过了，所以已解析为指针</translation>
    </message>
    <message>
        <source>Not used yet, so still only a name</source>
        <translation>还没用过，所以仍只是名字</translation>
    </message>
    <message>
        <source>the field</source>
        <translation>字段本身</translation>
    </message>
    <message>
        <source>the method</source>
        <translation>方法本身</translation>
    </message>
    <message>
        <source>the class</source>
        <translation>类本身</translation>
    </message>
    <message>
        <source>the String</source>
        <translation>String 对象</translation>
    </message>
    <message>
        <source>the call site</source>
        <translation>调用点</translation>
    </message>
    <message>
        <source>the object</source>
        <translation>对象本身</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>not looked up</source>
        <translation>尚未查找</translation>
    </message>
</context>
<context>
    <name>RootPathCard</name>
    <message>
        <source>%1 threads</source>
        <translation>%1 个线程</translation>
    </message>
    <message>
        <source>What holds the memory</source>
        <translation>谁占着内存</translation>
    </message>
    <message>
        <source>The program holds nothing now.</source>
        <translation>程序此刻没有持有任何对象。</translation>
    </message>
    <message>
        <source>The JVM&apos;s own, and others</source>
        <translation>JVM 自身及其他</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>GC root</source>
        <translation>GC Root</translation>
    </message>
    <message>
        <source>GC root: %1</source>
        <translation>GC Root：%1</translation>
    </message>
    <message>
        <source>Other paths lead to %1 more of it</source>
        <translation>另有 %1 还能经其他路径到达</translation>
    </message>
    <message>
        <source>keeps %1 alive</source>
        <translation>让 %1 存活</translation>
    </message>
    <message>
        <source>%1 steps are left out</source>
        <translation>省略 %1 步</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1: the bytes are here</source>
        <translation>%1：内存都在这里</translation>
    </message>
    <message>
        <source>%1, and %2 behind</source>
        <translation>%1，其后还有 %2</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>由 %1 持有</translation>
    </message>
    <message>
        <source>Live objects</source>
        <translation>存活对象</translation>
    </message>
    <message>
        <source>and what holds them</source>
        <translation>以及谁持有它们</translation>
    </message>
    <message>
        <source>not ended</source>
        <translation>尚未结束</translation>
    </message>
    <message>
        <source>Its key was collected, but it still holds .%1</source>
        <translation>它的键已被回收，但仍持有 .%1</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Eden</source>
        <translation>伊甸园</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>幸存区</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>Humongous</source>
        <translation>巨型对象</translation>
    </message>
    <message>
        <source>PermGen</source>
        <translation>永久代</translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation>元空间</translation>
    </message>
    <message>
        <source>Class space</source>
        <translation>类空间</translation>
    </message>
    <message>
        <source>Direct memory</source>
        <translation>直接内存</translation>
    </message>
    <message>
        <source>Native memory</source>
        <translation>本地内存</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Young GC</source>
        <translation>新生代 GC</translation>
    </message>
    <message>
        <source>Full GC</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Concurrent start</source>
        <translation>并发标记开始</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>重新标记</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Mixed GC</source>
        <translation>混合 GC</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Large allocation</source>
        <translation>大对象分配</translation>
    </message>
    <message>
        <source>System.gc() ignored</source>
        <translation>System.gc() 被忽略</translation>
    </message>
    <message>
        <source>Direct allocation</source>
        <translation>分配直接内存</translation>
    </message>
    <message>
        <source>Direct memory freed</source>
        <translation>释放直接内存</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Unsafe allocation</source>
        <translation>Unsafe 分配</translation>
    </message>
    <message>
        <source>Unsafe memory freed</source>
        <translation>Unsafe 释放</translation>
    </message>
    <message>
        <source>Class loaded</source>
        <translation>类已加载</translation>
    </message>
    <message>
        <source>Class unloaded</source>
        <translation>类已卸载</translation>
    </message>
    <message>
        <source>String table resized</source>
        <translation>串池扩容</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Thread started</source>
        <translation>线程启动</translation>
    </message>
    <message>
        <source>Thread ended</source>
        <translation>线程结束</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>讲解点</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>The JVM has started, and main is next.</source>
        <translation>JVM 已启动，接下来执行 main。</translation>
    </message>
    <message>
        <source>A %1 of %2 was allocated in %3.</source>
        <translation>在%3中分配了一个 %2 的 %1。</translation>
    </message>
    <message>
        <source>System.gc() did nothing, because of -XX:+DisableExplicitGC.</source>
        <translation>由于 -XX:+DisableExplicitGC，System.gc() 什么也没做。</translation>
    </message>
    <message>
        <source>A direct buffer reserved %1.</source>
        <translation>一个直接缓冲区预留了 %1。</translation>
    </message>
    <message>
        <source>A Cleaner freed the %1 of a direct buffer.</source>
        <translation>Cleaner 释放了直接缓冲区的 %1。</translation>
    </message>
    <message>
        <source>%1 of direct memory did not fit. The thread sleeps %2 ms.</source>
        <translation>%1 的直接内存放不下。线程休眠 %2 毫秒。</translation>
    </message>
    <message>
        <source>Unsafe allocated %1, outside every limit of the JVM.</source>
        <translation>Unsafe 分配了 %1，不受 JVM 任何上限的约束。</translation>
    </message>
    <message>
        <source>Unsafe freed %1.</source>
        <translation>Unsafe 释放了 %1。</translation>
    </message>
    <message>
        <source>%1 was loaded.</source>
        <translation>已加载 %1。</translation>
    </message>
    <message>
        <source>Classes unloaded: %1.</source>
        <translation>卸载了 %1 个类。</translation>
    </message>
    <message>
        <source>%1 was unloaded.</source>
        <translation>已卸载 %1。</translation>
    </message>
    <message>
        <source>The string table now has %1 buckets.</source>
        <translation>串池现在有 %1 个桶。</translation>
    </message>
    <message>
        <source>StackOverflowError at a depth of %1 frames.</source>
        <translation>深度达到 %1 个栈帧时抛出 StackOverflowError。</translation>
    </message>
    <message>
        <source>The thread “%1” started.</source>
        <translation>线程“%1”已启动。</translation>
    </message>
    <message>
        <source>The thread “%1” ended.</source>
        <translation>线程“%1”已结束。</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>程序已结束，退出状态为 %1。</translation>
    </message>
    <message>
        <source>System.gc() asked for it.</source>
        <translation>由 System.gc() 触发。</translation>
    </message>
    <message>
        <source>Metaspace reached the size at which the JVM looks for classes to unload.</source>
        <translation>元空间达到了 JVM 寻找可卸载类的阈值。</translation>
    </message>
    <message>
        <source>Metaspace was still full, so soft references were cleared too.</source>
        <translation>元空间仍然是满的，所以软引用也被清除。</translation>
    </message>
    <message>
        <source>PermGen was full.</source>
        <translation>永久代已满。</translation>
    </message>
    <message>
        <source>A tool asked for the live objects.</source>
        <translation>工具要求统计存活对象。</translation>
    </message>
    <message>
        <source>A heap dump asked for it.</source>
        <translation>由堆转储触发。</translation>
    </message>
    <message>
        <source>The cause was “%1”.</source>
        <translation>原因是“%1”。</translation>
    </message>
    <message>
        <source>Eden had no room for %1.</source>
        <translation>伊甸园放不下 %1。</translation>
    </message>
    <message>
        <source>Eden was full.</source>
        <translation>伊甸园已满。</translation>
    </message>
    <message>
        <source>Old had no room for what had to be promoted.</source>
        <translation>老年代放不下必须晋升的对象。</translation>
    </message>
    <message>
        <source>Old had less room than the next promotion was expected to need.</source>
        <translation>老年代的空间小于下次晋升的预计需求。</translation>
    </message>
    <message>
        <source>The collection before had not made room for %1.</source>
        <translation>上一次回收没能为 %1 腾出空间。</translation>
    </message>
    <message>
        <source>It was the last try before an OutOfMemoryError, so it cleared soft references.</source>
        <translation>这是抛出 OutOfMemoryError 之前的最后一次尝试，所以清除了软引用。</translation>
    </message>
    <message>
        <source>No run of free regions could hold %1.</source>
        <translation>没有足够的连续空闲区域容纳 %1。</translation>
    </message>
    <message>
        <source>Old and humongous regions passed the threshold that starts marking.</source>
        <translation>老年代和巨型对象区域超过了启动标记的阈值。</translation>
    </message>
    <message>
        <source>Concurrent marking had finished.</source>
        <translation>并发标记已完成。</translation>
    </message>
    <message>
        <source>%1 was freed.</source>
        <translation>释放了 %1。</translation>
    </message>
    <message>
        <source>%1 was copied to a survivor space.</source>
        <translation>%1 被复制到幸存区。</translation>
    </message>
    <message>
        <source>%1 was promoted to old.</source>
        <translation>%1 晋升到老年代。</translation>
    </message>
    <message>
        <source>%1 did not fit in the survivor space, and went to old.</source>
        <translation>%1 在幸存区放不下，进入了老年代。</translation>
    </message>
    <message>
        <source>%1 was compacted.</source>
        <translation>整理了 %1。</translation>
    </message>
    <message>
        <source>Promotion failed.</source>
        <translation>晋升失败。</translation>
    </message>
    <message>
        <source>Nothing was freed or moved.</source>
        <translation>没有释放或移动任何对象。</translation>
    </message>
    <message>
        <source>%1 sets the limit.</source>
        <translation>上限由 %1 设定。</translation>
    </message>
    <message>
        <source>%1 is reserved, and System.gc() was ignored.</source>
        <translation>已预留 %1，而 System.gc() 被忽略。</translation>
    </message>
    <message>
        <source>%1 is reserved, and System.gc() could not free enough.</source>
        <translation>已预留 %1，System.gc() 未能释放足够的内存。</translation>
    </message>
    <message>
        <source>%1 is in use after a full collection.</source>
        <translation>Full GC 之后仍有 %1 在使用。</translation>
    </message>
    <message>
        <source>%1 is committed to classes whose loaders are alive.</source>
        <translation>已为加载器仍存活的类提交 %1。</translation>
    </message>
    <message>
        <source>%1 of the class space is committed.</source>
        <translation>类空间已提交 %1。</translation>
    </message>
    <message>
        <source>-XX:CompressedClassSpaceSize sets the limit, and a small -XX:MaxMetaspaceSize lowers it.</source>
        <translation>上限由 -XX:CompressedClassSpaceSize 设定，较小的 -XX:MaxMetaspaceSize 会降低它。</translation>
    </message>
    <message>
        <source>The machine could not give %1 more. No flag sets this limit.</source>
        <translation>机器无法再提供 %1。这个上限不由任何参数设定。</translation>
    </message>
    <message>
        <source>The machine has no room for another stack. A smaller -Xss allows more threads.</source>
        <translation>机器放不下更多的栈。减小 -Xss 可以容纳更多线程。</translation>
    </message>
    <message>
        <source>No heap can hold an array so long.</source>
        <translation>任何堆都放不下这么长的数组。</translation>
    </message>
    <message>
        <source>%1 is in use, and collections free almost nothing.</source>
        <translation>%1 在使用，而回收几乎释放不了内存。</translation>
    </message>
    <message>
        <source>%1 is in use after a full collection, and no space has room for %2 more.</source>
        <translation>Full GC 之后仍有 %1 在使用，没有哪个空间能再放下 %2。</translation>
    </message>
    <message>
        <source>Young</source>
        <translation>新生代</translation>
    </message>
    <message>
        <source>String table</source>
        <translation>串池</translation>
    </message>
    <message>
        <source>JVM start-up</source>
        <translation>JVM 启动</translation>
    </message>
    <message>
        <source>A %1 of %2 was allocated on the heap.</source>
        <translation>在堆上分配了一个 %2 的 %1。</translation>
    </message>
    <message>
        <source>System.gc() did nothing, because %1 never collects.</source>
        <translation>System.gc() 没有任何效果，因为 %1 从不回收。</translation>
    </message>
    <message>
        <source>It ran early, while the free regions could still hold the survivors.</source>
        <translation>趁空闲区域还容得下幸存对象，提前进行了回收。</translation>
    </message>
    <message>
        <source>%1 is committed, and this collector unloads no class.</source>
        <translation>已提交 %1，而这个回收器不卸载任何类。</translation>
    </message>
    <message>
        <source>%1 is in use, garbage included: this collector frees nothing.</source>
        <translation>已使用 %1，其中包括垃圾：这个回收器不释放任何内存。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>The JDK called System.gc(), in %1.</source>
        <translation>JDK 在 %1 中调用了 System.gc()。</translation>
    </message>
    <message>
        <source>%1 of direct memory became garbage.</source>
        <translation>%1 的直接内存成为垃圾。</translation>
    </message>
    <message>
        <source>%1 of the heap became garbage.</source>
        <translation>堆中的 %1 成为垃圾。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 of garbage</source>
        <translation>垃圾 %1</translation>
    </message>
    <message>
        <source>%1 of unused TLABs</source>
        <translation>未用的 TLAB %1</translation>
    </message>
    <message>
        <source>%1 of region ends and garbage found earlier</source>
        <translation>区域尾部及先前发现的垃圾 %1</translation>
    </message>
    <message>
        <source>%1 of earlier dead wood</source>
        <translation>先前留下的死对象空隙 %1</translation>
    </message>
    <message>
        <source>%1 left as dead wood</source>
        <translation>留下的死对象空隙 %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>%1 of region ends</source>
        <translation>%1 区域末尾的空隙</translation>
    </message>
    <message>
        <source>%1 that stays in its regions</source>
        <translation>%1 留在原区域中</translation>
    </message>
    <message>
        <source>less %1</source>
        <translation>减去 %1</translation>
    </message>
    <message>
        <source>The heap grew by %1: %2.</source>
        <translation>堆增加了 %1：%2。</translation>
    </message>
    <message>
        <source>The heap fell by %1: %2.</source>
        <translation>堆减少了 %1：%2。</translation>
    </message>
    <message>
        <source>It is the next step of a concurrent cycle.</source>
        <translation>这是并发周期的下一步。</translation>
    </message>
    <message>
        <source>The heap ran out of room before the concurrent cycle had ended.</source>
        <translation>并发周期还没结束，堆就没有空间了。</translation>
    </message>
    <message>
        <source>Enough was free, but no hole could hold %1.</source>
        <translation>空闲总量足够，但没有一个空洞能容纳 %1。</translation>
    </message>
    <message>
        <source>No collection had run for a while.</source>
        <translation>已经有一段时间没有进行回收了。</translation>
    </message>
    <message>
        <source>Degenerated GC</source>
        <translation>退化 GC</translation>
    </message>
    <message>
        <source>Initial mark</source>
        <translation>初始标记</translation>
    </message>
    <message>
        <source>Mark start</source>
        <translation>标记开始</translation>
    </message>
    <message>
        <source>Mark end</source>
        <translation>标记结束</translation>
    </message>
    <message>
        <source>Relocate start</source>
        <translation>转移开始</translation>
    </message>
    <message>
        <source>Init mark</source>
        <translation>初始标记</translation>
    </message>
    <message>
        <source>Final mark</source>
        <translation>最终标记</translation>
    </message>
    <message>
        <source>Init update refs</source>
        <translation>初始引用更新</translation>
    </message>
    <message>
        <source>Final update refs</source>
        <translation>最终引用更新</translation>
    </message>
    <message>
        <source>Final roots</source>
        <translation>最终根处理</translation>
    </message>
    <message>
        <source>Concurrent mark</source>
        <translation>并发标记</translation>
    </message>
    <message>
        <source>Concurrent sweep</source>
        <translation>并发清除</translation>
    </message>
    <message>
        <source>Concurrent relocation</source>
        <translation>并发转移</translation>
    </message>
    <message>
        <source>Concurrent update</source>
        <translation>并发引用更新</translation>
    </message>
    <message>
        <source>Concurrent phase</source>
        <translation>并发阶段</translation>
    </message>
    <message>
        <source>Allocation stall</source>
        <translation>分配阻塞</translation>
    </message>
    <message>
        <source>This short pause begins the marking.</source>
        <translation>这次短暂的停顿开始标记。</translation>
    </message>
    <message>
        <source>This short pause completes the marking.</source>
        <translation>这次短暂的停顿完成标记。</translation>
    </message>
    <message>
        <source>This short pause chooses the regions that are worth collecting.</source>
        <translation>这次短暂的停顿选出值得回收的 Region。</translation>
    </message>
    <message>
        <source>This short pause begins the moving of objects.</source>
        <translation>这次短暂的停顿开始移动对象。</translation>
    </message>
    <message>
        <source>This short pause begins the updating of references.</source>
        <translation>这次短暂的停顿开始更新引用。</translation>
    </message>
    <message>
        <source>This short pause completes the updating of references.</source>
        <translation>这次短暂的停顿完成引用的更新。</translation>
    </message>
    <message>
        <source>This short pause ends a cycle that had nothing to move.</source>
        <translation>这次短暂的停顿结束了一个无需移动对象的周期。</translation>
    </message>
    <message>
        <source>The program waited %1 for the collector to make room.</source>
        <translation>程序等待了 %1，等回收器腾出空间。</translation>
    </message>
    <message>
        <source>%1 ran beside the program for %2.</source>
        <translation>%1与程序同时运行了 %2。</translation>
    </message>
    <message>
        <source>%1 was marked alive.</source>
        <translation>%1 被标记为存活。</translation>
    </message>
    <message>
        <source>%1 was moved.</source>
        <translation>移动了 %1。</translation>
    </message>
    <message>
        <source>The heap was filling, and the collector had no cycle yet to judge by.</source>
        <translation>堆正在变满，而回收器还没有可供参考的周期。</translation>
    </message>
    <message>
        <source>At this rate of allocation, the heap would be full before a later cycle ended.</source>
        <translation>按这个分配速率，周期再晚开始，堆就会在它结束前用满。</translation>
    </message>
    <message>
        <source>The program was waiting for room.</source>
        <translation>程序正在等待空间。</translation>
    </message>
    <message>
        <source>The heap had grown, and a cycle would cost little.</source>
        <translation>堆已经增长，而一个周期的代价很小。</translation>
    </message>
    <message>
        <source>Little of the heap was free.</source>
        <translation>堆的空闲空间很少。</translation>
    </message>
    <message>
        <source>Old passed the threshold that starts a cycle.</source>
        <translation>老年代超过了启动周期的阈值。</translation>
    </message>
    <message>
        <source>%1 young</source>
        <translation>新生代 %1 次</translation>
    </message>
    <message>
        <source>%1 full</source>
        <translation>Full %1 次</translation>
    </message>
    <message>
        <source>%1 concurrent</source>
        <translation>并发 %1 次</translation>
    </message>
    <message>
        <source>%1 young cycles</source>
        <translation>新生代周期 %1 次</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>老年代 %1 次</translation>
    </message>
    <message>
        <source>%1 degenerated</source>
        <translation>退化 %1 次</translation>
    </message>
    <message>
        <source>GCs: %1</source>
        <translation>GC：%1</translation>
    </message>
    <message>
        <source>The heap fell by %1.</source>
        <translation>堆下降了 %1。</translation>
    </message>
    <message>
        <source>%1 of garbage was found, and its room is given back later.</source>
        <translation>找到了 %1 垃圾，其空间稍后归还。</translation>
    </message>
    <message>
        <source>Marking has measured each old region. Those with the most garbage go first.</source>
        <translation>标记已量出每个老年代区域的存活量。垃圾最多的先回收。</translation>
    </message>
    <message>
        <source>Pause of a cycle</source>
        <translation>周期中的停顿</translation>
    </message>
    <message>
        <source>A thread waited %1 for the collector to make room.</source>
        <translation>一个线程等待了 %1，直到收集器腾出空间。</translation>
    </message>
    <message>
        <source>This short pause begins or completes the marking.</source>
        <translation>这次短暂停顿开始或完成标记。</translation>
    </message>
    <message>
        <source>A new object did not fit.</source>
        <translation>新对象放不下了。</translation>
    </message>
    <message>
        <source>The program asked for an object of over half a region.</source>
        <translation>程序申请了一个超过半个 Region 的对象。</translation>
    </message>
    <message>
        <source>The collector expected old to run out of room.</source>
        <translation>收集器预计老年代的空间将会不足。</translation>
    </message>
    <message>
        <source>It had been put off while native code held an array.</source>
        <translation>本地代码持有数组期间，它被推迟了。</translation>
    </message>
    <message>
        <source>There was no room for the objects that had to move.</source>
        <translation>必须移动的对象没有地方可放。</translation>
    </message>
    <message>
        <source>It begins a marking cycle.</source>
        <translation>它开始一个标记周期。</translation>
    </message>
    <message>
        <source>The cycle took %1, beside the program.</source>
        <translation>这个周期与程序并发运行，用时 %1。</translation>
    </message>
    <message>
        <source>The heap grew by %1.</source>
        <translation>堆增长了 %1。</translation>
    </message>
    <message>
        <source>%1 container</source>
        <translation>%1 的容器</translation>
    </message>
    <message>
        <source>no container</source>
        <translation>无容器</translation>
    </message>
    <message>
        <source>Code cache</source>
        <translation>代码缓存</translation>
    </message>
    <message>
        <source>Code cache full</source>
        <translation>代码缓存已满</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>被杀死</translation>
    </message>
    <message>
        <source>The process passed its container&apos;s limit of %1, and was killed.</source>
        <translation>进程超过了容器 %1 的上限，被杀死了。</translation>
    </message>
    <message>
        <source>The code cache is full at %1, so the compiler has stopped. -XX:ReservedCodeCacheSize sets the limit.</source>
        <translation>代码缓存的 %1 已满，编译器已停止。上限由 -XX:ReservedCodeCacheSize 设定。</translation>
    </message>
    <message>
        <source>Killed with status 137 and no Java error: %1 of heap and %2 outside it passed the container&apos;s %3, while objects filled %4 of the heap.</source>
        <translation>进程被杀死，退出状态为 137，没有任何 Java 错误：堆的 %1 加上堆外的 %2 超过了容器的 %3，而堆中的对象只占 %4。</translation>
    </message>
    <message>
        <source>Wait for a safepoint</source>
        <translation>等待安全点</translation>
    </message>
    <message>
        <source>All threads waited %1 ms for “%2”: its compiled loop counts an int, and has no safepoint.</source>
        <translation>所有线程等了“%2” %1 毫秒：它的循环用 int 计数，编译后没有安全点。</translation>
    </message>
    <message>
        <source>%1 of gaps between copied objects</source>
        <translation>%1 复制对象之间的空隙</translation>
    </message>
</context>
<context>
    <name>SlowMotionCard</name>
    <message>
        <source>Slow motion</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>讲解点</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>A real JVM&apos;s collections cannot be replayed.</source>
        <translation>真实 JVM 的回收无法重放。</translation>
    </message>
    <message>
        <source>Replaying the collection…</source>
        <translation>正在重放这次回收…</translation>
    </message>
    <message>
        <source>No collection has run yet.</source>
        <translation>还没有发生过回收。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>The replay was not finished.</source>
        <translation>重放没有完成。</translation>
    </message>
    <message>
        <source>This collector never collects.</source>
        <translation>这个回收器从不回收。</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>回收前后</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
</context>
<context>
    <name>SpacesCard</name>
    <message>
        <source>Spaces</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>used, of committed</source>
        <translation>已使用 / 已提交</translation>
    </message>
    <message>
        <source>Class space</source>
        <translation>类空间</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1，最大 %2</translation>
    </message>
    <message>
        <source>The log does not give this figure.</source>
        <translation>日志中没有这项数据。</translation>
    </message>
</context>
<context>
    <name>StackCard</name>
    <message>
        <source>No thread is running.</source>
        <translation>没有线程在运行。</translation>
    </message>
    <message>
        <source>A real JVM does not publish its stacks.</source>
        <translation>真实 JVM 不公开它的栈。</translation>
    </message>
    <message>
        <source>PC undefined</source>
        <translation>PC 未定义</translation>
    </message>
    <message>
        <source>PC %1</source>
        <translation>PC %1</translation>
    </message>
</context>
<context>
    <name>StackFillCard</name>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>of the thread “%1”</source>
        <translation>属于线程“%1”</translation>
    </message>
    <message>
        <source>No thread is running.</source>
        <translation>没有线程在运行。</translation>
    </message>
    <message>
        <source>A real JVM does not publish its stacks.</source>
        <translation>真实 JVM 不公开它的栈。</translation>
    </message>
    <message>
        <source>%1: guard pages and the JVM&apos;s own</source>
        <translation>%1：保护页和 JVM 自用</translation>
    </message>
    <message>
        <source>%1: guard pages</source>
        <translation>%1：保护页</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>A stripe is %1 frames</source>
        <translation>每一条是 %1 个栈帧</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>栈帧：%1</translation>
    </message>
    <message>
        <source>about %1 each</source>
        <translation>每个约 %1</translation>
    </message>
    <message>
        <source>%1, %2 in all</source>
        <translation>%1，共 %2</translation>
    </message>
</context>
<context>
    <name>StackRoomCard</name>
    <message>
        <source>Stacks</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 个线程</translation>
    </message>
    <message>
        <source>%1 reserved</source>
        <translation>保留了 %1</translation>
    </message>
    <message>
        <source>The machine&apos;s memory: %1</source>
        <translation>机器内存：%1</translation>
    </message>
    <message>
        <source>No room for another stack of %1: OutOfMemoryError</source>
        <translation>放不下又一个 %1 的栈：OutOfMemoryError</translation>
    </message>
    <message>
        <source>Frames use only %1</source>
        <translation>栈帧只用了 %1</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Frames use %1</source>
        <translation>栈帧用了 %1</translation>
    </message>
    <message>
        <source>Each thread takes a whole stack: %1</source>
        <translation>每个线程独占一整个栈：%1</translation>
    </message>
    <message>
        <source>%1 virtual threads and %2 platform threads</source>
        <translation>%1 个虚拟线程，%2 个平台线程</translation>
    </message>
    <message>
        <source>Each keeps only its frames: %1</source>
        <translation>每个线程只保留自己的栈帧：%1</translation>
    </message>
    <message>
        <source>Heap, with %1 of waiting threads&apos; frames</source>
        <translation>堆，含等待线程的栈帧 %1</translation>
    </message>
    <message>
        <source>Platform threads&apos; stacks: %1</source>
        <translation>平台线程的栈：%1</translation>
    </message>
    <message>
        <source>%1 stacks, in the heap</source>
        <translation>%1 个栈，在堆中</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>System.gc() in the JDK&apos;s %1</source>
        <translation>JDK 的 %1 调用 System.gc()</translation>
    </message>
    <message>
        <source>%1 gets a new value</source>
        <translation>%1 被重新赋值</translation>
    </message>
    <message>
        <source>%1 goes out of scope</source>
        <translation>%1 离开作用域</translation>
    </message>
    <message>
        <source>%1() ends, and %2 with it</source>
        <translation>%1() 结束，%2 随之消失</translation>
    </message>
    <message>
        <source>%1 becomes garbage</source>
        <translation>%1 成为垃圾</translation>
    </message>
    <message>
        <source>A Cleaner frees %1</source>
        <translation>Cleaner 释放 %1</translation>
    </message>
    <message>
        <source>%1 is never read again</source>
        <translation>%1 不会再被读取</translation>
    </message>
</context>
<context>
    <name>StopWords</name>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, pass %2</source>
        <translation>%1，第 %2 次</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>第 %2 次%1</translation>
    </message>
    <message>
        <source>%1, if…</source>
        <translation>%1，若…</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1是不是想写 %2？</translation>
    </message>
    <message>
        <source>There is no figure named %1.</source>
        <translation>没有名为 %1 的数值。</translation>
    </message>
    <message>
        <source>A figure stands between plain braces: %1</source>
        <translation>数值要写在一对半角花括号之间：%1</translation>
    </message>
    <message>
        <source>%1 has no value at this stop.</source>
        <translation>%1 在这个讲解点没有值。</translation>
    </message>
    <message>
        <source>This stop is never reached: no code on line %1 runs.</source>
        <translation>这个讲解点永远到不了：第 %1 行没有代码被执行。</translation>
    </message>
    <message>
        <source>This stop is never reached: the run has no such event.</source>
        <translation>这个讲解点永远到不了：运行中没有这种事件。</translation>
    </message>
    <message>
        <source>This stop is never reached: its condition never holds. The last pass is no. %1.</source>
        <translation>这个讲解点永远到不了：它的条件从不成立。这里一共只经过 %1 次。</translation>
    </message>
    <message>
        <source>This stop was not reached before the check ended. The program runs long, or waits for input.</source>
        <translation>检查结束时还没有到达这个讲解点。程序运行得太久，或者在等待输入。</translation>
    </message>
</context>
<context>
    <name>StretchText</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1，时刻 %2</translation>
    </message>
    <message>
        <source>The program was stopped for %1.</source>
        <translation>程序停顿了 %1。</translation>
    </message>
    <message>
        <source>It is under way.</source>
        <translation>它正在进行。</translation>
    </message>
</context>
<context>
    <name>StudyCard</name>
    <message>
        <source>A real JVM does not publish its objects.</source>
        <translation>真实 JVM 不公开它的对象。</translation>
    </message>
    <message>
        <source>This is too much work while the program runs. Pause it.</source>
        <translation>程序运行时计算量太大。请先暂停。</translation>
    </message>
    <message>
        <source>a soft reference</source>
        <translation>软引用</translation>
    </message>
    <message>
        <source>local of %1()</source>
        <translation>%1() 的局部变量</translation>
    </message>
    <message>
        <source>static field</source>
        <translation>静态字段</translation>
    </message>
    <message>
        <source>running thread</source>
        <translation>运行中的线程</translation>
    </message>
    <message>
        <source>thread&apos;s stack</source>
        <translation>线程的栈</translation>
    </message>
    <message>
        <source>This needs more of the computer&apos;s memory than jvmlab may use.</source>
        <translation>这需要的本机内存超出了 jvmlab 的限额。</translation>
    </message>
</context>
<context>
    <name>ThreadsCard</name>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>each has its own stack and PC</source>
        <translation>各有自己的栈和程序计数器</translation>
    </message>
    <message>
        <source>Java frames</source>
        <translation>Java 栈帧</translation>
    </message>
    <message>
        <source>Guard pages and the JVM&apos;s own</source>
        <translation>保护页和 JVM 自用</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>%1 + %2 virtual</source>
        <translation>%1 + %2 个虚拟线程</translation>
    </message>
    <message>
        <source>%1 virtual threads</source>
        <translation>%1 个虚拟线程</translation>
    </message>
    <message>
        <source>Not yet run: waiting for a carrier</source>
        <translation>尚未运行：等待载体线程</translation>
    </message>
    <message>
        <source>%1 in the heap</source>
        <translation>堆中占 %1</translation>
    </message>
    <message>
        <source>Pinned to %1</source>
        <translation>固定在 %1 上</translation>
    </message>
    <message>
        <source>Runs on %1</source>
        <translation>运行在 %1 上</translation>
    </message>
</context>
<context>
    <name>TimeCard</name>
    <message>
        <source>&amp;Live</source>
        <translation>实时(&amp;L)</translation>
    </message>
    <message>
        <source>By &amp;Time</source>
        <translation>按时间(&amp;T)</translation>
    </message>
    <message>
        <source>By &amp;Order of Events</source>
        <translation>按事件顺序(&amp;O)</translation>
    </message>
</context>
<context>
    <name>TimePlot</name>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>上次运行</translation>
    </message>
    <message>
        <source>JVM start-up</source>
        <translation>JVM 启动</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，时刻 %2</translation>
    </message>
    <message>
        <source>Click to switch between time and the order of events.</source>
        <translation>点击可在时间和事件顺序之间切换。</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>This JVM does not publish this figure.</source>
        <translation>此 JVM 不公开这项数据。</translation>
    </message>
    <message>
        <source>Events, in order</source>
        <translation>事件顺序</translation>
    </message>
    <message>
        <source>Simulated time</source>
        <translation>模拟时间</translation>
    </message>
    <message>
        <source>Time, real JVM</source>
        <translation>时间（真实 JVM）</translation>
    </message>
    <message>
        <source>This JVM publishes it only at collections.</source>
        <translation>此 JVM 只在回收时公开这项数据。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>Later in this run</source>
        <translation>本次运行的后续</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后续</translation>
    </message>
    <message>
        <source>of which garbage</source>
        <translation>其中垃圾</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>The log gives it only here.</source>
        <translation>日志只在这些点给出了它。</translation>
    </message>
    <message>
        <source>The log does not give this figure.</source>
        <translation>日志中没有这项数据。</translation>
    </message>
    <message>
        <source>Pauses end to end: the log has no times</source>
        <translation>停顿首尾相接：日志没有时间戳</translation>
    </message>
    <message>
        <source>Time since the first collection, real JVM</source>
        <translation>自第一次回收起的时间（真实 JVM）</translation>
    </message>
</context>
<context>
    <name>TrailCard</name>
    <message>
        <source>No variable of the program refers to an object now.</source>
        <translation>程序此刻没有变量指向对象。</translation>
    </message>
    <message>
        <source>No collection has moved them</source>
        <translation>还没有回收移动过它们</translation>
    </message>
    <message>
        <source>%1 GCs</source>
        <translation>%1 次 GC</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>年龄 %1</translation>
    </message>
    <message>
        <source>born here</source>
        <translation>在此分配</translation>
    </message>
    <message>
        <source>promoted</source>
        <translation>已晋升</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>每个 %1</translation>
    </message>
    <message>
        <source>Survivor space</source>
        <translation>幸存区</translation>
    </message>
    <message>
        <source>the mark is its target</source>
        <translation>竖线是目标大小</translation>
    </message>
    <message>
        <source>Age for promotion</source>
        <translation>晋升年龄</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Promoted at age %1, the most that is allowed</source>
        <translation>在 %1 岁晋升，这是允许的最大年龄</translation>
    </message>
    <message>
        <source>Promoted at age %1, not %2: the collector had set a lower threshold</source>
        <translation>在 %1 岁而非 %2 岁晋升：回收器设定了更低的阈值</translation>
    </message>
    <message>
        <source>Promoted at age %1, not %2: the survivors had passed their target of %3</source>
        <translation>在 %1 岁而非 %2 岁晋升：幸存对象超过了 %3 的目标</translation>
    </message>
    <message>
        <source>Promoted at age %1: too large for a survivor space</source>
        <translation>在 %1 岁晋升：太大，幸存区放不下</translation>
    </message>
    <message>
        <source>Promoted at age %1: the survivor space was full</source>
        <translation>在 %1 岁晋升：幸存区已满</translation>
    </message>
    <message>
        <source>A full GC moves what is alive to Old, at any age</source>
        <translation>Full GC 把存活对象移到老年代，不论年龄</translation>
    </message>
    <message>
        <source>The GC found no room to copy it to, so it is old now</source>
        <translation>GC 找不到空间复制它，它便成了老年代对象</translation>
    </message>
    <message>
        <source>Born in Old: too large for Eden</source>
        <translation>直接分配在老年代：太大，伊甸园放不下</translation>
    </message>
    <message>
        <source>Born in Old: over the PretenureSizeThreshold of %1</source>
        <translation>直接分配在老年代：超过 PretenureSizeThreshold（%1）</translation>
    </message>
    <message>
        <source>Born in Old: Eden had no room for it</source>
        <translation>直接分配在老年代：伊甸园没有空间</translation>
    </message>
    <message>
        <source>Humongous: over half of a region of %1</source>
        <translation>巨型对象：超过一个区域（%1）的一半</translation>
    </message>
    <message>
        <source>Where each GC moved the objects</source>
        <translation>每次 GC 把对象移到了哪里</translation>
    </message>
    <message>
        <source>It fits in Eden, as most objects do</source>
        <translation>和多数对象一样，伊甸园放得下</translation>
    </message>
    <message>
        <source>mark: its target, %1</source>
        <translation>竖线：目标 %1</translation>
    </message>
    <message>
        <source>With no generations, objects move only within the heap</source>
        <translation>没有分代，对象只在堆内移动</translation>
    </message>
</context>
<context>
    <name>TranscriptCard</name>
    <message>
        <source>GC log</source>
        <translation>GC 日志</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Nothing has been printed yet.</source>
        <translation>还没有任何输出。</translation>
    </message>
</context>
<context>
    <name>TrialsCard</name>
    <message>
        <source>Every collector</source>
        <translation>每种回收器</translation>
    </message>
    <message>
        <source>with simulated times</source>
        <translation>时间为模拟值</translation>
    </message>
    <message>
        <source>It ended with exit status %1.</source>
        <translation>它以退出状态 %1 结束。</translation>
    </message>
    <message>
        <source>It waits for input. The figures are up to then.</source>
        <translation>它在等待输入。数字统计到那一刻为止。</translation>
    </message>
    <message>
        <source>It had not ended, and was stopped. The figures are up to then.</source>
        <translation>它一直没有结束，已被停止。数字统计到那一刻为止。</translation>
    </message>
    <message>
        <source>Allocation stalls: %1. The first two figures include them.</source>
        <translation>分配阻塞：%1 次。前两个数字包含它们。</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ZoomCard</name>
    <message>
        <source>%1 from 0x%2</source>
        <translation>自 0x%2 起的 %1</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::AddStop</name>
    <message>
        <source>Add a Stop &amp;Here…</source>
        <translation>在此添加讲解点(&amp;H)…</translation>
    </message>
    <message>
        <source>No stop can be added here.</source>
        <translation>无法在此添加讲解点。</translation>
    </message>
    <message>
        <source>Add a Stop Here</source>
        <translation>在此添加讲解点</translation>
    </message>
    <message>
        <source>Finding this moment again…</source>
        <translation>正在重新找到这一时刻…</translation>
    </message>
    <message>
        <source>The source has changed since this run began. Restart, and come back here.</source>
        <translation>本次运行开始后源代码已更改。请重新运行，再回到这里。</translation>
    </message>
    <message>
        <source>The run is in or after a call, so the stop comes where line %1 last began.</source>
        <translation>运行正处在一次调用之中或之后，所以讲解点放在第 %1 行最近一次开始的地方。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::BusyBar</name>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消 (Esc)</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>正忙</translation>
    </message>
    <message>
        <source>The JVM is in the middle of a long step…</source>
        <translation>JVM 正在执行耗时较长的一步…</translation>
    </message>
    <message>
        <source>Replaying to that moment…</source>
        <translation>正在重放到那一刻…</translation>
    </message>
    <message>
        <source>Looking through the JVM&apos;s memory…</source>
        <translation>正在查看 JVM 的内存…</translation>
    </message>
    <message>
        <source>Replaying the run for this view…</source>
        <translation>正在为此视图重放运行过程…</translation>
    </message>
    <message>
        <source>Running the command…</source>
        <translation>正在执行命令…</translation>
    </message>
    <message>
        <source>Writing the heap dump…</source>
        <translation>正在写入堆转储…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CaptionPanel</name>
    <message>
        <source>What just happened</source>
        <translation>刚刚发生了什么</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Card</name>
    <message>
        <source>Nothing has run yet.</source>
        <translation>还没有运行任何程序。</translation>
    </message>
    <message>
        <source>Double-click to enlarge, or to go back.</source>
        <translation>双击可放大或还原。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Enlarge or Restore</source>
        <translation>放大或还原(&amp;E)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ChallengeDialog</name>
    <message>
        <source>Met: %1.</source>
        <translation>满足：%1。</translation>
    </message>
    <message>
        <source>Not met: %1.</source>
        <translation>未满足：%1。</translation>
    </message>
    <message>
        <source>Add a Condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>No full collection</source>
        <translation>不发生 Full GC</translation>
    </message>
    <message>
        <source>Students start from the program and flags as they are now</source>
        <translation>学生从现在的程序和参数开始</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>It must print</source>
        <translation>必须打印</translation>
    </message>
    <message>
        <source>Only what the sources that may not be changed print counts.</source>
        <translation>只有不可修改的源码打印的内容才算数。</translation>
    </message>
    <message>
        <source>Take from a Run</source>
        <translation>取自一次运行</translation>
    </message>
    <message>
        <source> million steps</source>
        <translation> 百万步</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>&amp;Stop a run after</source>
        <translation>运行上限(&amp;S)</translation>
    </message>
    <message>
        <source>What students may change</source>
        <translation>学生可以修改什么</translation>
    </message>
    <message>
        <source>By name, such as: -Xmn -XX:SurvivorRatio</source>
        <translation>写名字，例如：-Xmn -XX:SurvivorRatio</translation>
    </message>
    <message>
        <source>&amp;Flags</source>
        <translation>HotSpot 参数(&amp;F)</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>The main class stays fixed, and checks the work. Put what students may edit in a second source.</source>
        <translation>主类保持固定，并负责检查工作。请把学生可以编辑的部分放在另一个源文件里。</translation>
    </message>
    <message>
        <source>Collector, to</source>
        <translation>回收器可改为</translation>
    </message>
    <message>
        <source>JDK, to</source>
        <translation>JDK 可改为</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>This run does not reach its end. Type the lines, or take them once you have solved it.</source>
        <translation>本次运行没能正常结束。请手动输入这些行，或在你解出之后再取。</translation>
    </message>
    <message>
        <source>The fixed sources print nothing. Have the main class print what it has checked.</source>
        <translation>固定的源码什么也没打印。请让主类打印它检查的结果。</translation>
    </message>
    <message>
        <source>These are the lines of the program as it is now.</source>
        <translation>这些是程序现在打印的行。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CheckDialog</name>
    <message>
        <source>&amp;Run on the Real JVM</source>
        <translation>在真实 JVM 上运行(&amp;R)</translation>
    </message>
    <message>
        <source>Check Against a Real JVM</source>
        <translation>与真实 JVM 对照</translation>
    </message>
    <message>
        <source>The real JVM</source>
        <translation>真实 JVM</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>其他(&amp;O)…</translation>
    </message>
    <message>
        <source>No Java is installed, or none was found. Choose a JDK&apos;s java program with Other.</source>
        <translation>没有安装 Java，或者没有找到。请点“其他”选择某个 JDK 的 java 程序。</translation>
    </message>
    <message>
        <source>This runs the program outside jvmlab&apos;s sandbox. It can then read and change your files and use the network, like any program that you start. Run it only if you trust it.</source>
        <translation>这会在 jvmlab 的沙箱之外运行该程序。它将和你启动的任何程序一样，可以读写你的文件并使用网络。只有信任它时才运行。</translation>
    </message>
    <message>
        <source>Choose a JDK&apos;s java program</source>
        <translation>选择 JDK 的 java 程序</translation>
    </message>
    <message>
        <source>That program cannot be used.</source>
        <translation>无法使用该程序。</translation>
    </message>
    <message>
        <source>Running it in the simulation, and then on the real JDK %1. Closing this window stops both.</source>
        <translation>先在模拟器中运行，再在真实的 JDK %1 上运行。关闭此窗口会停止两者。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CheckReport</name>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>before and after each collection</source>
        <translation>每次回收前后</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>回收</translation>
    </message>
    <message>
        <source>Real JVM</source>
        <translation>真实 JVM</translation>
    </message>
    <message>
        <source>Differences in output</source>
        <translation>输出的差异</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>(no such line)</source>
        <translation>（没有这一行）</translation>
    </message>
    <message>
        <source>The output is the same.</source>
        <translation>输出相同。</translation>
    </message>
    <message>
        <source>Lines of output that differ: %1.</source>
        <translation>输出中不同的行数：%1。</translation>
    </message>
    <message>
        <source>Collections: %1 on the real JVM, %2 in the simulation of JDK %3.</source>
        <translation>回收次数：真实 JVM %1 次，JDK %3 的模拟 %2 次。</translation>
    </message>
    <message>
        <source>The program did not end within the limit, so only the start of its output is compared.</source>
        <translation>程序没有在时限内结束，因此只比较了输出的开头。</translation>
    </message>
    <message>
        <source>The exit status was %1 on the real JVM, and %2 in the simulation.</source>
        <translation>退出状态：真实 JVM 为 %1，模拟为 %2。</translation>
    </message>
    <message>
        <source>The program was not run on the real JVM, to keep this computer safe.</source>
        <translation>为保护这台计算机，没有在真实 JVM 上运行该程序。</translation>
    </message>
    <message>
        <source>It starts threads until the simulated machine has no room. A real JVM would go on until this computer has none.</source>
        <translation>它不断启动线程，直到模拟的机器容纳不下。真实 JVM 会一直继续，直到这台计算机也容纳不下。</translation>
    </message>
    <message>
        <source>It asks for more native memory than the simulated machine has. A real JVM might take all of this computer&apos;s.</source>
        <translation>它申请的本地内存超过了模拟机器的内存。真实 JVM 可能会耗尽这台计算机的内存。</translation>
    </message>
    <message>
        <source>It opens files until the simulated machine allows no more. A real JVM would go much further.</source>
        <translation>它不断打开文件，直到模拟的机器不再允许。真实 JVM 会打开多得多的文件。</translation>
    </message>
    <message>
        <source>It tries to start a process. The simulation allows none, so it cannot tell what would follow.</source>
        <translation>它试图启动进程。模拟不允许这样做，因此无法判断之后会发生什么。</translation>
    </message>
    <message>
        <source>It tries to use the network. The simulation has none, so it cannot tell what would follow.</source>
        <translation>它试图使用网络。模拟中没有网络，因此无法判断之后会发生什么。</translation>
    </message>
    <message>
        <source>It uses something that jvmlab&apos;s class library lacks, so the simulation cannot tell what would follow.</source>
        <translation>它用到了 jvmlab 类库中没有的内容，因此模拟无法判断之后会发生什么。</translation>
    </message>
    <message>
        <source>Its simulation did not end within the limits of time and output. Give the program an end, and check again.</source>
        <translation>它的模拟没有在时间和输出的限度内结束。请让程序能够结束，然后再检查。</translation>
    </message>
    <message>
        <source>Its simulation never ends, because every thread waits for ever.</source>
        <translation>它的模拟永远不会结束，因为所有线程都在永远等待。</translation>
    </message>
    <message>
        <source>Its simulation was cut short: %1</source>
        <translation>它的模拟被中止了：%1</translation>
    </message>
    <message>
        <source>It needs more memory than the %1 that a check may take of this computer. A smaller -Xmx or -XX:MaxDirectMemorySize may help.</source>
        <translation>它需要的内存超过了一次检查在这台计算机上可以占用的 %1。可以试试更小的 -Xmx 或 -XX:MaxDirectMemorySize。</translation>
    </message>
    <message>
        <source>It starts more than the %1 threads that a check may have.</source>
        <translation>它启动的线程超过了一次检查允许的 %1 个。</translation>
    </message>
    <message>
        <source>The real JVM was stopped, because it took more than %1 of memory or %2 threads. Its simulation took less.</source>
        <translation>真实 JVM 已被终止，因为它占用的内存超过 %1 或线程超过 %2 个。它的模拟没有用这么多。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CodePanel</name>
    <message>
        <source>Bytecode</source>
        <translation>字节码</translation>
    </message>
    <message>
        <source>The next instruction</source>
        <translation>下一条指令</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CompareDialog</name>
    <message>
        <source>Compare Two Runs</source>
        <translation>比较两次运行</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>The two runs are still the same.</source>
        <translation>两次运行仍然相同。</translation>
    </message>
    <message>
        <source>What differs: %1</source>
        <translation>不同之处：%1</translation>
    </message>
    <message>
        <source>The same program runs a second time, beside the first. Change what should differ.</source>
        <translation>同一个程序再运行一次，与第一次并排显示。请修改需要不同的地方。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ConditionRows</name>
    <message>
        <source>What students read</source>
        <translation>学生看到的文字</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ConnectDialog</name>
    <message>
        <source>Your JVMs</source>
        <translation>你的 JVM</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Main class</source>
        <translation>主类</translation>
    </message>
    <message>
        <source>JDK</source>
        <translation>JDK</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>&amp;Attach with jcmd, for the string table and direct memory. This allocates in the JVM.</source>
        <translation>用 jcmd 附加(&amp;A)，以获得串池和直接内存的数据。这会在该 JVM 中分配内存。</translation>
    </message>
    <message>
        <source>No JVM of yours is running. Start a Java program, and it appears here.</source>
        <translation>你没有正在运行的 JVM。启动一个 Java 程序，它就会出现在这里。</translation>
    </message>
    <message>
        <source>Connect to a Real JVM</source>
        <translation>连接到真实 JVM</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>jvmlab reads the JVM&apos;s counter file, as jstat does. It opens no port and changes nothing.</source>
        <translation>jvmlab 像 jstat 一样读取 JVM 的计数器文件，不打开端口，也不改变任何东西。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ConsolePanel</name>
    <message>
        <source>Console output</source>
        <translation>控制台输出</translation>
    </message>
    <message>
        <source>The program has printed nothing so far.</source>
        <translation>程序还没有任何输出。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Standard input: type a line and press Enter</source>
        <translation>标准输入：输入一行并按回车</translation>
    </message>
    <message>
        <source>End of Input</source>
        <translation>结束输入</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ContainerBox</name>
    <message>
        <source>Container&apos;s memory limit</source>
        <translation>容器的内存上限</translation>
    </message>
    <message>
        <source>A container&apos;s memory limit sizes the heap, and passing it kills the process</source>
        <translation>容器的内存上限决定堆的大小，超过它进程就会被杀死</translation>
    </message>
    <message>
        <source>No container</source>
        <translation>无容器</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>The container&apos;s memory, such as 256m, 256Mi or 1.5g:</source>
        <translation>容器的内存，例如 256m、256Mi 或 1.5g：</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CourseActions</name>
    <message>
        <source>&amp;New Course…</source>
        <translation>新建教案(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Present the Course</source>
        <translation>演示教案(&amp;P)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>&amp;Edit the Course…</source>
        <translation>编辑教案(&amp;E)…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Save the Course&apos;s &amp;Slides as PDF…</source>
        <translation>将教案的幻灯片保存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>幻灯片…</translation>
    </message>
    <message>
        <source>&amp;Close the Course</source>
        <translation>关闭教案(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save the Lesson&apos;s Sli&amp;des as PDF…</source>
        <translation>将本课的幻灯片保存为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>Recover an Unsaved Course</source>
        <translation>恢复未保存的教案</translation>
    </message>
    <message>
        <source>Co&amp;urse</source>
        <translation>教案(&amp;U)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>The unsaved work cannot be read.</source>
        <translation>无法读取未保存的工作。</translation>
    </message>
    <message>
        <source>Save the Slides As</source>
        <translation>幻灯片另存为</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>The experiment does not compile, so it has no slides.</source>
        <translation>实验无法编译，因此不能生成幻灯片。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CourseCard</name>
    <message>
        <source>It has no lessons yet.</source>
        <translation>其中还没有课程。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CourseDialog</name>
    <message>
        <source>A sentence for the first screen and the title slide</source>
        <translation>一句话，显示在首页和标题幻灯片上</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>Su&amp;mmary:</source>
        <translation>简介(&amp;M)：</translation>
    </message>
    <message>
        <source>Th&amp;e course, in its order</source>
        <translation>教案，按讲授顺序(&amp;E)</translation>
    </message>
    <message>
        <source>Drag to reorder, or press Alt+Up and Alt+Down. F2 renames a heading.</source>
        <translation>拖动或按 Alt+↑、Alt+↓ 调整顺序。按 F2 重命名小标题。</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>另存为(&amp;V)…</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>教案</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>内置课程</translation>
    </message>
    <message>
        <source>&amp;Built-in lessons</source>
        <translation>内置课程(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Add to the Course →</source>
        <translation>加入教案(&amp;A) →</translation>
    </message>
    <message>
        <source>No lesson matches.</source>
        <translation>没有匹配的课程。</translation>
    </message>
    <message>
        <source>Add a &amp;Heading</source>
        <translation>添加小标题(&amp;H)</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Add Experiments</source>
        <translation>添加实验</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Add the &amp;Open Experiment</source>
        <translation>添加当前实验(&amp;O)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>The open experiment does not compile, so it was not added.</source>
        <translation>当前实验无法编译，因此没有添加。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>Save the Course As</source>
        <translation>教案另存为</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>教案</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Cannot save %1</source>
        <translation>无法保存 %1</translation>
    </message>
    <message>
        <source>This course has changes that are not saved.</source>
        <translation>这份教案有尚未保存的更改。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::CourseList</name>
    <message>
        <source>your own</source>
        <translation>自编</translation>
    </message>
    <message>
        <source>New heading</source>
        <translation>新的小标题</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Desk</name>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed, from slow motion to flat out. At 1× each event gets about a second.</source>
        <translation>速度，从慢动作到全速。1× 时每个事件约占一秒。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Hide or Show the Side Panels</source>
        <translation>隐藏或显示侧边面板</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Go to the Flags</source>
        <translation>转到参数(&amp;G)</translation>
    </message>
    <message>
        <source>Find in the Source</source>
        <translation>在源代码中查找</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>The Lesson&apos;s Picture</source>
        <translation>课程画面</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::EventsModel</name>
    <message>
        <source>Double-click to go to this moment.</source>
        <translation>双击可转到此刻。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::EventsPanel</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ExperimentsPanel</name>
    <message>
        <source>Playground</source>
        <translation>自由实验</translation>
    </message>
    <message>
        <source>A JVM that takes its orders from buttons.</source>
        <translation>一个听从按钮指挥的 JVM。</translation>
    </message>
    <message>
        <source>Run Both Ways</source>
        <translation>两种都运行</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FigurePicker</name>
    <message>
        <source>Insert a Figure</source>
        <translation>插入数值</translation>
    </message>
    <message>
        <source>Search, such as old, freed, or a variable&apos;s name</source>
        <translation>搜索，例如“老年代”“释放”或变量名</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>At this stop</source>
        <translation>在这个讲解点</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>写法</translation>
    </message>
    <message>
        <source>These are the figures that have a value at this stop.</source>
        <translation>这些是在这个讲解点有值的数值。</translation>
    </message>
    <message>
        <source>The values, and the program&apos;s variables, show once a check has reached this stop.</source>
        <translation>检查到达这个讲解点之后，才会显示各项的值和程序的变量。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FileActions</name>
    <message>
        <source>&amp;New Program</source>
        <translation>新建程序(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a Folder of Sources</source>
        <translation>打开源代码文件夹</translation>
    </message>
    <message>
        <source>Source &amp;Encoding</source>
        <translation>源代码编码(&amp;E)</translation>
    </message>
    <message>
        <source>No&amp;tes and Stops…</source>
        <translation>讲义和讲解点(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save &amp;Java Source As…</source>
        <translation>Java 源代码另存为(&amp;J)…</translation>
    </message>
    <message>
        <source>Save Samples as &amp;CSV…</source>
        <translation>采样另存为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>In the window, pick the file&apos;s encoding under File &gt; Source Encoding.</source>
        <translation>在窗口中，请通过“文件 &gt; 源代码编码”选择文件的编码。</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>This experiment has changes that are not saved.</source>
        <translation>此实验有尚未保存的更改。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Cannot save %1</source>
        <translation>无法保存 %1</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>The clipboard holds no Java source.</source>
        <translation>剪贴板里没有 Java 源代码。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Experiments, programs and GC logs</source>
        <translation>实验、程序和 GC 日志</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Copy a class, a method or a few statements, of at most %1 MB, and paste again.</source>
        <translation>请复制一个类、一个方法或几条语句（最多 %1 MB），然后重新粘贴。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FilesPanel</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Path in the program</source>
        <translation>程序中的路径</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Add Input File…</source>
        <translation>添加输入文件…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Add Input File</source>
        <translation>添加输入文件</translation>
    </message>
    <message>
        <source>The path that the program opens:</source>
        <translation>程序要打开的路径：</translation>
    </message>
    <message>
        <source>Cannot add %1</source>
        <translation>无法添加 %1</translation>
    </message>
    <message>
        <source>%1 (the first %2)</source>
        <translation>%1（前 %2）</translation>
    </message>
    <message>
        <source>Input files are ordinary files, of at most %1 together. There is room for %2.</source>
        <translation>输入文件必须是普通文件，合计不超过 %1。现在还能容纳 %2。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Cannot save %1</source>
        <translation>无法保存 %1</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FlagBar</name>
    <message>
        <source>JDK version</source>
        <translation>JDK 版本</translation>
    </message>
    <message>
        <source>The JDK whose memory behaviour is simulated</source>
        <translation>模拟哪个 JDK 的内存行为</translation>
    </message>
    <message>
        <source>Garbage collector</source>
        <translation>垃圾回收器</translation>
    </message>
    <message>
        <source>HotSpot flags</source>
        <translation>HotSpot 参数</translation>
    </message>
    <message>
        <source>HotSpot flags, such as -Xmx64m</source>
        <translation>HotSpot 参数，例如 -Xmx64m</translation>
    </message>
    <message>
        <source>No flag was found in this text.</source>
        <translation>这段文字里没有找到参数。</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>识别为：%1</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FocusForm</name>
    <message>
        <source>The view that it opens on</source>
        <translation>打开时的视图</translation>
    </message>
    <message>
        <source>A name on each line, such as a variable&apos;s. For a card other than the first, write frames: total</source>
        <translation>每行一个名称，例如变量名。若不是第一张卡片，写成 frames: total</translation>
    </message>
    <message>
        <source>Such as all, here, main() or 7-12</source>
        <translation>例如 all、here、main() 或 7-12</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>左右并排</translation>
    </message>
    <message>
        <source>One above the other</source>
        <translation>上下排列</translation>
    </message>
    <message>
        <source>On one chart</source>
        <translation>画在同一张图上</translation>
    </message>
    <message>
        <source>Add Beside</source>
        <translation>加在旁边</translation>
    </message>
    <message>
        <source>Add Below</source>
        <translation>加在下方</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>高亮</translation>
    </message>
    <message>
        <source>Lines of code</source>
        <translation>代码行</translation>
    </message>
    <message>
        <source>Lines of output</source>
        <translation>输出行数</translation>
    </message>
    <message>
        <source>Two runs</source>
        <translation>两次运行</translation>
    </message>
    <message>
        <source>The whole tab</source>
        <translation>整个标签页</translation>
    </message>
    <message>
        <source>There is no card named %1.</source>
        <translation>没有名为 %1 的卡片。</translation>
    </message>
    <message>
        <source>A focus shows up to %1 cards, each once.</source>
        <translation>焦点最多显示 %1 张卡片，每张只能出现一次。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FocusView</name>
    <message>
        <source>There is no card named %1.</source>
        <translation>没有名为 %1 的卡片。</translation>
    </message>
    <message>
        <source>The same set-up</source>
        <translation>配置相同</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::FramesView</name>
    <message>
        <source>Frames</source>
        <translation>栈帧</translation>
    </message>
    <message>
        <source>Frames further down: %1</source>
        <translation>下面还有 %1 个栈帧</translation>
    </message>
    <message>
        <source>native</source>
        <translation>本地方法</translation>
    </message>
    <message>
        <source>Local variables</source>
        <translation>局部变量</translation>
    </message>
    <message>
        <source>Operand stack: empty</source>
        <translation>操作数栈：空</translation>
    </message>
    <message>
        <source>Operand stack, top first</source>
        <translation>操作数栈，栈顶在前</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::GcLogPanel</name>
    <message>
        <source>GC log</source>
        <translation>GC 日志</translation>
    </message>
    <message>
        <source>No collection so far. Hover over a line of the log to have its fields explained.</source>
        <translation>还没有发生回收。把鼠标停在日志行上，可查看各字段的说明。</translation>
    </message>
    <message>
        <source>Whole heap</source>
        <translation>整个堆</translation>
    </message>
    <message>
        <source>Young generation (eden and one survivor space)</source>
        <translation>新生代（伊甸园和一个幸存区）</translation>
    </message>
    <message>
        <source>Eden</source>
        <translation>伊甸园</translation>
    </message>
    <message>
        <source>Survivor space</source>
        <translation>幸存区</translation>
    </message>
    <message>
        <source>Old generation</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>Humongous regions</source>
        <translation>巨型对象区域</translation>
    </message>
    <message>
        <source>Metaspace</source>
        <translation>元空间</translation>
    </message>
    <message>
        <source>Compressed class space</source>
        <translation>压缩类空间</translation>
    </message>
    <message>
        <source>Permanent generation</source>
        <translation>永久代</translation>
    </message>
    <message>
        <source>Seconds since the JVM started.</source>
        <translation>JVM 启动以来的秒数。</translation>
    </message>
    <message>
        <source>The date and time.</source>
        <translation>日期和时间。</translation>
    </message>
    <message>
        <source>The log level. -Xlog chooses how much is printed.</source>
        <translation>日志级别。-Xlog 决定输出多少。</translation>
    </message>
    <message>
        <source>The tags by which -Xlog selects this line.</source>
        <translation>-Xlog 用来选中此行的标签。</translation>
    </message>
    <message>
        <source>The collection&apos;s number, from 0. Its lines all carry the same one.</source>
        <translation>回收的编号，从 0 开始。同一次回收的各行编号相同。</translation>
    </message>
    <message>
        <source>A young collection: it empties eden, and leaves the old generation alone.</source>
        <translation>新生代回收：清空伊甸园，不处理老年代。</translation>
    </message>
    <message>
        <source>A full collection: it traces and compacts the whole heap.</source>
        <translation>Full GC：追踪并整理整个堆。</translation>
    </message>
    <message>
        <source>A mixed collection: the young regions, and some old ones with much garbage.</source>
        <translation>混合回收：新生代区域，加上一些垃圾较多的老年代区域。</translation>
    </message>
    <message>
        <source>What asked for the collection. &quot;Allocation Failure&quot; is no error: eden was full.</source>
        <translation>触发回收的原因。“Allocation Failure”不是错误，只是伊甸园满了。</translation>
    </message>
    <message>
        <source>There was no room for the objects that had to move.</source>
        <translation>必须移动的对象没有地方可放。</translation>
    </message>
    <message>
        <source>%1: the figures that follow are about this.</source>
        <translation>%1：后面的数字都是关于它的。</translation>
    </message>
    <message>
        <source>%1: in use before the collection.</source>
        <translation>%1：回收前的使用量。</translation>
    </message>
    <message>
        <source>%1: in use after the collection.</source>
        <translation>%1：回收后的使用量。</translation>
    </message>
    <message>
        <source>%1: in use.</source>
        <translation>%1：使用量。</translation>
    </message>
    <message>
        <source>%1: its present size, used or not.</source>
        <translation>%1：当前容量，含未使用的部分。</translation>
    </message>
    <message>
        <source>%1: regions before the collection.</source>
        <translation>%1：回收前的区域数。</translation>
    </message>
    <message>
        <source>%1: regions after the collection.</source>
        <translation>%1：回收后的区域数。</translation>
    </message>
    <message>
        <source>%1: the regions that it may take next time.</source>
        <translation>%1：下次可以使用的区域数。</translation>
    </message>
    <message>
        <source>How long the program stood still. Here it is simulated, from a cost model.</source>
        <translation>程序停顿的时长。这里是按成本模型模拟的。</translation>
    </message>
    <message>
        <source>Processor time in the JVM and in the kernel, and time by the clock. Simulated.</source>
        <translation>JVM 和内核的处理器时间，以及实际经过的时间。均为模拟值。</translation>
    </message>
    <message>
        <source>How full a survivor space should be: half, unless TargetSurvivorRatio is set.</source>
        <translation>幸存区的目标占用量：未设置 TargetSurvivorRatio 时为一半。</translation>
    </message>
    <message>
        <source>The next young collection promotes objects of this age and more.</source>
        <translation>下次新生代回收将晋升达到此年龄的对象。</translation>
    </message>
    <message>
        <source>The highest that the threshold can be: MaxTenuringThreshold.</source>
        <translation>阈值的上限：MaxTenuringThreshold。</translation>
    </message>
    <message>
        <source>How many young collections these objects have survived.</source>
        <translation>这些对象熬过的新生代回收次数。</translation>
    </message>
    <message>
        <source>The bytes of this age.</source>
        <translation>此年龄的字节数。</translation>
    </message>
    <message>
        <source>The bytes of this age and younger. Once past the desired size, it sets the threshold.</source>
        <translation>此年龄及以下的字节数。一旦超过期望大小，该年龄就成为阈值。</translation>
    </message>
    <message>
        <source>The addresses at which the space starts, is filled to, and ends.</source>
        <translation>该空间的起始地址、已用到的地址和结束地址。</translation>
    </message>
    <message>
        <source>A step of a concurrent cycle. A pause stops the program, and a concurrent phase runs beside it.</source>
        <translation>并发周期中的一步。停顿会让程序停下，并发阶段则与程序同时运行。</translation>
    </message>
    <message>
        <source>A whole concurrent cycle, which stops the program only for a few short pauses.</source>
        <translation>一个完整的并发周期，它只在几次短暂的停顿中让程序停下。</translation>
    </message>
    <message>
        <source>A thread found no room, and waited for the collector to make some.</source>
        <translation>一个线程找不到空间，只好等回收器腾出空间。</translation>
    </message>
    <message>
        <source>The concurrent cycle was given up, and the work is done while the program stands still.</source>
        <translation>并发周期被放弃，余下的工作在程序停顿时完成。</translation>
    </message>
    <message>
        <source>How long it ran beside the program. Here it is simulated, from a cost model.</source>
        <translation>它与程序同时运行了多久。这里的时间是按成本模型模拟的。</translation>
    </message>
    <message>
        <source>How long it ran beside the program.</source>
        <translation>它与程序并发运行了多久。</translation>
    </message>
    <message>
        <source>How long the program stood still.</source>
        <translation>程序停顿了多久。</translation>
    </message>
    <message>
        <source>Processor time in the JVM and in the kernel, and time by the clock.</source>
        <translation>JVM 内和内核中的处理器时间，以及实际经过的时间。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Find in the manual (Ctrl+F). Enter goes to the next match</source>
        <translation>在手册中查找（Ctrl+F）。按 Enter 跳到下一处</translation>
    </message>
    <message>
        <source>This link leads out of the manual, and is not opened: %1</source>
        <translation>这个链接指向手册之外，不会打开：%1</translation>
    </message>
    <message>
        <source>The manual does not have these words.</source>
        <translation>手册中没有这些文字。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::HomePage</name>
    <message>
        <source>Watch a JVM&apos;s memory at work</source>
        <translation>观察 JVM 内存的运作</translation>
    </message>
    <message>
        <source>Open the Playground</source>
        <translation>打开自由实验</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>自由实验</translation>
    </message>
    <message>
        <source>Allocate, intern and load classes with buttons, and see what the JVM does.</source>
        <translation>用按钮分配对象、让字符串入池、加载类，看 JVM 如何反应。</translation>
    </message>
    <message>
        <source>Your own program</source>
        <translation>你自己的程序</translation>
    </message>
    <message>
        <source>Paste Java source, or drop a .java, .class, .jar or .jvmlab file or a GC log here.</source>
        <translation>粘贴 Java 源代码，或把 .java、.class、.jar、.jvmlab 文件或 GC 日志拖到这里。</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>教案</translation>
    </message>
    <message>
        <source>Lessons in the order of a lecture, to present or to hand out.</source>
        <translation>按一堂课的顺序排好的课程，可以演示，也可以发给学生。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::HomeworkControls</name>
    <message>
        <source>Start Over</source>
        <translation>从头再来</translation>
    </message>
    <message>
        <source>Give up your changes, and go back to the challenge&apos;s start?</source>
        <translation>放弃你的修改，回到挑战的起点吗？</translation>
    </message>
    <message>
        <source>Save to Hand In…</source>
        <translation>保存以便提交…</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::HomeworkDialog</name>
    <message>
        <source>Run the program first.</source>
        <translation>请先运行程序。</translation>
    </message>
    <message>
        <source>Homework is checked against a run, so its source must have compiled.</source>
        <translation>作业要对照一次运行来检查，所以源码必须已通过编译。</translation>
    </message>
    <message>
        <source>A condition is tested at the end of the run, as in: peak.heap_used &lt; 20M and count.out_of_memory == 0. For a figure as it was at a stop, put the stop&apos;s name first: end.heap_used.</source>
        <translation>条件在运行结束时检验，例如：peak.heap_used &lt; 20M and count.out_of_memory == 0。要取某个讲解点当时的数值，请在前面加上它的名字：end.heap_used。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Remove It…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Take it out of this experiment?</source>
        <translation>把它从这个实验中移除吗？</translation>
    </message>
    <message>
        <source>Write what the students are asked.</source>
        <translation>请写下要问学生的内容。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Keep the changes?</source>
        <translation>保留这些修改吗？</translation>
    </message>
    <message>
        <source>Set Home&amp;work</source>
        <translation>布置作业(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Prediction…</source>
        <translation>预测(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Challenge…</source>
        <translation>挑战(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::HomeworkSlide</name>
    <message>
        <source>Make a prediction first, or press the key again to go without.</source>
        <translation>请先做出预测；再按一次则跳过。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::JavacDialog</name>
    <message>
        <source>Find It Automatically</source>
        <translation>自动查找</translation>
    </message>
    <message>
        <source>Choose javac</source>
        <translation>选择 javac</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Your own source is compiled by javac, which is in the bin folder of a JDK, version 8 or later.</source>
        <translation>你自己的源代码由 javac 编译，它位于 JDK（8 或更高版本）的 bin 文件夹中。</translation>
    </message>
    <message>
        <source>That program cannot be used.</source>
        <translation>无法使用该程序。</translation>
    </message>
    <message>
        <source>You chose:</source>
        <translation>你选择了：</translation>
    </message>
    <message>
        <source>None was found. Install a JDK, such as Temurin from adoptium.net, or browse for yours.</source>
        <translation>没有找到。请安装 JDK（例如 adoptium.net 的 Temurin），或浏览选择你已有的。</translation>
    </message>
    <message>
        <source>jvmlab takes the first of these that is as new as the simulated JDK, or else the newest:</source>
        <translation>jvmlab 会从下列各项中选用第一个不低于所模拟 JDK 版本的，否则选用最新的：</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::LessonSearch</name>
    <message>
        <source>Search the lessons</source>
        <translation>搜索课程</translation>
    </message>
    <message>
        <source>Search the lessons (Ctrl+F)</source>
        <translation>搜索课程（Ctrl+F）</translation>
    </message>
    <message>
        <source>Lessons found</source>
        <translation>找到的课程</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Lessons found: %1. Enter runs the chosen one, and Esc goes back.</source>
        <translation>找到 %1 个课程。按 Enter 运行所选课程，按 Esc 返回。</translation>
    </message>
    <message>
        <source>No lesson matches “%1”. Try fewer words, or the name of a flag. Esc goes back.</source>
        <translation>没有与“%1”匹配的课程。可以少用几个词，或输入参数名。按 Esc 返回。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::LiveLink</name>
    <message>
        <source>Real JVM: %1 on JDK %2, process %3.</source>
        <translation>真实 JVM：%1，JDK %2，进程 %3。</translation>
    </message>
    <message>
        <source>It has exited. This is its history.</source>
        <translation>它已退出。这是它的历史记录。</translation>
    </message>
    <message>
        <source>This JDK publishes used sizes only when it collects, so they are drawn as points.</source>
        <translation>此 JDK 只在回收时公布已用大小，因此以点绘制。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::MainWindow</name>
    <message>
        <source>&amp;First Screen</source>
        <translation>首页(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Back to the Experiment</source>
        <translation>返回实验</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>The unsaved work cannot be read.</source>
        <translation>无法读取未保存的工作。</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Toggle Breakpoint</source>
        <translation>切换断点</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Presenter Mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About jvmlab</source>
        <translation>关于 jvmlab(&amp;A)</translation>
    </message>
    <message>
        <source>jvmlab runs real Java programs on a simulated HotSpot, and draws its memory. Sizes, collections and errors follow measurements of real JDKs. Times are simulated.

It is built with Qt, QCustomPlot and QScintilla, and comes under the GNU General Public License.</source>
        <translation>jvmlab 在模拟的 HotSpot 上运行真实的 Java 程序，并画出它的内存。大小、回收和错误依据对真实 JDK 的测量。时间是模拟的。

它使用 Qt、QCustomPlot 和 QScintilla 构建，以 GNU 通用公共许可证发布。</translation>
    </message>
    <message>
        <source>About jvmlab</source>
        <translation>关于 jvmlab</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Choose j&amp;avac…</source>
        <translation>选择 javac(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>On the first screen</source>
        <translation>在首页</translation>
    </message>
    <message>
        <source>In presenter mode</source>
        <translation>在演示模式中</translation>
    </message>
    <message>
        <source>While typing in presenter mode</source>
        <translation>在演示模式中输入时</translation>
    </message>
    <message>
        <source>All the keys</source>
        <translation>全部快捷键</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ManualView</name>
    <message>
        <source>The page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::NotesDialog</name>
    <message>
        <source>Notes and Stops</source>
        <translation>讲义和讲解点</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>讲义(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>答案(&amp;A)</translation>
    </message>
    <message>
        <source>Opens &amp;on</source>
        <translation>初始视图(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Program arguments</source>
        <translation>程序参数(&amp;P)</translation>
    </message>
    <message>
        <source>Show the program beside the question</source>
        <translation>在问题旁显示程序</translation>
    </message>
    <message>
        <source>Keep the changes to the notes and stops?</source>
        <translation>要保留对讲义和讲解点的修改吗？</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::NotesPanel</name>
    <message>
        <source>Pause at stops</source>
        <translation>在讲解点暂停</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>A lesson&apos;s notes appear here. File &gt; Notes and Stops adds your own to any program.</source>
        <translation>课程的讲义显示在这里。通过“文件 &gt; 讲义和讲解点”可以为任何程序添加你自己的讲义。</translation>
    </message>
    <message>
        <source>Wait for Space at each point that the lesson talks about</source>
        <translation>在课程的每个讲解点等待空格键</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>讲解点 %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Make a prediction first</source>
        <translation>请先做出预测</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>The source&apos;s comments name flags: %1</source>
        <translation>源代码的注释里提到了参数：%1</translation>
    </message>
    <message>
        <source>Use These Flags</source>
        <translation>使用这些参数</translation>
    </message>
    <message>
        <source>Changes apply on restart.</source>
        <translation>更改在重新运行后生效。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>This heap needs more of the computer&apos;s memory than jvmlab may take. With %1 it would fit.</source>
        <translation>这个堆所需的本机内存超过了 jvmlab 的上限。改用 %1 就能容纳。</translation>
    </message>
    <message>
        <source>Restart with %1</source>
        <translation>用 %1 重新运行</translation>
    </message>
    <message>
        <source>Choose a Class…</source>
        <translation>选择类…</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::OpenCourse</name>
    <message>
        <source>Left out, since this jvmlab lacks it: %1.</source>
        <translation>这个 jvmlab 没有以下课程，已跳过：%1。</translation>
    </message>
    <message>
        <source>That is the end of the course “%1”.</source>
        <translation>教案“%1”到此结束。</translation>
    </message>
    <message>
        <source>No course is open, so there is no next lesson.</source>
        <translation>没有打开教案，因此没有下一课。</translation>
    </message>
    <message>
        <source>That is the last of the lessons.</source>
        <translation>这已经是最后一课。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::OutputTabs</name>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>GC log</source>
        <translation>GC 日志</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::PlaygroundControls</name>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation>分配对象</translation>
    </message>
    <message>
        <source>Allocate one byte array in the heap</source>
        <translation>在堆中分配一个字节数组</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>Allocate this much in small arrays, and drop each at once</source>
        <translation>以小数组的形式分配这么多内存，并立即丢弃</translation>
    </message>
    <message>
        <source>Intern</source>
        <translation>字符串入池</translation>
    </message>
    <message>
        <source>Intern this many new strings</source>
        <translation>让这么多新字符串入池</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接内存</translation>
    </message>
    <message>
        <source>Allocate one direct buffer</source>
        <translation>分配一个直接缓冲区</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Load this many classes in a new loader</source>
        <translation>用新的加载器加载这么多类</translation>
    </message>
    <message>
        <source>Keep a reference to what the buttons make, so that no collection can free it</source>
        <translation>保留对按钮所建对象的引用，使回收无法释放它们</translation>
    </message>
    <message>
        <source>Drop Kept</source>
        <translation>丢弃保留的</translation>
    </message>
    <message>
        <source>Let go of all that was kept</source>
        <translation>放开所有保留的对象</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::PredictionDialog</name>
    <message>
        <source>Add a Choice</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>The heap runs out</source>
        <translation>堆耗尽</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Optional, such as: In this run:</source>
        <translation>可不填，例如：在本次运行中：</translation>
    </message>
    <message>
        <source>One of several choices, each right when its condition holds</source>
        <translation>从几个选项中选一个，条件成立的选项为正确</translation>
    </message>
    <message>
        <source>A number or a size</source>
        <translation>一个数或大小</translation>
    </message>
    <message>
        <source>None: it is a count</source>
        <translation>无：是个数</translation>
    </message>
    <message>
        <source>Exactly; or such as 10% or 2 MB</source>
        <translation>必须精确；或如 10%、2 MB</translation>
    </message>
    <message>
        <source>F&amp;igure</source>
        <translation>数值(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>Right &amp;within</source>
        <translation>容差(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Follow-up</source>
        <translation>补充提问(&amp;F)</translation>
    </message>
    <message>
        <source>Students &amp;give</source>
        <translation>学生给出(&amp;G)</translation>
    </message>
    <message>
        <source>More than one choice is right.</source>
        <translation>正确的选项不止一个。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Presenter</name>
    <message>
        <source>Predict</source>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>讲解点 %1</translation>
    </message>
    <message>
        <source>Space or Page Down: forward   ·   Page Up: back   ·   A: answer   ·   %1   ·   V: second view   ·   T: tools   ·   N: next lesson   ·   Esc: leave</source>
        <translation>空格或 Page Down：前进   ·   Page Up：后退   ·   A：答案   ·   %1   ·   V：第二视图   ·   T：工具   ·   N：下一课   ·   Esc：退出</translation>
    </message>
    <message>
        <source>1 to 9: predict</source>
        <translation>1 到 9：预测</translation>
    </message>
    <message>
        <source>1 to 9: view</source>
        <translation>1 到 9：视图</translation>
    </message>
    <message>
        <source>Forward, to the next stop</source>
        <translation>前进到下一个讲解点</translation>
    </message>
    <message>
        <source>Back one stop</source>
        <translation>退回一个讲解点</translation>
    </message>
    <message>
        <source>Show or hide the answer</source>
        <translation>显示或隐藏答案</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Leave presenter mode</source>
        <translation>退出演示模式</translation>
    </message>
    <message>
        <source>Show the lesson&apos;s own picture</source>
        <translation>显示课程画面</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>显示代码</translation>
    </message>
    <message>
        <source>Show the tab %1</source>
        <translation>显示“%1”标签页</translation>
    </message>
    <message>
        <source>Second view: the source</source>
        <translation>第二视图：源代码</translation>
    </message>
    <message>
        <source>Second view: the console</source>
        <translation>第二视图：控制台</translation>
    </message>
    <message>
        <source>Second view: the GC log</source>
        <translation>第二视图：GC 日志</translation>
    </message>
    <message>
        <source>Type a command in Tools</source>
        <translation>在“工具”中输入命令</translation>
    </message>
    <message>
        <source>Type a line of input in the console</source>
        <translation>在控制台中输入一行</translation>
    </message>
    <message>
        <source>Second view: the next one, and then each tab</source>
        <translation>第二视图：换到下一个，然后是各个标签页</translation>
    </message>
    <message>
        <source>Hide the second view</source>
        <translation>隐藏第二视图</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ProgramFiles</name>
    <message>
        <source>&amp;Program Files</source>
        <translation>程序文件(&amp;P)</translation>
    </message>
    <message>
        <source>Remove a Ja&amp;r</source>
        <translation>移除 jar(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New Class…</source>
        <translation>新建类(&amp;N)…</translation>
    </message>
    <message>
        <source>New Class</source>
        <translation>新建类</translation>
    </message>
    <message>
        <source>Its name, such as Plugin or demo.Plugin:</source>
        <translation>类名，例如 Plugin 或 demo.Plugin：</translation>
    </message>
    <message>
        <source>&amp;Add Java Files…</source>
        <translation>添加 Java 文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Java Files</source>
        <translation>添加 Java 文件</translation>
    </message>
    <message>
        <source>Add &amp;Jars to the Class Path…</source>
        <translation>向类路径添加 jar(&amp;J)…</translation>
    </message>
    <message>
        <source>Add Jars</source>
        <translation>添加 jar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The new name of the file and its class:</source>
        <translation>文件及其类的新名称：</translation>
    </message>
    <message>
        <source>Rena&amp;me %1…</source>
        <translation>重命名 %1(&amp;M)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve %1…</source>
        <translation>移除 %1(&amp;V)…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1 from the class path of this experiment?</source>
        <translation>要从此实验的类路径中移除 %1 吗？</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Cannot add %1</source>
        <translation>无法添加 %1</translation>
    </message>
    <message>
        <source>This experiment already has a %1. Replace its text?</source>
        <translation>此实验中已有 %1。要替换它的内容吗？</translation>
    </message>
    <message>
        <source>Cannot rename %1</source>
        <translation>无法重命名 %1</translation>
    </message>
    <message>
        <source>Remove %1 from this experiment? Its text and its stops will be lost. No file on disk is changed.</source>
        <translation>要从此实验中移除 %1 吗？它的内容和讲解点将会丢失，磁盘上的文件不受影响。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::RealActions</name>
    <message>
        <source>Connect to a Real &amp;JVM…</source>
        <translation>连接到真实 JVM(&amp;J)…</translation>
    </message>
    <message>
        <source>Chec&amp;k Against a Real JVM…</source>
        <translation>与真实 JVM 对照(&amp;K)…</translation>
    </message>
    <message>
        <source>Compare with a GC &amp;Log…</source>
        <translation>与 GC 日志对比(&amp;L)…</translation>
    </message>
    <message>
        <source>Compare with a GC Log</source>
        <translation>与 GC 日志对比</translation>
    </message>
    <message>
        <source>Summary of the &amp;GC Log</source>
        <translation>GC 日志概要(&amp;G)</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Recovery</name>
    <message>
        <source>Recovering the unsaved work…</source>
        <translation>正在恢复未保存的工作…</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::RunActions</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Run or pause (Space)</source>
        <translation>运行或暂停（空格）</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>重新运行(&amp;T)</translation>
    </message>
    <message>
        <source>Perform &amp;GC</source>
        <translation>执行 GC(&amp;G)</translation>
    </message>
    <message>
        <source>Call System.gc() in the running program (Ctrl+G)</source>
        <translation>在运行的程序中调用 System.gc()（Ctrl+G）</translation>
    </message>
    <message>
        <source>&amp;Next Stop</source>
        <translation>下一个讲解点(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Stop</source>
        <translation>上一个讲解点(&amp;P)</translation>
    </message>
    <message>
        <source>Pause &amp;at Stops</source>
        <translation>在讲解点暂停(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减慢(&amp;L)</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>单步跳过(&amp;O)</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>单步进入(&amp;I)</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>单步跳出(&amp;U)</translation>
    </message>
    <message>
        <source>Step One &amp;Bytecode</source>
        <translation>执行一条字节码(&amp;B)</translation>
    </message>
    <message>
        <source>To the Next Allocation</source>
        <translation>到下一次分配</translation>
    </message>
    <message>
        <source>To the Next Collection</source>
        <translation>到下一次回收</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Back One Line</source>
        <translation>后退一行</translation>
    </message>
    <message>
        <source>Back One Bytecode</source>
        <translation>后退一条字节码</translation>
    </message>
    <message>
        <source>Back to the Last Allocation</source>
        <translation>退到上一次分配</translation>
    </message>
    <message>
        <source>Back to the Last Collection</source>
        <translation>退到上一次回收</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::SecondView</name>
    <message>
        <source>Back to the lesson&apos;s keys</source>
        <translation>回到课程的按键</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>向下滚动</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>向上滚动</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>向右滚动</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>向左滚动</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>GC log</source>
        <translation>GC 日志</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>↑ ↓: commands  ·  Page Up, Page Down: scroll  ·  Esc: back to the lesson</source>
        <translation>↑ ↓：选命令  ·  Page Up、Page Down：滚动  ·  Esc：回到课程</translation>
    </message>
    <message>
        <source>T: type a command  ·  X: hide</source>
        <translation>T：输入命令  ·  X：隐藏</translation>
    </message>
    <message>
        <source>Esc: back to the lesson</source>
        <translation>Esc：回到课程</translation>
    </message>
    <message>
        <source>I: type input  ·  X: hide</source>
        <translation>I：输入  ·  X：隐藏</translation>
    </message>
    <message>
        <source>X: hide</source>
        <translation>X：隐藏</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::SourceEditor</name>
    <message>
        <source>jvmlab&apos;s class library lacks %1</source>
        <translation>jvmlab 的类库没有 %1</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::SourcePanel</name>
    <message>
        <source>Java source</source>
        <translation>Java 源代码</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>There is no source for this code.</source>
        <translation>这段代码没有源代码。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>jvmlab sees no source of a real JVM&apos;s program.</source>
        <translation>jvmlab 看不到真实 JVM 上程序的源代码。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Stage</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::StopTable</name>
    <message>
        <source>Stops</source>
        <translation>讲解点</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>%1, has a mistake</source>
        <translation>%1，有错误</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::StopVerdict</name>
    <message>
        <source>Mend It</source>
        <translation>改正</translation>
    </message>
    <message>
        <source>Cancel the Check</source>
        <translation>取消检查</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The run ends before every stop is reached: %1</source>
        <translation>还没有到达所有讲解点，运行就结束了：%1</translation>
    </message>
    <message>
        <source>Running the program, to see that every stop is reached…</source>
        <translation>正在运行程序，检查每个讲解点是否都能到达…</translation>
    </message>
    <message>
        <source>The check was cancelled. It starts again when a stop changes.</source>
        <translation>检查已取消。讲解点有改动时会重新开始。</translation>
    </message>
    <message>
        <source>The source has changed. Run it, and the stops can be checked.</source>
        <translation>源代码已更改。运行一次之后才能检查讲解点。</translation>
    </message>
    <message>
        <source>Pause a run where you want to talk, and choose File &gt; Add a Stop Here.</source>
        <translation>把运行暂停在想讲解的地方，然后选择“文件 &gt; 在此添加讲解点”。</translation>
    </message>
    <message>
        <source>The stops have no mistakes.</source>
        <translation>讲解点没有错误。</translation>
    </message>
    <message>
        <source>This stop is optional, and this run does not reach it.</source>
        <translation>这个讲解点是可选的，本次运行不会到达它。</translation>
    </message>
    <message>
        <source>This run reaches the stop, and shows another of its notes.</source>
        <translation>本次运行会到达这个讲解点，但显示的是它的另一条讲解。</translation>
    </message>
    <message>
        <source>The run reaches this stop. Type its note in the table.</source>
        <translation>运行会到达这个讲解点。请在表中输入它的讲解。</translation>
    </message>
    <message>
        <source>The class will read: %1</source>
        <translation>学生将看到：%1</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::StopsEditor</name>
    <message>
        <source>An export shows this stop</source>
        <translation>导出时显示这个讲解点</translation>
    </message>
    <message>
        <source>This stop has a focus of its own</source>
        <translation>这个讲解点有自己的焦点</translation>
    </message>
    <message>
        <source>Add Stop</source>
        <translation>添加讲解点</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>A hint for the window only, such as what to click</source>
        <translation>只在窗口中显示的提示，例如该点击什么</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>The focus of this stop</source>
        <translation>这个讲解点的焦点</translation>
    </message>
    <message>
        <source>The focus of every stop that has none of its own</source>
        <translation>其余讲解点共用的焦点</translation>
    </message>
    <message>
        <source>Insert a &amp;Figure…</source>
        <translation>插入数值(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Drag, or use the arrow keys, to go to another moment of the run.</source>
        <translation>拖动或使用方向键，转到运行中的另一时刻。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ToolActions</name>
    <message>
        <source>&amp;Compare Two Runs…</source>
        <translation>比较两次运行(&amp;C)…</translation>
    </message>
    <message>
        <source>Both Runs on &amp;One Chart</source>
        <translation>两次运行画在同一图表(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Stop Comparing</source>
        <translation>停止比较(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;VM Summary</source>
        <translation>VM 概要(&amp;V)</translation>
    </message>
    <message>
        <source>Save &amp;Heap Dump…</source>
        <translation>保存堆转储(&amp;H)…</translation>
    </message>
    <message>
        <source>Save Heap Dump</source>
        <translation>保存堆转储</translation>
    </message>
    <message>
        <source>VM Summary (simulated)</source>
        <translation>VM 概要（模拟）</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Cannot save %1</source>
        <translation>无法保存 %1</translation>
    </message>
    <message>
        <source>Try &amp;Every Collector…</source>
        <translation>试用每种回收器(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ToolsPanel</name>
    <message>
        <source>Output of the tools</source>
        <translation>工具的输出</translation>
    </message>
    <message>
        <source>Type a command of jps, jmap, jstat, jstack, jinfo, jcmd or javap, or pick one from the list.</source>
        <translation>输入 jps、jmap、jstat、jstack、jinfo、jcmd 或 javap 命令，或从列表中选择。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Run Command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>The command was not finished.</source>
        <translation>命令没有执行完。</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::TrialsDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try Every Collector</source>
        <translation>试用每种回收器</translation>
    </message>
    <message>
        <source>Collectors tried</source>
        <translation>已试用的回收器</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copy &amp;Table</source>
        <translation>复制表格(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy Chart</source>
        <translation>复制图表(&amp;C)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Running under %1…</source>
        <translation>正在用 %1 运行…</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::TriggerForm</name>
    <message>
        <source>When the stop comes</source>
        <translation>讲解点何时出现</translation>
    </message>
    <message>
        <source>Before its line</source>
        <translation>在所在行之前</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>事件之后：%1</translation>
    </message>
    <message>
        <source>Such as pass == 3 or old_used &gt; 10M</source>
        <translation>例如 pass == 3 或 old_used &gt; 10M</translation>
    </message>
    <message>
        <source>Only &amp;if</source>
        <translation>仅当(&amp;I)</translation>
    </message>
</context>
<context>
    <name>jvmlab::ui::ViewPane</name>
    <message>
        <source>The same set-up</source>
        <translation>配置相同</translation>
    </message>
</context>
</TS>
